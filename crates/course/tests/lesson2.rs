//! The sliding puzzle, and what lesson 2's figures and task compute.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use astar_core::{
    Audit, Cost, Graph, GraphSpace, Landmarks, Map, MapSpace, NodeId, Puzzle, PuzzleSolver, Rules, Search, Space,
    Status, TileHeuristic, Weight, limits,
};
use astar_course::answers::Verdict;
use astar_course::lessons::exercises::claims::{Claim, ClaimFinding, ClaimsGrade, grade_claims};
use astar_course::lessons::figures::{estimates, martelli::martelli, potentials, tiles::shuffled};
use astar_course::{Recording, SpaceAudit};

const HEURISTICS: [TileHeuristic; 3] = [TileHeuristic::Zero, TileHeuristic::Misplaced, TileHeuristic::Distances];

/// Every position of the 8-puzzle that can be solved, with its distance, by breadth-first search.
fn eight_puzzle_distances() -> HashMap<Vec<u8>, u32> {
    let solved = shuffled(false, 0, 0);
    let (mut distances, mut queue) = (HashMap::from([(solved.tiles(), 0)]), VecDeque::from([(solved, 0)]));
    while let Some((puzzle, distance)) = queue.pop_front() {
        for next in (1..9).filter_map(|tile| puzzle.slide(tile)) {
            distances.entry(next.tiles()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn with_two_tiles_swapped(puzzle: Puzzle) -> Puzzle {
    let swap = |tile: u8| if matches!(tile, 1 | 2) { 3 - tile } else { tile };
    Puzzle::new(&puzzle.tiles().into_iter().map(swap).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_eight_puzzle_agrees_with_breadth_first_search() {
    let distances = eight_puzzle_distances();
    assert_eq!((distances.len(), distances.values().max()), (181_440, Some(&31)));
    for (tiles, &distance) in &distances {
        let puzzle = Puzzle::new(tiles).unwrap();
        assert!(puzzle.is_solvable() && !with_two_tiles_swapped(puzzle).is_solvable());
        let [zero, misplaced, sum] = HEURISTICS.map(|heuristic| puzzle.estimate(heuristic));
        assert!(zero == 0 && misplaced <= sum && sum <= distance);
    }
    for puzzle in (0..8).map(|seed| shuffled(false, 10 + seed, seed)) {
        for heuristic in HEURISTICS {
            let mut solver = PuzzleSolver::new(puzzle, heuristic);
            while solver.advance(100).is_none() {}
            assert_eq!(solver.solution().len() as u32, distances[&puzzle.tiles()]);
            assert_eq!(solver.solution().into_iter().try_fold(puzzle, Puzzle::slide), Some(shuffled(false, 0, 0)));
        }
    }
}

#[test]
fn a_move_of_the_fifteen_puzzle_keeps_parity_and_changes_an_estimate_by_one_at_most() {
    for puzzle in (0..200).map(|seed| shuffled(true, seed, seed)) {
        assert!(puzzle.is_solvable());
        let mut solver = PuzzleSolver::new(with_two_tiles_swapped(puzzle), TileHeuristic::Zero);
        assert_eq!((solver.advance(0), solver.expanded()), (Some(Status::Unreachable), 0));
        for next in (0..=16).filter_map(|tile| puzzle.slide(tile)) {
            assert!(HEURISTICS.iter().all(|&h| puzzle.estimate(h).abs_diff(next.estimate(h)) <= 1));
        }
    }
}

#[test]
fn a_search_that_grows_too_large_stops() {
    let mut solver = PuzzleSolver::new(shuffled(true, 80, 1), TileHeuristic::Zero);
    assert_eq!(solver.advance(u32::MAX), Some(Status::Limit));
    assert!(solver.solution().is_empty() && (solver.expanded() as usize) < limits::PUZZLE_POSITIONS);
}

#[test]
fn only_whole_sets_of_tiles_are_positions() {
    for tiles in [&[][..], &[1, 2, 3, 0], &[1, 1, 3, 4, 5, 6, 7, 8, 0], &[1, 2, 3, 4, 5, 6, 7, 200, 0]] {
        assert_eq!(Puzzle::new(tiles), None);
    }
}

fn detour(h: [i32; 4]) -> Graph {
    let [s, a, b, t] = h;
    let text = format!("s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(s) = {s}; h(a) = {a}; h(b) = {b}; h(t) = {t}");
    Graph::parse(&text).unwrap()
}

#[test]
fn a_star_expands_as_dijkstra_does_on_reduced_costs_whatever_the_heuristic() {
    let order = |graph, rules| Recording::complete(GraphSpace::new(&graph, 3).unwrap(), 0, rules).order().collect();
    for code in 0..7_i32.pow(4) {
        let graph = detour([1, 7, 49, 343].map(|digit| code / digit % 7 - 2));
        let on_reduced: Vec<NodeId> = order(potentials::reduced(&graph), Rules::DIJKSTRA);
        assert_eq!(on_reduced, order(graph, Rules::default()));
    }
}

#[test]
fn f_falls_along_the_negative_edge() {
    let graph = detour([0, 4, 0, 0]);
    let weights: Vec<_> = potentials::reduced(&graph).edges().iter().map(|edge| edge.weight).collect();
    assert_eq!(weights, [5, 3, -3, 3].map(Cost::whole));
    let audit = SpaceAudit::complete(GraphSpace::new(&graph, 3).unwrap(), Weight::ONE);
    let f: Vec<_> = potentials::waypoints(&audit, 0).iter().map(|waypoint| waypoint.f).collect();
    assert_eq!(f, [0, 5, 2, 5].map(Cost::whole));
}

#[test]
fn each_vertex_of_martelli_doubles_the_work_of_reopening() {
    for n in 3..=12 {
        let space = GraphSpace::new(&martelli(n).unwrap(), 0).unwrap();
        let reopening = Search::new().run(&space, n, Rules { reopen: true, ..Rules::default() });
        let dijkstra = Search::new().run(&space, n, Rules::DIJKSTRA);
        assert_eq!((reopening.expanded, dijkstra.expanded), ((1 << (n - 1)) + 1, n + 1));
        assert_eq!(reopening.cost, dijkstra.cost);
        let audit = Audit::of(&space, Weight::ONE);
        assert!(audit.is_admissible() && !audit.is_consistent());
    }
    assert!(martelli(0).is_ok() && martelli(u32::MAX).is_ok());
}

#[test]
fn tightness_counts_quarters_of_the_remainder() {
    let space = MapSpace::new(&Map::parse(".#.#.\n.#.##\n...##").unwrap(), 2).unwrap();
    let grades = estimates::tightness(&SpaceAudit::complete(space, Weight::ONE));
    assert_eq!(grades, [2, 0, 5, 0, 0, 3, 0, 5, 0, 0, 5, 5, 5, 0, 0]);
}

/// A heuristic that really runs a search, and notes its work.
struct Nested(MapSpace, RefCell<Vec<u32>>);

impl Space for Nested {
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn goal(&self) -> Option<NodeId> {
        self.0.goal()
    }

    fn moves(&self, from: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.0.moves(from, visit)
    }

    fn estimate(&self, node: NodeId) -> Cost {
        let inner = Search::new().run(&self.0, node, Rules::DIJKSTRA);
        self.1.borrow_mut()[node as usize] = inner.expanded;
        inner.cost.unwrap()
    }
}

#[test]
fn nested_work_is_that_of_a_really_nested_search() {
    for map in [Map::parse(".f.\n.f.\n...").unwrap(), Map::generate(41, 20, 20).unwrap()] {
        let goal = map.cell_count() as NodeId - 1;
        let space = MapSpace::new(&map, goal).unwrap();
        let nested = Nested(space.clone(), RefCell::new(vec![0; map.cell_count()]));
        let outcome = Search::new().run(&nested, 0, Rules::default());
        // A landmark on the goal makes h exact.
        let exact = space.with_landmarks(&Landmarks::measure(&map, &[goal], false).unwrap());
        let outer = Recording::complete(exact, 0, Rules::default());
        assert_eq!((outer.outcome(), estimates::nested_work(&outer)), (outcome, nested.1.take()));
    }
}

/// Grades answers on the task's map: `None` is "yes", and cells are a "no" with its witness.
fn grade(answers: [Option<&[NodeId]>; 4]) -> ClaimsGrade {
    let claims = answers.map(|answer| Claim { holds: answer.is_none(), witness: answer.unwrap_or_default().to_vec() });
    grade_claims(&Map::parse("......\n.###..\n...#..\n......").unwrap(), 14, &claims).unwrap()
}

#[test]
fn claims_are_graded_by_their_witnesses() {
    use ClaimFinding::*;
    let check = |answers, verdict, findings: [ClaimFinding; 4]| {
        let grade = grade(answers);
        assert_eq!((grade.verdict, grade.findings), (verdict, findings.to_vec()));
    };
    check([None, None, Some(&[13]), Some(&[13, 14])], Verdict::Right, [Right; 4]);
    // Any true witness will do, even a step that the wall makes useless.
    check([None, None, Some(&[23]), Some(&[1, 2])], Verdict::Right, [Right; 4]);
    check([None, None, Some(&[]), Some(&[13, 20])], Verdict::Partly, [Right, Right, Unproven, Unproven]);
    check([None, None, Some(&[7]), Some(&[999, 1])], Verdict::Partly, [Right, Right, Unproven, Unproven]);
    check([None, None, Some(&[16]), Some(&[14, 13])], Verdict::Wrong, [Right, Right, FalseWitness, FalseWitness]);
    check([Some(&[2]), Some(&[]), None, None], Verdict::Wrong, [Slandered, Slandered, Overlooked, Overlooked]);
    assert_eq!(grade([None; 4]).witnesses, [vec![], vec![], vec![13], vec![13, 14]]);
}

#[test]
fn the_step_blamed_is_the_one_on_which_the_cheaper_path_was_lost() {
    let blamed = |estimates: &str| {
        let graph = Graph::parse(&format!("s -> a 1; s -> b 3; a -> b 1; b -> t 3; {estimates}")).unwrap();
        let space = GraphSpace::new(&graph, 3).unwrap();
        let search = Recording::complete(space.clone(), 0, Rules::default());
        potentials::losing_step(&SpaceAudit::complete(space, Weight::ONE), 0, &search)
    };
    // The first negative edge here is s → b.
    assert_eq!(blamed("h(s) = 5; h(a) = 4"), Some((1, 2)));
    assert_eq!(blamed("h(s) = 50; h(a) = 10; h(b) = 9"), None);
    assert_eq!(blamed("h(s) = 50; h(a) = 20; h(b) = 9"), Some((1, 2)));
}
