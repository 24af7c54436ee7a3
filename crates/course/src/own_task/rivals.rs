//! The other paths that are as cheap as the one found. A key must not name one as if it were the only one.

use astar_core::{NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::World;

const MOST_LISTED: usize = 5;
/// Edges of weight 0 can make loops, and with them endless dead ends.
const MOST_STEPS: usize = 1_000_000;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rivals {
    pub paths: Vec<Vec<NodeId>>,
    /// There are no others.
    pub are_all: bool,
}

impl World {
    /// `path` is a cheapest one, or empty.
    pub(super) fn rivals_of(&self, path: &[NodeId]) -> Rivals {
        let (mut paths, mut walked) = (Vec::new(), Vec::<NodeId>::new());
        let mut is_walked = vec![false; self.space.node_count()];
        let mut waiting = Vec::from_iter(path.first().map(|&start| (start, 0)));
        for _ in 0..MOST_STEPS {
            let Some((node, depth)) = waiting.pop() else { return Rivals { paths, are_all: true } };
            walked.drain(depth..).for_each(|left| is_walked[left as usize] = false);
            walked.push(node);
            is_walked[node as usize] = true;
            if node != self.goal {
                waiting.extend(
                    self.best_moves(node).filter(|&next| !is_walked[next as usize]).map(|next| (next, depth + 1)),
                );
            } else if walked != path {
                if paths.len() == MOST_LISTED {
                    break;
                }
                paths.push(walked.clone());
            }
        }
        Rivals { paths, are_all: false }
    }

    /// The neighbours through which a cheapest path goes on, the highest first.
    fn best_moves(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let (remainder, mut moves) = (self.audit.remainder(node), Vec::new());
        self.space.moves(node, |next, cost| {
            if self.audit.remainder(next).map(|rest| cost + rest) == remainder {
                moves.push(next);
            }
        });
        moves.sort_unstable();
        moves.dedup();
        moves.into_iter().rev()
    }
}
