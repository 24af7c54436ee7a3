//! The cells that she has painted, and their code for a link or for the store.
//!
//! A code is letters and digits only, which chats leave alone: `v1`, then a letter and a number for each cell, then `x`
//! and three check digits. The check covers the level too, so a cut, altered or misplaced code is refused, not misread.

use astar_core::{Map, NodeId, Terrain};
use serde::Serialize;
use tsify::Tsify;

use super::Level;

const VERSION: u32 = 1;
const LETTERS: [(char, Terrain); 4] =
    [('f', Terrain::Forest), ('s', Terrain::Swamp), ('r', Terrain::Road), ('m', Terrain::Mountain)];

/// It always keeps to its level's brushes and budget.
#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    level: Level,
    /// Every cell of the map.
    cells: Vec<Terrain>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TrapCodeError {
    Damaged,
    Newer,
    /// It is whole, but paints what the level does not allow.
    BreaksRules,
}

impl Trap {
    pub fn empty(level: Level) -> Trap {
        Trap { level, cells: vec![Terrain::Meadow; (level.rows * level.cols) as usize] }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn cell_count(&self) -> usize {
        self.cells.iter().filter(|&&terrain| terrain != Terrain::Meadow).count()
    }

    /// Meadow erases. Tells whether the level allows it; if not, nothing changes.
    pub fn paint(&mut self, cell: NodeId, terrain: Terrain) -> bool {
        let Level { start, goal, brushes, budget, .. } = self.level;
        let Some(&before) = self.cells.get(cell as usize) else { return false };
        let has_room = self.cell_count() < budget || before != Terrain::Meadow;
        let is_allowed =
            terrain == Terrain::Meadow || (has_room && brushes.contains(&terrain) && cell != start && cell != goal);
        if is_allowed {
            self.cells[cell as usize] = terrain;
        }
        is_allowed
    }

    pub fn map(&self) -> Map {
        let Level { rows, cols, .. } = self.level;
        let cost_at = |row, col| self.cells[(row * cols + col) as usize].cost();
        Map::from_fn(rows, cols, cost_at).expect("a level's size is within the limits")
    }

    pub fn code(&self) -> String {
        let piece = |(cell, terrain): (usize, &Terrain)| {
            LETTERS.iter().find(|known| known.1 == *terrain).map(|(letter, _)| format!("{letter}{cell}"))
        };
        let cells: String = self.cells.iter().enumerate().filter_map(piece).collect();
        format!("v{VERSION}{cells}x{}", check_digits(&self.level, &cells))
    }

    /// Case is ignored, and so is the punctuation that a sentence leaves after a link.
    pub fn read(level: Level, code: &str) -> Result<Trap, TrapCodeError> {
        let code = code.trim_matches(|sign: char| !sign.is_ascii_alphanumeric()).to_ascii_lowercase();
        let (version, rest) = code.strip_prefix('v').and_then(leading_number).ok_or(TrapCodeError::Damaged)?;
        if version > VERSION {
            return Err(TrapCodeError::Newer);
        }
        let is_whole = |&(cells, check): &(&str, &str)| version == VERSION && check == check_digits(&level, cells);
        let (mut cells, _) = rest.split_once('x').filter(is_whole).ok_or(TrapCodeError::Damaged)?;
        let mut trap = Trap::empty(level);
        while !cells.is_empty() {
            let piece = |&(letter, terrain)| Some((terrain, leading_number(cells.strip_prefix::<char>(letter)?)?));
            let (terrain, (cell, rest)) = LETTERS.iter().find_map(piece).ok_or(TrapCodeError::Damaged)?;
            if !trap.paint(cell, terrain) {
                return Err(TrapCodeError::BreaksRules);
            }
            cells = rest;
        }
        Ok(trap)
    }
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn check_digits(level: &Level, cells: &str) -> String {
    let sum = level.id.bytes().chain(cells.bytes()).fold(0, |sum, byte| (sum * 131 + u32::from(byte)) % 997);
    format!("{sum:03}")
}
