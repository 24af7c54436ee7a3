//! The choices that make one search differ from another.

use crate::{Cost, Rules, Score, TieBreak, Weight};

/// A named search. All five share one loop, and differ in [`Strategy::priority`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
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

/// The order among equal priorities, and of a node's neighbours in breadth-first and depth-first search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Ties {
    /// The smaller node first.
    #[default]
    Index,
    /// The larger g first, then the smaller node.
    Deeper,
    /// As a dictionary has the names: case ignored, ё after е, `v2` before `v10`. Nodes without names go by index.
    Name,
}

/// How to search: [`Rules`], and the choices that they have no room for.
///
/// ```
/// use astar_core::{Algorithm, Cost, Map, MapSpace, Search, Strategy};
///
/// let space = MapSpace::new(&Map::parse(".s.\n...")?, 2)?;
/// let cost = |algorithm| Search::new().run_with(&space, 0, Strategy::of(algorithm)).cost;
/// assert_eq!([Algorithm::Bfs, Algorithm::Dijkstra].map(cost), [6, 4].map(|cost| Some(Cost::whole(cost))));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// What goes first.
    pub algorithm: Algorithm,
    /// The factor of h in A*'s f.
    pub weight: Weight,
    /// Whether a cheaper path to a closed node reopens it. Otherwise that path is discarded whole.
    pub reopen: bool,
    /// Which of two entries with equal priority pops first.
    pub ties: Ties,
}

impl Strategy {
    /// The algorithm with a closed set and ties by index.
    pub fn of(algorithm: Algorithm) -> Strategy {
        Strategy { algorithm, ..Strategy::default() }
    }

    /// The same with another order of ties.
    pub fn with_ties(self, ties: Ties) -> Strategy {
        Strategy { ties, ..self }
    }

    /// The f of a node that is queued after `turn` expansions. The smallest pops first.
    #[inline(always)]
    pub fn priority(&self, g: Cost, h: Cost, turn: u32) -> Score {
        match self.algorithm {
            Algorithm::AStar => self.weight.score(g, h),
            Algorithm::Dijkstra => g.into(),
            Algorithm::Greedy => h.into(),
            Algorithm::Bfs => Score(turn.into()),
            Algorithm::Dfs => Score(-i128::from(turn)),
        }
    }

    /// The factor of h in the priority: zero for the algorithms that ignore h.
    pub fn weight_of_h(&self) -> Weight {
        match self.algorithm {
            Algorithm::AStar => self.weight,
            Algorithm::Greedy => Weight::ONE,
            Algorithm::Dijkstra | Algorithm::Bfs | Algorithm::Dfs => Weight::ZERO,
        }
    }
}

impl From<Rules> for Strategy {
    fn from(Rules { weight, reopen, tie_break }: Rules) -> Strategy {
        let ties = match tie_break {
            TieBreak::Index => Ties::Index,
            TieBreak::Deeper => Ties::Deeper,
        };
        Strategy { algorithm: Algorithm::AStar, weight, reopen, ties }
    }
}
