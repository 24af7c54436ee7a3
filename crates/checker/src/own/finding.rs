//! Finds the reading of her demo: tries the likeliest forms on easy tests, and then sees what sizes she follows.

use super::claims::{self, Claim, Shape, Source};
use super::form::{Form, World};
use super::learning::{self, Learnt};
use super::pricing::{self, Run};
use super::reading::Reading;
use super::sample::Layout;
use super::survey::{Slot, Survey, names_estimate};
use super::{draws, graph_forms, map_forms};
use crate::exchange::{AnswerOrigin, Interruption, Python, PythonFailure};
use crate::fault::ProgramFault;
use crate::input::{GraphTest, MapTest, ProgramInput};
use crate::network::Network;
use crate::subject::Subject;
use crate::tester::usual_budget;
use crate::understanding::Extent;

const MOST_FORMS: usize = 7;
/// A demo of more cells is first tried at a smaller size.
const LARGE: usize = 64;
/// Once easy tests have taken this many steps, no further form is tried.
const ENOUGH_STEPS: u32 = 600_000;
/// Bringing back all her variables takes as long as this many steps.
const STEPS_A_RUN: u32 = 1_000;

/// A form, and what its easy tests showed.
pub struct Attempt {
    pub form: Form,
    pub learnt: Option<Learnt>,
    pub runs: usize,
    pub failure: Option<PythonFailure>,
    /// The value that she was seen to search over.
    base: usize,
    steps: u32,
}

/// The likeliest first. A form under which her demo's own answer is a path between its ends comes before all others.
pub fn forms(survey: &Survey, input: Option<&str>, call: usize) -> Vec<Form> {
    let input = input.filter(|_| survey.has_read);
    let in_file: Vec<Slot> =
        survey.slots.iter().filter(|slot| input.is_none() || !slot.is_refilled()).cloned().collect();
    let mut layouts: Vec<Option<Layout>> = input.map(Layout::all).unwrap_or_default().into_iter().map(Some).collect();
    layouts.push(input.map(Layout::without_block));
    let (walks, has_estimator) =
        (claims::walks(&survey.outcome), survey.functions.iter().any(|name| names_estimate(name)));
    let mut ranked = Vec::new();
    for layout in layouts {
        let slots: Vec<Slot> = layout.iter().flat_map(Layout::slots).chain(in_file.iter().cloned()).collect();
        let maps = map_forms::all(&slots, &walks).into_iter().map(|(rank, form)| (rank, World::Map(Box::new(form))));
        let graphs = graph_forms::all(&slots, has_estimator)
            .into_iter()
            .map(|(rank, form)| (rank, World::Graph(Box::new(form))));
        let worlds = maps
            .chain(graphs)
            .filter(|(_, world)| world.slot().is_input() == layout.as_ref().is_some_and(Layout::has_block));
        for (rank, world) in worlds {
            // A sample holds little but the world, its size and its ends.
            let demo = world.demo();
            let used = world.given(&demo).iter().filter(|(slot, _)| slot.is_input()).count();
            let is_count_of_tests = |slot: &Slot| {
                slot.key == "#0:0" && slot.value.whole() == Some(1) && slots.iter().all(|other| other.key != "#0:1")
            };
            let unused =
                slots.iter().filter(|slot| slot.is_input() && !is_count_of_tests(slot)).count().saturating_sub(used);
            ranked.push((
                rank - 3 * unused as i32,
                Form { world, layout: layout.clone(), group: survey.group, call, repair: None },
            ));
        }
    }
    ranked.sort_by_key(|(rank, _)| -rank);
    for (rank, form) in ranked.iter_mut().take(60) {
        *rank += 8 * i32::from(shows_walk(&form.world, survey));
    }
    ranked.sort_by_key(|(rank, _)| -rank);
    ranked.into_iter().map(|(_, form)| form).collect()
}

/// The best few, and then the best of each other world.
fn likeliest(forms: &[Form]) -> Vec<usize> {
    let is_new = |&index: &usize| forms[..index].iter().all(|earlier| !is_same_world(earlier, &forms[index]));
    (0..forms.len().min(MOST_FORMS)).chain((MOST_FORMS..forms.len()).filter(is_new).take(3)).collect()
}

fn is_same_world(first: &Form, second: &Form) -> bool {
    first.world.slot() == second.world.slot() && first.world.map().is_some() == second.world.map().is_some()
}

fn shows_walk(world: &World, survey: &Survey) -> bool {
    let demo = world.demo();
    let sources = Source::all([(&demo, &survey.outcome)].into_iter());
    let shapes = [false, true].map(|is_reversed| Shape::Path { is_reversed, has_start: true, has_goal: true });
    let mut claims = sources.iter().flat_map(|source| shapes.map(|shape| Claim::new(source, shape, world.cells())));
    !world.ends()[1].is_any() && claims.any(|claim| learning::walk(&claim, &demo, &survey.outcome).is_some())
}

