//! Takes a program's output apart: the costs that it claims, and the text of its path.

use astar_core::Cost;

use super::judge::is_cost;
use crate::answers::number::{is_among, is_blank, is_infinity, read_plain_number};

const COST_WORDS: &str = "cost length len distance dist total weight answer result \
    цена стоимость стоимостью длина длиной расстояние вес ответ итого";
/// What programs also count.
const OTHER_WORDS: &str =
    "expanded visited explored iterations steps time nodes раскрыто посещено итераций шагов время";
const NO_PATH: [&str; 8] =
    ["no path", "not found", "no solution", "unreachable", "нет пути", "пути нет", "не найден", "недостижим"];
/// Room for a path of 80,000 cells.
const LONGEST_TEXT: usize = 1 << 20;

pub fn says_no_path(text: &str) -> bool {
    let words = trim(text).trim_end_matches(['.', '!']);
    let is_phrase = || NO_PATH.iter().any(|phrase| words.to_lowercase().contains(phrase));
    words.len() < 80
        && !words.contains(['\n', '>'])
        && (is_among(words, "нет none [] -1") || is_infinity(words) || is_phrase())
}

/// The number in «Стоимость пути: 11», if the text has nothing else.
pub fn labelled_cost(text: &str) -> Option<Cost> {
    match Output::of(text).filter(|output| output.path.is_empty())?.claims[..] {
        [Claim::Cost { value, is_labelled: true }] => Some(value),
        _ => None,
    }
}

pub enum Claim {
    Cost { value: Cost, is_labelled: bool },
    NoPath,
}

impl Claim {
    fn of(text: &str, is_labelled: bool) -> Option<Claim> {
        let text = text.trim_end_matches(['.', ',', ';']);
        if is_infinity(text) || text == "-1" {
            return Some(Claim::NoPath);
        }
        Some(Claim::Cost { value: read_plain_number(text)?, is_labelled })
    }

    pub fn is(&self, cost: Cost) -> bool {
        matches!(*self, Claim::Cost { value, .. } if is_cost(value, cost))
    }

    pub fn is_labelled(&self) -> bool {
        matches!(self, Claim::Cost { is_labelled: true, .. } | Claim::NoPath)
    }
}

pub struct Output {
    pub claims: Vec<Claim>,
    /// Without its label.
    pub path: String,
}

impl Output {
    pub fn of(text: &str) -> Option<Output> {
        let text = trim(text);
        if text.len() > LONGEST_TEXT {
            return None;
        }
        if says_no_path(text) {
            return Some(Output { claims: vec![Claim::NoPath], path: String::new() });
        }
        let mut claims = Vec::new();
        let lines = text.lines().filter(|line| !line.starts_with("```")).map(|line| take_labelled(line, &mut claims));
        let mut lines: Vec<String> = lines.filter(|line| !trim(line).is_empty()).collect();
        // A number on a line of its own, unless every node has its own line.
        let is_alone = lines.len() == 1 && !text.contains(['(', '[']);
        // Among other lines, `n = 5` is more likely a piece of a program.
        let lone = |line: &String| Claim::of(trim(line), false).filter(|_| is_alone || !line.contains('='));
        if lines.len() == 1 || lines.iter().any(|line| lone(line).is_none()) {
            claims.extend(lines.extract_if(.., |line| lone(line).is_some()).take(3).filter_map(|line| lone(&line)));
        }
        let mut path = lines.join("\n");
        // `(17, [...])` and `([...], 17)`
        if let Some((open, close)) = path.find('[').zip(path.rfind(']')).filter(|(open, close)| open < close) {
            let outside = [&path[..open], &path[close + 1..]];
            if outside.iter().any(|text| text.contains(['=', '{']) && text.contains('\n')) {
                return None;
            }
            let pieces = outside.into_iter().flat_map(|text| text.split([' ', '\n', '(', ')', ',', ':']));
            claims.extend(pieces.filter_map(|piece| Claim::of(piece, false)).take(2));
            path = path[open..=close].into();
        } else if let Some((_, rest)) = path.split_once(':').filter(|(label, _)| is_label(label)) {
            path = rest.into();
        }
        Some(Output { claims, path })
    }

    /// Whether there is nothing else but a few words.
    pub fn is_only_a_claim(&self) -> bool {
        let has_only_words = self.path.chars().all(|symbol| symbol.is_alphabetic() || " \n.!".contains(symbol));
        self.claims.len() == 1 && has_only_words && !self.path.contains("..") && self.path.len() < 60
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

fn is_label(text: &str) -> bool {
    text.chars().count() > 3 && !text.contains(['{', '(', '>', '\n'])
}

/// Cuts «Стоимость пути: 17» and `expanded = 258` out of a line.
fn take_labelled(line: &str, claims: &mut Vec<Claim>) -> String {
    if !line.contains(char::is_alphabetic) {
        return line.into();
    }
    let (mut kept, mut label) = (String::new(), None);
    let pieces: Vec<&str> = line.split_inclusive([' ', '\t', ':', '=']).collect();
    for (index, piece) in pieces.iter().enumerate() {
        let word = piece.trim_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '-');
        let has_part_of = |known| word.split('_').any(|part| is_among(part, known));
        // After a label, several numbers in a row are a path.
        let is_alone = || {
            !pieces
                .get(index + 1)
                .is_some_and(|next| next.starts_with(|symbol: char| symbol.is_numeric() || symbol == '-'))
        };
        match (label, Claim::of(word, true)) {
            _ if has_part_of(COST_WORDS) => label = Some((label.map_or(kept.len(), |(start, _)| start), true)),
            _ if has_part_of(OTHER_WORDS) => label = label.or(Some((kept.len(), false))),
            _ if piece.contains(['[', '(', '>']) => label = None,
            (Some((start, names_cost)), Some(claim)) if is_alone() => {
                claims.extend(names_cost.then_some(claim));
                kept.truncate(start);
                label = None;
                continue;
            }
            (_, Some(_)) => label = None,
            _ => {}
        }
        kept.push_str(piece);
    }
    kept
}
