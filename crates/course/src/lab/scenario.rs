//! Runs every row of a Moving AI scenario, a little at a time.

use serde::Serialize;
use tsify::Tsify;

use crate::{CachedMap, Query};
use astar_core::{Cost, Error, Map, MapSpace, NodeId, Search};
use astar_formats::{ScenarioRow, read_scenario};

/// The published lengths carry as few as two decimals.
const TOLERANCE: Cost = Cost::from_millionths(10_000);

pub struct ScenarioRun {
    map: CachedMap,
    query: Query,
    rows: Vec<ScenarioRow>,
    search: Search,
    /// The space of the row that is being searched.
    space: Option<MapSpace>,
    done: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ScenarioResult {
    pub line: u32,
    pub start: NodeId,
    pub goal: NodeId,
    /// Absent, like `cost`, where there is no path.
    pub published: Option<Cost>,
    pub cost: Option<Cost>,
    pub expanded: u32,
    pub matches: bool,
}

impl ScenarioRun {
    /// Each row is asked as `query` is, but between its own cells and, as the benchmarks are, in eight directions.
    pub fn new(map: &Map, text: &str, query: Query) -> Result<ScenarioRun, Error> {
        Ok(ScenarioRun {
            rows: read_scenario(text, map)?,
            map: CachedMap::new(map.clone()),
            query: Query { diagonal: Some(true), ..query },
            search: Search::new(),
            space: None,
            done: 0,
        })
    }

    pub fn rows(&self) -> &[ScenarioRow] {
        &self.rows
    }

    /// Takes at most `budget` steps, and returns a row's result if that finished the row.
    pub fn advance(&mut self, budget: u32) -> Result<Option<ScenarioResult>, Error> {
        let Some(&ScenarioRow { line, start, goal, length: published }) = self.rows.get(self.done) else {
            return Ok(None);
        };
        let space = match &self.space {
            Some(space) => space,
            None if self.map.measure_landmarks(&self.query, budget)? < 1.0 => return Ok(None),
            None => {
                (self.query.start, self.query.goal) = (start, goal);
                let rules = self.query.rules(self.map.map().cell_count())?;
                let space = self.space.insert(self.map.space(&self.query)?);
                self.search.start(space, start, rules, |_| {});
                space
            }
        };
        if !self.search.advance(space, budget, |_| {}) {
            return Ok(None);
        }
        let outcome = self.search.outcome(space);
        let matches = match (outcome.cost, published) {
            (Some(cost), Some(length)) => (cost - length).max(length - cost) <= TOLERANCE,
            (cost, length) => cost == length,
        };
        self.space = None;
        self.done += 1;
        Ok(Some(ScenarioResult {
            line,
            start,
            goal,
            published,
            cost: outcome.cost,
            expanded: outcome.expanded,
            matches,
        }))
    }
}
