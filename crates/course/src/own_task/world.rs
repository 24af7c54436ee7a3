//! An own task's map or graph, opened, and the searches that its questions name.

use astar_core::{Algorithm, Cost, Error, GraphSpace, Map, NodeId, Outcome, Rules, Space, TieBreak, Weight};
use astar_formats::{read_graph, read_map};

use super::{LONGEST_TEXT, Method, OwnTask, OwnTaskFault, Question, WorldKind};
use crate::answers::EstimateRange;
use crate::{AnySpace, CachedMap, Query, Recording, SpaceAudit};

pub struct World {
    pub(super) space: AnySpace,
    pub(super) start: NodeId,
    pub(super) goal: NodeId,
    /// Absent for a graph.
    pub(super) map: Option<Map>,
    pub(super) audit: SpaceAudit,
    pub(super) questions: Vec<Question>,
}

impl World {
    pub fn open(task: &OwnTask) -> Result<World, OwnTaskFault> {
        if task.text.chars().count() > LONGEST_TEXT {
            return Err(OwnTaskFault::LongText { limit: LONGEST_TEXT });
        }
        let OwnTask { start, goal, .. } = *task;
        let (space, map): (AnySpace, _) = match task.kind {
            WorldKind::Graph => (GraphSpace::new(&read_graph(&task.text)?.graph, goal)?.into(), None),
            WorldKind::Map => {
                let map = read_map(&task.text)?.map;
                let (diagonal, heuristic) = (Some(task.diagonal), Some(task.heuristic.clone()));
                let query = Query { start, goal, diagonal, heuristic, ..Query::default() };
                (CachedMap::new(map.clone()).space(&query)?.into(), Some(map))
            }
        };
        Error::check_node(start, space.node_count())?;
        if !space.is_passable(start) || !space.is_passable(goal) {
            return Err(OwnTaskFault::BlockedEnd);
        }
        for method in task.questions.iter().filter_map(Question::method) {
            Weight::new(method.weight)?;
        }
        let audit = SpaceAudit::complete(space.clone(), Weight::ONE);
        Ok(World { space, start, goal, map, audit, questions: task.questions.clone() })
    }

    pub(super) fn record(&self, method: Method) -> Recording {
        let mut rules = Rules::of(method.algorithm).with_tie_break(method.tie_break);
        rules.weight = Weight::new(method.weight).unwrap_or_default();
        rules.reopen = method.reopen;
        let record = if method.tree { Recording::of_tree } else { Recording::new };
        record(self.space.clone(), self.start, rules).finished()
    }

    pub(super) fn range_at(&self, node: NodeId) -> Option<EstimateRange> {
        let exists = (node as usize) < self.space.node_count() && self.space.is_passable(node);
        exists.then(|| EstimateRange::of(&self.audit, node))
    }

    pub(super) fn has_no_estimates(&self) -> bool {
        (0..self.space.node_count() as NodeId).all(|node| self.space.estimate(node) == Cost::ZERO)
    }

    /// What the method finds, or else a cheapest path.
    pub(super) fn outcome(&self, method: Option<Method>) -> Outcome {
        self.record(method.unwrap_or(Method::CHEAPEST)).outcome()
    }

    /// What the method would find with each other order of ties.
    pub(super) fn with_other_ties(&self, method: Method) -> impl Iterator<Item = Outcome> {
        let others = [TieBreak::Index, TieBreak::Name, TieBreak::Deeper]
            .into_iter()
            .filter(move |&ties| ties != method.tie_break);
        others.map(move |tie_break| self.record(Method { tie_break, ..method }).outcome())
    }

    /// What the algorithms that a pupil may take this one for would find.
    pub(super) fn with_other_algorithms(&self, method: Option<Method>) -> impl Iterator<Item = (Algorithm, Outcome)> {
        let ties = method.map_or(TieBreak::Name, |method| method.tie_break);
        let is_other = move |algorithm: &Algorithm| method.is_none_or(|method| method.algorithm != *algorithm);
        let others = [Algorithm::Greedy, Algorithm::Bfs].into_iter().filter(is_other);
        others.map(move |algorithm| (algorithm, self.outcome(Some(Method::plain(algorithm, ties)))))
    }
}

impl Method {
    pub(super) const CHEAPEST: Method = Method::plain(Algorithm::Dijkstra, TieBreak::Index);

    pub const fn plain(algorithm: Algorithm, tie_break: TieBreak) -> Method {
        Method { algorithm, tie_break, weight: 1.0, reopen: false, tree: false }
    }
}

impl Question {
    pub(super) fn needs_estimates(&self) -> bool {
        match self {
            Question::Admissible | Question::Consistent => true,
            _ => self.method().is_some_and(|method| matches!(method.algorithm, Algorithm::AStar | Algorithm::Greedy)),
        }
    }

    fn method(&self) -> Option<Method> {
        match *self {
            Question::Cost { method } | Question::Path { method } => method,
            Question::Order { method } | Question::Table { method } => Some(method),
            Question::Admissible | Question::Consistent | Question::Range { .. } => None,
        }
    }
}
