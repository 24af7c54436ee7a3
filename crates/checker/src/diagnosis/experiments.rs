//! Causes that show in her answers to other tests.

use super::observation::{Diagnosis, Moment, Repair};
use crate::cause::ProgramCause;
use crate::exchange::Interruption;
use crate::fault::ProgramFault;
use crate::input::{GraphTest, MapTest, ProgramInput};
use crate::labels::{self, Joining};
use crate::report::FailedTest;
use crate::samples::{self, Draws, EVEN};
use crate::tester::Tester;

const LABELLING_STEPS: u32 = 6_000;
const MOST_REPAIRS: usize = 6;

/// A repair that makes her pass the test that she failed.
pub async fn repaired(
    tester: &Tester<'_>,
    input: &ProgramInput,
    repairs: &[Repair],
) -> Result<Option<Diagnosis>, Interruption> {
    for (index, &Repair { line, base }) in repairs.iter().enumerate().take(MOST_REPAIRS) {
        // A base that has room for every cell has not overflowed, though another may hide a bug.
        if base.is_some_and(|base| base >= input.size() as f64) {
            continue;
        }
        let mut call = tester.subject.call(input).with_budget(tester.budget(input));
        call["repair"] = index.into();
        if tester.subject.fault(input, &tester.python.run_all(&[call]).await?[0]).is_none() {
            let cause = base.map_or(ProgramCause::SharedRows, |base| ProgramCause::SmallBase { base });
            return Ok(Some((cause, Some(Moment { step: 0, line }))));
        }
    }
    Ok(None)
}

/// Whether she is right on an ordinary test, and wrong on the same one once its goal is its start.
pub async fn fails_only_at_start(tester: &Tester<'_>) -> Result<bool, Interruption> {
    let Some(probe) = tester.subject.probe() else { return Ok(false) };
    let at_start = match probe.clone() {
        ProgramInput::Map(map) => ProgramInput::Map(MapTest { goal: map.start, ..map }),
        ProgramInput::Graph(graph) => {
            ProgramInput::Graph(GraphTest { goal: graph.start, h: vec![0.0; graph.h.len()], ..graph })
        }
        _ => return Ok(false),
    };
    let fails = async |input: &ProgramInput| -> Result<bool, Interruption> {
        let outcome = tester.python.run(&tester.subject.call(input), tester.budget(input)).await?;
        Ok(tester.subject.fault(input, &outcome).is_some())
    };
    Ok(!fails(&probe).await? && fails(&at_start).await?)
}

/// Tries her on squares, as they are and as if the map were turned on its side.
pub async fn confused_axes(tester: &Tester<'_>, failure: &FailedTest) -> Result<Option<ProgramCause>, Interruption> {
    let (failed, is_table) = match &failure.input {
        ProgramInput::Map(map) => (map.clone(), false),
        ProgramInput::Table { grid } => (MapTest { grid: grid.clone(), start: [0, 0], goal: [0, 0] }, true),
        _ => return Ok(None),
    };
    // A dearer path or an endless loop may need a certain shape for any number of reasons.
    if matches!(failure.fault, ProgramFault::Dearer { .. } | ProgramFault::Unfinished { .. }) && tester.passed > 40 {
        return Ok(None);
    }
    let mut draws = Draws::new(7);
    let squares =
        std::iter::repeat_with(|| draws.map(5, EVEN)).filter(|map| map.grid.shape()[0] == map.grid.shape()[1]);
    let is_fair =
        |map: &MapTest| map.grid.is_open([map.start[1], map.start[0]]) && map.grid.is_open([map.goal[1], map.goal[0]]);
    let as_input =
        |map: MapTest| if is_table { ProgramInput::Table { grid: map.grid } } else { ProgramInput::Map(map) };
    let fitted = squares
        .filter(is_fair)
        .take(40)
        .chain([failed.squared()])
        .filter_map(|map| tester.subject.fitted(as_input(map)));
    let is_square = |input: &ProgramInput| !matches!(input, ProgramInput::Map(map) if *map != map.squared());
    let squares: Vec<_> =
        fitted.filter(|input| is_square(input) && tester.situation(input) == failure.situation).collect();
    let calls: Vec<_> =
        squares.iter().map(|input| tester.subject.call(input).with_budget(tester.budget(input))).collect();
    let (mut is_right, mut is_right_transposed) = (true, !is_table);
    for (inputs, calls) in squares.chunks(8).zip(calls.chunks(8)) {
        for (input, outcome) in inputs.iter().zip(tester.python.run_all(calls).await?) {
            is_right &= tester.subject.fault(input, &outcome).is_none();
            if let ProgramInput::Map(map) = input {
                let turned = MapTest { grid: map.grid.transposed(), ..*map };
                is_right_transposed &=
                    !turned.has_open_ends() || tester.subject.fault(&ProgramInput::Map(turned), &outcome).is_none();
            }
        }
        if !is_right && !is_right_transposed {
            return Ok(None);
        }
    }
    let [rows, cols] = failed.grid.shape();
    Ok(match (is_right, squares.len() >= 20) {
        (true, true) if rows != cols && fails_on_oblongs(tester, is_table).await? => {
            Some(ProgramCause::OnlySquares { squares: squares.len() })
        }
        (false, true) => Some(ProgramCause::ReadsTransposed),
        _ => None,
    })
}

