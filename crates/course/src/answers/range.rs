//! The answer to "for which h at this node is the heuristic admissible, or consistent?"
//!
//! A reply is the least value, a tab, and the greatest or `∞`; or `none`. For admissibility the least is 0, and is not asked.

use astar_core::Cost;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::{is_infinity, read_number, spell_number};
use super::{EstimateRange, Grade};

const NO_VALUE: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "RangeProperty")]
pub enum Property {
    Admissible,
    Consistent,
}

/// `given` is absent for "no end".
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RangeGrade {
    Right,
    Unreadable {
        text: String,
    },
    /// `is_other_property` if it is the other property's end.
    HighTooHigh {
        given: Option<Cost>,
        is_other_property: bool,
    },
    HighTooLow {
        given: Cost,
        is_other_property: bool,
    },
    LowTooLow {
        given: Cost,
    },
    LowTooHigh {
        given: Cost,
    },
    /// She says that no value suits, and some does.
    NotEmpty,
    /// The ends are right, but the least is above the greatest.
    Empty,
}

impl From<RangeGrade> for Grade<RangeGrade> {
    fn from(found: RangeGrade) -> Self {
        match found {
            RangeGrade::Right => Grade::right(found),
            RangeGrade::Unreadable { .. } => Grade::unreadable(found),
            RangeGrade::Empty => Grade::partly(found),
            _ => Grade::wrong(found),
        }
    }
}

pub fn grade_range(range: &EstimateRange, property: Property, reply: &str) -> RangeGrade {
    let (least, most, other_most) = match property {
        Property::Admissible => (Cost::ZERO, range.remainder, range.most_consistent()),
        Property::Consistent => (range.least_consistent(), range.most_consistent(), range.remainder),
    };
    let is_empty = property == Property::Consistent && range.is_empty;
    if reply == NO_VALUE {
        return if is_empty { RangeGrade::Right } else { RangeGrade::NotEmpty };
    }
    let (low, high) = match read_ends(property, reply) {
        Ok(ends) => ends,
        Err(text) => return RangeGrade::Unreadable { text: text.trim().chars().take(40).collect() },
    };
    let is_other_property = high == other_most;
    match (high, most) {
        (Some(given), _) if most.is_none_or(|most| given < most) => RangeGrade::HighTooLow { given, is_other_property },
        _ if high != most => RangeGrade::HighTooHigh { given: high, is_other_property },
        _ if low < least => RangeGrade::LowTooLow { given: low },
        _ if low > least => RangeGrade::LowTooHigh { given: low },
        _ if is_empty => RangeGrade::Empty,
        _ => RangeGrade::Right,
    }
}

/// A right reply.
pub fn range_answer(range: &EstimateRange, property: Property) -> String {
    let spell = |most: Option<Cost>| most.map_or("∞".into(), spell_number);
    match property {
        Property::Admissible => format!("0\t{}", spell(range.remainder)),
        Property::Consistent if range.is_empty => NO_VALUE.into(),
        Property::Consistent => {
            format!("{}\t{}", spell(Some(range.least_consistent())), spell(range.most_consistent()))
        }
    }
}

/// The two ends, or the text that is not a number.
fn read_ends(property: Property, reply: &str) -> Result<(Cost, Option<Cost>), &str> {
    let (low, high) = reply.split_once('\t').unwrap_or(("", reply));
    let low = if property == Property::Admissible { Cost::ZERO } else { read_number(low).map_err(|_| low)? };
    let is_endless = is_infinity(high) || high.trim().to_lowercase() == "нет";
    Ok((low, if is_endless { None } else { Some(read_number(high).map_err(|_| high)?) }))
}
