//! Task 1.3: h is multiplied by 1.5. How much dearer can the path be?

use serde::Serialize;
use tsify::Tsify;

use super::Verdict;
use super::ratio_answer::{Claim, RatioAnswer, Sense, read_ratio};
use astar_core::{Cost, FormulaError};

const BOUND: Cost = Cost::from_millionths(1_500_000);

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct BoundGrade {
    pub verdict: Verdict,
    pub belief: BoundBelief,
    /// The answer as "so many times the shortest path's cost".
    pub ratio: Option<Cost>,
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
    /// «50», «на 0,5», «150%»: right or wrong, depending on the words left out.
    Ambiguous,
    NeverDearer,
    Unbounded,
    TooLow,
    TooHigh,
}

pub fn grade_bound(answer: &str) -> Result<BoundGrade, FormulaError> {
    let wrong = |belief, ratio| BoundGrade { verdict: Verdict::Wrong, belief, ratio };
    match read_ratio(answer)? {
        RatioAnswer::Unbounded => Ok(wrong(BoundBelief::Unbounded, None)),
        RatioAnswer::NoDearer => Ok(wrong(BoundBelief::NeverDearer, Some(Cost::whole(1)))),
        // An answer is as good as its worst claim.
        RatioAnswer::Claims(claims) => {
            claims.iter().map(grade_claim).max_by_key(|grade| grade.verdict as u8).ok_or(FormulaError::Empty)
        }
    }
}

fn grade_claim(&Claim { number, percent, by, times, of, sense }: &Claim) -> BoundGrade {
    let one = Cost::whole(1);
    let share = if percent { Cost::from_millionths(number.millionths() / 100) } else { number };
    let is_factor = if percent { of && !by } else { times || !by && share >= one };
    let ratio = if is_factor { share } else { one + share };
    let could_be_right = if percent { share == BOUND } else { share == BOUND - one || share == Cost::whole(50) };
    let (verdict, belief) = match sense {
        _ if could_be_right && !(by && percent || times || of) => (Verdict::Partly, BoundBelief::Ambiguous),
        _ if by && !percent && !times && share > Cost::ZERO => (Verdict::Wrong, BoundBelief::Difference),
        Sense::AtLeast => (Verdict::Wrong, BoundBelief::AtLeast),
        Sense::Exactly if ratio == BOUND => (Verdict::Partly, BoundBelief::Exactly),
        _ if ratio == BOUND => (Verdict::Right, BoundBelief::Bound),
        _ if share == BOUND && percent => (Verdict::Wrong, BoundBelief::WholeAsExcess),
        _ if ratio <= one => (Verdict::Wrong, BoundBelief::NeverDearer),
        _ if ratio < BOUND => (Verdict::Wrong, BoundBelief::TooLow),
        _ => (Verdict::Wrong, BoundBelief::TooHigh),
    };
    BoundGrade { verdict, belief, ratio: Some(ratio) }
}

/// A graph with an exact h on which weight 1.5 pays more than `ratio` times the optimum, for a ratio below 1.5.
/// With s→a 1, a→t 2k − 1 and s→t 3k − 1 it pays (3k − 1) / 2k.
pub fn nearly_worst_graph(ratio: Cost) -> Option<String> {
    let exceeds = |&k: &i64| i128::from(3 * k - 1) * 1_000_000 > i128::from(ratio.millionths()) * i128::from(2 * k);
    let k = [50, 500, 5_000, 50_000, 300_000].into_iter().find(exceeds)?;
    let (rest, direct, whole) = (2 * k - 1, 3 * k - 1, 2 * k);
    Some(format!(
        "h(s) = {whole}; h(a) = {rest}; s -> a 1; a -> t {rest}; s -> t {direct}\nstart s; goal t; s @ 0 70; a @ 100 0; t @ 200 70"
    ))
}
