//! The one thing that practice says to the page: a topic, with the numbers and the figure that its wording needs.

use serde::Serialize;
use tsify::Tsify;

use super::Topic;
use astar_core::Cost;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Note {
    pub topic: Topic,
    /// Listed with each [`Topic`].
    pub numbers: Vec<Cost>,
    /// The text of a map or a graph, or nothing.
    pub figure: String,
}

impl Note {
    #[inline(never)]
    pub(super) fn new(topic: Topic, numbers: &[Cost]) -> Note {
        Note { topic, numbers: numbers.to_vec(), figure: String::new() }
    }

    #[inline(never)]
    pub(super) fn and(mut self, more: &[u32]) -> Note {
        for number in more {
            self.numbers.push(number.amount());
        }
        self
    }

    pub(super) fn on(self, figure: String) -> Note {
        Note { figure, ..self }
    }
}

pub(super) trait Amount: Copy {
    fn amount(self) -> Cost;
}

impl Amount for Cost {
    fn amount(self) -> Cost {
        self
    }
}

impl Amount for u32 {
    fn amount(self) -> Cost {
        Cost::whole(self.into())
    }
}

impl Amount for usize {
    fn amount(self) -> Cost {
        (self as u32).amount()
    }
}

impl Amount for bool {
    fn amount(self) -> Cost {
        u32::from(self).amount()
    }
}

pub(super) fn hundredths(count: u32) -> Cost {
    Cost::from_millionths(i64::from(count) * 10_000)
}

/// The whole part of a cost, and 0 for a negative one.
pub(super) fn units(cost: Cost) -> u32 {
    (cost.millionths() / 1_000_000).clamp(0, u32::MAX.into()) as u32
}

macro_rules! note {
    ($topic:expr $(, $number:expr)*) => {
        $crate::practice::Note::new($topic, &[$($crate::practice::note::Amount::amount($number)),*])
    };
}
pub(super) use note;
