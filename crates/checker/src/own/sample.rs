//! The sample that a contest program reads, as slots, so that tests can be written in the same layout.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::literal::{Brackets, Literal};
use super::neighbour_lines::NeighbourLines;
use super::survey::Slot;

const BLOCK: &str = "#block";
const LIST: &str = "#list";
/// Lines of sizes and ends that may look like the block beside them.
const MOST_AROUND: usize = 3;

/// A sample with one run of its lines taken for the map or the edges.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Layout {
    lines: Vec<String>,
    block: Range<usize>,
    /// Between the values of a row. With none, each character is a cell.
    separator: Option<String>,
    /// The block is no table, but a line for each vertex.
    neighbours: Option<NeighbourLines>,
    /// A line beside it that is one list, with a number for each vertex: her h.
    list: Option<usize>,
}

impl Layout {
    /// The longest blocks come first.
    pub fn all(sample: &str) -> Vec<Layout> {
        let bare = Layout::without_block(sample);
        let lines = &bare.lines;
        let mut found: Vec<Layout> = Vec::new();
        for separator in [Some(" "), Some(","), None, Some(";"), Some(" - "), Some("-")] {
            let width = |line: &String| match separator {
                // Such a dash is a minus or a cell.
                Some("-") if line.contains(" -") || line.split('-').any(str::is_empty) => 0,
                Some(separator) => tokens(line, separator).len(),
                None if line.split_whitespace().nth(1).is_some() && line.split_whitespace().all(is_number) => 0,
                None => line.chars().count(),
            };
            let mut first = 0;
            for run in lines.chunk_by(|line, next| width(line) == width(next)) {
                let end = first + run.len();
                let trims = (0..=MOST_AROUND).flat_map(|front| (0..=MOST_AROUND).map(move |back| (front, back)));
                for (front, back) in trims.filter(|(front, back)| front + back + 2 <= run.len() && width(&run[0]) > 1) {
                    let (block, separator) = (first + front..end - back, separator.map(str::to_string));
                    found.push(Layout { block, separator, ..bare.clone() });
                }
                first = end;
            }
        }
        // Where there are other numbers, one of them tells how many lines to read.
        let is_counted =
            |layout: &Layout| layout.slots().iter().any(|slot| slot.value.whole() == Some(layout.block.len() as i32));
        let is_whole = |layout: &Layout| {
            found.iter().all(|other| {
                other.separator != layout.separator
                    || other.block == layout.block
                    || !other.block.contains(&layout.block.start)
                    || other.block.len() < layout.block.len()
            })
        };
        let mut found: Vec<Layout> =
            found.iter().filter(|layout| is_counted(layout) || is_whole(layout)).cloned().collect();
        found.sort_by_cached_key(|layout| (!is_counted(layout), usize::MAX - layout.block.len()));
        found.truncate(4);
        found.extend(NeighbourLines::all().filter_map(|neighbours| bare.of_neighbours(neighbours)));
        let with_lists: Vec<_> = found.iter().filter_map(Layout::with_list).collect();
        [found, with_lists].concat()
    }

    /// The first number of a sample usually counts its vertices.
    fn first_number(&self) -> Option<usize> {
        self.lines.first()?.split_whitespace().next()?.parse().ok()
    }

    fn of_neighbours(&self, neighbours: NeighbourLines) -> Option<Layout> {
        let is_row = |line: &&String| neighbours.read(line, 0).is_some();
        let (skipped, most) = match neighbours {
            NeighbourLines::Counted { .. } => (1, self.first_number()?),
            NeighbourLines::Named { .. } => (0, usize::MAX),
        };
        let first = skipped + self.lines.iter().skip(skipped).position(|line| is_row(&line))?;
        let count = self.lines[first..].iter().take(most).take_while(is_row).count();
        let layout = Layout { block: first..first + count, neighbours: Some(neighbours), ..self.clone() };
        (count > 2 && (skipped == 0 || count == most)).then_some(layout)
    }

    fn with_list(&self) -> Option<Layout> {
        let count = self.first_number().filter(|&count| count > 2)?;
        let is_list = |&index: &usize| !self.block.contains(&index) && tokens(&self.lines[index], " ").len() == count;
        Some(Layout { list: Some((1..self.lines.len()).find(is_list)?), ..self.clone() })
    }

