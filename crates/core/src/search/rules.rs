//! The choices that make one search differ from another.

use crate::{Cost, Score, Weight};

/// How to search. The default is plain A* with a closed set.
///
/// ```
/// use astar_core::{Algorithm, Map, MapSpace, Rules, Search, TieBreak};
///
/// let space = MapSpace::new(&Map::generate(41, 20, 20)?, 399)?;
/// let deeper = Rules { tie_break: TieBreak::Deeper, ..Rules::default() };
/// assert_eq!(Search::new().run(&space, 0, deeper).expanded, 170);
/// assert_eq!(Search::new().run(&space, 0, Rules::of(Algorithm::Dijkstra)).expanded, 359);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// What pops first.
    pub algorithm: Algorithm,
    /// The factor of h in A*'s f.
    pub weight: Weight,
    /// Whether a cheaper path to a closed node reopens it. Otherwise that path is discarded whole.
    pub reopen: bool,
    /// Which of two entries with equal f pops first.
    pub tie_break: TieBreak,
}

impl Rules {
    /// Dijkstra's algorithm, which is A* that gives h no weight.
    pub const DIJKSTRA: Rules = Rules::weighted(Weight::ZERO);

    /// The default rules with another weight.
    pub const fn weighted(weight: Weight) -> Rules {
        Rules { algorithm: Algorithm::AStar, weight, reopen: false, tie_break: TieBreak::Index }
    }

    /// The default rules with another algorithm.
    pub fn of(algorithm: Algorithm) -> Rules {
        Rules { algorithm, ..Rules::default() }
    }

    /// The same with another order of ties.
    pub fn with_tie_break(self, tie_break: TieBreak) -> Rules {
        Rules { tie_break, ..self }
    }

    /// The f with which a search queues a node after `turn` expansions.
    pub fn priority(&self, g: Cost, h: Cost, turn: u32) -> Score {
        match self.algorithm {
            Algorithm::AStar | Algorithm::Dijkstra => g + self.weight_of_h() * h,
            Algorithm::Greedy => h.into(),
            Algorithm::Bfs => Score(turn.into()),
            Algorithm::Dfs => Score(-i128::from(turn)),
        }
    }

    /// The factor of h in f: zero for the algorithms that ignore h.
    pub fn weight_of_h(&self) -> Weight {
        match self.algorithm {
            Algorithm::AStar => self.weight,
            Algorithm::Greedy => Weight::ONE,
            Algorithm::Dijkstra | Algorithm::Bfs | Algorithm::Dfs => Weight::ZERO,
        }
    }
}

/// A named search. All five share one loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Algorithm {
    /// The smallest g + weight·h first.
    #[default]
    AStar,
    /// The smallest g first.
    Dijkstra,
    /// The smallest h first.
    Greedy,
    /// First in, first out. A node is queued once, at first sight.
    Bfs,
    /// Last in, first out, which visits nodes as the recursion does.
    Dfs,
}

impl Algorithm {
    /// Whether a cheaper path to a node replaces a dearer one. Breadth-first and depth-first search look at no costs.
    #[inline(always)]
    pub fn compares_costs(self) -> bool {
        !matches!(self, Algorithm::Bfs | Algorithm::Dfs)
    }
}

/// The order among equal f, and of a node's neighbours in breadth-first and depth-first search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum TieBreak {
    /// The smaller node first.
    #[default]
    Index,
    /// The larger g first, then the smaller node.
    Deeper,
    /// As a dictionary has the names: case ignored, ё after е, `v2` before `v10`. Nodes without names go by index.
    Name,
}
