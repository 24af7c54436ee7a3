//! Labels as they spread, and the work of keeping them right when a mountain falls or rises.

use serde::Serialize;
use tsify::Tsify;

use astar_core::{Components, Error, Map, NodeId, Terrain};

#[derive(Serialize, Tsify)]
pub struct Labelling {
    pub steps: Vec<LabelStep>,
    pub count: u32,
}

#[derive(Serialize, Tsify)]
pub struct LabelStep {
    pub cell: NodeId,
    /// From 1, in order of appearance.
    pub label: u32,
    /// The neighbour that passed the label on; absent where a new label starts.
    pub from: Option<NodeId>,
}

pub fn labelling(map: &Map) -> Labelling {
    let (mut steps, mut count) = (Vec::new(), 0);
    Components::spread(map, |cell, from| {
        count += u32::from(from.is_none());
        steps.push(LabelStep { cell, label: count, from });
    });
    Labelling { steps, count }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Upheaval {
    pub fell: bool,
    /// Cells that had a label written.
    pub labelled: usize,
    pub components_before: u32,
    pub components_after: u32,
}

/// What it takes to follow a mountain that falls on `cell`, or rises there.
pub fn upheaval(map: &Map, cell: NodeId) -> Result<Upheaval, Error> {
    let fell = map.cost(cell).is_none();
    let mut changed = map.clone();
    changed.set_cost(cell, Terrain::Meadow.cost().filter(|_| fell))?;
    let labelled = Components::of(map).update(&changed, cell);
    Ok(Upheaval {
        fell,
        labelled,
        components_before: labelling(map).count,
        components_after: labelling(&changed).count,
    })
}
