//! The colour of each cell of a map, painted one pixel a cell. The page scales it up and draws over it.

use astar_core::{Cost, Terrain};
use astar_course::Mark;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::map::MapHandle;
use crate::run::RunHandle;

const TERRAINS: u8 = 5;
const SHADES: u32 = 8;
const GROUNDS: usize = TERRAINS as usize + SHADES as usize;
const MARKS: u8 = 4;

/// A cell's index in the page's list of grounds: the terrains, then shades for other costs, each twice as dear.
pub fn ground(cost: Option<Cost>) -> u8 {
    let shade = |cost: Cost| (cost.millionths() / 250_000).max(1).ilog2().min(SHADES - 1) as u8;
    Terrain::with_cost(cost).map_or_else(|| TERRAINS + cost.map_or(0, shade), |terrain| terrain as u8)
}

/// Each cell's tint at the run's step: its `Mark`, or for a closed cell one of `bands` further codes, which divide the
/// whole search into equal parts by the order of expansion.
#[wasm_bindgen(js_name = searchTints)]
pub fn search_tints(run: &RunHandle, bands: u8) -> Vec<u8> {
    let mut codes = run.cursor().marks().to_vec();
    let mut order = run.recording().order();
    let total = order.len();
    for band in 0..bands {
        let end_of = |band: u8| (total * usize::from(band)).div_ceil(usize::from(bands));
        for node in order.by_ref().take(end_of(band + 1) - end_of(band)) {
            match codes.get_mut(node as usize) {
                Some(code) if *code == Mark::Closed as u8 => *code = MARKS + band,
                _ => {}
            }
        }
    }
    codes
}

/// Puts every `stride`-th cell of a window onto the context, from its row `y` down. `window` is left, top, width and
/// height, in strides. `palette` has the RGBA of every ground under each tint in turn, and `codes` picks each cell's
/// tint, unless it is empty.
#[wasm_bindgen(js_name = paintCells)]
pub fn paint_cells(
    context: &CanvasRenderingContext2d,
    map: &MapHandle,
    window: &[u32],
    y: f64,
    stride: u32,
    palette: &[u8],
    codes: &[u8],
) -> Result<(), JsValue> {
    let &[left, top, width, height] = window else { return Err("a window has four numbers".into()) };
    let palette = palette.as_chunks::<4>().0;
    let (cols, cells) = (map.cols(), map.grounds());
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    for (line, row) in pixels.chunks_mut(width.max(1) as usize).zip(top..) {
        let mut cell = ((row * cols + left) * stride) as usize;
        for pixel in line {
            let (code, ground) = (*codes.get(cell).unwrap_or(&0) as usize, *cells.get(cell).unwrap_or(&0) as usize);
            *pixel = *palette.get(code * GROUNDS + ground).unwrap_or(&[0; 4]);
            cell += stride as usize;
        }
    }
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?, 0.0, y)
}
