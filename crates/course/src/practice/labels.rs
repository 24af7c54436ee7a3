//! `labels`: which queries labels settle, how far A* floods without them, and what a changed mountain does to them.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{as_whole, units, whole};
use super::{Dice, Generated, Grade, Kind, Question, first_fitting, manhattan, search_map};
use crate::lessons::figures::labelling::{labelling, upheaval};
use astar_core::{Components, Cost, Map, NodeId, Rules, Terrain};

/// How often a fitting cell is looked for before the map is given up.
const TRIES: u32 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabelsTask {
    pub map: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabelsPair {
    pub from: NodeId,
    pub to: NodeId,
}

/// A mountain falls or rises.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabelsChange {
    pub cell: NodeId,
    pub falls: bool,
    pub map_after: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LabelsAsk {
    /// The reply is 0 for "no path", 1 for "labels give it", 2 for "search".
    Query {
        pair: LabelsPair,
        wants_cost: bool,
    },
    Flood {
        pair: LabelsPair,
    },
    Count {
        change: LabelsChange,
    },
    /// The reply is 0 for union-find, 1 for labelling afresh.
    Update {
        change: LabelsChange,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LabelsStep {
    NoPath,
    SameLabel,
    NeedsSearch { cost: u32 },
    Flood { expanded: u32 },
    Count { falls: bool, before: u32, after: u32 },
    Update { falls: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LabelsFinding {
    Mountains { pair: LabelsPair },
    Apart { pair: LabelsPair, distance: u32 },
    Joined { cost: u32 },
    Near { cost: u32 },
    NeedlessSearch { is_joined: bool },
    KnowsAtOnce,
    GoalSide { reply: u32 },
    WholeMap { reply: u32 },
    ForgetsStart { reply: u32 },
    WrongFlood { reply: Cost },
    Unchanged { reply: u32 },
    AlwaysChanges { reply: u32, falls: bool },
    WrongCount { reply: Cost },
    Split,
    Relabels,
}

/// What is asked. It is drawn before the map, so that maps on which one answer is easier to find do not favour it.
struct Plan {
    /// The right reply to each query.
    replies: Vec<u32>,
    falls: bool,
    changes_count: bool,
}

impl Kind for LabelsTask {
    type Ask = LabelsAsk;
    type Step = LabelsStep;
    type Finding = LabelsFinding;
}

impl Generated for LabelsTask {
    const NAME: &'static str = "labels";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let replies = (0..2 + level / 2).map(|_| dice.below(3)).collect();
        let plan = Plan { replies, falls: dice.toss(), changes_count: dice.toss() };
        first_fitting(|| attempt(dice, level, &plan))
    }
}

fn attempt(dice: &mut Dice, level: u32, plan: &Plan) -> Option<(LabelsTask, Vec<Question<LabelsTask>>)> {
    let map = dice.map(4 + level, 5 + level, b"....f###")?;
    (2 + level / 2..=3 + level).contains(&labelling(&map).count).then_some(())?;
    let mut island = Island { components: Components::of(&map), map, used: Vec::new() };
    let mut questions = Vec::new();
    for &reply in &plan.replies {
        questions.push(island.ask_query(dice, level, reply)?);
    }
    questions.push(island.ask_flood(dice)?);
    island.ask_upheaval(dice, plan, &mut questions)?;
    Some((LabelsTask { map: island.map.to_string() }, questions))
}

struct Island {
    map: Map,
    components: Components,
    /// Cells that earlier questions name.
    used: Vec<NodeId>,
}

impl Island {
    fn pair(&mut self, dice: &mut Dice, fits: &dyn Fn(&Island, NodeId, NodeId) -> bool) -> Option<(NodeId, NodeId)> {
        let cells = self.map.cell_count() as u32;
        let (from, to) = (0..TRIES).map(|_| (dice.below(cells), dice.below(cells))).find(|&(from, to)| {
            from != to && !self.used.contains(&from) && !self.used.contains(&to) && fits(self, from, to)
        })?;
        self.used.extend_from_slice(&[from, to]);
        Some((from, to))
    }

    /// The cells that share this one's label; none for a mountain.
    fn size(&self, cell: NodeId) -> u32 {
        (0..self.map.cell_count() as u32).filter(|&other| self.components.connected(cell, other)).count() as u32
    }

    fn ask_query(&mut self, dice: &mut Dice, level: u32, right: u32) -> Option<Question<LabelsTask>> {
        use LabelsFinding::*;
        let on_mountains = right == 0 && level > 0 && dice.below(4) == 0;
        // Cells that are apart look close, and joined ones look far.
        let (from, to) = self.pair(dice, &|Island { map, components, .. }, from, to| match right {
            0 => {
                let fits = |cell| map.cost(cell).is_none() == on_mountains;
                fits(from) && fits(to) && !components.connected(from, to) && manhattan(map, from, to) <= 3
            }
            _ => components.connected(from, to) && manhattan(map, from, to) >= 4,
        })?;
        let wants_cost = right == 2 || right == 0 && dice.toss();
        let cost = search_map(&self.map, from, to, Rules::default())?.outcome().cost.map_or(0, units);
        let pair = LabelsPair { from, to };
        let apart =
            if on_mountains { Mountains { pair } } else { Apart { pair, distance: manhattan(&self.map, from, to) } };
        let (joined, needless) = (Grade::wrong(Joined { cost }), Grade::wrong(NeedlessSearch { is_joined: right > 0 }));
        let (step, options) = match right {
            0 => (LabelsStep::NoPath, vec![Grade::RIGHT, Grade::wrong(apart), needless]),
            1 => (LabelsStep::SameLabel, vec![joined, Grade::RIGHT, needless]),
            _ => (LabelsStep::NeedsSearch { cost }, vec![joined, Grade::wrong(Near { cost }), Grade::RIGHT]),
        };
        Some(Question::choice(LabelsAsk::Query { pair, wants_cost }, vec![step], options))
    }

    fn ask_flood(&mut self, dice: &mut Dice) -> Option<Question<LabelsTask>> {
        use LabelsFinding::*;
        let (from, to) = self.pair(dice, &|island, from, to| {
            let (flooded, other) = (island.size(from), island.size(to));
            (4..=20).contains(&flooded) && other > 0 && other != flooded && other + 1 != flooded
        })?;
        let (expanded, goal_side) = (self.size(from), self.size(to));
        let (passable, cells) = (self.map.costs().flatten().count() as u32, self.map.cell_count() as u32);
        let judge = move |reply| {
            Grade::wrong(match as_whole(reply) {
                Some(0) => KnowsAtOnce,
                Some(reply) if reply == goal_side => GoalSide { reply },
                Some(reply) if reply == passable || reply == cells => WholeMap { reply },
                Some(reply) if reply + 1 == expanded => ForgetsStart { reply },
                _ => WrongFlood { reply },
            })
        };
        let ask = LabelsAsk::Flood { pair: LabelsPair { from, to } };
        Some(Question::number(ask, vec![LabelsStep::Flood { expanded }], whole(expanded), judge))
    }

    fn ask_upheaval(&self, dice: &mut Dice, plan: &Plan, questions: &mut Vec<Question<LabelsTask>>) -> Option<()> {
        use LabelsFinding::*;
        let (cell, change) = (0..TRIES).find_map(|_| {
            let cell = dice.below(self.map.cell_count() as u32);
            let mut neighbours = 0;
            self.map.neighbours(cell, |_, _| neighbours += 1);
            (neighbours >= 2 && self.map.cost(cell).is_none() == plan.falls).then_some(())?;
            let change = upheaval(&self.map, cell).ok()?;
            ((change.components_before != change.components_after) == plan.changes_count).then_some((cell, change))
        })?;
        let (before, after) = (change.components_before, change.components_after);
        let mut changed = self.map.clone();
        changed.set_cost(cell, Terrain::Meadow.cost().filter(|_| plan.falls)).ok()?;
        let falls = plan.falls;
        let change = LabelsChange { cell, falls, map_after: changed.to_string() };
        let by_one = if falls { before - 1 } else { before + 1 };
        let judge = move |reply| {
            Grade::wrong(match as_whole(reply) {
                Some(reply) if reply == before => Unchanged { reply },
                Some(reply) if reply == by_one && before == after => AlwaysChanges { reply, falls },
                _ => WrongCount { reply },
            })
        };
        let counting = vec![LabelsStep::Count { falls, before, after }];
        questions.push(Question::number(LabelsAsk::Count { change: change.clone() }, counting, whole(after), judge));
        let options =
            if falls { vec![Grade::RIGHT, Grade::partly(Relabels)] } else { vec![Grade::wrong(Split), Grade::RIGHT] };
        questions.push(Question::choice(LabelsAsk::Update { change }, vec![LabelsStep::Update { falls }], options));
        Some(())
    }
}
