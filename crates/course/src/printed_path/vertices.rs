//! A printed path on a graph: the names of its vertices.

use std::collections::HashMap;

use astar_core::{Graph, NodeId};
use astar_formats::text::{excerpt, fold_lookalikes, is_blank, trim, words};

use super::PathNotation;
use super::walk::{Stop, Walk};
use astar_formats::text::is_number;

pub fn walks(text: &str, graph: &Graph) -> Vec<Walk> {
    let names = || graph.vertices().iter().map(|vertex| &vertex.name).zip(0..);
    // An exact name comes later, and so wins over one that only looks alike.
    let alike = names().map(|(name, node)| (fold_lookalikes(name), node));
    let nodes: HashMap<String, usize> = alike.chain(names().map(|(name, node)| (name.clone(), node))).collect();
    let find = |name: &str| nodes.get(name).or_else(|| nodes.get(&fold_lookalikes(name))).map(|&node| node as NodeId);
    let text = ["-->", "->", "=>", " - "].iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "→"));
    let lines: Vec<Vec<Stop>> = text.lines().map(|line| stops(line, &find)).filter(|line| !line.is_empty()).collect();
    // Rows of three are a table of edges, and a number after two names is a weight.
    let is_table = lines.len() > 1 && lines.iter().all(|line| line.len() > 2);
    let mut stops = lines.concat();
    let has_weights = stops.iter().any(|stop| stop.as_ref().is_err_and(|name| is_number(name)))
        && names().any(|(name, _)| !is_number(name));
    // A path printed as its edges names each inner vertex twice.
    stops.dedup();
    if is_table || has_weights || stops.is_empty() { Vec::new() } else { vec![Walk::new(stops, PathNotation::Names)] }
}

fn stops(line: &str, find: &dyn Fn(&str) -> Option<NodeId>) -> Vec<Stop> {
    let pieces = words(line, |symbol| "→—–,;[](){}'\"\t".contains(symbol)).map(trim).filter(|piece| !piece.is_empty());
    pieces.flat_map(|piece| piece_stops(piece, find)).collect()
}

/// A name with spaces, several names, or names of one letter written together.
fn piece_stops(piece: &str, find: &dyn Fn(&str) -> Option<NodeId>) -> Vec<Stop> {
    if let Some(node) = find(piece) {
        return vec![Ok(node)];
    }
    let parts: Vec<&str> = words(piece, |symbol| is_blank(symbol) || symbol == '-').collect();
    let letters = piece.split_inclusive(|_| true).map(|letter| find(letter).filter(|_| !is_number(letter)).map(Ok));
    match letters.collect() {
        Some(stops) => stops,
        None => parts.into_iter().map(|name| find(name).ok_or_else(|| excerpt(name))).collect(),
    }
}
