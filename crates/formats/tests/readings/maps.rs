use astar_formats::readings;

use crate::{assert_all_give, assert_outcomes};

#[test]
fn a_maze_may_have_any_walls_floor_and_marks() {
    assert_all_give(
        "...#/.#../...., from 0, to 11",
        &[
            "S..#\n.#..\n...F",
            "3 4\nS..#\n.#..\n...G",
            "4 3\nA..#\n.#..\n...B",
            "3\n4\nS..*\n.*..\n...E",
            "S  #\n #\n   E",
            "    С  █\n     █  \n       Ф",
            "P  %\n %  \n   .",
            "S . . X\n. X . .\n. . . T",
            "S;;;#\n;#;;\n;;;F",
            "S\t\t\t#\n\t#\t\t\n\t\t\tF",
            "\"S..#\",,\n\".#..\",,\n\"...F\",,",
            "Лабиринт 1\n// из задачника\nS__#\n_#__\n___G",
            "S⬜⬜⬛\n⬜⬛⬜⬜\n⬜⬜⬜G",
            "s..#\n.#..\n...g",
            "maze = [\"S..#\", \".#..\", \"...G\"]",
            "maze = [list('S  #'), list(' #  '), list('   G')]",
            "char m[3][4] = {{'S','.','.','#'}, {'.','#','.','.'}, {'.','.','.','G'}};",
            "MAZE = \"\"\"\nS..#\n.#..\n...G\n\"\"\"\nprint(solve(MAZE))",
            "Старт 0, цель 11\n...#\n.#..\n....",
            "3 4\n...#\n.#..\n....\n1 1 3 4",
            "grid = [[0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 0, 0]]\nstart = (0, 0)\ngoal = (2, 3)\nmoves = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
            "S 0 0 #\n0 # 0 0\n0 0 0 G",
        ],
    );
    assert_outcomes(&[
        ("+--+--+\n|S    |\n+--+ G+", "#######/#.....#/####..#, from 8, to 19"),
        ("# # #\n#   #\n#   #", "###/#.#/#.#"),
        ("## ##\n     \n## ##", "##.##/...../##.##"),
        ("S.f#\n.r.G", "..f#/.r.., from 0, to 7"),
        ("SFFF\nFHFH\nHFFG", "..../.#.#/#..., from 0, to 11? .###/#.#./.##., from 0, to 11?"),
        ("S.o#\n...G", "...#/...., from 0, to 7? ..##/...., from 0, to 7?"),
        ("s..#\n...f", "s..#/...f? ...#/...., from 0, to 7?"),
    ]);
}

#[test]
fn the_projects_own_maps_open_without_a_question() {
    assert_all_give(
        ".f#/rs.",
        &[
            ".f#\nrs.",
            "\u{feff}\r\n .F# \r\n\r\nRS.\r\n",
            "Моя карта\n. f #\nr s .",
            ".;f;#\nr;s;.",
            "# карта\n# из урока\n.f#\nrs.",
            "1   3  0\n0,5\u{a0}5  1",
            "1 , 3,0,\n.5, 5, 1,",
            "1,\t3,\t0\n½,\t5,\t1",
            "1,3,0\n\"0,5\",5,1",
            "sep=;\n1;3;0;;\n;;;;\n0,50;5,00;1;;",
            ";1;3;0\n;1/2;5;1",
            "1 3 0;\n0,5 5 1;",
            "\"1 3 0\"\n\"0,5 5 1\"",
            "A;B;C\n1;3;0\n0,5;5;1",
            ",0,1,2\n0,1.0,3.0,0.0\n1,0.5,5.0,1.0",
            "     0    1    2\n0  1.0  3.0  0.0\n1  0.5  5.0  1.0",
            "\tA\tB\tC\n1\t1\t3\t0\n2\t0,5\t5\t1",
            "Map 1\n1 3 -1\n0.5 5 1",
            "karta = [\n  [1, 3, 0],  # первый ряд\n  [1/2, 5, 1],\n]",
            "const karta =\n[\".f#\", \"rs.\"];",
            "KARTA=[['.','f','#'],['r','s','.']]",
            "karta = np.array([[1, 3, None], [0.5, 5, 1]], dtype=float)",
            "[[1.  3.  0. ]\n [0.5 5.  1. ]]",
            "['.', 'f', '#']\n['r', 's', '.']",
            "double[][] m = new double[][] {{1, 3, 0}, {0.5, 5, 1}};",
            "let m = vec![vec![1.0, 3.0, 0.0], vec![0.5, 5.0, 1.0]];",
            "const a: array[1..2, 1..3] of real = ((1, 3, 0), (0.5, 5, 1));",
            "```json\n{\"name\": \"луг\", \"grid\": [[1, 3, 0], [0.5, 5, 1]]}\n```",
        ],
    );
    let arena = readings("# arena\n# copy\ntype octile\nheight 1\nwidth 3\nmap\n.S@").unwrap();
    assert_eq!((arena.list[0].text.as_str(), arena.list[0].diagonal), ("..#", true));
}

