//! Maps: a grid of cells, each with the cost of entering it.

mod cells;
mod generate;
mod landmarks;
mod space;
mod terrain;

use std::fmt;
use std::sync::Arc;

pub(crate) use cells::Cells;
pub use space::MapSpace;
pub use terrain::Terrain;

use crate::{Cost, Error, NodeId, limits};

const MOUNTAIN: Cost = Cost::ZERO;

/// A grid in which cell `row * cols + col` has an entry cost, or is a mountain. Clones share their cells until one
/// of them is edited.
///
/// ```
/// use astar_core::{Cost, Map, Terrain};
///
/// let mut map = Map::parse(".f\n#r")?;
/// assert_eq!((map.cost(1), map.cost(2)), (Some(Cost::whole(3)), None));
/// map.set_cost(0, Terrain::Swamp.cost())?;
/// assert_eq!(map.to_string(), "sf\n#r");
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    rows: u32,
    cols: u32,
    /// ⌈2^40 / cols⌉: multiplying by it divides any cell by `cols`, faster than a division does.
    reciprocal: u64,
    costs: Arc<Cells>,
}

impl Map {
    /// A map with `cost_at(row, col)` in each cell, asked row by row; `None` is a mountain.
    pub fn from_fn(rows: u32, cols: u32, mut cost_at: impl FnMut(u32, u32) -> Option<Cost>) -> Result<Map, Error> {
        Map::build(rows, cols, &mut cost_at)
    }

    /// A map with no passable cell yet.
    pub fn of_mountains(rows: u32, cols: u32) -> Result<Map, Error> {
        Map::check_size(rows, cols)?;
        Ok(Map::from_checked_costs(rows, cols, Cells::mountains((rows * cols) as usize)))
    }

    fn build(rows: u32, cols: u32, cost_at: &mut dyn FnMut(u32, u32) -> Option<Cost>) -> Result<Map, Error> {
        Map::check_size(rows, cols)?;
        let mut costs = Cells::default();
        costs.reserve_exact((rows * cols) as usize);
        for row in 0..rows {
            for col in 0..cols {
                costs.push(stored(cost_at(row, col))?);
            }
        }
        Ok(Map::from_checked_costs(rows, cols, costs))
    }

    pub(crate) fn check_size(rows: u32, cols: u32) -> Result<(), Error> {
        let fits = [rows, cols].iter().all(|side| (1..=limits::MAP_SIDE).contains(side));
        if fits { Ok(()) } else { Err(Error::MapSize { limit: limits::MAP_SIDE }) }
    }

