//! Lesson 1's figures and tasks.

use astar_core::{
    Cost, Error, EventKind, Formula, FormulaError, Graph, GraphSpace, Map, MapSpace, Rules, Search, Weight,
};
use astar_course::lessons::exercises::Verdict::{self, Partly, Right, Wrong};
use astar_course::lessons::exercises::honest_formula::{FormulaBelief, grade_formula};
use astar_course::lessons::exercises::label_pairs::{LabelReason, PairsFlaw, grade_pairs};
use astar_course::lessons::exercises::number::read_number;
use astar_course::lessons::exercises::weight_bound::{BoundBelief, grade_bound, nearly_worst_graph};
use astar_course::lessons::figures::{
    heap_moves::heap_moves, labelling, packed_key::pack_key, stale_entries::stale_work,
};
use astar_course::{Mark, Recording};

#[test]
fn formulas_are_judged_on_their_merits() {
    let check = |answers: &str, verdict, belief| {
        for answer in answers.split(" | ") {
            let grade = grade_formula(answer).unwrap();
            assert_eq!((grade.verdict, grade.belief), (verdict, belief), "{answer}");
        }
    };
    check("0,5*(dx+dy) | манхэттен/2 | 1/2 | ×½ | (max(dx,dy)+min(dx,dy))/2", Right, FormulaBelief::Cheapest);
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
fn a_fault_anywhere_makes_a_formula_unreadable() {
    let fault = |dx, dy| Error::from(FormulaError::DivisionByZero { dx, dy });
    assert_eq!(grade_formula("1/0").unwrap_err(), fault(0, 0));
    assert_eq!(grade_formula("manhattan + 1/(dx-2000)").unwrap_err(), fault(2000, 0));
}

#[test]
fn the_bound_is_graded_by_meaning() {
    let check = |answers: &str, verdict: Verdict, belief| {
        for answer in answers.split(" | ") {
            let grade = grade_bound(answer).unwrap_or_else(|error| panic!("{answer}: {error}"));
            assert_eq!((grade.verdict, grade.belief), (verdict, belief), "{answer}");
        }
    };
    check(
        "1,5 | 1.5 | в 1,5 раза | В полтора раза | 50% | на 50 % | 3/2 | 1½ | x1.5 | 1,5× | не более чем на 50 процентов. | наполовину \
         | в 1,5 раза (на 50%) | максимум в 1.5 раза дороже | 150% от кратчайшего | ≤ 1,5 | +50% | в 1,5 раза, то есть на 50%",
        Right,
        BoundBelief::Bound,
    );
    check("ровно на 50% | всегда в 1,5 раза | в 1,5 раза (ровно) | на 50%, всегда", Partly, BoundBelief::Exactly);
    check("50 | 0,5 | 150% | на 0,5 | на 50", Partly, BoundBelief::Ambiguous);
    check(
        "в 1,5 раза больше | всегда не больше 50% | не дороже чем на 50% | до 50% | <= 1.5 | это 50% | w = 1,5",
        Right,
        BoundBelief::Bound,
    );
    check(
        "больше на 50% | цена выше в 1,5 раза | максимум больше на 50% | в 1, 5 раза | в 1,5 раза? | от 0 до 50% | от 1 до 1,5 раз \
         | на 50% или меньше | в 1,5 раза, не больше | в 1,5 раза, больше быть не может | на 50%, но не всегда",
        Right,
        BoundBelief::Bound,
    );
    check("на 50% или больше | в 1,5 раза, не меньше | на 50%, минимум", Wrong, BoundBelief::AtLeast);
    check("не меньше чем в 1,5 раза | больше чем на 50% | > 1,5 | от 10%", Wrong, BoundBelief::AtLeast);
    check("на 150% | в 1,5 раза, то есть на 150%", Wrong, BoundBelief::WholeAsExcess);
    check("на 1,5 | на 3", Wrong, BoundBelief::Difference);
    check("0 | 1 | 0% | нисколько", Wrong, BoundBelief::NeverDearer);
    check("4% | 1,49 | на 1,5%", Wrong, BoundBelief::TooLow);
    check("2 | вдвое | в 50 раз | 2,25", Wrong, BoundBelief::TooHigh);
    check("сколько угодно", Wrong, BoundBelief::Unbounded);
    for unreadable in [
        "",
        "не знаю",
        "дороже",
        "1,5 кг",
        "1/0",
        "1 2",
        "-50%",
        "не на 50%",
        "меньше на 50%",
        "от 10 до 50%",
        "50%, а может и нет",
    ] {
        assert!(grade_bound(unreadable).is_err(), "{unreadable}");
    }
}

#[test]
fn a_bound_that_is_too_low_is_beaten() {
    for ratio in [1.0, 1.04, 1.49, 1.4999] {
        let graph = Graph::parse(&nearly_worst_graph(Cost::from_f64(ratio)).unwrap()).unwrap();
        let space = GraphSpace::new(&graph, 2).unwrap();
        let cost =
            |weight| Search::new().run(&space, 0, Rules::weighted(Weight::new(weight).unwrap())).cost.unwrap().to_f64();
        assert!(cost(1.5) / cost(0.0) > ratio && cost(1.0) == cost(0.0));
    }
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
    let fall = labelling::upheaval(&Map::generate(44, 20, 20).unwrap(), 378).unwrap();
    assert_eq!((fall.labelled, fall.components_before, fall.components_after), (1, 3, 2));
}

#[test]
fn a_recording_shows_the_same_frame_forwards_and_back() {
    let space = MapSpace::new(&Map::generate(41, 20, 20).unwrap(), 0).unwrap();
    let mut recording = Recording::complete(space, 399, Rules::default());
    let steps = 0..=recording.last_step();
    let mut frame = |step| {
        let queued = recording.seek(step).queued as usize;
        let queue = recording.queue(usize::MAX, false);
        assert_eq!(queue.len(), queued);
        let open = recording.marks().iter().filter(|&&mark| mark == Mark::Open as u8).count();
        assert_eq!(queue.iter().filter(|entry| !entry.stale).count(), open);
        (recording.marks().to_vec(), queue)
    };
    let forwards: Vec<_> = steps.clone().map(&mut frame).collect();
    assert!(steps.rev().map(&mut frame).eq(forwards.into_iter().rev()));
    assert_eq!(recording.steps_of(EventKind::Stale, None).count(), 27);
}
