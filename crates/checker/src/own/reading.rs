//! Her file as it was understood: a form, her rules, and where her answer is.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::claims::{Claim, Offset, Shape};
use super::draws;
use super::form::{Form, World};
use super::graph_form::GraphForm;
use super::grids::GridWriting;
use super::survey::End;
use crate::answer::{self, Answer};
use crate::exchange::{AnswerOrigin, Outcome, ProgramCall, PythonFailureKind};
use crate::fault::ProgramFault;
use crate::input::{CellWriting, CostGrid, MapTest, ProgramInput};
use crate::network::{MapRules, Moves, Network};
use crate::samples::{self, WITH_ROADS};
use crate::subject::{Subject, stop_of};
use crate::understanding::{EndSource, Extent, MapValue, Understanding};

/// A map's cell cannot be drawn at no price, as that is a mountain.
const LEAST_DRAWN: f64 = 0.001;

#[derive(Clone, Serialize, Deserialize)]
pub struct Reading {
    pub form: Form,
    pub rules: MapRules,
    pub claims: Vec<Claim>,
    /// Where her demo itself fails after its search, as when it draws.
    pub late_line: Option<u32>,
}

impl Reading {
    /// Puts her values in the order that tests need: a wall, the open ones from the cheapest, and the rest.
    pub fn sorted(mut self) -> Reading {
        let (Some(form), Some(prices)) = (self.form.world.map(), &self.rules.prices) else { return self };
        let (mut open, walls): (Vec<_>, Vec<_>) = form.terrain().into_iter().partition(|&code| prices[code].is_some());
        let count = |code: usize| form.demo.grid.0.iter().flatten().filter(|&&held| held == code as f64).count();
        open.sort_by(|&first, &second| {
            prices[first]
                .partial_cmp(&prices[second])
                .unwrap_or(std::cmp::Ordering::Equal)
                .then(count(second).cmp(&count(first)))
        });
        open.dedup_by_key(|code| &form.palette[*code]);
        let marks = form.ends.iter().filter_map(|end| end.mark);
        // With no wall, the dearest ground stands in for one.
        let first = walls.first().or(open.last()).copied();
        let order: Vec<usize> = first.into_iter().chain(open).chain(walls.into_iter().skip(1)).chain(marks).collect();
        let mut sorted = form.reordered(&order);
        sorted.has_border &= prices[0].is_none();
        self.rules.prices = Some(order.iter().map(|&code| prices[code]).collect());
        self.form.world = World::Map(Box::new(sorted));
        self
    }

    pub fn prices(&self) -> &[Option<f64>] {
        self.rules.prices.as_deref().unwrap_or_default()
    }

    /// Each value once, the open ones first.
    pub fn terrain(&self) -> Vec<MapValue> {
        let Some(form) = self.form.world.map() else { return Vec::new() };
        let codes = form.terrain().into_iter().skip(1).chain(self.prices()[0].is_none().then_some(0));
        codes.map(|code| MapValue { text: form.palette[code].python(), price: self.prices()[code] }).collect()
    }

    /// Nothing unless it is an account of this map, with some open ground.
    pub fn with_terrain(&self, terrain: &[MapValue]) -> Option<Reading> {
        let form = self.form.world.map()?;
        let is_sound = |price: f64| (0.0..=1e6).contains(&price);
        let cheapest = terrain.iter().filter_map(|kind| kind.price).reduce(f64::min)?;
        let price_of = |code: usize| match terrain.iter().find(|kind| kind.text == form.palette[code].python()) {
            _ if form.is_mark(code) => Some(Some(cheapest)),
            kind => kind.map(|kind| kind.price).filter(|price| price.is_none_or(is_sound)),
        };
        let prices: Vec<_> = (0..form.palette.len()).map(price_of).collect::<Option<_>>()?;
        let has_ground = form.terrain().iter().any(|&code| prices[code].is_some());
        has_ground.then(|| Reading { rules: MapRules { prices: Some(prices), ..self.rules }, ..self.clone() }.sorted())
    }

    pub fn with_moves(&self, moves: Moves) -> Reading {
        Reading { rules: MapRules { moves, ..self.rules.clone() }, ..self.clone() }
    }

    pub fn with_extent(&self, extent: Extent) -> Reading {
        Reading { form: Form { world: self.form.world.with_extent(extent), ..self.form.clone() }, ..self.clone() }
    }

