//! Road networks against a plain oracle.

use astar_core::roads::{Ground, JAM_FACTOR, Link, Measure, RoadSpace, Roads, Survey, Traffic, Way};
use astar_core::{
    Audit, Cost, LandmarkTable, NodeId, Outcome, PendingLandmarks, Rules, Search, Space, TwoSided, Weight,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Bellman and Ford's, from the list of streets alone.
fn oracle(roads: &Roads, start: NodeId, measure: Measure, jams: &[u32], closed: &[u32]) -> Vec<Option<i64>> {
    let mut best = vec![None; roads.ids().len()];
    best[start as usize] = Some(0);
    loop {
        let before = best.clone();
        for (id, street) in (0..).zip(roads.streets()).filter(|(id, _)| !closed.contains(id)) {
            let factor = if measure == Measure::Seconds && jams.contains(&id) { JAM_FACTOR.into() } else { 1 };
            for side in 0..2 {
                let (from, to) = (street.ends[side] as usize, street.ends[1 - side] as usize);
                let offer =
                    best[from].zip(street.prices[side]).map(|(g, price)| g + factor * price.by(measure).millionths());
                best[to] = best[to].into_iter().chain(offer).min();
            }
        }
        if best == before {
            return best;
        }
    }
}

fn landmarks(roads: &Roads, measure: Measure, count: usize) -> LandmarkTable {
    let space = RoadSpace::new(roads, 0, 0, measure).unwrap();
    let mut pending = PendingLandmarks::at(space, &[roads.far_junction()], 2 * count).unwrap().keeping(count);
    while !pending.advance(500) {}
    assert!(pending.landmarks.nodes().len() <= count && pending.progress() == 1.0);
    LandmarkTable::new(&pending.landmarks, roads.ids().len())
}

/// With no estimate, the straight line and landmarks.
fn guided(space: RoadSpace, landmarks: &LandmarkTable) -> [RoadSpace; 3] {
    let straight = space.clone().with_straight_line(None);
    [space, straight.clone(), straight.with_landmarks(landmarks)]
}

fn check(space: &RoadSpace, start: NodeId, outcome: &Outcome, expected: Option<i64>) {
    assert_eq!(outcome.cost.map(Cost::millionths), expected);
    if let Some(cost) = outcome.cost {
        assert_eq!((outcome.path.first().copied(), outcome.path.last().copied()), (Some(start), space.goal()));
        let steps = outcome.path.windows(2).map(|pair| space.move_cost(pair[0], pair[1]).unwrap());
        assert_eq!(steps.fold(Cost::ZERO, |sum, step| sum + step), cost);
    }
}

/// Few places, so that many are in line or the same; lengths that ignore the places, zero among them.
fn networks() -> impl Strategy<Value = Roads> {
    let link = (0..9_u32, 0..9_u32, 0..40_u8, 0..12_u8, any::<bool>());
    (vec((0..4_u8, 0..4_u8), 9), vec(link, 1..24), any::<bool>()).prop_map(|(places, links, is_driven)| {
        let points = places.into_iter().map(|(x, y)| [x.into(), y.into()]).collect();
        let mut survey = Survey { ground: Ground::Plane, points, ways: vec![Way::default()], ..Survey::default() };
        for (from, to, length, time, is_two_way) in links {
            let (metres, seconds) = (f64::from(length) / 7.0, f64::from(time) / 3.0);
            match is_driven {
                true => survey.add_road([from, to], 0, 1.0 + seconds.floor(), [true, is_two_way]),
                false => survey.add_link(Link { from, to, way: 0, metres, seconds }, [true, is_two_way]),
            }
        }
        survey.into_graph(|point| point.to_string()).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(24), ..ProptestConfig::default() })]

    #[test]
    fn every_method_finds_the_best_route_and_every_estimate_is_consistent(
        roads in networks(), start in 0..9_u32, goal in 0..9_u32, by_length: bool,
        jams in vec(0..20_u32, 0..4), closed in vec(0..20_u32, 0..3),
    ) {
        let measure = if by_length { Measure::Metres } else { Measure::Seconds };
        let expected = oracle(&roads, start, measure, &jams, &closed)[goal as usize];
        let space = RoadSpace::new(&roads, start, goal, measure).unwrap().with_traffic(Traffic::new(&roads, &jams, &closed));
        for space in guided(space, &landmarks(&roads, measure, 3)) {
            prop_assert!(Audit::of(&space, Weight::ONE).is_consistent());
            check(&space, start, &Search::new().run(&space, start, Rules::default()), expected);
            check(&space, start, &TwoSided::default().run(&space, Weight::ONE), expected);
            let hasty = TwoSided::default().run(&space, Weight::new(3.0).unwrap());
            prop_assert!(hasty.cost.map(Cost::millionths) >= expected && hasty.cost.is_some() == expected.is_some());
            check(&space, start, &hasty, hasty.cost.map(Cost::millionths));
        }
    }
}

#[test]
fn in_a_city_every_trip_is_possible_and_better_estimates_save_work() {
    for seed in 1..=3 {
        let city = Roads::city(seed);
        let (count, (start, _)) = (city.ids().len() as NodeId, city.long_trip());
        assert!((2000..6000).contains(&count), "{count} junctions");
        assert!(city.streets().iter().filter(|street| street.prices.contains(&None)).count() > 100);
        let expected = oracle(&city, start, Measure::Seconds, &[], &[]);
        assert!(expected.iter().all(Option::is_some));
        let (landmarks, mut work) = (landmarks(&city, Measure::Seconds, 8), [[0; 2]; 3]);
        for goal in (0..count).step_by(131) {
            let space = RoadSpace::new(&city, start, goal, Measure::Seconds).unwrap();
            for (space, work) in guided(space, &landmarks).iter().zip(&mut work) {
                let outcomes =
                    [Search::new().run(space, start, Rules::default()), TwoSided::default().run(space, Weight::ONE)];
                for (outcome, work) in outcomes.iter().zip(work) {
                    check(space, start, outcome, expected[goal as usize]);
                    *work += outcome.expanded;
                }
            }
        }
        let [[blind, both_ends], [straight, _], [marked, _]] = work;
        assert!(both_ends < blind && straight < blind && 3 * marked < straight, "{work:?}");
    }
}

#[test]
fn a_speed_below_the_top_overestimates() {
    let city = Roads::city(1);
    let (start, goal) = city.long_trip();
    let space = RoadSpace::new(&city, start, goal, Measure::Seconds).unwrap();
    let audit = |speed| Audit::of(&space.clone().with_straight_line(Some(speed)), Weight::ONE);
    assert!(audit(110.0).is_consistent() && !audit(city.typical_speed().into()).is_admissible());
}
