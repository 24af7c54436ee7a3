//! Learns from two runs in what order her queue gives up its nodes, and what her priority is made of. Right programs
//! scale and shift their priorities, so a formula is fitted and never assumed.

use super::QueueOrder;
use super::queue::{History, Push};
use crate::input::NodeName;
use crate::network::EPSILON;

/// Fewer pushes than this would fit a formula by chance.
const FEWEST_PUSHES: usize = 6;

#[derive(Default)]
pub struct Habits {
    /// An order that takes no notice of costs, and explains every pop.
    pub order: Option<QueueOrder>,
    /// Which number of an entry is the priority.
    pub column: Option<usize>,
    /// Whether each pop took the least priority.
    pub takes_least: bool,
    pub formula: Option<Formula>,
}

/// priority = `scale` · base + `weight` · distance + `offset`.
#[derive(Clone, Copy)]
pub struct Formula {
    pub base: Base,
    pub distance: Distance,
    pub scale: f64,
    pub weight: f64,
    pub offset: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    G,
    Steps,
    LastCost,
    /// The parent's priority and the last move.
    ParentPriority,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Distance {
    Manhattan,
    Euclid,
    Squared,
    Chebyshev,
    /// The graph's own h.
    Given,
}

impl Habits {
    pub fn learn(failed: &History, probe: Option<&History>) -> Habits {
        let Some(probe) = probe.filter(|probe| probe.name == failed.name && probe.pushes.len() > FEWEST_PUSHES) else {
            return Habits::default();
        };
        let always =
            |key: &dyn Fn(&History, &Push) -> Option<f64>| [failed, probe].iter().all(|run| takes_least(run, key));
        let coordinates = |run: &History, push: &Push| match push.node {
            NodeName::Cell([row, col]) => Some(f64::from(if run.is_xy { 100 * col + row } else { 100 * row + col })),
            NodeName::Vertex(ref name) => name.bytes().next().map(f64::from),
        };
        let order = if always(&|_, push| Some(push.at.step.into())) {
            Some(QueueOrder::Oldest)
        } else if always(&|_, push| Some(-f64::from(push.at.step))) {
            Some(QueueOrder::Newest)
        } else {
            always(&coordinates).then_some(QueueOrder::Coordinates)
        };
        let least = (0..8).find(|&column| always(&|_, push| push.number(column)));
        let column = least.or(probe.pushes.iter().all(|push| push.leading.is_some()).then_some(0));
        Habits { order, column, takes_least: least.is_some(), formula: column.and_then(|column| fit(probe, column)) }
    }

    pub fn priority(&self, push: &Push) -> Option<f64> {
        push.number(self.column?)
    }
}

impl Push {
    fn number(&self, column: usize) -> Option<f64> {
        self.numbers.get(column).copied().flatten()
    }
}

/// The start is alone in the queue, and often has no priority worth the name.
fn takes_least(run: &History, key: &dyn Fn(&History, &Push) -> Option<f64>) -> bool {
    run.pops().skip(1).all(|pop| {
        let is_no_less =
            |other: &Push| key(run, other).zip(key(run, pop)).is_some_and(|(other, own)| other >= own - EPSILON);
        pop.popped.is_some_and(|at| run.waiting(at.step).all(is_no_less))
    })
}

fn fit(probe: &History, column: usize) -> Option<Formula> {
    use Distance::{Chebyshev, Euclid, Given, Manhattan, Squared};
    let bases = [Base::G, Base::Steps, Base::LastCost, Base::ParentPriority];
    let mut forms = bases
        .into_iter()
        .flat_map(|base| [Manhattan, Euclid, Squared, Chebyshev, Given].map(|distance| (base, distance)));
    forms.find_map(|(base, distance)| {
        let row = |push: &Push| Some([base.of(push, probe, column)?, distance.of(push, probe)?, push.number(column)?]);
        let rows: Vec<[f64; 3]> = probe.pushes[1..].iter().map(row).collect::<Option<_>>()?;
        let [scale, weight, offset] = plane_through(&rows)?;
        Some(Formula { base, distance, scale, weight, offset })
    })
}

/// The a, b and c of z = a·x + b·y + c, if exactly one such plane holds every point.
fn plane_through(points: &[[f64; 3]]) -> Option<[f64; 3]> {
    let origin = *points.first()?;
    let shifted: Vec<[f64; 3]> = points.iter().map(|point| [0, 1, 2].map(|axis| point[axis] - origin[axis])).collect();
    let pairs = shifted.iter().flat_map(|p| shifted.iter().map(move |q| (p, q, p[0] * q[1] - p[1] * q[0])));
    let (p, q, determinant) = pairs.max_by(|first, second| first.2.total_cmp(&second.2))?;
    let (a, b) = ((p[2] * q[1] - p[1] * q[2]) / determinant, (p[0] * q[2] - p[2] * q[0]) / determinant);
    let holds_all = determinant > EPSILON && shifted.iter().all(|[x, y, z]| (a * x + b * y - z).abs() < EPSILON);
    holds_all.then_some([a, b, origin[2] - a * origin[0] - b * origin[1]])
}

impl Base {
    fn of(self, push: &Push, run: &History, column: usize) -> Option<f64> {
        Some(match self {
            Base::G => push.g,
            Base::Steps => push.steps.into(),
            Base::LastCost => push.last_cost,
            Base::ParentPriority => run.pushes[push.parent?].number(column)? + push.last_cost,
        })
    }
}

impl Distance {
    fn of(self, push: &Push, run: &History) -> Option<f64> {
        let (NodeName::Cell(cell), NodeName::Cell(goal)) = (&push.node, &run.network.goal) else {
            return run.network.given_estimate(&push.node).filter(|_| self == Distance::Given);
        };
        let [down, across] = [0, 1].map(|axis| f64::from(cell[axis].abs_diff(goal[axis])));
        match self {
            Distance::Manhattan => Some(down + across),
            Distance::Euclid => Some((down * down + across * across).sqrt()),
            Distance::Squared => Some(down * down + across * across),
            Distance::Chebyshev => Some(down.max(across)),
            Distance::Given => None,
        }
    }
}
