//! The river, woods, parks and houses.

use std::f64::consts::TAU;

use super::district::{District, Plot};
use super::plan::{BANK, Plan, RINGS};
use super::{Dice, Spot, between, polar};
use crate::roads::{Cover, Shape};

/// From the middle of a street to a wall or a park's fence.
const PAVEMENT: f64 = 17.0;

pub fn of(plan: &Plan, districts: &[District], dice: &mut Dice) -> Vec<Shape<Spot>> {
    let bank = |side: f64| {
        (-130..=130).map(move |step| {
            let [x, y] = plan.river(side * f64::from(step));
            [x, y + side * (BANK - 55.0 + 16.0 * (x / 370.0 + side).sin())]
        })
    };
    let mut shapes = vec![Shape { cover: Cover::Water, points: bank(1.0).chain(bank(-1.0)).collect() }];
    for district in districts {
        if district.quarter.band == RINGS.len() {
            let [left, right] = plan.sides(district.quarter.sector);
            let middle = polar(dice.within(5700.0, 6100.0), (left + right) / 2.0);
            shapes.push(blob(Cover::Green, middle, dice.within(800.0, 1100.0), dice));
            if plan.off_river(middle).abs() > 1200.0 && dice.chance(0.5) {
                shapes.push(blob(Cover::Water, middle, dice.within(200.0, 330.0), dice));
            }
        }
        if let Some(park) = district.park {
            let corners = district.corners(inset(park, PAVEMENT));
            let fence = (0..16).map(|at| between(corners[at / 4], corners[(at / 4 + 1) % 4], (at % 4) as f64 / 4.0));
            shapes.push(Shape { cover: Cover::Green, points: fence.collect() });
            if dice.chance(0.5) {
                shapes.push(blob(Cover::Water, between(corners[0], corners[2], dice.within(0.4, 0.6)), 62.0, dice));
            }
        }
        for across in district.ticks[0].windows(2) {
            for along in district.ticks[1].windows(2) {
                shapes.extend(houses(plan, district, [[across[0], along[0]], [across[1], along[1]]], dice));
            }
        }
    }
    shapes
}

/// A house in each corner of a block, with the yard between them. They are smaller away from the centre.
fn houses(plan: &Plan, district: &District, block: Plot, dice: &mut Dice) -> Vec<Shape<Spot>> {
    let (walls, middle) = (inset(block, PAVEMENT), between(block[0], block[1], 0.5));
    if district.is_in_park(district.spot(middle)) {
        return Vec::new();
    }
    let least = [0.72, 0.55, 0.4, 0.3][district.quarter.band];
    let corners = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[u, v]| [walls[u][0], walls[v][1]]);
    let plots = corners.into_iter().filter(|&corner| plan.quarter_at(district.spot(corner)) == Some(district.quarter));
    let plots =
        plots.map(|corner| [corner, [0, 1].map(|axis| between(corner, middle, dice.within(least, 0.88))[axis])]);
    let built = plots.filter(|&plot| district.has_room(plan, plot, 26.0));
    built.map(|plot| Shape { cover: Cover::Building, points: district.corners(plot).to_vec() }).collect()
}

fn inset([least, most]: Plot, margin: f64) -> Plot {
    [least.map(|edge| edge + margin), most.map(|edge| edge - margin)]
}

fn blob(cover: Cover, [x, y]: Spot, radius: f64, dice: &mut Dice) -> Shape<Spot> {
    let waves =
        [(2.0, 0.2), (3.0, 0.14), (5.0, 0.08), (9.0, 0.035)].map(|(turns, size)| (turns, size, dice.within(0.0, TAU)));
    let edge = (0..64).map(|at| f64::from(at) * TAU / 64.0).map(|angle| {
        let swell: f64 = waves.iter().map(|(turns, size, phase)| size * (turns * angle + phase).sin()).sum();
        let [east, north] = polar(radius * (1.0 + swell), angle);
        [x + east, y + north]
    });
    Shape { cover, points: edge.collect() }
}
