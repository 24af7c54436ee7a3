//! The graph that a recorded call was given.

use astar_core::{Cost, Edge, Graph, NodeId, Vertex};

use super::value::{Value, ValueId, Values};

/// The first argument, a dictionary of dictionaries, with the second as its h.
pub fn given_graph(values: &Values, arguments: &[ValueId]) -> Option<Graph> {
    let pairs = |id: ValueId| match &values.0[id] {
        Value::Pairs(dictionary) => Some(dictionary.pairs().collect::<Vec<_>>()),
        _ => None,
    };
    let mut keys: Vec<ValueId> = Vec::new();
    let mut vertex = |key: ValueId| {
        let known = keys.iter().position(|&known| known == key).unwrap_or(keys.len());
        keys.resize(keys.len().max(known + 1), key);
        known as NodeId
    };
    let mut edges = Vec::new();
    for (key, neighbours) in pairs(*arguments.first()?)? {
        let from = vertex(key);
        for (to, weight) in pairs(neighbours)? {
            edges.push(Edge { from, to: vertex(to), weight: Cost::from_f64(values.number(weight)?) });
        }
    }
    let estimates = arguments.get(1).copied().and_then(pairs).unwrap_or_default();
    let names: Vec<String> = keys.iter().map(|&key| values.text(key)).collect();
    let vertices = keys.iter().zip(&names).map(|(key, name)| {
        let h = estimates.iter().find(|(known, _)| known == key).and_then(|&(_, h)| values.number(h));
        Vertex { name: name.trim_matches(['\'', '"']).into(), h: Cost::from_f64(h.unwrap_or_default()), position: None }
    });
    Graph::new(vertices.collect(), edges).ok()
}
