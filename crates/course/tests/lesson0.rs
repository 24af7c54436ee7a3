//! Lesson 0's figures and tasks, on the lesson's own maps.

use astar_core::Algorithm::{AStar, Bfs, Dijkstra, Greedy};
use astar_core::{Cost, Graph, Map};
use astar_course::lessons::exercises::by_hand::{GameState, PricedCell, play};
use astar_course::lessons::exercises::matching::{MatchingGrade, grade};
use astar_course::lessons::lesson0::broken::{dijkstra_prices, wave_visits};
use astar_course::lessons::lesson0::route::{RoutePart, walk};

fn map(rows: &str) -> Map {
    Map::parse(&rows.replace('/', "\n")).unwrap()
}

#[test]
fn a_route_is_priced_and_compared_with_the_cheapest() {
    let map = map(".s../....");
    let straight = walk(&map, 0, 3, &[3]).unwrap();
    assert_eq!(
        (straight.cells, straight.cost, straight.excess),
        (vec![0, 1, 2, 3], Cost::whole(7), Some(Cost::whole(2)))
    );
    let part = |cost, count| RoutePart { cost: Cost::whole(cost), count };
    assert_eq!(straight.parts, [part(1, 2), part(5, 1)]);
    assert_eq!(walk(&map, 0, 3, &[4, 7, 3]).unwrap().excess, Some(Cost::ZERO));
    assert_eq!(walk(&map, 0, 3, &[4, 7]).unwrap().excess, None);
}

#[test]
fn a_route_stops_at_a_mountain_and_at_the_goal_and_can_be_taken_back() {
    let map = map("..#../.....");
    let cells = |goal, targets: &[u32]| walk(&map, 0, goal, targets).unwrap().cells;
    assert_eq!(cells(4, &[4]), [0, 1]);
    assert_eq!(cells(7, &[5, 9]), [0, 5, 6, 7]);
    assert_eq!(cells(4, &[5, 9, 4, 6]), [0, 5, 6]);
    assert_eq!(cells(4, &[1, 6, 5, 0]), [0]);
    assert!(walk(&map, 0, 4, &[10]).is_err());
}

#[test]
fn a_price_that_is_never_improved_stays_too_high() {
    let graph = Graph::parse("s -> t 10; s -> a 2; a -> t 3").unwrap();
    let [s, a, t] = ["s", "a", "t"].map(|name| graph.find(name).unwrap());
    let [broken, mended] = [false, true].map(|improves| dijkstra_prices(&graph, s, t, improves).unwrap());
    assert_eq!((broken.g[t as usize], broken.path), (Some(Cost::whole(10)), vec![s, t]));
    assert_eq!((mended.g[t as usize], mended.path), (Some(Cost::whole(5)), vec![s, a, t]));
}

#[test]
fn a_wave_without_memory_expands_cells_again() {
    let row = map("....");
    assert_eq!(wave_visits(&row, 0, 3, true).unwrap().times, [1, 1, 1, 1]);
    assert_eq!(wave_visits(&row, 0, 3, false).unwrap().times, [2, 3, 1, 1]);
    assert_eq!(wave_visits(&map("..#."), 0, 3, false).unwrap().expanded, 1_000_000);
}

#[test]
fn dijkstra_by_hand_takes_ties_in_any_order_and_names_each_slip() {
    let map = map("..../.s../f.#.");
    let state = |moves: &[u32]| play(&map, 4, 7, moves).unwrap().state;
    let priced = |cell, g, entry| PricedCell { cell, g: Cost::whole(g), entry: Cost::whole(entry) };
    assert_eq!(state(&[0, 1, 2, 8, 3, 6, 9, 7]), GameState::Won { cost: Cost::whole(5) });
    assert_eq!(state(&[0, 0, 4, 1, 8, 2, 9, 6, 3, 5, 7]), GameState::Won { cost: Cost::whole(5) });
    assert_eq!(state(&[0, 1]), GameState::Going);
    assert_eq!(state(&[10]), GameState::Mountain { cell: 10 });
    assert_eq!(state(&[7, 0]), GameState::NotReached { cell: 7 });
    assert_eq!(state(&[5]), GameState::NearerTheGoal { chosen: priced(5, 5, 5), cheapest: priced(0, 1, 1) });
    assert_eq!(state(&[8]), GameState::Dearer { chosen: priced(8, 3, 3), cheapest: priced(0, 1, 1) });
    assert_eq!(state(&[0, 1, 2, 3]), GameState::CheapGround { chosen: priced(3, 4, 1), cheapest: priced(8, 3, 3) });
    let early = GameState::GoalTooEarly { chosen: priced(7, 5, 1), cheapest: priced(6, 4, 1) };
    assert_eq!(state(&[0, 1, 2, 8, 3, 7]), early);
}

#[test]
fn a_wrong_match_is_refuted_by_its_picture() {
    let map = map(".........../.....ff..../....sss#.../....ss.#.../....ss##.../.........../...........");
    let graded = |named: [_; 4]| grade(&map, 35, 42, &named.map(Some)).unwrap();
    assert_eq!(graded([AStar, Bfs, Greedy, Dijkstra]), MatchingGrade::Right);
    assert_eq!(graded([AStar, Bfs, Bfs, Dijkstra]), MatchingGrade::NamedTwice { chosen: Bfs });
    assert_eq!(grade(&map, 35, 42, &[Some(AStar)]).unwrap(), MatchingGrade::Unnamed { picture: 1 });
    let (cost, least) = (Cost::whole(15), Cost::whole(11));
    assert_eq!(
        graded([AStar, Dijkstra, Greedy, Bfs]),
        MatchingGrade::PathTooDear { picture: 1, chosen: Dijkstra, cost, least }
    );
    assert_eq!(
        graded([Greedy, Bfs, AStar, Dijkstra]),
        MatchingGrade::PathTooCheap { picture: 0, chosen: Greedy, cost: least }
    );
    assert_eq!(
        graded([Dijkstra, Bfs, Greedy, AStar]),
        MatchingGrade::TooAimed { picture: 0, chosen: Dijkstra, expanded: 24 }
    );
    assert_eq!(
        graded([AStar, Greedy, Bfs, Dijkstra]),
        MatchingGrade::TooWide { picture: 1, chosen: Greedy, expanded: 70 }
    );
}
