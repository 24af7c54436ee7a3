//! `1,400` is 1.4 in Russian and 1400 in English. Another number of the network has to show which is meant.

use super::problem::RoadProblem;
use crate::text::may_be_thousands;

const SIGNS: [char; 2] = [',', '.'];

/// For each of the signs.
#[derive(Default)]
pub struct Decimals {
    is_decimal: [bool; 2],
    first_doubt: [Option<RoadProblem>; 2],
}

impl Decimals {
    /// Takes a number as it is written. Unless `is_settled`, its sign may part thousands.
    pub fn note(&mut self, number: &str, is_settled: impl Fn(char) -> bool, doubt: impl Fn() -> RoadProblem) {
        for (at, sign) in SIGNS.into_iter().enumerate() {
            if !self.is_decimal[at]
                && let Some((before, after)) = number.trim_start_matches(['-', '−']).split_once(sign)
            {
                self.is_decimal[at] = is_settled(sign) || !may_be_thousands(before, after);
                self.first_doubt[at].get_or_insert_with(&doubt);
            }
        }
    }

    pub fn check(self) -> Result<(), RoadProblem> {
        let mut signs = self.is_decimal.into_iter().zip(self.first_doubt);
        signs.find_map(|(is_decimal, doubt)| doubt.filter(|_| !is_decimal)).map_or(Ok(()), Err)
    }
}
