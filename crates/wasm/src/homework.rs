//! Homework, its reports, and the marks that they earn.

use astar_course::catalogue::TaskRef;
use astar_course::homework::{
    self, GradedTask, Homework, HomeworkFault, HomeworkLimits, PastedRoster, Pupil, Register, Report, RowMarks, Sender,
    TaskHistory,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, receive_any, send};

/// Takes any value.
#[wasm_bindgen(js_name = reviveHomework)]
pub fn revive_homework(data: JsValue) -> Answer<Ts<Homework>> {
    let homework: Homework = receive_any(data).map_err(|_| HomeworkFault::Damaged)?;
    homework.check()?;
    send(&homework)
}

/// Takes any value.
#[wasm_bindgen(js_name = reviveReport)]
pub fn revive_report(data: JsValue) -> Answer<Ts<Report>> {
    let report: Report = receive_any(data).map_err(|_| HomeworkFault::Damaged)?;
    send(&report.checked()?)
}

#[wasm_bindgen(js_name = homeworkId)]
pub fn homework_id(homework: Ts<Homework>) -> Answer<String> {
    Ok(receive(homework)?.id())
}

#[wasm_bindgen(js_name = tasksFor)]
pub fn tasks_for(homework: Ts<Homework>, seed: u32) -> Answer<Vec<Ts<TaskRef>>> {
    receive(homework)?.tasks_for(seed).iter().map(send).collect()
}

#[wasm_bindgen(js_name = seedOf)]
pub fn seed_of(name: &str) -> u32 {
    homework::seed_of(name)
}

#[wasm_bindgen(js_name = digestOf)]
pub fn digest_of(text: &str) -> String {
    homework::digest(text)
}

#[wasm_bindgen(js_name = homeworkLimits)]
pub fn homework_limits() -> Answer<Ts<HomeworkLimits>> {
    send(&homework::limits())
}

#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(text: &str) -> Answer<Ts<PastedRoster>> {
    send(&homework::read_roster(text)?)
}

#[wasm_bindgen(js_name = rowsOf)]
pub fn rows_of(senders: Vec<Ts<Sender>>, register: Ts<Register>) -> Answer<Vec<Ts<Pupil>>> {
    let senders = senders.into_iter().map(receive).collect::<Answer<Vec<_>>>()?;
    homework::rows(&senders, &receive(register)?).iter().map(send).collect()
}

#[wasm_bindgen(js_name = historiesOf)]
pub fn histories_of(reports: Vec<Ts<Report>>) -> Answer<Vec<Ts<TaskHistory>>> {
    homework::histories(&reports.into_iter().map(receive).collect::<Answer<Vec<_>>>()?).iter().map(send).collect()
}

#[wasm_bindgen(js_name = schoolMark)]
pub fn school_mark(points: f64, most: u32, thresholds: &[u32]) -> Option<u32> {
    homework::school_mark(points, most, thresholds)
}

#[wasm_bindgen(js_name = markRow)]
pub fn mark_row(tasks: Vec<Ts<GradedTask>>, is_test: bool) -> Answer<Ts<RowMarks>> {
    send(&homework::mark_row(&tasks.into_iter().map(receive).collect::<Answer<Vec<_>>>()?, is_test))
}
