//! Maps as people, spreadsheets and programs write them.

use astar_core::{Cost, Error, Map, ReadCause};
use astar_formats::{read_map, read_scenario};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn map_of(text: &str) -> Result<Map, Error> {
    Ok(read_map(text)?.map)
}

fn letters(text: &str) -> String {
    map_of(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).to_string()
}

fn fault(text: &str) -> (Option<u32>, ReadCause) {
    match map_of(text) {
        Err(Error::Read { error }) => (error.line, error.cause),
        other => panic!("{text:?} gave {other:?}"),
    }
}

const SPELLINGS: &[&str] = &[
    ".f#\nrs.",
    "\u{feff}\r\n .F# \r\n\r\nRS.\r\n",
    ".f#\rrs.\r",
    ". f #\nr s .",
    ".;f;#\nr;s;.",
    "\".f#\"\n\"rs.\"",
    "1 3 0\n0.5 5 1",
    "1   3  0\n0,5\u{a0}5  1",
    "1\t3\t0\t\n0,5\t5\t1\t\n\t\t\t",
    "1,3,0\n0.5,5,1",
    "1 , 3,0,\n.5, 5, 1,",
    "1,\t3,\t0\n½,\t5,\t1",
    "1,3,0\n\"0,5\",5,1",
    "sep=;\n1;3;0;;\n;;;;\n0,50;5,00;1;;",
    ";1;3;0\n;1/2;5;1",
    "1 3 0;\n0,5 5 1;",
    "\"1\",\"3\",\"0\",\"\"\n\"0.5\",\"5\",\"1\",\"\"",
    "\"1 3 0\"\n\"0,5 5 1\"",
    "A;B;C\n1;3;0\n0,5;5;1",
    ",0,1,2\n0,1.0,3.0,0.0\n1,0.5,5.0,1.0",
    "\t0\t1\t2\n0\t1\t3\t0\n1\t0,5\t5\t1",
    "     0    1    2\n0  1.0  3.0  0.0\n1  0.5  5.0  1.0",
    "\tA\tB\tC\n1\t1\t3\t0\n2\t0,5\t5\t1",
    ";west;middle;east\n1;1;3;0\n2;0,5;5;1",
    "\t.\tf\t#\n\tr\ts\t.",
    "1\t3\t0\n\t0,5\t5\t1",
    "\t.f#\nrs.",
    "1.000e+00 3.000e+00 0.000e+00\n5.000e-01 5.000e+00 1.000e+00",
    "[[1,3,0],[0.5,5,1]]",
    "[[+1, +3, 0], [0.5, 5, 1]]",
    "karta = [\n  [1, 3, 0],  # первый ряд\n  [1/2, 5, 1],\n]",
    "const karta =\n[\".f#\", \"rs.\"];",
    "KARTA=[['.','f','#'],['r','s','.']]",
    "karta = np.array([[1, 3, 0], [0.5, 5, 1]])",
    "((1, 3, 0), (0.5, 5, 1))",
    "[[1.  3.  0. ]\n [0.5 5.  1. ]]",
    "['.', 'f', '#']\n['r', 's', '.']",
];

#[test]
fn every_spelling_gives_the_same_map_with_or_without_a_title() {
    for spelling in SPELLINGS {
        assert_eq!(letters(spelling), ".f#\nrs.", "{spelling:?}");
        for title in ["Моя карта", "Map 1", "Лес", "forest", "Карта 2×3, урок 1.", "Карта;;", "# My map", "10 класс"]
        {
            if !spelling.starts_with("sep=") {
                assert_eq!(letters(&format!("{title}\n{spelling}")), ".f#\nrs.", "{title} {spelling:?}");
            }
        }
    }
    assert_eq!(letters("Карта\n....."), ".....");
    assert_eq!(letters(" Моя карта\n1 3 1"), ".f.");
    assert_eq!(letters("Map 1\n1 3"), ".f");
}

#[test]
fn a_typo_in_the_first_row_is_not_a_title() {
    for row in ["..x.f", "xxxxx", "..о..", "AB...", "ffxyf", "юююаю", "..xy", "S...G", "..1..", "?????"] {
        let (line, cause) = fault(&format!("{row}\n.....\n....."));
        assert!(line == Some(1) && matches!(cause, ReadCause::UnknownLetter { .. }), "{row}: {cause}");
    }
    for row in ["1 2 x", "x 1 1", "x x x", "1 one 2", "inf inf 1", "wall 1 1", "1;01.май;1", "1 2 oops 4"] {
        assert_eq!(fault(&format!("{row}\n1 1 1\n1 1 1")), (Some(1), ReadCause::NotANumber), "{row}");
    }
    for table in ["about 1,3,0.5\n1,1,1", "1 руб.,3,5\n1,1,1", "около 1\t3\t5\n1\t1\t1"] {
        assert_eq!(fault(table), (Some(1), ReadCause::NotANumber), "{table}");
    }
}

