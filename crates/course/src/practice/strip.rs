//! The graphs of practice: a strip of triangles from s to t, which fits a phone and has no crossing edges.

use std::fmt::Write;

use super::Dice;
use crate::{AnySpace, Recording, SpaceAudit};
use astar_core::{Cost, Edge, Graph, GraphSpace, NodeId, Rules, Vertex, Weight};

#[derive(Clone)]
pub struct Strip {
    pub edges: Vec<Edge>,
    /// From the start, vertex 0, to the goal, the last one.
    pub h: Vec<Cost>,
}

impl Strip {
    /// Four, five or six vertices, by level, with h = 0. Each is reached from the start and reaches the goal.
    pub fn draw(dice: &mut Dice, level: u32) -> Strip {
        let (goal, mut edges) = (3 + level, Vec::new());
        for near in 0..goal {
            let is_reversed = near > 0 && near + 1 < goal && dice.below(3) == 0;
            let (from, to) = if is_reversed { (near + 1, near) } else { (near, near + 1) };
            edges.push(Edge { from, to, weight: Cost::whole(dice.between(1, 5).into()) });
            if near + 2 <= goal {
                edges.push(Edge { from: near, to: near + 2, weight: Cost::whole(dice.between(2, 9).into()) });
            }
        }
        Strip { edges, h: vec![Cost::ZERO; goal as usize + 1] }
    }

    pub fn goal(&self) -> NodeId {
        self.h.len() as NodeId - 1
    }

    pub fn audit(&self) -> Option<SpaceAudit> {
        Some(SpaceAudit::complete(self.space()?, Weight::ONE))
    }

    pub fn remainders(&self) -> Option<Vec<Cost>> {
        let audit = self.audit()?;
        Some((0..=self.goal()).map(|vertex| audit.remainder(vertex).unwrap_or_default()).collect())
    }

    pub fn search(&self, reopen: bool) -> Option<Recording> {
        Some(Recording::complete(self.space()?, 0, Rules { reopen, ..Rules::default() }))
    }

    pub fn text(&self) -> String {
        let name = |vertex: NodeId| char::from(if vertex == self.goal() { b't' } else { b"sabcd"[vertex as usize] });
        let mut text = String::new();
        for (vertex, h) in (0..).zip(&self.h) {
            let (name, x, y) = (name(vertex), 64 * vertex, 120 * (1 - vertex % 2));
            _ = write!(text, "{name} @ {x} {y}; h({name}) = {h}; ");
        }
        for edge in &self.edges {
            _ = write!(text, "{} -> {} {}; ", name(edge.from), name(edge.to), edge.weight);
        }
        text + "start s; goal t"
    }

    fn space(&self) -> Option<AnySpace> {
        let vertices = self.h.iter().map(|&h| Vertex { name: String::new(), h, position: None }).collect();
        Some(GraphSpace::new(&Graph::new(vertices, self.edges.clone()).ok()?, self.goal()).ok()?.into())
    }
}
