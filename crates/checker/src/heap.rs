//! The `heap` task: the rule after each call, and how the comparisons grow.

use serde::Deserialize;
use serde_json::Value;

use crate::exchange::{LONGEST_CALL, Outcome, ProgramCall, Python};
use crate::fault::ProgramFault;
use crate::input::ProgramInput;
use crate::report::ProgramFinding;
use crate::samples::Draws;

const ENTRIES: &[&str] = &["push", "pop"];
const MEASURED_SIZE: u32 = 255;
const MEASURED_CALLS: u32 = 16;
/// Six for each of the heap's eight levels. The usual heap makes at most two.
const ENOUGH_COMPARISONS: u32 = 48;

/// Pushes alone, then pushes with as many pops, then mixtures. Narrow ranges give equal items.
pub fn tests() -> Vec<ProgramInput> {
    let mut draws = Draws::new(41);
    let mut tests =
        vec![vec![Some(1)], vec![Some(2), Some(1)], vec![Some(1), None], vec![Some(0), Some(0), None, None]];
    for index in 0..160 {
        let (pushes, range) = (2 + index / 5, [3, 9, 99][index as usize % 3]);
        let (mut operations, mut size) = (Vec::new(), 0);
        for _ in 0..pushes {
            operations.push(Some(draws.between(-range / 3, range)));
            size += 1;
            if index % 2 == 1 && draws.between(0, 2) == 0 {
                operations.push(None);
                size -= 1;
            }
        }
        operations.extend(vec![None; size]);
        tests.push(operations);
    }
    tests.into_iter().map(|operations| ProgramInput::Heap { operations }).collect()
}

pub fn call(operations: &[Option<i32>]) -> ProgramCall {
    let items: Vec<_> =
        operations.iter().map(|item| item.map_or("None".to_string(), |item| item.to_string())).collect();
    ProgramCall::new(format!("heap_states(push, pop, [{}])", items.join(", ")), ENTRIES)
}

/// The same operations as she would write them, for the stepper.
pub fn plain_call(operations: &[Option<i32>]) -> ProgramCall {
    let line = |item: &Option<i32>| item.map_or("pop(heap)".to_string(), |item| format!("push(heap, {item})"));
    ProgramCall::new(format!("heap = []\n{}", operations.iter().map(line).collect::<Vec<_>>().join("\n")), ENTRIES)
}

pub fn fault(operations: &[Option<i32>], outcome: &Outcome) -> Option<ProgramFault> {
    let mut before: Vec<i32> = Vec::new();
    for (index, &pushed) in operations.iter().enumerate() {
        let [returned, heap, library_line] = [0, 1, 2].map(|part| &outcome.value[index][part]);
        if let Some(line) = library_line.as_u64() {
            return Some(ProgramFault::UsesHeapq { line: (line > 0).then_some(line as u32) });
        }
        let mut expected = sorted(&[&before, pushed.as_slice()].concat());
        if pushed.is_none() {
            let least = expected.remove(0);
            if returned != least {
                return Some(ProgramFault::PoppedOther { before, shown: shown(returned), least });
            }
        }
        let after = Vec::<i32>::deserialize(heap).ok().filter(|after| sorted(after) == expected);
        let Some(after) = after else { return Some(ProgramFault::OtherItems { before, pushed, after: shown(heap) }) };
        if let Some(child) = (1..after.len()).find(|&child| after[child] < after[(child - 1) / 2]) {
            return Some(ProgramFault::HeapRule { before, pushed, after, child });
        }
        before = after;
    }
    None
}

fn sorted(items: &[i32]) -> Vec<i32> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    sorted
}

fn shown(value: &Value) -> String {
    match value {
        Value::Null => "None".to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(shown).collect::<Vec<_>>().join(", ")),
        Value::Object(_) => "…".to_string(),
        other => other.to_string(),
    }
}

/// Nothing if the comparisons grow as the height does.
pub async fn many_comparisons(python: &Python) -> Result<Option<ProgramFinding>, ProgramFinding> {
    let mut draws = Draws::new(41);
    let items: Vec<i32> = (0..MEASURED_CALLS).map(|_| draws.between(-20, MEASURED_SIZE as i32)).collect();
    let call = ProgramCall::new(format!("heap_comparisons(push, pop, {MEASURED_SIZE}, {items:?})"), ENTRIES);
    let outcome = python.run(&call, LONGEST_CALL).await?;
    let Ok(counts) = <[u32; 2]>::deserialize(&outcome.value) else {
        // It was right on plain numbers, so all that can be held against it is running out of steps.
        let failure = outcome.failure.filter(|_| outcome.steps > LONGEST_CALL);
        let (size, steps) = (MEASURED_SIZE as usize, outcome.steps);
        return Ok(failure.map(|failure| ProgramFinding::TooSlow {
            passed: tests().len(),
            size,
            steps,
            line: failure.line,
        }));
    };
    let comparisons = counts[0].max(counts[1]) / MEASURED_CALLS;
    let is_push = counts[0] >= counts[1];
    let finding = ProgramFinding::ManyComparisons {
        is_push,
        size: MEASURED_SIZE,
        comparisons,
        enough: 2 * MEASURED_SIZE.ilog2() + 2,
    };
    Ok((comparisons > ENOUGH_COMPARISONS).then_some(finding))
}
