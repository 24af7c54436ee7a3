//! Places a graph's vertices so that distances in the picture follow the number of edges between them
//! (stress majorization). Vertices that have a position keep it.

use astar_core::{Graph, NodeId, Vertex};

/// The length of an edge in the picture.
const EDGE_LENGTH: f64 = 120.0;
/// Pair updates in all: a small graph settles fully, and the largest is still quick.
const EFFORT: usize = 12_000_000;
const ROUNDS: usize = 200;
const ATTEMPTS: usize = 8;
const VERTICES_A_TURN: usize = 100;
const APART: u16 = u16::MAX;

type Point = (f64, f64);

/// A position for each vertex. With none given, the goal lies to the right of the start.
pub fn lay_out(graph: &Graph, start: NodeId, goal: NodeId) -> Vec<Point> {
    let mut layout = Layout::new(graph, start, goal);
    while layout.advance() < 1.0 {}
    layout.points()
}

/// A `lay_out` that can pause.
pub struct Layout {
    vertices: Vec<Vertex>,
    start: usize,
    goal: usize,
    neighbours: Vec<Vec<NodeId>>,
    /// The fewest edges between each two vertices, whichever way they point.
    hops: Vec<Vec<u16>>,
    rounds_an_attempt: usize,
    rounds: usize,
    rounds_done: usize,
    tried: Vec<Point>,
    /// How many vertices this round has moved, and their stress.
    moved: usize,
    stress: f64,
    /// The attempt with the least stress so far.
    best: Option<(f64, Vec<Point>)>,
}

impl Layout {
    pub fn new(graph: &Graph, start: NodeId, goal: NodeId) -> Layout {
        let vertices = graph.vertices().to_vec();
        let [start, goal] = [start, goal].map(|end| (end as usize).min(vertices.len().saturating_sub(1)));
        let mut neighbours = vec![Vec::new(); vertices.len()];
        for edge in graph.edges() {
            neighbours[edge.from as usize].push(edge.to);
            neighbours[edge.to as usize].push(edge.from);
        }
        let affordable = (EFFORT / vertices.len().pow(2).max(1)).max(1);
        let rounds_an_attempt = affordable.min(ROUNDS);
        // A picture can settle twisted, so a small graph is tried from several guesses.
        let is_placed = vertices.iter().all(|vertex| vertex.position.is_some());
        let attempts = if is_placed { 0 } else { affordable.div_ceil(ROUNDS).min(ATTEMPTS) };
        Layout {
            vertices,
            start,
            goal,
            neighbours,
            hops: Vec::new(),
            rounds_an_attempt,
            rounds: attempts * rounds_an_attempt,
            rounds_done: 0,
            tried: Vec::new(),
            moved: 0,
            stress: 0.0,
            best: None,
        }
    }

    /// Measures from one vertex, or moves a few. Returns the share done: 1 when nothing is left.
    pub fn advance(&mut self) -> f64 {
        if self.rounds_done == self.rounds {
            return 1.0;
        }
        let count = self.vertices.len();
        if self.hops.len() < count {
            self.hops.push(hops_from(&self.neighbours, self.hops.len()));
            if self.hops.len() == count {
                bring_parts_near(&mut self.hops);
            }
        } else {
            self.relax_some();
        }
        (self.hops.len() as f64 / count as f64 + self.rounds_done as f64 / self.rounds as f64) / 2.0
    }

    /// The result, once `advance` has returned 1.
    pub fn points(&self) -> Vec<Point> {
        let given = self.vertices.iter().filter_map(|vertex| vertex.position);
        let Some((_, mut points)) = self.best.clone() else { return given.collect() };
        if given.count() == 0 {
            level(&mut points, self.start, self.goal);
        }
        let place = |(point, vertex): (&Point, &Vertex)| vertex.position.unwrap_or((point.0.round(), point.1.round()));
        points.iter().zip(&self.vertices).map(place).collect()
    }

