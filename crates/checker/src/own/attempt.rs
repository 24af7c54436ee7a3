//! One form, tried on easy tests.

use super::claims::{Claim, Shape};
use super::draws;
use super::form::{Form, World};
use super::learning::{self, Learnt};
use super::pricing::{self, Run};
use super::sources::Source;
use super::survey::Survey;
use crate::exchange::{AnswerOrigin, Interruption, Outcome, Python, PythonFailure};
use crate::input::{MapTest, ProgramInput};
use crate::tester::usual_budget;

/// Bringing back all her variables takes as long as this many steps.
const STEPS_A_RUN: u32 = 1_000;

/// A form, and what its easy tests showed.
pub struct Attempt {
    pub form: Form,
    pub learnt: Option<Learnt>,
    pub runs: usize,
    /// Another way to read the same values leaves less than twice as much unexplained, which may be chance.
    pub has_rival: bool,
    /// What she was found to keep in a variable was also among what she printed.
    pub is_echoed: bool,
    pub failure: Option<PythonFailure>,
    /// The value that she was seen to search over.
    base: usize,
    pub steps: u32,
}

pub async fn attempt(python: &Python, survey: &Survey, form: Form) -> Result<Attempt, Interruption> {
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
            base = 0;
            runs = run(draws::easy_graphs(graph).into_iter().map(|test| (ProgramInput::Graph(test), None)).collect())
                .await?;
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
    let learnt = learning::learn(&form.world, &runs, &survey.numbers)
        .filter(|learnt| support_if_one_way(&form.world, &runs, survey).is_none_or(|support| support < learnt.support));
    Ok(Attempt {
        has_rival: false,
        is_echoed: learnt.as_ref().is_some_and(|learnt| learnt.is_echoed(&runs)),
        learnt,
        form,
        runs: runs.len(),
        failure,
        base,
        steps,
    })
}

/// An edge that is written once goes both ways only if that explains more of the very same answers.
fn support_if_one_way(world: &World, runs: &[Run], survey: &Survey) -> Option<f64> {
    matches!(world, World::Graph(form) if form.is_two_way && !form.copies[0].is_mirrored).then_some(())?;
    let one_way = |run: &Run| {
        let mut run = run.clone();
        if let ProgramInput::Graph(graph) = &mut run.input {
            graph.is_two_way = false;
        }
        run
    };
    let learnt = learning::learn(world, &runs.iter().map(one_way).collect::<Vec<_>>(), &survey.numbers)?;
    (!learnt.undercuts).then_some(learnt.support)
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

    /// It explains enough; that is more than her variables; and the share that it explains.
    pub fn merit(&self) -> (bool, bool, f64) {
        self.learnt.as_ref().map_or((false, false, 0.0), |learnt| {
            (learnt.is_enough(), learnt.is_enough() && !learnt.is_hidden(), learnt.support)
        })
    }

    /// For a search too broken to show its rules: it returns a path, or a cost if her demo got a number, and its start
    /// stands on open ground.
    pub fn plainest(&self, search: &str, demo: &Outcome) -> Learnt {
        let world = &self.form.world;
        let ground = world.map().and_then(|map| {
            map.demo.grid.get(map.demo.start).map(|code| code as usize).filter(|&code| !map.is_mark(code))
        });
        let rules = pricing::plain_rules(world, |code| code == ground.unwrap_or(self.base));
        let source =
            Source { origin: AnswerOrigin::Returned, name: format!("{search}()"), printed: None, is_trace: false };
        let shape = if demo.shown.parse::<f64>().is_ok() { Shape::Cost } else { Shape::WHOLE_PATH };
        Learnt {
            claims: vec![Claim::new(&source, shape, world.cells())],
            rules,
            is_measured: false,
            support: 0.0,
            undercuts: false,
        }
    }
}