#[test]
fn each_fault_has_its_cause_and_line() {
    use ReadCause::*;
    for (text, line, cause) in [
        ("...\n\n..", 3, Ragged { expected: 3, found: 2 }),
        ("Карта\r\n...\r\n.q.", 3, UnknownLetter { column: 2 }),
        ("...\nконец", 2, UnknownLetter { column: 1 }),
        ("1;2;3\n1;;3", 2, EmptyCell),
        (";1\n1;", 2, EmptyCell),
        ("#\t\t\t#\n\t#\t#\t", 1, EmptyCell),
        ("#\t\n\t#", 2, EmptyCell),
        ("\t1\t3\t1\n1\t1\t5\t", 2, EmptyCell),
        ("0 1\n0 1 1\n1 1 1", 2, Ragged { expected: 2, found: 3 }),
        ("1 1\n1 -2", 2, NegativeCost),
        ("1 0.0000001", 1, TinyCost),
        ("1 1000001", 1, HugeNumber),
        ("111\n010", 2, JoinedDigits),
        ("1, 0,5, 3\n0,5, 1, 1", 1, AmbiguousComma),
        ("[[1, 2],\n [3]]", 2, Ragged { expected: 2, found: 1 }),
        ("[[1, 2],\n [3, 4]", 2, BrokenList),
        ("[1 2; 3 4]", 1, BrokenList),
        ("[[1, 2], 3]", 1, BrokenList),
        ("[[1, None]]", 1, NotANumber),
        ("['..', '..]", 1, BrokenList),
        ("type octile-corner\nheight 1\nwidth 1\nmap\n.", 1, MovingAiHeader),
        ("tipe octile\nheight 1\nwidth 1\nmap\n.", 1, MovingAiHeader),
        ("type octile\nheight 2\nwidth 2\nmap\n..", 5, RowCount { expected: 2, found: 1 }),
        ("type octile\nheight 1\nwidth 2\nmap\n...", 5, Ragged { expected: 2, found: 3 }),
        ("type octile\nheight 1\nwidth 2\nmap\n.f", 5, MovingAiLetter { column: 2 }),
    ] {
        assert_eq!(fault(text), (Some(line), cause), "{text:?}");
    }
    assert_eq!(fault(" \n;;\n"), (None, Empty));
    assert_eq!(fault("PK\u{3}\u{4}"), (None, Binary));
}

#[test]
fn moving_ai_letters_are_not_the_games() {
    assert_eq!(letters("Арена\r\nTYPE octile\r\nwidth 4\r\nHeight 2\r\nMAP\r\n.GS@\r\notw.\r\n"), "...#\n###.");
}

#[test]
fn the_limits_are_exact() {
    let row = ".".repeat(2048) + "\n";
    assert_eq!(map_of(&row.repeat(2048)).unwrap().cell_count(), 1 << 22);
    let header = "type octile\nheight 2049\nwidth 1\nmap\n.";
    for text in [".".repeat(2049), ".\n".repeat(2049), "1 ".repeat(2049), "[1]\n".repeat(2049), header.into()] {
        assert_eq!(map_of(&text), Err(Error::MapSize { limit: 2048 }));
    }
    assert_eq!(fault(&" ".repeat((32 << 20) + 1)), (None, ReadCause::TooLong));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn a_printed_map_reads_back(
        cols in 1_u32..4,
        costs in prop::collection::vec(
            prop_oneof![Just(0), Just(1_000_000), Just(500_000), Just(100_000_000), 1_i64..=1_000_000_000_000], 3..10),
    ) {
        let cost = |row, col| Some(Cost::from_millionths(costs[(row * cols + col) as usize])).filter(|&c| c > Cost::ZERO);
        let map = Map::from_fn(costs.len() as u32 / cols, cols, cost).unwrap();
        prop_assert_eq!(Map::parse(&map.to_string()), Ok(map.clone()));
        prop_assert_eq!(map_of(&map.to_string()), Ok(map));
    }

    #[test]
    fn no_text_panics(
        sample in prop::sample::select(SPELLINGS),
        at in 0_usize..60,
        cut in 0_usize..4,
        noise in "[\\[\\]()\"',;=#.fя½…0-9e \t\n/-]{0,6}|\\PC{0,20}",
    ) {
        let mutated: String = sample.chars().take(at).chain(noise.chars()).chain(sample.chars().skip(at + cut)).collect();
        for map in [map_of(&mutated), map_of(&noise)].into_iter().flatten() {
            prop_assert_eq!(map.cell_count(), (map.rows() * map.cols()) as usize);
            prop_assert_eq!(map_of(&map.to_string()), Ok(map));
        }
    }
}

#[test]
fn a_scenario_for_another_map_names_that_map() {
    let refusal = |map, row| match read_scenario(&format!("# Опыт\n# второй\nversion 1\n{row}"), &map_of(map).unwrap())
    {
        Err(Error::Read { error }) => Some((error.line, error.cause, error.text)),
        _ => None,
    };
    let row = "0\tmaps/dao/old arena.map\t2\t1\t0\t0\t1\t0\t1";
    assert_eq!(refusal("..", row), None);
    assert_eq!(
        refusal("...", row),
        Some((Some(4), ReadCause::ScenarioMap { cols: 2, rows: 1 }, "old arena.map".into()))
    );
    assert_eq!(refusal(".#", row), Some((Some(4), ReadCause::ScenarioMountain, "old arena.map".into())));
}