    /// For an h that is no table, and suits only the graph of her demo. Nothing if the tests allow for one already.
    pub fn on_her_graph(&self) -> Option<Reading> {
        let World::Graph(form) = &self.form.world else { return None };
        let own = GraphForm { extent: Extent::PartsOfDemo, is_two_way: form.demo.is_two_way, ..*form.clone() };
        let own = Form { world: World::Graph(Box::new(own)), ..self.form.clone() };
        (form.estimates.is_empty() && form.extent != Extent::PartsOfDemo).then(|| Reading { form: own, ..self.clone() })
    }

    /// For the numbers that were taken to be plain costs.
    pub fn with_offset(&self, offset: Offset) -> Reading {
        let mut reading = self.clone();
        reading
            .claims
            .iter_mut()
            .filter(|claim| claim.offset == Offset::Plus(0))
            .for_each(|claim| claim.offset = offset);
        reading
    }

    /// For tests of the commonest ground and walls alone.
    pub fn with_one_ground(&self) -> Reading {
        let (mut plain, Some(form)) = (self.clone(), self.form.world.map()) else { return self.clone() };
        let mut form = form.clone();
        for code in form.terrain().into_iter().filter(|&code| self.prices()[code].is_some()) {
            form.palette[code] = form.palette[1].clone();
        }
        plain.form.world = World::Map(Box::new(form));
        plain
    }

    /// With entry costs in a map's cells.
    pub fn drawn(&self, input: &ProgramInput) -> ProgramInput {
        if let ProgramInput::Map(map) = input { ProgramInput::Map(self.drawn_map(map)) } else { input.clone() }
    }

    pub fn drawn_map(&self, map: &MapTest) -> MapTest {
        let [rows, cols] = map.grid.shape();
        let grid = CostGrid::from_fn(rows, cols, |cell| {
            self.rules.price(map, cell).map_or(0.0, |price| price.max(LEAST_DRAWN))
        });
        MapTest { grid, ..*map }
    }

    /// `outcome` is that of her demo.
    pub fn understanding(&self, search: &str, outcome: &Outcome) -> Understanding {
        let (world, demo) = (&self.form.world, self.form.world.demo());
        let network = self.network(&demo);
        let answers = network.iter().flat_map(|network| self.answers(&demo, network, outcome));
        let (mut path, mut cost) = (Vec::new(), None);
        for (claim, answer) in self.claims.iter().zip(answers) {
            match answer {
                Answer::Path(nodes) => {
                    (cost, path) = (network.as_ref().and_then(|network| network.path_cost(&nodes)), nodes)
                }
                Answer::Cost(_) => cost = claim.number(&demo, outcome),
                _ => {}
            }
        }
        let source = |end: &End| match (&end.slots[..], end.mark.zip(world.map())) {
            ([first, ..], _) if first.is_input() => EndSource::Input,
            ([_, ..], _) => EndSource::Variables { names: end.slots.iter().map(|slot| slot.label.clone()).collect() },
            _ if end.is_pinned => EndSource::Pinned,
            (_, Some((mark, form))) => EndSource::Mark { text: form.palette[mark].python() },
            _ => EndSource::Any,
        };
        let is_listed = world.map().is_some_and(|form| matches!(form.writing, GridWriting::Walls { .. }));
        Understanding {
            search: search.to_string(),
            world: Some(world.slot()).filter(|slot| !slot.is_input()).map(|slot| slot.label.clone()),
            call: self.call(&demo),
            demo: self.drawn(&demo),
            path,
            cost,
            terrain: if is_listed { Vec::new() } else { self.terrain() },
            moves: self.rules.moves,
            cells: self.cells(),
            ends: world.ends().iter().map(source).collect(),
            extent: world.extent(),
            has_border: world.map().is_some_and(|form| form.has_border),
            has_estimates: matches!(world, World::Graph(form) if !form.estimates.is_empty()),
            answers: self.claims.iter().map(Claim::place).collect(),
            has_other_number: self.has_other_number(outcome),
            form: serde_json::to_string(self).unwrap_or_default(),
        }
    }

    fn answers(&self, input: &ProgramInput, network: &Network, outcome: &Outcome) -> Vec<Answer> {
        let least = network.best().map(|route| route.cost);
        self.claims.iter().map(|claim| claim.answer(input, outcome, &self.rules, least)).collect()
    }

