//! A city made from a seed. It is laid out with true circles and straight avenues, and bent only at the end, which
//! changes no crossing.

mod crossings;
mod dice;
mod district;
mod names;
mod plan;
mod scenery;

use super::main_part::main_part;
use super::{Class, Ground, Roads, Shape, Survey, Way};
use crossings::{Line, Span, spans_of};
use dice::Dice;
use district::District;
use names::Names;
use plan::{Artery, Plan};

/// In metres from the centre.
type Spot = [f64; 2];

/// A line's road.
#[derive(Clone)]
struct Road {
    way: Way,
    /// In km/h.
    speed: f64,
    /// Whether it runs along its line, and against it.
    directions: [bool; 2],
}

impl Road {
    fn new(class: Class, speed: f64, name: impl Into<String>) -> Road {
        Road { way: Way { class, name: name.into() }, speed, directions: [true; 2] }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Artery(Artery),
    District(usize),
}

impl Roads {
    /// A city of a few thousand junctions, in which every trip is possible: a river with four bridges, a fast ring road,
    /// avenues, yards and some one-way streets. A junction's id is a number that means nothing.
    pub fn city(seed: u32) -> Roads {
        let mut dice = Dice::new(seed);
        let plan = Plan::new(seed, &mut dice);
        let districts: Vec<District> =
            plan.quarters().map(|quarter| District::new(&plan, quarter, &mut dice)).collect();
        let mut names = Names::default();
        let mut lines: Vec<Line<(Owner, Road)>> = Vec::new();
        lines.extend(plan.arteries().map(|line| line.map(|(artery, road)| (Owner::Artery(artery), road))));
        for (index, district) in districts.iter().enumerate() {
            let streets = district.streets(&mut names, &mut dice);
            lines.extend(streets.into_iter().map(|line| line.map(|road| (Owner::District(index), road))));
        }
        let (points, spans) = spans_of(&lines, |(a, _), (b, _)| match (a, b) {
            (Owner::District(a), Owner::District(b)) => a == b,
            _ => true,
        });

        // Roads are measured as they are added, so the survey has its points bent from the first.
        let mut survey = Survey { ground: Ground::Plane, ..Survey::default() };
        survey.points = points.iter().map(|&spot| plan.bend(spot)).collect();
        for Span { line, mut nodes, is_tail } in spans {
            let (owner, road) = &lines[line].label;
            let ends = [nodes[0], nodes[nodes.len() - 1]].map(|node| points[node as usize]);
            match *owner {
                Owner::Artery(artery) => {
                    let road = plan.road_between(artery, road, ends, is_tail);
                    road.into_iter().for_each(|road| pave(&mut survey, &nodes, road));
                }
                Owner::District(index) if !is_tail && districts[index].has_street(&plan, ends, road, &mut dice) => {
                    if let Some(drive) = district::yard_beside(&plan, ends, &mut dice) {
                        let first = survey.points.len() as u32;
                        survey.points.extend(drive.map(|spot| plan.bend(spot)));
                        nodes.insert(1, first);
                        pave(&mut survey, &[first, first + 1, first + 2], Road::new(Class::Yard, 20.0, ""));
                    }
                    pave(&mut survey, &nodes, road.clone());
                }
                Owner::District(_) => {}
            }
        }

        keep_main_part(&mut survey);
        let bend = |Shape { cover, points }: Shape<Spot>| Shape {
            cover,
            points: points.into_iter().map(|spot| plan.bend(spot)).collect(),
        };
        survey.scenery = scenery::of(&plan, &districts, &mut dice).into_iter().map(bend).collect();
        survey.into_streets(|point| point.to_string()).expect("a city is far within the limits")
    }
}

fn pave(survey: &mut Survey, nodes: &[u32], Road { way, speed, directions }: Road) {
    if survey.ways.last() != Some(&way) {
        survey.ways.push(way);
    }
    for pair in nodes.windows(2) {
        survey.add_road([pair[0], pair[1]], survey.ways.len() as u32 - 1, speed, directions);
    }
}

/// Drops the roads that a car could not both reach and leave.
fn keep_main_part(survey: &mut Survey) {
    let mut is_kept = vec![false; survey.points.len()];
    for point in main_part(survey.points.len(), survey.links.iter().map(|link| (link.from, link.to))) {
        is_kept[point as usize] = true;
    }
    survey.links.retain(|link| is_kept[link.from as usize] && is_kept[link.to as usize]);
}

fn polar(radius: f64, angle: f64) -> Spot {
    [radius * angle.cos(), radius * angle.sin()]
}

fn between(a: Spot, b: Spot, share: f64) -> Spot {
    [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]
}
