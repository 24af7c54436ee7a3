//! A pupil's program on a lesson's map, and in the race.

use astar_core::{Formula, MapSpace};
use astar_course::Query;
use astar_course::challenges::race::{self, ProgramRun, RaceTrack, SeenRun, Slip};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};
use crate::map::MapHandle;

#[derive(Serialize, Tsify)]
pub struct JudgedRun {
    run: ProgramRun,
    slip: Option<Slip>,
}

#[wasm_bindgen(js_name = raceTrack)]
pub fn race_track() -> Answer<Ts<RaceTrack>> {
    send(&race::race_track())
}

/// If the query names an algorithm, the run is held against it.
#[wasm_bindgen(js_name = judgeRun)]
pub fn judge_run(map: &MapHandle, query: Ts<Query>, seen: Ts<SeenRun>) -> Answer<Ts<JudgedRun>> {
    let Query { start, goal, algorithm, heuristic, .. } = receive(query)?;
    let formula = heuristic.as_deref().map_or(Ok(Formula::manhattan()), Formula::parse)?;
    let space = MapSpace::new(map.map(), goal)?.with_formula(&formula)?;
    let run = ProgramRun::read(&space, start, receive(seen)?)?;
    let slip = algorithm.and_then(|algorithm| run.first_slip(&space, start, algorithm));
    send(&JudgedRun { run, slip })
}
