//! A map with a goal, moves and a heuristic.

use crate::landmarks::Bounds;
use crate::{Cost, Error, Formula, Landmarks, Map, NodeId, Reversible, Space};

/// A [`Map`] to search: four directions and Manhattan distance, unless told otherwise.
///
/// ```
/// use astar_core::{Formula, Map, MapSpace, Rules, Search};
///
/// let space = MapSpace::new(&Map::parse("..\n..")?, 3)?.with_diagonals(true).with_formula(&Formula::parse("octile")?)?;
/// assert_eq!(Search::new().run(&space, 0, Rules::default()).cost.unwrap().to_string(), "1.414214");
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MapSpace {
    map: Map,
    goal: NodeId,
    goal_position: (u32, u32),
    diagonal: bool,
    formula: Formula,
    landmarks: Option<Bounds>,
    /// In millionths, if h is just a multiple of Manhattan distance. The search has only that case inlined.
    manhattan_factor: Option<i64>,
}

impl MapSpace {
    /// The way to `goal` on `map`. The cells are shared, not copied.
    pub fn new(map: &Map, goal: NodeId) -> Result<MapSpace, Error> {
        Error::check_node(goal, map.cell_count())?;
        let goal_position = map.position(goal);
        let space = MapSpace {
            map: map.clone(),
            goal,
            goal_position,
            diagonal: false,
            formula: Formula::manhattan(),
            landmarks: None,
            manhattan_factor: None,
        };
        Ok(space.with_factor_found())
    }

    /// Allows diagonal moves, at √2 times the entered cell's cost, where both cells beside the move are passable.
    /// The heuristic is not rescaled.
    pub fn with_diagonals(self, diagonal: bool) -> MapSpace {
        MapSpace { diagonal, ..self }
    }

    /// Whether moves go in eight directions.
    pub fn has_diagonals(&self) -> bool {
        self.diagonal
    }

    /// Takes h from a formula, which must have a value at every cell of the map.
    pub fn with_formula(self, formula: &Formula) -> Result<MapSpace, Error> {
        let (row, col) = self.goal_position;
        formula.check(col.max(self.map.cols() - 1 - col), row.max(self.map.rows() - 1 - row))?;
        Ok(MapSpace { formula: formula.clone(), ..self }.with_factor_found())
    }

    /// Raises h to the landmarks' bound where that is larger. They must be measured on this map, with these moves.
    pub fn with_landmarks(self, landmarks: &Landmarks) -> MapSpace {
        MapSpace { landmarks: landmarks.nodes().next().map(|_| landmarks.for_end(self.goal)), ..self }
            .with_factor_found()
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    fn with_factor_found(self) -> MapSpace {
        MapSpace { manhattan_factor: self.formula.manhattan_factor().filter(|_| self.landmarks.is_none()), ..self }
    }

    #[inline(never)]
    fn estimate_in_full(&self, cell: NodeId, dx: u32, dy: u32) -> Cost {
        let h = self.formula.estimate(dx, dy);
        match &self.landmarks {
            Some(landmarks) => h.max(landmarks.before(cell)),
            None => h,
        }
    }
}

impl Space for MapSpace {
    fn node_count(&self) -> usize {
        self.map.cell_count()
    }

    #[inline(always)]
    fn goal(&self) -> Option<NodeId> {
        Some(self.goal)
    }

    fn is_passable(&self, cell: NodeId) -> bool {
        self.map.cost(cell).is_some()
    }

    #[inline(always)]
    #[expect(clippy::redundant_closure, reason = "a call through `&mut visit` is not inlined")]
    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.map.neighbours(
            from,
            #[inline(always)]
            |to, cost| visit(to, cost),
        );
        if self.diagonal {
            self.map.corners(from, |to, cost| visit(to, cost.diagonal()));
        }
    }

    #[inline(always)]
    fn estimate(&self, cell: NodeId) -> Cost {
        let (row, col) = self.map.position(cell);
        let (dx, dy) = (col.abs_diff(self.goal_position.1), row.abs_diff(self.goal_position.0));
        match self.manhattan_factor {
            Some(factor) => Cost::from_millionths(factor.wrapping_mul(i64::from(dx + dy))),
            None => self.estimate_in_full(cell, dx, dy),
        }
    }
}

impl Reversible for MapSpace {
    #[inline(always)]
    fn moves_into(&self, to: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        let Some(cost) = self.map.cost(to) else { return };
        self.map.neighbours(to, |from, _| visit(from, cost));
        if self.diagonal {
            let cost = cost.diagonal();
            self.map.corners(to, |from, _| visit(from, cost));
        }
    }
}
