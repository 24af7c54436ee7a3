//! One statement of how much dearer a path may be than the cheapest.

use astar_core::Cost;

use crate::answers::number::spell_number;

const ONE: Cost = Cost::from_millionths(1_000_000);
/// From here on a bare number is as likely to be per cent as a factor.
const LARGEST_BARE_FACTOR: Cost = Cost::from_millionths(4_000_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoundClaim {
    Unbounded,
    NoDearer,
    Amount { sense: BoundSense, unit: BoundUnit, number: Cost },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoundSense {
    AtMost,
    Exactly,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoundUnit {
    /// «в 1,5 раза».
    Times,
    /// «на 50%».
    PercentMore,
    /// «150% от кратчайшего».
    PercentOf,
    /// «на 10».
    More,
    /// «50%».
    BarePercent,
    /// «1,5».
    Bare,
}

impl BoundSense {
    pub(super) fn words(self) -> &'static str {
        match self {
            BoundSense::AtMost => "не больше чем",
            BoundSense::Exactly => "ровно",
            BoundSense::AtLeast => "не меньше чем",
        }
    }
}

impl BoundClaim {
    /// Whether it says only that the path is no cheaper than the cheapest.
    pub(super) fn is_no_floor(&self) -> bool {
        use BoundUnit::*;
        let BoundClaim::Amount { sense: BoundSense::AtLeast, unit, number } = *self else { return false };
        number == Cost::ZERO || number == ONE && matches!(unit, Times | Bare)
    }

    /// What «50», «на 0,5» or «150%» may mean, given the words that were left out. Empty if it is clear.
    pub fn meanings(&self) -> Vec<BoundClaim> {
        use BoundUnit::*;
        let BoundClaim::Amount { sense, unit, number } = *self else { return Vec::new() };
        let as_percent = Cost::from_millionths(number.millionths().saturating_mul(100));
        let meanings = match unit {
            Bare | Times | More if Cost::ZERO < number && number < ONE => {
                [(PercentMore, as_percent), (PercentMore, number)]
            }
            Bare if number > LARGEST_BARE_FACTOR => [(PercentMore, number), (Times, number)],
            More if number == Cost::whole(50) => [(PercentMore, number), (Times, number)],
            BarePercent if number >= Cost::whole(100) => [(PercentMore, number), (PercentOf, number)],
            _ => return Vec::new(),
        };
        meanings.map(|(unit, number)| BoundClaim::Amount { sense, unit, number }).into()
    }

    /// A sentence that the grammar reads as this claim.
    pub(super) fn spelled(&self) -> String {
        let (sense, unit, number) = match *self {
            BoundClaim::Unbounded => return "путь может быть сколь угодно дороже".into(),
            BoundClaim::NoDearer => return "путь не дороже кратчайшего".into(),
            BoundClaim::Amount { sense, unit, number } => (sense.words(), unit, spell_number(number)),
        };
        match unit {
            BoundUnit::Times | BoundUnit::Bare => format!("путь дороже {sense} в {number} {}", times(&number)),
            BoundUnit::PercentMore | BoundUnit::BarePercent => format!("путь дороже {sense} на {number}%"),
            BoundUnit::PercentOf => format!("цена пути {sense} {number}% от кратчайшего"),
            BoundUnit::More => format!("путь дороже {sense} на {number}"),
        }
    }
}

/// The form of «раз» after this number.
fn times(number: &str) -> &'static str {
    let is_few = |count: u64| (2..=4).contains(&(count % 10)) && count / 10 % 10 != 1;
    if number.parse().is_ok_and(|count| !is_few(count)) { "раз" } else { "раза" }
}
