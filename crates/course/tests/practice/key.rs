use astar_course::practice::key::{KeyAsk, KeyFinding, KeyTask};

use crate::{check, check_table, variants};

#[test]
fn usual_slips_get_their_diagnoses() {
    check_table::<KeyTask>(&[
        // Multiplier 1000, side 30: pack f = 32 and cell 119, unpack 15233, and grow to 50 × 80.
        (1, 0, "32119", "right"),
        (1, 0, "151", "wrong sum"),
        (1, 0, "119032", "wrong swapped"),
        (1, 0, "32873", "wrong rowForColumn"),
        (1, 0, "32120", "wrong wrongPack"),
        (1, 0, "0,5", "wrong notWhole"),
        (1, 1, "233", "wrong cellForF"),
        (1, 1, "15,233", "wrong wrongF"),
        (1, 2, "15", "wrong fForCell"),
        (1, 2, "33", "wrong decimalDigits"),
        (1, 2, "234", "wrong wrongCell"),
        (1, 2, "5233", "wrong cellOutOfRange"),
        (1, 3, "3999", "wrong offByOne"),
        (1, 3, "80", "wrong side"),
        (1, 3, "1000", "wrong thousand"),
        (1, 3, "130", "wrong tooSmall"),
        (1, 3, "4001", "partly wasteful"),
        // 11,340 cells, and a power of two is wanted.
        (6, 3, "16384", "right"),
        (6, 3, "11339", "wrong smallAndNotPower"),
        (6, 3, "11340", "partly notPower"),
        (6, 3, "8192", "wrong tooSmall"),
        (6, 3, "32768", "partly wasteful"),
    ]);
}

#[test]
fn keys_agree_with_counting_through_every_pair() {
    for task in variants::<KeyTask>() {
        let KeyTask { multiplier, side, scale } = task.given;
        // Keys go up by one through the cells of each f, and leave the rest of the multiplier unused.
        let pairs =
            || (0..50).flat_map(|steps| (0..multiplier).map(move |cell| (f64::from(steps) / f64::from(scale), cell)));
        let KeyAsk::Pack { f, cell, row, col } = task.questions[0].ask else { panic!() };
        let mut cells = (0..side).flat_map(|row| (0..side).map(move |col| (row, col)));
        assert_eq!(cells.nth(cell as usize), Some((row, col)));
        assert!(side * side <= multiplier && (f.to_f64().fract() != 0.0) == (task.level == 2));
        check(&task, 0, pairs().position(|pair| pair == (f.to_f64(), cell)).unwrap(), "right");

        let KeyAsk::F { key } = task.questions[1].ask else { panic!() };
        let (f, cell) = pairs().nth(key as usize).unwrap();
        check(&task, 1, f, "right");
        check(&task, 2, cell, "right");

        let KeyAsk::Multiplier { rows, cols, wants_power } = task.questions[3].ask else { panic!() };
        let is_safe =
            |multiplier: &u32| (0..rows * cols).rev().all(|cell| (7 * multiplier + cell) % multiplier == cell);
        let least =
            (1..).filter(|multiplier: &u32| !wants_power || multiplier.is_power_of_two()).find(is_safe).unwrap();
        check(&task, 3, least, "right");
        // "One short" is said only where one more is the answer.
        match task.grade(3, &(rows * cols - 1).to_string()).unwrap().finding.unwrap() {
            KeyFinding::OffByOne { probe } => assert_eq!((probe.multiplier + 1, probe.unpacked_cell), (least, 0)),
            KeyFinding::SmallAndNotPower { probe } => assert!(wants_power && probe.multiplier + 1 < least),
            other => panic!("{other:?}"),
        }
    }
}
