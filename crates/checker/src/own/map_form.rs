//! How a map, its size and its ends are put into her file.

use serde::{Deserialize, Serialize};

use super::grids::GridWriting;
use super::literal::{Brackets, Literal};
use super::survey::{End, Slot};
use crate::input::{Cell, CellWriting, MEADOW, MOUNTAIN, MapTest};
use crate::understanding::Extent;

/// No size is tested beyond those that she was seen to follow.
pub const LONGEST_SIDE: i32 = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MapForm {
    pub slot: Slot,
    pub writing: GridWriting,
    /// What the numbers in a test's cells stand for. Once the rules are known, 0 is a wall and 1 the cheapest ground.
    pub palette: Vec<Literal>,
    pub demo: MapTest,
    pub cells: CellWriting,
    pub ends: [End; 2],
    /// With 0 for the number of rows, 1 for that of columns and 2 for that of cells.
    pub sizes: Vec<(Slot, usize)>,
    /// Value 0 stands all round her map, so her search need not check the bounds.
    pub has_border: bool,
    /// Beside a list of walls: a dict of the prices of some cells.
    pub weights: Option<Slot>,
    /// She has written down more about the cells than tests replace.
    pub has_other_layers: bool,
    pub extent: Extent,
    pub longest_side: i32,
}

impl MapForm {
    /// The values that are not marks.
    pub fn terrain(&self) -> Vec<usize> {
        (0..self.palette.len()).filter(|&code| !self.is_mark(code)).collect()
    }

    pub fn is_mark(&self, code: usize) -> bool {
        self.ends.iter().any(|end| end.mark == Some(code))
    }

    /// The extent that would keep what her demo keeps, if she follows a change of size.
    pub fn widest_extent(&self) -> Extent {
        let [rows, cols] = self.demo.grid.shape();
        if rows == cols { Extent::Squares } else { Extent::Any }
    }

    /// Value `order[n]` becomes value n. One that is named twice keeps the later number.
    pub fn reordered(&self, order: &[usize]) -> MapForm {
        let new = |old: usize| order.iter().rposition(|&code| code == old).unwrap_or_default();
        let mut form = self.clone();
        form.palette = order.iter().map(|&old| self.palette[old].clone()).collect();
        form.demo.grid.0.iter_mut().flatten().for_each(|code| *code = new(*code as usize) as f64);
        form.ends.iter_mut().for_each(|end| end.mark = end.mark.map(new));
        form
    }

    /// With `prices`, an end that stands on a wall gets open ground.
    pub fn fitted(&self, map: MapTest, prices: &[Option<f64>]) -> Option<MapTest> {
        let mut map = self.sized(map)?;
        let shape = map.grid.shape();
        for (end, (cell, pin)) in
            self.ends.iter().zip([(&mut map.start, self.demo.start), (&mut map.goal, self.demo.goal)])
        {
            if end.is_pinned {
                // A gap in her border moves with its end.
                let is_gap = self.has_border && (0..2).any(|axis| cell[axis] == 0 || cell[axis] == shape[axis] - 1);
                if is_gap && *cell != self.pinned(pin, shape) {
                    map.grid.set(*cell, MOUNTAIN);
                }
                *cell = self.pinned(pin, shape);
            }
        }
        let is_tied = self.ends.iter().any(|end| end.is_pinned || end.mark.is_some());
        if is_tied && map.start == map.goal {
            return None;
        }
        for cell in map.grid.cells() {
            let code = map.grid.get(cell)? as usize;
            let is_shut = (cell == map.start || cell == map.goal) && prices.get(code) == Some(&None);
            if is_shut || self.is_mark(code) {
                map.grid.set(cell, MEADOW);
            }
        }
        for (end, cell) in self.ends.iter().zip([map.start, map.goal]) {
            let code = map.grid.get(cell)?;
            map.grid.set(cell, end.mark.map_or(code, |mark| mark as f64));
        }
        Some(map)
    }

    pub fn given(&self, map: &MapTest) -> Vec<(&Slot, Literal)> {
        let [rows, cols] = map.grid.shape();
        let sizes = self.sizes.iter().map(|(slot, size)| (slot, Literal::of([rows, cols, rows * cols][*size])));
        let mut given: Vec<_> = sizes.collect();
        given.push((&self.slot, self.writing.write(&map.grid, &self.palette, self.cells)));
        if let Some(slot) = &self.weights {
            let values = map.grid.cells().zip(map.grid.0.iter().flatten().map(|&code| &self.palette[code as usize]));
            let priced = values.filter(|(_, value)| value.number().is_some());
            given.push((
                slot,
                Literal::Pairs(
                    priced
                        .map(|(cell, value)| (Literal::of_cell(Brackets::Tuple, self.cells.write(cell)), value.clone()))
                        .collect(),
                ),
            ));
        }
        for (end, cell) in self.ends.iter().zip([map.start, map.goal]) {
            match (&end.slots[..], self.cells.write(cell)) {
                ([slot], written) => given.push(match slot.value.items() {
                    Some((brackets, _)) => (slot, Literal::of_cell(brackets, written)),
                    None => (slot, Literal::of(cell[0] * cols + cell[1])),
                }),
                (slots, written) => given.extend(slots.iter().zip(written.map(Literal::of))),
            }
        }
        given
    }

    /// A map that is too small for her is padded with value 0.
    fn sized(&self, map: MapTest) -> Option<MapTest> {
        let mut inner = map.clone();
        for (_, cell) in self.ends.iter().zip([map.start, map.goal]).filter(|(end, _)| end.is_pinned) {
            inner.grid.set(cell, MOUNTAIN);
        }
        let map = if self.has_border && inner.bordered() != inner { map.bordered() } else { map };
        let [rows, cols] = map.grid.shape().map(|length| length.max(2));
        let shape = match self.extent {
            Extent::Any => [rows, cols],
            Extent::Squares | Extent::OnlySquares => [rows.max(cols); 2],
            Extent::Fixed | Extent::PartsOfDemo => self.demo.grid.shape(),
        };
        let is_followed = rows.max(cols) <= self.longest_side || self.extent == Extent::Fixed || map == self.demo;
        let is_followed = is_followed || (0..2).all(|axis| shape[axis] <= self.demo.grid.shape()[axis]);
        (is_followed && rows <= shape[0] && cols <= shape[1]).then(|| map.padded(shape))
    }

    /// An end at the far side of her map stays at the far side.
    fn pinned(&self, cell: Cell, shape: [i32; 2]) -> Cell {
        [0, 1].map(|axis| {
            let to_far_side = self.demo.grid.shape()[axis] - 1 - cell[axis];
            if to_far_side <= 1 && to_far_side < cell[axis] { shape[axis] - 1 - to_far_side } else { cell[axis] }
        })
    }
}
