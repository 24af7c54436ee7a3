//! `heap`: a push, a pop, or a pop and then a push, swap by swap.

use serde::Serialize;
use tsify::Tsify;

use super::{Dice, Generated, Grade, Kind, Question, first_fitting};
use crate::lessons::figures::heap_moves::{HeapMoves, heap_moves};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HeapTask {
    pub items: Vec<u32>,
    pub pops: bool,
    pub pushed: Option<u32>,
}

/// The reply is a slot: the one to swap with, or the item's own to stop.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HeapAsk {
    /// Which item takes the place of the minimum?
    Root {
        items: Vec<u32>,
    },
    Down {
        slot: usize,
        items: Vec<u32>,
    },
    Up {
        slot: usize,
        items: Vec<u32>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HeapStep {
    Root {
        after: Vec<u32>,
    },
    /// The item sinks or rises from one slot to another.
    Swap {
        item: u32,
        other: u32,
        from: usize,
        to: usize,
        after: Vec<u32>,
    },
    Stay {
        item: u32,
        slot: usize,
        after: Vec<u32>,
    },
}

/// An array in which `upper` stands over a smaller `lower`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HeapDisorder {
    pub upper: u32,
    pub lower: u32,
    pub items: Vec<u32>,
}

/// A swap of two items that no edge joins, and the array after it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HeapLeap {
    pub item: u32,
    pub chosen: u32,
    pub after: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HeapFinding {
    /// `hole` is the slot that the new root has left.
    PromotedChild {
        chosen: u32,
        hole: usize,
    },
    Hole {
        chosen: u32,
        hole: usize,
    },
    StoppedEarly {
        disorder: HeapDisorder,
    },
    OneSwap {
        disorder: HeapDisorder,
    },
    LargerChild {
        disorder: HeapDisorder,
    },
    TooFar {
        disorder: HeapDisorder,
    },
    WrongWay {
        disorder: HeapDisorder,
    },
    HalfIndex {
        leap: HeapLeap,
        slot: usize,
        slot_above: usize,
    },
    Sorted {
        leap: HeapLeap,
    },
    NotAnEdge {
        leap: HeapLeap,
    },
}

impl Kind for HeapTask {
    type Ask = HeapAsk;
    type Step = HeapStep;
    type Finding = HeapFinding;
}

impl Generated for HeapTask {
    const NAME: &'static str = "heap";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let (pops, pushes) = (level > 0, level != 1);
        let values: Vec<u32> = (1..60).collect();
        // Drawn first, or the item would nearly always travel as far as it can.
        let swaps_up = dice.between(1 + level / 2, 3) as usize;
        let swaps_down = dice.between(2, 3) as usize;
        first_fitting(|| {
            let size = dice.between(7 + 2 * level, 10 + 2 * level);
            let drawn = dice.several(size + 1, &values);
            let items = drawn[1..].iter().fold(Vec::new(), |items, &item| heap_moves(&items, Some(item)).result);
            let pop = pops.then(|| heap_moves(&items, None));
            let push = pushes.then(|| heap_moves(pop.as_ref().map_or(&items, |pop| &pop.result), Some(drawn[0])));
            let suits = |moves: &Option<HeapMoves>, swaps| {
                moves.as_ref().is_none_or(|moves| moves.swaps.len() == swaps && !moves.result.is_sorted())
            };
            (suits(&pop, swaps_down) && suits(&push, swaps_up)).then_some(())?;
            let mut questions = Vec::new();
            if let Some(pop) = pop {
                questions.push(new_root(&items, &pop.placed));
                sift(&mut questions, pop, 0);
            }
            if let Some(push) = push {
                let last = push.placed.len() - 1;
                sift(&mut questions, push, last);
            }
            Some((HeapTask { items, pops, pushed: pushes.then_some(drawn[0]) }, questions))
        })
    }
}

fn new_root(items: &[u32], placed: &[u32]) -> Question<HeapTask> {
    let option = |(hole, &chosen)| match hole {
        _ if hole == items.len() - 1 => Grade::RIGHT,
        1 | 2 => Grade::wrong(HeapFinding::PromotedChild { chosen, hole }),
        _ => Grade::wrong(HeapFinding::Hole { chosen, hole }),
    };
    let solution = vec![HeapStep::Root { after: placed.to_vec() }];
    Question::choice(HeapAsk::Root { items: items.to_vec() }, solution, items.iter().enumerate().map(option).collect())
}

/// One question for each swap of the item in `slot`, and one for stopping.
fn sift(questions: &mut Vec<Question<HeapTask>>, moves: HeapMoves, mut slot: usize) {
    let (mut items, down) = (moves.placed, moves.popped.is_some());
    for swaps_done in 0..=moves.swaps.len() {
        let right = moves.swaps.get(swaps_done).map_or(slot, |&(_, to)| to);
        let turn = Turn { items: items.clone(), slot, right, down, swaps_done };
        let options = (0..items.len()).map(|chosen| turn.judge(chosen)).collect();
        let (item, other) = (items[slot], items[right]);
        items.swap(slot, right);
        let step = if right == slot {
            HeapStep::Stay { item, slot, after: items.clone() }
        } else {
            HeapStep::Swap { item, other, from: slot, to: right, after: items.clone() }
        };
        let ask =
            if down { HeapAsk::Down { slot, items: turn.items } } else { HeapAsk::Up { slot, items: turn.items } };
        questions.push(Question::choice(ask, vec![step], options));
        slot = right;
    }
}

/// The item in `slot` is to be swapped with the one in `right`, or to stay if they are the same.
struct Turn {
    items: Vec<u32>,
    slot: usize,
    right: usize,
    down: bool,
    swaps_done: usize,
}

impl Turn {
    fn judge(&self, chosen: usize) -> Grade<HeapFinding> {
        use HeapFinding::*;
        let Turn { slot, right, down, .. } = *self;
        let mut after = self.items.clone();
        after.swap(slot, chosen);
        let disorder = |one: usize, other: usize| {
            let (upper, lower) = (after[one.min(other)], after[one.max(other)]);
            HeapDisorder { upper, lower, items: after.clone() }
        };
        let leap = || HeapLeap { item: self.items[slot], chosen: self.items[chosen], after: after.clone() };
        let is_above = |upper, lower: usize| lower > 0 && (lower - 1) / 2 == upper;
        let (is_below_item, is_above_item) = (is_above(slot, chosen), is_above(chosen, slot));
        let (onward, back) = if down { (is_below_item, is_above_item) } else { (is_above_item, is_below_item) };
        Grade::wrong(match () {
            () if chosen == right => return Grade::RIGHT,
            () if chosen == slot && self.swaps_done == 1 => OneSwap { disorder: disorder(slot, right) },
            () if chosen == slot => StoppedEarly { disorder: disorder(slot, right) },
            () if onward && right == slot => TooFar { disorder: disorder(slot, chosen) },
            () if onward => LargerChild { disorder: disorder(slot, right) },
            () if back => WrongWay { disorder: disorder(slot, chosen) },
            () if !down && slot > 2 && chosen == slot / 2 => {
                HalfIndex { leap: leap(), slot, slot_above: (slot - 1) / 2 }
            }
            () if chosen.abs_diff(slot) == 1 => Sorted { leap: leap() },
            () => NotAnEdge { leap: leap() },
        })
    }
}
