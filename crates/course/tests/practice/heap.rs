use astar_course::practice::heap::{HeapAsk, HeapFinding, HeapTask};
use astar_course::task::Variant;

use crate::{assert_balanced, check, graded, variants};

fn is_heap(items: &[u32]) -> bool {
    (1..items.len()).all(|slot| items[(slot - 1) / 2] < items[slot])
}

/// Moves the item along edges until the array is a heap, and returns the number of swaps.
fn sift(task: &Variant<HeapTask>, question: &mut usize, items: &mut [u32], mut slot: usize, down: bool) -> usize {
    for swaps in 0.. {
        let at = std::mem::replace(question, *question + 1);
        let ask = if down {
            HeapAsk::Down { slot, items: items.to_vec() }
        } else {
            HeapAsk::Up { slot, items: items.to_vec() }
        };
        assert_eq!(task.questions[at].ask, ask);
        let mut onward: Vec<_> = if down {
            vec![2 * slot + 1, 2 * slot + 2]
        } else {
            slot.checked_sub(1).map(|slot| slot / 2).into_iter().collect()
        };
        onward.retain(|&other| other < items.len());
        onward.sort_by_key(|&other| items[other]);
        let right = if is_heap(items) { slot } else { onward[0] };
        for chosen in 0..items.len() {
            assert_eq!(graded(task, at, &chosen.to_string()) == "right", chosen == right);
        }
        if right == slot {
            for &other in &onward {
                let Some(HeapFinding::TooFar { disorder }) = check(task, at, other, "wrong tooFar") else { panic!() };
                assert!(!is_heap(&disorder.items) && disorder.upper > disorder.lower);
            }
            assert!(!items.is_sorted());
            return swaps;
        }
        check(task, at, slot, if swaps == 1 { "wrong oneSwap" } else { "wrong stoppedEarly" });
        if let Some(&larger) = onward.get(1) {
            check(task, at, larger, "wrong largerChild");
        }
        if !down && slot > 2 {
            check(task, at, slot - 1, "wrong sorted");
            check(task, at, slot / 2, if slot.is_multiple_of(2) { "wrong halfIndex" } else { "right" });
        }
        items.swap(slot, right);
        slot = right;
    }
    unreachable!()
}

#[test]
fn every_swap_is_graded_as_the_heap_property_demands() {
    let (mut ups, mut downs) = (Vec::new(), Vec::new());
    for task in variants::<HeapTask>() {
        let (mut items, mut question) = (task.given.items.clone(), 0);
        assert!(is_heap(&items) && items.len() <= 14);
        if task.given.pops {
            check(&task, 0, items.len() - 1, "right");
            check(&task, 0, 1, "wrong promotedChild");
            check(&task, 0, 3, "wrong hole");
            items.swap_remove(0);
            question = 1;
            downs.push(sift(&task, &mut question, &mut items, 0, true));
        }
        if let Some(pushed) = task.given.pushed {
            items.push(pushed);
            let last = items.len() - 1;
            let swaps = sift(&task, &mut question, &mut items, last, false);
            ups.extend((task.level == 0).then_some(swaps));
        }
        assert_eq!(question, task.questions.len());
    }
    assert_balanced(ups, 3);
    assert_balanced(downs, 2);
}
