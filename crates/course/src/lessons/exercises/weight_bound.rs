//! Task 1.3: h is multiplied by 1.5. How much dearer can the path be?

use serde::Serialize;
use tsify::Tsify;

use crate::answers::ratio::{self, BoundClaim, BoundSense, BoundUnit, read_claims};
use crate::task::{Grade, Kind, Question, Variant, Verdict};
use astar_core::Cost;

const ONE: Cost = Cost::from_millionths(1_000_000);
const BOUND: Cost = Cost::from_millionths(1_500_000);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OverpaymentTask {}

impl Kind for OverpaymentTask {
    type Ask = ();
    type Step = ();
    type Finding = BoundOutcome;
}

pub fn task() -> Variant<OverpaymentTask> {
    let question = Question::text((), vec![()], "не больше чем в 1,5 раза".into(), |reply| {
        Ok(match grade_bound(reply) {
            found @ BoundOutcome::Graded { verdict, .. } => Grade::of(verdict, found),
            found @ BoundOutcome::Unreadable => Grade::unreadable(found),
        })
    });
    Variant::fixed(OverpaymentTask {}, vec![question.read_by(ratio::reading)])
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoundOutcome {
    /// Outside the grammar, or with a number whose unit is not clear. It is no attempt.
    Unreadable,
    Graded {
        verdict: Verdict,
        belief: BoundBelief,
        /// A graph on which weight 1.5 breaks the answer's promise, where a small one does.
        example: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoundBelief {
    Bound,
    /// The right number, taken for what always happens.
    Exactly,
    /// A floor in place of a ceiling.
    AtLeast,
    /// «на 150%»: the whole taken for the excess.
    WholeAsExcess,
    /// «на 1,5»: a factor taken for a difference.
    Difference,
    NeverDearer,
    Unbounded,
    TooLow,
    TooHigh,
}

impl BoundBelief {
    fn verdict(self) -> Verdict {
        match self {
            BoundBelief::Bound => Verdict::Right,
            BoundBelief::Exactly => Verdict::Partly,
            _ => Verdict::Wrong,
        }
    }
}

pub fn grade_bound(answer: &str) -> BoundOutcome {
    let claims = read_claims(answer).unwrap_or_default();
    if claims.iter().any(|claim| !claim.meanings().is_empty()) {
        return BoundOutcome::Unreadable;
    }
    // An answer is as good as its worst claim.
    match claims.iter().map(judge).max_by_key(|(belief, _)| belief.verdict()) {
        Some((belief, example)) => BoundOutcome::Graded { verdict: belief.verdict(), belief, example },
        None => BoundOutcome::Unreadable,
    }
}

fn judge(claim: &BoundClaim) -> (BoundBelief, Option<String>) {
    let (sense, unit, number) = match *claim {
        BoundClaim::Unbounded => return (BoundBelief::Unbounded, None),
        BoundClaim::NoDearer => (BoundSense::AtMost, BoundUnit::Times, ONE),
        BoundClaim::Amount { sense, unit, number } => (sense, unit, number),
    };
    // In millionths of a per cent of the shortest path's cost, so that no division rounds it.
    let percent = |factor: Cost| i128::from(factor.millionths()) * 100;
    let promised = match unit {
        BoundUnit::Times | BoundUnit::Bare => percent(number),
        BoundUnit::PercentOf => i128::from(number.millionths()),
        _ => percent(ONE) + i128::from(number.millionths()),
    };
    let dearer = || refuting_graph(|found, best| i128::from(found) * percent(ONE) > promised * i128::from(best));
    match sense {
        BoundSense::AtLeast => (BoundBelief::AtLeast, Some(detour_graph(100, 120))),
        _ if unit == BoundUnit::More && number > Cost::ZERO => {
            (BoundBelief::Difference, refuting_graph(|found, best| (found - best) * 1_000_000 > number.millionths()))
        }
        BoundSense::Exactly if promised == percent(BOUND) => (BoundBelief::Exactly, None),
        _ if promised == percent(BOUND) => (BoundBelief::Bound, None),
        _ if unit == BoundUnit::PercentMore && number == Cost::whole(150) => (BoundBelief::WholeAsExcess, None),
        _ if promised <= percent(ONE) => (BoundBelief::NeverDearer, dearer()),
        _ if promised < percent(BOUND) => (BoundBelief::TooLow, dearer()),
        _ => (BoundBelief::TooHigh, None),
    }
}

/// The smallest of the nearly worst graphs on which the cost found and the best cost break a promise.
fn refuting_graph(breaks: impl Fn(i64, i64) -> bool) -> Option<String> {
    let costs = [100, 1_000, 10_000, 100_000, 600_000].map(|best| (best * 3 / 2 - 1, best));
    costs.into_iter().find(|&(found, best)| breaks(found, best)).map(|(found, best)| detour_graph(found, best))
}

/// A graph with an exact h and two ways to t: a direct edge, and one through a. Weight 1.5 takes the direct edge as
/// long as it costs less than 1.5 times the other way.
fn detour_graph(direct: i64, through: i64) -> String {
    let (least, rest) = (direct.min(through), through - 1);
    format!(
        "h(s) = {least}; h(a) = {rest}; s -> a 1; a -> t {rest}; s -> t {direct}\nstart s; goal t; s @ 0 70; a @ 100 0; t @ 200 70"
    )
}
