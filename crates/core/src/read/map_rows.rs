//! Gathers a map's cells row by row, whatever format they come from.

use super::ReadCause;
use super::text::{given_number, is_blank};
use crate::grid::Cells;
use crate::{Cost, Error, Map, Terrain, limits};

const SIDE: usize = limits::MAP_SIDE as usize;
pub const TOO_LARGE: Error = Error::MapSize { limit: limits::MAP_SIDE };

const PLAIN_LETTERS: &[Option<Cost>] = &{
    let (mut costs, mut index) = ([None; 128], 0);
    while index < Terrain::ALL.len() {
        let terrain = Terrain::ALL[index];
        costs[terrain.letter() as usize] = if terrain.cost().is_some() { terrain.cost() } else { Some(Cost::ZERO) };
        index += 1;
    }
    costs
};

#[derive(Default)]
pub struct MapRows {
    /// Zero is a mountain.
    costs: Cells,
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
        // The five letters as the lab prints them: millions of cells come this way.
        let mut known = 0;
        for &byte in &letters.as_bytes()[..letters.len().min(SIDE + 1 - self.column() as usize)] {
            let Some(Some(cost)) = PLAIN_LETTERS.get(usize::from(byte)) else { break };
            self.costs.push(*cost);
            known += 1;
        }
        for letter in letters[known..].chars() {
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
        let cost = given_number(text, line)?;
        let mut mantissa = text.bytes().take_while(|byte| !b"eE/".contains(byte));
        let cause = match text.as_bytes() {
            [b'0', b'0'..=b'9', ..] => ReadCause::JoinedDigits,
            _ if cost < Cost::ZERO => ReadCause::NegativeCost,
            _ if cost == Cost::ZERO && mantissa.any(|byte| matches!(byte, b'1'..=b'9')) => ReadCause::TinyCost,
            _ => {
                self.has_numbers = true;
                return self.push(Some(cost));
            }
        };
        Err(cause.at(line, text))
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
        self.has_numbers && self.costs.iter().flatten().all(|cost| cost == Cost::whole(1))
    }

    pub fn finish(self) -> Result<Map, Error> {
        if self.rows == 0 {
            return Err(ReadCause::Empty.overall());
        }
        Ok(Map::from_checked_costs(self.rows, self.cols, self.costs))
    }
}
