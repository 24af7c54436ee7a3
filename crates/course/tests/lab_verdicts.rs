//! What the lab promises of each algorithm, and how it explains a path that is not the shortest.

use astar_core::{Algorithm, Cost, Edge, EventKind, Graph, GraphSpace, Score, Vertex, Weight};
use astar_course::lab::{self, Detour, DetourCause, Guarantee};
use astar_course::{Query, Recording, SpaceAudit};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use Algorithm::{AStar, Bfs, Dfs, Dijkstra, Greedy};

const INCONSISTENT: &str = "s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(a) = 4";
const OVERESTIMATE: &str = "s -> a 1; a -> t 1; s -> t 3; h(a) = 5";
const NEGATIVE_GOAL: &str = "s -> a 1; a -> t 1; s -> t 3; h(a) = 1; h(t) = -2";

fn by(algorithm: Algorithm) -> Query {
    Query { algorithm: Some(algorithm), ..Query::default() }
}

fn search(graph: &Graph, goal: u32, query: &Query) -> (Recording, SpaceAudit) {
    let space = GraphSpace::new(graph, goal).unwrap();
    (query.record(space.clone()).unwrap().finished(), SpaceAudit::complete(space, Weight::ONE))
}

fn judge(text: &str, query: Query) -> (Guarantee, Option<Detour>) {
    let graph = Graph::parse(text).unwrap();
    let (recording, audit) = search(&graph, graph.find("t").unwrap(), &query);
    (Guarantee::of(&recording, &audit), lab::explain_detour(&recording, &audit))
}

#[test]
fn each_search_has_its_own_guarantee() {
    let cases = [
        (INCONSISTENT, by(AStar), Guarantee::NeedsReopening),
        (INCONSISTENT, Query { reopen: Some(true), ..by(AStar) }, Guarantee::AdmissibleWithReopening),
        (INCONSISTENT, Query { tree: Some(true), ..by(AStar) }, Guarantee::AdmissibleOnTree),
        (NEGATIVE_GOAL, Query { reopen: Some(true), ..by(AStar) }, Guarantee::BadEstimate),
        (OVERESTIMATE, by(AStar), Guarantee::BadEstimate),
        (OVERESTIMATE, by(Dijkstra), Guarantee::ByCostAlone),
        (OVERESTIMATE, by(Bfs), Guarantee::FewestMoves),
        ("s -> a 2; a -> t 2", by(Bfs), Guarantee::EqualMoves),
        ("s -> a 2; a -> t 2", by(AStar), Guarantee::Consistent),
        ("s -> a 2; a -> t 2", by(Greedy), Guarantee::Greedy),
        ("s -> a 2; a -> t 2", by(Dfs), Guarantee::DepthFirst),
    ];
    for (text, query, guarantee) in cases {
        assert_eq!(judge(text, query).0, guarantee, "{text}");
    }
}

#[test]
fn a_detour_names_its_node_and_its_cause() {
    let (cost, score) = (Cost::whole, |units| Score::from(Cost::whole(units)));
    let overestimated =
        DetourCause::Overestimated { g: cost(1), h: score(5), f: score(6), goal_f: score(3), remainder: cost(1) };
    let lured = DetourCause::NegativeGoal { g: cost(1), f: score(2), goal_f: score(1), goal_h: score(-2) };
    let cases = [
        (OVERESTIMATE, AStar, 1, overestimated),
        (NEGATIVE_GOAL, AStar, 1, lured),
        (INCONSISTENT, AStar, 2, DetourCause::Discarded { g: cost(2), closed_with: cost(3) }),
        (INCONSISTENT, Greedy, 1, DetourCause::LookedFar { g: cost(1), h: score(4), rival: 2, rival_h: score(0) }),
        (INCONSISTENT, Bfs, 1, DetourCause::CountedMoves { moves: 2, shortest_moves: 3 }),
        ("s -> a 1; a -> t 9; s -> t 2", Dfs, 2, DetourCause::WentDeep { fork: 0, taken: 1 }),
    ];
    for (text, algorithm, node, cause) in cases {
        let detour = judge(text, by(algorithm)).1.unwrap();
        assert_eq!((detour.node, detour.cause), (node, cause));
    }
    assert_eq!(judge(OVERESTIMATE, by(Dijkstra)).1, None);
}

fn promises_shortest(guarantee: Guarantee) -> bool {
    use Guarantee::*;
    matches!(guarantee, ByCostAlone | Consistent | AdmissibleWithReopening | AdmissibleOnTree | EqualMoves)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn no_guarantee_is_broken_and_every_dear_path_has_a_true_explanation(
        estimates in prop::collection::vec(-3_i64..12, 6),
        edges in prop::collection::vec((0_u32..6, 0_u32..6, 0_i64..6), 5..20),
        algorithm in prop::sample::select(vec![AStar, AStar, Dijkstra, Greedy, Bfs, Dfs]),
        reopen: bool,
        tree: bool,
    ) {
        let vertices = estimates.iter().map(|&h| Vertex { name: String::new(), h: Cost::whole(h), position: None });
        // Without cycles a tree search ends soon.
        let edges = edges.into_iter().filter(|&(from, to, _)| !tree || from < to);
        let edges = edges.map(|(from, to, weight)| Edge { from, to, weight: Cost::whole(weight) });
        let graph = Graph::new(vertices.collect(), edges.collect()).unwrap();
        let (recording, audit) = search(&graph, 5, &Query { reopen: Some(reopen), tree: Some(tree), ..by(algorithm) });
        let detour = lab::explain_detour(&recording, &audit);
        prop_assert_eq!(detour.is_some(), recording.outcome().cost != audit.remainder(0));
        let Some(Detour { shortest, node, step, cause, .. }) = detour else { return Ok(()) };
        prop_assert!(!promises_shortest(Guarantee::of(&recording, &audit)));
        prop_assert!(shortest.contains(&node));
        let (event, found) = (recording.events()[step as usize], recording.outcome().path);
        let is_true = match cause {
            DetourCause::Discarded { g, closed_with } => event.kind == EventKind::Discarded && g < closed_with,
            DetourCause::Overestimated { h, f, goal_f, remainder, .. } => f >= goal_f && h > remainder.into(),
            DetourCause::NegativeGoal { f, goal_f, goal_h, .. } => f >= goal_f && goal_h < Score::ZERO,
            DetourCause::LookedFar { h, rival_h, .. } => rival_h <= h,
            DetourCause::CountedMoves { moves, shortest_moves } => moves <= shortest_moves,
            DetourCause::WentDeep { fork, taken } => found.windows(2).any(|pair| pair == [fork, taken]) && taken != node,
        };
        prop_assert!(is_true, "{cause:?}");
    }
}
