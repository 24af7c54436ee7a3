//! How a graph, its size, its estimates and its ends are put into her file.

use serde::{Deserialize, Serialize};

use super::graphs::GraphWriting;
use super::literal::Literal;
use super::survey::{End, Slot};
use crate::input::GraphTest;
use crate::network::EPSILON;
use crate::understanding::Extent;

pub const MOST_VERTICES: usize = 9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GraphForm {
    /// A file may keep the same edges twice, as neighbours and as weights.
    pub copies: Vec<GraphCopy>,
    /// Her vertices, and more like them.
    pub names: Vec<Literal>,
    pub demo: GraphTest,
    /// Whether the edges of the tests go both ways.
    pub is_two_way: bool,
    pub ends: [End; 2],
    pub estimates: Vec<Slot>,
    /// She has a table by vertex that may be a part of her costs, such as tolls, or places for edges with no weights.
    pub has_other_layers: bool,
    pub sizes: Vec<(Slot, GraphSize)>,
    pub extent: Extent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GraphCopy {
    pub slot: Slot,
    pub writing: GraphWriting,
    /// A two-way edge is written once in each direction.
    pub is_mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GraphSize {
    Vertices,
    Edges,
    /// The list of the vertices.
    Names,
}

impl GraphForm {
    pub fn fitted(&self, mut graph: GraphTest) -> Option<GraphTest> {
        let demo = &self.demo;
        if self.extent == Extent::PartsOfDemo {
            // A script may have made the first step by hand, in the tables that it begins with.
            let first_steps =
                |graph: &GraphTest| graph.arrows().filter(|edge| edge.0 == graph.start).collect::<Vec<_>>();
            let keeps_start = !self.ends[0].is_pinned || first_steps(&graph) == first_steps(demo);
            let is_part = (&graph.names, &graph.h, graph.goal) == (&demo.names, &demo.h, demo.goal);
            return (is_part && keeps_start && self.can_hold(&graph)).then_some(graph);
        }
        let count = if self.extent == Extent::Fixed { demo.names.len() } else { graph.h.len() };
        if count < graph.h.len().max(2) || count > self.names.len() {
            return None;
        }
        graph.h.resize(count, 0.0);
        for (index, pin) in [demo.start, demo.goal].into_iter().enumerate().filter(|&(end, _)| self.ends[end].is_pinned)
        {
            let pin = if pin + 1 == demo.names.len() { count - 1 } else { pin };
            if pin >= count || graph.start == graph.goal || (index == 1 && self.ends[0].is_pinned && pin == graph.start)
            {
                return None;
            }
            swap(&mut graph, index, pin);
        }
        graph.names = self.names[..count].iter().filter_map(Literal::name).collect();
        if self.is_complete() {
            let dearest = demo.edges.iter().map(|edge| edge.2).fold(0.0, f64::max);
            for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
                if from != to && graph.arrows().all(|edge| (edge.0, edge.1) != (from, to)) {
                    graph.edges.push((from, to, dearest));
                }
            }
        }
        let is_consistent = graph.arrows().all(|(from, to, weight)| graph.h[from] <= weight + graph.h[to] + EPSILON);
        (is_consistent && self.can_hold(&graph)).then_some(graph)
    }

    pub fn given(&self, graph: &GraphTest) -> Vec<(&Slot, Literal)> {
        let names = &self.names[..graph.names.len()];
        let edges_in = |copy: &GraphCopy| if copy.is_mirrored { graph.arrows().collect() } else { graph.edges.clone() };
        let mut given = Vec::new();
        for (slot, size) in &self.sizes {
            given.push(match (size, slot.value.items()) {
                (GraphSize::Names, Some((brackets, _))) => (slot, Literal::Items(brackets, names.to_vec())),
                (GraphSize::Edges, _) => (slot, Literal::of(edges_in(&self.copies[0]).len())),
                _ => (slot, Literal::of(names.len())),
            });
        }
        given.extend(self.copies.iter().map(|copy| (&copy.slot, copy.writing.write(names, &edges_in(copy)))));
        for slot in &self.estimates {
            let values = graph.h.iter().map(Literal::of);
            given.push(match slot.value.items() {
                Some((brackets, _)) => (slot, Literal::Items(brackets, values.collect())),
                None => (slot, Literal::Pairs(names.iter().cloned().zip(values).collect())),
            });
        }
        for (end, vertex) in self.ends.iter().zip([graph.start, graph.goal]) {
            given.extend(end.slots.iter().map(|slot| (slot, names[vertex].clone())));
        }
        given
    }

    fn is_complete(&self) -> bool {
        self.copies.iter().any(|copy| copy.writing.is_complete())
    }

    /// A list of edges must name both ends, and has no dead end unless her own has one.
    fn can_hold(&self, graph: &GraphTest) -> bool {
        if self.is_complete() {
            return graph.arrows().count() == graph.names.len() * (graph.names.len() - 1);
        }
        let leads_on = |graph: &GraphTest, vertex: usize| graph.arrows().any(|edge| edge.0 == vertex);
        let has_dead_end = |graph: &GraphTest| graph.arrows().any(|edge| !leads_on(graph, edge.1));
        let names_goal = graph.edges.iter().any(|edge| edge.0 == graph.goal || edge.1 == graph.goal);
        let is_whole = leads_on(graph, graph.start) && names_goal && (has_dead_end(&self.demo) || !has_dead_end(graph));
        is_whole || !self.copies.iter().any(|copy| copy.writing.is_list_of_edges())
    }
}

/// Moves the start (0) or the goal (1) to another number.
fn swap(graph: &mut GraphTest, end: usize, to: usize) {
    let from = [graph.start, graph.goal][end];
    let edge_ends = graph.edges.iter_mut().flat_map(|edge| [&mut edge.0, &mut edge.1]);
    for vertex in edge_ends.chain([&mut graph.start, &mut graph.goal]).filter(|vertex| [from, to].contains(vertex)) {
        *vertex = from + to - *vertex;
    }
    graph.h.swap(from, to);
}
