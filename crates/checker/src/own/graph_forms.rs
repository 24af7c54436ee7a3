//! Every way to see a graph and its ends among her demo's values, each with how strongly her file suggests it.

use super::graph_form::{GraphCopy, GraphForm, GraphSize, MOST_VERTICES};
use super::graphs::{Graph, GraphWriting};
use super::literal::Literal;
use super::survey::{End, Slot, names_end, names_estimate, names_size};
use crate::input::{GraphTest, NodeName};
use crate::network::Network;
use crate::understanding::Extent;

const MOST_SPOTS: usize = 4;

/// `has_estimator`: one of her functions is named like an estimate.
pub fn all(slots: &[Slot], has_estimator: bool) -> Vec<(i32, GraphForm)> {
    let mut graphs: Vec<(&Slot, Graph)> = slots
        .iter()
        .flat_map(|slot| Graph::all(&slot.value, slot.is_input()).into_iter().map(move |graph| (slot, graph)))
        // A graph of cells that she has built from a map is part of her search, and the map is the world.
        .filter(|(slot, graph)| slot.is_literal || graph.names[0].point().is_none())
        .collect();
    for (slot, graph) in graphs.clone().into_iter().filter(|(slot, _)| !slot.is_input()) {
        let lists = slots.iter().filter(|list| list.is_literal);
        graphs.extend(lists.filter_map(|list| Some((slot, graph.named_by(&list.value)?))));
    }
    let mut forms = Vec::new();
    for (slot, graph) in &graphs {
        let is_twin = |(other, twin): &&(&Slot, Graph)| {
            let is_source = (other.is_literal && slot.is_literal) || (other.is_refilled() && slot.is_refilled());
            other != slot && is_source && twin.links() == graph.links()
        };
        let twins: Vec<_> = graphs.iter().filter(is_twin).collect();
        if !is_weighted(graph) && twins.iter().any(|twin| is_weighted(&twin.1)) {
            continue;
        }
        let copy = |slot: &Slot, graph: &Graph| GraphCopy {
            slot: slot.clone(),
            writing: graph.writing.clone(),
            is_mirrored: 3 * mirrored(graph) >= 2 * graph.edges.len(),
        };
        let copies: Vec<_> =
            [copy(slot, graph)].into_iter().chain(twins.iter().map(|(slot, twin)| copy(slot, twin))).collect();
        let graph = with_all_vertices(graph, slot, slots);
        let sizes = sizes_of(&graph, slots);
        let is_plain_list =
            matches!(graph.writing, GraphWriting::Edges { .. } | GraphWriting::Neighbours { outer: Some(_), .. });
        let rank = 2 * i32::from(slot.is_literal) + 2 * i32::from(slot.is_argument) + if is_plain_list { 0 } else { 4 };
        let rank = rank + if slot.is_input() { 3 * sizes.len() as i32 } else { 0 };
        let ways: &[bool] = match (copies[0].is_mirrored, graph.writing.is_list_of_edges()) {
            (true, _) => &[true],
            (false, true) => &[true, false],
            (false, false) => &[false, true],
        };
        for (order, &is_two_way) in (0..).zip(ways) {
            let form = GraphForm {
                demo: demo_of(&graph, is_two_way, copies[0].is_mirrored),
                copies: copies.clone(),
                names: more_names(&graph.names),
                is_two_way,
                ends: Default::default(),
                estimates: Vec::new(),
                has_other_layers: false,
                sizes: sizes.clone(),
                extent: Extent::Fixed,
            };
            forms.extend(
                with_ends(&form, slots)
                    .into_iter()
                    .map(|(weight, form)| (rank + weight - order, with_estimates(form, slots, has_estimator))),
            );
        }
    }
    forms
}

fn is_weighted(graph: &Graph) -> bool {
    graph.edges.iter().any(|edge| edge.2 != 1.0)
}

/// How many edges have a twin that goes back.
fn mirrored(graph: &Graph) -> usize {
    graph.edges.iter().filter(|&&(from, to, weight)| graph.edges.contains(&(to, from, weight))).count()
}

