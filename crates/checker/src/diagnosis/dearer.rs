//! Why a search missed the cheapest path: follows that path to the place where her search left it.

use super::observation::{Diagnosis, Moment};
use super::order::{Base, Distance, Formula, Habits};
use super::queue::{History, Push};
use crate::cause::{ProgramCause, QueueOrder};
use crate::fault::ProgramFault;
use crate::input::NodeName;
use crate::network::{EPSILON, Moves};
use crate::report::FailedTest;
use crate::subject::Subject;

struct Run<'a> {
    history: &'a History,
    habits: &'a Habits,
    best: &'a [NodeName],
    /// The cost of what she returned.
    cost: Option<f64>,
    block_argument: Option<Moment>,
    subject: &'a dyn Subject,
}

pub fn explain(
    failure: &FailedTest,
    history: &History,
    habits: &Habits,
    block_argument: Option<Moment>,
    subject: &dyn Subject,
) -> Option<Diagnosis> {
    let cost = match failure.fault {
        ProgramFault::Dearer { cost } | ProgramFault::OtherCost { cost, .. } => Some(cost),
        _ => None,
    };
    let run = Run { history, habits, best: &failure.best, cost, block_argument, subject };
    let (index, reached) =
        run.best.iter().enumerate().rev().find_map(|(index, node)| Some((index, run.cheapest_pop(node)?)))?;
    let Some(next) = run.best.get(index + 1) else {
        let is_path = matches!(failure.fault, ProgramFault::Dearer { .. }) && habits.counts_g(history, u32::MAX);
        return is_path.then_some((ProgramCause::PathRebuilt { cost: reached.g }, reached.popped));
    };
    run.after(reached, next, &failure.path)
}

