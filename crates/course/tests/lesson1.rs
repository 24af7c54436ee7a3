//! Lesson 1's figures and tasks.

use astar_core::{Cost, Formula, FormulaError, Map, MapSpace, Rules, Search};
use astar_course::answers::Verdict::{Partly, Right, Wrong};
use astar_course::answers::read_number;
use astar_course::lessons::exercises::honest_formula::{FormulaBelief, Witness, grade_formula};
use astar_course::lessons::exercises::label_pairs::{LabelReason, PairsFlaw, grade_pairs};
use astar_course::lessons::figures::{
    heap_moves::heap_moves, labelling, packed_key::pack_key, stale_entries::stale_work,
};

#[test]
fn formulas_are_judged_on_their_merits() {
    let check = |answers: &str, verdict, belief| {
        for answer in answers.split(" | ") {
            let grade = grade_formula(answer).unwrap();
            assert_eq!((grade.verdict, grade.belief), (verdict, belief), "{answer}");
        }
    };
    check("0,5*(dx+dy) | манхэттен/2 | 1/2 | ×½ | (max(dx,dy)+min(dx,dy))/2", Right, FormulaBelief::Cheapest);
    check(
        "манхэттен пополам | множитель 0,5 | Множитель = ½. | 0, 5 | dx + dy пополам | h = 0,5",
        Right,
        FormulaBelief::Cheapest,
    );
    check("манхэттен умножить на 0,5 | манхэттен делить на 2 | 0,5Δx + 0,5Δy", Right, FormulaBelief::Cheapest);
    check("0", Partly, FormulaBelief::Zero);
    check("0.25*manhattan | euclid/2 | min(manhattan/2; 2046)", Partly, FormulaBelief::Weaker);
    check("manhattan/2 - 1", Partly, FormulaBelief::NegativeAtGoal);
    check("-1", Partly, FormulaBelief::Negative);
    check("manhattan | 1 | euclid", Wrong, FormulaBelief::Typical);
    check("5*manhattan | 3", Wrong, FormulaBelief::Dearest);
    check("0.51*manhattan | 0,500001", Wrong, FormulaBelief::AboveCheapest);
    check("manhattan/2 + 1", Wrong, FormulaBelief::PositiveAtGoal);
    check("dx*dy/2047 + dx/4 | dy^9", Wrong, FormulaBelief::Overestimates);
}

#[test]
fn a_dishonest_formula_gets_a_map_that_refutes_it() {
    for answer in ["manhattan", "0.51*manhattan", "5*manhattan", "dy", "0,6"] {
        let grade = grade_formula(answer).unwrap();
        let (witness, detour) = (grade.witness.unwrap(), grade.detour.unwrap());
        assert!(witness.h > witness.road, "{answer}");
        let space = MapSpace::new(&Map::parse(&detour.map).unwrap(), detour.goal).unwrap();
        let space = space.with_formula(&Formula::parse(&grade.heuristic).unwrap()).unwrap();
        let cost = |rules| Search::new().run(&space, detour.start, rules).cost.unwrap();
        assert!(cost(Rules::default()) > cost(Rules::DIJKSTRA), "{answer}");
    }
    let far = grade_formula("manhattan/2 + max(0; dx - 2046)").unwrap().witness.unwrap();
    assert_eq!((far.dx, far.dy), (2047, 0));
}

#[test]
fn the_heuristic_shown_keeps_the_digits_that_make_it_dishonest() {
    let grade = grade_formula("0,5000001").unwrap();
    let Witness { dx, dy, h, road } = grade.witness.unwrap();
    assert_eq!((grade.verdict, grade.heuristic.as_str()), (Wrong, "0,5000001 · манхэттен"));
    assert_eq!(Formula::parse(&grade.heuristic).unwrap().value(dx, dy), Ok(h));
    assert!(h > road);
    assert!(grade_formula("0,50000000001").is_err());
}

