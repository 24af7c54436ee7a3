//! `key`: packs f and a cell into one integer, unpacks another, and picks a safe multiplier.
//!
//! From the middle level the multiplier is a power of two and the cell is a row and a column; on the hard one f has halves.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{as_whole, hundredths, whole};
use super::{Dice, Generated, Grade, Kind, Question, first_fitting};
use crate::lessons::figures::packed_key::pack_key;
use astar_core::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyTask {
    pub multiplier: u32,
    /// Of the square map.
    pub side: u32,
    /// 2 where costs are doubled to make f whole.
    pub scale: u32,
}

/// A key and what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyParts {
    pub key: u32,
    pub f: Cost,
    /// f times the task's scale.
    pub whole_f: u32,
    pub cell: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum KeyAsk {
    Pack { f: Cost, cell: u32, row: u32, col: u32 },
    F { key: u32 },
    Cell { key: u32 },
    Multiplier { rows: u32, cols: u32, wants_power: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum KeyStep {
    Pack { parts: KeyParts, row: u32, col: u32 },
    F { parts: KeyParts },
    Cell { parts: KeyParts },
    Multiplier { rows: u32, cols: u32, least: u32 },
}

/// What a multiplier does to the last cell of the grown map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyProbe {
    pub multiplier: u32,
    pub rows: u32,
    pub cols: u32,
    pub f: u32,
    pub cell: u32,
    pub key: u64,
    pub unpacked_cell: u32,
}

/// `got` is the reply as a key, unpacked; `meant` is the cell that it should hold.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum KeyFinding {
    Sum {
        got: KeyParts,
        meant: u32,
    },
    Swapped {
        got: KeyParts,
        meant: u32,
    },
    NotDoubled {
        got: KeyParts,
        meant: u32,
    },
    RowForColumn {
        got: KeyParts,
        meant: u32,
    },
    WrongPack {
        got: KeyParts,
        meant: u32,
    },
    NotHalved {
        reply: Cost,
    },
    CellForF {
        reply: Cost,
    },
    FForCell {
        reply: Cost,
        meant: u32,
    },
    DecimalDigits {
        reply: Cost,
    },
    /// `left` is what the key then leaves for the cell.
    WrongF {
        reply: Cost,
        key: u32,
        whole_f: Cost,
        left: Cost,
    },
    CellOutOfRange {
        reply: Cost,
    },
    WrongCell {
        reply: u32,
        key: u32,
        meant: u32,
    },
    OffByOne {
        probe: KeyProbe,
    },
    Side {
        probe: KeyProbe,
    },
    Thousand {
        probe: KeyProbe,
    },
    TooSmall {
        probe: KeyProbe,
    },
    /// Too small, and no power of two where one is wanted.
    SmallAndNotPower {
        probe: KeyProbe,
    },
    NotPower {
        reply: u32,
    },
    Wasteful {
        reply: u32,
        cells: u32,
    },
    NotWhole {
        reply: Cost,
    },
}

impl Kind for KeyTask {
    type Ask = KeyAsk;
    type Step = KeyStep;
    type Finding = KeyFinding;
}

impl Generated for KeyTask {
    const NAME: &'static str = "key";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let (multiplier, side) =
            dice.pick(if level == 0 { &[(100, 10), (1000, 20), (1000, 30)] } else { &[(64, 8), (128, 11), (256, 16)] });
        let task = KeyTask { multiplier, side, scale: 1 + level / 2 };
        let mut draw = || {
            first_fitting(|| {
                let f = dice.between(11, 39) | (level / 2);
                let (row, col) = (dice.between(1, side - 1), dice.between(1, side - 1));
                let cell = row * side + col;
                (row != col && cell != f && cell * task.scale != f).then(|| task.unpack(f * multiplier + cell))
            })
        };
        let (packed, popped) = (draw(), draw());
        (task, vec![task.ask_pack(packed), task.ask_f(popped), task.ask_cell(popped), ask_multiplier(dice, level)])
    }
}

impl KeyTask {
    fn unpack(self, key: u32) -> KeyParts {
        let whole_f = key / self.multiplier;
        KeyParts { key, f: hundredths(whole_f * 100 / self.scale), whole_f, cell: key % self.multiplier }
    }