/// The form that explains the most. One that keeps the demo's ends does not displace one that moves them: a search
/// that fails from other places has a bug.
pub async fn best(python: &Python, survey: &Survey, forms: Vec<Form>) -> Result<Option<Attempt>, Interruption> {
    let (mut best, mut steps): (Option<Attempt>, u32) = (None, 0);
    let is_settled =
        |best: &Attempt| best.learnt.as_ref().is_some_and(|learnt| learnt.is_enough() && !learnt.is_hidden());
    let mut untried = likeliest(&forms);
    let mut tried = Vec::new();
    loop {
        // Before she is blamed, the same values must have been tried with x and y, or the edges, the other way.
        let is_twin = |index: &usize| {
            let (form, best) = (&forms[*index], best.as_ref().filter(|best| best.merit().0).map(|best| &best.form));
            let has_same_ends = |best: &Form| {
                (0..2).all(|end| {
                    best.world.ends()[end].slots == form.world.ends()[end].slots
                        && best.world.ends()[end].is_any() == form.world.ends()[end].is_any()
                })
            };
            !tried.contains(index) && best.is_some_and(|best| is_same_world(best, form) && has_same_ends(best))
        };
        let twin = (0..forms.len()).find(is_twin).filter(|_| tried.len() < 2 * MOST_FORMS);
        untried.retain(|index| !tried.contains(index) && steps < ENOUGH_STEPS);
        let Some(index) = twin.or(untried.first().copied()) else { break };
        tried.push(index);
        let form = &forms[index];
        if best.as_ref().is_some_and(|best| is_settled(best) && pins(form) > pins(&best.form)) {
            continue;
        }
        let small = form
            .world
            .map()
            .filter(|_| form.world.demo().size() > LARGE)
            .map(|map| form.world.with_extent(map.widest_extent()));
        for world in small.into_iter().chain([form.world.clone()]) {
            let next = attempt(python, survey, Form { world, ..form.clone() }).await?;
            steps += next.steps;
            let is_whole = next.merit().0 && next.merit().2 == 1.0;
            if is_whole
                && (is_settled(&next)
                    || (next.is_told() && !survey.prints_numbers() && !next.form.world.ends()[1].is_any()))
            {
                return Ok(Some(next));
            }
            // One goal of the many in her table may do a little better by luck.
            let is_narrower = |best: &Attempt| {
                is_settled(best) && best.form.world.ends()[1].is_any() && next.form.world.ends()[1].is_pinned
            };
            if best.as_ref().is_none_or(|best| next.merit() > best.merit() && !is_narrower(best)) {
                best = Some(next);
            }
            if is_whole {
                break;
            }
        }
    }
    let is_lost = best.as_ref().is_some_and(|best| !best.merit().0 || best.merit().2 < 1.0);
    for (repair, form) in (0..survey.repairs.min(2))
        .flat_map(|repair| forms.iter().take(4).map(move |form| (repair, form)))
        .filter(|_| is_lost)
    {
        let next = attempt(python, survey, Form { repair: Some(repair), ..form.clone() }).await?;
        if next.merit().0 && next.merit().2 == 1.0 {
            return Ok(Some(next));
        }
    }
    Ok(best)
}

fn pins(form: &Form) -> usize {
    form.world.ends().iter().filter(|end| end.slots.is_empty()).count()
}