    fn relax_some(&mut self) {
        let Layout { vertices, hops, tried, stress, moved, best, rounds_done, rounds_an_attempt, .. } = self;
        if *moved == 0 {
            *stress = 0.0;
            if rounds_done.is_multiple_of(*rounds_an_attempt) {
                let origin = vertices.iter().find_map(|vertex| vertex.position).unwrap_or_default();
                *tried = first_guess(vertices, &hops[self.start], origin, *rounds_done / *rounds_an_attempt);
            }
        }
        let end = (*moved + VERTICES_A_TURN).min(vertices.len());
        for node in (*moved..end).filter(|&node| vertices[node].position.is_none()) {
            tried[node] = relaxed(tried, node, &hops[node], stress);
        }
        *moved = end % vertices.len();
        if *moved > 0 {
            return;
        }
        *rounds_done += 1;
        if rounds_done.is_multiple_of(*rounds_an_attempt) && best.as_ref().is_none_or(|(least, _)| *stress < *least) {
            *best = Some((*stress, tried.clone()));
        }
    }
}

/// Columns by distance from the start. The scatter keeps vertices off one line, which they would never leave.
fn first_guess(vertices: &[Vertex], hops: &[u16], origin: Point, attempt: usize) -> Vec<Point> {
    let guess = |(node, vertex): (usize, &Vertex)| {
        let scatter = (node as f64 * (0.618_034 + 0.137_036 * attempt as f64)).fract() - 0.5;
        let x = origin.0 + EDGE_LENGTH * f64::from(hops[node]) + scatter;
        vertex.position.unwrap_or((x, origin.1 + 2.0 * EDGE_LENGTH * scatter))
    };
    vertices.iter().enumerate().map(guess).collect()
}

fn hops_from(neighbours: &[Vec<NodeId>], source: usize) -> Vec<u16> {
    let mut hops = vec![APART; neighbours.len()];
    hops[source] = 0;
    let (mut queue, mut head) = (vec![source as NodeId], 0);
    while let Some(&node) = queue.get(head).filter(|_| queue.len() < neighbours.len()) {
        head += 1;
        for &next in &neighbours[node as usize] {
            if hops[next as usize] == APART {
                hops[next as usize] = hops[node as usize] + 1;
                queue.push(next);
            }
        }
    }
    hops
}

/// Separate parts of a graph count as half as far apart as the ends of the longest part.
fn bring_parts_near(table: &mut [Vec<u16>]) {
    let longest = table.iter().flatten().copied().filter(|&hops| hops != APART).max().unwrap_or(0);
    table.iter_mut().flatten().filter(|hops| **hops == APART).for_each(|hops| *hops = (longest / 2 + 1).max(2));
}

/// The weighted mean of the places where each other vertex would like this one to be. Adds how far off it is now.
fn relaxed(points: &[Point], node: usize, hops: &[u16], stress: &mut f64) -> Point {
    let (x, y) = points[node];
    let (mut sum, mut total) = ((0.0, 0.0), 0.0);
    for (&(other_x, other_y), &hops) in points.iter().zip(hops).filter(|&(_, &hops)| hops > 0) {
        let (dx, dy, hops) = (x - other_x, y - other_y, f64::from(hops));
        // A path a little shorter than its edges must bend, so that no edge runs through a vertex.
        let (wanted, actual) = (EDGE_LENGTH * hops.max(1.15), (dx * dx + dy * dy).sqrt().max(1e-6));
        let (stretch, weight) = (wanted / actual, 1.0 / (hops * hops));
        *stress += weight * (actual - wanted) * (actual - wanted);
        sum = (sum.0 + weight * (other_x + dx * stretch), sum.1 + weight * (other_y + dy * stretch));
        total += weight;
    }
    if total > 0.0 { (sum.0 / total, sum.1 / total) } else { (x, y) }
}

/// Turns the picture about the start until the goal is level with it.
fn level(points: &mut [Point], start: usize, goal: usize) {
    let origin = points[start];
    let (dx, dy) = (points[goal].0 - origin.0, points[goal].1 - origin.1);
    let length = (dx * dx + dy * dy).sqrt();
    let (cos, sin) = if length > 0.0 { (dx / length, dy / length) } else { (1.0, 0.0) };
    for point in points {
        let (x, y) = (point.0 - origin.0, point.1 - origin.1);
        *point = (x * cos + y * sin, y * cos - x * sin);
    }
}
