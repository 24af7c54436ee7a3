//! The engine against independent oracles, on seeded random maps and graphs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use astar_core::{
    Audit, Components, Cost, Edge, EventKind, Formula, Graph, GraphSpace, Heap, Landmarks, Map, MapSpace, NodeId,
    Reversible, Rules, Search, Space, Status, TieBreak, Vertex, Weight,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// In millionths; 0 is a mountain. The largest overflows the packed key.
const CELL_COSTS: [i64; 9] = [0, 0, 100_000, 500_000, 1_000_000, 1_000_000, 3_000_000, 5_000_000, 1_000_000_000_000];

fn cell_cost() -> impl Strategy<Value = Option<Cost>> {
    select(&CELL_COSTS[..]).prop_map(|cost| (cost > 0).then(|| Cost::from_millionths(cost)))
}

prop_compose! {
    fn maps()(rows in 1..7_u32, cols in 1..7_u32)(
        costs in vec(cell_cost(), (rows * cols) as usize),
        start in 0..rows * cols,
        goal in 0..rows * cols,
        cols in Just(cols),
    ) -> (Map, NodeId, NodeId) {
        let map = Map::from_fn(costs.len() as u32 / cols, cols, |row, col| costs[(row * cols + col) as usize]);
        (map.unwrap(), start, goal)
    }
}

prop_compose! {
    /// With loops, parallel edges, zero weights and negative h. The start is the first vertex.
    fn graphs()(count in 1..8_u32)(
        estimates in vec(-2..12_i64, count as usize),
        edges in vec((0..count, 0..count, 0..7_i64), 0..24),
        goal in 0..count,
    ) -> GraphSpace {
        let vertex = |h| Vertex { name: String::new(), h: Cost::whole(h), position: None };
        let edge = |(from, to, weight)| Edge { from, to, weight: Cost::whole(weight) };
        let graph = Graph::new(estimates.into_iter().map(vertex).collect(), edges.into_iter().map(edge).collect());
        GraphSpace::new(&graph.unwrap(), goal).unwrap()
    }
}

prop_compose! {
    fn rules()(weight in select(&[0.0, 0.5, 1.0, 1.0, 1.01, 1.5, 3.0, 100.0][..]), reopen: bool, deeper: bool) -> Rules {
        Rules { weight: Weight::new(weight).unwrap(), reopen, tie_break: if deeper { TieBreak::Deeper } else { TieBreak::Index }, ..Rules::default() }
    }
}

type Moves = Vec<(usize, usize, i128)>;

/// A map's moves straight from the rules, without the engine's neighbour code.
fn map_moves(map: &Map, diagonal: bool) -> Moves {
    let cols = map.cols() as usize;
    let cost =
        |row: usize, col: usize| map.cost((row * cols + col) as NodeId).map(|cost| i128::from(cost.millionths()));
    let pairs = (0..map.cell_count()).flat_map(|from| (0..map.cell_count()).map(move |to| (from, to)));
    let to_move = |(from, to): (usize, usize)| {
        let ((row, col), (to_row, to_col)) = ((from / cols, from % cols), (to / cols, to % cols));
        let entry = cost(row, col).and(cost(to_row, to_col))?;
        match (row.abs_diff(to_row), col.abs_diff(to_col)) {
            (0, 1) | (1, 0) => Some((from, to, entry)),
            (1, 1) if diagonal => {
                cost(row, to_col).and(cost(to_row, col)).map(|_| (from, to, (2 * entry * entry).isqrt() + 1))
            }
            _ => None,
        }
    };
    pairs.filter_map(to_move).collect()
}

fn graph_moves(space: &GraphSpace) -> Moves {
    let edges = space.graph().edges().iter();
    edges.map(|edge| (edge.from as usize, edge.to as usize, edge.weight.millionths().into())).collect()
}

/// Bellman and Ford's distances to the goal.
fn remainders(space: &impl Space, moves: &Moves) -> Vec<Option<i128>> {
    let goal = space.goal().unwrap();
    let mut distances = vec![None; space.node_count()];
    distances[goal as usize] = space.is_passable(goal).then_some(0);
    for _ in 0..distances.len() {
        for &(from, to, cost) in moves {
            distances[from] = [distances[from], distances[to].map(|rest| rest + cost)].into_iter().flatten().min();
        }
    }
    distances
}

/// The documented order of expansion and count of stale pops, with a list in place of the heap.
fn naive_order(space: &impl Space, moves: &Moves, start: usize, rules: Rules) -> (Vec<NodeId>, u32) {
    let entry = |node: usize, g: i128| {
        let h = i128::from(space.estimate(node as NodeId).millionths());
        (
            100 * g + i128::from(rules.weight.hundredths()) * h,
            if rules.tie_break == TieBreak::Deeper { -g } else { 0 },
            node,
        )
    };
    let (mut g, mut closed) = (vec![i128::MAX; space.node_count()], vec![false; space.node_count()]);
    let (mut queue, mut order, mut stale) = (vec![entry(start, 0)], Vec::new(), 0);
    g[start] = 0;
    while let Some(first) = (0..queue.len()).min_by_key(|&index| queue[index]) {
        let (_, _, node) = queue.remove(first);
        if std::mem::replace(&mut closed[node], true) {
            stale += 1;
            continue;
        }
        order.push(node as NodeId);
        if order.last().copied() == space.goal() {
            break;
        }
        for &(_, to, cost) in moves.iter().filter(|step| step.0 == node) {
            if g[node] + cost < g[to] && (rules.reopen || !closed[to]) {
                (g[to], closed[to]) = (g[node] + cost, false);
                queue.push(entry(to, g[to]));
            }
        }
    }
    (order, stale)
}

