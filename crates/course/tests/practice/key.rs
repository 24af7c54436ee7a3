use astar_course::practice::Topic::*;

use crate::{check, check_mistakes, numbers, variants, wholes};

#[test]
fn keys_are_graded_as_trying_every_pair_unpacks_them() {
    for task in variants("key") {
        let [multiplier, cols, scale] = numbers(&task.statement)[..] else { panic!() };
        let [f, cell, row, col] = numbers(&task.questions[0].ask)[..] else { panic!() };
        assert!(cell == row * cols + col && cols * cols <= multiplier && (f.fract() != 0.0) == (task.level == 2));
        let mistakes = [
            (f * scale + cell, KeySum),
            (cell * multiplier + f * scale, KeySwapped),
            (f * multiplier + cell, KeyNotDoubled),
            (f * scale * multiplier + col * cols + row, KeyRowForColumn),
            (0.5, KeyNotWhole),
        ];
        check_mistakes(&task, 0, f * scale * multiplier + cell, &mistakes);

        let key = numbers(&task.questions[1].ask)[0];
        let pairs = (0..50).flat_map(|f| (0..(cols * cols) as u32).map(move |cell| (f64::from(f), f64::from(cell))));
        let [(f, cell)] = pairs.filter(|(f, cell)| f * multiplier + cell == key).collect::<Vec<_>>()[..] else {
            panic!()
        };
        assert_ne!(f, cell);
        check_mistakes(
            &task,
            1,
            f / scale,
            &[(f, KeyNotHalved), (cell, KeyOtherPart), ((key / 1000.0).floor(), KeyDecimalDigits)],
        );
        check_mistakes(&task, 2, cell, &[(f, KeyOtherPart), (key % 1000.0, KeyDecimalDigits), (key, KeyWrongCell)]);

        let [rows, cols, wants_power] = wholes(&task.questions[3].ask)[..] else { panic!() };
        let is_safe =
            |multiplier: &usize| (0..rows * cols).rev().all(|cell| (7 * multiplier + cell) % multiplier == cell);
        let least =
            (1..).filter(|multiplier: &usize| wants_power == 0 || multiplier.is_power_of_two()).find(is_safe).unwrap();
        check(&task, 3, least, Right);
        check(&task, 3, 2 * least, KeyWasteful);
        check(&task, 3, least + 1, if wants_power == 1 { KeyNotPower } else { KeyWasteful });
        for (reply, topic) in
            [(rows * cols - 1, KeyOffByOne), (cols, KeySide), (1000, KeyThousand), (rows + cols, KeyTooSmall)]
        {
            let [_, cell, key, f, unpacked] = wholes(&check(&task, 3, reply, topic))[..] else { panic!() };
            assert!(key == 7 * reply + cell && key == f * reply + unpacked && unpacked != cell);
        }
    }
}