impl Run<'_> {
    fn least(&self, node: &NodeName) -> f64 {
        self.history.network.distance(&self.history.network.start, node)
    }

    fn is_cheapest(&self, push: &Push) -> bool {
        push.g < self.least(&push.node) + EPSILON
    }

    fn cheapest_pop(&self, node: &NodeName) -> Option<&Push> {
        self.history.pops().find(|push| push.node == *node && self.is_cheapest(push))
    }

    /// `reached` is the last node of the cheapest path that she took at its least cost, and `next` follows it.
    fn after(&self, reached: &Push, next: &NodeName, path: &[NodeName]) -> Option<Diagnosis> {
        let history = self.history;
        let now = reached.popped?;
        if let Some(waiting) = history.pushes.iter().find(|push| push.node == *next && self.is_cheapest(push)) {
            let is_wrong = |pop: &&Push| !pop.popped_before(waiting.at.step) && !self.is_cheapest(pop);
            let on_her_path = history.pops().filter(is_wrong).find(|pop| path.contains(&pop.node));
            return match on_her_path.or(history.pops().filter(is_wrong).last()) {
                Some(pop) if history.first_pop(&history.network.goal).is_some() => self.wrong_pop(pop, waiting),
                _ => self.stopped_early(waiting),
            };
        }
        for node in [next, &reached.node] {
            if let Some(early) =
                history.first_pop(node).filter(|pop| pop.popped_before(now.step) && !self.is_cheapest(pop))
            {
                return self.taken_early(early, now);
            }
        }
        let goal = &history.network.goal;
        let is_last = history.pops().last().is_some_and(|last| last.popped == reached.popped);
        if let Some(cost) = self.cost.filter(|&cost| is_last && next != goal && self.steps_to_goal_for(reached, cost)) {
            return Some((ProgramCause::StopsAtSight { cost, waiting: next.clone() }, None));
        }
        let Some(old) = history.waiting(now.step).find(|push| push.node == *next) else {
            // A search that returns on seeing the goal never queues it.
            let has_returned = next == goal && self.cost.is_some();
            let cause = ProgramCause::NeighbourSkipped { node: next.clone(), from: reached.node.clone() };
            return (!has_returned && history.first_pop(next).is_none()).then_some((cause, Some(now)));
        };
        let lost = ProgramCause::LostImprovement {
            node: next.clone(),
            from: reached.node.clone(),
            old: old.g,
            new: self.least(next),
        };
        let lost = self.habits.counts_g(history, now.step).then_some((lost, Some(now)));
        self.wrong_order(old, reached).or_else(|| self.wrong_formula()).or(lost).or_else(|| self.mispriced())
    }

    /// On a graph that is no mistake, but throwing the later path away is.
    fn taken_early(&self, early: &Push, now: Moment) -> Option<Diagnosis> {
        let is_on_best = |push: &&Push| self.best.contains(&push.node) && self.is_cheapest(push);
        let waiting = self.history.waiting(early.popped?.step).filter(is_on_best).last()?;
        if let NodeName::Vertex(_) = early.node {
            let cause =
                ProgramCause::NotReopened { node: early.node.clone(), old: early.g, new: self.least(&early.node) };
            return self
                .wrong_order(early, waiting)
                .or_else(|| self.wrong_formula())
                .or(self.habits.counts_g(self.history, now.step).then_some((cause, Some(now))));
        }
        self.wrong_pop(early, waiting)
    }

    /// `pop` left the queue with a dearer path than it has, while `waiting` stood on the cheapest one.
    fn wrong_pop(&self, pop: &Push, waiting: &Push) -> Option<Diagnosis> {
        let seen = ProgramCause::TakenEarly { node: pop.node.clone(), g: pop.g, least: self.least(&pop.node) };
        self.wrong_order(pop, waiting)
            .or_else(|| self.wrong_formula())
            .or_else(|| self.not_least(pop, waiting))
            .or_else(|| self.overestimate(waiting))
            .or_else(|| self.mispriced())
            .or(Some((seen, pop.popped)))
    }

    fn steps_to_goal_for(&self, push: &Push, cost: f64) -> bool {
        let network = &self.history.network;
        network.step_cost(&push.node, &network.goal).is_some_and(|step| (push.g + step - cost).abs() < EPSILON)
    }

    /// She answered without taking the goal from the queue.
    fn stopped_early(&self, waiting: &Push) -> Option<Diagnosis> {
        let cost = self.cost?;
        let last = self.history.pops().last()?;
        let f = self.estimate(waiting).map(|h| waiting.g + h);
        let is_at_goal = self.steps_to_goal_for(last, cost);
        let cause = ProgramCause::StopsAtSight { cost, waiting: waiting.node.clone() };
        let at_sight =
            (is_at_goal && self.habits.takes_least && f.is_some_and(|f| f < cost - EPSILON)).then_some((cause, None));
        self.wrong_order(last, waiting)
            .or_else(|| self.wrong_formula())
            .or(at_sight)
            .or_else(|| self.overestimate(waiting))
    }

    fn wrong_order(&self, pop: &Push, waiting: &Push) -> Option<Diagnosis> {
        let pushes = &self.history.pushes[1..];
        let is_even = pushes.iter().all(|push| push.last_cost == pushes[0].last_cost);
        let (order, at) = match (self.habits.order?, self.block_argument) {
            (QueueOrder::Oldest, _) if is_even => return None,
            (QueueOrder::Coordinates, Some(at)) => (QueueOrder::PutArgument, Some(at)),
            (QueueOrder::Coordinates, None) => (QueueOrder::Coordinates, Some(pop.at)),
            (order, _) => (order, pop.popped.or(waiting.popped)),
        };
        Some((
            ProgramCause::Order {
                order,
                node: pop.node.clone(),
                g: pop.g,
                waiting: waiting.node.clone(),
                waiting_g: waiting.g,
            },
            at,
        ))
    }

    /// The example is the first push at which her formula and the true g part.
    fn wrong_formula(&self) -> Option<Diagnosis> {
        let Formula { base, scale, weight, .. } = self.habits.formula.filter(|_| self.habits.takes_least)?;
        self.history.pushes.iter().find_map(|push| {
            let parent = &self.history.pushes[push.parent?];
            let (node, g, priority) = (push.node.clone(), push.g, self.habits.priority(push)?);
            let cause = match base {
                _ if scale.abs() < EPSILON && weight > EPSILON => ProgramCause::EstimateAlone { node, priority, g },
                Base::Steps if scale > EPSILON && g != f64::from(push.steps) => {
                    ProgramCause::StepsForCosts { node, steps: push.steps, g }
                }
                Base::LastCost if scale > EPSILON && push.steps > 1 => {
                    ProgramCause::LastStepAlone { node, priority, g }
                }
                Base::ParentPriority if (scale - 1.0).abs() < EPSILON && weight > EPSILON => {
                    let parent_priority =
                        self.habits.priority(parent).filter(|priority| (priority - parent.g).abs() > EPSILON)?;
                    ProgramCause::ParentPriority { node, priority, parent_priority, parent_g: parent.g }
                }
                _ => return None,
            };
            Some((cause, Some(push.at)))
        })
    }

    /// Her entries begin with a sound priority, but the queue does not give up the least.
    fn not_least(&self, pop: &Push, waiting: &Push) -> Option<Diagnosis> {
        self.habits
            .formula
            .filter(|formula| !self.habits.takes_least && formula.base == Base::G && formula.weight > EPSILON)?;
        let (priority, waiting_priority) = (pop.leading?, waiting.leading?);
        let cause = ProgramCause::NotLeast {
            node: pop.node.clone(),
            priority,
            waiting: waiting.node.clone(),
            waiting_priority,
        };
        (waiting_priority < priority - EPSILON).then_some((cause, pop.popped))
    }

    fn overestimate(&self, waiting: &Push) -> Option<Diagnosis> {
        let network = &self.history.network;
        let (h, remainder) = (self.estimate(waiting)?, network.distance(&waiting.node, &network.goal));
        let Formula { distance, scale, weight, .. } = self.habits.formula?;
        let cause = ProgramCause::Overestimate {
            node: waiting.node.clone(),
            g: waiting.g,
            h,
            remainder,
            factor: (distance == Distance::Given).then_some(weight / scale),
            is_squared: distance == Distance::Squared,
            counts_diagonals_twice: distance == Distance::Manhattan
                && matches!(self.subject.rules().moves, Moves::Eight { factor, .. } if factor < 2.0),
        };
        (self.habits.takes_least && !self.habits.skips_neighbours && weight > EPSILON && h > remainder + EPSILON)
            .then_some((cause, Some(waiting.at)))
    }

    /// Where a priority should be g alone and fits no formula, the first one that is not g.
    fn mispriced(&self) -> Option<Diagnosis> {
        let is_unexplained = self.subject.has_no_estimate()
            && self.habits.takes_least
            && self.habits.formula.is_none_or(|formula| formula.base != Base::G);
        self.history.pushes.iter().skip(1).filter(|_| is_unexplained).find_map(|push| {
            let priority = self.habits.priority(push).filter(|priority| (priority - push.g).abs() > EPSILON)?;
            Some((ProgramCause::QueuedAt { node: push.node.clone(), priority, g: push.g }, Some(push.at)))
        })
    }

    /// Her h, in the units of g. Without a formula a wrong h cannot be told from a wrong g.
    fn estimate(&self, push: &Push) -> Option<f64> {
        let Formula { scale, offset, .. } =
            self.habits.formula.filter(|formula| formula.base == Base::G && formula.scale > EPSILON)?;
        Some((self.habits.priority(push)? - offset) / scale - push.g)
    }
}
