//! A graph's ends come from its text, or are asked for.

use astar_formats::{Assumption, MarkedEnd, readings};

const ROADS: &str = "g = {'Arad': {'Sibiu': 140}, 'Sibiu': {'Bucharest': 278}, 'Bucharest': {'Neamt': 406}}\n";
const ESTIMATES: &str = "h = {'Arad': 366, 'Sibiu': 253, 'Bucharest': 0, 'Neamt': 234}\n";

/// Each marked end, or `?` for one that is asked for.
#[track_caller]
fn assert_ends(text: &str, expected: &str) {
    let found = readings(text).unwrap();
    let first = &found.list[0];
    let ends = [&first.marked_start, &first.marked_goal].map(|end| match end {
        Some(MarkedEnd::Vertex(name)) => name,
        _ => "?",
    });
    assert_eq!(ends.join(" "), expected, "{text}");
    assert!(first.needs_ends == expected.contains('?') && (found.asks || !first.needs_ends), "{text}");
}

#[test]
fn a_program_names_them_in_a_call_or_in_variables() {
    for code in [
        "print(a_star(g, h, 'Arad', 'Sibiu'), end=' ')",
        "path = Graph(g).aStarAlgorithm('Arad', 'Sibiu')",
        "run(g, 'Arad', 'Sibiu')",
        "def astar(g, s, t):\n  return 1\ns, t = 'Arad', 'Sibiu'\nastar(g, s, t)",
        "astar(g, 'Arad', goal='Sibiu', kind='fast')",
        "add_edge(g, 'Neamt', 'Arad')\nconst startCity = 'Arad';\nlet goal_node: str = 'Sibiu';",
        "start = 'Arad'\ngoal = 'Sibiu'\nreconstruct_path(parents, goal, start)",
        "# Найти путь из Arad в Sibiu",
    ] {
        assert_ends(&[ROADS, ESTIMATES, code].concat(), "Arad Sibiu");
    }
    assert_ends(&[ROADS, "start = 'Arad'\ngoal = 'Sibiu'\ngoal = 'Neamt'"].concat(), "Arad ?");
    assert_ends(&[ROADS, "dijkstra(g, 'Sibiu')"].concat(), "Sibiu ?");
}

#[test]
fn the_only_zero_estimate_is_the_goal() {
    assert_ends(&[ROADS, ESTIMATES].concat(), "? Bucharest");
    assert_ends(&[ROADS, ESTIMATES, "start = 'Arad'"].concat(), "Arad Bucharest");
    assert_ends("A -> B 1; B -> C 1; h(B) = 1; h(C) = 2", "? ?");
    assert_ends(ROADS, "? ?");
}

#[test]
fn names_tell_unless_they_only_take_their_turn_in_the_alphabet() {
    for (text, ends) in [
        ("A -> G 1; G -> D 1; S -> A 1", "S G"),
        ("s -> a 1; a -- t 1", "s t"),
        ("{'start': {'a': 6}, 'a': {'fin': 1}}", "start fin"),
        ("A -> B 1; B -> G 1", "? ?"),
        ("P -> R 1; R -> S 1; S -> T 1", "? ?"),
        ("s -> t 1; t -> x 1; x -> z 1", "? ?"),
        ("S -> G 1; G -> A 1; h(G) = 3", "? ?"),
    ] {
        assert_ends(text, ends);
    }
}

#[test]
fn an_exam_names_them_in_its_statement() {
    let table = ";А;Б;В\nА;;3;9\nБ;3;;4\nВ;9;4;\n";
    assert_ends(&format!("Между сёлами А, Б и В построены дороги.\n{table}Найдите путь из пункта Б в пункт B."), "Б В");
    assert_ends(&format!("{table}Какова длина кратчайшего пути между А и В (по этим дорогам)?\n1) 5\n2) 7"), "А В");
    assert_ends("Старт: Старый Оскол\nКонечная вершина: Тара\nСтарый Оскол;Тара;5\nТара;Омск;3", "Старый Оскол Тара");
    assert_ends(&format!("Между сёлами А и Б построена новая дорога.\n{table}"), "? ?");
}

#[test]
fn a_misspelt_one_is_named() {
    for code in ["astar(g, 'Arad', 'Buharest')", "start = 'Arad'\ngoal = 'Buharest'"] {
        let text = [ROADS, ESTIMATES, code].concat();
        assert_ends(&text, "Arad ?");
        let unknown = Assumption::UnknownEnd { text: "Buharest".into() };
        assert!(readings(&text).unwrap().list[0].assumptions.contains(&unknown));
    }
    let found = readings("m = ['..#', '...']\nstart = (0, 0)\ngoal = (7, 7)").unwrap();
    assert!(found.asks && found.list[0].assumptions.contains(&Assumption::UnknownEnd { text: "(7, 7)".into() }));
}
