//! Her demo, run as it is, as `runner/check/survey.py` reports it. Names only set the order in which readings are tried.

use serde::{Deserialize, Serialize};

use super::literal::Literal;
use super::printed;
use crate::exchange::Outcome;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Survey {
    /// Every number in her text.
    pub numbers: Vec<f64>,
    /// Each whole one, with its line and column.
    pub whole_numbers: Vec<(i32, [u32; 2])>,
    pub functions: Vec<String>,
    /// The likeliest search, in case nothing calls it.
    pub uncalled: Option<Signature>,
    pub outcome: Outcome,
    /// Modules that she imports and the page lacks.
    pub absent: Vec<String>,
    pub has_read: bool,
    /// How many of the slips in `runner/check/repairs.py` she may have made.
    pub repairs: usize,
    pub uses_numpy: bool,
    /// Whether the search returns anything but a constant.
    pub has_returns: bool,
    /// The steps before the search begins.
    pub setup_steps: u32,
    pub group: usize,
    pub calls: Vec<SearchCall>,
    pub slots: Vec<Slot>,
}

#[derive(Deserialize)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
    pub class: Option<String>,
    pub constructor: Vec<String>,
}

#[derive(Deserialize)]
pub struct SearchCall {
    pub name: String,
    /// The line at which the search begins.
    pub search: u32,
    pub line: u32,
    pub text: String,
    /// Its arguments that are functions or single values.
    pub settings: Vec<(String, String)>,
}

/// A value of her demo that a test can replace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    /// A place in her text; with `@`, a container to refill; with `#`, a part of the sample.
    pub key: String,
    /// Each variable and parameter that it passes through.
    pub names: Vec<String>,
    pub label: String,
    pub value: Literal,
    #[serde(default)]
    pub is_literal: bool,
    /// It is set inside the search.
    #[serde(default)]
    pub is_inner: bool,
    /// The search gets it as an argument.
    #[serde(default)]
    pub is_argument: bool,
    /// If it is written as a series of calls, the number of arguments in each.
    #[serde(default)]
    pub arity: usize,
}

/// Whole words, and then the beginnings of words.
type Vocabulary = (&'static str, &'static str);

const ENDS: [Vocabulary; 2] = [
    ("s sx sy sr sc si sj x1 y1 r1 c1 x0 y0 ot от from", "start src source begin init origin nach нач старт entr"),
    (
        "t g e f gx gy tx ty ex ey fx fy gr gc tr tc er ec x2 y2 r2 c2 do до to",
        "goal end fin target dest dst stop exit cel kon цел кон финиш выход",
    ),
];
const SIZE: Vocabulary =
    ("n m w h r c v nx ny", "row col wid heig size side dim len num count vert shir vys razm шир выс разм стро столб");
const ESTIMATE: Vocabulary = ("h", "heur hval estim ocen evr sld straight оцен эвр");

fn is_in(name: &str, (words, beginnings): Vocabulary) -> bool {
    let spaced: String = name
        .chars()
        .zip(" ".chars().chain(name.chars()))
        .flat_map(|(letter, before)| {
            (letter.is_uppercase() && before.is_lowercase()).then_some('_').into_iter().chain(letter.to_lowercase())
        })
        .collect();
    spaced.split('_').any(|word| {
        words.split(' ').any(|known| known == word) || beginnings.split(' ').any(|known| word.starts_with(known))
    })
}

/// 0 for the start and 1 for the goal.
pub fn names_end(name: &str, end: usize) -> bool {
    is_in(name, ENDS[end])
}

pub fn names_size(name: &str) -> bool {
    is_in(name, SIZE) && !names_end(name, 0) && !names_end(name, 1)
}

pub fn names_estimate(name: &str) -> bool {
    is_in(name, ESTIMATE)
}

impl Survey {
    /// It prints numbers, and more than a picture of its map.
    pub fn prints_numbers(&self) -> bool {
        printed::has_numbers(self.outcome.output())
    }
}

impl Slot {
    pub fn is_input(&self) -> bool {
        self.key.starts_with('#')
    }

    pub fn is_refilled(&self) -> bool {
        self.key.starts_with('@')
    }

    /// Whether this line and column of her text are replaced with it.
    pub fn covers(&self, place: [u32; 2]) -> bool {
        let span = |key: &str| key.split(':').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>();
        self.key.split(',').filter_map(span).any(|span| (&span[..2]..&span[2..]).contains(&&place[..]))
    }

    /// The lines that put this value into her file.
    pub fn python(&self, value: &Literal) -> String {
        let call = |row: &Literal| match row.items() {
            Some((_, parts)) if self.arity > 1 => parts.iter().map(Literal::python).collect::<Vec<_>>().join(", "),
            _ => row.python(),
        };
        match (self.label.as_str(), value.items()) {
            (label, Some((_, rows))) if self.arity > 0 => {
                rows.iter().map(|row| format!("{label}({})", call(row))).collect::<Vec<_>>().join("\n")
            }
            ("", _) => value.python(),
            (label, _) => format!("{label} = {}", value.python()),
        }
    }

    pub fn is_named(&self, suits: impl Fn(&str) -> bool) -> bool {
        self.names.iter().any(|name| suits(name))
    }

    /// How strongly her file offers it as this end: less if it is named as the other one.
    pub fn weight_as(&self, end: usize) -> i32 {
        let [own, other] = [end, 1 - end].map(|end| i32::from(self.is_named(|name| names_end(name, end))));
        3 * i32::from(self.is_argument || self.is_input()) + 3 * own - 2 * other * (1 - own)
    }
}

/// Where a test's start or goal goes. With no slot and no mark it is pinned, or else any.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct End {
    pub slots: Vec<Slot>,
    /// The number of the value that stands in its cell.
    pub mark: Option<usize>,
    pub is_pinned: bool,
    /// Her demo writes it out once more, as in `search("A", "F", path=["A"])`.
    pub echoes: Vec<Slot>,
}

impl End {
    /// A bare number that equals an end may be anything, such as the cost so far.
    pub fn is_echoed_by(&self, other: &Slot) -> bool {
        let [own] = &self.slots[..] else { return false };
        let is_number = own.value.number().is_some();
        let is_echo = match &other.value {
            Literal::Items(_, items) if items.len() == 1 => {
                items[0] == own.value
                    || (!is_number && items[0].items().is_some_and(|entry| entry.1.contains(&own.value)))
            }
            Literal::Pairs(pairs) => pairs.len() == 1 && pairs[0].0 == own.value,
            value => *value == own.value && !is_number,
        };
        is_echo && other.is_literal && !other.is_inner && !other.is_input() && !own.is_input()
    }

    pub fn is_any(&self) -> bool {
        *self == End::default()
    }

    pub fn shares_with(&self, other: &End) -> bool {
        self.slots.iter().any(|slot| other.slots.contains(slot))
    }
}