#[test]
fn zeros_and_ones_are_asked_about_unless_the_text_tells() {
    assert_outcomes(&[
        ("0 0 1 0\n0 1 1 0", "..#./.##.? ##.#/#..#?"),
        ("1101\n1001", "..#./.##.? ##.#/#..#?"),
        ("11111\n10001\n10101\n11111", "#####/#...#/#.#.#/#####? ...../.###./.#.#./.....?"),
        ("0 0 0 0\n0 1 1 0\n0 0 0 0", "..../.##./....? ####/#..#/####?"),
        ("0 - проход, 1 - стена\n0 1 0 0\n0 0 0 1", ".#../...#"),
        ("# 1 = free cell, 0 = obstacle\nm = [[0, 1, 0, 0], [1, 1, 0, 1]]", "#.##/..#."),
        ("1 0 1 1\n1 1 1 1\n0 — стена", ".#../...."),
        ("m = [[0, 1, 0, 0], [0, 0, 0, 1]]  # 1 = wall", ".#../...#"),
        ("Стена 1\n0 1 0 0\n0 0 0 1", ".#../...#? #.##/###.?"),
        ("# path cost: 1\nm = [[0, 1, 0, 0], [0, 0, 0, 1]]\nwalls += 1", ".#../...#? #.##/###.?"),
        ("WALL = 1\nm = [[1, 1, 0, 0], [0, 0, 0, 1]]", "##../...#"),
        ("# 1 - не стена\nm = [[1, 1, 0, 0], [0, 0, 0, 1]]", "..##/###.? ##../...#?"),
        ("m = [[1, 1, 0, 0], [0, 0, 0, 1]]\nopen = 1", "..##/###.? ##../...#?"),
        ("m = [[0, 1, 0, 0], [0, 0, 0, 1]]\nprint(astar(m, (0, 0), (0, 3)))", ".#../...#, from 0, to 3"),
        ("2 4\n0 -1 0 0\n0 0 0 -1", ".#../...#"),
        ("[[False, True, False, False], [False, False, False, True]]", ".#../...#? #.##/###.?"),
        ("2 0 0 1\n0 1 0 0\n0 0 0 3", "...#/.#../...., from 0, to 11? .##./#.##/###., from 0, to 11?"),
        ("129\n311", "1 2 9/3 1 1"),
        ("1 1 1\n1 1 1", ".../..."),
        ("1\n3", "./f"),
        ("0 -1 0\n0 0 0\n-1 -1 0", ".#./.../##."),
        ("3 3 1\n1 1 3\n1 3 1\n3 1 1", "ff./..f/.f./f.."),
    ]);
}

#[test]
fn a_maze_without_marks_goes_from_door_to_door() {
    let found = readings("## ##\n#   #\n#    \n#####").unwrap();
    assert_eq!((found.list[0].start, found.list[0].goal, &found.list[0].marked_start), (2, 14, &None));
}

#[test]
fn a_sheet_keeps_its_empty_rows_and_is_asked_about_its_margin() {
    assert_outcomes(&[
        ("S;#;\n;;\n;#;G", ".#./.../.#., from 0, to 8"),
        ("S\t#\t\n\t\t\n\t\t\n\t#\tG", ".#./.../.../.#., from 0, to 11"),
        ("S,#,G\n,#,\n,,", ".#./.#./..., from 0, to 2? .#./.#., from 0, to 2?"),
        (";;;\n;S;#;G\n;;#;", "..../..#./..#., from 5, to 7? .#./.#., from 0, to 2?"),
        ("S;#;.\n;;\n.;.;G", ".#./..., from 0, to 5"),
    ]);
}

#[test]
fn numbers_that_may_be_something_else_are_not_sure_to_be_terrain() {
    for text in [
        "год;цена;продано;остаток\n2020;5;7;1\n2021;6;9;2",
        "1,55.75,37.61\n2,55.76,37.64\n3,55.7,37.5",
        "3 1 3 0 2 9 -1 0 4 -1 -1 0",
        "obstacles = [(1, 2), (3, 4), (5, 6)]",
        "55.71 37.62\n55.83 37.71\n55.9 37.4",
        "0 0 5 0\n0 9 0 0",
    ] {
        assert!(readings(text).map_or(true, |found| found.asks), "{text}");
    }
}