/// A fault that needs a single row, or one rare shape, is no confusion of the axes.
async fn fails_on_oblongs(tester: &Tester<'_>, is_table: bool) -> Result<bool, Interruption> {
    let maps =
        ["S.../...G", "S.#./.#../...G"].into_iter().flat_map(|text| samples::orientations(&samples::drawn(text, EVEN)));
    let as_input =
        |map: MapTest| if is_table { ProgramInput::Table { grid: map.grid } } else { ProgramInput::Map(map) };
    let oblongs: Vec<_> = maps.filter_map(|map| tester.subject.fitted(as_input(map))).collect();
    let calls: Vec<_> =
        oblongs.iter().map(|input| tester.subject.call(input).with_budget(tester.budget(input))).collect();
    let outcomes = tester.python.run_all(&calls).await?;
    let failed =
        oblongs.iter().zip(&outcomes).filter(|(input, outcome)| tester.subject.fault(input, outcome).is_some());
    Ok(4 * failed.count() >= oblongs.len())
}

/// A rule of neighbours under which her labels are right on every small test.
pub async fn other_joining(tester: &Tester<'_>) -> Result<Option<ProgramCause>, Interruption> {
    let grids = labels::tests()
        .into_iter()
        .take(80)
        .filter_map(|test| if let ProgramInput::Table { grid } = test { Some(grid) } else { None });
    let grids: Vec<_> = grids.collect();
    let calls: Vec<_> = grids.iter().map(|grid| labels::call(grid).with_budget(LABELLING_STEPS)).collect();
    let outcomes = tester.python.run_all(&calls).await?;
    let is_right_under = |joining| {
        let mut tables = grids.iter().zip(&outcomes).map(|(grid, outcome)| (grid, labels::read(grid, outcome)));
        tables.all(|(grid, table)| table.is_some_and(|table| labels::fault_under(joining, grid, &table).is_none()))
    };
    // Index −1 crosses an edge in one direction only, so it may join fewer cells than the edges do, but no others.
    let tables =
        || grids.iter().zip(&outcomes).filter_map(|(grid, outcome)| Some((grid, labels::read(grid, outcome)?)));
    let merges_under = |joining| tables().any(|(grid, table)| labels::merged_under(joining, grid, &table).is_some());
    let marks_mountains = tables().all(|(grid, table)| {
        let fault = labels::fault_under(Joining::Sides, grid, &table);
        !matches!(fault, Some(ProgramFault::MountainLabelled { .. } | ProgramFault::Unlabelled { .. }))
    });
    Ok(if is_right_under(Joining::Corners) {
        Some(ProgramCause::JoinsCorners)
    } else if is_right_under(Joining::RowEnds) {
        Some(ProgramCause::JoinsRowEnds)
    } else {
        (marks_mountains && merges_under(Joining::Sides) && !merges_under(Joining::Edges))
            .then_some(ProgramCause::JoinsEdges)
    })
}
