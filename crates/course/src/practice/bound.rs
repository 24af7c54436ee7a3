//! `bound`: the worst cost for a weight, or the largest weight for a tolerance; then whether some cost is possible.
//!
//! On the hard level the weight hides in a multiple of Manhattan, on a map whose cheapest cell does not cost 1.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{hundredths, whole};
use super::{Dice, Generated, Grade, Kind, Question};
use astar_core::Cost;

const WEIGHTS: [&[u32]; 3] = [
    &[110, 120, 130, 140, 150, 160, 180, 250],
    &[105, 115, 125, 135, 145, 175, 225],
    &[110, 120, 130, 140, 150, 160, 180],
];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoundTask {
    pub shortest: u32,
    /// The cheapest cell's cost, where the task speaks of a multiple of Manhattan instead of the weight.
    pub cheapest: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BoundAsk {
    /// `multiple` is the weight, unless the task has a cheapest cell.
    Cost { multiple: Cost },
    /// `limit` is the tolerance as a cost, where it is given so.
    Weight { percent: u32, limit: Option<u32> },
    /// The reply is 1 for yes.
    Possible { weight: Cost, cost: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BoundStep {
    Scale { multiple: Cost, cheapest: Cost, weight: Cost },
    Cost { weight: Cost, bound: u32 },
    Weight { weight: Cost, bound: u32 },
    Multiple { weight: Cost, cheapest: Cost, multiple: Cost },
    Range { weight: Cost, bound: u32 },
}

/// A multiple of Manhattan, or a plain weight, and how it breaks a limit on the path's cost.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoundBreach {
    pub multiple: Cost,
    pub weight: Cost,
    /// The most that this weight may pay.
    pub promised: Cost,
    pub limit: Cost,
    pub example: Option<BoundExample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoundExample {
    pub graph: String,
    pub found: Cost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BoundFinding {
    NeverDearer { breach: BoundBreach },
    OnlyExcess { breach: BoundBreach },
    Added { breach: BoundBreach },
    IgnoresScale { cheapest: Cost, breach: BoundBreach },
    TooLow { breach: BoundBreach },
    Loose { reply: Cost },
    ShareAsWeight { multiple: Cost, weight: Cost },
    PercentAsWeight { breach: BoundBreach },
    TooHeavy { breach: BoundBreach },
    Cautious { reply: Cost },
    Negative,
    Exactly { cost: u32, weight: Cost, bound: u32, graph: String },
    AlwaysWorse { cost: u32, weight: Cost, graph: String },
    Unbounded { cost: u32, weight: Cost, bound: u32 },
    BelowShortest { cost: u32 },
}

impl Kind for BoundTask {
    type Ask = BoundAsk;
    type Step = BoundStep;
    type Finding = BoundFinding;
}

impl Generated for BoundTask {
    const NAME: &'static str = "bound";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let weight = dice.pick(WEIGHTS[level as usize]);
        let shortest =
            if level == 1 { 20 * dice.between(6, 15) } else { 10 * dice.between(6, 9) + 50 * dice.below(2) * level };
        let cheapest = if level == 2 { dice.pick(&[50, 200, 300, 400, 500]) } else { 100 };
        let promise = Promise { shortest, weight, cheapest };
        let first = if dice.toss() { promise.ask_cost() } else { promise.ask_weight(level == 1) };
        let task = BoundTask { shortest, cheapest: (level == 2).then(|| hundredths(cheapest)) };
        (task, vec![first, promise.ask_possible(dice)])
    }
}

/// The weight and the cheapest cell's cost are in hundredths.
#[derive(Clone, Copy)]
struct Promise {
    shortest: u32,
    weight: u32,
    cheapest: u32,
}

impl Promise {
    fn bound(self) -> u32 {
        self.shortest * self.weight / 100
    }

    fn multiple(self) -> Cost {
        hundredths(self.weight * self.cheapest / 100)
    }

    fn ask_cost(self) -> Question<BoundTask> {
        use BoundFinding::*;
        let (shortest, bound, multiple) = (whole(self.shortest), whole(self.bound()), self.multiple());
        let (weight, cheapest) = (hundredths(self.weight), hundredths(self.cheapest));
        let judge = move |reply: Cost| {
            let breach = self.breach(multiple, reply);
            Grade::wrong(match () {
                () if reply == times(multiple, shortest) => IgnoresScale { cheapest, breach },
                () if reply > bound => return Grade::partly(Loose { reply }),
                () if reply == shortest => NeverDearer { breach },
                () if reply == bound - shortest => OnlyExcess { breach },
                () if reply == shortest + weight => Added { breach },
                () => TooLow { breach },
            })
        };
        let scale = (multiple != weight).then_some(BoundStep::Scale { multiple, cheapest, weight });
        let solution = scale.into_iter().chain([BoundStep::Cost { weight, bound: self.bound() }]).collect();
        Question::number(BoundAsk::Cost { multiple }, solution, bound, judge)
    }

    fn ask_weight(self, as_cost: bool) -> Question<BoundTask> {
        use BoundFinding::*;
        let (key, percent, bound) = (self.multiple(), self.weight - 100, self.bound());
        let (weight, cheapest) = (hundredths(self.weight), hundredths(self.cheapest));
        let judge = move |reply: Cost| {
            let breach = self.breach(reply, whole(bound));
            let is_share = [reply, breach.weight].contains(&hundredths(percent)) && breach.weight < Cost::whole(1);
            Grade::wrong(match () {
                () if reply == weight => IgnoresScale { cheapest, breach },
                () if is_share => ShareAsWeight { multiple: reply, weight: breach.weight },
                () if reply < Cost::ZERO => Negative,
                () if reply < key => return Grade::partly(Cautious { reply }),
                () if reply == whole(percent) || reply == whole(self.weight) => PercentAsWeight { breach },
                () => TooHeavy { breach },
            })
        };
        let scale = (key != weight).then_some(BoundStep::Multiple { weight, cheapest, multiple: key });
        let solution = [BoundStep::Weight { weight, bound }].into_iter().chain(scale).collect();
        Question::number(BoundAsk::Weight { percent, limit: as_cost.then_some(bound) }, solution, key, judge)
    }

    fn ask_possible(self, dice: &mut Dice) -> Question<BoundTask> {
        use BoundFinding::*;
        let (shortest, bound, weight) = (self.shortest, self.bound(), hundredths(self.weight));
        let cost = match dice.below(6) {
            0 => shortest,
            1 | 2 => dice.between(shortest + 1, bound - 3),
            3 => shortest - dice.between(1, 9),
            _ => bound + dice.between(1, 9),
        };
        let graph = |direct| self.triangle(weight, Cost::whole(1), whole(direct));
        let (no, yes) = match () {
            () if cost < shortest => (Grade::RIGHT, Grade::wrong(BelowShortest { cost })),
            () if cost > bound => (Grade::RIGHT, Grade::wrong(Unbounded { cost, weight, bound })),
            () if cost == shortest => {
                (Grade::wrong(AlwaysWorse { cost, weight, graph: graph(bound + 1) }), Grade::RIGHT)
            }
            () => (Grade::wrong(Exactly { cost, weight, bound, graph: graph(cost) }), Grade::RIGHT),
        };
        Question::choice(BoundAsk::Possible { weight, cost }, vec![BoundStep::Range { weight, bound }], vec![no, yes])
    }

    /// With a graph on which this multiple pays more than `limit`, where there is one.
    fn breach(self, multiple: Cost, limit: Cost) -> BoundBreach {
        let shortest = whole(self.shortest);
        let per_cheapest = |cost: Cost| Cost::from_millionths(cost.millionths() * 100 / i64::from(self.cheapest));
        let weight = per_cheapest(multiple);
        let example = [1_000_000, 100_000, 10_000, 1_000].map(Cost::from_millionths).into_iter().find_map(|first| {
            // The dearest direct edge, in steps of `first`, that still pops before the way round.
            let detour_f = first + times(weight, shortest - first);
            let found = Cost::from_millionths((detour_f.millionths() - 1) / first.millionths() * first.millionths());
            let fits = found > limit && found > shortest && detour_f.is_within_given_limit();
            fits.then(|| BoundExample { graph: self.triangle(weight, first, found), found })
        });
        let promised = per_cheapest(Cost::from_millionths(multiple.millionths() * i64::from(self.shortest)));
        BoundBreach { multiple, weight, promised, limit, example }
    }

    /// s → a → t is the shortest path, and h(a) is the exact remainder times the weight.
    fn triangle(self, weight: Cost, first: Cost, direct: Cost) -> String {
        let rest = whole(self.shortest) - first;
        let h = times(weight, rest);
        format!("s @ 0 90; a @ 120 0; t @ 240 90; h(a) = {h}; s -> a {first}; a -> t {rest}; s -> t {direct}")
    }
}

/// The product, where `cost` has at most three decimals.
fn times(factor: Cost, cost: Cost) -> Cost {
    Cost::from_millionths(factor.millionths().saturating_mul(cost.millionths() / 1_000) / 1_000)
}