/// Everything that must hold of any search and audit.
fn check(space: &impl Reversible, moves: &Moves, start: NodeId, rules: Rules) {
    let remainders = remainders(space, moves);
    let audit = Audit::of(space, rules.weight);
    check_audit(space, moves, &remainders, rules.weight, &audit);

    let (mut search, mut events) = (Search::new(), Vec::new());
    // What an earlier search left behind must not matter.
    search.run(space, space.goal().unwrap(), Rules::DIJKSTRA);
    search.start(space, start, rules, |_| {});
    while !search.advance(space, 3, |event| events.push(event)) {}
    let outcome = search.outcome(space);
    if !space.is_passable(start) || !space.is_passable(space.goal().unwrap()) {
        return assert_eq!((outcome.status, outcome.expanded), (Status::Blocked, 0));
    }
    let order = events.iter().filter(|event| event.kind == EventKind::Expanded).map(|event| event.node).collect();
    assert_eq!((order, outcome.stale_pops), naive_order(space, moves, start as usize, rules));

    let Some(best) = remainders[start as usize] else {
        return assert_eq!((outcome.status, outcome.cost), (Status::Unreachable, None));
    };
    let cost = i128::from(outcome.cost.unwrap().millionths());
    let step_cost = |pair: &[NodeId]| {
        moves
            .iter()
            .filter(|step| (step.0, step.1) == (pair[0] as usize, pair[1] as usize))
            .map(|step| step.2)
            .min()
            .unwrap()
    };
    assert_eq!(outcome.path.windows(2).map(step_cost).sum::<i128>(), cost, "a reported cost is its path's cost");
    assert_eq!((outcome.path.first().copied(), outcome.path.last().copied()), (Some(start), space.goal()));

    if audit.is_consistent() {
        assert!(audit.is_admissible(), "consistent implies admissible");
        let goes_back = |kind| matches!(kind, EventKind::Reopened | EventKind::Discarded);
        assert!(!events.iter().any(|event| goes_back(event.kind)), "consistent never reopens");
    }
    let plain = Audit::of(space, Weight::ONE);
    let is_zero_at_goal = space.estimate(space.goal().unwrap()) == Cost::ZERO;
    if plain.is_consistent() || plain.is_admissible() && is_zero_at_goal && rules.reopen {
        assert!(
            100 * cost <= i128::from(rules.weight.hundredths().max(100)) * best,
            "within the weight of the optimum"
        );
    }
}

