use astar_core::{Cost, EventKind, Map, MapSpace, Rules};
use astar_course::{Cursor, Mark, Recording};
use serde_json::json;

use crate::record;

const DIAMOND: &str = "s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(a) = 4";

#[test]
fn cursors_do_not_disturb_each_other() {
    let recording = record(DIAMOND, json!({ "algorithm": "dijkstra" }));
    let (early, late) = (recording.cursor_at(3), recording.cursor_at(usize::MAX));
    let of_b = |cursor: &Cursor| (cursor.mark(2), cursor.g(recording.trace(), 2), cursor.parent(recording.trace(), 2));
    assert_eq!(of_b(&late), (Mark::Closed, Some(Cost::whole(2)), Some(1)));
    assert_eq!(of_b(&early), (Mark::Open, Some(Cost::whole(3)), Some(0)));
    assert_eq!(late.parent(recording.trace(), 0), None);
}

#[test]
fn bands_divide_the_expansions_evenly() {
    let corridor = MapSpace::new(&Map::parse(".......").unwrap(), 0).unwrap();
    let recording = Recording::complete(corridor, 5, Rules::default());
    assert_eq!(recording.trace().bands(), [6, 5, 4, 2, 1, 0, 0]);
}

#[test]
fn a_step_looks_the_same_forwards_and_back() {
    let space = MapSpace::new(&Map::generate(41, 20, 20).unwrap(), 0).unwrap();
    let (recording, mut cursor) = (Recording::complete(space, 399, Rules::default()), Cursor::default());
    let steps = 0..=recording.trace().last_step();
    let mut look = |step| {
        cursor.seek(recording.trace(), step);
        let queue = recording.queue(&cursor, usize::MAX, false);
        assert_eq!(queue.len(), recording.step(&cursor).queued as usize);
        let open = cursor.marks().iter().filter(|&&mark| mark == Mark::Open as u8).count();
        assert_eq!(queue.iter().filter(|entry| !entry.stale).count(), open);
        (cursor.marks().to_vec(), queue)
    };
    let forwards: Vec<_> = steps.clone().map(&mut look).collect();
    assert!(steps.rev().map(&mut look).eq(forwards.into_iter().rev()));
    assert_eq!(recording.trace().steps_of(EventKind::Stale, None).count(), 27);
}

#[test]
fn going_back_undoes_reopenings_second_entries_and_the_paths_of_a_tree() {
    let text = "s -> a 1; s -> b 4; s -> c 9; a -> b 2; a -> d 1; d -> b 0.5; b -> c 1; c -> t 30; h(a) = 12";
    let options = [json!({ "reopen": true }), json!({}), json!({ "algorithm": "dfs" }), json!({ "tree": true })];
    let mut kinds = Vec::new();
    for recording in options.map(|options| record(text, options)) {
        let (trace, mut cursor) = (recording.trace(), recording.cursor_at(usize::MAX));
        let look = |cursor: &Cursor| {
            let entries: Vec<_> = (0..6).map(|node| (cursor.mark(node), cursor.queued_at(node))).collect();
            (entries, json!(recording.step(cursor)))
        };
        for step in (0..trace.last_step()).rev().chain([7, 2, 11, 5]) {
            cursor.seek(trace, step);
            assert_eq!(look(&cursor), look(&recording.cursor_at(step)), "step {step}");
        }
        kinds.extend(trace.events().iter().map(|event| event.kind));
    }
    for kind in [EventKind::Improved, EventKind::Reopened, EventKind::Discarded, EventKind::Requeued] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
}

#[test]
fn the_heap_at_a_step_does_not_depend_on_the_steps_seen_before() {
    let space = MapSpace::new(&Map::generate(41, 128, 128).unwrap(), 128 * 64 + 100).unwrap();
    let record = || Recording::complete(space.clone(), 128 * 5 + 5, Rules::DIJKSTRA);
    let heap_at = |recording: &Recording, step| recording.queue(&recording.cursor_at(step), usize::MAX, false);
    let scrubbed = record();
    for step in [9000, 20_000, 3, 15_000, 8999, 21_000] {
        let heap = heap_at(&scrubbed, step);
        assert!(!heap.is_empty());
        assert_eq!(heap, heap_at(&record(), step), "step {step}");
    }
}

#[test]
fn the_table_takes_a_reopened_vertex_out_of_the_closed_set() {
    let name = |node: u32| ["s", "a", "b", "t"][node as usize];
    let rows = record(DIAMOND, json!({ "reopen": true })).table(0..99, 99).into_iter().map(|row| {
        let queue: Vec<_> = row.queue.iter().map(|entry| format!("{}{}", name(entry.node), entry.f.to_f64())).collect();
        let closed: String = row.closed.into_iter().map(name).collect();
        format!("{}|{}|{closed}", row.expanded.map_or("", |entry| name(entry.node)), queue.join(" "))
    });
    assert_eq!(rows.collect::<Vec<_>>(), ["|s0|", "s|b3 a5|s", "b|a5 t6|sb", "a|b2 t6|sa", "b|t5 t6|sab", "t|t6|sabt"]);
}

#[test]
fn a_tree_has_a_node_for_each_path() {
    let nodes = record(DIAMOND, json!({ "tree": true })).tree_nodes(99);
    let shape: Vec<_> = nodes.iter().map(|path| (path.node, path.parent, path.expanded_at.is_some())).collect();
    let expected = [
        (0, None, true),
        (1, Some(0), true),
        (2, Some(0), true),
        (3, Some(2), false),
        (2, Some(1), true),
        (3, Some(4), true),
    ];
    assert_eq!(shape, expected);
}
