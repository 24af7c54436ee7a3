//! The city's bones: three rings, the avenues between them, and the river.

use std::f64::consts::TAU;

use super::crossings::Line;
use super::names::{AVENUES, HIGHWAYS};
use super::{Dice, Road, Spot, between, polar};
use crate::roads::Class;

/// The radii of the boulevard, the middle ring and the ring road.
pub const RINGS: [f64; 3] = [1300.0, 2600.0, 4000.0];
const RING_SIDES: usize = 120;
/// No street comes this near the ring road: only avenues and embankments join it.
const VERGE: f64 = 110.0;
const SUBURBS_END: f64 = 5300.0;
const HIGHWAYS_END: f64 = 8500.0;
/// From the middle of the river to an embankment.
pub const BANK: f64 = 185.0;
/// The river is straight for this long.
pub const RIVER_STEP: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Artery {
    Ring(usize),
    Avenue(usize),
    Embankment,
}

/// The land between two rings and two avenues. The centre is band 0, undivided, and the suburbs are band 3.
#[derive(Clone, Copy, PartialEq)]
pub struct Quarter {
    pub band: usize,
    pub sector: usize,
}

pub struct Plan {
    ring_speed: f64,
    /// Each avenue's angle, rising.
    avenues: [f64; AVENUES.len()],
    /// The sine and cosine of each, which every house asks for.
    headings: [(f64, f64); AVENUES.len()],
    phases: [f64; 6],
}

impl Plan {
    pub fn new(seed: u32, dice: &mut Dice) -> Plan {
        let avenues: [f64; AVENUES.len()] =
            std::array::from_fn(|at| (at as f64 + dice.within(0.38, 0.62)) * TAU / AVENUES.len() as f64);
        let phases = std::array::from_fn(|_| dice.within(0.0, TAU));
        Plan {
            ring_speed: [100.0, 110.0, 80.0][seed as usize % 3],
            avenues,
            headings: avenues.map(f64::sin_cos),
            phases,
        }
    }

    pub fn quarters(&self) -> impl Iterator<Item = Quarter> {
        let outer = (1..=RINGS.len()).flat_map(|band| (0..AVENUES.len()).map(move |sector| Quarter { band, sector }));
        std::iter::once(Quarter { band: 0, sector: 0 }).chain(outer)
    }

    /// The angles of the avenues on either side of a sector.
    pub fn sides(&self, sector: usize) -> [f64; 2] {
        [self.avenues[sector], self.avenues.get(sector + 1).copied().unwrap_or(self.avenues[0] + TAU)]
    }

    /// Nothing where no street may be: on the river, by the ring road, and out in the country.
    pub fn quarter_at(&self, spot: Spot) -> Option<Quarter> {
        let (radius, angle) = (ring_radius(spot), spot[1].atan2(spot[0]).rem_euclid(TAU));
        let band = RINGS.iter().filter(|&&ring| ring < radius).count();
        let passed = self.avenues.iter().filter(|&&avenue| avenue < angle).count();
        let sector = if band == 0 { 0 } else { (passed + AVENUES.len() - 1) % AVENUES.len() };
        // Suburbs grow along the highways, and thin out.
        let is_country = band == RINGS.len()
            && radius + 0.9 * self.off_avenue(spot) > SUBURBS_END + 350.0 * (3.0 * angle + self.phases[5]).sin();
        let is_barred = is_country || (radius - RINGS[2]).abs() < VERGE || self.off_river(spot).abs() < BANK - 1.0;
        (!is_barred).then_some(Quarter { band, sector })
    }

    /// How far it is to the nearest artery, roughly.
    pub fn clearance(&self, spot: Spot) -> f64 {
        let radius = ring_radius(spot);
        let off_avenue = if radius < RINGS[0] { f64::MAX } else { self.off_avenue(spot) };
        let off_rings = RINGS.iter().map(|ring| (ring - radius).abs());
        off_rings.fold(off_avenue.min(self.off_river(spot).abs() - BANK), f64::min)
    }

    fn off_avenue(&self, [x, y]: Spot) -> f64 {
        let facing = self.headings.iter().filter(|(sin, cos)| x * cos + y * sin > 0.0);
        facing.map(|(sin, cos)| (x * sin - y * cos).abs()).fold(f64::MAX, f64::min)
    }

