//! `h-range`: h is given at every vertex but one. Which values there are admissible, and which consistent?
//!
//! From the middle level the consistent range starts above 0; on the hard one it may be empty.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{units, whole};
use super::strip::Strip;
use super::{Dice, Generated, Kind, Question, first_fitting};
use crate::answers::{EstimateRange, Property, RangeGrade, grade_range, range_answer};
use astar_core::Cost;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HRangeTask {
    /// Its h at the vertex in question is 0, and is not shown.
    pub graph: String,
    pub range: EstimateRange,
}

/// The reply is as [`grade_range`] reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HRangeAsk {
    Admissible,
    Consistent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HRangeStep {
    Remainders,
    Admissible,
    Incoming,
    Outgoing,
    Consistent,
}

impl Kind for HRangeTask {
    type Ask = HRangeAsk;
    type Step = HRangeStep;
    type Finding = RangeGrade;
}

impl Generated for HRangeTask {
    const NAME: &'static str = "h-range";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        use HRangeStep::*;
        let is_empty = level == 2 && dice.below(3) == 0;
        let task = first_fitting(|| draw(dice, level, is_empty));
        let questions = vec![
            task.ask(HRangeAsk::Admissible, Property::Admissible, vec![Remainders, Admissible]),
            task.ask(HRangeAsk::Consistent, Property::Consistent, vec![Incoming, Outgoing, Consistent]),
        ];
        (task, questions)
    }
}

fn draw(dice: &mut Dice, level: u32, is_empty: bool) -> Option<HRangeTask> {
    let mut strip = Strip::draw(dice, level);
    let (remainders, goal) = (strip.remainders()?, strip.goal());
    let vertex = dice.between(1, goal - 1);
    for other in (0..goal).filter(|&other| other != vertex) {
        let remainder = units(remainders[other as usize]);
        strip.h[other as usize] = whole(remainder.saturating_sub(dice.below(4)).max(1));
    }
    let range = EstimateRange::of(&strip.audit()?, vertex);
    let (least, most) = (range.least_consistent(), range.most_consistent()?);
    let degree = strip.edges.iter().filter(|edge| edge.from == vertex || edge.to == vertex).count();
    // The two questions have different answers, and only this vertex can spoil the heuristic.
    let fits = most < range.remainder? && range.is_rest_consistent && range.is_empty == is_empty && least != most;
    let suits_level = level == 0 || least > Cost::ZERO && degree >= 2 + level as usize;
    (fits && suits_level).then(|| HRangeTask { graph: strip.text(), range })
}

impl HRangeTask {
    fn ask(&self, ask: HRangeAsk, property: Property, solution: Vec<HRangeStep>) -> Question<Self> {
        let range = self.range.clone();
        Question::text(ask, solution, range_answer(&range, property), move |reply| {
            Ok(grade_range(&range, property, reply).into())
        })
    }
}
