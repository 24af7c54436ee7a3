//! Task 3.2: a landmark's bound, by hand.

use astar_core::Cost;
use serde::Serialize;
use tsify::Tsify;

use crate::task::{Grade, Kind, Question, Variant};

/// The minutes between one landmark and the trip's ends.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LandmarkTimes {
    pub to_start: i32,
    pub to_goal: i32,
    pub from_start: i32,
    pub from_goal: i32,
}

impl LandmarkTimes {
    /// By the times from the landmark, and by the times to it.
    fn differences(&self) -> [i32; 2] {
        [self.to_goal - self.to_start, self.from_start - self.from_goal]
    }
}

#[derive(Serialize, Tsify)]
pub struct LandmarkTask {
    pub landmarks: [LandmarkTimes; 2],
}

/// The first landmark lies behind the start. The second lies beyond the goal, and its way back to the start is long.
pub const GIVEN: LandmarkTask = LandmarkTask {
    landmarks: [
        LandmarkTimes { to_start: 4, to_goal: 13, from_start: 6, from_goal: 12 },
        LandmarkTimes { to_start: 19, to_goal: 5, from_start: 16, from_goal: 5 },
    ],
};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LandmarkFinding {
    /// A negative difference without its sign, which bounds the way back.
    Unsigned {
        reply: Cost,
    },
    /// The bounds added up, or the way through a landmark.
    Sum {
        reply: Cost,
    },
    TooHigh {
        reply: Cost,
    },
    Negative,
    /// It is one of the differences, but not the greatest.
    Weaker {
        reply: Cost,
    },
    TooLow {
        reply: Cost,
    },
}

impl Kind for LandmarkTask {
    /// How many of the landmarks are used.
    type Ask = usize;
    /// Each used landmark's two differences.
    type Step = Vec<[i32; 2]>;
    type Finding = LandmarkFinding;
}

pub fn task() -> Variant<LandmarkTask> {
    Variant::fixed(GIVEN, (1..=GIVEN.landmarks.len()).map(question).collect())
}

fn question(count: usize) -> Question<LandmarkTask> {
    let whole = |minutes: i32| Cost::whole(minutes.into());
    let used = GIVEN.landmarks[..count].to_vec();
    let pairs: Vec<[i32; 2]> = used.iter().map(LandmarkTimes::differences).collect();
    let differences: Vec<Cost> = pairs.as_flattened().iter().copied().map(whole).collect();
    let key = differences.iter().copied().fold(Cost::ZERO, Cost::max);
    let added = whole(pairs.iter().map(|&[one, other]| one.max(other)).sum());
    let sums: Vec<Cost> = used.iter().map(|times| whole(times.from_start + times.to_goal)).chain([added]).collect();
    Question::number(count, vec![pairs], key, move |reply| match reply {
        _ if reply < Cost::ZERO => Grade::wrong(LandmarkFinding::Negative),
        _ if differences.contains(&reply) => Grade::partly(LandmarkFinding::Weaker { reply }),
        _ if differences.contains(&(Cost::ZERO - reply)) => Grade::wrong(LandmarkFinding::Unsigned { reply }),
        _ if sums.contains(&reply) => Grade::wrong(LandmarkFinding::Sum { reply }),
        _ if reply > key => Grade::wrong(LandmarkFinding::TooHigh { reply }),
        _ => Grade::wrong(LandmarkFinding::TooLow { reply }),
    })
}
