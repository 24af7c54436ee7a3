//! The long lists of a network and of a search, which cross in one copy each.

use astar_core::roads::Roads;
use astar_course::roads;
use js_sys::{Float32Array, Object, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsCast;

use crate::boundary::{Answer, send_any};

/// All that the picture draws. Points are x and y by turns. A list of starts has one more item than it has things.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoadsDrawing {
    #[serde(with = "preserve")]
    junctions: Float32Array,
    /// Where each street's stretches start.
    #[serde(with = "preserve")]
    street_starts: Uint32Array,
    /// For each street: 1 if it runs forwards, plus 2 if it runs backwards.
    #[serde(with = "preserve")]
    directions: Uint8Array,
    /// Where each stretch's points start.
    #[serde(with = "preserve")]
    stretch_starts: Uint32Array,
    /// For each stretch, from 0 for a yard to 4 for a highway.
    #[serde(with = "preserve")]
    classes: Uint8Array,
    /// For each stretch, its place in `names`.
    #[serde(with = "preserve")]
    ways: Uint32Array,
    names: Vec<String>,
    #[serde(with = "preserve")]
    points: Float32Array,
    /// For each shape of the scenery: green, water, building, stream, river or railway, from 0.
    #[serde(with = "preserve")]
    covers: Uint8Array,
    #[serde(with = "preserve")]
    shape_starts: Uint32Array,
    #[serde(with = "preserve")]
    shape_points: Float32Array,
}

impl RoadsDrawing {
    pub fn of(roads: &Roads) -> RoadsDrawing {
        let (streets, stretches, scenery) = (roads.streets(), roads.stretches(), roads.scenery());
        let directions = streets.iter().map(|street| street.prices.map(|price| u8::from(price.is_some())));
        let shape_points: Vec<[f32; 2]> = scenery.iter().flat_map(|shape| &shape.points).copied().collect();
        RoadsDrawing {
            junctions: roads.positions().as_flattened().into(),
            street_starts: starts(streets.iter().map(|street| street.stretches.len())),
            directions: bytes(directions.map(|[forward, backward]| forward + 2 * backward)),
            stretch_starts: starts(stretches.iter().map(|stretch| stretch.points.len())),
            classes: bytes(stretches.iter().map(|stretch| roads.ways()[stretch.way as usize].class as u8)),
            ways: Vec::from_iter(stretches.iter().map(|stretch| stretch.way)).as_slice().into(),
            names: roads.ways().iter().map(|way| way.name.clone()).collect(),
            points: roads.points().as_flattened().into(),
            covers: bytes(scenery.iter().map(|shape| shape.cover as u8)),
            shape_starts: starts(scenery.iter().map(|shape| shape.points.len())),
            shape_points: shape_points.as_flattened().into(),
        }
    }
}

fn bytes(items: impl Iterator<Item = u8>) -> Uint8Array {
    Vec::from_iter(items).as_slice().into()
}

fn starts(lengths: impl Iterator<Item = usize>) -> Uint32Array {
    let mut starts = vec![0];
    lengths.for_each(|length| starts.push(starts[starts.len() - 1] + length as u32));
    starts.as_slice().into()
}

/// A search as it spreads. A junction or a street is its number doubled, plus 1 on the side of the goal.
#[derive(Serialize, Tsify)]
pub struct Light {
    /// The expanded junctions, in order.
    #[serde(with = "preserve")]
    junctions: Uint32Array,
    /// The g of each.
    #[serde(with = "preserve")]
    costs: Float32Array,
    /// The streets, in the order in which the search first looked along them.
    #[serde(with = "preserve")]
    streets: Uint32Array,
    /// How many streets that is after each expansion.
    #[serde(with = "preserve")]
    counts: Uint32Array,
    /// If the trip is impossible, the streets that the car can get to, as plain numbers.
    #[serde(with = "preserve")]
    reach: Uint32Array,
}

/// Plain data, with nothing to free.
#[derive(Serialize, Tsify)]
#[tsify(type = "TripFacts & { light: Light }")]
pub struct Trip {
    light: Light,
}

impl Trip {
    pub fn send(roads::Trip { facts, light }: &roads::Trip) -> Answer<Ts<Trip>> {
        let light = Light {
            junctions: light.junctions.as_slice().into(),
            costs: light.costs.as_slice().into(),
            streets: light.streets.as_slice().into(),
            counts: light.counts.as_slice().into(),
            reach: light.reach.as_slice().into(),
        };
        // Serde's `flatten` would make a `Map` of it.
        let [facts, light]: [Object; 2] = [send_any(facts)?, send_any(&Trip { light })?].map(JsCast::unchecked_into);
        Ok(Ts::new_unchecked(Object::assign(&facts, &light).into()))
    }
}
