//! A finished road network. It never changes: jams and closures belong to a search.

use std::ops::Range;
use std::sync::Arc;

use super::ground::{Place, Point};
use super::lists::Lists;
use crate::{Cost, NodeId};

/// A street's place in [`Roads::streets`].
pub type StreetId = u32;

/// What a trip should have least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RoadMeasure"))]
pub enum Measure {
    /// Time.
    #[default]
    Seconds,
    /// Length.
    Metres,
}

/// What driving along a street costs, by each [`Measure`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the units")]
pub struct Price {
    pub seconds: Cost,
    pub metres: Cost,
}

impl Price {
    /// One of the two.
    #[inline(always)]
    pub fn by(self, measure: Measure) -> Cost {
        match measure {
            Measure::Seconds => self.seconds,
            Measure::Metres => self.metres,
        }
    }
}

/// How large a road is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "from the least to the greatest")]
pub enum Class {
    Yard,
    #[default]
    Local,
    Main,
    Avenue,
    Highway,
}

/// What several stretches of road have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Way {
    /// How large it is.
    pub class: Class,
    /// Empty if it has none.
    pub name: String,
}

/// The road from one junction to the next.
#[derive(Clone, Debug)]
pub struct Street {
    /// Its first and its last junction.
    pub ends: [NodeId; 2],
    /// From the first to the last, and back. A one-way street lacks one.
    pub prices: [Option<Price>; 2],
    /// Its place in [`Roads::stretches`].
    pub stretches: Range<usize>,
}

/// As much of a street as has one name and one class.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// Its place in [`Roads::ways`].
    pub way: u32,
    /// Its place in [`Roads::points`].
    pub points: Range<usize>,
    /// Its length.
    pub metres: f64,
}

/// What is drawn beside the roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "three kinds of area, then three of line, in the order of drawing")]
pub enum Cover {
    Green,
    Water,
    Building,
    Stream,
    River,
    Railway,
}

/// An area or a line of the scenery.
#[derive(Clone, Debug)]
pub struct Shape<P> {
    /// What it is.
    pub cover: Cover,
    /// Its outline.
    pub points: Vec<P>,
}

/// A street as one who stands at a junction sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exit {
    pub price: Price,
    pub far_end: NodeId,
    pub street: StreetId,
}

#[derive(Debug)]
pub(super) struct Network {
    pub ids: Vec<String>,
    pub coordinates: Vec<[f64; 2]>,
    pub places: Vec<Place>,
    pub positions: Vec<Point>,
    pub exits: Lists<Exit>,
    pub entries: Lists<Exit>,
    pub streets: Vec<Street>,
    pub stretches: Vec<Stretch>,
    pub points: Vec<Point>,
    pub ways: Vec<Way>,
    pub scenery: Vec<Shape<Point>>,
    /// The fewest metres of any street to a unit of the straight line between its ends.
    pub metres_a_unit: f64,
    pub top_speed: f64,
    pub speeds: Vec<(u32, f64)>,
    pub long_trip: (NodeId, NodeId),
    pub far_junction: NodeId,
}

/// Junctions and the streets between them, made from a [`Survey`](super::Survey). A clone shares them.
#[derive(Clone, Debug)]
pub struct Roads(pub(super) Arc<Network>);

impl Roads {
    /// Each junction's name in the file that it came from.
    pub fn ids(&self) -> &[String] {
        &self.0.ids
    }

    /// Each junction's coordinates, as its file gave them.
    pub fn coordinates(&self) -> &[[f64; 2]] {
        &self.0.coordinates
    }

    /// Where each junction is drawn.
    pub fn positions(&self) -> &[Point] {
        &self.0.positions
    }

    /// The streets.
    pub fn streets(&self) -> &[Street] {
        &self.0.streets
    }

    /// The stretches of every street, one street after another.
    pub fn stretches(&self) -> &[Stretch] {
        &self.0.stretches
    }

    /// The lines of every stretch, one stretch after another.
    pub fn points(&self) -> &[Point] {
        &self.0.points
    }

    /// The names and classes.
    pub fn ways(&self) -> &[Way] {
        &self.0.ways
    }

    /// Water, parks and houses.
    pub fn scenery(&self) -> &[Shape<Point>] {
        &self.0.scenery
    }

    /// The line of a street, from its first junction to its last.
    pub fn line(&self, street: &Street) -> &[Point] {
        let stretches = &self.0.stretches;
        &self.0.points[stretches[street.stretches.start].points.start..stretches[street.stretches.end - 1].points.end]
    }

    /// In km/h. It is infinite if some street takes no time.
    pub fn top_speed(&self) -> f64 {
        self.0.top_speed
    }

    /// Each speed in whole km/h, from the lowest, with the metres of road that have it. A two-way road counts twice.
    pub fn speeds(&self) -> &[(u32, f64)] {
        &self.0.speeds
    }

    /// The speed that most road has.
    pub fn typical_speed(&self) -> u32 {
        self.0.speeds.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |&(speed, _)| speed)
    }

    /// A possible trip across the network, where it has one.
    pub fn long_trip(&self) -> (NodeId, NodeId) {
        self.0.long_trip
    }

    /// A junction on the edge of the network's main part: a good first landmark.
    pub fn far_junction(&self) -> NodeId {
        self.0.far_junction
    }
}
