//! Places a graph's vertices so that distances in the picture follow the number of edges between them
//! (stress majorization). Vertices that have a position keep it.

use astar_core::{Graph, NodeId, Vertex};

/// The length of an edge in the picture.
const EDGE_LENGTH: f64 = 120.0;
/// Pair updates in all: a small graph settles fully, and the largest is still quick.
const EFFORT: usize = 12_000_000;
const ROUNDS: usize = 200;
const ATTEMPTS: usize = 8;
const APART: u16 = u16::MAX;

type Point = (f64, f64);

/// A position for each vertex. With none given, the goal lies to the right of the start.
pub fn lay_out(graph: &Graph, start: NodeId, goal: NodeId) -> Vec<Point> {
    let vertices = graph.vertices();
    let given: Vec<Point> = vertices.iter().filter_map(|vertex| vertex.position).collect();
    if given.len() == vertices.len() {
        return given;
    }
    let [start, goal] = [start, goal].map(|end| (end as usize).min(vertices.len() - 1));
    let hops = hops(graph);
    let rounds = (EFFORT / vertices.len().pow(2)).max(1);
    // A picture can settle twisted, so a small graph is tried from several guesses.
    let (mut points, mut least) = (Vec::new(), f64::INFINITY);
    for attempt in 0..rounds.div_ceil(ROUNDS).min(ATTEMPTS) {
        let mut tried = first_guess(vertices, &hops[start], given.first().copied().unwrap_or_default(), attempt);
        let mut stress = 0.0;
        for _ in 0..rounds.min(ROUNDS) {
            stress = 0.0;
            for node in (0..tried.len()).filter(|&node| vertices[node].position.is_none()) {
                tried[node] = relaxed(&tried, node, &hops[node], &mut stress);
            }
        }
        if stress < least || attempt == 0 {
            (points, least) = (tried, stress);
        }
    }
    if given.is_empty() {
        level(&mut points, start, goal);
    }
    let place = |(point, vertex): (&Point, &Vertex)| vertex.position.unwrap_or((point.0.round(), point.1.round()));
    points.iter().zip(vertices).map(place).collect()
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

/// The fewest edges between each two vertices, whichever way they point. Separate parts count as a little further
/// apart than anything within a part.
fn hops(graph: &Graph) -> Vec<Vec<u16>> {
    let count = graph.vertices().len();
    let mut neighbours = vec![Vec::new(); count];
    for edge in graph.edges() {
        neighbours[edge.from as usize].push(edge.to);
        neighbours[edge.to as usize].push(edge.from);
    }
    let mut table = vec![vec![APART; count]; count];
    let mut longest = 0;
    for (source, hops) in table.iter_mut().enumerate() {
        hops[source] = 0;
        let (mut queue, mut head) = (vec![source as NodeId], 0);
        while let Some(&node) = queue.get(head).filter(|_| queue.len() < count) {
            head += 1;
            for &next in &neighbours[node as usize] {
                if hops[next as usize] == APART {
                    hops[next as usize] = hops[node as usize] + 1;
                    longest = longest.max(hops[next as usize]);
                    queue.push(next);
                }
            }
        }
    }
    table.iter_mut().flatten().filter(|hops| **hops == APART).for_each(|hops| *hops = (longest / 2 + 1).max(2));
    table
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
