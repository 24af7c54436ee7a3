//! What a comment or a constant says of a grid of zeros and ones: «0 — проход, 1 — стена», `WALL = 1`.

use crate::found::{Assumption, Attempts, Candidate, Fit};
use crate::text::{is_number, words};

const WALL_STEMS: &str = "стен препятств непроход гора заня wall obstac block impass barrier unwalk occup";
const FLOOR_STEMS: &str = "проход свобод пуст дорог коридор free open empty floor pass walkab path road clear";
const NEGATIONS: [&str; 6] = ["не", "нет", "not", "no", "non", "t"];

#[derive(Clone, Copy)]
enum Term {
    Digit { is_zero: bool },
    Meaning { is_wall: bool },
}

/// Whether the line says that zero is the wall; `None` if it does not plainly say either.
pub fn says_zero_is_wall(line: &str) -> Option<bool> {
    // A condition in code may as well test for the opposite.
    if line.len() > 300
        || line.contains(['!', '[', '<'])
        || ["==", "+=", "-="].iter().any(|sign| line.contains(sign))
        || !line.contains(char::is_alphabetic)
    {
        return None;
    }
    let mut terms = Vec::new();
    for word in words(&line.to_lowercase(), |symbol| !symbol.is_alphanumeric() && symbol != '_') {
        let starts = |stems: &str| stems.split(' ').any(|stem| word.starts_with(stem)) && !word.contains('_');
        terms.push(match word {
            "0" | "1" => Term::Digit { is_zero: word == "0" },
            _ if NEGATIONS.contains(&word) || is_number(word) => return None,
            _ if starts(WALL_STEMS) => Term::Meaning { is_wall: true },
            _ if starts(FLOOR_STEMS) => Term::Meaning { is_wall: false },
            _ => continue,
        });
    }
    // «свободный проход» says one thing twice.
    terms.dedup_by(|a, b| matches!((*a, *b), (Term::Meaning { is_wall: a }, Term::Meaning { is_wall: b }) if a == b));
    // `path = 0` and `open = 1` are a search's own variables; a constant is written in capitals.
    let is_variable = line.split_once('=').is_some_and(|(name, _)| {
        !name.contains(['#', '/', '0', '1'])
            && name.split_whitespace().last().is_some_and(|name| name.contains(char::is_lowercase))
    });
    // «Стена 1» is a title.
    let is_said = terms.len() > 2
        || ["-", "–", "—", "=", ":", " is ", " are ", " это ", "means", "знача"].iter().any(|sign| line.contains(sign));
    // «Цена пути: 1» speaks of no cell, so a legend has to name the wall.
    let names_wall = terms.iter().any(|term| matches!(term, Term::Meaning { is_wall: true }));
    let said = terms.chunks(2).map(|pair| match *pair {
        [Term::Digit { is_zero }, Term::Meaning { is_wall }] | [Term::Meaning { is_wall }, Term::Digit { is_zero }] => {
            Some(is_zero == is_wall)
        }
        _ => None,
    });
    agreed(said.collect::<Option<Vec<_>>>().filter(|_| is_said && names_wall && !is_variable)?)
}

/// Settles which of 0 and 1 is the wall, if the text says so. Where it disagrees with the ends, the user is asked.
pub fn apply(attempts: &mut Attempts, text: &str) {
    let wall = |candidate: &Candidate| {
        candidate.assumptions.iter().find_map(|assumption| match assumption {
            Assumption::Walls { symbols } if symbols == &["0"] || symbols == &["1"] => Some(symbols[0] == "0"),
            _ => None,
        })
    };
    let best = attempts.candidates.iter().filter(|map| wall(map).is_some()).map(|map| map.fit).max();
    let Some(best) = best else { return };
    let Some(zero_is_wall) = agreed(text.lines().filter_map(|line| says_zero_is_wall(comment(line))).collect()) else {
        return;
    };
    for map in &mut attempts.candidates {
        match wall(map) {
            Some(is_zero) if is_zero != zero_is_wall => map.fit = Fit::Unlikely,
            Some(_) if map.fit == Fit::Possible && best == Fit::Possible => map.fit = Fit::Likely,
            _ => {}
        }
    }
}

/// The comment after a row of data, or else the whole line.
fn comment(line: &str) -> &str {
    let comment = line.split_once(" #").or_else(|| line.split_once("//"));
    comment.filter(|(code, _)| code.contains(['[', '{']) && !code.contains("if")).map_or(line, |(_, comment)| comment)
}

fn agreed(said: Vec<bool>) -> Option<bool> {
    said.first().copied().filter(|first| said.iter().all(|other| other == first))
}
