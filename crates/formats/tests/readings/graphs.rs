use astar_formats::{Assumption, readings};

use crate::{assert_all_give, assert_outcomes};

#[test]
fn a_matrix_may_have_any_sign_for_no_edge() {
    assert_all_give(
        "1-2 3, 2-3 0.5",
        &[
            "0 3 0\n3 0 0,5\n0 0,5 0",
            "0 3 -1\n3 0 0.5\n-1 0.5 0",
            "∞ 3 ∞\n3 ∞ 0.5\n∞ 0.5 ∞",
            "0,3,inf\n3,0,0.5\ninf,0.5,0",
            "- 3 -\n3 - 0.5\n- 0.5 -",
            "x;3;—\n3;x;0,5\n—;0,5;x",
            ";3;\n3;;0,5\n;0,5;",
            "\t3\t\n3\t\t0,5\n\t0,5\t",
            "0 3 999\n3 0 0.5\n999 0.5 0",
            "0 3 2147483647\n3 0 0.5\n2147483647 0.5 0",
            "3\n0 3 0\n3 0 0.5\n0 0.5 0",
            "\t1\t2\t3\n1\t\t3\t\n2\t3\t\t0,5\n3\t\t0,5\t",
            "  1 2 3\n1 0 3 0\n2 3 0 0.5\n3 0 0.5 0",
            "# Матрица смежности\n# вариант 3\n\n0 3 0\n3 0 0.5\n0 0.5 0",
        ],
    );
}

#[test]
fn a_matrix_may_have_names_on_either_side() {
    assert_all_give(
        "A-B 3, B-C 4",
        &[
            "\tA\tB\tC\nA\t\t3\t\nB\t3\t\t4\nC\t\t4\t",
            "A\tB\tC\nA\t\t3\nB\t3\t\t4\nC\t\t4",
            "Пункт;A;B;C\nA;0;3;0\nB;3;0;4\nC;0;4;0",
            ",A,B,C\nC,,4,\nA,,3,\nB,3,,4",
            "  A B C\nA - 3 -\nB 3 - 4\nC - 4 -",
            "A B C\n0 3 0\n3 0 4\n0 4 0",
            "A 0 3 0\nB 3 0 4\nC 0 4 0",
            ";A;B;C\nА;;3;\nВ;3;;4\nС;;4;",
            "|   | A | B | C |\n|---|---|---|---|\n| A |   | 3 |   |\n| B | 3 |   | 4 |\n| C |   | 4 |   |",
            "Таблица дорог\n;;Номер пункта;;\n;;A;B;C\nНомер пункта;A;;3;\n;B;3;;4\n;C;;4;",
        ],
    );
    assert_outcomes(&[
        ("\tП1\tП2\tП3\nП1\t\t*\t\nП2\t*\t\t*\nП3\t\t*\t", "П1-П2 1, П2-П3 1"),
        (";Москва;Старый Оскол\nМосква;;600\nСтарый Оскол;610;", "Москва>Старый Оскол 600, Старый Оскол>Москва 610"),
        (";A;B;C\nA;;3;9\nB;;;4\nC;;;", "A-B 3, A-C 9, B-C 4? A>B 3, A>C 9, B>C 4?"),
    ]);
}

#[test]
fn what_fits_both_a_graph_and_a_map_is_asked_about() {
    assert_outcomes(&[
        ("0 2 0\n0 0 3\n5 0 0", "1>2 2, 2>3 3, 3>1 5? 0 2 0/0 0 3/5 0 0?"),
        ("1 2 4\n2 3 1\n3 2 2", "1 2 4/2 3 1/3 2 2? 1>2 4, 2>3 1, 3>2 2?"),
        ("1 2 3\n4 5 6", "1 2 3/4 5 6"),
        ("0 2 9 10\n2 0 6 4\n9 6 0 8\n10 4 8 0", "1-2 2, 1-3 9, 1-4 10, 2-3 6, 2-4 4, 3-4 8"),
    ]);
}

#[test]
fn a_list_longer_than_any_map_is_edges() {
    for (header, separator) in [("", " "), ("", ","), ("500 2500\n", " "), ("u;v;w\n", ";"), ("a\tb\tc\n", "\t")] {
        let row = |edge: u32| {
            [1 + edge % 500, 1 + edge * edge / 7 % 500, 1 + edge % 9].map(|cell| cell.to_string()).join(separator)
        };
        let text = header.to_owned() + &(0..2500).map(row).collect::<Vec<_>>().join("\n");
        let found = readings(&text).unwrap();
        assert_eq!((found.list[0].names.len(), found.doubt), (500, None), "{header}{separator}");
    }
}

