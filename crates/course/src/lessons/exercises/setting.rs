//! The map that a lesson's task is set on.

use astar_core::{Map, NodeId};
use serde::Serialize;
use tsify::Tsify;

pub const SOUND: &str = "a lesson's map is sound, and its ends are on it";

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[tsify(rename = "TaskSetting")]
pub struct Setting {
    pub map: &'static str,
    pub start: NodeId,
    pub goal: NodeId,
}

impl Setting {
    pub fn open(&self) -> Map {
        Map::parse(self.map).expect(SOUND)
    }
}