    /// For a program that has its world in its text, and reads only the ends.
    pub fn without_block(sample: &str) -> Layout {
        Layout {
            lines: sample.lines().map(str::to_string).collect(),
            block: 0..0,
            separator: None,
            neighbours: None,
            list: None,
        }
    }

    fn has_block(&self) -> bool {
        !self.block.is_empty()
    }

    /// The world is its block, or else something in her text.
    pub fn suits(&self, world: &Slot) -> bool {
        if self.has_block() { world.key == BLOCK } else { !world.is_input() }
    }

    pub fn slots(&self) -> Vec<Slot> {
        let slot = |key: String, value| Slot {
            key,
            names: Vec::new(),
            label: String::new(),
            value,
            is_literal: true,
            is_inner: false,
            is_argument: false,
            arity: 0,
        };
        let row = |line: &String| match &self.separator {
            Some(separator) => {
                Literal::Items(Brackets::List, tokens(line, separator).into_iter().map(Literal::of_word).collect())
            }
            None => Literal::Text(line.clone()),
        };
        let rows = self.lines[self.block.clone()].iter();
        let block = match self.neighbours {
            Some(neighbours) => {
                Literal::Pairs(rows.zip(0..).filter_map(|(line, at)| neighbours.read(line, at)).collect())
            }
            None => Literal::Items(Brackets::List, rows.map(row).collect()),
        };
        let words = |index: usize| self.lines[index].split_whitespace().map(Literal::of_word).collect();
        let list = self.list.map(|index| (LIST.to_string(), Literal::Items(Brackets::List, words(index))));
        let around =
            self.lines.iter().enumerate().filter(|(index, _)| !self.block.contains(index) && self.list != Some(*index));
        let single = around.flat_map(|(index, line)| {
            line.split_whitespace()
                .enumerate()
                .map(move |(place, token)| (format!("#{index}:{place}"), Literal::of_word(token)))
        });
        single.chain(list).chain([(BLOCK.to_string(), block)]).map(|(key, value)| slot(key, value)).collect()
    }

    pub fn text(&self, given: &[(&Slot, Literal)]) -> String {
        let value = |key: &str| given.iter().find(|(slot, _)| slot.key == key).map(|(_, value)| value);
        let row_text = |row: &Literal| match row.items() {
            Some((_, cells)) => cells
                .iter()
                .filter_map(Literal::plain)
                .collect::<Vec<_>>()
                .join(self.separator.as_deref().unwrap_or("")),
            None => row.plain().unwrap_or_default().to_string(),
        };
        let mut lines = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if let Some(neighbours) = self.neighbours.filter(|_| index == self.block.start) {
                lines.extend(
                    value(BLOCK).and_then(Literal::pairs).into_iter().flatten().map(|row| neighbours.write(row)),
                );
            } else if let Some((_, list)) = value(LIST).and_then(Literal::items).filter(|_| self.list == Some(index)) {
                lines.push(list.iter().filter_map(Literal::plain).collect::<Vec<_>>().join(" "));
            } else if index == self.block.start && self.has_block() {
                lines
                    .extend(value(BLOCK).and_then(Literal::items).into_iter().flat_map(|(_, rows)| rows).map(row_text));
            } else if !self.block.contains(&index) {
                let token = |(place, old)| value(&format!("#{index}:{place}")).and_then(Literal::plain).unwrap_or(old);
                lines.push(line.split_whitespace().enumerate().map(token).collect::<Vec<_>>().join(" "));
            }
        }
        lines.join("\n") + "\n"
    }
}

/// As she pasted it, but for what a clipboard or an editor adds unseen.
pub fn cleaned(sample: &str) -> Option<String> {
    let text = sample.replace('\u{feff}', "").replace('\u{a0}', " ").replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.lines().skip_while(|line| line.trim().is_empty()).collect();
    let last = lines.iter().rposition(|line| !line.trim().is_empty())?;
    // A space at the end of a row is a cell only in a map that has such cells inside.
    let has_blank_cells =
        lines.iter().any(|line| line.trim_end().contains(' ') && !line.split_whitespace().all(is_number));
    Some(
        lines[..=last]
            .iter()
            .map(|line| format!("{}\n", if has_blank_cells { line } else { line.trim_end() }))
            .collect(),
    )
}

fn tokens<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    if separator == " " { line.split_whitespace().collect() } else { line.split(separator).map(str::trim).collect() }
}

fn is_number(token: &str) -> bool {
    Literal::of_word(token).number().is_some()
}
