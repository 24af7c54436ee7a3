//! The lab's layers, layouts and scenario runs.

use astar_core::{Components, Error, Formula, Graph, Map, MapSpace, ReadCause, Rules, Weight};
use astar_course::lab::{self, Measure, ScenarioRun};
use astar_course::{Query, Recording, SpaceAudit};
use astar_formats::{ReadNote, read_graph, read_map};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn the_nearest_reachable_cell_is_on_the_starts_side() {
    let map = Map::parse("..#.\n..#.\n.##.").unwrap();
    let nearest = |start, goal| lab::nearest_reachable(&map, &Components::of(&map), start, goal);
    assert_eq!([nearest(0, 11), nearest(0, 2), nearest(2, 0)], [Some(5), Some(1), None]);
}

#[test]
fn reshaping_keeps_what_it_can() {
    let map = Map::parse(".f#\nrs#").unwrap();
    assert_eq!(lab::resize(&map, 3, 2).unwrap().to_string(), ".f\nrs\n..");
    assert_eq!(map.nearest_passable(9, 9), 4);
}

#[test]
fn shades_keep_their_meaning_at_every_step() {
    let space = MapSpace::new(&Map::parse("..f#").unwrap(), 2).unwrap();
    let recording = Recording::complete(space.clone(), 0, Rules::default());
    let audit = SpaceAudit::complete(space, Weight::ONE);
    let range = lab::measure_range(Measure::G, &recording, &audit);
    assert_eq!(
        (range, lab::shades(Measure::G, &recording, &recording.cursor_at(usize::MAX), &audit, range)),
        ([0.0, 4.0], vec![1, 4, lab::SHADES, 0])
    );
    assert_eq!(lab::shades(Measure::G, &recording, &recording.cursor_at(2), &audit, range), [1, 4, 0, 0]);
    assert_eq!(
        lab::shades(Measure::Remainder, &recording, &recording.cursor_at(2), &audit, [0.0, 4.0]),
        [12, 10, 1, 0]
    );
}

#[test]
fn a_layout_keeps_given_positions_and_spreads_the_rest() {
    for text in ["s -> t 1; s -> a 1; a -> t 1", "s -> t 1; s -> a 1; s -> b 1; a -> t 1; b -> t 1; h(x) = 0; h(y) = 0"]
    {
        let points = lab::lay_out(&Graph::parse(text).unwrap(), 0, 1);
        assert!(points[0].0 < points[1].0 && points[0].1 == points[1].1, "{points:?}");
        for (index, a) in points.iter().enumerate() {
            assert!(points[..index].iter().all(|b| (a.0 - b.0).hypot(a.1 - b.1) > 80.0), "{points:?}");
        }
    }
    let points = lab::lay_out(&Graph::parse("s -> t 1; s @ 5,5 7").unwrap(), 0, 1);
    assert!(points[0] == (5.5, 7.0) && points[1] != points[0]);
}

#[test]
fn a_scenario_compares_each_row_and_refuses_another_maps() {
    let map = Map::parse("..#.\n..#.").unwrap();
    let text = "version 1.0\r\n0 my map.map 4 2 0 0 1 1 1.41\r\n0 m.map 4 2 0 0 3 0 0\r\n0 m.map 4 2 0 0 1 0 2\r\n\r\n";
    let mut run = ScenarioRun::new(&map, text, Query::default()).unwrap();
    let results: Vec<_> = (0..50).filter_map(|_| run.advance(1).unwrap()).map(|row| (row.line, row.matches)).collect();
    assert_eq!(results, [(2, true), (3, true), (4, false)]);
    for (row, cause) in
        [("2 4 0 0 1 1 1", ReadCause::ScenarioMap { cols: 2, rows: 4 }), ("4 2 0 0 4 1 1", ReadCause::ScenarioRow)]
    {
        let refusal = ScenarioRun::new(&map, &format!("version 1\n0 m.map {row}"), Query::default()).err();
        assert!(matches!(refusal, Some(Error::Read { error }) if error.cause == cause && error.line == Some(2)));
    }
}

#[test]
fn readers_tell_what_they_chose() {
    let notes = |text| read_map(text).unwrap().notes;
    assert_eq!(notes("0 1\n1 1"), [ReadNote::ZerosAndOnes]);
    assert_eq!(notes("131\n111"), [ReadNote::OneColumn]);
    assert_eq!(notes("type octile\nheight 1\nwidth 2\nmap\n.W"), [ReadNote::MovingAi, ReadNote::Water]);
    assert_eq!(read_graph("a;b;2.000").unwrap().notes, [ReadNote::Fraction { text: "2.000".into() }]);
    assert_eq!((notes("```\n.#\n```"), notes("1,500")), (vec![], vec![]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn no_formula_or_scenario_panics(text in "(dx|dy|min|sqrt|octile|[0-9½,.()|*/^+ ;-]){0,12}|\\PC{0,12}") {
        prop_assert_eq!(lab::python_estimate(&text).is_ok(), Formula::parse(&text).is_ok());
        let scenario = format!("version 1\n0 m.map 1 1 0 0 0 0 {text}");
        let run = ScenarioRun::new(&Map::parse(".").unwrap(), &scenario, Query::default());
        prop_assert!(run.is_err() || run.is_ok_and(|run| run.rows().len() == 1));
    }
}

#[test]
fn a_random_map_drawn_in_turns_is_the_generated_one() {
    let mut random = lab::RandomMap::new(41.0, 300, 200).unwrap();
    assert!(random.advance().unwrap() < 1.0);
    assert_eq!(random.advance(), Ok(1.0));
    assert_eq!(Ok(random.map()), Map::generate(41, 300, 200).as_ref());
}

#[test]
fn h_from_positions_is_consistent_for_every_goal() {
    let text = "a -- b 3\nb -- c 4\na -> c 5\nc -- d 7.5\nd -> e 2\na @ 0 0\nb @ 30 0\nc @ 30 40\nd @ 77 13\ne @ 77 13";
    let graph = Graph::parse(text).unwrap();
    assert_eq!(astar_course::lab::straight_estimates(&graph, 2)[..3], [5, 4, 0].map(astar_core::Cost::whole));
    for goal in 0..5 {
        let h = astar_course::lab::straight_estimates(&graph, goal);
        assert_eq!(h[goal as usize], astar_core::Cost::ZERO);
        assert!(graph.edges().iter().all(|edge| h[edge.from as usize] <= edge.weight + h[edge.to as usize]));
    }
}
