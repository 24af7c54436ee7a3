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

/// A map and its labels after some mountains have fallen or risen.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct ChangedMap {
    pub map: String,
    /// From 1; 0 on mountains. A fall renumbers only the components that it joins.
    pub labels: Vec<u32>,
    pub changes: Vec<MountainChange>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MountainChange {
    pub cell: NodeId,
    pub fell: bool,
    /// Cells that had a label written.
    pub labelled: usize,
    /// After a fall, the neighbours' labels in rising order. The first now stands for them all.
    pub joined: Vec<u32>,
    pub components_before: u32,
    pub components_after: u32,
}

/// Fells the mountain on each of `cells` in turn, or raises one where there is none.
pub fn change_mountains(map: &Map, cells: &[NodeId]) -> Result<ChangedMap, Error> {
    let mut map = map.clone();
    let (mut components, mut labels, mut changes) = (Components::of(&map), fresh_labels(&map), Vec::new());
    for &cell in cells {
        let (fell, components_before) = (map.cost(cell).is_none(), distinct(&labels).len() as u32);
        map.set_cost(cell, Terrain::Meadow.cost().filter(|_| fell))?;
        let labelled = components.update(&map, cell);
        let members: Vec<usize> = (0..labels.len()).filter(|&at| components.connected(cell, at as NodeId)).collect();
        let joined = distinct(&members.iter().map(|&at| labels[at]).collect::<Vec<_>>());
        if fell {
            let unused = labels.iter().max().map_or(1, |largest| largest + 1);
            members.iter().for_each(|&at| labels[at] = joined.first().copied().unwrap_or(unused));
        } else {
            labels = fresh_labels(&map);
        }
        let components_after = distinct(&labels).len() as u32;
        changes.push(MountainChange { cell, fell, labelled, joined, components_before, components_after });
    }
    Ok(ChangedMap { map: map.to_string(), labels, changes })
}

/// What it takes to follow one mountain that falls on `cell`, or rises there.
pub fn upheaval(map: &Map, cell: NodeId) -> Result<MountainChange, Error> {
    Ok(change_mountains(map, &[cell])?.changes.remove(0))
}

fn fresh_labels(map: &Map) -> Vec<u32> {
    let mut labels = vec![0; map.cell_count()];
    for LabelStep { cell, label, .. } in labelling(map).steps {
        labels[cell as usize] = label;
    }
    labels
}

/// The labels among these, in rising order.
fn distinct(labels: &[u32]) -> Vec<u32> {
    (1..=labels.iter().copied().max().unwrap_or(0)).filter(|label| labels.contains(label)).collect()
}
