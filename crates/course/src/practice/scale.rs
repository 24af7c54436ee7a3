//! `scale`: the strongest honest multiple of Manhattan for a set of terrains. The hard level gives speeds, not costs.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::hundredths;
use super::{Dice, Generated, Grade, Kind, Question};
use crate::answers::formula::{self, read_formula};
use crate::answers::number::{is_in_short_times, not_a_number, read_given_number, within_limit, without_name};
use crate::{AnySpace, Recording};
use astar_core::{Cost, Formula, FormulaError, Map, MapSpace, NodeId, Outcome, Rules};

/// Each level's costs, in hundredths. The hard level's have speeds that are short decimals.
const COSTS: [&[u32]; 3] = [
    &[200, 300, 400, 500, 600, 700, 800, 900],
    &[20, 25, 40, 50, 75, 80, 100, 150, 200, 300, 500],
    &[10, 20, 25, 40, 50, 80, 125, 200, 250, 400, 500],
];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScaleTask {
    /// Whether the statement shows speeds instead of costs.
    pub by_speed: bool,
    pub terrains: Vec<ScaleTerrain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScaleTerrain {
    pub cost: Cost,
    pub speed: Cost,
    /// Of the map.
    pub percent: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ScaleAsk {
    Multiplier,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ScaleStep {
    Speed { speed: Cost, cheapest: Cost },
    Cheapest { cheapest: Cost },
    Honest { cheapest: Cost },
    Strongest { cheapest: Cost },
}

/// A multiplier that overestimates: `h` and `remainder` are four cheapest cells from the goal.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScaleExcess {
    pub reply: Cost,
    pub cheapest: Cost,
    pub h: Cost,
    pub remainder: Cost,
    pub detour: Option<ScaleDetour>,
}

/// A map on which the excess costs the shortest path from cell 0.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScaleDetour {
    pub map: String,
    pub goal: NodeId,
    pub found: Cost,
    pub least: Cost,
}

/// A map on which a weak multiplier expands more cells on the way from cell 0.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScaleWork {
    pub map: String,
    pub goal: NodeId,
    pub expanded: u32,
    pub needed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ScaleFinding {
    Typical { excess: ScaleExcess },
    Dearest { excess: ScaleExcess },
    Average { excess: ScaleExcess },
    Unscaled { excess: ScaleExcess },
    Speed { excess: ScaleExcess },
    Above { excess: ScaleExcess },
    Weaker { reply: Cost, cheapest: Cost, work: Option<ScaleWork> },
    Negative { reply: Cost },
}

impl Kind for ScaleTask {
    type Ask = ScaleAsk;
    type Step = ScaleStep;
    type Finding = ScaleFinding;
}

impl Generated for ScaleTask {
    const NAME: &'static str = "scale";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let pool = COSTS[level as usize];
        // The answer is drawn first, or the pool's lowest cost would be right most of the time.
        let lowest = dice.below(if level == 0 { 5 } else { 6 }) as usize;
        let count = 3 + level;
        let mut costs = dice.several(count - 1, &pool[lowest + 1..]);
        let dearest = costs.iter().fold(0, |dearest, &cost| cost.max(dearest));
        let typical = costs[usize::from(costs[0] == dearest)];
        let cheapest = pool[lowest];
        costs.insert(dice.below(count) as usize, cheapest);
        let shares: Vec<u32> =
            costs.iter().map(|&cost| if cost == typical { 0 } else { 5 * dice.between(1, 3) }).collect();
        let rest = 100 - shares.iter().sum::<u32>();
        let (mut listed, mut sum, mut weighted_sum) = (Vec::new(), 0, 0);
        for (&cost, share) in costs.iter().zip(shares) {
            let percent = if cost == typical { rest } else { share };
            listed.push(ScaleTerrain { cost: hundredths(cost), speed: speed(cost), percent });
            (sum, weighted_sum) = (sum + cost, weighted_sum + cost * percent);
        }
        let mean = Cost::from_millionths(i64::from(sum * 10_000 / count));
        let weighted_mean = Cost::from_millionths(i64::from(weighted_sum * 100));
        let by_speed = level == 2;
        let terrains = Terrains { cheapest, typical, dearest, mean, weighted_mean, by_speed };
        let (key, judge) =
            (hundredths(cheapest), move |reply: &str| Ok(terrains.judge(read_multiplier(reply, by_speed)?)));
        let question = Question::text(ScaleAsk::Multiplier, terrains.solution(), key.to_string(), judge)
            .read_by(|reply| formula::reading(without_name(reply)));
        (ScaleTask { by_speed, terrains: listed }, vec![question])
    }
}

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