    /// Takes over costs that are known to be within the limits, with zero for a mountain.
    pub(crate) fn from_checked_costs(rows: u32, cols: u32, costs: Cells) -> Map {
        Map { rows, cols, reciprocal: (1_u64 << 40).div_ceil(u64::from(cols)), costs: Arc::new(costs) }
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Rows times columns.
    pub fn cell_count(&self) -> usize {
        self.costs.len()
    }

    /// The cost of entering a cell; `None` for a mountain, or outside the map.
    #[inline(always)]
    pub fn cost(&self, cell: NodeId) -> Option<Cost> {
        self.costs.get(cell as usize)
    }

    /// Changes a cell; `None` raises a mountain.
    pub fn set_cost(&mut self, cell: NodeId, cost: Option<Cost>) -> Result<(), Error> {
        Error::check_node(cell, self.cell_count())?;
        Arc::make_mut(&mut self.costs).set(cell as usize, stored(cost)?);
        Ok(())
    }

    /// Every cell's cost, row by row.
    pub fn costs(&self) -> impl Iterator<Item = Option<Cost>> + Clone {
        self.costs.iter()
    }

    /// A byte for every cell, by its cost alone. On a large map this is several times as fast as going through `costs`.
    pub fn encode(&self, code: &dyn Fn(Option<Cost>) -> u8) -> Vec<u8> {
        self.costs.encode(code)
    }

    /// The rows as letters, if every cell has one.
    fn letters(&self) -> Option<String> {
        let letters = self.encode(&|cost| Terrain::with_cost(cost).map_or(0, |terrain| terrain.letter() as u8));
        if letters.contains(&0) {
            return None;
        }
        String::from_utf8(letters.chunks(self.cols as usize).collect::<Vec<_>>().join(&b'\n')).ok()
    }

    /// A cell's row and column.
    #[inline(always)]
    pub fn position(&self, cell: NodeId) -> (u32, u32) {
        let row = (u64::from(cell).wrapping_mul(self.reciprocal) >> 40) as u32;
        (row, cell.wrapping_sub(row.wrapping_mul(self.cols)))
    }

    /// The cells above, to the left, to the right and below. One that is off the map is `NodeId::MAX`, which reads
    /// as a mountain.
    #[inline(always)]
    fn sides(&self, cell: NodeId) -> [NodeId; 4] {
        let (row, col) = self.position(cell);
        let on_map = |exists: bool, side: NodeId| if exists { side } else { NodeId::MAX };
        [
            on_map(row > 0, cell.wrapping_sub(self.cols)),
            on_map(col > 0, cell.wrapping_sub(1)),
            on_map(col + 1 < self.cols, cell + 1),
            on_map(row + 1 < self.rows, cell + self.cols),
        ]
    }

    /// The cell that `qualifies` nearest to this row and column as the crow flies, the first among equals. The place may
    /// lie outside the map.
    pub fn nearest(&self, (row, col): (u32, u32), qualifies: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        let (row, col) = (row.min(self.rows() - 1), col.min(self.cols() - 1));
        let squared = |&cell: &NodeId| {
            let place = self.position(cell);
            place.0.abs_diff(row).pow(2) + place.1.abs_diff(col).pow(2)
        };
        let own = Some(row * self.cols() + col).filter(|&cell| qualifies(cell));
        own.or_else(|| (0..self.cell_count() as NodeId).filter(|&cell| qualifies(cell)).min_by_key(squared))
    }

    /// The passable cell nearest to this row and column. Cell 0 if there is none.
    pub fn nearest_passable(&self, row: u32, col: u32) -> NodeId {
        self.nearest((row, col), |cell| self.cost(cell).is_some()).unwrap_or(0)
    }

    /// Tells each passable cell that shares a side with `cell`, and its cost.
    #[inline(always)]
    pub fn neighbours(&self, cell: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        // Not a loop: the processor predicts each direction's branches better when they are separate. Above the first
        // row and below the last, a cell's number is outside the map and reads as a mountain.
        let (_, col) = self.position(cell);
        self.visit_passable(cell.wrapping_sub(self.cols), &mut visit);
        if col > 0 {
            self.visit_passable(cell - 1, &mut visit);
        }
        if col + 1 < self.cols {
            self.visit_passable(cell + 1, &mut visit);
        }
        self.visit_passable(cell + self.cols, &mut visit);
    }

    #[inline(always)]
    fn visit_passable(&self, cell: NodeId, visit: &mut impl FnMut(NodeId, Cost)) {
        if let Some(cost) = self.cost(cell) {
            visit(cell, cost);
        }
    }

    /// Tells each passable cell that shares only a corner with `cell` and is reached without cutting one.
    #[inline(always)]
    pub(crate) fn corners(&self, cell: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        let [up, left, right, down] = self.sides(cell);
        for (vertical, horizontal) in [(up, left), (up, right), (down, left), (down, right)] {
            if self.cost(vertical).is_some() && self.cost(horizontal).is_some() {
                let corner = vertical + horizontal - cell;
                if let Some(cost) = self.cost(corner) {
                    visit(corner, cost);
                }
            }
        }
    }
}

fn stored(cost: Option<Cost>) -> Result<Cost, Error> {
    match cost {
        None => Ok(MOUNTAIN),
        Some(cost) if cost > Cost::ZERO && cost.is_within_given_limit() => Ok(cost),
        Some(_) => Err(Error::NUMBER_OUT_OF_RANGE),
    }
}

/// Letters where every cell is a [`Terrain`]; otherwise a table of costs, with 0 for a mountain.
impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(letters) = self.letters() {
            return out.write_str(&letters);
        }
        for (cell, cost) in self.costs.iter().enumerate() {
            if cell > 0 {
                out.write_str(if cell % self.cols as usize == 0 { "\n" } else { " " })?;
            }
            write!(out, "{}", cost.unwrap_or(MOUNTAIN))?;
        }
        Ok(())
    }
}
