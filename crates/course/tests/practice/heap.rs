use astar_course::practice::Task;
use astar_course::practice::Topic::*;

use crate::{assert_balanced, check, variants, wholes};

fn is_heap(items: &[usize]) -> bool {
    (1..items.len()).all(|slot| items[(slot - 1) / 2] < items[slot])
}

/// Moves the item along edges until the array is a heap, and returns the number of swaps.
fn sift(task: &Task, question: &mut usize, items: &mut [usize], mut slot: usize, down: bool) -> usize {
    for swaps in 0.. {
        let at = std::mem::replace(question, *question + 1);
        assert_eq!(wholes(&task.questions[at].ask), [&[slot], &items[..]].concat());
        let mut onward: Vec<_> = if down {
            vec![2 * slot + 1, 2 * slot + 2]
        } else {
            slot.checked_sub(1).map(|slot| slot / 2).into_iter().collect()
        };
        onward.retain(|&other| other < items.len());
        onward.sort_by_key(|&other| items[other]);
        let right = if is_heap(items) { slot } else { onward[0] };
        for chosen in 0..items.len() {
            assert_eq!(task.grade(at, &chosen.to_string()).unwrap().note.topic == Right, chosen == right);
        }
        if right == slot {
            for &other in &onward {
                assert!(!is_heap(&wholes(&check(task, at, other, HeapTooFar))[2..]));
            }
            assert!(!items.is_sorted());
            return swaps;
        }
        check(task, at, slot, if swaps == 1 { HeapOneSwap } else { HeapStoppedEarly });
        if let Some(&larger) = onward.get(1) {
            check(task, at, larger, HeapLargerChild);
        }
        if !down && slot > 2 {
            check(task, at, slot - 1, HeapSorted);
            check(task, at, slot / 2, if slot.is_multiple_of(2) { HeapHalfIndex } else { Right });
        }
        items.swap(slot, right);
        slot = right;
    }
    unreachable!()
}

#[test]
fn every_swap_is_graded_as_the_heap_property_demands() {
    let (mut ups, mut downs) = (Vec::new(), Vec::new());
    for task in variants("heap") {
        let given = wholes(&task.statement);
        let (mut items, mut question) = (given[2..].to_vec(), 0);
        assert!(is_heap(&items) && items.len() <= 14);
        if given[0] == 1 {
            check(&task, 0, items.len() - 1, Right);
            check(&task, 0, 1, HeapPromotedChild);
            check(&task, 0, 3, HeapHole);
            items.swap_remove(0);
            question = 1;
            downs.push(sift(&task, &mut question, &mut items, 0, true));
        }
        if given[1] > 0 {
            items.push(given[1]);
            let last = items.len() - 1;
            let swaps = sift(&task, &mut question, &mut items, last, false);
            ups.extend((task.level == 0).then_some(swaps));
        }
        assert_eq!(question, task.questions.len());
    }
    assert_balanced(ups, 3);
    assert_balanced(downs, 2);
}
