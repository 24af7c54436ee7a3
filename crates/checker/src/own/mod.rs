//! A search of her own. Her demo is the specification: it shows the form of the world, and tests are made in that form.

mod attempt;
mod claims;
mod doubts;
mod draws;
mod entries;
mod finding;
mod form;
mod graph_form;
mod graph_forms;
mod graphs;
mod grids;
mod judging;
mod learning;
mod literal;
mod map_form;
mod map_forms;
mod neighbour_lines;
mod pricing;
mod printed;
mod reading;
mod sample;
mod sizing;
mod sources;
mod suggestion;
mod survey;
mod trust;
mod words;

use serde::Serialize;
use serde_json::json;
use tsify::Tsify;

use crate::exchange::{ProgramCall, Python};
use crate::input::MapTest;
use crate::network::Moves;
use crate::outline::{self, Outline};
use crate::report::{ProgramFinding, ProgramReport};
use crate::subject::Subject;
use crate::understanding::{Corrections, DemoCall, DemoQuestion, Understanding};
use form::Form;
use judging::Open;
use reading::Reading;
use survey::Survey;
use trust::Trust;

/// Her search on a map of anyone's choice, as nearly as her form can put it.
#[derive(Serialize, Tsify)]
pub struct OwnCall {
    call: ProgramCall,
    map: MapTest,
}

impl OwnCall {
    /// `form` is that of an [`Understanding`].
    pub fn new(form: &str, map: &MapTest) -> Option<OwnCall> {
        let reading: Reading = serde_json::from_str(form).ok()?;
        let form = reading.form.world.map()?;
        // Tests keep to the sizes that she was seen to follow, but she may watch her search on any.
        let form = map_form::MapForm { longest_side: i32::MAX, ..form.clone() };
        let map = form.fitted(draws::in_her_values(&form, reading.prices(), map), reading.prices())?;
        Some(OwnCall { map: reading.drawn_map(&map), call: reading.call(&crate::input::ProgramInput::Map(map)) })
    }
}

pub async fn check(python: &Python, input: Option<String>, corrections: &Corrections) -> ProgramReport {
    let (input, mut calls) = (input.as_deref().and_then(sample::cleaned), Vec::new());
    match examine(python, input.as_deref(), corrections, &mut calls).await {
        Ok((finding, understanding)) => ProgramReport { understanding: Some(understanding), calls, ..finding.into() },
        Err(finding) => ProgramReport { calls, ..finding.into() },
    }
}

async fn examine(
    python: &Python,
    input: Option<&str>,
    corrections: &Corrections,
    calls: &mut Vec<DemoCall>,
) -> Result<(ProgramFinding, Understanding), ProgramFinding> {
    Outline::read(python).await?;
    let surveyed =
        async |call: usize| python.ask::<Survey>("survey.run", json!({ "input": input, "call": call })).await;
    let mut survey = surveyed(0).await?;
    if survey.calls.is_empty() {
        return Err(trust::demo_failure(&survey)
            .unwrap_or(ProgramFinding::NoDemo { suggestion: survey.uncalled.as_ref().map(suggestion::demo) }));
    }
    let mut forms = finding::forms(&survey, input, 0);
    *calls = ways(&survey, forms.first());
    let mut call = 0;
    if calls.len() > 1 {
        let chosen = calls.iter().find(|known| Some(known.index) == corrections.call);
        call = chosen.ok_or(ProgramFinding::Question { question: DemoQuestion::Call })?.index;
    }
    let (search, search_line) = (survey.calls[call].name.clone(), survey.calls[call].search);
    if call > 0 {
        survey = surveyed(call).await?;
        forms = finding::forms(&survey, input, call);
    }
    let Some(attempt) = finding::best(python, &survey, forms).await? else {
        let values =
            survey.slots.iter().filter(|slot| slot.value.plain().is_none()).map(|slot| slot.label.clone()).collect();
        return Err(trust::demo_failure(&survey).unwrap_or(ProgramFinding::NoWorld { search, values }));
    };
    let learnt = trust::learnt_in(&attempt, &survey, &search)?;
    let late_line = survey.outcome.failure.as_ref().filter(|_| survey.outcome.is_late).and_then(|failure| failure.line);
    let reading =
        Reading { form: attempt.form.clone(), rules: learnt.rules.clone(), claims: learnt.claims.clone(), late_line }
            .sorted();
    let corrected = corrections.terrain.as_ref().and_then(|terrain| reading.with_terrain(terrain));
    let moves = corrections.moves.filter(|moves| moves.is_sound());
    let open = Open {
        prices: corrected.is_none(),
        diagonals: moves.is_none() && matches!(learnt.rules.moves, Moves::Eight { factor: 1.0, extra: 0.0, .. }),
        moves: moves.is_none(),
        estimate: corrections.has_estimate.is_none(),
    };
    let reading = corrected.unwrap_or(reading);
    let reading = reading.on_her_graph().filter(|_| corrections.has_estimate == Some(true)).unwrap_or(reading);
    let mut reading = sizing::sized(python, reading.with_moves(moves.unwrap_or(reading.rules.moves))).await?;
    reading.form.repair = None;

    let trust = Trust { survey: &survey, learnt: &learnt, attempt: &attempt, is_confirmed: corrections.is_confirmed };
    if let Some(finding) = trust.obstacle(&reading) {
        return Ok((finding, reading.understanding(&search, &survey.outcome)));
    }
    let (mut finding, mut reading) = judging::judge(python, reading, &survey.outcome, open).await;
    if matches!(finding, ProgramFinding::Passed { .. })
        && let Some(wider) = sizing::wrongly_fixed(python, &reading, &survey).await?
    {
        (finding, reading) = judging::judge(python, wider, &survey.outcome, open).await;
    }
    let mut finding = trust.vetted(finding, &reading);
    if let ProgramFinding::Passed { lines_not_run, .. } = &mut finding {
        *lines_not_run = outline::lines_not_run(python, &[], Some(search_line)).await?;
    }
    Ok((finding, reading.understanding(&search, &survey.outcome)))
}

/// Calls that differ only in their data are one way of calling.
fn ways(survey: &Survey, form: Option<&Form>) -> Vec<DemoCall> {
    let demo = form.map(|form| form.world.demo());
    let data: Vec<_> = form.zip(demo.as_ref()).map(|(form, demo)| form.world.given(demo)).unwrap_or_default();
    let is_data = |name: &str| {
        data.iter().any(|(slot, _)| slot.names.iter().any(|own| own == name))
            || (0..2).any(|end| survey::names_end(name, end))
    };
    let way = |call: &survey::SearchCall| {
        (call.search, call.settings.iter().filter(|setting| !is_data(&setting.0)).cloned().collect::<Vec<_>>())
    };
    let is_new = |(index, call): &(usize, &survey::SearchCall)| {
        survey.calls[..*index].iter().all(|earlier| way(earlier) != way(call))
    };
    let named = |(index, call): (usize, &survey::SearchCall)| DemoCall {
        index,
        name: call.name.clone(),
        line: call.line,
        text: call.text.clone(),
    };
    survey.calls.iter().enumerate().filter(is_new).map(named).collect()
}
