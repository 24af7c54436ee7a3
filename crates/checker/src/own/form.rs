//! One way to put a test into her file: which of the demo's values are the world, its size and its ends.

use serde::{Deserialize, Serialize};

use super::graph_form::GraphForm;
use super::literal::Literal;
use super::map_form::MapForm;
use super::sample::Layout;
use super::survey::{End, Slot};
use crate::exchange::{AnswerOrigin, DemoPlan, ProgramCall};
use crate::input::{CellWriting, ProgramInput};
use crate::understanding::Extent;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Form {
    pub world: World,
    pub layout: Option<Layout>,
    /// Which call of which searches: see [`DemoPlan`].
    pub group: usize,
    pub call: usize,
    /// A search that is too broken to show its rules may show them once a slip is undone.
    pub repair: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum World {
    Map(Box<MapForm>),
    Graph(Box<GraphForm>),
}

impl World {
    pub fn map(&self) -> Option<&MapForm> {
        if let World::Map(map) = self { Some(map) } else { None }
    }

    pub fn slot(&self) -> &Slot {
        match self {
            World::Map(map) => &map.slot,
            World::Graph(graph) => &graph.copies[0].slot,
        }
    }

    pub fn demo(&self) -> ProgramInput {
        match self {
            World::Map(map) => ProgramInput::Map(map.demo.clone()),
            World::Graph(graph) => ProgramInput::Graph(graph.demo.clone()),
        }
    }

    pub fn ends(&self) -> &[End; 2] {
        match self {
            World::Map(map) => &map.ends,
            World::Graph(graph) => &graph.ends,
        }
    }

    pub fn cells(&self) -> CellWriting {
        self.map().map(|map| map.cells).unwrap_or_default()
    }

    pub fn extent(&self) -> Extent {
        match self {
            World::Map(map) => map.extent,
            World::Graph(graph) => graph.extent,
        }
    }

    pub fn with_extent(&self, extent: Extent) -> World {
        match self {
            World::Map(map) => World::Map(Box::new(MapForm { extent, ..*map.clone() })),
            World::Graph(graph) => World::Graph(Box::new(GraphForm { extent, ..*graph.clone() })),
        }
    }

    pub fn fitted(&self, input: ProgramInput, prices: &[Option<f64>]) -> Option<ProgramInput> {
        match (self, input) {
            (World::Map(form), ProgramInput::Map(map)) => form.fitted(map, prices).map(ProgramInput::Map),
            (World::Graph(form), ProgramInput::Graph(graph)) => form.fitted(graph).map(ProgramInput::Graph),
            _ => None,
        }
    }

    pub fn given(&self, input: &ProgramInput) -> Vec<(&Slot, Literal)> {
        let mut given = match (self, input) {
            (World::Map(form), ProgramInput::Map(map)) => form.given(map),
            (World::Graph(form), ProgramInput::Graph(graph)) => form.given(graph),
            _ => Vec::new(),
        };
        for end in self.ends() {
            if let Some((own, new)) = given.iter().find(|(slot, _)| end.slots.first() == Some(slot)).cloned() {
                given.extend(end.echoes.iter().map(|echo| (echo, echo.value.replaced(&own.value, &new))));
            }
        }
        given
    }

    pub fn with_echoes(mut self, slots: &[Slot]) -> World {
        let taken: Vec<String> = self.given(&self.demo()).iter().map(|(slot, _)| slot.key.clone()).collect();
        let ends = match &mut self {
            World::Map(map) => &mut map.ends,
            World::Graph(graph) => &mut graph.ends,
        };
        for end in ends {
            end.echoes =
                slots.iter().filter(|slot| end.is_echoed_by(slot) && !taken.contains(&slot.key)).cloned().collect();
        }
        self
    }
}

impl Form {
    /// Its text is the values to put into her file; what is to be fed to it is the plan's `input`.
    pub fn call(&self, input: &ProgramInput, taps: Option<Vec<(AnswerOrigin, String)>>) -> ProgramCall {
        let given = self.world.given(input);
        let in_file = || given.iter().filter(|(slot, _)| !slot.is_input());
        let demo = DemoPlan {
            group: self.group,
            call: self.call,
            given: in_file().map(|(slot, value)| (slot.key.clone(), value.python())).collect(),
            input: self.layout.as_ref().map(|layout| layout.text(&given)),
            repair: self.repair,
            taps,
        };
        ProgramCall {
            text: in_file().map(|(slot, value)| slot.python(value)).collect::<Vec<_>>().join("\n"),
            entries: Vec::new(),
            demo: Some(demo),
        }
    }
}
