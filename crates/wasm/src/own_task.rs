//! A teacher's own task, which the page shows, solves and asks to grade.

use astar_course::own_task::{Grade, GradedReply, OwnTask, OwnTaskFault, Solution, World};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, receive_any, send};

#[wasm_bindgen]
pub struct OwnTaskHandle {
    world: World,
}

#[wasm_bindgen]
impl OwnTaskHandle {
    pub fn open(task: Ts<OwnTask>) -> Answer<OwnTaskHandle> {
        Ok(OwnTaskHandle { world: World::open(&receive(task)?)? })
    }

    pub fn solve(&self, question: usize) -> Answer<Ts<Solution>> {
        send(&self.world.solve(question)?)
    }

    pub fn grade(&self, question: usize, reply: &str) -> Answer<Ts<Grade>> {
        send(&self.world.grade(question, reply)?)
    }

    pub fn review(&self, replies: Vec<String>, is_test: bool) -> Answer<Vec<Ts<GradedReply>>> {
        self.world.review(&replies, is_test).iter().map(send).collect()
    }

    /// The nodes that a typed list names; none if it cannot be read.
    pub fn nodes(&self, text: &str) -> Vec<u32> {
        self.world.read_nodes(text).unwrap_or_default()
    }

    /// A list of nodes as a reply spells it.
    pub fn spell(&self, nodes: &[u32]) -> String {
        self.world.spell(nodes)
    }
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
