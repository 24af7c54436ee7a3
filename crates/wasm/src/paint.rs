//! Paints a map one pixel a cell, for when cells are too small to carry a picture.

use astar_core::Terrain::{Forest, Meadow, Mountain, Road, Swamp};
use astar_core::{Cost, Terrain};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::map::MapHandle;

const TERRAINS: u8 = 5;
const SHADES: u32 = 8;

/// A cell's index in the page's list of grounds: the terrains, then shades for other costs, each twice as dear.
#[inline(always)]
pub fn ground(cost: Option<Cost>) -> u8 {
    let shade = |cost: Cost| (cost.millionths() / 250_000).max(1).ilog2().min(SHADES - 1) as u8;
    // A sum, not a search: on a speckled map the processor cannot guess where a search would stop.
    let millionths = cost.map_or(0, Cost::millionths);
    let number_if =
        |terrain: Terrain| u8::from(terrain.cost().map_or(0, Cost::millionths) == millionths) * (terrain as u8 + 1);
    match number_if(Meadow) + number_if(Forest) + number_if(Swamp) + number_if(Road) + number_if(Mountain) {
        0 => TERRAINS + cost.map_or(0, shade),
        number => number - 1,
    }
}

/// Puts every `stride`-th cell of a window onto the context. `window` is left, top, width and height in pixels of
/// the result, `grounds` and `tints` are RGBA tables, and `codes` picks each cell's tint, unless it is empty.
#[wasm_bindgen(js_name = paintCells)]
pub fn paint_cells(
    context: &CanvasRenderingContext2d,
    map: &MapHandle,
    window: &[u32],
    stride: u32,
    grounds: &[u8],
    tints: &[u8],
    codes: &[u8],
) -> Result<(), JsValue> {
    let &[left, top, width, height] = window else { return Err("a window has four numbers".into()) };
    let (grounds, tints) = (grounds.as_chunks::<4>().0, tints.as_chunks::<4>().0);
    let blends: Vec<[u8; 4]> =
        tints.iter().flat_map(|&tint| grounds.iter().map(move |&under| blend(under, tint))).collect();
    let map = map.map();
    let mut pixels = Vec::with_capacity((width * height) as usize);
    for row in (top..top + height).map(|y| y * stride) {
        pixels.extend((left..left + width).map(|x| {
            let cell = row * map.cols() + x * stride;
            let code = codes.get(cell as usize).map_or(0, |&code| usize::from(code));
            blends.get(code * grounds.len() + usize::from(ground(map.cost(cell)))).copied().unwrap_or_default()
        }));
    }
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?, 0.0, 0.0)
}

fn blend(under: [u8; 4], tint: [u8; 4]) -> [u8; 4] {
    let alpha = u32::from(tint[3]);
    let mix =
        |channel: usize| ((u32::from(tint[channel]) * alpha + u32::from(under[channel]) * (255 - alpha)) / 255) as u8;
    [mix(0), mix(1), mix(2), 255]
}
