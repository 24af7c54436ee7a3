//! The puzzle as a [`Space`], and a search of it that stops before it fills the memory.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Puzzle, TileHeuristic};
use crate::{Cost, NodeId, Rules, Search, Space, Status, TieBreak, limits};

/// A resumable search for a shortest solution.
///
/// ```
/// use astar_core::{Puzzle, PuzzleSolver, Status, TileHeuristic};
///
/// let puzzle = Puzzle::new(&[1, 2, 3, 0, 5, 6, 4, 7, 8]).unwrap();
/// let mut solver = PuzzleSolver::new(puzzle, TileHeuristic::Distances);
/// assert_eq!(solver.advance(1_000), Some(Status::Found));
/// assert_eq!((solver.solution(), solver.expanded()), (vec![4, 7, 8], 4));
/// ```
pub struct PuzzleSolver {
    space: PuzzleSpace,
    /// Absent when parity rules a solution out.
    search: Option<Search>,
}

impl PuzzleSolver {
    /// A search that `advance` has yet to carry out. Among equal f it prefers the larger g.
    pub fn new(puzzle: Puzzle, heuristic: TileHeuristic) -> PuzzleSolver {
        let space =
            PuzzleSpace { side: puzzle.side, heuristic, positions: RefCell::default(), nodes: RefCell::default() };
        let [_goal, start] = [Puzzle::solved(puzzle.side), puzzle].map(|position| space.node_of(position));
        let search = puzzle.is_solvable().then(|| {
            let mut search = Search::new();
            search.start(&space, start, Rules { tie_break: TieBreak::Deeper, ..Rules::default() }, |_| {});
            search
        });
        PuzzleSolver { space, search }
    }

    /// Takes at most `steps` steps, and tells how the search ended, if it has: [`Status::Unreachable`] at once for an
    /// unsolvable position, and [`Status::Limit`] on meeting [`limits::PUZZLE_POSITIONS`] positions.
    pub fn advance(&mut self, steps: u32) -> Option<Status> {
        let Some(search) = &mut self.search else { return Some(Status::Unreachable) };
        let is_full = || self.space.node_count() >= limits::PUZZLE_POSITIONS;
        for _ in 0..steps {
            if search.status().is_some() || is_full() {
                break;
            }
            search.step(&self.space, |_| {});
        }
        search.status().or(is_full().then_some(Status::Limit))
    }

    /// Expansions so far.
    pub fn expanded(&self) -> u32 {
        self.search.as_ref().map_or(0, Search::expanded)
    }

    /// The tiles to slide, in order; empty until a solution is found.
    pub fn solution(&self) -> Vec<u8> {
        let path = self.search.as_ref().map(|search| search.outcome(&self.space).path).unwrap_or_default();
        let position = |node| self.space.position(node);
        path.windows(2).map(|pair| position(pair[0]).tile_at(position(pair[1]).blank())).collect()
    }
}

/// Numbers the positions in the order in which it meets them, the solved one first.
struct PuzzleSpace {
    side: u8,
    heuristic: TileHeuristic,
    positions: RefCell<Vec<u64>>,
    nodes: RefCell<HashMap<u64, NodeId>>,
}

impl PuzzleSpace {
    fn node_of(&self, puzzle: Puzzle) -> NodeId {
        *self.nodes.borrow_mut().entry(puzzle.packed).or_insert_with(|| {
            let mut positions = self.positions.borrow_mut();
            positions.push(puzzle.packed);
            positions.len() as NodeId - 1
        })
    }

    fn position(&self, node: NodeId) -> Puzzle {
        Puzzle { side: self.side, packed: self.positions.borrow()[node as usize] }
    }
}

impl Space for PuzzleSpace {
    fn node_count(&self) -> usize {
        self.positions.borrow().len()
    }

    fn goal(&self) -> Option<NodeId> {
        Some(0)
    }

    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        for (_, next) in self.position(from).slides() {
            visit(self.node_of(next), Cost::whole(1));
        }
    }

    fn estimate(&self, node: NodeId) -> Cost {
        Cost::whole(self.position(node).estimate(self.heuristic).into())
    }
}
