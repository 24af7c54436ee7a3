//! The challenges. A trap crosses as its code, and the empty text is the empty trap.

mod race;

use astar_core::{NodeId, Terrain};
use astar_course::challenges::{LESSON_LEVEL, LEVELS, Level, Trap, TrapCodeError, TrapResult};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};

/// A trap as the page draws it. A code that cannot be read gives the empty trap, and the reason.
#[derive(Serialize, Tsify)]
pub struct TrapView {
    code: String,
    map: String,
    cells: usize,
    result: TrapResult,
    error: Option<TrapCodeError>,
}

#[wasm_bindgen(js_name = challengeLevels)]
pub fn challenge_levels() -> Answer<Vec<Ts<Level>>> {
    LEVELS.iter().map(send).collect()
}

#[wasm_bindgen(js_name = viewTrap)]
pub fn view_trap(level: &str, code: &str) -> Answer<Ts<TrapView>> {
    let (trap, error) = open(level, code);
    let (map, cells) = (trap.map().to_string(), trap.cell_count());
    send(&TrapView { code: code_of(&trap), map, cells, result: trap.result(), error })
}

/// The code after painting those of the cells that the level allows.
#[wasm_bindgen(js_name = paintTrap)]
pub fn paint_trap(level: &str, code: &str, cells: &[NodeId], terrain: Ts<Terrain>) -> Answer<String> {
    let (mut trap, terrain) = (open(level, code).0, receive(terrain)?);
    for &cell in cells {
        trap.paint(cell, terrain);
    }
    Ok(code_of(&trap))
}

/// 1 if the first trap is the better, −1 if the second is, and 0 for a draw.
#[wasm_bindgen(js_name = compareTraps)]
pub fn compare_traps(level: &str, first: &str, second: &str) -> i8 {
    open(level, first).0.compare(&open(level, second).0) as i8
}

fn open(level: &str, code: &str) -> (Trap, Option<TrapCodeError>) {
    let Some(level) = Level::with_id(level) else { return (Trap::empty(LESSON_LEVEL), Some(TrapCodeError::Newer)) };
    match Trap::read(level, code) {
        Ok(trap) => (trap, None),
        Err(error) => (Trap::empty(level), (!code.is_empty()).then_some(error)),
    }
}

fn code_of(trap: &Trap) -> String {
    if trap.cell_count() == 0 { String::new() } else { trap.code() }
}
