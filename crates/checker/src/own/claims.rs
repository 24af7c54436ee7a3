//! How her answer is written.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::printed;
use super::sources::{Source, names_in};
use super::words;
use crate::answer::Answer;
use crate::exchange::Outcome;
use crate::input::{Cell, CellWriting, NodeName, ProgramInput};
use crate::network::MapRules;
use crate::understanding::{AnswerKind, AnswerPlace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub source: Source,
    pub shape: Shape,
    /// In a graph, only `first` matters: it is how much her numbers exceed the names.
    pub cells: CellWriting,
    pub offset: Offset,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Path {
        is_reversed: bool,
        has_start: bool,
        has_goal: bool,
    },
    /// With `is_flipped`, up is towards the last row.
    Moves {
        is_flipped: bool,
    },
    Parents,
    Cost,
    Distances,
    YesOrNo,
}

/// What her cost has beyond the cost of the path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offset {
    Plus(u8),
    StartPrice,
    /// A step costs as much as the cell that it leaves.
    Leaving,
    /// A step costs the mean of its two cells.
    Mean,
}

impl Shape {
    pub const WHOLE_PATH: Shape = Shape::Path { is_reversed: false, has_start: true, has_goal: true };

    /// The plainest first.
    pub fn of_paths() -> Vec<Shape> {
        let ends = [(true, true), (false, true), (true, false), (false, false)];
        let paths = ends.into_iter().flat_map(|(has_start, has_goal)| {
            [false, true].map(|is_reversed| Shape::Path { is_reversed, has_start, has_goal })
        });
        paths.chain([false, true].map(|is_flipped| Shape::Moves { is_flipped })).chain([Shape::Parents]).collect()
    }
}

impl Claim {
    pub fn new(source: &Source, shape: Shape, cells: CellWriting) -> Claim {
        Claim { source: source.clone(), shape, cells, offset: Offset::Plus(0) }
    }

    /// Whatever is not written as her answers are says that there is no path.
    pub fn path(&self, input: &ProgramInput, outcome: &Outcome) -> Option<Vec<NodeName>> {
        let [start, goal] = input.ends()?;
        self.source.with(input, outcome, |value| match self.shape {
            Shape::Path { is_reversed, has_start, has_goal } => {
                let mut path = self.nodes(value, input)?;
                if is_reversed {
                    path.reverse();
                }
                let is_whole = if start == goal {
                    !has_start || !has_goal
                } else {
                    !has_start && !has_goal && is_beside(input, &start, &goal)
                };
                if path.is_empty() && !is_whole {
                    return None;
                }
                if !has_start && path.first() != Some(&start) {
                    path.insert(0, start);
                }
                if !has_goal && path.last() != Some(&goal) {
                    path.push(goal);
                }
                Some(path)
            }
            Shape::Moves { is_flipped } => {
                let mut cells = vec![start.cell()?];
                for [down, right] in words::moves(value).filter(|moves| !moves.is_empty() || start == goal)? {
                    let [down, right] =
                        CellWriting { first: 0, ..self.cells }.read([if is_flipped { -down } else { down }, right]);
                    cells.push([cells.last()?[0] + down, cells.last()?[1] + right]);
                }
                Some(cells.into_iter().map(NodeName::Cell).collect())
            }
            Shape::Parents => {
                let mut path = vec![goal];
                while path[0] != start {
                    let parent = self
                        .node(self.entry(value, &path[0], input)?, input)
                        .filter(|parent| !path.contains(parent))?;
                    path.insert(0, parent);
                }
                Some(path)
            }
            _ => None,
        })
    }

    /// As she gives it, with her offset.
    pub fn number(&self, input: &ProgramInput, outcome: &Outcome) -> Option<f64> {
        self.source.with(input, outcome, |value| match self.shape {
            Shape::Cost => value.as_f64(),
            Shape::Distances => self.entry(value, &input.ends()?[1], input)?.as_f64(),
            _ => None,
        })
    }

    /// A number that no path could cost says that there is none.
    pub fn answer(&self, input: &ProgramInput, outcome: &Outcome, rules: &MapRules, least: Option<f64>) -> Answer {
        let is_at_goal = input.ends().is_some_and(|[start, goal]| start == goal);
        let found = match self.shape {
            Shape::Cost | Shape::Distances => self.number(input, outcome).and_then(|number| {
                let cost = number - self.offset.amount(input, rules);
                let infinity = least.map_or(input.size().min(99) as f64, |least| (2.0 * least).max(999.0));
                let is_cost = (0.0..infinity).contains(&number)
                    && (is_at_goal || least == Some(cost) || (number > 0.0 && cost > 0.0));
                is_cost.then_some(Answer::Cost(cost.max(0.0)))
            }),
            Shape::YesOrNo => self.source.with(input, outcome, |value| *value == true).then_some(Answer::Reached),
            _ => self.path(input, outcome).map(Answer::Path),
        };
        found.unwrap_or(Answer::NoPath)
    }

