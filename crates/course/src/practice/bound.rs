//! `bound`: the worst cost for a weight, or the largest weight for a tolerance; then whether some cost is possible.
//!
//! On the hard level the weight hides in a multiple of Manhattan, on a map whose cheapest cell does not cost 1.

use super::Topic::{self, *};
use super::note::{Amount, hundredths, note};
use super::{Dice, Note, Question};
use astar_core::Cost;

const WEIGHTS: [&[u32]; 3] = [
    &[110, 120, 130, 140, 150, 160, 180, 250],
    &[105, 115, 125, 135, 145, 175, 225],
    &[110, 120, 130, 140, 150, 160, 180],
];

/// The weight and the cheapest cell's cost are in hundredths.
#[derive(Clone, Copy)]
struct Promise {
    shortest: u32,
    weight: u32,
    cheapest: u32,
}

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let weight = dice.pick(WEIGHTS[level as usize]);
    let shortest =
        if level == 1 { 20 * dice.between(6, 15) } else { 10 * dice.between(6, 9) + 50 * dice.below(2) * level };
    let cheapest = if level == 2 { dice.pick(&[50, 200, 300, 400, 500]) } else { 100 };
    let promise = Promise { shortest, weight, cheapest };
    let first = if dice.toss() { promise.ask_cost() } else { promise.ask_weight(level == 1) };
    let statement = note!(BoundTask, shortest, hundredths(if level == 2 { cheapest } else { 0 }));
    (statement, vec![first, promise.ask_possible(dice)])
}

impl Promise {
    fn bound(self) -> u32 {
        self.shortest * self.weight / 100
    }

    fn multiple(self) -> Cost {
        hundredths(self.weight * self.cheapest / 100)
    }

    fn step(self, topic: Topic) -> Note {
        note!(topic, hundredths(self.weight), self.bound(), self.multiple())
    }

    fn ask_cost(self) -> Question {
        let Promise { shortest, weight, cheapest } = self;
        let (bound, weight) = (self.bound().amount(), hundredths(weight));
        let judge = move |reply: Cost| {
            let topic = match () {
                () if reply == bound => return note!(Right),
                () if reply == times(self.multiple(), shortest.amount()) => BoundIgnoresScale,
                () if reply > bound => BoundLoose,
                () if reply == shortest.amount() => BoundNeverDearer,
                () if reply == bound - shortest.amount() => BoundOnlyExcess,
                () if reply == shortest.amount() + weight => BoundAdded,
                () => BoundTooLow,
            };
            self.exceed(topic, reply, weight, reply)
        };
        let steps = [BoundStepScale, BoundStepCost];
        let solution = steps[usize::from(cheapest == 100)..].iter().map(|&step| self.step(step)).collect();
        Question::number(note!(BoundAskCost, self.multiple()), solution, bound, Box::new(judge))
    }

    fn ask_weight(self, as_cost: bool) -> Question {
        let (key, percent) = (self.multiple(), self.weight - 100);
        let judge = move |reply: Cost| {
            let weight = Cost::from_millionths(reply.millionths().saturating_mul(100) / i64::from(self.cheapest));
            let topic = match () {
                () if reply == key => return note!(Right),
                () if reply == hundredths(self.weight) => BoundIgnoresScale,
                () if [reply, weight].contains(&hundredths(percent)) && weight < Cost::whole(1) => BoundShareAsWeight,
                () if reply < Cost::ZERO => BoundNegative,
                () if reply < key => BoundCautious,
                () if reply == percent.amount() || reply == self.weight.amount() => BoundPercentAsWeight,
                () => BoundTooHeavy,
            };
            self.exceed(topic, reply, weight, self.bound().amount())
        };
        let steps = &[BoundStepWeight, BoundStepMultiple][..1 + usize::from(self.cheapest != 100)];
        let ask = note!(BoundAskWeight, percent, if as_cost { self.bound() } else { 0 });
        Question::number(ask, steps.iter().map(|&step| self.step(step)).collect(), key, Box::new(judge))
    }

    fn ask_possible(self, dice: &mut Dice) -> Question {
        let (shortest, bound, weight) = (self.shortest, self.bound(), hundredths(self.weight));
        let (cost, mistake) = match dice.below(6) {
            0 => (shortest, BoundAlwaysWorse),
            1 | 2 => (dice.between(shortest + 1, bound - 3), BoundExactly),
            3 => (shortest - dice.between(1, 9), BoundBelowShortest),
            _ => (bound + dice.between(1, 9), BoundUnbounded),
        };
        let refuted = note!(mistake, cost, weight, bound);
        let options = if (shortest..bound).contains(&cost) {
            let direct = if cost == shortest { bound + 1 } else { cost };
            vec![refuted.on(self.triangle(weight, Cost::whole(1), direct.amount())), note!(Right)]
        } else {
            vec![note!(Right), refuted]
        };
        Question::choice(note!(BoundAskPossible, weight, cost), vec![self.step(BoundStepRange)], options)
    }

    /// Where it can, shows a graph on which this weight pays more than `limit`.
    fn exceed(self, topic: Topic, reply: Cost, weight: Cost, limit: Cost) -> Note {
        let shortest = self.shortest.amount();
        for first in [1_000_000, 100_000, 10_000, 1_000].map(Cost::from_millionths) {
            // The dearest direct edge, in steps of `first`, that still pops before the way round.
            let detour_f = first + times(weight, shortest - first);
            let direct = Cost::from_millionths((detour_f.millionths() - 1) / first.millionths() * first.millionths());
            if direct > limit && direct > shortest && direct.is_within_given_limit() {
                return note!(topic, reply, weight, direct).on(self.triangle(weight, first, direct));
            }
        }
        note!(topic, reply, weight, Cost::ZERO)
    }

    /// s → a → t is the shortest path, and h(a) is the exact remainder times the weight.
    fn triangle(self, weight: Cost, first: Cost, direct: Cost) -> String {
        let rest = self.shortest.amount() - first;
        let h = times(weight, rest);
        format!("s @ 0 90; a @ 120 0; t @ 240 90; h(a) = {h}; s -> a {first}; a -> t {rest}; s -> t {direct}")
    }
}

/// The product, where `cost` has at most three decimals.
fn times(factor: Cost, cost: Cost) -> Cost {
    Cost::from_millionths(factor.millionths().saturating_mul(cost.millionths() / 1_000) / 1_000)
}
