//! The levels, their scores and their codes.

use std::cmp::Ordering;

use astar_core::{Cost, Terrain};
use astar_course::challenges::{LEVELS, Level, Trap, TrapCodeError, TrapResult, TrapScore};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn level(id: &str) -> Level {
    Level::with_id(id).unwrap()
}

/// `rows` are the map's first rows; the rest is meadow.
fn trap(id: &str, rows: &str) -> Trap {
    let mut trap = Trap::empty(level(id));
    for (cell, letter) in (0..).zip(rows.replace('/', "").chars()) {
        assert!(trap.paint(cell, Terrain::with_letter(letter).unwrap()), "{id}: cell {cell}");
    }
    trap
}

fn score(trap: &Trap) -> TrapScore {
    let TrapResult::Fooled { score } = trap.result() else { panic!("{:?}", trap.result()) };
    score
}

#[test]
fn every_level_can_earn_three_stars() {
    let best = [
        ("wave", "........./........./........./..ssss...", 175),
        ("greedy", "........./........./.ssssss..", 300),
        ("maze", "........./#...#..../...#...#./..#..##.#/........./.......#.", 125),
        ("hasty", "........./..s.s.s../..f....../.f......./..f.....#", 140),
        ("road", "........./........./.rrrrrrr.", 33),
        ("careful", "......f.#/......s../.....sf../..ss...../..f....../........./fs.......", 40),
    ];
    assert_eq!(best.map(|(id, ..)| id), LEVELS.map(|level| level.id));
    for (id, rows, percent) in best {
        let score = score(&trap(id, rows));
        assert_eq!((score.percent, score.stars), (percent, 3), "{id}");
    }
}

#[test]
fn a_trap_that_fails_says_why() {
    let result = |rows| trap("lesson", rows).result();
    assert_eq!(result(""), TrapResult::Empty);
    assert_eq!(result("f"), TrapResult::OverMeadow { cost: Cost::whole(7) });
    assert_eq!(result("......#./.....#.#/......#."), TrapResult::NoPath);
    assert_eq!(result("......f./.....f.f/......f."), TrapResult::NoCheaperWay { cost: Cost::whole(9) });
    assert_eq!(score(&trap("lesson", "......../...f....")).paid, Cost::whole(9));
}

#[test]
fn dearer_wins_and_then_fewer_cells() {
    let swamps = |first: &str, row: &str| trap("wave", &format!("{first}......../........./........./{row}"));
    let (one, two, padded) = (swamps(".", "..s"), swamps(".", "..ss"), swamps("f", "..s"));
    let expected = TrapScore { paid: Cost::whole(10), least: Cost::whole(8), percent: 25, cells: 1, stars: 1 };
    assert_eq!(score(&one), expected);
    assert_eq!(
        [&two, &padded, &swamps(".", "...s")].map(|other| one.compare(other)),
        [Ordering::Less, Ordering::Greater, Ordering::Equal]
    );
    assert_eq!(padded.compare(&trap("wave", "")), Ordering::Greater);
}

#[test]
fn painting_keeps_to_the_level() {
    let mut full = trap("wave", "ssss");
    let tries = [(4, Terrain::Swamp), (0, Terrain::Mountain), (0, Terrain::Forest), (1, Terrain::Meadow)];
    assert_eq!(tries.map(|(cell, terrain)| full.paint(cell, terrain)), [false, false, true, true]);
    assert_eq!([28, 34, 63].map(|cell| full.paint(cell, Terrain::Swamp)), [false; 3]);
}

#[test]
fn version_1_codes_keep_their_scores() {
    for line in include_str!("fixtures/challenge-codes-v1.txt").lines() {
        let [id, code, percent, cells] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let score = score(&Trap::read(level(id), code).unwrap());
        assert_eq!(format!("{} {}", score.percent, score.cells), format!("{percent} {cells}"), "{id}");
    }
}

#[test]
fn a_code_survives_a_chat_and_is_refused_when_cut_or_misplaced() {
    let trap = trap("wave", "........./........./........./..ssf");
    let code = trap.code();
    for sent in [format!("{code})."), code.to_uppercase(), format!(" {code}»\n")] {
        assert_eq!(Trap::read(level("wave"), &sent).as_ref(), Ok(&trap));
    }
    for length in 0..code.len() {
        assert_eq!(Trap::read(level("wave"), &code[..length]), Err(TrapCodeError::Damaged));
    }
    assert_eq!(Trap::read(level("greedy"), &code), Err(TrapCodeError::Damaged));
    assert_eq!(Trap::read(level("wave"), "v2s29x000"), Err(TrapCodeError::Newer));
    let mut generous = Trap::empty(Level { budget: 5, ..level("wave") });
    assert!((29..34).all(|cell| generous.paint(cell, Terrain::Swamp)));
    assert_eq!(Trap::read(level("wave"), &generous.code()), Err(TrapCodeError::BreaksRules));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_trap_comes_back_from_its_code(index in 0..LEVELS.len(), strokes in prop::collection::vec((0..63u32, 0..3usize), 0..20)) {
        let level = LEVELS[index];
        let mut trap = Trap::empty(level);
        for (cell, brush) in strokes {
            trap.paint(cell, level.brushes[brush % level.brushes.len()]);
        }
        prop_assert_eq!(Trap::read(level, &trap.code()), Ok(trap));
    }
}
