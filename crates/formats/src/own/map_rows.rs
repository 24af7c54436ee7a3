//! Gathers a map's cells row by row, whatever format they come from.

use astar_core::{Cost, Error, Map, ReadCause, Terrain, limits};

use crate::text::{cell_cost, is_blank};

const SIDE: usize = limits::MAP_SIDE as usize;
pub const TOO_LARGE: Error = Error::MapSize { limit: limits::MAP_SIDE };

#[derive(Default)]
pub struct MapRows {
    /// Zero is a mountain.
    costs: Vec<Cost>,
    row_start: usize,
    pub rows: u32,
    /// Zero until the first row ends, unless a header tells it.
    pub cols: u32,
    /// Rows to make room for at once: a growing vector would take twice the memory.
    pub expected_rows: usize,
    pub has_numbers: bool,
}

impl MapRows {
    /// The number of the next cell in its row, from 1.
    pub fn column(&self) -> u32 {
        (self.costs.len() - self.row_start) as u32 + 1
    }

    #[inline]
    pub fn push(&mut self, cost: Option<Cost>) -> Result<(), Error> {
        if self.costs.len() - self.row_start == SIDE {
            return Err(TOO_LARGE);
        }
        self.costs.push(cost.unwrap_or_default());
        Ok(())
    }

    pub fn push_letters(&mut self, letters: &str, line: u32) -> Result<(), Error> {
        for letter in letters.chars() {
            match Terrain::with_letter(letter) {
                Some(terrain) => self.push(terrain.cost())?,
                None if is_blank(letter) => {}
                // Word and phones turn three dots into one symbol.
                None if letter == '…' => self.push_letters("...", line)?,
                None => {
                    let cause = ReadCause::UnknownLetter { column: self.column() };
                    return Err(cause.at(line, letter.encode_utf8(&mut [0; 4])));
                }
            }
        }
        Ok(())
    }

    pub fn push_number(&mut self, text: &str, line: u32) -> Result<(), Error> {
        let cost = cell_cost(text, line)?;
        if let [b'0', b'0'..=b'9', ..] = text.as_bytes() {
            return Err(ReadCause::JoinedDigits.at(line, text));
        }
        self.has_numbers = true;
        self.push(Some(cost))
    }

    pub fn end_row(&mut self, line: u32) -> Result<(), Error> {
        let found = self.column() - 1;
        if found == 0 {
            return Err(ReadCause::EmptyCell.at(line, ""));
        }
        if self.cols == 0 {
            self.cols = found;
        }
        if found != self.cols {
            return Err(ReadCause::Ragged { expected: self.cols, found }.at(line, ""));
        }
        if self.rows == 0 {
            self.costs.reserve_exact(found as usize * (self.expected_rows.clamp(1, SIDE) - 1));
        }
        self.rows += 1;
        self.row_start = self.costs.len();
        if self.rows > limits::MAP_SIDE { Err(TOO_LARGE) } else { Ok(()) }
    }

    pub fn has_only_zeros_and_ones(&self) -> bool {
        self.has_numbers && self.costs.iter().all(|cost| [Cost::ZERO, Cost::whole(1)].contains(cost))
    }

    pub fn finish(self) -> Result<Map, Error> {
        if self.rows == 0 {
            return Err(ReadCause::Empty.overall());
        }
        let mut costs = self.costs.into_iter();
        Map::from_fn(self.rows, self.cols, |_, _| costs.next().filter(|&cost| cost > Cost::ZERO))
    }
}
