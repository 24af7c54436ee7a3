//! Finds an answer in what she printed.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::answer::is_near;

const MOST_ANSWER_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Printed {
    /// Every pair of numbers in brackets.
    Pairs,
    /// Every line that is two numbers.
    Rows,
    /// Every line that is a vertex, after this word if there is one.
    Column { word: String },
    /// The first or the last line with this word before a colon, from the colon on; or with no word, one without a colon.
    Line { word: String, is_last: bool },
    /// The first or the last number that follows this word on its line.
    Number { word: String, is_last: bool },
}

impl Printed {
    /// `names` are those of the vertices, which change from test to test and so are no words.
    pub fn all(output: &str, names: &[String]) -> Vec<Printed> {
        let mut found = vec![Printed::Pairs, Printed::Rows];
        found.extend(column(output, names).map(|(word, _)| Printed::Column { word }));
        for is_last in [true, false] {
            found.extend(lines(output).map(|(word, _)| Printed::Line { word, is_last }));
            found.extend(numbers(output, names).into_iter().map(|(word, _)| Printed::Number { word, is_last }));
        }
        found
    }

    /// She prints such a line again and again, as at each step of her search.
    pub fn is_repeated(&self, output: &str, names: &[String]) -> bool {
        let is_picked =
            matches!(self, Printed::Line { word, .. } if !word.is_empty()) || matches!(self, Printed::Number { .. });
        is_picked && output.lines().filter(|line| !self.read(line, names).is_null()).count() > MOST_ANSWER_LINES
    }

    pub fn read(&self, output: &str, names: &[String]) -> Value {
        fn pick<T>(found: impl Iterator<Item = (String, T)>, word: &str, is_last: bool) -> Option<T> {
            let mut found = found.filter(|(own, _)| own == word).map(|(_, value)| value);
            if is_last { found.last() } else { found.next() }
        }
        match self {
            Printed::Pairs => json!(pairs(output)),
            Printed::Rows => {
                let row =
                    |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<i32>>>();
                json!(output.lines().filter_map(row).filter(|row| row.len() == 2).collect::<Vec<_>>())
            }
            Printed::Column { word } => {
                json!(column(output, names).filter(|line| line.0 == *word).map(|line| line.1).collect::<Vec<_>>())
            }
            Printed::Line { word, is_last } => json!(pick(lines(output), word, *is_last)),
            Printed::Number { word, is_last } => json!(pick(numbers(output, names).into_iter(), word, *is_last)),
        }
    }
}

pub fn pairs(text: &str) -> Vec<[i32; 2]> {
    let pair = |text: &str| {
        let (first, second) = text.split_once([')', ']'])?.0.split_once([',', ';', ' '])?;
        Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
    };
    text.split(['(', '[']).skip(1).filter_map(pair).collect()
}

/// Two or more lines of bare digits and signs are a picture of a map, and do not count.
pub fn has_numbers(output: &str) -> bool {
    let is_row = |line: &&str| {
        line.matches(char::is_numeric).count() > 2 && !line.contains('(') && !line.contains(char::is_lowercase)
    };
    let (rows, others): (Vec<_>, Vec<_>) =
        output.lines().filter(|line| line.contains(char::is_numeric)).partition(is_row);
    rows.len() == 1 || !others.is_empty()
}

/// Not a vertex, nor a part of a cell or a list.
pub fn has_labelled_number(output: &str, names: &[String]) -> bool {
    let outside: String = output
        .split(['(', '['])
        .enumerate()
        .map(|(at, part)| if at == 0 { part } else { part.rsplit_once([')', ']']).map_or("", |part| part.1) })
        .collect();
    numbers(&outside, names).iter().any(|(word, number)| !word.is_empty() && !names.contains(&number.to_string()))
}

pub fn count_of_numbers(output: &str) -> usize {
    numbers(output, &[]).len()
}

pub fn mentions(output: &str, number: f64) -> bool {
    numbers(output, &[]).into_iter().any(|(_, printed)| is_near(printed, number))
}

/// In `Path: A B cost: 4` the part between the colons counts too, under the word `Path:`.
fn lines(output: &str) -> impl Iterator<Item = (String, &str)> {
    output.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| {
        let Some((label, rest)) = line.rsplit_once(':') else { return vec![(String::new(), line)] };
        let word = label.split([' ', ':']).find(|word| !word.is_empty()).unwrap_or(":");
        let between = label.split(':').nth(1).map(|part| (format!("{word}:"), part));
        between.into_iter().chain([(word.to_string(), rest)]).collect()
    })
}

fn column<'a>(output: &'a str, names: &[String]) -> impl Iterator<Item = (String, &'a str)> {
    output.lines().map(str::trim).filter_map(|line| {
        let is_name = |text: &str| names.iter().any(|name| name == text);
        let (word, vertex) = line.split_once(' ').filter(|_| !is_name(line)).unwrap_or(("", line));
        (is_name(vertex) && !is_name(word)).then(|| (word.to_string(), vertex))
    })
}

fn numbers(output: &str, names: &[String]) -> Vec<(String, f64)> {
    let mut found = Vec::new();
    for line in output.lines() {
        let mut word = "";
        for token in line.split(|letter: char| !letter.is_alphanumeric() && !"-.".contains(letter)) {
            match token.trim_end_matches('.').parse::<f64>() {
                Ok(number) => found.push((word.to_string(), if number.is_finite() { number } else { -1.0 })),
                _ if token.contains(char::is_alphabetic) && !names.iter().any(|name| name == token) => word = token,
                _ => {}
            }
        }
    }
    found
}
