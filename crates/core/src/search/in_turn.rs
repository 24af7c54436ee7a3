//! How breadth-first and depth-first search queue neighbours: in turn, since to them no path is better than another.

use super::records::State;
use super::{Algorithm, Entry, Event, EventKind, Search};
use crate::space::cheapest_moves;
use crate::{Cost, NodeId, Space};

impl Search {
    #[inline(never)]
    pub(super) fn queue_in_turn(
        &mut self,
        space: &impl Space,
        parent: NodeId,
        g: Cost,
        on_event: &mut dyn FnMut(Event),
    ) {
        let is_stack = self.rules.algorithm == Algorithm::Dfs;
        let offer = |(node, cost)| (Entry::new(&self.rules, space, node, g + cost, self.expanded), g + cost);
        let mut offers: Vec<_> = cheapest_moves(space, parent).into_iter().map(offer).collect();
        offers.sort_unstable();
        if is_stack {
            offers.reverse();
        }
        for (entry @ Entry { node, .. }, g) in offers {
            let kind = match self.records.read(node).0 {
                State::Unseen => EventKind::Pushed,
                State::Open if is_stack => EventKind::Requeued,
                _ => continue,
            };
            self.records.write(node, g, parent, State::Open);
            self.queue.push(entry);
            on_event(Event { kind, node, g });
        }
    }
}
