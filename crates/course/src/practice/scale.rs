//! `scale`: the strongest honest multiple of Manhattan for a set of terrains. The hard level gives speeds, not costs.

use super::Topic::*;
use super::note::{hundredths, note};
use super::question::{unreadable, within_limit, without_name};
use super::{Dice, Note, Question};
use crate::{AnySpace, Recording};
use astar_core::{Cost, Formula, FormulaError, Map, MapSpace, NodeId, Outcome, Rules};

/// Each level's costs, in hundredths. The hard level's have speeds that are short decimals.
const COSTS: [&[u32]; 3] = [
    &[200, 300, 400, 500, 600, 700, 800, 900],
    &[20, 25, 40, 50, 75, 80, 100, 150, 200, 300, 500],
    &[10, 20, 25, 40, 50, 80, 125, 200, 250, 400, 500],
];

/// Costs in hundredths.
#[derive(Clone, Copy)]
struct Terrains {
    cheapest: u32,
    typical: u32,
    dearest: u32,
    mean: Cost,
    weighted_mean: Cost,
    by_speed: bool,
}

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let pool = COSTS[level as usize];
    // The answer is drawn first, or the pool's lowest cost would be right most of the time.
    let lowest = dice.below(if level == 0 { 5 } else { 6 }) as usize;
    let count = 3 + level;
    let mut costs = dice.several(count - 1, &pool[lowest + 1..]);
    let dearest = costs.iter().fold(0, |dearest, &cost| cost.max(dearest));
    let typical = costs[usize::from(costs[0] == dearest)];
    let cheapest = pool[lowest];
    costs.insert(dice.below(count) as usize, cheapest);
    let mut shares: Vec<u32> =
        costs.iter().map(|&cost| if cost == typical { 0 } else { 5 * dice.between(1, 3) }).collect();
    let rest = 100 - shares.iter().sum::<u32>();
    let mut statement = note!(ScaleTask, level == 2);
    let (mut sum, mut weighted_sum) = (0, 0);
    for (&cost, share) in costs.iter().zip(&mut shares) {
        *share = if cost == typical { rest } else { *share };
        statement.numbers.extend_from_slice(&[hundredths(cost), speed(cost), Cost::whole((*share).into())]);
        (sum, weighted_sum) = (sum + cost, weighted_sum + cost * *share);
    }
    let mean = Cost::from_millionths(i64::from(sum * 10_000 / count));
    let weighted_mean = Cost::from_millionths(i64::from(weighted_sum * 100));
    let terrains = Terrains { cheapest, typical, dearest, mean, weighted_mean, by_speed: level == 2 };
    let key = hundredths(cheapest);
    let steps = [ScaleStepSpeed, ScaleStepCheapest, ScaleStepHonest, ScaleStepStrongest];
    let solution = steps[usize::from(level < 2)..].iter().map(|&step| note!(step, key)).collect();
    let judge = move |reply: &str| Ok(terrains.judge(read_multiplier(reply)?));
    (statement, vec![Question::text(note!(ScaleAsk), solution, key.to_string(), Box::new(judge))])
}

fn speed(cost: u32) -> Cost {
    Cost::from_millionths((100_000_000 / cost).into())
}

/// A bare number, or a formula that is a multiple of Manhattan.
fn read_multiplier(reply: &str) -> Result<Cost, FormulaError> {
    let formula = Formula::parse(without_name(reply))?;
    let multiplier = formula.value(1, 0)?;
    let is_multiple = |&(dx, dy): &(u32, u32)| {
        let expected = multiplier.millionths().saturating_mul((dx + dy).into());
        formula.value(dx, dy).is_ok_and(|h| h.millionths().abs_diff(expected) <= (dx + dy).into())
    };
    let fits = formula.is_constant() || [(0, 0), (0, 1), (2, 3), (2047, 1000)].iter().all(is_multiple);
    if fits { within_limit(multiplier) } else { Err(unreadable(reply)) }
}

impl Terrains {
    fn judge(self, reply: Cost) -> Note {
        let key = hundredths(self.cheapest);
        let is_near = |mean: Cost| reply.millionths().abs_diff(mean.millionths()) < 10_000;
        let topic = match () {
            () if reply == key => return note!(Right),
            () if reply < Cost::ZERO => return note!(ScaleNegative, reply),
            () if reply < key => return self.extra_work(reply).unwrap_or(note!(ScaleWeaker, reply)),
            () if self.by_speed && reply == speed(self.cheapest) => ScaleSpeed,
            () if reply == hundredths(self.typical) => ScaleTypical,
            () if reply == hundredths(self.dearest) => ScaleDearest,
            () if reply == Cost::whole(1) => ScaleUnscaled,
            () if is_near(self.mean) || is_near(self.weighted_mean) => ScaleAverage,
            () => ScaleAbove,
        };
        let mut note =
            note!(topic, reply, key, Cost::from_millionths(4 * reply.millionths()), hundredths(4 * self.cheapest));
        // The straight way is of the typical terrain, and the cheapest one runs beside it.
        for cols in 4..=12 {
            let lanes = self.map(2, cols, &|row, col| row == 1 || col == 0 || col == cols - 1);
            let cost = |multiplier| search(lanes.as_ref()?, 0, cols - 1, multiplier)?.cost;
            if let (Some(found), Some(least), Some(lanes)) = (cost(reply), cost(key), &lanes)
                && found > least
            {
                note.numbers.extend_from_slice(&[Cost::whole((cols - 1).into()), found, least]);
                return note.on(lanes.to_string());
            }
        }
        note
    }

    fn extra_work(self, reply: Cost) -> Option<Note> {
        let (map, goal) = (self.map(5, 9, &|_, _| true)?, 8);
        let expanded = |multiplier| Some(search(&map, 0, goal, multiplier)?.expanded);
        Some(
            note!(ScaleWeaker, reply, goal, expanded(reply)?, expanded(hundredths(self.cheapest))?).on(map.to_string()),
        )
    }

    fn map(self, rows: u32, cols: u32, is_cheap: &dyn Fn(u32, u32) -> bool) -> Option<Map> {
        Map::from_fn(rows, cols, |row, col| {
            Some(hundredths(if is_cheap(row, col) { self.cheapest } else { self.typical }))
        })
        .ok()
    }
}

fn search(map: &Map, start: NodeId, goal: NodeId, multiplier: Cost) -> Option<Outcome> {
    let formula = Formula::parse(&multiplier.to_string()).ok()?.times_manhattan();
    let space = MapSpace::new(map, goal).ok()?.with_formula(&formula).ok()?;
    Some(Recording::complete(AnySpace::Map(space), start, Rules::default()).outcome())
}
