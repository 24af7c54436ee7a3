//! What a network's file says of its numbers.

use serde::Serialize;
use tsify::Tsify;

/// What a network's numbers mean, and what its reader had to leave out or assume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoadOrigin {
    /// Its seconds are seconds.
    pub has_time: bool,
    /// Its "seconds" are the file's weights, in a unit that the file does not name.
    pub has_weight: bool,
    /// Its metres are metres.
    pub has_length: bool,
    /// A unit of its picture is a metre.
    pub is_to_scale: bool,
    pub is_osm: bool,
    /// The roads that lost a step to a node which the file lacks.
    pub cut_ways: usize,
    /// For a table with no column of directions: whether each row was taken for a two-way road.
    #[tsify(optional)]
    pub rows_are_two_way: Option<bool>,
}
