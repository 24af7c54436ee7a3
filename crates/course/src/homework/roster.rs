//! A class's list of pupils, as it is pasted from a register or a spreadsheet.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::names::words;
use super::report::LONGEST_NAME;
use super::{HomeworkFault, MOST_PUPILS};

/// A line that begins with one of these is a heading.
const HEADINGS: [&str; 12] = [
    "фио",
    "фамилия",
    "имя",
    "ученик",
    "ученики",
    "учащиеся",
    "учащийся",
    "обучающиеся",
    "обучающийся",
    "список",
    "класс",
    "name",
];

#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct PastedRoster {
    /// In the register's order and spelling.
    pub pupils: Vec<String>,
    /// Lines that name nobody. She is shown them, since one pupil lost would shift the whole column of marks.
    pub skipped: Vec<String>,
}

pub fn read_roster(text: &str) -> Result<PastedRoster, HomeworkFault> {
    let text = unwrapped(&text.replace(['\u{feff}', '\u{200b}', '\u{ad}'], ""));
    let mut lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    if let [only] = lines[..] {
        let parts: Vec<&str> = only.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()).collect();
        if parts.iter().all(|part| part.contains(' ')) {
            lines = parts;
        }
    }
    let too_many = HomeworkFault::TooManyPupils { limit: MOST_PUPILS };
    if lines.len() > 2 * MOST_PUPILS {
        return Err(too_many);
    }
    let names: Vec<Option<String>> = lines.iter().map(|line| name_in(line)).collect();
    let list = list_among(&lines, &names);
    let mut roster = PastedRoster::default();
    for (at, (line, name)) in lines.iter().zip(names).enumerate() {
        match name.filter(|_| list.contains(&at)) {
            Some(name) => roster.pupils.push(name),
            None => roster.skipped.push(line.chars().take(LONGEST_NAME).collect()),
        }
    }
    if roster.pupils.len() > MOST_PUPILS { Err(too_many) } else { Ok(roster) }
}

/// A spreadsheet puts a cell that has a line break in quotes.
fn unwrapped(text: &str) -> String {
    let pieces: Vec<&str> = text.split('"').collect();
    let unwrap = |(at, piece): (usize, &&str)| {
        let is_cell = at % 2 == 1 && at + 1 < pieces.len() && piece.lines().count() <= 3;
        if is_cell { piece.replace(['\n', '\r'], " ") } else { piece.to_string() }
    };
    pieces.iter().enumerate().map(unwrap).collect::<Vec<_>>().join("\"")
}

/// The lines between a title and a total. Those lack what most of the names have: two capitals, or above, a number.
fn list_among(lines: &[&str], names: &[Option<String>]) -> Range<usize> {
    let named: Vec<usize> = (0..lines.len()).filter(|&at| names[at].is_some()).collect();
    let is_full = |at: usize| {
        let name = names[at].as_deref().unwrap_or_default();
        !name.contains(':') && name.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count() > 1
    };
    let is_numbered = |at: usize| lines[at].trim_start_matches('"').starts_with(is_digit);
    let most = |has: &dyn Fn(usize) -> bool| 2 * named.iter().filter(|&&at| has(at)).count() > named.len();
    let (are_full, are_numbered) = (most(&is_full), most(&is_numbered));
    let is_pupil = |at: usize| !are_full || is_full(at) || are_numbered && is_numbered(at);
    let first = named.iter().find(|&&at| is_pupil(at) && (!are_numbered || is_numbered(at)));
    let last = named.iter().rfind(|&&at| is_pupil(at));
    first.zip(last).map_or(0..0, |(&first, &last)| first..last + 1)
}

/// The first cell with letters. A surname that has a cell to itself is followed by the name and the patronymic.
fn name_in(line: &str) -> Option<String> {
    let cells = line.split(['\t', ';', ',', '|']).map(|cell| without_number(cell.trim().trim_matches('"')));
    let mut cells = cells.skip_while(|cell| cell.is_empty() || *cell == "п/п");
    let mut name: Vec<&str> = cells.next()?.split_whitespace().collect();
    if name.len() == 1 {
        let is_name = |word: &str| word.starts_with(char::is_uppercase) && word.chars().count() > 1;
        let more = cells.take_while(|cell| !cell.is_empty() && cell.split_whitespace().all(is_name));
        name.extend(more.flat_map(str::split_whitespace).take(2));
    }
    let name: String = name.join(" ").chars().take(LONGEST_NAME).collect();
    let words = words(&name);
    let is_heading = words.iter().take(2).any(|word| HEADINGS.contains(&word.as_str())) && !name.ends_with(is_digit);
    (words.iter().any(|word| word.chars().count() > 1) && !is_heading).then_some(name)
}

fn without_number(cell: &str) -> &str {
    cell.trim_start_matches(|sign: char| is_digit(sign) || sign.is_whitespace() || "№.)•*-–—".contains(sign))
}

fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}