    /// How far north of the middle of the river.
    pub fn off_river(&self, [x, y]: Spot) -> f64 {
        let step = (x / RIVER_STEP).floor();
        y - between(self.river(step), self.river(step + 1.0), x / RIVER_STEP - step)[1]
    }

    /// The middle of the river, so many steps east of the centre.
    pub fn river(&self, step: f64) -> Spot {
        let x = step * RIVER_STEP;
        [x, 270.0 * (x / 560.0 + self.phases[0]).sin() + 330.0 * (x / 1500.0 + self.phases[1]).sin()]
    }

    pub fn arteries(&self) -> impl Iterator<Item = Line<(Artery, Road)>> {
        let rings = [
            Road::new(Class::Main, 50.0, "Бульварное кольцо"),
            Road::new(Class::Main, 40.0, "Городской вал"),
            Road::new(Class::Highway, self.ring_speed, "Кольцевая дорога"),
        ];
        let rings = rings.into_iter().enumerate().map(|(ring, road)| {
            let corner = |at: usize| polar(RINGS[ring], (at % RING_SIDES) as f64 * TAU / RING_SIDES as f64);
            Line { spots: (0..=RING_SIDES).map(corner).collect(), label: (Artery::Ring(ring), road) }
        });
        let avenues = self.avenues.iter().zip(AVENUES).enumerate().map(|(avenue, (&angle, name))| {
            let spot = |at: i32| polar(RINGS[0] - 10.0 + f64::from(at) * (HIGHWAYS_END - RINGS[0]) / 40.0, angle);
            Line {
                spots: (0..=40).map(spot).collect(),
                label: (Artery::Avenue(avenue), Road::new(Class::Avenue, 60.0, name)),
            }
        });
        let banks = [(BANK, "Северная набережная"), (-BANK, "Южная набережная")].map(|(offset, name)| {
            let spots = (-42..=42).map(|step| self.river(step.into())).map(|[x, y]| [x, y + offset]).collect();
            Line { spots, label: (Artery::Embankment, Road::new(Class::Main, 40.0, name)) }
        });
        rings.chain(avenues).chain(banks)
    }

    /// What an artery is between two of its crossings: itself, a bridge, a highway out of town, or nothing.
    pub fn road_between(&self, artery: Artery, road: &Road, [a, b]: [Spot; 2], is_tail: bool) -> Option<Road> {
        let middle = between(a, b, 0.5);
        let is_wet = self.off_river(middle).abs() < BANK - 1.0;
        let is_outside = ring_radius(middle) > RINGS[2];
        let bridge = |west, east| Road::new(road.way.class, road.speed, if middle[0] < 0.0 { west } else { east });
        match artery {
            Artery::Ring(0) if is_wet => Some(bridge("Старый мост", "Новый мост")),
            Artery::Ring(2) if is_wet => Some(bridge("Западный мост", "Восточный мост")),
            Artery::Ring(_) => (!is_wet).then(|| road.clone()),
            Artery::Avenue(avenue) if is_outside => Some(Road::new(Class::Avenue, 90.0, HIGHWAYS[avenue])),
            Artery::Avenue(_) => (!is_wet && !is_tail).then(|| road.clone()),
            Artery::Embankment => (!is_outside && !is_tail).then(|| road.clone()),
        }
    }

    /// Where a spot of the plan lies in the city.
    pub fn bend(&self, [x, y]: Spot) -> Spot {
        let [.., a, b, c, d] = self.phases;
        let (x, y) = (
            x + 210.0 * (y / 1350.0 + a).sin() + 55.0 * ((x + y) / 560.0 + c).sin(),
            y + 230.0 * (x / 1500.0 + b).sin() + 55.0 * ((x - y) / 610.0 + d).sin(),
        );
        [1.16 * (0.96 * x - 0.28 * y), 0.9 * (0.28 * x + 0.96 * y)]
    }
}

/// The radius of the ring that would pass through a spot. A ring has corners, so it is not quite the distance.
fn ring_radius([x, y]: Spot) -> f64 {
    let side = TAU / RING_SIDES as f64;
    x.hypot(y) * (y.atan2(x).rem_euclid(side) - side / 2.0).cos() / (side / 2.0).cos()
}
