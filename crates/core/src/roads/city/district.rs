//! A quarter's own grid of streets, and its park.

use super::crossings::Line;
use super::plan::{Plan, Quarter, RINGS};
use super::{Dice, Names, Road, Spot, between, polar};
use crate::roads::Class;

/// How far a grid reaches from its middle: past the corners of any quarter.
const REACH: f64 = 2300.0;

/// The corners of a rectangle in a district's own coordinates: the least and the greatest.
pub type Plot = [[f64; 2]; 2];

pub struct District {
    pub quarter: Quarter,
    middle: Spot,
    /// The direction of its first axis.
    axis: Spot,
    /// Where its streets cross each axis.
    pub ticks: [Vec<f64>; 2],
    pub park: Option<Plot>,
}

impl District {
    pub fn new(plan: &Plan, quarter: Quarter, dice: &mut Dice) -> District {
        let sides = plan.sides(quarter.sector);
        let radius = [0.0, 1950.0, 3300.0, 4500.0][quarter.band];
        let angle = [sides[0], sides[1], (sides[0] + sides[1]) / 2.0][dice.below(3)];
        let block = [150.0, 160.0, 175.0, 165.0][quarter.band];
        let stretch = dice.within(0.8, 1.25);
        let ticks = [block * stretch, block / stretch].map(|block| {
            let first = dice.within(0.0, block) - REACH;
            let next = |tick: &f64| Some(tick + block * dice.within(0.8, 1.3)).filter(|&next| next < REACH);
            std::iter::successors(Some(first), next).collect()
        });
        let middle = polar(radius, (sides[0] + sides[1]) / 2.0);
        let mut district = District { quarter, middle, axis: polar(1.0, angle), ticks, park: None };
        if quarter.band < RINGS.len() && dice.chance(0.8) {
            district.park = (0..60).find_map(|_| district.try_park(plan, dice));
        }
        district
    }

    fn try_park(&self, plan: &Plan, dice: &mut Dice) -> Option<Plot> {
        let [across, along] = self.ticks.each_ref().map(|ticks| {
            let (blocks, first) = (2 + dice.below(3), dice.below(ticks.len() - 4));
            [ticks[first], ticks[first + blocks]]
        });
        let plot = [[across[0], along[0]], [across[1], along[1]]];
        self.has_room(plan, plot, 40.0).then_some(plot)
    }

    /// Whether a plot lies in this district, on one bank, and this far from the arteries.
    pub fn has_room(&self, plan: &Plan, plot: Plot, margin: f64) -> bool {
        let corners = self.corners(plot);
        let middles = (0..4).map(|side| between(corners[side], corners[(side + 1) % 4], 0.5));
        corners.into_iter().chain(middles).all(|spot| {
            plan.quarter_at(spot) == Some(self.quarter)
                && plan.clearance(spot) > margin
                && plan.off_river(spot) * plan.off_river(corners[0]) > 0.0
        })
    }

    pub fn corners(&self, [least, most]: Plot) -> [Spot; 4] {
        [least, [most[0], least[1]], most, [least[0], most[1]]].map(|corner| self.spot(corner))
    }

    pub fn spot(&self, [u, v]: [f64; 2]) -> Spot {
        [self.middle[0] + u * self.axis[0] - v * self.axis[1], self.middle[1] + u * self.axis[1] + v * self.axis[0]]
    }

    /// Whether a spot is in the park, not on its fence.
    pub fn is_in_park(&self, [x, y]: Spot) -> bool {
        let (x, y) = (x - self.middle[0], y - self.middle[1]);
        let own = [x * self.axis[0] + y * self.axis[1], y * self.axis[0] - x * self.axis[1]];
        self.park.is_some_and(|[least, most]| {
            (0..2).all(|axis| least[axis] + 1.0 < own[axis] && own[axis] < most[axis] - 1.0)
        })
    }

    /// The whole grid, of which `has_street` keeps a part. In the centre most streets are one-way, by turns.
    pub fn streets(&self, names: &mut Names, dice: &mut Dice) -> Vec<Line<Road>> {
        let mut lines = Vec::new();
        for (axis, ticks) in self.ticks.iter().enumerate() {
            let main = dice.below(5);
            for (index, &tick) in ticks.iter().enumerate() {
                let is_main = index % 5 == main && self.quarter.band < RINGS.len();
                let (class, speed) = if is_main { (Class::Main, 40.0) } else { (Class::Local, 30.0) };
                let mut road = Road::new(class, speed, names.next(is_main || axis == 0));
                if !is_main && dice.chance([0.85, 0.3, 0.1, 0.0][self.quarter.band]) {
                    road.directions[index % 2] = false;
                }
                let spots = [-REACH, REACH].map(|end| self.spot(if axis == 0 { [tick, end] } else { [end, tick] }));
                lines.push(Line { spots: spots.to_vec(), label: road });
            }
        }
        lines
    }

    /// Whether the grid's line between two crossings is built.
    pub fn has_street(&self, plan: &Plan, [a, b]: [Spot; 2], road: &Road, dice: &mut Dice) -> bool {
        let middle = between(a, b, 0.5);
        let is_inside = |share| plan.quarter_at(between(a, b, share)) == Some(self.quarter);
        let hugs_artery = || plan.clearance(middle) < (0.3 * (a[0] - b[0]).hypot(a[1] - b[1])).min(45.0);
        let is_optional = road.way.class == Class::Local && road.directions == [true; 2];
        let has_room = [0.5, 0.01, 0.99].into_iter().all(is_inside) && !self.is_in_park(middle) && !hugs_artery();
        has_room && !(is_optional && dice.chance(0.13))
    }
}

/// Sometimes a drive into a yard: its gate in the middle of the street, its corner and its end.
pub fn yard_beside(plan: &Plan, [a, b]: [Spot; 2], dice: &mut Dice) -> Option<[Spot; 3]> {
    let (gate, length) = (between(a, b, 0.5), (a[0] - b[0]).hypot(a[1] - b[1]));
    let [x, y] = [0, 1].map(|axis| (b[axis] - a[axis]) / length);
    let (depth, turn) = (if dice.chance(0.5) { 58.0 } else { -58.0 }, dice.within(-35.0, 35.0));
    let corner = [gate[0] - depth * y, gate[1] + depth * x];
    let fits = length > 130.0 && plan.clearance(corner) > 70.0 && plan.quarter_at(corner).is_some();
    (fits && dice.chance(0.12)).then_some([gate, corner, [corner[0] + turn * x, corner[1] + turn * y]])
}
