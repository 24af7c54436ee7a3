//! Learns from two runs in what order her queue gives up its nodes, and what her priority is made of. Right programs
//! scale and shift their priorities, so a formula is fitted and never assumed.

use super::queue::{History, Push};
use crate::cause::QueueOrder;
use crate::input::NodeName;
use crate::network::EPSILON;

/// Fewer pushes than this would fit a formula by chance.
const FEWEST_PUSHES: usize = 6;
const FEWEST_CHOICES: usize = 3;

#[derive(Default)]
pub struct Habits {
    /// An order that takes no notice of costs, and explains every pop.
    pub order: Option<QueueOrder>,
    /// Which number of an entry is the priority.
    pub column: Option<usize>,
    /// Whether each pop took the least priority.
    pub takes_least: bool,
    pub formula: Option<Formula>,
    /// She leaves out some lawful steps, so a remainder may be longer for her than it is.
    pub skips_neighbours: bool,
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
    /// Straight steps, and diagonal ones at √2.
    Octile,
    /// The graph's own h.
    Given,
}

const DISTANCES: [Distance; 6] =
    [Distance::Manhattan, Distance::Euclid, Distance::Squared, Distance::Chebyshev, Distance::Octile, Distance::Given];

impl Habits {
    pub fn learn(failed: &History, probe: Option<&History>) -> Habits {
        let Some(probe) = probe.filter(|probe| probe.name == failed.name && probe.pushes.len() > FEWEST_PUSHES) else {
            return Habits::default();
        };
        let always =
            |key: &dyn Fn(&History, &Push) -> Option<f64>| [failed, probe].iter().all(|run| takes_least(run, key));
        let coordinates = |run: &History, push: &Push| match push.node {
            NodeName::Cell([row, col]) => Some(f64::from(if run.is_xy { 100 * col + row } else { 100 * row + col })),
            NodeName::Vertex(_) => Some(run.pushes.iter().filter(|other| other.node < push.node).count() as f64),
        };
        let least = (0..8).find(|&column| always(&|_, push| push.number(column)));
        // An order may hold by chance, if she had few choices or her own priorities explain them as well.
        let is_contested = |pop: &&Push| pop.popped.is_some_and(|at| probe.waiting(at.step).count() > 1);
        let varies = |column: usize| {
            probe.pushes.iter().skip(1).any(|push| push.number(column) != probe.pushes[1].number(column))
        };
        let has_priorities = least.is_some_and(|column| column == usize::from(probe.is_bare) && varies(column));
        // If all her priorities are equal, the order is only that of her ties.
        let is_tied =
            probe.pushes[1..].iter().all(|push| push.leading.is_some() && push.leading == probe.pushes[1].leading);
        let order = if has_priorities || is_tied || probe.pops().filter(is_contested).count() < FEWEST_CHOICES {
            None
        } else if always(&|_, push| Some(push.at.step.into())) {
            Some(QueueOrder::Oldest)
        } else if always(&|_, push| Some(-f64::from(push.at.step))) {
            Some(QueueOrder::Newest)
        } else {
            always(&coordinates).then_some(QueueOrder::Coordinates)
        };
        let column = least.or(probe.pushes.iter().all(|push| push.leading.is_some()).then_some(0));
        Habits {
            order,
            column,
            takes_least: least.is_some(),
            skips_neighbours: failed.skips_neighbours() || probe.skips_neighbours(),
            formula: column.and_then(|column| fit(failed, probe, column)),
        }
    }

    /// Whether her numbers, up to this step, are seen to be made of the true g. If not, a wrong g explains as much as any cause.
    pub fn counts_g(&self, run: &History, step: u32) -> bool {
        let pushes: Vec<&Push> = run.pushes.iter().skip(1).filter(|push| push.at.step <= step).collect();
        let holds = |column: usize, distance: Distance| {
            let row = |push: &&Push| Some([push.g, distance.of(push, run)?, push.number(column)?]);
            let Some(rows) = pushes.iter().map(row).collect::<Option<Vec<_>>>() else { return false };
            let is_shifted = |weight: f64| {
                rows.iter().all(|[g, h, number]| {
                    (number - g - weight * h - (rows[0][2] - rows[0][0] - weight * rows[0][1])).abs() < EPSILON
                })
            };
            [0.0, 0.5, 1.0].into_iter().any(is_shifted)
                || (rows.len() >= FEWEST_PUSHES && plane_through(&rows).is_some_and(|plane| plane[0] > EPSILON))
        };
        match self.formula {
            Some(formula) => formula.base == Base::G && formula.scale > EPSILON,
            None => (0..8).any(|column| DISTANCES.into_iter().any(|distance| holds(column, distance))),
        }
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

/// A formula must hold for every push of both runs.
fn fit(failed: &History, probe: &History, column: usize) -> Option<Formula> {
    let bases = [Base::G, Base::Steps, Base::LastCost, Base::ParentPriority];
    let mut forms = bases.into_iter().flat_map(|base| DISTANCES.map(|distance| (base, distance)));
    forms.find_map(|(base, distance)| {
        let rows = |run: &History| {
            let row = |push: &Push| Some([base.of(push, run, column)?, distance.of(push, run)?, push.number(column)?]);
            run.pushes[1..].iter().map(row).collect::<Option<Vec<[f64; 3]>>>()
        };
        let [scale, weight, _] = plane_through(&rows(probe)?)?;
        // The offset may be the start's own price, which differs between the runs.
        let offsets: Vec<f64> = rows(failed)?.iter().map(|[x, y, z]| z - scale * x - weight * y).collect();
        let offset = *offsets.first()?;
        let holds = offsets.iter().all(|other| (other - offset).abs() < 10.0 * EPSILON);
        holds.then_some(Formula { base, distance, scale, weight, offset })
    })
}

/// The a, b and c of z = a·x + b·y + c, if exactly one such plane holds every point.
fn plane_through(points: &[[f64; 3]]) -> Option<[f64; 3]> {
    let origin = *points.first()?;
    let shifted: Vec<[f64; 3]> = points.iter().map(|point| [0, 1, 2].map(|axis| point[axis] - origin[axis])).collect();
    // A graph with no h leaves a line.
    if shifted.iter().all(|point| point[1] == 0.0) {
        let a = shifted.iter().find(|point| point[0].abs() > EPSILON).map(|point| point[2] / point[0])?;
        return shifted.iter().all(|[x, _, z]| (a * x - z).abs() < EPSILON).then_some([
            a,
            0.0,
            origin[2] - a * origin[0],
        ]);
    }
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
            Distance::Octile => Some(down.max(across) + (std::f64::consts::SQRT_2 - 1.0) * down.min(across)),
            Distance::Given => None,
        }
    }
}