fn demo_of(graph: &Graph, is_two_way: bool, is_mirrored: bool) -> GraphTest {
    let is_two_way = is_two_way && (!is_mirrored || mirrored(graph) == graph.edges.len());
    let edges = graph.edges.iter().filter(|edge| !(is_two_way && is_mirrored) || edge.0 < edge.1).copied().collect();
    let names: Vec<_> = graph.names.iter().filter_map(Literal::name).collect();
    GraphTest { h: vec![0.0; names.len()], names, edges, is_two_way, start: 0, goal: 0 }
}

/// A sample's first number counts its vertices, of which the last may have no edge. And a demo of "no path" may ask
/// for a goal that her graph does not name.
fn with_all_vertices(graph: &Graph, slot: &Slot, slots: &[Slot]) -> Graph {
    let count = slots.iter().find(|first| first.key == "#0:0" && slot.is_input()).and_then(|first| first.value.whole());
    let mut graph = graph.clone();
    if let (Some(count @ ..=100), Some(last)) = (count, graph.names.last().and_then(Literal::whole)) {
        graph.names.extend((1..=count - graph.names.len() as i32).map(|more| Literal::of(last + more)));
    }
    let is_stray_goal = |goal: &&Slot| {
        let is_name = matches!((&goal.value, &graph.names[0]), (Literal::Text(_), Literal::Text(_)));
        is_name && goal.is_argument && goal.is_named(|name| names_end(name, 1)) && !graph.names.contains(&goal.value)
    };
    let stray = slots.iter().find(is_stray_goal).filter(|_| !graph.writing.is_matrix());
    graph.names.extend(stray.map(|goal| goal.value.clone()));
    graph
}

fn sizes_of(graph: &Graph, slots: &[Slot]) -> Vec<(Slot, GraphSize)> {
    let mut sizes: Vec<(Slot, GraphSize)> = Vec::new();
    for slot in slots.iter().filter(|slot| slot.is_literal) {
        let is_next = |size| !slot.is_input() || sizes.iter().all(|known| known.1 != size);
        let is_count =
            |count: usize| slot.value.whole() == Some(count as i32) && (slot.is_input() || slot.is_named(names_size));
        let listed = slot.value.items().map_or(&[][..], |list| list.1);
        let size = if is_count(graph.names.len()) && is_next(GraphSize::Vertices) {
            GraphSize::Vertices
        } else if is_count(graph.edges.len()) && is_next(GraphSize::Edges) && graph.writing.is_list_of_edges() {
            GraphSize::Edges
        } else if listed.len() == graph.names.len() && listed.iter().all(|name| graph.names.contains(name)) {
            GraphSize::Names
        } else {
            continue;
        };
        sizes.push((slot.clone(), size));
    }
    sizes
}

/// The next numbers, or the next letters of her alphabet.
fn more_names(names: &[Literal]) -> Vec<Literal> {
    let last = names.iter().filter_map(Literal::whole).max();
    let first_letter = names[0].plain().and_then(|name| name.chars().next()).unwrap_or('A');
    let alphabet = ["ABCDEFGHIJKLMN", "abcdefghijklmn", "АБВГДЕЖИКЛМНОП", "абвгдежиклмноп"];
    let same = |letters: &&str| {
        letters.is_ascii() == first_letter.is_ascii()
            && letters.starts_with(char::is_lowercase) == first_letter.is_lowercase()
    };
    let letters = alphabet.into_iter().find(same).unwrap_or(alphabet[0]).chars().zip(1..);
    let more =
        letters.map(|(letter, index)| last.map_or(Literal::Text(letter.into()), |last| Literal::of(last + index)));
    let more = more.filter(|name| !names.contains(name)).take(MOST_VERTICES.saturating_sub(names.len()));
    names.iter().cloned().chain(more).collect()
}

