//! A sample that has one line for each vertex.

use serde::{Deserialize, Serialize};

use super::literal::{Brackets, Literal};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NeighbourLines {
    /// `2 4 5`, or with weights `2 4 10 5 30`: how many, and then which. The lines are numbered from `first`.
    Counted { first: usize, is_weighted: bool },
    /// `A: B C`, `A: B, C`, or with weights `A: B 3, C 4`.
    Named { has_commas: bool },
}

impl NeighbourLines {
    pub fn all() -> impl Iterator<Item = NeighbourLines> {
        let counted =
            [1, 0].map(|first| [false, true].map(|is_weighted| NeighbourLines::Counted { first, is_weighted }));
        counted.into_iter().flatten().chain([false, true].map(|has_commas| NeighbourLines::Named { has_commas }))
    }

    /// The vertex of the line at this place in the block, and its neighbours.
    pub fn read(self, line: &str, index: usize) -> Option<(Literal, Literal)> {
        let (vertex, entries): (_, Vec<Vec<&str>>) = match self {
            NeighbourLines::Counted { first, is_weighted } => {
                let (words, width) = (line.split_whitespace().collect::<Vec<_>>(), 1 + usize::from(is_weighted));
                let (count, rest) = words.split_first()?;
                (count.parse::<usize>().ok()?.checked_mul(width)? == rest.len()).then_some(())?;
                (Literal::of(first + index), rest.chunks(width).map(<[_]>::to_vec).collect())
            }
            NeighbourLines::Named { has_commas } => {
                let (vertex, rest) = line.split_once(':').filter(|_| has_commas || !line.contains(','))?;
                let entries =
                    rest.split(if has_commas { ',' } else { ' ' }).map(|entry| entry.split_whitespace().collect());
                (Literal::of_word(vertex.trim()), entries.filter(|entry: &Vec<_>| !entry.is_empty()).collect())
            }
        };
        let entry = |words: Vec<&str>| match words[..] {
            [name] => Literal::of_word(name),
            _ => Literal::Items(Brackets::Tuple, words.into_iter().map(Literal::of_word).collect()),
        };
        Some((vertex, Literal::Items(Brackets::List, entries.into_iter().map(entry).collect())))
    }

    pub fn write(self, (vertex, neighbours): &(Literal, Literal)) -> String {
        let words = |entry: &Literal| {
            let parts = entry.items().map_or(std::slice::from_ref(entry), |entry| entry.1);
            parts.iter().filter_map(Literal::plain).collect::<Vec<_>>().join(" ")
        };
        let entries: Vec<_> = neighbours.items().into_iter().flat_map(|list| list.1).map(words).collect();
        match self {
            NeighbourLines::Counted { .. } => format!("{} {}", entries.len(), entries.join(" ")).trim_end().to_string(),
            NeighbourLines::Named { has_commas } => {
                format!("{}: {}", words(vertex), entries.join(if has_commas { ", " } else { " " }))
            }
        }
    }
}
