//! Paints a map one pixel a cell, for when cells are too small to carry a picture.

use astar_core::{Cost, Terrain};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::map::MapHandle;

const TERRAINS: u8 = 5;
const SHADES: u32 = 8;

/// A cell's index in the page's list of grounds: the terrains, then shades for other costs, each twice as dear.
pub fn ground(cost: Option<Cost>) -> u8 {
    let shade = |cost: Cost| (cost.millionths() / 250_000).max(1).ilog2().min(SHADES - 1) as u8;
    Terrain::with_cost(cost).map_or_else(|| TERRAINS + cost.map_or(0, shade), |terrain| terrain as u8)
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
    let (cols, cells) = (map.cols(), map.grounds());
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    for (line, y) in pixels.chunks_mut(width.max(1) as usize).zip(top..) {
        let mut cell = ((y * cols + left) * stride) as usize;
        for pixel in line {
            let (code, ground) = (*codes.get(cell).unwrap_or(&0) as usize, *cells.get(cell).unwrap_or(&0) as usize);
            *pixel = *blends.get(code * grounds.len() + ground).unwrap_or(&[0; 4]);
            cell += stride as usize;
        }
    }
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?, 0.0, 0.0)
}

fn blend(under: [u8; 4], tint: [u8; 4]) -> [u8; 4] {
    let alpha = u32::from(tint[3]);
    let mix =
        |channel: usize| ((u32::from(tint[channel]) * alpha + u32::from(under[channel]) * (255 - alpha)) / 255) as u8;
    [mix(0), mix(1), mix(2), 255]
}
