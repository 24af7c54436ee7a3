//! What a search knows of each node, in 16 bytes, forgotten in O(1) between searches.

use crate::{Cost, NodeId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Unseen,
    Open,
    Reopened,
    Closed,
}

const STATES: u32 = 4;
/// Records are written out this many at a time. All of a large map's at once would stall the search's first step.
const BLOCK: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Record {
    g: Cost,
    /// The start is its own parent.
    parent: NodeId,
    /// The generation of the search that wrote this, plus the state. Older stamps read as unseen.
    stamp: u32,
}

#[derive(Default)]
pub struct Records {
    records: Vec<Record>,
    generation: u32,
}

impl Records {
    pub fn reset(&mut self, node_count: usize) {
        if self.generation > u32::MAX - 2 * STATES {
            self.records.clear();
            self.generation = 0;
        }
        self.generation += STATES;
        self.records.reserve_exact(node_count.saturating_sub(self.records.len()));
    }

    #[inline(always)]
    pub fn read(&self, node: NodeId) -> (State, Cost) {
        let Some(record) = self.records.get(node as usize) else { return (State::Unseen, Cost::ZERO) };
        if record.stamp <= self.generation {
            return (State::Unseen, Cost::ZERO);
        }
        let state = match record.stamp - self.generation {
            1 => State::Open,
            2 => State::Reopened,
            _ => State::Closed,
        };
        (state, record.g)
    }

    /// Whether the node is unseen, or known at a greater g. It is one branch for the caller, not two.
    #[inline(always)]
    pub fn is_beaten_by(&self, node: NodeId, g: Cost) -> bool {
        self.records.get(node as usize).is_none_or(|record| (record.stamp <= self.generation) | (g < record.g))
    }

    #[inline(always)]
    pub fn write(&mut self, node: NodeId, g: Cost, parent: NodeId, state: State) {
        let stamp = self.generation + state as u32;
        let record = match self.records.get_mut(node as usize) {
            Some(record) => record,
            None => self.grow_past(node as usize),
        };
        *record = Record { g, parent, stamp };
    }

    #[inline(always)]
    pub fn close(&mut self, node: NodeId) {
        if let Some(record) = self.records.get_mut(node as usize) {
            record.stamp = self.generation + State::Closed as u32;
        }
    }

    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let parent_of = |&child: &NodeId| Some(self.records[child as usize].parent).filter(|&parent| parent != child);
        let mut path: Vec<NodeId> = std::iter::successors(Some(node), parent_of).collect();
        path.reverse();
        path
    }

    #[cold]
    #[inline(never)]
    fn grow_past(&mut self, node: usize) -> &mut Record {
        let end = (node + BLOCK).min(self.records.capacity()).max(node + 1);
        self.records.resize(end, Record::default());
        &mut self.records[node]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_remembered_when_generations_run_out() {
        let mut records = Records { generation: u32::MAX - 3 * STATES, ..Records::default() };
        for _ in 0..5 {
            records.reset(1);
            assert!(records.read(0).0 == State::Unseen);
            records.write(0, Cost::ZERO, 0, State::Closed);
            assert!(records.read(0).0 == State::Closed);
        }
    }
}