fn with_ends(form: &GraphForm, slots: &[Slot]) -> Vec<(i32, GraphForm)> {
    let last = form.demo.names.len() - 1;
    let spots = |end: usize| {
        let usable = slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| !slot.is_inner && form.sizes.iter().all(|size| size.0 != **slot));
        let mut found: Vec<_> = usable
            .filter_map(|(place, slot)| {
                let vertex = form.names[..=last].iter().position(|name| name.name() == slot.value.name())?;
                Some((
                    if slot.weight_as(end) > 0 { 2 + 2 * slot.weight_as(end) } else { -1 },
                    Some(place),
                    End { slots: vec![slot.clone()], ..End::default() },
                    vertex,
                ))
            })
            .collect();
        found.sort_by_key(|spot| -spot.0);
        found.truncate(MOST_SPOTS);
        let lettered = form.demo.names.iter().position(|name| name.eq_ignore_ascii_case(["S", "G"][end]));
        let pinned = End { is_pinned: true, ..End::default() };
        found.extend(lettered.into_iter().chain([end * last]).map(|vertex| (0, None, pinned.clone(), vertex)));
        found.extend((end == 1).then(|| (1, None, End::default(), last)));
        found
    };
    let (starts, goals) = (spots(0), spots(1));
    let mut forms = Vec::new();
    for (start, goal) in starts.iter().flat_map(|start| goals.iter().map(move |goal| (start, goal))) {
        let mut demo = GraphTest { start: start.3, goal: goal.3, ..form.demo.clone() };
        if goal.2.is_any() {
            let network = Network::of_graph(&demo);
            let distance = |vertex: &usize| {
                network
                    .cheapest(&network.start, &NodeName::Vertex(demo.names[*vertex].clone()))
                    .map_or(0, |route| route.nodes.len())
            };
            demo.goal = (0..=last).max_by_key(distance).unwrap_or(last);
        }
        if !start.2.shares_with(&goal.2) && demo.start != demo.goal {
            let is_in_order = start.1.zip(goal.1).is_none_or(|(start, goal)| start < goal);
            forms.push((
                start.0 + goal.0 + 2 * i32::from(is_in_order),
                GraphForm { demo, ends: [start.2.clone(), goal.2.clone()], ..form.clone() },
            ));
        }
    }
    forms
}

/// A table of h is replaced. Anything else that she has written down for each vertex ties the tests to her own graph.
fn with_estimates(mut form: GraphForm, slots: &[Slot], has_estimator: bool) -> GraphForm {
    let names = form.names[..form.demo.names.len()].to_vec();
    let is_known = |slot: &Slot| {
        form.copies.iter().any(|copy| copy.slot == *slot) || form.sizes.iter().any(|size| size.0 == *slot)
    };
    let is_written = |slot: &Slot| slot.is_literal || slot.is_refilled() || slot.is_named(names_estimate);
    let tables: Vec<&Slot> =
        slots.iter().filter(|slot| is_written(slot) && slot.arity == 0 && !is_known(slot)).collect();
    // Her h, or a step's cost, may come of the coordinates in a name.
    let mut is_tied = names[0].point().is_some();
    let is_by_place = names[0].whole() == Some(0) || form.copies[0].writing.is_matrix();
    for slot in tables {
        let values: Vec<Option<&Literal>> = match (slot.value.pairs(), slot.value.items()) {
            (Some(pairs), _) => {
                names.iter().map(|name| pairs.iter().find(|pair| pair.0 == *name).map(|pair| &pair.1)).collect()
            }
            (_, Some((_, items))) if items.len() == names.len() && (is_by_place || slot.is_input()) => {
                items.iter().map(Some).collect()
            }
            _ => continue,
        };
        // A table that a script has filled before its loop has one value for all but the start.
        let is_blank = |blank: &Option<&Literal>| values.iter().filter(|value| *value != blank).count() <= 1;
        let is_state = !slot.is_literal && !slot.is_named(names_estimate) && values.iter().any(is_blank);
        if is_state || 2 * values.iter().flatten().count() <= names.len() {
            continue;
        }
        let h: Option<Vec<f64>> = values.iter().map(|value| value.map_or(Some(0.0), Literal::number)).collect();
        let is_numeric = h.is_some();
        match h.filter(|h| slot.is_named(names_estimate) || (h[form.demo.goal] == 0.0 && h[form.demo.start] > 0.0)) {
            Some(h) => {
                form.demo.h = h;
                form.estimates.push(slot.clone());
            }
            None => {
                is_tied = true;
                form.has_other_layers |= is_numeric || form.demo.edges.iter().all(|edge| edge.2 == 1.0);
            }
        }
    }
    if is_tied || (has_estimator && form.estimates.is_empty()) {
        (form.extent, form.is_two_way) = (Extent::PartsOfDemo, form.demo.is_two_way);
    }
    form
}
