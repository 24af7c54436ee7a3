//! What stale entries cost when they are left in the heap, and when each is hunted down.

use serde::Serialize;
use tsify::Tsify;

use crate::Recording;
use astar_core::{Error, EventKind, Graph, GraphSpace, Rules};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StaleWork {
    pub improvements: u32,
    /// Lazy deletion's price: pops that do nothing.
    pub empty_pops: u32,
    /// Eager deletion's price: entries read while filtering the old one out of the heap's array.
    pub scanned: u32,
}

/// A graph in which each of `width` vertices is reached dearly from s, and then cheaply through a.
pub fn fan(width: u32) -> String {
    let rays =
        |from: &str, weight: u32| (1..=width).map(|ray| format!("{from} -> v{ray} {weight}\n")).collect::<String>();
    format!("start s\ns -> a 1\n{}{}v{width} -> t 2\ngoal t", rays("s", 3), rays("a", 1))
}

pub fn stale_work(width: u32) -> Result<StaleWork, Error> {
    let graph = Graph::parse(&fan(width))?;
    let goal = graph.vertices().len() as u32 - 1;
    let recording = Recording::complete(GraphSpace::new(&graph, goal)?, 0, Rules::DIJKSTRA);
    let mut work = StaleWork { improvements: 0, empty_pops: recording.outcome().stale_pops, scanned: 0 };
    // A heap that deletes eagerly holds one entry for each open vertex.
    let mut open = 0;
    for event in recording.events() {
        match event.kind {
            EventKind::Pushed => open += 1,
            EventKind::Expanded => open -= 1,
            EventKind::Improved => {
                work.improvements += 1;
                work.scanned += open;
            }
            _ => {}
        }
    }
    Ok(work)
}
