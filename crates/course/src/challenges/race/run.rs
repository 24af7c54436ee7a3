//! Reads one run of `find_path` from the cells that it looked at. A round of its loop that looks at the map is an
//! expansion, and so is reaching the goal, as in the engine.

use std::cmp::Reverse;

use astar_core::{Algorithm, Cost, Error, Map, MapSpace, NodeId, Rules, Search, Space};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What Python saw.
#[derive(Deserialize, Tsify)]
pub struct SeenRun {
    /// The cells that each round read, in turn.
    pub rounds: Vec<Vec<NodeId>>,
    /// Empty if it said that there is no path. Absent if it failed, or gave something else.
    #[tsify(optional)]
    pub path: Option<Vec<NodeId>>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramRun {
    pub expanded: u32,
    /// For each cell, after how many expansions it was first found, and first expanded.
    pub found_at: Vec<Option<u32>>,
    pub expanded_at: Vec<Option<u32>>,
    pub ending: RunEnding,
    /// Whether the cell of every expansion is known.
    pub is_order_known: bool,
    #[serde(skip)]
    /// As far as it is known.
    order: Vec<NodeId>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RunEnding {
    /// `is_counted`: every cell of the path was looked at in a round, so the rounds were the search.
    Found {
        path: Vec<NodeId>,
        cost: Cost,
        least: Cost,
        is_counted: bool,
    },
    NoPath,
    NotAPath,
}

/// The first expansion that an algorithm would not have made. The values are true ones, not the program's own.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Slip {
    /// From 1.
    pub turn: u32,
    pub taken: NodeId,
    pub taken_value: Cost,
    pub better: NodeId,
    pub better_value: Cost,
}

impl ProgramRun {
    pub fn read(space: &MapSpace, start: NodeId, seen: SeenRun) -> Result<ProgramRun, Error> {
        let count = space.node_count();
        Error::check_node(start, count)?;
        seen.rounds.iter().chain(&seen.path).flatten().try_for_each(|&cell| Error::check_node(cell, count))?;
        let (found_at, expanded_at) = (vec![None; count], vec![None; count]);
        let mut run = ProgramRun {
            expanded: 0,
            found_at,
            expanded_at,
            ending: RunEnding::NotAPath,
            is_order_known: true,
            order: Vec::new(),
        };
        run.found_at[start as usize] = Some(0);
        for reads in &seen.rounds {
            run.expand(run.centre_of(space.map(), reads));
            for &cell in reads.iter().filter(|&&cell| space.is_passable(cell)) {
                run.found_at[cell as usize].get_or_insert(run.expanded);
            }
        }
        run.ending = seen.path.map_or(RunEnding::NotAPath, |path| run.ending_of(space, start, path));
        if matches!(run.ending, RunEnding::Found { .. }) {
            run.expand(space.goal());
        }
        Ok(run)
    }

    fn expand(&mut self, cell: Option<NodeId>) {
        self.expanded += 1;
        self.is_order_known &= cell.is_some();
        self.order.extend(cell.filter(|_| self.is_order_known));
        if let Some(cell) = cell {
            self.expanded_at[cell as usize].get_or_insert(self.expanded);
        }
    }

    /// The found cell whose neighbours the round read last, unless several fit equally well. Choosing that cell may
    /// have read others before.
    fn centre_of(&self, map: &Map, reads: &[NodeId]) -> Option<NodeId> {
        let is_beside = |a, b| {
            let ((row, col), (other_row, other_col)) = (map.position(a), map.position(b));
            row.abs_diff(other_row) + col.abs_diff(other_col) <= 1
        };
        let misfit = |cell: NodeId| {
            let last_reads = || reads.iter().rev().take_while(|&&read| is_beside(cell, read));
            let mut unread = 0;
            map.neighbours(cell, |near, _| unread += u32::from(!last_reads().any(|&read| read == near)));
            (self.expanded_at[cell as usize].is_some(), unread, Reverse(last_reads().count()))
        };
        let &last = reads.last()?;
        let around = [last.wrapping_sub(map.cols()), last.wrapping_sub(1), last, last + 1, last + map.cols()];
        let is_candidate =
            |&cell: &NodeId| self.found_at.get(cell as usize).is_some_and(Option::is_some) && is_beside(cell, last);
        let mut ranked: Vec<_> = around.into_iter().filter(is_candidate).map(|cell| (misfit(cell), cell)).collect();
        ranked.sort_unstable();
        let &(least, cell) = ranked.first()?;
        ranked.get(1).is_none_or(|&(next, _)| next > least).then_some(cell)
    }

    fn ending_of(&self, space: &MapSpace, start: NodeId, path: Vec<NodeId>) -> RunEnding {
        if path.is_empty() {
            return RunEnding::NoPath;
        }
        let joins_ends = path[0] == start && path.last().copied() == space.goal();
        let least = Search::new().run(space, start, Rules::DIJKSTRA).cost;
        match (space.path_cost(&path).filter(|_| joins_ends), least) {
            (Some(cost), Some(least)) => {
                let is_counted = path.iter().all(|&cell| self.found_at[cell as usize].is_some());
                RunEnding::Found { path, cost, least, is_counted }
            }
            _ => RunEnding::NotAPath,
        }
    }

    /// Ties may go any way. It searches once for each cell, so it is for a lesson's small map, and a consistent h.
    pub fn first_slip(&self, space: &MapSpace, start: NodeId, algorithm: Algorithm) -> Option<Slip> {
        let value_of = |cell: NodeId| {
            let to_cell = |algorithm| {
                Some(Search::new().run(&MapSpace::new(space.map(), cell).ok()?, start, Rules::of(algorithm)))
            };
            if !algorithm.compares_costs() {
                return Some(Cost::whole(to_cell(Algorithm::Bfs)?.path.len().checked_sub(1)? as i64));
            }
            let f = Rules::of(algorithm).priority(to_cell(Algorithm::Dijkstra)?.cost?, space.estimate(cell), 0);
            Some(Cost::from_f64(f.to_f64()))
        };
        let cells = 0..space.node_count() as NodeId;
        let values: Vec<Option<Cost>> = cells.clone().map(value_of).collect();
        (1..).zip(&self.order).find_map(|(turn, &taken)| {
            let is_waiting = |&cell: &NodeId| {
                self.found_at[cell as usize].is_some_and(|at| at < turn)
                    && self.expanded_at[cell as usize].is_none_or(|at| at >= turn)
            };
            let waiting = cells.clone().filter(is_waiting).filter_map(|cell| Some((values[cell as usize]?, cell)));
            let (better_value, better) = waiting.min()?;
            let taken_value = values[taken as usize]?;
            (taken_value > better_value).then_some(Slip { turn, taken, taken_value, better, better_value })
        })
    }
}