#[test]
fn a_fault_anywhere_makes_a_formula_unreadable() {
    let fault = |dx, dy| FormulaError::DivisionByZero { dx, dy };
    assert_eq!(grade_formula("1/0").unwrap_err(), fault(0, 0));
    assert_eq!(grade_formula("manhattan + 1/(dx-2000)").unwrap_err(), fault(2000, 0));
}

#[test]
fn pairs_must_share_a_label_and_differ_in_distance() {
    let map = Map::parse(".#.#.\n.#.#.\n...#.").unwrap();
    let flaw = |reason, cells: &[u32]| grade_pairs(&map, reason, cells).unwrap().flaw;
    let right = LabelReason::OnlyConnectivity;
    assert_eq!(flaw(right, &[0, 5, 0, 2]), None);
    assert_eq!(flaw(LabelReason::AllNear, &[0, 5, 0, 2]), Some(PairsFlaw::WrongReason));
    assert_eq!(flaw(right, &[0, 5]), Some(PairsFlaw::Unproven));
    assert_eq!(flaw(right, &[0, 1, 0, 2]), Some(PairsFlaw::Mountain));
    assert_eq!(flaw(right, &[4, 9, 0, 2]), Some(PairsFlaw::DifferentLabels));
    assert_eq!(flaw(right, &[0, 5, 2, 7]), Some(PairsFlaw::EqualDistances));
}

#[test]
fn numbers_read_as_typed() {
    assert_eq!(read_number(" 16\u{a0}384 "), Ok(Cost::whole(16_384)));
    assert_eq!(read_number("−3/2"), Ok(Cost::from_f64(-1.5)));
    for (text, value) in
        [("0, 25", 0.25), ("10 клеток", 10.0), ("0,25 ч", 0.25), ("0, 25ч.", 0.25), ("3 Шага", 3.0), ("max(1, 2)", 2.0)]
    {
        assert_eq!(read_number(text), Ok(Cost::from_f64(value)), "{text}");
    }
    assert_eq!(read_number("5 тысяч"), Err(FormulaError::BadNumber { text: "5 тысяч".into() }));
    for text in ["dx", "16 38", "клеток", "2 с половиной", "1 ч 30 мин", "1, 2, 3", "50%", "1,"] {
        assert!(read_number(text).is_err(), "{text}");
    }
}

#[test]
fn the_figures_have_their_numbers() {
    let pop = heap_moves(&[1, 2, 5, 3, 4, 9], None);
    assert_eq!((pop.placed, pop.swaps, pop.result), (vec![9, 2, 5, 3, 4], vec![(0, 1), (1, 3)], vec![2, 3, 5, 9, 4]));
    let key = pack_key(62, 1023, 1000, 1024);
    assert_eq!((key.key, key.unpacked_f, key.unpacked_cell, key.corrupted_cells), (63_023, 63, 23, 24));
    assert!(pack_key(62, 1023, 1024, 1024).intact);
    let work = stale_work(40).unwrap();
    assert_eq!((work.improvements, work.empty_pops, work.scanned), (40, 40, 1600));
}

#[test]
fn a_fall_renumbers_only_the_components_that_it_joins() {
    let map = Map::generate(44, 20, 20).unwrap();
    let after = |cells: &[u32]| labelling::change_mountains(&map, cells).unwrap();
    let (before, fallen) = (after(&[]).labels, after(&[280]));
    assert_eq!((fallen.changes[0].labelled, &fallen.changes[0].joined), (1, &vec![1, 2]));
    assert_eq!((before[399], fallen.labels[399]), (3, 3));
    let [fall, rise] = &after(&[378, 378]).changes[..] else { panic!("two changes") };
    assert_eq!((fall.labelled, &fall.joined, fall.components_before, fall.components_after), (1, &vec![1, 3], 3, 2));
    assert_eq!((rise.fell, rise.labelled, rise.components_after), (false, 340, 3));
}
