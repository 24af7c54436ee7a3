//! What a trap achieves. No score is ever stored or sent: it is worked out from the cells each time.

use std::cmp::{Ordering, Reverse};

use astar_core::{Algorithm, Cost, MapSpace, Outcome, Rules, Space, Weight};
use serde::Serialize;
use tsify::Tsify;

use super::Trap;
use crate::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TrapResult {
    Empty,
    NoPath,
    /// The search has walked over meadow alone, and no way is cheaper.
    OverMeadow {
        cost: Cost,
    },
    /// It has paid for other ground, and no way is cheaper.
    NoCheaperWay {
        cost: Cost,
    },
    Fooled {
        score: TrapScore,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct TrapScore {
    /// What the search paid, and what the cheapest path costs.
    pub paid: Cost,
    pub least: Cost,
    /// The overpayment, rounded down.
    pub percent: u32,
    pub cells: usize,
    /// From 1 to 3.
    pub stars: usize,
}

impl Trap {
    pub fn result(&self) -> TrapResult {
        let (level, map) = (self.level(), self.map());
        let space = MapSpace::new(&map, level.goal).expect("a level's goal is on its map");
        let mut rules = Rules::of(level.algorithm);
        rules.weight = Weight::new(level.weight).expect("a level's weight is valid");
        let run = |rules| Recording::complete(space.clone(), level.start, rules).outcome();
        let (Outcome { cost: Some(paid), path, .. }, Some(least)) =
            (run(rules), run(Rules::of(Algorithm::Dijkstra)).cost)
        else {
            return TrapResult::NoPath;
        };
        if paid > least {
            let percent = ((paid - least).millionths() * 100 / least.millionths()) as u32;
            let stars = 1 + level.star_percents.iter().filter(|&&needed| percent >= needed).count();
            TrapResult::Fooled { score: TrapScore { paid, least, percent, cells: self.cell_count(), stars } }
        } else if self.cell_count() == 0 {
            TrapResult::Empty
        } else if path.windows(2).all(|pair| space.move_cost(pair[0], pair[1]) == Some(Cost::whole(1))) {
            TrapResult::OverMeadow { cost: paid }
        } else {
            TrapResult::NoCheaperWay { cost: paid }
        }
    }

    /// The larger overpayment, as it is shown, wins; with equal ones, the fewer cells. Traps that fool nobody are equal.
    pub fn compare(&self, other: &Trap) -> Ordering {
        let rank = |trap: &Trap| match trap.result() {
            TrapResult::Fooled { score } => Some((score.percent, Reverse(score.cells))),
            _ => None,
        };
        rank(self).cmp(&rank(other))
    }
}
