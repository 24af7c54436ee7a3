//! What the lab asks beyond searches and audits.

use astar_core::{Algorithm, Graph, Map, NodeId};
use astar_course::lab::{self, Detour, Measure, ScenarioResult, ScenarioRun};
use astar_course::{AlgorithmFacts, Query};
use astar_formats::{is_scenario, write_graph};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, receive, send};
use crate::graph::{GraphData, GraphHandle};
use crate::map::MapHandle;
use crate::run::RunHandle;

/// Refuses what a search would refuse, without the search's memory.
#[wasm_bindgen(js_name = checkQuery)]
pub fn check_query(map: &MapHandle, query: Ts<Query>) -> Answer<()> {
    Ok(lab::check_query(map.map(), &receive(query)?)?)
}

#[wasm_bindgen(js_name = isScenario)]
pub fn is_scenario_text(text: &str) -> bool {
    is_scenario(text)
}

#[wasm_bindgen(js_name = writeGraph)]
pub fn write_graph_text(data: Ts<GraphData>) -> Answer<String> {
    let GraphData { vertices, edges, start, goal } = receive(data)?;
    Ok(write_graph(&Graph::new(vertices, edges)?, start, goal))
}

/// An honest h for each vertex, from its position.
#[wasm_bindgen(js_name = straightEstimates)]
pub fn straight_estimates(data: Ts<GraphData>) -> Answer<Vec<f64>> {
    let GraphData { vertices, edges, goal, .. } = receive(data)?;
    let estimates = lab::straight_estimates(&Graph::new(vertices, edges)?, goal.unwrap_or_default());
    Ok(estimates.into_iter().map(|h| h.to_f64()).collect())
}

#[wasm_bindgen(js_name = algorithmFacts)]
pub fn algorithm_facts(algorithm: Ts<Algorithm>) -> Answer<Ts<AlgorithmFacts>> {
    send(&AlgorithmFacts::of(receive(algorithm)?))
}

#[wasm_bindgen(js_name = labLimits)]
pub fn lab_limits() -> Answer<Ts<lab::Limits>> {
    send(&lab::LIMITS)
}

/// Opens the text of a saved map, which may be longer than a text that a user may bring: written out, `1/3` is
/// `0.333333`.
#[wasm_bindgen(js_name = openSavedMap)]
pub fn open_saved_map(text: &str) -> Answer<MapHandle> {
    let is_long = (lab::LIMITS.text_bytes + 1..=lab::LIMITS.work_bytes).contains(&text.len());
    if is_long { Ok(MapHandle::of(Map::parse(text)?)) } else { MapHandle::open(text) }
}

#[wasm_bindgen]
pub struct LayoutHandle {
    layout: lab::Layout,
}

#[wasm_bindgen]
impl LayoutHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(graph: &GraphHandle, start: NodeId, goal: NodeId) -> LayoutHandle {
        LayoutHandle { layout: lab::Layout::new(graph.graph(), start, goal) }
    }

    /// Works for a moment, and returns the share done.
    pub fn advance(&mut self) -> f64 {
        self.layout.advance()
    }

    /// x and y of each vertex, one after another.
    pub fn points(&self) -> Vec<f64> {
        self.layout.points().into_iter().flat_map(|(x, y)| [x, y]).collect()
    }
}

#[wasm_bindgen]
pub struct RandomMapHandle {
    random: lab::RandomMap,
}

#[wasm_bindgen]
impl RandomMapHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64, rows: u32, cols: u32) -> Answer<RandomMapHandle> {
        Ok(RandomMapHandle { random: lab::RandomMap::new(seed, rows, cols)? })
    }

    /// Draws some more cells, and returns the share done.
    pub fn advance(&mut self) -> Answer<f64> {
        Ok(self.random.advance()?)
    }

    pub fn map(&self) -> MapHandle {
        MapHandle::of(self.random.map().clone())
    }
}

#[wasm_bindgen(js_name = resizeMap)]
pub fn resize_map(map: &MapHandle, rows: u32, cols: u32) -> Answer<MapHandle> {
    Ok(MapHandle::of(lab::resize(map.map(), rows, cols)?))
}

/// The passable cell nearest to this row and column.
#[wasm_bindgen(js_name = moveInto)]
pub fn move_into(map: &MapHandle, row: u32, col: u32) -> NodeId {
    map.map().nearest_passable(row, col)
}

#[wasm_bindgen(js_name = nearestReachable)]
pub fn nearest_reachable(map: &mut MapHandle, start: NodeId, goal: NodeId) -> Option<NodeId> {
    let cells = map.map().clone();
    lab::nearest_reachable(&cells, map.components(), start, goal)
}

#[wasm_bindgen(js_name = explainDetour)]
pub fn explain_detour(run: &RunHandle, audit: &AuditHandle) -> Answer<Option<Ts<Detour>>> {
    lab::explain_detour(run.recording(), audit.audit()).as_ref().map(send).transpose()
}

#[wasm_bindgen(js_name = guaranteeOf)]
pub fn guarantee_of(run: &RunHandle, audit: &AuditHandle) -> Answer<Ts<lab::Guarantee>> {
    send(&lab::Guarantee::of(run.recording(), audit.audit()))
}

/// An audit of the run's estimate that shares the true remainders of `other`, a complete audit with the same goal.
#[wasm_bindgen(js_name = auditBeside)]
pub fn audit_beside(run: &RunHandle, other: &AuditHandle) -> AuditHandle {
    let recording = run.recording();
    AuditHandle::of(other.audit().of_another_estimate(recording.space().clone(), recording.rules().weight))
}

#[wasm_bindgen(js_name = measureRange)]
pub fn measure_range(measure: Ts<Measure>, run: &RunHandle, audit: &AuditHandle) -> Answer<Vec<f64>> {
    Ok(lab::measure_range(receive(measure)?, run.recording(), audit.audit()).into())
}

#[wasm_bindgen(js_name = measureShades)]
pub fn measure_shades(
    measure: Ts<Measure>,
    run: &RunHandle,
    audit: &AuditHandle,
    low: f64,
    high: f64,
) -> Answer<Vec<u8>> {
    Ok(lab::shades(receive(measure)?, run.recording(), run.cursor(), audit.audit(), [low, high]))
}

#[wasm_bindgen(js_name = pythonEstimate)]
pub fn python_estimate(formula: &str) -> Answer<String> {
    Ok(lab::python_estimate(formula)?)
}

#[wasm_bindgen]
pub struct ScenarioHandle {
    run: ScenarioRun,
}

#[wasm_bindgen]
impl ScenarioHandle {
    pub fn open(map: &MapHandle, text: &str, query: Ts<Query>) -> Answer<ScenarioHandle> {
        Ok(ScenarioHandle { run: ScenarioRun::new(map.map(), text, receive(query)?)? })
    }

    #[wasm_bindgen(getter, js_name = rowCount)]
    pub fn row_count(&self) -> usize {
        self.run.rows().len()
    }

    /// Takes at most `budget` steps, and returns a row's result if that finished the row.
    pub fn advance(&mut self, budget: u32) -> Answer<Option<Ts<ScenarioResult>>> {
        self.run.advance(budget)?.as_ref().map(send).transpose()
    }
}