#[test]
fn a_number_that_may_be_thousands_is_asked_about() {
    assert_outcomes(&[
        ("A -> B 1,400", "A>B 1.4? A>B 1400?"),
        ("from,to,km\nA,B,\"1,400\"\nB,A,900", "A>B 1.4, B>A 900? A>B 1400, B>A 900?"),
        ("digraph { A -> B [label=\"2,500 km\"] }", "A>B 2.5? A>B 2500?"),
        ("1;2.000\n1;1", "1 2/1 1? 1 2000/1 1?"),
        ("A -> B 1,400; B -> C 0.5", "A>B 1400, B>C 0.5? A>B 1.4, B>C 0.5?"),
        ("A -> B 1,400; B -> C 0,5", "A>B 1.4, B>C 0.5"),
        ("{'A': {'B': 1.414}}", "A>B 1.414"),
        ("1,400,1,1\n1,1,1,1", "1 400 1 1/1 1 1 1"),
    ]);
}

#[test]
fn an_edge_of_infinite_weight_is_named_and_asked_about() {
    let found = readings("{'S': {'A': float('inf'), 'G': 2}}").unwrap();
    let dropped = Assumption::InfiniteEdges { edges: vec!["S → A".into()], count: 1 };
    assert!(found.asks && found.list[0].assumptions.contains(&dropped));
}

#[test]
fn a_contest_gives_sizes_and_ends() {
    assert_outcomes(&[
        ("3 2\n1 2 5\n2 3 7", "1-2 5, 2-3 7? 1>2 5, 2>3 7?"),
        ("3\n2\n0 1 5\n1 2 7", "0-1 5, 1-2 7? 0>1 5, 1>2 7?"),
        ("4 3\n1 2\n2 3\n3 4", "1-2 1, 2-3 1, 3-4 1? 1>2 1, 2>3 1, 3>4 1?"),
        ("3 2\n1 2 5\n2 3 7\n3 1", "1-2 5, 2-3 7, from 3, to 1? 1>2 5, 2>3 7, from 3, to 1?"),
        ("3 2\n3 1\n1 2 5\n2 3 7", "1-2 5, 2-3 7, from 3, to 1? 1>2 5, 2>3 7, from 3, to 1?"),
        ("3 2 2 3\n1 2 5\n2 3 7", "1-2 5, 2-3 7, from 2, to 3? 1>2 5, 2>3 7, from 2, to 3?"),
        ("3 2 1\n0 1 1\n4 0 1\n2 1 0", "1>2 1, 1>3 1, 2-3 1, 2>1 4, 3>1 2, from 2, to 1"),
        ("3 1 3\n0 0 -1\n-1 0 2\n-1 -1 0", "1>2 0, 2>3 2, from 1, to 3"),
        ("3\n0 1 0\n1 0 1\n0 1 0\n1 3", "1-2 1, 2-3 1, from 1, to 3"),
    ]);
}

#[test]
fn a_table_of_edges_may_have_any_columns() {
    assert_all_give(
        "A-B 2, B-C 0.5? A>B 2, B>C 0.5?",
        &[
            "A B 2\nB C 0,5",
            "A B 2; B C 0.5",
            "куда;откуда;вес\nB;A;2\nC;B;0,5",
            "№;Откуда;Куда;Длина, км;Покрытие\n1;A;B;2;асфальт\n2;B;C;0,5;",
            ",source,target,weight\n0,A,B,2.0\n1,B,C,0.5",
            "Город 1\tГород 2\tКилометры\nA\tB\t2\nB\tC\t0,5",
            "\"Пункт\nотправления\";Пункт назначения;Расстояние\nA;B;2\nB;C;0,5\nИтого;;2,5",
            "# Выгрузка\n# от 1 сентября\nfrom,to,weight\nA,B,2\nB,C,0.5",
            "Дороги района;;\n;;\nfrom;to;cost\nA;B;2\nB;C;0,5",
            "1;A;B;2\n2;B;C;0,5",
            "| from | to | weight |\n|:--|:--|--:|\n| A | B | 2 |\n| B | C | 0.5 |",
            "edges = [('A', 'B', 2), ('B', 'C', .5)]",
            "[('A', 'B', {'weight': 2}), ('B', 'C', {'weight': 0.5})]",
            "('A', 'B', 2),\n('B', 'C', 0.5)",
            "{('A', 'B'): 2, ('B', 'C'): 0.5}",
            "g.addEdge(\"A\", \"B\", 2);\ng.addEdge(\"B\", \"C\", 0.5f);",
            r#"{"nodes": [{"id": "A"}, {"id": "B"}], "links": [{"source": "A", "target": "B", "weight": 2}, {"weight": 0.5, "target": "C", "source": "B"}]}"#,
        ],
    );
    assert_outcomes(&[
        ("A B 2\nB A 3", "A>B 2, B>A 3"),
        ("A B 2\nB A 2", "A-B 2"),
        ("A B\nB C", "A-B 1, B-C 1? A>B 1, B>C 1?"),
        ("from;to;km;время\nA;B;2;7\nB;A;2;7", "A-B 2? A-B 7?"),
        ("from,to,weight,oneway\nA,B,2,yes\nB,C,3,no", "A>B 2, B-C 3"),
        ("A B 2\nB A 3\nh(A) = 1\nstart B", "A>B 2, B>A 3, h(A) 1, from B"),
        ("A - B 2\nB - C 3", "A-B 2, B-C 3? A>B 2, B>C 3?"),
        ("A-B: 2\nB-C: 3", "A-B 2, B-C 3? A>B 2, B>C 3?"),
        ("G = nx.Graph()\nG.add_edge('A', 'B', weight=2)\nG.add_edge('B', 'C', weight=3)", "A-B 2, B-C 3"),
        ("G = nx.DiGraph()\nG.add_weighted_edges_from([(1, 2, 5), (2, 3, 4)])", "1>2 5, 2>3 4"),
    ]);
}

