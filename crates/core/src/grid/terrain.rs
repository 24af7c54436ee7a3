//! The five terrains of the game.

use crate::Cost;

/// A kind of cell that has a letter and a picture.
///
/// ```
/// use astar_core::{Cost, Terrain};
///
/// assert_eq!(Terrain::with_letter('F').and_then(Terrain::cost), Some(Cost::whole(3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Terrain {
    /// `.`, cost 1.
    Meadow,
    /// `f`, cost 3.
    Forest,
    /// `s`, cost 5.
    Swamp,
    /// `r`, cost ½.
    Road,
    /// `#`, impassable.
    Mountain,
}

impl Terrain {
    pub(crate) const ALL: [Terrain; 5] =
        [Terrain::Meadow, Terrain::Forest, Terrain::Swamp, Terrain::Road, Terrain::Mountain];

    /// The cost of entering it; `None` for a mountain.
    #[inline(always)]
    pub const fn cost(self) -> Option<Cost> {
        match self {
            Terrain::Meadow => Some(Cost::whole(1)),
            Terrain::Forest => Some(Cost::whole(3)),
            Terrain::Swamp => Some(Cost::whole(5)),
            Terrain::Road => Some(Cost::from_millionths(500_000)),
            Terrain::Mountain => None,
        }
    }

    /// Its letter in a map's text.
    pub const fn letter(self) -> char {
        b".fsr#"[self as usize] as char
    }

    /// The terrain with this letter, in either case.
    pub fn with_letter(letter: char) -> Option<Terrain> {
        Terrain::ALL.into_iter().find(|terrain| terrain.letter() == letter.to_ascii_lowercase())
    }

    /// The terrain with this cost.
    pub fn with_cost(cost: Option<Cost>) -> Option<Terrain> {
        Terrain::ALL.into_iter().find(|terrain| terrain.cost() == cost)
    }
}
