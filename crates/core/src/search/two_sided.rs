//! The search from both ends: two of the one search, which take turns.

use crate::{Cost, Event, EventKind, NodeId, Outcome, Reversible, Rules, Score, Search, Space, Status, Weight};

/// A space that also guesses at the cost of the way from one start.
pub trait TwoEnded: Reversible {
    /// Where the trip begins.
    fn start(&self) -> NodeId;

    /// What [`Space::estimate`] is to the goal, from the start.
    fn estimate_behind(&self, node: NodeId) -> Cost;
}

/// Which of the two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// From the start, along the moves.
    Forward,
    /// From the goal, against them.
    Backward,
}

/// Two searches that stop once their least keys add up to at least the best meeting so far. With both estimates zero it
/// is a two-sided Dijkstra; with consistent ones and a weight of at most 1 its path is still a shortest.
#[derive(Default)]
pub struct TwoSided {
    searches: [Search; 2],
    weight: Weight,
    /// The node on the best path so far that both have reached, and that path's cost.
    meeting: Option<(NodeId, Cost)>,
    status: Option<Status>,
}

impl TwoSided {
    /// Searches to the end.
    pub fn run(&mut self, space: &impl TwoEnded, weight: Weight) -> Outcome {
        self.start(space, weight);
        while self.status.is_none() {
            self.step(space, |_, _| {});
        }
        self.outcome()
    }

    /// Forgets the previous search and queues both ends.
    pub fn start(&mut self, space: &impl TwoEnded, weight: Weight) {
        let (start, goal) = (space.start(), space.goal().unwrap_or(NodeId::MAX));
        for (side, end) in [(Side::Forward, start), (Side::Backward, goal)] {
            self.searches[side as usize].start(&Half { space, side }, end, Rules::weighted(weight), |_| {});
        }
        self.weight = weight;
        self.meeting = (start == goal).then_some((start, Cost::ZERO));
        self.status = self.searches.iter().find_map(Search::status);
    }

    /// Expands one node on the side with the smaller key, or ends the search.
    pub fn step(&mut self, space: &impl TwoEnded, mut on_event: impl FnMut(Side, Event)) {
        if self.status.is_some() {
            return;
        }
        let keys = self.keys(space).filter(|[forward, backward]| {
            self.meeting.is_none_or(|(_, best)| forward.0 + backward.0 < Score::from(best).0)
        });
        let Some([forward_key, backward_key]) = keys else {
            self.status = Some(if self.meeting.is_some() { Status::Found } else { Status::Unreachable });
            return;
        };
        let [forward, backward] = &mut self.searches;
        let (side, search, other) = match forward_key <= backward_key {
            true => (Side::Forward, forward, backward),
            false => (Side::Backward, backward, forward),
        };
        search.step(&Half { space, side }, |event| {
            if matches!(event.kind, EventKind::Pushed | EventKind::Improved)
                && let Some(rest) = other.g(event.node)
                && self.meeting.is_none_or(|(_, best)| event.g + rest < best)
            {
                self.meeting = Some((event.node, event.g + rest));
            }
            on_event(side, event);
        });
    }

    /// Each side's least key, unless one has run out. Stale entries on top are popped first.
    pub fn keys(&mut self, space: &impl TwoEnded) -> Option<[Score; 2]> {
        let mut key = |side: Side| {
            let (search, half) = (&mut self.searches[side as usize], Half { space, side });
            while search.is_closed(search.peek()?) {
                search.step(&half, |_| {});
            }
            let node = search.peek()?;
            Some(search.g(node)? + self.weight * half.estimate(node))
        };
        Some([key(Side::Forward)?, key(Side::Backward)?])
    }

    /// How the search ended, or `None` while it runs.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// The best meeting so far: its node, and the cost of the path through it.
    pub fn meeting(&self) -> Option<(NodeId, Cost)> {
        self.meeting
    }

    /// The result. Before the end it is [`Status::Limit`], with the best path so far.
    pub fn outcome(&self) -> Outcome {
        let [forward, backward] = &self.searches;
        let path = self.meeting.map(|(node, _)| {
            forward.path_to(node).into_iter().chain(backward.path_to(node).into_iter().rev().skip(1)).collect()
        });
        Outcome {
            status: self.status.unwrap_or(Status::Limit),
            cost: self.meeting.map(|(_, cost)| cost),
            expanded: forward.expanded + backward.expanded,
            stale_pops: forward.stale_pops + backward.stale_pops,
            path: path.unwrap_or_default(),
        }
    }
}

/// What one side searches. The two estimates add up to zero at every node, so both sides see the same reduced costs,
/// and Dijkstra's rule for stopping holds.
struct Half<'a, S> {
    space: &'a S,
    side: Side,
}

impl<S: TwoEnded> Space for Half<'_, S> {
    fn node_count(&self) -> usize {
        self.space.node_count()
    }

    fn goal(&self) -> Option<NodeId> {
        None
    }

    fn is_passable(&self, node: NodeId) -> bool {
        self.space.is_passable(node)
    }

    fn moves(&self, from: NodeId, visit: impl FnMut(NodeId, Cost)) {
        match self.side {
            Side::Forward => self.space.moves(from, visit),
            Side::Backward => self.space.moves_into(from, visit),
        }
    }

    fn estimate(&self, node: NodeId) -> Cost {
        // Rounding down keeps a consistent estimate consistent, since costs are whole millionths.
        let half = (self.space.estimate(node) - self.space.estimate_behind(node)).millionths().div_euclid(2);
        Cost::from_millionths(if self.side == Side::Forward { half } else { -half })
    }
}
