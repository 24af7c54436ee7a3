//! Sets aside what surrounds the data: comments, titles, sentences, and lines that name the start and the goal.

use astar_core::{Graph, limits};

use super::remark;
use crate::ends;
use crate::ends::{NamedEnd, NamedEnds, Place};
use crate::estimates::Estimate;
use crate::found::Assumption;
use crate::own::read_graph;
use crate::text::{Line, Lines, excerpt, is_blank, is_number, trim, whole_number, words};

const MOST_TITLES: usize = 3;
const MOST_SKIPPED: usize = 16;
const MOST_CHOICES: usize = 6;
/// No comment, title or naming of the ends is longer.
const LONGEST_REMARK: usize = 2000;

pub struct Body<'a> {
    /// Those of spaces or separators alone are kept, with an empty `text`, since a maze may have such a row.
    lines: Vec<Line<'a>>,
    pub skipped: Vec<Assumption>,
    pub ends: NamedEnds,
}

impl<'a> Body<'a> {
    pub fn of(text: &'a str) -> Body<'a> {
        let mut body = Body { lines: Vec::new(), skipped: Vec::new(), ends: [None, None] };
        let Ok(mut lines) = Lines::of(text) else { return body };
        while let Some(line) = next_row(&mut lines) {
            let is_remark =
                line.text.len() <= LONGEST_REMARK && (remark::is_comment(line.text) || body.take_ends(line));
            if !is_remark && !line.raw.is_empty() {
                body.lines.push(line);
            }
        }
        let mut titles = 0;
        while body.skipped.len() < MOST_SKIPPED {
            let filled: Vec<Line<'_>> = body.filled().take(200).collect();
            let is_sentence = |pair: &[Line<'_>]| {
                pair.len() > 1
                    && pair[0].text.len() <= LONGEST_REMARK
                    && remark::is_sentence(pair[0].text, pair[1].text)
            };
            let last: Vec<Line<'_>> = body.filled().rev().take(MOST_CHOICES + 2).collect();
            // A test's choices of answer stand under its question.
            let choices = last.iter().take_while(|line| is_number(line.text)).count();
            if is_sentence(&filled) {
                body.skip(filled[0]);
            } else if is_sentence(&last[choices..]) {
                body.skip(last[0]);
            } else if titles < MOST_TITLES && remark::is_title(&filled) {
                body.skip(filled[0]);
                titles += 1;
            } else {
                break;
            }
        }
        body
    }

    pub fn with_empty_rows(&self) -> &[Line<'a>] {
        &self.lines
    }

    /// From the first filled line to the last, with the lines of spaces among them.
    pub fn lines(&self) -> Vec<Line<'a>> {
        let is_drawn = |line: &Line<'_>| !line.text.is_empty() || !line.raw.contains(['\t', ';', ',', '"']);
        let mut lines: Vec<_> =
            self.lines.iter().copied().skip_while(|line| line.text.is_empty()).filter(is_drawn).collect();
        while lines.pop_if(|line| line.text.is_empty()).is_some() {}
        lines
    }

    fn filled(&self) -> impl DoubleEndedIterator<Item = Line<'a>> {
        self.lines.iter().copied().filter(|line| !line.text.is_empty())
    }

    pub fn filled_lines(&self) -> Vec<Line<'a>> {
        self.filled().collect()
    }

    /// The data alone, with each line where it was, so that a refusal names the right one.
    pub fn text(&self) -> String {
        let (mut text, mut number) = (String::new(), 1);
        for line in self.filled() {
            text.extend((number..line.number).map(|_| '\n'));
            text.push_str(line.raw);
            number = line.number;
        }
        text
    }

    /// Removes the lines that are nothing but statements such as `h(a) = 4`.
    pub fn take_estimates(&mut self) -> Vec<Estimate> {
        let mut estimates = Vec::new();
        self.lines.retain(|line| {
            let may_be =
                line.text.starts_with("h(") && line.text.len() <= LONGEST_REMARK && estimates.len() < limits::VERTICES;
            let graph = may_be
                .then(|| read_graph(line.text).ok())
                .flatten()
                .map(|read| read.graph)
                .filter(|graph| graph.edges().is_empty());
            estimates.extend(graph.iter().flat_map(Graph::vertices).map(|vertex| (vertex.name.clone(), vertex.h)));
            graph.is_none()
        });
        estimates
    }

    fn skip(&mut self, skipped: Line<'_>) {
        self.skipped.push(Assumption::Skipped { text: excerpt(skipped.text.trim_matches([';', ',', '"'])) });
        self.lines.retain(|line| line.number != skipped.number);
    }

    /// `start A`, `goal = (4, 5)`, «Старт 5, цель 17».
    fn take_ends(&mut self, line: Line<'_>) -> bool {
        let is_gap = |symbol| is_blank(symbol) || ",;:=()\"".contains(symbol);
        let all: Vec<&str> =
            words(line.text, is_gap).filter(|word| !["вершина", "точка", "node", "vertex"].contains(word)).collect();
        let mut found = Vec::new();
        for phrase in all.chunk_by(|_, next| ends::end_called(next).is_none()) {
            let place = match phrase[1..] {
                [name] => Place::Name(name.into()),
                [first, second]
                    if [first, second].iter().all(|word| is_proper_name(word)) && line.text.contains([':', '=']) =>
                {
                    Place::Name([first, second].join(" "))
                }
                // Without a sign, `start 1 2` is an edge.
                [first, second] if line.text.contains(['(', '=']) => {
                    match (whole_number(first), whole_number(second)) {
                        (Some(first), Some(second)) => Place::Pair { first, second, counted_from: 0, row_first: true },
                        _ => return false,
                    }
                }
                _ => return false,
            };
            let Some(end) = ends::end_called(phrase[0]).filter(|&end| self.ends[end].is_none()) else { return false };
            found.push((end, NamedEnd { line: line.number, place }));
        }
        let has_ends = !found.is_empty();
        for (end, named) in found {
            self.ends[end] = Some(named);
        }
        has_ends
    }
}

/// The next line, joined to the one after it where a spreadsheet's quoted cell has a line break.
fn next_row<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    let (rest, line) = (lines.rest, lines.next_or_empty()?);
    let is_open = |text: &str| text.len() <= LONGEST_REMARK && text.matches('"').count() % 2 == 1;
    if is_open(line.raw) && lines.clone().next_or_empty().is_some_and(|next| is_open(next.raw)) {
        let raw = &rest[..line.raw.len() + 1 + lines.next_or_empty()?.raw.len()];
        return Some(Line { raw, text: trim(raw), ..line });
    }
    Some(line)
}

/// A word of «Нижний Новгород», and not one of several short names.
fn is_proper_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.chars().filter(|letter| letter.is_lowercase()).count() > 1
}