    fn ask_pack(self, parts: KeyParts) -> Question<Self> {
        use KeyFinding::*;
        let KeyTask { multiplier, side, scale } = self;
        let KeyParts { whole_f, cell: meant, .. } = parts;
        let (row, col) = (meant / side, meant % side);
        let judge = move |reply| {
            let Some(got) = natural(reply).map(|key| self.unpack(key)) else { return Grade::wrong(NotWhole { reply }) };
            Grade::wrong(match got.key {
                key if key == whole_f + meant => Sum { got, meant },
                key if key == meant * multiplier + whole_f => Swapped { got, meant },
                key if key == whole_f * multiplier / scale + meant => NotDoubled { got, meant },
                key if key == whole_f * multiplier + col * side + row => RowForColumn { got, meant },
                _ => WrongPack { got, meant },
            })
        };
        let ask = KeyAsk::Pack { f: parts.f, cell: meant, row, col };
        Question::number(ask, vec![KeyStep::Pack { parts, row, col }], whole(parts.key), judge)
    }

    fn ask_f(self, parts: KeyParts) -> Question<Self> {
        use KeyFinding::*;
        let KeyParts { key, .. } = parts;
        let times = |cost: Cost, factor: u32| Cost::from_millionths(cost.millionths() * i64::from(factor));
        let judge = move |reply| {
            let whole_f = times(reply, self.scale);
            Grade::wrong(match as_whole(reply) {
                Some(f) if f == parts.whole_f => NotHalved { reply },
                Some(f) if f == parts.cell => CellForF { reply },
                Some(f) if f == key / 1000 => DecimalDigits { reply },
                _ => WrongF { reply, key, whole_f, left: whole(key) - times(whole_f, self.multiplier) },
            })
        };
        Question::number(KeyAsk::F { key }, vec![KeyStep::F { parts }], parts.f, judge)
    }

    fn ask_cell(self, parts: KeyParts) -> Question<Self> {
        use KeyFinding::*;
        let KeyParts { key, cell: meant, .. } = parts;
        let judge = move |reply| {
            Grade::wrong(match as_whole(reply) {
                Some(cell) if cell == parts.whole_f => FForCell { reply, meant },
                Some(cell) if cell == key % 1000 || cell == key % 100 => DecimalDigits { reply },
                Some(cell) if cell < self.multiplier => WrongCell { reply: cell, key, meant },
                _ => CellOutOfRange { reply },
            })
        };
        Question::number(KeyAsk::Cell { key }, vec![KeyStep::Cell { parts }], whole(meant), judge)
    }
}

fn ask_multiplier(dice: &mut Dice, level: u32) -> Question<KeyTask> {
    use KeyFinding::*;
    let rows = if level == 0 { 10 * dice.between(4, 9) } else { dice.between(33, 64 * level) };
    let cols = 10 * dice.between(4, 9 + 3 * level);
    let (cells, wants_power) = (rows * cols, level == 2);
    let least = if wants_power { cells.next_power_of_two() } else { cells };
    let judge = move |reply| {
        let Some(multiplier) = natural(reply) else { return Grade::wrong(NotWhole { reply }) };
        let (f, cell) = (7, cells - 1);
        let packed = pack_key(f, cell, multiplier, cells);
        let probe = KeyProbe { multiplier, rows, cols, f, cell, key: packed.key, unpacked_cell: packed.unpacked_cell };
        let lacks_power = wants_power && !multiplier.is_power_of_two();
        match multiplier {
            _ if multiplier >= cells && lacks_power => Grade::partly(NotPower { reply: multiplier }),
            _ if multiplier >= cells => Grade::partly(Wasteful { reply: multiplier, cells }),
            _ if multiplier + 1 == least => Grade::wrong(OffByOne { probe }),
            _ if multiplier == rows || multiplier == cols => Grade::wrong(Side { probe }),
            1000 => Grade::wrong(Thousand { probe }),
            _ if lacks_power => Grade::wrong(SmallAndNotPower { probe }),
            _ => Grade::wrong(TooSmall { probe }),
        }
    };
    let solution = vec![KeyStep::Multiplier { rows, cols, least }];
    Question::number(KeyAsk::Multiplier { rows, cols, wants_power }, solution, whole(least), judge)
}

fn natural(reply: Cost) -> Option<u32> {
    as_whole(reply).filter(|&count| count > 0)
}
