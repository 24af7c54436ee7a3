//! The colour of each cell of a map, painted one pixel a cell. The page scales it up and draws over it.

use std::hint::select_unpredictable;

use astar_course::Mark;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::ground::GROUNDS;
use crate::map::MapHandle;
use crate::run::RunHandle;

const MARKS: u8 = 4;

/// Each cell's tint at the run's step: its `Mark`, or for a closed cell a further code, that of its band.
#[wasm_bindgen(js_name = searchTints)]
pub fn search_tints(run: &RunHandle) -> Vec<u8> {
    let tint = |(&mark, &band): (&u8, &u8)| select_unpredictable(mark == Mark::Closed as u8, MARKS + band, mark);
    run.cursor().marks().iter().zip(run.bands()).map(tint).collect()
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
    // With a colour for every pair of bytes that can come, the loop needs no check of bounds.
    let mut colours = [[0; 4]; 256 * GROUNDS + 256];
    colours.iter_mut().zip(palette.as_chunks::<4>().0).for_each(|(colour, given)| *colour = *given);
    let (grounds, untinted) = (map.grounds(), vec![0; map.cols() as usize]);
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    for (line, row) in pixels.chunks_mut(width.max(1) as usize).zip(top..) {
        let first = ((row * map.cols() + left) * stride) as usize;
        let grounds = grounds.get(first..).unwrap_or_default();
        let codes = codes.get(first..).filter(|codes| !codes.is_empty()).unwrap_or(&untinted);
        let colour = |(&code, &ground): (&u8, &u8)| colours[usize::from(code) * GROUNDS + usize::from(ground)];
        let cells = codes.iter().zip(grounds);
        // The usual stride gets the simpler loop, which is the quicker.
        if stride == 1 {
            line.iter_mut().zip(cells).for_each(|(pixel, cell)| *pixel = colour(cell));
        } else {
            line.iter_mut().zip(cells.step_by(stride as usize)).for_each(|(pixel, cell)| *pixel = colour(cell));
        }
    }
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?, 0.0, y)
}