#[test]
fn neighbours_may_be_listed_in_any_language() {
    assert_all_give(
        "A>B 2, A>C 7, B>C 3",
        &[
            "{'A': {'B': 2, 'C': 7}, 'B': {'C': 3}, 'C': {}}",
            "graph: dict[str, dict[str, int]] = {\n 'A': {'B': 2, 'C': 7},  # it's the start\n 'B': {'C': 3},\n 'C': None,\n}",
            "const graph = { A: { B: 2, C: 7 }, B: { C: 3 } }; // граф\nconsole.log(astar(graph));",
            "g = {'A': [('B', 2), ('C', 7)], 'B': [('C', 3)]}",
            "g = {'A': [(2, 'B'), (7, 'C')], 'B': [(3, 'C')]}",
            "g = {“A”: [[“B”, 2], [“C”, 7]], “B”: [[“C”, 3]]}",
            r#"{"graph": {"\u0041": [{"to": "B", "cost": 2}, {"to": "C", "cost": 7}], "B": [{"to": "C", "cost": 3}]}}"#,
            "{'A': {'B': {'weight': 2}, 'C': {'weight': 7}}, 'B': {'C': {'weight': 3}}}",
            "g = dict(A=dict(B=2, C=7), B=dict(C=3))",
            "graph = {}\ngraph['A'] = {}\ngraph['A']['B'] = 2\ngraph['A']['C'] = 7\ngraph['B'] = {'C': 3}\ncosts = {}\ncosts['B'] = 2\ncosts['C'] = 7",
            "'A': {'B': 2, 'C': 7},\n'B': {'C': 3}",
            "def f(a: int) -> int:\n    return a // 2\n\ng = {'A': {'B': 2, 'C': 7}, 'B': {'C': 3}}\npos = {'A': (0, 0), 'B': (1, 5), 'C': (2, 0)}",
            "A: B 2, C 7\nB: C 3\nC:",
            "A: B(2) C(7)\nB: C(3)",
            "A -> B 2, C 7\nB -> C 3",
            "digraph { A -> B [label=2]; A -> C [label=\"7\", color=red]; B -> C [label=<<b>3</b>>] }",
        ],
    );
    assert_outcomes(&[
        ("{'A': ['B', 'C'], 'B': ['A'], 'C': []}", "A-B 1, A>C 1"),
        ("{0: [1, 2], 1: [0, 2], 2: [0, 1]}", "0-1 1, 0-2 1, 1-2 1"),
        ("1: 2 3\n2: 3", "1>2 1, 1>3 1, 2>3 1"),
        ("1: 2 5, 3 6\n2: 3 1", "1>2 5, 1>3 6, 2>3 1"),
        ("{1: [(4, 1), (5, 2)], 2: [(6, 1)]}", "1-1 4, 1>2 5, 2>1 6? 1>4 1, 1>5 2, 2>6 1?"),
        ("vector<vector<int>> graph = {{0,4,0},{4,0,8},{0,8,0}};", "0-1 4, 1-2 8"),
        ("adj = [[(1, 4), (2, 9)], [(2, 3)], []]", "0>1 4, 0>2 9, 1>2 3"),
        ("{(0, 0): [(0, 1)], (0, 1): [(0, 0)]}", "(0, 0)-(0, 1) 1"),
        ("m = UndirectedGraph(dict(A=dict(B=2), B=dict(C=3)))", "A-B 2, B-C 3"),
        ("I = float('inf')\nw = [[0, 2, I], [I, 0, 3], [math.inf, 10**9, 0]]", "0>1 2, 1>2 3"),
        ("#define INF 1e9\nint g[3][3] = {{0, 2, INF}, {2, 0, 3}, {INF, 3, 0}};", "0-1 2, 1-2 3"),
    ]);
}

