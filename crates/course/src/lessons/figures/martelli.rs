//! Martelli's graphs, on which reopening takes exponentially many expansions.

use astar_core::{Cost, Edge, Error, Graph, Vertex};

/// With one more vertex an h would pass the limit on given numbers.
const LARGEST: u32 = 20;

/// Vertices v0 to vn in a row, to be searched from vn to v0. `n` is brought within 2 and 20.
pub fn martelli(n: u32) -> Result<Graph, Error> {
    let n = n.clamp(2, LARGEST);
    let whole = |units: u32| Cost::whole(units.into());
    let vertex = |i: u32| Vertex {
        name: format!("v{i}"),
        h: whole(if i < 2 { 0 } else { (1 << (i - 1)) + 2 * i - 3 }),
        position: Some((f64::from((n - i) * 100), 0.0)),
    };
    let mut edges = vec![Edge { from: 1, to: 0, weight: whole((1 << (n - 1)) + n - 2) }];
    for i in 2..=n {
        edges.extend((1..i).map(|j| Edge { from: i, to: j, weight: whole((1 << (i - 2)) + i - (1 << (j - 1)) - j) }));
    }
    Graph::new((0..=n).map(vertex).collect(), edges)
}
