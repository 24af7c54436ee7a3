//! A class's list of pupils, as it is pasted from a register or a spreadsheet.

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
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{ad}'], "");
    let mut lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    if let [only] = lines[..] {
        let parts: Vec<&str> = only.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()).collect();
        if parts.iter().all(|part| part.contains(' ')) {
            lines = parts;
        }
    }
    let mut roster = PastedRoster::default();
    for line in lines {
        match name_in(line) {
            Some(name) => roster.pupils.push(name),
            None => roster.skipped.push(line.chars().take(LONGEST_NAME).collect()),
        }
        if roster.pupils.len().max(roster.skipped.len()) > MOST_PUPILS {
            return Err(HomeworkFault::TooManyPupils { limit: MOST_PUPILS });
        }
    }
    Ok(roster)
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
