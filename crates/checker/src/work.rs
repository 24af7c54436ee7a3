//! Whether a right search profits from its estimate, judged only by how many steps it takes.

use super::input::{CostGrid, GraphTest, MOUNTAIN, MapTest, ProgramInput};
use super::report::{ProgramFault, ProgramFinding};
use super::tester::{LONGEST_CALL, Tester};

const RADIUS: i32 = 12;
const SPOKES: usize = 30;
const SPOKE_LENGTH: usize = 6;
/// Dijkstra's algorithm takes nearly all the steps of a flood to reach the far goal, and A* a twentieth of them.
const DIJKSTRA_SHARE: f64 = 0.6;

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
            [(inner, outer, 1), (outer, inner, 1)]
        })
        .collect();
    let star = |goal_depth: usize, is_informed: bool| {
        let remainder = |(spoke, depth): (usize, usize)| {
            if spoke == SPOKES / 2 { depth.abs_diff(goal_depth) } else { depth + goal_depth }
        };
        let h = [(0, 0)].into_iter().chain(places()).map(|place| if is_informed { remainder(place) as u32 } else { 0 });
        ProgramInput::Graph(GraphTest {
            h: h.collect(),
            edges: edges.clone(),
            start: 0,
            goal: vertex(SPOKES / 2, goal_depth),
        })
    };
    WorkTests {
        near: star(1, true),
        far: star(SPOKE_LENGTH, true),
        floods: [(); 2].map(|()| star(SPOKE_LENGTH, false)),
    }
}

/// Nothing if the estimate saves work.
pub async fn ignored_estimate(
    tester: &mut Tester<'_>,
    tests: WorkTests,
) -> Result<Option<ProgramFinding>, ProgramFinding> {
    let near = steps_taken(tester, &tests.near, LONGEST_CALL).await?;
    let steps = if near < LONGEST_CALL { steps_taken(tester, &tests.far, LONGEST_CALL).await? } else { near };
    // A search that never stops early takes as long for any goal, so a flood must also be well above the setting up.
    let enough = (near as f64 + steps.saturating_sub(near) as f64 / DIJKSTRA_SHARE).max(1.25 * near as f64) as u32;
    let mut flood = 0;
    for test in tests.floods.iter().filter(|_| steps < LONGEST_CALL) {
        flood = flood.max(steps_taken(tester, test, enough.max(100)).await?);
        if flood > enough {
            return Ok(None);
        }
    }
    Ok(Some(ProgramFinding::IgnoresEstimate { tests: tester.passed, steps, flood }))
}

/// A call that ran out of time counts as one that ran out of steps.
async fn steps_taken(tester: &mut Tester<'_>, test: &ProgramInput, budget: u32) -> Result<u32, ProgramFinding> {
    let trial = tester.try_one(test, Some(budget)).await?;
    Ok(if matches!(trial.fault, Some(ProgramFault::Unfinished { .. })) { budget + 1 } else { trial.outcome.steps })
}
