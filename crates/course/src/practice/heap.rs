//! `heap`: a push, a pop, or a pop and then a push, swap by swap.

use super::Topic::{self, *};
use super::note::note;
use super::{Dice, Note, Question};
use crate::lessons::figures::heap_moves::{HeapMoves, heap_moves};

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let (pops, pushes) = (level > 0, level != 1);
    let values: Vec<u32> = (1..60).collect();
    // Drawn first, or the item would nearly always travel as far as it can.
    let swaps_up = dice.between(1 + level / 2, 3) as usize;
    let swaps_down = dice.between(2, 3) as usize;
    loop {
        let size = dice.between(7 + 2 * level, 10 + 2 * level);
        let drawn = dice.several(size + 1, &values);
        let items = drawn[1..].iter().fold(Vec::new(), |items, &item| heap_moves(&items, Some(item)).result);
        let pop = pops.then(|| heap_moves(&items, None));
        let push = pushes.then(|| heap_moves(pop.as_ref().map_or(&items, |pop| &pop.result), Some(drawn[0])));
        let suits = |moves: &Option<HeapMoves>, swaps| {
            moves.as_ref().is_none_or(|moves| moves.swaps.len() == swaps && !moves.result.is_sorted())
        };
        if !suits(&pop, swaps_down) || !suits(&push, swaps_up) {
            continue;
        }
        let mut questions = Vec::new();
        if let Some(pop) = pop {
            questions.push(new_root(&items, &pop.placed));
            sift(&mut questions, pop, 0);
        }
        if let Some(push) = push {
            let last = push.placed.len() - 1;
            sift(&mut questions, push, last);
        }
        return (note!(HeapTask, pops, if pushes { drawn[0] } else { 0 }).and(&items), questions);
    }
}

fn new_root(items: &[u32], placed: &[u32]) -> Question {
    let last = items.len() - 1;
    let option = |slot| match slot {
        _ if slot == last => note!(Right),
        1 | 2 => note!(HeapPromotedChild, slot, last).and(items),
        _ => note!(HeapHole, slot, last).and(items),
    };
    let step = note!(HeapStepRoot, last, 0_u32).and(placed);
    Question::choice(note!(HeapAskRoot, 0_u32).and(items), vec![step], (0..=last).map(option).collect())
}

/// One question for each swap of the item in `slot`, and one for stopping.
fn sift(questions: &mut Vec<Question>, moves: HeapMoves, mut slot: usize) {
    let (mut items, down) = (moves.placed, moves.popped.is_some());
    let (ask, step) = if down { (HeapAskDown, HeapStepDown) } else { (HeapAskUp, HeapStepUp) };
    for done in 0..=moves.swaps.len() {
        let right = moves.swaps.get(done).map_or(slot, |&(_, to)| to);
        let after = |topic, first: usize, second: usize, chosen| {
            let mut swapped = items.clone();
            swapped.swap(slot, chosen);
            note!(topic, first, second).and(&swapped)
        };
        let options =
            (0..items.len()).map(|chosen| after(belief(slot, chosen, right, down, done), chosen, right, chosen));
        let solution = vec![after(step, slot, right, right)];
        questions.push(Question::choice(note!(ask, slot).and(&items), solution, options.collect()));
        items.swap(slot, right);
        slot = right;
    }
}

fn belief(slot: usize, chosen: usize, right: usize, down: bool, swaps_done: usize) -> Topic {
    let is_parent = |upper, lower: usize| lower > 0 && (lower - 1) / 2 == upper;
    let (onward, back) = (is_parent(slot, chosen), is_parent(chosen, slot));
    let (onward, back) = if down { (onward, back) } else { (back, onward) };
    match () {
        () if chosen == right => Right,
        () if chosen == slot && swaps_done == 1 => HeapOneSwap,
        () if chosen == slot => HeapStoppedEarly,
        () if onward && right == slot => HeapTooFar,
        () if onward => HeapLargerChild,
        () if back => HeapWrongWay,
        () if !down && slot > 2 && chosen == slot / 2 => HeapHalfIndex,
        () if chosen.abs_diff(slot) == 1 => HeapSorted,
        () => HeapNotAnEdge,
    }
}
