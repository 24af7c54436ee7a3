//! Cuts lines where they cross.

use super::{Spot, between};

/// A broken line. One that ends where it began is closed.
pub struct Line<T> {
    pub spots: Vec<Spot>,
    pub label: T,
}

impl<T> Line<T> {
    pub fn map<U>(self, relabel: impl FnOnce(T) -> U) -> Line<U> {
        Line { spots: self.spots, label: relabel(self.label) }
    }
}

/// As much of a line as lies between two crossings.
pub struct Span {
    pub line: usize,
    pub nodes: Vec<u32>,
    /// It has an open line's end in place of a crossing.
    pub is_tail: bool,
}

/// The place of every node, and the spans. Two lines share a node wherever they cross, if they `can_meet`.
pub fn spans_of<T>(lines: &[Line<T>], can_meet: impl Fn(&T, &T) -> bool) -> (Vec<Spot>, Vec<Span>) {
    let mut points = Vec::new();
    // For each line, its crossings: how many of its pieces along, and which node.
    let mut cuts: Vec<Vec<(f64, u32)>> = vec![Vec::new(); lines.len()];
    for (first, a) in lines.iter().enumerate() {
        for (second, b) in lines.iter().enumerate().skip(first + 1).filter(|(_, b)| can_meet(&a.label, &b.label)) {
            for (i, piece) in a.spots.windows(2).enumerate() {
                for (j, other) in b.spots.windows(2).enumerate() {
                    let Some((share, other_share)) = crossing(piece, other) else { continue };
                    cuts[first].push((i as f64 + share, points.len() as u32));
                    cuts[second].push((j as f64 + other_share, points.len() as u32));
                    points.push(between(piece[0], piece[1], share));
                }
            }
        }
    }
    let crossing_count = points.len() as u32;
    let mut spans = Vec::new();
    for (index, (line, mut stops)) in lines.iter().zip(cuts).enumerate() {
        let (first, last) = (points.len() as u32, line.spots.len() - 1);
        let is_closed = line.spots[0] == line.spots[last];
        points.extend(&line.spots);
        stops.extend((0..=last).map(|at| (at as f64, if is_closed && at == last { first } else { first + at as u32 })));
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut nodes = vec![stops[0].1];
        for (at, &(_, node)) in stops.iter().enumerate().skip(1) {
            nodes.push(node);
            if node < crossing_count || at == stops.len() - 1 {
                let is_tail = !is_closed && (node >= crossing_count || nodes[0] >= crossing_count);
                spans.push(Span { line: index, nodes: std::mem::replace(&mut nodes, vec![node]), is_tail });
            }
        }
    }
    (points, spans)
}

/// The share of each piece at which they cross.
fn crossing(a: &[Spot], b: &[Spot]) -> Option<(f64, f64)> {
    let (ax, ay, bx, by) = (a[1][0] - a[0][0], a[1][1] - a[0][1], b[1][0] - b[0][0], b[1][1] - b[0][1]);
    let (x, y, turn) = (b[0][0] - a[0][0], b[0][1] - a[0][1], ax * by - ay * bx);
    let shares = ((x * by - y * bx) / turn, (x * ay - y * ax) / turn);
    (shares.0 > 0.0 && shares.0 < 1.0 && shares.1 > 0.0 && shares.1 < 1.0).then_some(shares)
}