fn speed(cost: u32) -> Cost {
    Cost::from_millionths((100_000_000 / cost).into())
}

/// A bare number, or a formula that is a multiple of Manhattan.
fn read_multiplier(reply: &str, counts_hours: bool) -> Result<Cost, FormulaError> {
    if counts_hours && is_in_short_times(reply) {
        return Err(not_a_number(reply));
    }
    if let Ok(number) = read_given_number(reply) {
        return Ok(number);
    }
    let formula = read_formula(without_name(reply))?;
    let multiplier = formula.value(1, 0)?;
    let is_multiple = |&(dx, dy): &(u32, u32)| {
        let expected = multiplier.millionths().saturating_mul((dx + dy).into());
        formula.value(dx, dy).is_ok_and(|h| h.millionths().abs_diff(expected) <= (dx + dy).into())
    };
    let fits = [(0, 0), (0, 1), (2, 3), (2047, 1000)].iter().all(is_multiple);
    if fits { within_limit(multiplier) } else { Err(not_a_number(reply)) }
}

impl Terrains {
    fn solution(self) -> Vec<ScaleStep> {
        use ScaleStep::*;
        let cheapest = hundredths(self.cheapest);
        let conversion = self.by_speed.then(|| Speed { speed: speed(self.cheapest), cheapest });
        conversion.into_iter().chain([Cheapest { cheapest }, Honest { cheapest }, Strongest { cheapest }]).collect()
    }

    fn judge(self, reply: Cost) -> Grade<ScaleFinding> {
        use ScaleFinding::*;
        let cheapest = hundredths(self.cheapest);
        let is_near = |mean: Cost| reply.millionths().abs_diff(mean.millionths()) < 10_000;
        let excess = || self.excess(reply);
        Grade::wrong(match () {
            () if reply == cheapest => return Grade::RIGHT,
            () if reply < Cost::ZERO => Negative { reply },
            () if reply < cheapest => return Grade::partly(Weaker { reply, cheapest, work: self.extra_work(reply) }),
            () if self.by_speed && reply == speed(self.cheapest) => Speed { excess: excess() },
            () if reply == hundredths(self.typical) => Typical { excess: excess() },
            () if reply == hundredths(self.dearest) => Dearest { excess: excess() },
            () if reply == Cost::whole(1) => Unscaled { excess: excess() },
            () if is_near(self.mean) || is_near(self.weighted_mean) => Average { excess: excess() },
            () => Above { excess: excess() },
        })
    }

    fn excess(self, reply: Cost) -> ScaleExcess {
        let cheapest = hundredths(self.cheapest);
        // The straight way is of the typical terrain, and the cheapest one runs beside it.
        let detour = (4..=12).find_map(|cols| {
            let goal = cols - 1;
            let lanes = self.map(2, cols, &|row, col| row == 1 || col == 0 || col == goal)?;
            let (found, least) = (search(&lanes, 0, goal, reply)?.cost?, search(&lanes, 0, goal, cheapest)?.cost?);
            (found > least).then(|| ScaleDetour { map: lanes.to_string(), goal, found, least })
        });
        let (h, remainder) = (Cost::from_millionths(4 * reply.millionths()), hundredths(4 * self.cheapest));
        ScaleExcess { reply, cheapest, h, remainder, detour }
    }

    fn extra_work(self, reply: Cost) -> Option<ScaleWork> {
        let (map, goal) = (self.map(5, 9, &|_, _| true)?, 8);
        let expanded_with = |multiplier| Some(search(&map, 0, goal, multiplier)?.expanded);
        let (expanded, needed) = (expanded_with(reply)?, expanded_with(hundredths(self.cheapest))?);
        (expanded > needed).then(|| ScaleWork { map: map.to_string(), goal, expanded, needed })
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
