//! Which sizes are fair to test her on.

use super::draws;
use super::grids::GridWriting;
use super::literal::Literal;
use super::map_form::MapForm;
use super::reading::Reading;
use super::survey::{Slot, Survey};
use crate::exchange::{Interruption, Python};
use crate::fault::ProgramFault;
use crate::subject::Subject;
use crate::tester::{Trial, usual_budget};
use crate::understanding::Extent;

/// Tests of other sizes are fair if she is seen to follow the size.
pub async fn sized(python: &Python, reading: Reading) -> Result<Reading, Interruption> {
    if reading.form.world.extent() == Extent::PartsOfDemo {
        return Ok(reading);
    }
    let widest = reading.form.world.map().map_or(Extent::Any, |map| map.widest_extent());
    let has_sizes = reading.form.world.map().is_some_and(|map| !map.sizes.is_empty());
    let extent = match follows(python, &reading.with_extent(widest)).await? {
        false => Extent::Fixed,
        true if widest == Extent::Squares
            && !has_sizes
            && !follows(python, &reading.with_extent(Extent::Any)).await? =>
        {
            Extent::OnlySquares
        }
        true => widest,
    };
    Ok(reading.with_extent(extent))
}

async fn follows(python: &Python, reading: &Reading) -> Result<bool, Interruption> {
    let trials = tried(python, reading).await?;
    let is_followed =
        |trial: &Trial| trial.outcome.has_searched && matches!(trial.fault, None | Some(ProgramFault::Dearer { .. }));
    Ok(trials.len() > 1 && trials.iter().all(is_followed))
}

async fn tried(python: &Python, reading: &Reading) -> Result<Vec<Trial>, Interruption> {
    let mut tests: Vec<_> =
        draws::other_sizes(&reading.form.world).into_iter().filter_map(|test| reading.fitted(test)).collect();
    tests.dedup();
    let calls: Vec<_> = tests.iter().map(|test| reading.call(test).with_budget(usual_budget(test))).collect();
    let outcomes = python.run_all(&calls).await?;
    let trial = |(input, outcome)| Trial { fault: reading.fault(&input, &outcome), input, outcome };
    Ok(tests.into_iter().zip(outcomes).map(trial).collect())
}

/// The reading for all sizes, if she answers wrongly on another size and nothing ties her to that of her demo. Nothing
/// does if she is right on the largest maps and her search crashes on a small one.
pub async fn wrongly_fixed(
    python: &Python,
    reading: &Reading,
    survey: &Survey,
) -> Result<Option<Reading>, Interruption> {
    let is_open = |form: &&MapForm| {
        let is_table = matches!(form.writing, GridWriting::Rows { .. } | GridWriting::Text { .. });
        form.extent == Extent::Fixed && form.slot.is_literal && is_table && !form.has_other_layers
    };
    let Some(form) = reading.form.world.map().filter(is_open) else { return Ok(None) };
    let wider = reading.with_extent(form.widest_extent());
    let trials = tried(python, &wider).await?;
    let is_wrong = if may_be_bound(reading, form, survey) {
        let (large, small): (Vec<_>, Vec<_>) =
            trials.iter().partition(|trial| trial.input.size() > reading.form.world.demo().size());
        !large.is_empty()
            && large.iter().all(|trial| trial.outcome.has_searched && trial.fault.is_none())
            && small
                .iter()
                .any(|trial| matches!(trial.fault, Some(ProgramFault::Raised { .. })) && !trial.outcome.is_late)
            && form.ends.iter().all(|end| !end.is_pinned)
    } else {
        trials.iter().any(|trial| trial.fault.is_some() && !trial.is_unfinished())
    };
    Ok(is_wrong.then_some(wider))
}

/// Something that a test leaves in her file or her sample could hold the size of her demo's map.
fn may_be_bound(reading: &Reading, form: &MapForm, survey: &Survey) -> bool {
    let ([rows, cols], replaced) = (form.demo.grid.shape(), form.given(&form.demo));
    let is_left = |slot: &&Slot| replaced.iter().all(|(own, _)| own != slot);
    let is_size = |number: i32| {
        number > 1
            && [rows, cols, rows * cols].iter().any(|&size| number.abs_diff(size) <= 1 + u32::from(form.has_border))
    };
    let in_text = survey
        .whole_numbers
        .iter()
        .any(|&(number, place)| is_size(number) && replaced.iter().all(|(slot, _)| !slot.covers(place)));
    let is_as_long = |slot: &Slot| {
        let length = match &slot.value {
            Literal::Text(text) => Some(text.chars().count()),
            value => value.items().map(|list| list.1.len()),
        };
        slot.is_literal
            && length.is_some_and(|length| length > 2 && [rows, cols, rows * cols].contains(&(length as i32)))
    };
    let sample = reading.form.layout.iter().flat_map(|layout| layout.slots());
    let in_sample = sample.into_iter().any(|slot| is_left(&&slot) && slot.value.whole() > Some(1));
    let corners = [(form.demo.start, [0, 0]), (form.demo.goal, [rows - 1, cols - 1])];
    let is_pinned_inside = form.ends.iter().zip(corners).any(|(end, (cell, corner))| end.is_pinned && cell != corner);
    in_text || in_sample || is_pinned_inside || survey.slots.iter().filter(is_left).any(is_as_long)
}
