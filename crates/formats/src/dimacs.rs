//! The DIMACS challenge formats: `p sp 4 5` with arcs `a 1 2 7`, and `p edge 4 5` with edges `e 1 2`.

use std::collections::HashSet;

use astar_core::NodeId;

use crate::found::{Direction, Fit, Found, GraphBuilder, ReadingProblem, TextFormat, each};
use crate::own::statement::is_comment;
use crate::text::{Line, Lines, excerpt, is_blank, is_one_of, weight, whole_number, words};

fn fields<'a>(line: Line<'a>) -> Vec<&'a str> {
    words(line.text, is_blank).take(6).collect()
}

fn statements(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_remark = |line: &Line<'_>| is_comment(line.text) || is_one_of(fields(*line)[0], &["c"]);
    Lines::of(text).into_iter().flatten().filter(move |line| !is_remark(line))
}

/// The numbers of vertices and of edges.
fn sizes(line: Line<'_>) -> Option<(usize, usize)> {
    let ["p" | "P", _, vertices, edges] = fields(line)[..] else { return None };
    Some((vertices.parse().ok()?, edges.parse().ok()?))
}

/// `p aux sp co 4`, the head of a file of coordinates.
fn lists_places(text: &str) -> bool {
    statements(text).next().is_some_and(|line| fields(line).starts_with(&["p", "aux", "sp", "co"]))
}

pub fn resembles(text: &str) -> bool {
    if lists_places(text) {
        return true;
    }
    let is_edge = |line| matches!(fields(line)[0], "a" | "e" | "n" | "A" | "E");
    let mut lines = statements(text).take(3).skip_while(|&line| sizes(line).is_none());
    lines.next().is_some_and(|line| is_one_of(fields(line)[1], &["sp", "edge", "edges", "col"]))
        && lines.next().is_none_or(is_edge)
}

pub fn read(text: &str) -> Found {
    if lists_places(text) {
        return Err(ReadingProblem::OnlyPlaces);
    }
    let mut lines = statements(text);
    let Some((count, expected)) = lines.find_map(sizes) else { return Ok(Vec::new()) };
    let mut builder = GraphBuilder::numbered(1, count)?;
    let (mut found, mut arcs, mut ends) = (0, HashSet::new(), [None; 2]);
    for line in lines {
        let vertex = |text: &str| -> Result<NodeId, ReadingProblem> {
            let number = whole_number(text).filter(|&number| (1..=count).contains(&(number as usize)));
            Ok(number.ok_or_else(|| ReadingProblem::VertexNumber { line: line.number, text: excerpt(text), count })?
                - 1)
        };
        match fields(line)[..] {
            [kind @ ("a" | "e" | "A" | "E"), from, to, ref amount @ ..]
                if amount.len() == 1 || amount.is_empty() && is_one_of(kind, &["e"]) =>
            {
                let (from, to) = (vertex(from)?, vertex(to)?);
                let weight = amount.first().map(|text| weight(text, line.number)).transpose()?;
                builder.edge(from, to, weight)?;
                if is_one_of(kind, &["e"]) {
                    builder.edge(to, from, weight)?;
                }
                arcs.insert((from, to));
                found += 1;
            }
            ["n", number, end @ ("s" | "t")] => ends[usize::from(end == "t")] = Some(vertex(number)?),
            _ => return Err(ReadingProblem::Dimacs { line: line.number, text: excerpt(line.text) }),
        }
    }
    // Some files count a road once, and give an arc each way.
    let counts_roads = found == 2 * expected && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)));
    if found != expected && !counts_roads {
        return Err(ReadingProblem::EdgeCount { expected, found });
    }
    each(builder.finish(TextFormat::Dimacs, Fit::Likely, Direction::Stated), |graph| graph.ends = ends)
}