#[test]
fn estimates_and_ends_may_stand_beside_a_graph() {
    assert_all_give(
        "A>B 2, B>C 3, h(A) 4, h(B) 3, from A, to C",
        &[
            "h = {'A': 4, 'B': 3, 'C': 0}\ng = {'A': {'B': 2}, 'B': {'C': 3}}\nstart, goal = 'A', 'C'",
            "g = {'A': {'B': 2}, 'B': {'C': 3}}\ndist = {'A': 0, 'B': 9, 'C': 9}\ndef h(n):\n  H = {'A': 4, 'B': 3}\n  return H[n]\nstart = 'A'\nend = 'C'",
            r#"{"start": "A", "goal": "C", "graph": {"A": {"B": 2}, "B": {"C": 3}}, "heuristic": {"A": 4, "B": 3, "C": 0}}"#,
            "A: B 2\nB: C 3\nh(A) = 4; h(B) = 3\nstart A\ngoal C",
            "Мой граф\n# первый\n# второй\nA -> B 2; B -> C 3; h(A) = 4; h(B) = 3; start A; goal C",
        ],
    );
}

#[test]
fn estimates_may_be_a_second_table_or_dict() {
    assert_all_give(
        "A-B 2, h(A) 2, h(B) 1",
        &[
            "A,B,2\nB,A,2\n\nA,2\nB,1",
            ";A;B\nA;;2\nB;2;\n\nВершина;h\nA;2\nB;1",
            "{'A': {'B': 2}, 'B': {'A': 2}}\n{'A': 2, 'B': 1}",
        ],
    );
}

#[test]
fn dot_and_dimacs_are_read_whole() {
    assert_outcomes(&[
        (
            "/* roads */\nstrict graph \"Дороги\" {\n node [shape=box]; edge [weight=2]\n Омск -- \"Старый Яр\" -- Тара\n Тара [h=1]\n}",
            "h(Тара) 1, Омск-Старый Яр 2, Старый Яр-Тара 2",
        ),
        (
            "digraph { a -> {b c}; subgraph cluster_0 { label=\"x\"; b:e -> c [dir=both] } a -> z [style=invis] }",
            "a>b 1, a>c 1, b-c 1",
        ),
        ("digraph { 1->2 [label=5, weight=9] }", "1>2 5? 1>2 9?"),
        ("c roads\nc\np sp 3 2\na 1 2 5\nc more\na 2 3 1", "1>2 5, 2>3 1"),
        ("p edge 3 2\ne 1 2\ne 3 2", "1-2 1, 2-3 1"),
    ]);
}

#[test]
fn the_projects_own_graph_keeps_its_text() {
    let text = "# заметка\ns -> a 1;  a @ 5 5\n";
    let found = readings(text).unwrap();
    assert_eq!((found.list.len(), found.list[0].text.as_str()), (1, text));
}

#[test]
fn a_key_of_a_dict_has_its_last_value() {
    assert_outcomes(&[
        ("g = {'A': {'B': 3, 'C': 1, 'B': 7}}", "A>B 7, A>C 1"),
        ("g = {'A': {'B': 3, 'C': 1}}\ng['A']['B'] = 7", "A>B 7, A>C 1"),
        ("g = {'A': {'B': 3}, 'B': {'C': 1}, 'A': {'C': 9}}", "A>C 9, B>C 1"),
        ("g = {'A': [('B', 3), ('B', 7)]}", "A>B 3, A>B 7"),
    ]);
}

#[test]
fn data_that_the_program_changes_is_not_opened_unasked() {
    let (graph, grid) = ("g = {'S': {'B': 3}, 'B': {'G': 2}}", "grid = [[1, 3, 1], [2, 5, 4]]");
    for (data, statement, asks) in [
        (graph, "del g['B']['G']", true),
        (graph, "g['S'].pop('B')", true),
        (graph, "g['S']['B'] += 5", true),
        (graph, "g['S']['G'] = 9", false),
        (graph, "g[u].append(v)", false),
        ("G = nx.Graph()\nG.add_edge('S', 'B')\nG.add_edge('B', 'G')", "G.remove_edge('S', 'B')", true),
        (grid, "grid[0][1] = 7", true),
        (grid, "for i in range(2): grid[i][2] = 0", true),
        (grid, "grid[start[0]][start[1]] = '*'", false),
        (grid, "# grid[0][1] = 7", false),
    ] {
        assert_eq!(astar_formats::readings(&format!("{data}\n{statement}")).unwrap().asks, asks, "{statement}");
    }
}
