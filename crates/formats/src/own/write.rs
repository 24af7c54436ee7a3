//! A graph as text that reads back the same.

use std::fmt::Write;

use astar_core::{Cost, Edge, Graph, NodeId};

use super::statement::is_bare_name;

/// Vertices come first, one a line, because the order of first mention breaks ties.
pub fn write_graph(graph: &Graph, start: Option<NodeId>, goal: Option<NodeId>) -> String {
    let names: Vec<String> = graph.vertices().iter().map(|vertex| spell(&vertex.name)).collect();
    let mut text = String::new();
    for (vertex, name) in graph.vertices().iter().zip(&names) {
        _ = write!(text, "h({name}) = {}", vertex.h);
        if let Some((x, y)) = vertex.position {
            _ = write!(text, "; {name} @ {} {}", Cost::from_f64(x), Cost::from_f64(y));
        }
        text.push('\n');
    }
    let mut edges = graph.edges().iter().peekable();
    while let Some(&Edge { from, to, weight }) = edges.next() {
        let back = Edge { from: to, to: from, weight };
        let arrow = if from != to && edges.next_if_eq(&&back).is_some() { "--" } else { "->" };
        _ = writeln!(text, "{} {arrow} {} {weight}", names[from as usize], names[to as usize]);
    }
    for (keyword, end) in [("start", start), ("goal", goal)] {
        if let Some(name) = end.and_then(|node| names.get(node as usize)) {
            _ = writeln!(text, "{keyword} {name}");
        }
    }
    text
}

fn spell(name: &str) -> String {
    if is_bare_name(name)
        && !name.contains([';', ',', ':'])
        && !name.ends_with('=')
        && !["//", "```"].iter().any(|remark| name.starts_with(remark))
    {
        return name.into();
    }
    format!("\"{}\"", name.replace('"', "\"\""))
}
