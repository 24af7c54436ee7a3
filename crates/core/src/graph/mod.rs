//! Directed graphs whose vertices carry their own h.

mod name_order;
mod space;

use std::sync::Arc;

pub use space::GraphSpace;

use crate::{Cost, Error, NodeId, limits};

/// A named node.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Vertex {
    /// Its name; case matters.
    pub name: String,
    /// The heuristic, which may be negative.
    pub h: Cost,
    /// Where to draw it: x to the right, y downwards.
    pub position: Option<(f64, f64)>,
}

/// A one-way move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edge {
    /// The index of the vertex that it leaves.
    pub from: NodeId,
    /// The index of the vertex that it enters.
    pub to: NodeId,
    /// Its cost, zero or more.
    pub weight: Cost,
}

/// Vertices and edges. Loops, parallel edges and zero weights are allowed. Clones share their contents.
///
/// ```
/// let graph = astar_core::Graph::parse("s -> a 1; a -> t 2; h(a) = 2")?;
/// assert_eq!((graph.find("t"), graph.edges().len()), (Some(2), 2));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Graph(Arc<Contents>);

#[derive(Debug, PartialEq)]
struct Contents {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// Each vertex's moves, by target; parallel edges keep the order in which they were given.
    outgoing: Vec<Vec<(NodeId, Cost)>>,
    incoming: Vec<Vec<(NodeId, Cost)>>,
}

impl Graph {
    /// A graph of these vertices, in this order, if it is within the [`limits`].
    ///
    /// ```
    /// use astar_core::{Cost, Edge, Graph, Vertex};
    ///
    /// let vertex = |name: &str| Vertex { name: name.into(), h: Cost::ZERO, position: None };
    /// let graph = Graph::new(vec![vertex("s"), vertex("t")], vec![Edge { from: 0, to: 1, weight: Cost::whole(2) }])?;
    /// assert_eq!(graph, Graph::parse("s -> t 2")?);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn new(vertices: Vec<Vertex>, edges: Vec<Edge>) -> Result<Graph, Error> {
        if vertices.len() > limits::VERTICES || edges.len() > limits::EDGES {
            return Err(Error::GraphSize { vertices: limits::VERTICES, edges: limits::EDGES });
        }
        let mut numbers = vertices.iter().map(|vertex| vertex.h).chain(edges.iter().map(|edge| edge.weight));
        if !numbers.all(Cost::is_within_given_limit) || edges.iter().any(|edge| edge.weight < Cost::ZERO) {
            return Err(Error::NUMBER_OUT_OF_RANGE);
        }
        edges.iter().try_for_each(|edge| Error::check_node(edge.from.max(edge.to), vertices.len()))?;
        Ok(Graph::link(vertices, edges))
    }

    /// Takes over edges that are known to join these vertices, whatever their weights.
    pub fn link(vertices: Vec<Vertex>, edges: Vec<Edge>) -> Graph {
        let mut incoming = vec![Vec::new(); vertices.len()];
        for edge in &edges {
            incoming[edge.to as usize].push((edge.from, edge.weight));
        }
        let mut outgoing = vec![Vec::new(); vertices.len()];
        for (to, sources) in incoming.iter().enumerate() {
            for &(from, weight) in sources {
                outgoing[from as usize].push((to as NodeId, weight));
            }
        }
        Graph(Arc::new(Contents { vertices, edges, outgoing, incoming }))
    }

    /// The vertices; a vertex's index is its [`NodeId`].
    pub fn vertices(&self) -> &[Vertex] {
        &self.0.vertices
    }

    /// The edges, as they were given.
    pub fn edges(&self) -> &[Edge] {
        &self.0.edges
    }

    /// The vertex with this name.
    pub fn find(&self, name: &str) -> Option<NodeId> {
        self.vertices().iter().position(|vertex| vertex.name == name).map(|index| index as NodeId)
    }
}
