//! `break-weight`: paint a map on which weighted A* misses the shortest path. Higher levels have fewer terrains.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::units;
use super::{Dice, Generated, Grade, Kind, Question, first_fitting, manhattan, search_map};
use crate::answers::number::not_a_number;
use astar_core::{Map, NodeId, Rules, Terrain, Weight};
use astar_formats::read_map;

const BRUSHES: [Terrain; 3] = [Terrain::Mountain, Terrain::Forest, Terrain::Swamp];
const WEIGHTS: [&[f64]; 3] = [&[3.0, 3.5, 4.0, 5.0], &[1.75, 2.0, 2.25, 2.5], &[2.0, 2.5, 3.0]];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreakWeightTask {
    /// All meadow.
    pub map: String,
    pub start: NodeId,
    pub goal: NodeId,
    pub weight: f64,
    /// What may be painted.
    pub brushes: Vec<Terrain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BreakWeightAsk {
    /// The reply is the map's text.
    Paint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BreakWeightStep {
    Paint { map: String },
    Shortest { map: String, least: u32 },
    Found { map: String, found: u32, least: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BreakWeightFinding {
    /// `percent` is the share of the excess that the guarantee allows.
    Broken {
        map: String,
        found: u32,
        least: u32,
        percent: u32,
    },
    Empty {
        map: String,
        found: u32,
    },
    ClearWay {
        map: String,
        found: u32,
    },
    WentRound {
        map: String,
        found: u32,
    },
    NoBetterWay {
        map: String,
        found: u32,
    },
    NoPath {
        map: String,
    },
    /// A terrain that the task does not allow.
    Palette,
}

impl Kind for BreakWeightTask {
    const ALLOWS_TRIALS: bool = true;
    type Ask = BreakWeightAsk;
    type Step = BreakWeightStep;
    type Finding = BreakWeightFinding;
}

impl Generated for BreakWeightTask {
    const NAME: &'static str = "break-weight";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let weight = dice.pick(WEIGHTS[level as usize]);
        first_fitting(|| attempt(dice, level, weight))
    }
}

#[derive(Clone)]
struct Field {
    empty: Map,
    start: NodeId,
    goal: NodeId,
    weight: Weight,
    brushes: &'static [Terrain],
}

fn attempt(dice: &mut Dice, level: u32, weight: f64) -> Option<(BreakWeightTask, Vec<Question<BreakWeightTask>>)> {
    let (rows, cols) = (dice.between(3, 5), dice.between(6, 7));
    let cells = rows * cols;
    let (empty, start, goal) = (dice.map(rows, cols, b".")?, dice.below(cells), dice.below(cells));
    (manhattan(&empty, start, goal) >= 5).then_some(())?;
    let field =
        Field { empty, start, goal, weight: Weight::new(weight).ok()?, brushes: &BRUSHES[..3 - level as usize] };
    let mut map = field.empty.clone();
    for _ in 0..6 {
        let cell = dice.below(cells);
        map.set_cost(
            cell,
            if cell == start || cell == goal { map.cost(cell) } else { dice.pick(field.brushes).cost() },
        )
        .ok()?;
    }
    field.misses(&map)?;
    // Only the cells that matter stay in the key.
    for cell in 0..cells {
        let mut simpler = map.clone();
        simpler.set_cost(cell, Terrain::Meadow.cost()).ok()?;
        if simpler != map && field.misses(&simpler).is_some() {
            map = simpler;
        }
    }
    let BreakWeightFinding::Broken { map: key, found, least, .. } = field.judge(&map)?.finding? else { return None };
    let solution = vec![
        BreakWeightStep::Paint { map: key.clone() },
        BreakWeightStep::Shortest { map: key.clone(), least },
        BreakWeightStep::Found { map: key.clone(), found, least },
    ];
    let task = BreakWeightTask { map: field.empty.to_string(), start, goal, weight, brushes: field.brushes.to_vec() };
    let judge = move |reply: &str| {
        read_map(reply).ok().and_then(|read| field.judge(&read.map)).ok_or_else(|| not_a_number(reply))
    };
    Some((task, vec![Question::text(BreakWeightAsk::Paint, solution, key, judge)]))
}

impl Field {
    /// The cost and the steps of the path found.
    fn path(&self, map: &Map, weight: Weight) -> Option<(u32, u32)> {
        let outcome = search_map(map, self.start, self.goal, Rules::weighted(weight))?.outcome();
        Some((units(outcome.cost?), outcome.path.len() as u32 - 1))
    }

    fn misses(&self, map: &Map) -> Option<()> {
        let (found, _) = self.path(map, self.weight)?;
        (found > manhattan(map, self.start, self.goal) && found > self.path(map, Weight::ONE)?.0).then_some(())
    }

    /// Nothing for a map of another size.
    fn judge(&self, map: &Map) -> Option<Grade<BreakWeightFinding>> {
        use BreakWeightFinding::*;
        (map.rows() == self.empty.rows() && map.cols() == self.empty.cols()).then_some(())?;
        let is_allowed = |cost| cost == Terrain::Meadow.cost() || self.brushes.iter().any(|brush| brush.cost() == cost);
        if !map.costs().all(is_allowed) {
            return Some(Grade::wrong(Palette));
        }
        let (Some((found, steps)), Some((least, _))) = (self.path(map, self.weight), self.path(map, Weight::ONE))
        else {
            return Some(Grade::wrong(NoPath { map: map.to_string() }));
        };
        let (distance, is_empty) = (manhattan(map, self.start, self.goal), *map == self.empty);
        let map = map.to_string();
        Some(match () {
            () if found > least => {
                let percent = (found - least) * 10_000 / (least * (self.weight.hundredths() - 100));
                Grade::right(Broken { map, found, least, percent })
            }
            () if is_empty => Grade::wrong(Empty { map, found }),
            () if least == distance => Grade::wrong(ClearWay { map, found }),
            () if steps == found => Grade::wrong(WentRound { map, found }),
            () => Grade::wrong(NoBetterWay { map, found }),
        })
    }
}
