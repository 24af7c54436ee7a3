//! Task 0.3: she draws a map on which greedy search misses the cheapest path.

use astar_core::{NodeId, Terrain};
use serde::Serialize;
use tsify::Tsify;

use crate::challenges::{LESSON_LEVEL, Level, Trap, TrapResult};
use crate::task::{Grade, Kind, Question, Variant};

/// One tree on the way that the search takes over the empty map.
const MODEL_FOREST: NodeId = 11;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrapTask {
    pub level: Level,
}

impl Kind for TrapTask {
    const ALLOWS_TRIALS: bool = true;
    type Ask = ();
    type Step = ();
    type Finding = TrapResult;
}

/// The reply is a trap's code. One that cannot be read is the empty trap, as the board shows it.
pub fn task() -> Variant<TrapTask> {
    let mut model = Trap::empty(LESSON_LEVEL);
    model.paint(MODEL_FOREST, Terrain::Forest);
    let question = Question::text((), vec![()], model.code(), |reply| {
        Ok(match Trap::read(LESSON_LEVEL, reply).map_or(TrapResult::Empty, |trap| trap.result()) {
            result @ TrapResult::Fooled { .. } => Grade::right(result),
            result => Grade::wrong(result),
        })
    });
    Variant::fixed(TrapTask { level: LESSON_LEVEL }, vec![question])
}
