//! Homework, its reports, and the marks that they earn.

use astar_course::homework::{
    self, Class, GradedTask, Homework, HomeworkFault, HomeworkTask, Received, Report, RowMarks,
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
pub fn tasks_for(homework: Ts<Homework>, seed: u32) -> Answer<Vec<Ts<HomeworkTask>>> {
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

#[wasm_bindgen(js_name = classesOf)]
pub fn classes_of(reports: Vec<Ts<Received>>) -> Answer<Vec<Ts<Class>>> {
    let reports = reports.into_iter().map(receive).collect::<Answer<Vec<_>>>()?;
    homework::classes(&reports).iter().map(send).collect()
}

#[wasm_bindgen(js_name = markRow)]
pub fn mark_row(tasks: Vec<Ts<GradedTask>>, is_test: bool) -> Answer<Ts<RowMarks>> {
    send(&homework::mark_row(&tasks.into_iter().map(receive).collect::<Answer<Vec<_>>>()?, is_test))
}
