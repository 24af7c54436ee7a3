//! `labels`: which queries labels settle, how far A* floods without them, and what a changed mountain does to them.

use super::Topic::*;
use super::note::{note, units};
use super::{Dice, Note, Question, manhattan, search_map};
use crate::lessons::figures::labelling::{labelling, upheaval};
use astar_core::{Components, Map, NodeId, Rules, Terrain};

/// How often a fitting cell is looked for before the map is given up.
const TRIES: u32 = 200;

/// What is asked. It is drawn before the map, so that maps on which one answer is easier to find do not favour it.
struct Plan {
    /// The right reply to each query.
    replies: Vec<u32>,
    falls: bool,
    changes_count: bool,
}

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let replies = (0..2 + level / 2).map(|_| dice.below(3)).collect();
    let plan = Plan { replies, falls: dice.toss(), changes_count: dice.toss() };
    loop {
        if let Some(task) = attempt(dice, level, &plan) {
            return task;
        }
    }
}

fn attempt(dice: &mut Dice, level: u32, plan: &Plan) -> Option<(Note, Vec<Question>)> {
    let map = dice.map(4 + level, 5 + level, b"....f###")?;
    (2 + level / 2..=3 + level).contains(&labelling(&map).count).then_some(())?;
    let mut island = Island { components: Components::of(&map), map, used: Vec::new() };
    let mut questions = Vec::new();
    for &reply in &plan.replies {
        questions.push(island.ask_query(dice, level, reply)?);
    }
    questions.push(island.ask_flood(dice)?);
    island.ask_upheaval(dice, plan, &mut questions)?;
    Some((note!(LabelsTask).on(island.map.to_string()), questions))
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

    fn ask_query(&mut self, dice: &mut Dice, level: u32, right: u32) -> Option<Question> {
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
        let topics = match right {
            0 => [Right, if on_mountains { LabelsMountains } else { LabelsApart }, LabelsNeedlessSearch],
            1 => [LabelsJoined, Right, LabelsNeedlessSearch],
            _ => [LabelsJoined, LabelsNear, Right],
        };
        let options = topics.iter().map(|&topic| note!(topic, cost, manhattan(&self.map, from, to))).collect();
        Some(Question::choice(
            note!(LabelsAskQuery, from, to, wants_cost),
            vec![note!(LabelsStepQuery, right, cost)],
            options,
        ))
    }

    fn ask_flood(&mut self, dice: &mut Dice) -> Option<Question> {
        let (from, to) = self.pair(dice, &|island, from, to| {
            let (flooded, other) = (island.size(from), island.size(to));
            (4..=20).contains(&flooded) && other > 0 && other != flooded && other + 1 != flooded
        })?;
        let (flooded, passable) = (self.size(from), self.map.costs().flatten().count() as u32);
        let traps = [
            (0, LabelsKnowsAtOnce),
            (self.size(to), LabelsGoalSide),
            (passable, LabelsWholeMap),
            (self.map.cell_count() as u32, LabelsWholeMap),
            (flooded - 1, LabelsForgetsStart),
        ];
        Some(Question::exact(
            note!(LabelsAskFlood, from, to),
            note!(LabelsStepFlood, flooded),
            flooded,
            &traps,
            LabelsWrongFlood,
        ))
    }

    fn ask_upheaval(&self, dice: &mut Dice, plan: &Plan, questions: &mut Vec<Question>) -> Option<()> {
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
        let step = |topic| note!(topic, before, after).on(changed.to_string());
        let by_one = if plan.falls { before - 1 } else { before + 1 };
        let traps = [if plan.changes_count { (before, LabelsUnchanged) } else { (by_one, LabelsAlwaysChanges) }];
        let ask = |topic| note!(topic, cell, plan.falls);
        questions.push(Question::exact(ask(LabelsAskCount), step(LabelsStepCount), after, &traps, LabelsWrongCount));
        let (merge, relabel) = if plan.falls { (Right, LabelsRelabels) } else { (LabelsSplit, Right) };
        let options = vec![note!(merge), note!(relabel)];
        questions.push(Question::choice(ask(LabelsAskUpdate), vec![step(LabelsStepUpdate)], options));
        Some(())
    }
}
