//! A path as a driver and a picture want it.

use astar_core::roads::{Point, RoadSpace};
use astar_core::{Cost, NodeId};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Route {
    pub path: Vec<NodeId>,
    pub streets: Vec<u32>,
    /// With the day's jams.
    pub seconds: Cost,
    pub metres: Cost,
    pub legs: Vec<Leg>,
    /// Its line in the picture: x and y by turns.
    pub line: Vec<f32>,
}

/// As much of a route as has one name. The name may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Leg {
    pub name: String,
    pub metres: f64,
}

impl Route {
    /// Nothing for an empty path, or one that no open streets follow.
    pub fn along(space: &RoadSpace, path: Vec<NodeId>) -> Option<Route> {
        let roads = space.roads();
        let mut route = Route { line: roads.positions()[*path.first()? as usize].to_vec(), ..Route::default() };
        for pair in path.windows(2) {
            let (id, price) = space.street_between(pair[0], pair[1])?;
            let street = &roads.streets()[id as usize];
            let mut points: Vec<Point> = roads.line(street).to_vec();
            let mut stretches: Vec<_> = roads.stretches()[street.stretches.clone()].iter().collect();
            if street.ends[0] != pair[0] {
                points.reverse();
                stretches.reverse();
            }
            route.streets.push(id);
            route.line.extend(points[1..].as_flattened());
            (route.seconds, route.metres) = (route.seconds + price.seconds, route.metres + price.metres);
            for stretch in stretches {
                let name = &roads.ways()[stretch.way as usize].name;
                match route.legs.last_mut() {
                    Some(leg) if leg.name == *name => leg.metres += stretch.metres,
                    _ => route.legs.push(Leg { name: name.clone(), metres: stretch.metres }),
                }
            }
        }
        Some(Route { path, ..route })
    }
}
