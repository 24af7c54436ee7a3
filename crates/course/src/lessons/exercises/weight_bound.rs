//! Task 1.3: h is multiplied by 1.5. How much dearer can the path be?

use serde::Serialize;
use tsify::Tsify;

use super::Verdict;
use super::ratio_answer::read_claims;
pub use super::ratio_answer::{BoundClaim, BoundSense, BoundUnit};
use astar_core::Cost;

const ONE: Cost = Cost::from_millionths(1_000_000);
const BOUND: Cost = Cost::from_millionths(1_500_000);
/// From here on a bare number is as likely to be per cent as a factor.
const LARGEST_BARE_FACTOR: Cost = Cost::from_millionths(4_000_000);

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoundOutcome {
    /// Outside the grammar. It is no attempt.
    Unreadable,
    /// «50», «на 0,5», «150%»: it depends on the words left out. No attempt either.
    Ambiguous { number: Cost },
    Graded {
        /// How the answer was understood.
        claims: Vec<BoundClaim>,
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
    if let Some(number) = claims.iter().find_map(ambiguous_number) {
        return BoundOutcome::Ambiguous { number };
    }
    // An answer is as good as its worst claim.
    match claims.iter().map(judge).max_by_key(|(belief, _)| belief.verdict() as u8) {
        Some((belief, example)) => BoundOutcome::Graded { claims, verdict: belief.verdict(), belief, example },
        None => BoundOutcome::Unreadable,
    }
}

fn ambiguous_number(claim: &BoundClaim) -> Option<Cost> {
    let &BoundClaim::Amount { unit, number, .. } = claim else {
        return None;
    };
    let is_fraction = Cost::ZERO < number && number < ONE;
    let is_ambiguous = match unit {
        BoundUnit::Bare => is_fraction || number > LARGEST_BARE_FACTOR,
        BoundUnit::Times => is_fraction,
        BoundUnit::More => is_fraction || number == Cost::whole(50),
        BoundUnit::BarePercent => number >= Cost::whole(100),
        BoundUnit::PercentMore | BoundUnit::PercentOf => false,
    };
    is_ambiguous.then_some(number)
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
