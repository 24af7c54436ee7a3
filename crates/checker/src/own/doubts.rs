//! Signs that a reading is not the whole truth about her program.

use serde_json::Value;

use super::claims::Shape;
use super::form::World;
use super::grids::GridWriting;
use super::printed;
use super::reading::Reading;
use super::sources::names_in;
use super::survey::Slot;
use crate::exchange::{AnswerOrigin, Outcome};
use crate::fault::ProgramFault;
use crate::input::{NodeName, ProgramInput};
use crate::network::Network;
use crate::report::FailedTest;
use crate::subject::Subject;

impl Reading {
    /// Her demo may put an end on a wall, or go outside a map whose size was not found: then it is no test.
    pub fn is_wrong_on_demo(&self, outcome: &Outcome) -> bool {
        self.demo_fault(outcome).is_some()
    }

    /// Her demo does what these rules forbid, so she may have a rule that is not among them.
    pub fn is_at_odds_with(&self, outcome: &Outcome) -> bool {
        let network = self.network(&self.form.world.demo());
        let least = network.as_ref().and_then(Network::best).map_or(f64::INFINITY, |route| route.cost);
        let are_ends_shut = network.is_some_and(|network| !network.has(&network.start) && !network.has(&network.goal));
        are_ends_shut
            || match self.demo_fault(outcome) {
                Some(
                    ProgramFault::Jump { .. }
                    | ProgramFault::Mountain { .. }
                    | ProgramFault::OtherEnd { .. }
                    | ProgramFault::OtherStart { .. },
                ) => least.is_finite(),
                Some(ProgramFault::OtherCost { cost, .. }) => cost < least && least.is_finite(),
                _ => false,
            }
    }

    /// The failure may come of something that her program has and this reading lacks: a second layer of the world, a map
    /// that wraps round, or more exits than one.
    pub fn may_misread(&self, failure: &FailedTest) -> bool {
        let (form, map) = match (&self.form.world, &failure.input) {
            (World::Map(form), ProgramInput::Map(map)) => (form, map),
            (World::Graph(form), input) => {
                // A list does not say which ways its edges go.
                let is_backwards =
                    matches!(&failure.fault, ProgramFault::Jump { from, to } if input.may_join(from, to));
                return (is_backwards && form.copies[0].writing.is_list_of_edges())
                    || (form.has_other_layers && failure.is_about_cost());
            }
            _ => return false,
        };
        match &failure.fault {
            ProgramFault::Jump { from: NodeName::Cell(from), to: NodeName::Cell(to) } => {
                let is_across = |axis: usize| {
                    from[1 - axis] == to[1 - axis] && from[axis].abs_diff(to[axis]) + 1 == map.grid.shape()[axis] as u32
                };
                is_across(0) || is_across(1)
            }
            ProgramFault::OtherStart { .. } => form.ends[0].slots.is_empty(),
            ProgramFault::OtherEnd { .. } => form.ends[1].slots.is_empty(),
            ProgramFault::Unfinished { .. } => false,
            _ => form.has_other_layers,
        }
    }

    /// Her search is handed a number that may be how far it is to look, and the path that it missed is about that long.
    pub fn may_be_limited(&self, failure: &FailedTest, slots: &[Slot]) -> bool {
        let demo = self.form.world.demo();
        let replaced = self.form.world.given(&demo);
        let settings = slots.iter().filter(|slot| slot.is_argument && replaced.iter().all(|(own, _)| own != slot));
        let reach = failure.expected.unwrap_or_default().max(failure.best.len() as f64);
        matches!(failure.fault, ProgramFault::NoPathFound)
            && settings.filter_map(|slot| slot.value.number()).any(|limit| 2.0 < limit && limit <= reach)
    }

    /// In her demo a number is returned, or printed after a word, and only her path is judged.
    pub fn has_other_number(&self, outcome: &Outcome) -> bool {
        let demo = self.form.world.demo();
        let is_returned =
            |(origin, _, value): &(AnswerOrigin, String, Value)| *origin == AnswerOrigin::Returned && value.is_number();
        self.claims.iter().all(|claim| matches!(claim.shape, Shape::Path { .. } | Shape::Moves { .. }))
            && (outcome.answers.iter().any(is_returned)
                || printed::has_labelled_number(outcome.output(), names_in(&demo)))
    }

    fn demo_fault(&self, outcome: &Outcome) -> Option<ProgramFault> {
        let demo = self.form.world.demo();
        let has_ring =
            self.form.world.map().is_some_and(|form| matches!(form.writing, GridWriting::Walls { has_ring: true, .. }));
        let network = self
            .network(&demo)
            .filter(|network| !has_ring && network.has(&network.start) && network.has(&network.goal));
        network.and_then(|_| self.fault(&demo, outcome))
    }
}