async fn attempt(python: &Python, survey: &Survey, form: Form) -> Result<Attempt, Interruption> {
    let run = async |inputs: Vec<(ProgramInput, Option<usize>)>| -> Result<Vec<Run>, Interruption> {
        let budget =
            |input: &ProgramInput| usual_budget(input).min(300 * input.size() as u32 + 10_000) + survey.setup_steps;
        let calls: Vec<_> = inputs.iter().map(|(input, _)| form.call(input, None).with_budget(budget(input))).collect();
        let outcomes = python.run_all(&calls).await?;
        Ok(inputs
            .into_iter()
            .zip(outcomes)
            .map(|((input, uniform), outcome)| Run { input, outcome, uniform })
            .collect())
    };
    let (mut runs, base): (Vec<Run>, _);
    match &form.world {
        World::Graph(graph) => {
            let tests = draws::graphs(graph, 7, 120)
                .into_iter()
                .filter(|test| test.start != test.goal)
                .filter_map(|test| graph.fitted(test));
            let is_near = |test: &GraphTest| Network::of_graph(test).best().is_some_and(|route| route.nodes.len() < 3);
            let tests =
                tests.enumerate().filter(|(index, test)| index % 4 == 0 || !is_near(test)).map(|(_, test)| test);
            let tests: Vec<_> = tests.map(|test| (ProgramInput::Graph(test), None)).collect();
            base = 0;
            runs = run(tests.iter().step_by(1 + tests.len() / 24).cloned().collect()).await?;
        }
        World::Map(map) => {
            let terrain = map.terrain();
            let uniform = |&code: &usize| {
                draws::uniform(map, code, terrain.len() <= 6)
                    .into_iter()
                    .map(move |test| (ProgramInput::Map(test), Some(code)))
            };
            runs = run(terrain.iter().flat_map(uniform).collect()).await?;
            // She works longest where she can go, and least among walls.
            let work =
                |code: &&usize| {
                    let own = runs.iter().filter(|run| run.uniform == Some(**code));
                    own.map(|run| {
                        if run.outcome.failure.is_some() && run.outcome.steps > 10_000 { 1 } else { run.outcome.steps }
                    })
                    .max()
                };
            base = terrain.iter().rev().max_by_key(work).copied().unwrap_or_default();
            let wall = terrain.iter().filter(|&&code| code != base).min_by_key(work).copied().unwrap_or(base);
            let as_input = |test: MapTest| (ProgramInput::Map(test), None);
            if runs.iter().any(|run| run.outcome.is_late) {
                runs.extend(run(draws::mixed(map, base, wall).into_iter().map(as_input).collect()).await?);
            }
        }
    }
    let failures = || runs.iter().filter_map(|run| run.outcome.failure.as_ref());
    let failure =
        failures().find(|first| 2 * failures().filter(|other| other.line == first.line).count() > runs.len()).cloned();
    let steps = runs.iter().map(|run| run.outcome.steps + STEPS_A_RUN).sum();
    Ok(Attempt {
        learnt: learning::learn(&form.world, &runs, &survey.numbers),
        form,
        runs: runs.len(),
        failure,
        base,
        steps,
    })
}

impl Attempt {
    /// Her file itself gives both ends, so they are no guess.
    pub fn is_told(&self) -> bool {
        self.form
            .world
            .ends()
            .iter()
            .all(|end| !end.slots.is_empty() || end.is_any() || (end.mark.is_some() && !end.is_pinned))
    }

    fn merit(&self) -> (bool, bool, f64) {
        self.learnt.as_ref().map_or((false, false, 0.0), |learnt| {
            (learnt.is_enough(), learnt.is_enough() && !learnt.is_hidden(), learnt.support)
        })
    }

    /// For a search too broken to show its rules: it returns a path, and its start stands on open ground.
    pub fn plainest(&self, search: &str) -> Learnt {
        let world = &self.form.world;
        let ground = world.map().and_then(|map| {
            map.demo.grid.get(map.demo.start).map(|code| code as usize).filter(|&code| !map.is_mark(code))
        });
        let rules = pricing::plain_rules(world, |code| code == ground.unwrap_or(self.base));
        let source = Source { origin: AnswerOrigin::Returned, name: format!("{search}()"), printed: None };
        Learnt {
            claims: vec![Claim::new(&source, Shape::WHOLE_PATH, world.cells())],
            rules,
            is_measured: false,
            support: 0.0,
            undercuts: false,
        }
    }
}

/// Tests of other sizes are fair only if she is seen to follow the size.
pub async fn sized(python: &Python, mut reading: Reading) -> Result<Reading, Interruption> {
    if reading.form.world.extent() == Extent::PartsOfDemo {
        return Ok(reading);
    }
    let widest = reading.form.world.map().map_or(Extent::Any, |map| map.widest_extent());
    let has_sizes = reading.form.world.map().is_some_and(|map| !map.sizes.is_empty());
    let extent = match follows(python, &reading, widest).await? {
        false => Extent::Fixed,
        true if widest == Extent::Squares && !has_sizes && !follows(python, &reading, Extent::Any).await? => {
            Extent::OnlySquares
        }
        true => widest,
    };
    reading.form.world = reading.form.world.with_extent(extent);
    Ok(reading)
}

async fn follows(python: &Python, reading: &Reading, extent: Extent) -> Result<bool, Interruption> {
    let mut wider = reading.clone();
    wider.form.world = reading.form.world.with_extent(extent);
    let mut tests: Vec<_> =
        draws::other_sizes(&wider.form.world).into_iter().filter_map(|test| wider.fitted(test)).collect();
    tests.dedup();
    let calls: Vec<_> = tests.iter().map(|test| wider.call(test).with_budget(usual_budget(test))).collect();
    let outcomes = python.run_all(&calls).await?;
    let is_followed = |(test, outcome): (&ProgramInput, &crate::exchange::Outcome)| {
        outcome.has_searched && matches!(wider.fault(test, outcome), None | Some(ProgramFault::Dearer { .. }))
    };
    Ok(tests.len() > 1 && tests.iter().zip(&outcomes).all(is_followed))
}
