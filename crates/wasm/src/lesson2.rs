//! Lesson 2's figures and task.

use astar_core::{NodeId, Puzzle, PuzzleSolver, TileHeuristic, limits};
use astar_course::lessons::figures::potentials::{self, Waypoint};
use astar_course::lessons::figures::{estimates, martelli, tiles};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, Refusal, receive, send, send_any};
use crate::graph::GraphHandle;
use crate::run::RunHandle;

#[wasm_bindgen(js_name = reducedGraph)]
pub fn reduced_graph(graph: &GraphHandle) -> GraphHandle {
    GraphHandle::of(potentials::reduced(graph.graph()))
}

#[wasm_bindgen]
pub fn waypoints(audit: &AuditHandle, start: NodeId) -> Answer<Vec<Ts<Waypoint>>> {
    potentials::waypoints(audit.audit(), start).iter().map(send).collect()
}

/// The two ends of the step on which `search` lost the shortest path; empty if it did not.
#[wasm_bindgen(js_name = losingStep)]
pub fn losing_step(audit: &AuditHandle, start: NodeId, search: &RunHandle) -> Vec<NodeId> {
    potentials::losing_step(audit.audit(), start, search.recording()).map_or(Vec::new(), |(from, to)| vec![from, to])
}

#[wasm_bindgen(js_name = martelliGraph)]
pub fn martelli_graph(n: u32) -> Answer<GraphHandle> {
    Ok(GraphHandle::of(martelli::martelli(n)?))
}

/// For each node: 0 without a remainder, 1 to 4 by the quarters of it that h covers, and 5 where h is exact.
#[wasm_bindgen]
pub fn tightness(audit: &AuditHandle) -> Vec<u8> {
    estimates::tightness(audit.audit())
}

#[wasm_bindgen(js_name = nestedWork)]
pub fn nested_work(outer: &RunHandle) -> Vec<u32> {
    estimates::nested_work(outer.recording())
}

fn position(tiles: &[u8]) -> Answer<Puzzle> {
    Puzzle::new(tiles).ok_or_else(|| Refusal::bug("not a position of the puzzle"))
}

#[wasm_bindgen(js_name = shuffledTiles)]
pub fn shuffled_tiles(is_large: bool, moves: u32, seed: u32) -> Vec<u8> {
    tiles::shuffled(is_large, moves, seed).tiles()
}

/// Nothing if the tile cannot move.
#[wasm_bindgen(js_name = slideTile)]
pub fn slide_tile(tiles: &[u8], tile: u8) -> Answer<Option<Vec<u8>>> {
    Ok(position(tiles)?.slide(tile).map(Puzzle::tiles))
}

#[wasm_bindgen(js_name = stepsHome)]
pub fn steps_home(tiles: &[u8]) -> Answer<Vec<u8>> {
    Ok(tiles::steps_home(position(tiles)?))
}

#[wasm_bindgen(js_name = tileEstimate)]
pub fn tile_estimate(tiles: &[u8], heuristic: Ts<TileHeuristic>) -> Answer<u32> {
    Ok(position(tiles)?.estimate(receive(heuristic)?))
}

#[wasm_bindgen(js_name = puzzleLimit)]
pub fn puzzle_limit() -> usize {
    limits::PUZZLE_POSITIONS
}

#[wasm_bindgen]
pub struct SolverHandle {
    solver: PuzzleSolver,
}

#[wasm_bindgen]
impl SolverHandle {
    pub fn open(tiles: &[u8], heuristic: Ts<TileHeuristic>) -> Answer<SolverHandle> {
        Ok(SolverHandle { solver: PuzzleSolver::new(position(tiles)?, receive(heuristic)?) })
    }

    /// Takes at most `steps` steps, and tells how the search ended, if it has.
    #[wasm_bindgen(unchecked_return_type = "Status | undefined")]
    pub fn advance(&mut self, steps: u32) -> Answer<JsValue> {
        send_any(&self.solver.advance(steps))
    }

    #[wasm_bindgen(getter)]
    pub fn expanded(&self) -> u32 {
        self.solver.expanded()
    }

    pub fn solution(&self) -> Vec<u8> {
        self.solver.solution()
    }
}
