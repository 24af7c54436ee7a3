//! The ninth DIMACS challenge's files: `a from to weight` in a `.gr`, and `v node x y` in a `.co`.

use astar_core::limits;
use astar_core::roads::Excess;

use super::columns::number;
use super::pair::{Pair, Row};
use super::problem::RoadProblem;
use crate::text::excerpt;

/// The challenge's coordinates are millionths of a degree.
const UNITS_A_DEGREE: f64 = 1e6;

#[derive(Default)]
pub struct Dimacs {
    lines: usize,
    /// The letter of its lines, and how many of them its `p` line still promises.
    promised: Option<(&'static str, usize)>,
}

impl Dimacs {
    /// Reads the whole lines, and returns how many bytes they are.
    pub fn read(&mut self, text: &str, is_last: bool, pair: &mut Pair) -> Result<usize, RoadProblem> {
        let end = if is_last { text.len() } else { text.rfind('\n').map_or(0, |at| at + 1) };
        for line in text[..end].lines() {
            self.lines += 1;
            self.read_line(line, pair)?;
        }
        Ok(end)
    }

    fn read_line(&mut self, line: &str, pair: &mut Pair) -> Result<(), RoadProblem> {
        let at = self.lines;
        let bad = || RoadProblem::BadLine { line: at, text: excerpt(line) };
        let count = |text: &str| text.parse::<usize>().map_err(|_| bad());
        // Programs write these files, so a comma is no decimal sign.
        let number = |text: &str| number(text).filter(|_| !text.contains(','));
        let junctions = |text| match count(text)? {
            count if count > limits::JUNCTIONS => Err(RoadProblem::from(Excess::Junctions)),
            count => Ok(count),
        };
        let words: Vec<&str> = line.split_whitespace().take(6).collect();
        match (words.as_slice(), &mut self.promised) {
            ([] | ["c", ..], _) => Ok(()),
            (&["p", "sp", nodes, arcs], None) => {
                junctions(nodes)?;
                self.promised = Some(("a", count(arcs)?));
                pair.begin_edges()
            }
            (&["p", "aux", "sp", "co", nodes], None) => {
                self.promised = Some(("v", junctions(nodes)?));
                pair.begin_nodes(None)
            }
            (&["a", from, to, weight], Some(("a", left))) => {
                *left = left.saturating_sub(1);
                let weight = Some(number(weight).filter(|&weight| weight >= 0.0).ok_or_else(bad)?);
                let ends = [pair.number_of(from)?, pair.number_of(to)?];
                pair.add(Row { ends, weight, directions: Some([true, false]), ..Row::default() })
            }
            (&["v", node, x, y], Some(("v", left))) => {
                *left = left.saturating_sub(1);
                let (x, y) = number(x).zip(number(y)).ok_or_else(bad)?;
                pair.place(node, [x / UNITS_A_DEGREE, y / UNITS_A_DEGREE])
            }
            _ => Err(bad()),
        }
    }

    pub fn end(self) -> Result<(), RoadProblem> {
        match self.promised {
            Some((_, 0)) => Ok(()),
            Some(_) => Err(RoadProblem::Cut),
            None => Err(RoadProblem::UnknownFormat),
        }
    }
}