    pub fn place(&self) -> AnswerPlace {
        let kind = match self.shape {
            Shape::Path { is_reversed: false, .. } => AnswerKind::Path,
            Shape::Path { .. } => AnswerKind::ReversedPath,
            Shape::Moves { .. } => AnswerKind::Moves,
            Shape::Parents => AnswerKind::Parents,
            Shape::Cost if self.offset == Offset::Plus(0) => AnswerKind::Cost,
            Shape::Cost if self.offset == Offset::Leaving => AnswerKind::CostOfLeaving,
            Shape::Cost if self.offset == Offset::Mean => AnswerKind::CostOfMeans,
            Shape::Cost => AnswerKind::CostWithStart,
            Shape::Distances => AnswerKind::Distances,
            Shape::YesOrNo => AnswerKind::YesOrNo,
        };
        AnswerPlace { origin: self.source.origin, name: self.source.name.clone(), kind }
    }

    fn nodes(&self, value: &Value, input: &ProgramInput) -> Option<Vec<NodeName>> {
        let listed = |items: &Vec<Value>| items.iter().map(|item| self.node(item, input)).collect();
        match (value, input) {
            (Value::String(text), ProgramInput::Graph(graph)) if !graph.names[0].starts_with('(') => {
                Some(words::vertices(text, &graph.names)?.into_iter().map(NodeName::Vertex).collect())
            }
            (Value::String(text), _) => {
                listed(json!(printed::pairs(text)).as_array().filter(|pairs| !pairs.is_empty())?)
            }
            _ => listed(value.as_array().or(value["chain"].as_array())?),
        }
    }

    fn node(&self, value: &Value, input: &ProgramInput) -> Option<NodeName> {
        let value = value.get("cell").unwrap_or(value);
        match (input, value.as_i64()) {
            (ProgramInput::Map(map), Some(number)) if self.cells.is_number => {
                let (number, cols) = (i32::try_from(number).ok()?, map.grid.shape()[1]);
                Some(NodeName::Cell([number.div_euclid(cols), number.rem_euclid(cols)]))
            }
            (ProgramInput::Map(_), _) => {
                Some(NodeName::Cell(self.cells.read(NodeName::read(value)?.cell()?))).filter(|_| !self.cells.is_number)
            }
            (_, Some(number)) => Some(NodeName::Vertex((number - i64::from(self.cells.first)).to_string())),
            _ if value.is_array() => NodeName::read(value)?.cell().map(NodeName::of_pair),
            _ => {
                // A name may come with its distance, as in "Ulm: 294".
                let text = value.as_str()?;
                let is_name = names_in(input).iter().any(|name| name == text);
                Some(NodeName::Vertex(if is_name { text } else { text.split(':').next()? }.to_string()))
            }
        }
    }

    /// What a dict or a table has for a node.
    fn entry<'a>(&self, table: &'a Value, node: &NodeName, input: &ProgramInput) -> Option<&'a Value> {
        if let Some(pairs) = table["pairs"].as_array() {
            return pairs.iter().find(|pair| self.node(&pair[0], input).as_ref() == Some(node)).map(|pair| &pair[1]);
        }
        let index = |index: i32| usize::try_from(index).ok();
        match (node, input) {
            (NodeName::Cell([row, col]), ProgramInput::Map(map)) if self.cells.is_number => {
                table.get(index(row * map.grid.shape()[1] + col)?)
            }
            (NodeName::Cell([row, col]), _) => table.get(index(*row)?)?.get(index(*col)?),
            (NodeName::Vertex(name), _) => table.get(index(name.parse::<i32>().ok()? + self.cells.first)?),
        }
    }
}

impl Offset {
    pub fn amount(self, input: &ProgramInput, rules: &MapRules) -> f64 {
        let [start, goal] = match input {
            ProgramInput::Map(map) => [map.start, map.goal].map(|end| rules.price(map, end).unwrap_or_default()),
            _ => [0.0; 2],
        };
        match self {
            Offset::Plus(amount) => amount.into(),
            Offset::StartPrice => start,
            Offset::Leaving => start - goal,
            Offset::Mean => (start - goal) / 2.0,
        }
    }
}

/// The two ends, as she wrote them, of each walk over neighbouring cells among her answers.
pub fn walks(outcome: &Outcome) -> Vec<[Cell; 2]> {
    let cells = |value: &Value| match value {
        Value::String(output) => Some(printed::pairs(output)),
        _ => value.as_array()?.iter().map(|item| NodeName::read(item.get("cell").unwrap_or(item))?.cell()).collect(),
    };
    let is_walk = |cells: &Vec<Cell>| {
        cells.len() > 2 && cells.windows(2).all(|step| (0..2).all(|axis| step[0][axis].abs_diff(step[1][axis]) <= 1))
    };
    let is_on_map = |cells: &Vec<Cell>| cells.iter().flatten().all(|&index| index >= 0);
    outcome
        .answers
        .iter()
        .filter_map(|answer| cells(&answer.2))
        .filter(is_walk)
        .filter(is_on_map)
        .map(|cells| [cells[0], cells[cells.len() - 1]])
        .collect()
}

/// A path without its ends is empty between neighbours, as it is where there is none.
fn is_beside(input: &ProgramInput, start: &NodeName, goal: &NodeName) -> bool {
    let is_far = start
        .cell()
        .zip(goal.cell())
        .is_some_and(|(start, goal)| (0..2).any(|axis| start[axis].abs_diff(goal[axis]) > 1));
    input.may_join(start, goal) && !is_far
}
