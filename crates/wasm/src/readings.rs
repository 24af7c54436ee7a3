//! Reading other people's maps, graphs and printed paths.

use astar_core::{Error, GraphSpace, MapSpace, NodeId, Space};
use astar_course::answers::path::{self, AnswerReport};
use astar_course::{AnySpace, Query};
use astar_formats::Readings;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};
use crate::graph::GraphHandle;
use crate::map::MapHandle;

#[wasm_bindgen(js_name = textReadings)]
pub fn text_readings(text: &str) -> Answer<Ts<Readings>> {
    send(&astar_formats::readings(text)?)
}

#[wasm_bindgen(js_name = pictureReadings)]
pub fn picture_readings(width: u32, height: u32, rgba: &[u8]) -> Answer<Ts<Readings>> {
    send(&astar_formats::picture_readings(width, height, rgba)?)
}

/// The most pixels along a side of a maze's picture.
#[wasm_bindgen(js_name = pictureSide)]
pub fn picture_side() -> u32 {
    astar_formats::PICTURE_SIDE
}

#[wasm_bindgen(js_name = withoutInvisibles)]
pub fn without_invisibles(text: &str) -> String {
    astar_formats::text::without_invisibles(text)
}

#[wasm_bindgen(js_name = keepRemarks)]
pub fn keep_remarks(old: &str, rewritten: &str) -> String {
    astar_formats::keep_remarks(old, rewritten)
}

#[wasm_bindgen(js_name = scenarioMapName)]
pub fn scenario_map_name(text: &str) -> Option<String> {
    astar_formats::scenario_map_name(text)
}

#[wasm_bindgen]
impl MapHandle {
    /// Nothing if the text is no path and no cost.
    #[wasm_bindgen(js_name = judgeAnswer)]
    pub fn judge_answer(&self, text: &str, query: Ts<Query>, is_announced: bool) -> Answer<Option<Ts<AnswerReport>>> {
        let Query { start, goal, diagonal, .. } = receive(query)?;
        let space = MapSpace::new(self.map(), goal)?.with_diagonals(diagonal.unwrap_or_default());
        judge(text, space.into(), start, is_announced)
    }
}

#[wasm_bindgen]
impl GraphHandle {
    /// Nothing if the text is no path and no cost.
    #[wasm_bindgen(js_name = judgeAnswer)]
    pub fn judge_answer(&self, text: &str, query: Ts<Query>, is_announced: bool) -> Answer<Option<Ts<AnswerReport>>> {
        let Query { start, goal, .. } = receive(query)?;
        judge(text, GraphSpace::new(self.graph(), goal)?.into(), start, is_announced)
    }
}

fn judge(text: &str, space: AnySpace, start: NodeId, is_announced: bool) -> Answer<Option<Ts<AnswerReport>>> {
    Error::check_node(start, space.node_count())?;
    path::judge_answer(text, &space, start, is_announced).as_ref().map(send).transpose()
}
