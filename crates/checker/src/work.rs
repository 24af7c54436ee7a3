//! Whether a right search profits from its estimate, judged only by how many steps it takes.

use crate::exchange::LONGEST_CALL;
use crate::input::{CostGrid, GraphTest, MOUNTAIN, MapTest, ProgramInput};
use crate::report::{FailedTest, ProgramFinding};
use crate::tester::Tester;

const RADIUS: i32 = 12;
const SPOKES: usize = 30;
const SPOKE_LENGTH: usize = 6;
/// Dijkstra's algorithm takes nearly all the steps of a flood to reach the far goal, and A* a twentieth of them.
const DIJKSTRA_SHARE: f64 = 0.6;

pub enum Work {
    Enough,
    TooMuch(ProgramFinding),
    /// These tests are larger than the rest, and their answers count too.
    Failed(Box<FailedTest>),
}

/// One space, in which every node is as near to the start as the far goal is.
pub struct WorkTests {
    /// The goal is beside the start, so this is the cost of setting up.
    near: ProgramInput,
    /// The estimate is exact.
    far: ProgramInput,
    /// The estimate is no help. There are two, as a search from both ends is quick to find that the goal is sealed.
    floods: [ProgramInput; 2],
}

/// A diamond of roads with the start at its centre.
pub fn on_maps() -> WorkTests {
    let (start, far) = ([RADIUS, RADIUS], [RADIUS, 2 * RADIUS]);
    let diamond = |cost: f64, goal| {
        let is_inside = |[row, col]: [i32; 2]| (row - RADIUS).abs() + (col - RADIUS).abs() <= RADIUS;
        let mut grid =
            CostGrid::from_fn(2 * RADIUS + 1, 2 * RADIUS + 1, |cell| if is_inside(cell) { cost } else { MOUNTAIN });
        grid.set(start, 0.5);
        grid.set([0, 0], 0.5);
        ProgramInput::Map(MapTest { grid, start, goal })
    };
    WorkTests {
        near: diamond(0.5, [RADIUS, RADIUS + 1]),
        far: diamond(0.5, far),
        floods: [diamond(0.5, [0, 0]), diamond(5.0, far)],
    }
}

/// Chains that leave the start, of which one leads to the goal.
pub fn on_graphs() -> WorkTests {
    let vertex = |spoke: usize, depth: usize| if depth == 0 { 0 } else { spoke * SPOKE_LENGTH + depth };
    let places = || (0..SPOKES).flat_map(|spoke| (1..=SPOKE_LENGTH).map(move |depth| (spoke, depth)));
    let edges: Vec<_> = places()
        .flat_map(|(spoke, depth)| {
            let (inner, outer) = (vertex(spoke, depth - 1), vertex(spoke, depth));
            [(inner, outer, 1.0), (outer, inner, 1.0)]
        })
        .collect();
    let star = |goal_depth: usize, is_informed: bool| {
        let remainder = |(spoke, depth): (usize, usize)| {
            if spoke == SPOKES / 2 { depth.abs_diff(goal_depth) } else { depth + goal_depth }
        };
        let h =
            [(0, 0)].into_iter().chain(places()).map(|place| if is_informed { remainder(place) as f64 } else { 0.0 });
        ProgramInput::Graph(GraphTest::new(h.collect(), edges.clone(), 0, vertex(SPOKES / 2, goal_depth)))
    };
    WorkTests {
        near: star(1, true),
        far: star(SPOKE_LENGTH, true),
        floods: [(); 2].map(|()| star(SPOKE_LENGTH, false)),
    }
}

pub async fn measure(tester: &mut Tester<'_>, tests: WorkTests) -> Result<Work, ProgramFinding> {
    let mut counts = Vec::new();
    for test in [&tests.near, &tests.far].into_iter().chain(&tests.floods) {
        let trial = tester.try_one(test, Some(LONGEST_CALL)).await?;
        counts.push(trial.outcome.steps);
        if trial.is_unfinished() {
            break;
        }
        if trial.fault.is_some() {
            let failure = tester.shrunk(trial).await;
            return Ok(tester.describe(failure).map_or(Work::Enough, |failure| Work::Failed(Box::new(failure))));
        }
    }
    let (near, steps) = (counts[0], counts[counts.len().min(2) - 1]);
    let flood = counts.iter().skip(2).copied().max().unwrap_or_default();
    // A search that never stops early takes as long for any goal, so a flood must also be well above the setting up.
    let enough = (near as f64 + steps.saturating_sub(near) as f64 / DIJKSTRA_SHARE).max(1.25 * near as f64) as u32;
    let finding = ProgramFinding::IgnoresEstimate { tests: tester.passed, steps, flood };
    Ok(if flood > enough.min(LONGEST_CALL) { Work::Enough } else { Work::TooMuch(finding) })
}