fn check_audit(space: &impl Space, moves: &Moves, remainders: &[Option<i128>], weight: Weight, audit: &Audit) {
    let promise =
        |node: usize| i128::from(weight.hundredths()) * i128::from(space.estimate(node as NodeId).millionths());
    let overestimates =
        (0..remainders.len()).filter(|&node| remainders[node].is_some_and(|rest| promise(node) > 100 * rest));
    assert_eq!(audit.overestimates, overestimates.map(|node| node as NodeId).collect::<Vec<_>>());
    let broken = moves.iter().filter(|&&(from, to, cost)| promise(from) > 100 * cost + promise(to));
    let mut expected: Vec<_> = broken.map(|&(from, to, _)| (from as NodeId, to as NodeId)).collect();
    expected.sort_unstable();
    expected.dedup();
    let mut found = audit.broken_edges.clone();
    found.sort_unstable();
    assert_eq!(found, expected);
    assert_eq!(audit.is_consistent(), expected.is_empty() && promise(space.goal().unwrap() as usize) == 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(41), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_heap_pops_like_the_standard_one(operations in vec(proptest::option::weighted(0.6, 0..20_u8), 0..80)) {
        let (mut ours, mut standard) = (Heap::new(), BinaryHeap::new());
        for operation in operations {
            match operation {
                Some(item) => {
                    ours.push(item);
                    standard.push(Reverse(item));
                }
                None => prop_assert_eq!(ours.pop(), standard.pop().map(|Reverse(item)| item)),
            }
            let items = ours.as_slice();
            prop_assert!((1..items.len()).all(|slot| items[(slot - 1) / 2] <= items[slot]));
        }
    }

    #[test]
    fn maps_obey_the_oracles(
        (map, start, goal) in maps(),
        diagonal: bool,
        formula in select(&["manhattan", "octile/10", "0.1euclid", "manhattan/10", "dx^2", "dy - 1", "1000000*manhattan"][..]),
        rules in rules(),
    ) {
        let space = MapSpace::new(&map, goal).unwrap().with_diagonals(diagonal).with_formula(&Formula::parse(formula).unwrap());
        check(&space.unwrap(), &map_moves(&map, diagonal), start, rules);
    }

    #[test]
    fn graphs_obey_the_oracles(space in graphs(), rules in rules()) {
        check(&space, &graph_moves(&space), 0, rules);
    }

    /// A random h is seldom admissible, so this one is cut down until it is.
    #[test]
    fn an_admissible_h_with_reopening_is_optimal(space in graphs(), rules in rules()) {
        let moves = graph_moves(&space);
        let remainders = remainders(&space, &moves);
        let capped = |(vertex, rest): (&Vertex, &Option<i128>)| {
            let h = rest.map_or(vertex.h, |rest| vertex.h.clamp(Cost::ZERO, Cost::from_millionths(rest as i64)));
            Vertex { h, ..vertex.clone() }
        };
        let graph = Graph::new(space.graph().vertices().iter().zip(&remainders).map(capped).collect(), space.graph().edges().to_vec());
        let space = GraphSpace::new(&graph.unwrap(), space.goal().unwrap()).unwrap();
        let outcome = Search::new().run(&space, 0, Rules { weight: Weight::ONE, reopen: true, ..rules });
        prop_assert_eq!(outcome.cost.map(|cost| i128::from(cost.millionths())), remainders[0]);
        check(&space, &moves, 0, Rules { reopen: true, ..rules });
    }

    #[test]
    fn the_landmark_bound_is_admissible((map, start, goal) in maps(), diagonal: bool, picks in vec(0..36_u32, 1..4)) {
        let cells: Vec<NodeId> = picks.iter().map(|pick| pick % map.cell_count() as u32).collect();
        let landmarks = Landmarks::measure(&map, &cells, diagonal).unwrap();
        let space = MapSpace::new(&map, goal).unwrap().with_diagonals(diagonal).with_formula(&Formula::parse("0").unwrap());
        let space = space.unwrap().with_landmarks(&landmarks);
        prop_assert!(Audit::of(&space, Weight::ONE).is_admissible());
        check(&space, &map_moves(&map, diagonal), start, Rules::default());
    }

    #[test]
    fn labels_agree_with_search_after_edits((mut map, start, _) in maps(), edits in vec((0..36_u32, cell_cost()), 0..6)) {
        let mut components = Components::of(&map);
        for (pick, cost) in edits {
            let cell = pick % map.cell_count() as u32;
            map.set_cost(cell, cost).unwrap();
            components.update(&map, cell);
            for goal in 0..map.cell_count() as NodeId {
                let outcome = Search::new().run(&MapSpace::new(&map, goal).unwrap(), start, Rules::default());
                prop_assert_eq!(components.connected(start, goal), outcome.status == Status::Found);
            }
        }
    }

    #[test]
    fn a_diagonal_rounds_up_exactly(millionths in 1..=1_000_000_000_000_i64) {
        let expected = (2 * i128::from(millionths).pow(2)).isqrt() + 1;
        prop_assert_eq!(i128::from(Cost::from_millionths(millionths).diagonal().millionths()), expected);
    }
}

#[test]
fn exponential_reopening_stops_at_the_limit() {
    // Martelli's family, in thousandths so that its numbers stay within the limits.
    let (n, number) = (24_u32, |value: i64| Cost::from_millionths(value * 1000));
    let h = |i: u32| if i < 2 { 0 } else { (1 << (i - 1)) + 2 * i64::from(i) - 3 };
    let vertices = (0..=n).map(|i| Vertex { name: format!("v{i}"), h: number(h(i)), position: None }).collect();
    let edge = |from: u32, to: u32| Edge {
        from,
        to,
        weight: number((1 << (from - 2)) + i64::from(from - to) - (1 << (to - 1))),
    };
    let mut edges: Vec<Edge> = (2..=n).flat_map(|from| (1..from).map(move |to| edge(from, to))).collect();
    edges.push(Edge { from: 1, to: 0, weight: number((1 << (n - 1)) + i64::from(n) - 2) });
    let space = GraphSpace::new(&Graph::new(vertices, edges).unwrap(), 0).unwrap();
    let outcome = Search::new().run(&space, n, Rules { reopen: true, ..Rules::default() });
    assert_eq!((outcome.status, outcome.cost), (Status::Limit, None));
    assert!((1_000_000..=1_000_000 + n).contains(&outcome.expanded));
}

#[test]
fn the_dearest_long_path_does_not_overflow() {
    let map = Map::from_fn(2, 2048, |_, _| Some(Cost::whole(1_000_000))).unwrap();
    let space = MapSpace::new(&map, 4095).unwrap().with_formula(&Formula::parse("1000000*manhattan").unwrap()).unwrap();
    let outcome = Search::new().run(&space, 0, Rules::weighted(Weight::new(100.0).unwrap()));
    assert_eq!((outcome.cost, outcome.expanded), (Some(Cost::whole(2_048_000_000)), 2049));
}
