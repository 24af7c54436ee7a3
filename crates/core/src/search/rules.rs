//! The choices that make one A* differ from another. Other algorithms take a [`Strategy`](crate::Strategy).

use crate::Weight;

/// How to search. The default is plain A* with a closed set.
///
/// ```
/// use astar_core::{Map, MapSpace, Rules, Search, TieBreak};
///
/// let space = MapSpace::new(&Map::generate(41, 20, 20)?, 399)?;
/// let deeper = Rules { tie_break: TieBreak::Deeper, ..Rules::default() };
/// assert_eq!(Search::new().run(&space, 0, deeper).expanded, 170);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The factor of h in f.
    pub weight: Weight,
    /// Whether a cheaper path to a closed node reopens it. Otherwise that path is discarded whole.
    pub reopen: bool,
    /// Which of two entries with equal f pops first.
    pub tie_break: TieBreak,
}

impl Rules {
    /// Dijkstra's algorithm.
    pub const DIJKSTRA: Rules = Rules::weighted(Weight::ZERO);

    /// The default rules with another weight.
    pub const fn weighted(weight: Weight) -> Rules {
        Rules { weight, reopen: false, tie_break: TieBreak::Index }
    }
}

/// The order among equal f.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum TieBreak {
    /// The smaller node first.
    #[default]
    Index,
    /// The larger g first, then the smaller node.
    Deeper,
}
