use astar_core::{Cost, Graph, GraphSpace, Map, MapSpace};
use astar_course::AnySpace;
use astar_course::answers::path::{AnswerReport, PathFault, PathNotation, PathVerdict, PrintedCost, judge_answer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// From cell 0 to cell 11 the cheapest path, along the bottom, costs 5; along the top it costs 7.
fn map() -> AnySpace {
    MapSpace::new(&Map::parse(".f..\n.##.\n....").unwrap(), 11).unwrap().into()
}

fn graph() -> AnySpace {
    let graph = Graph::parse("S -> A 1; A -> \"Старый Яр\" 2; \"Старый Яр\" -> G 1; S -> G 9; A -> G 5").unwrap();
    GraphSpace::new(&graph, 3).unwrap().into()
}

#[track_caller]
fn judge(text: &str, space: &AnySpace) -> AnswerReport {
    judge_answer(text, space, 0, false).unwrap_or_else(|| panic!("{text:?} was not taken for an answer"))
}

#[test]
fn a_path_is_read_in_any_notation() {
    let pairs = |row_first, counted_from| PathNotation::Pairs { row_first, counted_from };
    for (text, notation) in [
        ("[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]", pairs(true, 0)),
        ("Путь: (0,0) -> (0,1) -> (0,2) -> (1,2) -> (2,2) -> (3,2)", pairs(false, 0)),
        ("6\n1 1\n2 1\n3 1\n3 2\n3 3\n3 4", pairs(true, 1)),
        ("[ {x: 0, y: 0}, {x: 0, y: 1}, {x: 0, y: 2}, {x: 1, y: 2}, {x: 2, y: 2}, {x: 3, y: 2} ]", pairs(false, 0)),
        ("[[2,3],[2,2],[2,1],[2,0],[1,0]]", pairs(true, 0)),
        ("0,0 1,0 2,0 2,1 2,2 2,3", pairs(true, 0)),
        ("path = [0, 4, 8, 9, 10, 11]", PathNotation::CellNumbers { counted_from: 0 }),
        ("1-5-9-10-11-12", PathNotation::CellNumbers { counted_from: 1 }),
        ("0\n4\n8\n9\n10\n11", PathNotation::CellNumbers { counted_from: 0 }),
        ("DDRRR", PathNotation::Moves),
        ("['down', 'down', 'right', 'right', 'right']", PathNotation::Moves),
    ] {
        let report = judge(text, &map());
        let path = &report.paths[0];
        assert_eq!(
            (&path.nodes[..], path.notation, report.cost),
            (&[0, 4, 8, 9, 10, 11][..], notation, None),
            "{text}"
        );
        assert_eq!(path.verdict, PathVerdict::Cheapest { cost: Cost::whole(5) });
    }
    for text in ["S -> A -> Старый Яр -> G", "Path found: ['S', 'A', 'Старый Яр', 'G']", "g\nстарый яр\na\ns"]
    {
        assert_eq!(judge(text, &graph()).paths[0].verdict, PathVerdict::Cheapest { cost: Cost::whole(4) }, "{text}");
    }
}

#[test]
fn a_wrong_path_is_told_where_it_goes_wrong() {
    let broken = |step, fault| PathVerdict::Broken { step, fault };
    let [two, four, five, six, seven] = [2, 4, 5, 6, 7].map(Cost::whole);
    for (text, space, verdict) in [
        ("0 1 2 3 7 11", map(), PathVerdict::Dearer { cost: seven, cheapest: five }),
        ("0 4 5 9 10 11", map(), broken(2, PathFault::Mountain { cell: 5 })),
        ("0 4 8 10 11", map(), broken(3, PathFault::Jump { from: 8, to: 10 })),
        ("0 4 9 10 11", map(), broken(2, PathFault::CutsCorner { from: 4, to: 9 })),
        (
            "(0,0) (1,0) (2,0) (2,1) (2,2) (2,3) (2,4)",
            map(),
            broken(6, PathFault::NoSuchNode { text: "(2, 4)".into() }),
        ),
        ("0 4 8 9 10", map(), PathVerdict::OtherEnds { from: 0, to: 10, cost: four, cheapest: four }),
        ("SAG", graph(), PathVerdict::Dearer { cost: six, cheapest: four }),
        ("S, Старый Яр, G", graph(), broken(1, PathFault::NoEdge { from: 0, to: 2 })),
        ("A → Старый Яр", graph(), PathVerdict::OtherEnds { from: 1, to: 2, cost: two, cheapest: two }),
    ] {
        assert_eq!(judge(text, &space).paths[0].verdict, verdict, "{text}");
    }
}

#[test]
fn a_cost_is_set_beside_the_cheapest_or_the_path() {
    let [three, five, six, seven, nine] = [3, 5, 6, 7, 9].map(Cost::whole);
    for (text, cost) in [
        ("5", PrintedCost::Cheapest { printed: five }),
        ("Стоимость пути: 5.0\nРаскрыто 12", PrintedCost::Cheapest { printed: five }),
        ("total_cost=6", PrintedCost::CountsStart { printed: six }),
        ("9", PrintedCost::TooHigh { printed: nine }),
        ("3", PrintedCost::TooLow { printed: three }),
        ("-1", PrintedCost::WronglyNoPath),
        ("No path found", PrintedCost::WronglyNoPath),
        ("(7, [0, 1, 2, 3, 7, 11])", PrintedCost::OfPath { printed: seven }),
        ("7\n6\n0 1 2 3 7 11", PrintedCost::OfPath { printed: seven }),
        ("Path: 0 1 2 3 7 11\nLength: 5", PrintedCost::CountsSteps { printed: five }),
        ("cost 9, path [0, 1, 2, 3, 7, 11]", PrintedCost::NotOfPath { printed: nine }),
    ] {
        assert_eq!(judge(text, &map()).cost, Some(cost), "{text}");
    }
    let open = MapSpace::new(&Map::parse("..\n..").unwrap(), 3).unwrap().with_diagonals(true).into();
    for (text, is_right) in [("1.4142135623730951", true), ("1,41", true), ("1.4", false), ("1", false)] {
        assert_eq!(matches!(judge(text, &open).cost, Some(PrintedCost::Cheapest { .. })), is_right, "{text}");
    }
}

#[test]
fn both_orders_are_reported_where_both_make_a_path() {
    let space = MapSpace::new(&Map::parse(".f\n..").unwrap(), 3).unwrap().into();
    let costs = |text| judge(text, &space).paths.iter().map(|path| path.cost().unwrap().to_f64()).collect::<Vec<_>>();
    assert_eq!(costs("(0,0) (0,1) (1,1)"), [4.0, 2.0]);
    assert_eq!(costs("(0,0) (0,1) (1,1)\ncost: 2"), [2.0, 4.0]);
}

#[test]
fn a_map_or_a_graph_is_not_an_answer() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../formats/tests/readings/cases.json")).unwrap();
    for case in file.as_array().unwrap() {
        for space in [map(), graph()] {
            assert!(judge_answer(case["text"].as_str().unwrap(), &space, 0, false).is_none(), "{}", case["name"]);
        }
    }
    for text in [
        "0 1\n0 0",
        "1 3 1",
        "S -> A 5",
        "S A 1\nA G 2",
        "rrs\nrrr",
        "Старт 0, цель 3\n..\n..",
        "SE\n..",
        "cost 5\n..\n.#",
    ] {
        assert!([map(), graph()].iter().all(|space| judge_answer(text, space, 0, false).is_none()), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics(pieces in prop::collection::vec("[\\[\\](){}\"',;:=#.*SAG½∞0-9 \t\n>-]{0,6}|\\PC{0,8}|4294967295|1e99|cost: 5|\\(0, 0\\)", 0..8)) {
        for space in [map(), graph()] {
            judge_answer(&pieces.concat(), &space, 0, true);
        }
    }
}