    /// Where there is no path to give, or nothing to go, she may say so in any way. What is left in a variable is no answer.
    fn is_excused(
        &self,
        claim: &Claim,
        answer: &Answer,
        input: &ProgramInput,
        network: &Network,
        outcome: &Outcome,
    ) -> bool {
        let is_returned = claim.source.origin == AnswerOrigin::Returned;
        if network.start == network.goal {
            let has_words =
                claim.source.with(input, outcome, |value| matches!(value, Value::String(_) | Value::Array(_)));
            let is_number = matches!(answer, Answer::Cost(_)) && !claim.source.is_variable();
            return (!is_returned && !is_number) || (*answer == Answer::NoPath && (has_words || outcome.is_raised));
        }
        // The ends alone may stand beside a cost that says there is no path.
        let is_denied = || self.answers(input, network, outcome).contains(&Answer::NoPath);
        let is_mention = matches!(answer, Answer::Path(path) if path.len() <= 2 && (!is_returned || is_denied()))
            || (matches!(answer, Answer::Path(path) if path.len() == 2)
                && matches!(claim.shape, Shape::Path { has_start: false, has_goal: false, .. }));
        network.best().is_none()
            && (is_mention
                || claim.source.is_variable()
                || claim.source.is_trace
                || (*claim != self.claims[0] && !self.claims[0].source.is_variable()))
    }
}

impl Subject for Reading {
    fn rules(&self) -> &MapRules {
        &self.rules
    }

    fn cells(&self) -> CellWriting {
        let is_told = self.form.world.ends().iter().any(|end| !end.slots.is_empty());
        let is_path =
            matches!(self.claims[0].shape, Shape::Path { .. } | Shape::Parents) && self.form.world.map().is_some();
        if is_path && !is_told { self.claims[0].cells } else { self.form.world.cells() }
    }

    fn fitted(&self, input: ProgramInput) -> Option<ProgramInput> {
        self.form.world.fitted(input, self.prices())
    }

    fn call(&self, input: &ProgramInput) -> ProgramCall {
        self.form.call(
            input,
            Some(self.claims.iter().map(|claim| (claim.source.origin, claim.source.name.clone())).collect()),
        )
    }

    fn answer(&self, input: &ProgramInput, network: &Network, outcome: &Outcome) -> Answer {
        self.answers(input, network, outcome).remove(0)
    }

    /// A test that never reaches her search says nothing of it. A `raise` of hers says that there is no path.
    fn fault(&self, input: &ProgramInput, outcome: &Outcome) -> Option<ProgramFault> {
        let network = self.network(input).filter(|_| outcome.has_searched)?;
        let answers = self.answers(input, &network, outcome);
        if let Some(failure) = outcome.failure.as_ref().filter(|_| !outcome.is_raised) {
            let is_of_demo = failure.line == self.late_line
                || failure.is_missing_module()
                || failure.kind == PythonFailureKind::Input;
            let has_answered = answers.iter().all(|answer| *answer != Answer::NoPath);
            if !outcome.is_late || !(is_of_demo || has_answered) {
                return stop_of(outcome);
            }
        }
        let judged = self
            .claims
            .iter()
            .zip(&answers)
            .filter(|(claim, answer)| !self.is_excused(claim, answer, input, &network, outcome));
        judged.into_iter().find_map(|(claim, answer)| {
            match answer::fault_of(answer, &outcome.shown, input, &network)? {
                ProgramFault::OtherCost { cost, .. } => {
                    Some(ProgramFault::OtherCost { named: claim.number(input, outcome)?, cost })
                }
                fault => Some(fault),
            }
        })
    }

    fn is_tested(&self, outcome: &Outcome) -> bool {
        outcome.has_searched
    }

    fn probe(&self) -> Option<ProgramInput> {
        let first = self
            .form
            .world
            .map()
            .map(|form| draws::in_her_values(form, self.prices(), &samples::drawn(samples::PROBE, WITH_ROADS)));
        let others = draws::tests(&self.form.world, &self.rules)
            .into_iter()
            .rev()
            .filter(|test| self.form.world.map().is_none() || test.size() <= 49);
        let is_long = |test: &ProgramInput| {
            self.network(test).and_then(|network| network.best()).is_some_and(|route| route.nodes.len() > 3)
        };
        first.map(ProgramInput::Map).into_iter().chain(others).filter_map(|test| self.fitted(test)).find(is_long)
    }
}
