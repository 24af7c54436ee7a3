//! A teacher's own task, as she writes it.

use astar_course::own_task::{OwnTask, OwnTaskFault, Solution, World};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, receive_any, send};

/// Throws an `OwnTaskFault` unless its map or graph opens. Its questions may be unfinished.
#[wasm_bindgen(js_name = checkOwnWorld)]
pub fn check_own_world(task: Ts<OwnTask>) -> Answer<()> {
    Ok(World::open(&receive(task)?).map(drop)?)
}

/// One question's answer, even while others have none.
#[wasm_bindgen(js_name = solveOwnQuestion)]
pub fn solve_own_question(task: Ts<OwnTask>, question: usize) -> Answer<Ts<Solution>> {
    send(&World::open(&receive(task)?)?.solve(question)?)
}

/// Takes any value with a task's shape, even an unfinished one's.
#[wasm_bindgen(js_name = reviveOwnTask)]
pub fn revive_own_task(data: JsValue) -> Answer<Ts<OwnTask>> {
    send(&receive_any::<OwnTask>(data).map_err(|_| OwnTaskFault::Damaged)?)
}

/// Throws an `OwnTaskFault` unless the task can be given out.
#[wasm_bindgen(js_name = checkOwnTask)]
pub fn check_own_task(task: Ts<OwnTask>) -> Answer<()> {
    Ok(receive(task)?.check()?)
}

/// The same for the same task, wherever it is met.
#[wasm_bindgen(js_name = ownTaskId)]
pub fn own_task_id(task: Ts<OwnTask>) -> Answer<String> {
    Ok(receive(task)?.id())
}
