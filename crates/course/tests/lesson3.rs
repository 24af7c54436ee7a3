//! Lesson 3's tasks.

use astar_core::{Cost, Graph, GraphSpace, PendingLandmarks, Rules, Search};
use astar_course::lessons::exercises::navigator::bound::{self, LandmarkFinding};
use astar_course::lessons::exercises::navigator::placing::{self, PlacingFinding};
use astar_course::lessons::exercises::navigator::speed::{self, SpeedFinding};
use astar_course::roads::Navigator;
use astar_course::task::Verdict;

#[test]
fn only_the_top_speed_is_both_honest_and_tight() {
    let task = speed::task();
    let speeds: Vec<u32> = task.given.speeds.iter().map(|&(speed, _)| speed).collect();
    assert_eq!((speeds, task.given.ring_speed), (vec![20, 30, 40, 50, 60, 80, 90], 80));
    let grade = |reply| task.grade(0, reply).unwrap();
    assert_eq!(["90", "90 км/ч"].map(|reply| grade(reply).verdict), [Some(Verdict::Right); 2]);
    for reply in ["30", "80", "89"] {
        let Some(SpeedFinding::Overestimates { estimate, seconds, .. }) = grade(reply).finding else {
            panic!("{reply}")
        };
        assert!(estimate > seconds && grade(reply).verdict == Some(Verdict::Wrong));
    }
    assert!(matches!(grade("110").finding, Some(SpeedFinding::Weak { expanded, at_top, .. }) if expanded > at_top));
    assert_eq!(["110", "0", "-5"].map(|reply| grade(reply).verdict), [Some(Verdict::Partly), None, None]);
}

#[test]
fn the_table_fits_a_real_network_in_which_the_key_is_exact() {
    let mut text = "a -> b 11; b -> a 15".to_owned();
    for (name, times) in ["p", "q"].iter().zip(bound::GIVEN.landmarks) {
        text += &format!("; {name} -> a {}; {name} -> b {}", times.to_start, times.to_goal);
        text += &format!("; a -> {name} {}; b -> {name} {}", times.from_start, times.from_goal);
    }
    let graph = Graph::parse(&text).unwrap();
    let space = |goal| GraphSpace::new(&graph, goal).unwrap();
    for edge in graph.edges() {
        assert_eq!(Search::new().run(&space(edge.to), edge.from, Rules::DIJKSTRA).cost, Some(edge.weight));
    }
    for (question, landmarks) in bound::task().questions.iter().zip([&[2][..], &[2, 3]]) {
        let mut pending = PendingLandmarks::at(space(1), landmarks, 0).unwrap();
        while !pending.advance(u32::MAX) {}
        assert_eq!(question.key, pending.landmarks.bound(0, 1).to_string());
    }
}

#[test]
fn a_wrong_bound_is_told_how_it_came_about() {
    let task = bound::task();
    let finding = |reply| task.grade(1, reply).unwrap().finding;
    assert_eq!(["11", "16 − 5 = 11", "11 минут"].map(finding), [None, None, None]);
    assert_eq!(finding("14"), Some(LandmarkFinding::Unsigned { reply: Cost::whole(14) }));
    assert_eq!(finding("20"), Some(LandmarkFinding::Sum { reply: Cost::whole(20) }));
    assert_eq!(finding("9"), Some(LandmarkFinding::Weaker { reply: Cost::whole(9) }));
    assert_eq!(finding("-14"), Some(LandmarkFinding::Negative));
}

#[test]
fn landmarks_must_be_spread_round_the_town() {
    let task = placing::task();
    let city = Navigator::of_city(task.given.seed);
    let verdict = |places: [[f32; 2]; 3]| {
        let reply = places.map(|place| city.roads().nearest(place, |_| true).unwrap().to_string()).join(" ");
        task.grade(0, &reply).unwrap().verdict
    };
    assert_eq!(task.grade(0, &task.questions[0].key).unwrap().verdict, Some(Verdict::Right));
    assert_eq!(verdict([[3800.0, 0.0], [-1900.0, 2570.0], [-1900.0, -2570.0]]), Some(Verdict::Right));
    assert_eq!(verdict([[0.0, 0.0], [500.0, 500.0], [-500.0, 300.0]]), Some(Verdict::Wrong));
    assert_eq!(verdict([[-5000.0, 0.0], [-4500.0, 1500.0], [-4500.0, -1500.0]]), Some(Verdict::Wrong));
    for reply in ["", "1 2", "1 2 3 4", "1 2 999999", "a b c"] {
        assert_eq!(task.grade(0, reply).unwrap().finding, Some(PlacingFinding::Unplaced));
    }
}

/// Works, links and answers name a city's junctions and streets by number.
#[test]
fn the_released_cities_keep_their_numbers() {
    let fingerprint = |seed| {
        let city = Navigator::of_city(seed);
        let ends = city.roads().streets().iter().flat_map(|street| street.ends);
        (city.summary().junctions, ends.fold(0_u32, |hash, end| hash.wrapping_mul(31).wrapping_add(end)))
    };
    assert_eq!([1, 2].map(fingerprint), [(2820, 1_901_813_937), (2864, 742_657_450)]);
}
