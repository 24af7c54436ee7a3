//! `key`: packs f and a cell into one integer, unpacks another, and picks a safe multiplier.
//!
//! From the middle level the multiplier is a power of two and the cell is a row and a column; on the hard one f has halves.

use super::Topic::*;
use super::note::{Amount, hundredths, note, units};
use super::question::diagnose;
use super::{Dice, Note, Question};
use crate::lessons::figures::packed_key::pack_key;
use astar_core::Cost;

#[derive(Clone, Copy)]
struct Packing {
    multiplier: u32,
    cols: u32,
    /// 2 where costs are doubled to make f whole.
    scale: u32,
}

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let (multiplier, cols) =
        dice.pick(if level == 0 { &[(100, 10), (1000, 20), (1000, 30)] } else { &[(64, 8), (128, 11), (256, 16)] });
    let packing = Packing { multiplier, cols, scale: 1 + level / 2 };
    let mut draw = || loop {
        let (f, row, col) = (dice.between(11, 39) | (level / 2), dice.between(1, cols - 1), dice.between(1, cols - 1));
        let cell = row * cols + col;
        if row != col && cell != f && cell * packing.scale != f {
            return (f, row, col);
        }
    };
    let ((f, row, col), (other_f, other_row, other_col)) = (draw(), draw());
    let other_cell = other_row * cols + other_col;
    let questions = vec![
        packing.ask_pack(f, row, col),
        packing.ask_f(other_f, other_cell),
        packing.ask_cell(other_f, other_cell),
        ask_multiplier(dice, level),
    ];
    (note!(KeyTask, multiplier, cols, packing.scale), questions)
}

impl Packing {
    fn true_f(self, whole_f: u32) -> Cost {
        hundredths(whole_f * 100 / self.scale)
    }

    fn ask_pack(self, f: u32, row: u32, col: u32) -> Question {
        let Packing { multiplier, cols, scale } = self;
        let cell = row * cols + col;
        let key = f * multiplier + cell;
        let traps = [
            (f + cell, KeySum),
            (cell * multiplier + f, KeySwapped),
            (f * multiplier / scale + cell, KeyNotDoubled),
            (f * multiplier + col * cols + row, KeyRowForColumn),
        ];
        let judge = move |reply| {
            let topic = if is_natural(reply) { diagnose(reply, key, &traps, KeyWrongPack) } else { KeyNotWhole };
            note!(topic, reply, self.true_f(units(reply) / multiplier), units(reply) % multiplier)
        };
        let ask = note!(KeyAskPack, self.true_f(f), cell, row, col);
        Question::number(ask, vec![note!(KeyStepPack, f, cell, key)], key.amount(), Box::new(judge))
    }

    fn ask_f(self, f: u32, cell: u32) -> Question {
        let key = f * self.multiplier + cell;
        let traps = [(f, KeyNotHalved), (cell, KeyOtherPart), (key / 1000, KeyDecimalDigits)];
        let judge = move |reply| {
            note!(if reply == self.true_f(f) { Right } else { diagnose(reply, u32::MAX, &traps, KeyWrongF) }, reply)
        };
        Question::number(note!(KeyAskF, key), vec![note!(KeyStepF, f, cell, key)], self.true_f(f), Box::new(judge))
    }

    fn ask_cell(self, f: u32, cell: u32) -> Question {
        let key = f * self.multiplier + cell;
        let traps = [(f, KeyOtherPart), (key % 1000, KeyDecimalDigits), (key % 100, KeyDecimalDigits)];
        Question::exact(note!(KeyAskCell, key), note!(KeyStepCell, f, cell, key), cell, &traps, KeyWrongCell)
    }
}

fn ask_multiplier(dice: &mut Dice, level: u32) -> Question {
    let rows = if level == 0 { 10 * dice.between(4, 9) } else { dice.between(33, 64 * level) };
    let cols = 10 * dice.between(4, 9 + 3 * level);
    let (cells, wants_power) = (rows * cols, level == 2);
    let key = if wants_power { cells.next_power_of_two() } else { cells };
    let traps = [(cells - 1, KeyOffByOne), (rows, KeySide), (cols, KeySide), (1000, KeyThousand)];
    let judge = move |reply| {
        let multiplier = units(reply);
        let other = match () {
            () if !is_natural(reply) => KeyNotWhole,
            () if multiplier < cells => KeyTooSmall,
            () if wants_power && !multiplier.is_power_of_two() => KeyNotPower,
            () => KeyWasteful,
        };
        let packed = pack_key(7, cells - 1, multiplier, cells);
        let shown = [cells - 1, packed.key as u32, packed.unpacked_f as u32, packed.unpacked_cell];
        note!(diagnose(reply, key, &traps, other), reply).and(&shown)
    };
    let ask = note!(KeyAskMultiplier, rows, cols, wants_power);
    Question::number(ask, vec![note!(KeyStepMultiplier, cells, key)], key.amount(), Box::new(judge))
}

fn is_natural(reply: Cost) -> bool {
    reply > Cost::ZERO && units(reply).amount() == reply
}
