//! Finds the reading of her demo: tries the likeliest forms on easy tests.

use super::attempt::{Attempt, attempt};
use super::claims::{self, Claim, Shape};
use super::form::{Form, World};
use super::learning::{self, Learnt};
use super::printed::Printed;
use super::sample::Layout;
use super::sources::Source;
use super::survey::{Slot, Survey, names_estimate};
use super::{graph_forms, map_forms};
use crate::exchange::{Interruption, Python};

const MOST_FORMS: usize = 7;
/// A demo of more cells is first tried at a smaller size.
const LARGE: usize = 64;
/// Once easy tests have taken this many steps, no further form is tried.
const ENOUGH_STEPS: u32 = 600_000;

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
        let worlds =
            maps.chain(graphs).filter(|(_, world)| layout.as_ref().is_none_or(|layout| layout.suits(world.slot())));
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
                Form {
                    world: world.with_echoes(&slots),
                    layout: layout.clone(),
                    group: survey.group,
                    call,
                    repair: None,
                },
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

/// The same values, read in another way.
fn are_twins(first: &Form, second: &Form) -> bool {
    let mut ends = first.world.ends().iter().zip(second.world.ends());
    is_same_world(first, second)
        && ends.all(|(first, second)| first.slots == second.slots && first.is_any() == second.is_any())
}

fn shows_walk(world: &World, survey: &Survey) -> bool {
    let demo = world.demo();
    let mut sources = Source::all([(&demo, &survey.outcome)].into_iter());
    // A column of distances often passes for a short path.
    sources.retain(|source| !matches!(source.printed, Some(Printed::Column { .. })));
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
    // A script may name its start, and yet begin with `steps[0][0] = 0`.
    let keeps_start = |form: &Form| form.world.slot().is_literal && form.world.ends()[0].is_pinned;
    untried.extend(forms.iter().position(keeps_start).filter(|_| survey.calls[0].name.is_empty()));
    let (mut tried, mut supports) = (Vec::new(), Vec::new());
    loop {
        // Before she is blamed, the same values must have been tried with x and y, or the edges, the other way.
        let is_twin = |index: &usize| {
            let (form, best) = (&forms[*index], best.as_ref().filter(|best| best.merit().0).map(|best| &best.form));
            !tried.contains(index) && best.is_some_and(|best| are_twins(best, form))
        };
        let twin = (0..forms.len()).find(is_twin).filter(|_| tried.len() < 2 * MOST_FORMS);
        untried.retain(|index| !tried.contains(index) && steps < ENOUGH_STEPS);
        let Some(index) = twin.or(untried.first().copied()) else { break };
        tried.push(index);
        let form = &forms[index];
        // What was taken for her world may be only a table that she fills.
        let is_firm = |best: &Attempt| {
            is_settled(best) && (is_same_world(form, &best.form) || !best.form.world.slot().is_refilled())
        };
        if best.as_ref().is_some_and(|best| is_firm(best) && pins(form) > pins(&best.form)) {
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
            supports.extend(next.merit().0.then_some((form, next.merit().2)));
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
            // Where no form explains anything, the likeliest stands.
            let is_worth = next.learnt.as_ref().is_some_and(Learnt::is_worth_showing);
            if best.as_ref().is_none_or(|best| is_worth && next.merit() > best.merit() && !is_narrower(best)) {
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
    if let Some(best) = &mut best {
        let is_rival = |(form, support): &(&Form, f64)| {
            are_twins(form, &best.form)
                && !reads_alike(form, &best.form)
                && 1.0 - support < 2.0 * (1.0 - best.merit().2)
        };
        best.has_rival = supports.iter().any(is_rival);
    }
    Ok(best)
}

/// They name cells and vertices alike.
fn reads_alike(first: &Form, second: &Form) -> bool {
    match (&first.world, &second.world) {
        (World::Graph(first), World::Graph(second)) => first.names == second.names,
        (first, second) => first.cells() == second.cells(),
    }
}

fn pins(form: &Form) -> usize {
    form.world.ends().iter().filter(|end| end.slots.is_empty()).count()
}
