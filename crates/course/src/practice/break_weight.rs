//! `break-weight`: paint a map on which weighted A* misses the shortest path. Higher levels have fewer terrains.

use super::Topic::{self, *};
use super::note::{Amount, note, units};
use super::question::unreadable;
use super::{Dice, Note, Question, manhattan, search_map};
use astar_core::{Cost, Map, NodeId, Rules, Terrain, Weight};

const BRUSHES: [Terrain; 3] = [Terrain::Mountain, Terrain::Forest, Terrain::Swamp];
const WEIGHTS: [&[f64]; 3] = [&[3.0, 3.5, 4.0, 5.0], &[1.75, 2.0, 2.25, 2.5], &[2.0, 2.5, 3.0]];

#[derive(Clone)]
struct Field {
    empty: Map,
    start: NodeId,
    goal: NodeId,
    weight: Weight,
    brushes: &'static [Terrain],
}

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let weight = dice.pick(WEIGHTS[level as usize]);
    loop {
        if let Some(task) = attempt(dice, level, weight) {
            return task;
        }
    }
}

fn attempt(dice: &mut Dice, level: u32, weight: f64) -> Option<(Note, Vec<Question>)> {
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
    let broken = field.judge(&map)?;
    let solution = [WeightStepPaint, WeightStepShortest, WeightStepFound]
        .iter()
        .map(|&topic| Note { topic, ..broken.clone() })
        .collect();
    let statement =
        note!(WeightTask, start, goal, Cost::from_f64(weight), field.brushes.len()).on(field.empty.to_string());
    let judge =
        move |reply: &str| Map::parse(reply).ok().and_then(|map| field.judge(&map)).ok_or_else(|| unreadable(reply));
    Some((statement, vec![Question::text(note!(WeightAsk), solution, map.to_string(), Box::new(judge))]))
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
    fn judge(&self, map: &Map) -> Option<Note> {
        (map.rows() == self.empty.rows() && map.cols() == self.empty.cols()).then_some(())?;
        let is_allowed = |cost| cost == Terrain::Meadow.cost() || self.brushes.iter().any(|brush| brush.cost() == cost);
        let on_map = |note: Note| Some(note.on(map.to_string()));
        if !map.costs().all(is_allowed) {
            return on_map(note!(WeightPalette));
        }
        let (Some((found, steps)), Some((least, _))) = (self.path(map, self.weight), self.path(map, Weight::ONE))
        else {
            return on_map(note!(WeightNoPath));
        };
        let distance = manhattan(map, self.start, self.goal);
        let topic: Topic = match () {
            () if found > least => WeightBroken,
            () if *map == self.empty => WeightEmpty,
            () if least == distance => WeightClearWay,
            () if steps == found => WeightWentRound,
            () => WeightNoBetterWay,
        };
        let ratio = Cost::from_millionths(found.amount().millionths() / i64::from(least));
        let share = (found - least) * 10_000 / (least * (self.weight.hundredths() - 100));
        on_map(note!(topic, found, least, ratio, share))
    }
}
