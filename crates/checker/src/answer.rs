//! Reads what a search gave back, and judges it against the network.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

use super::exchange::Outcome;
use super::input::NodeName;
use super::network::{EPSILON, Network};
use super::report::ProgramFault;

/// A cost as large as this stands for infinity.
const HUGE: f64 = 9_999.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ResultForm {
    pub kind: ResultKind,
    /// Its place in the tuple that is returned.
    pub part: Option<usize>,
    pub is_printed: bool,
    pub is_reversed: bool,
    /// Whether a path lists the start, or a cost includes the start's own.
    pub has_start: bool,
    pub has_goal: bool,
    /// Only `None` means that there is no path, and only a pair is a cell.
    pub is_strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ResultKind {
    Path,
    Cost,
    /// A dict from each cell to the one before it.
    Parents,
}

#[derive(Debug, PartialEq)]
pub enum Answer {
    NoPath,
    Path(Vec<NodeName>),
    Cost(f64),
    Other,
}

/// What reading an answer needs to know of the test.
pub struct Question<'a> {
    pub network: &'a Network,
    pub is_xy: bool,
    pub start_cost: f64,
}

impl ResultForm {
    pub const OF_TASKS: ResultForm = ResultForm {
        kind: ResultKind::Path,
        part: None,
        is_printed: false,
        is_reversed: false,
        has_start: true,
        has_goal: true,
        is_strict: true,
    };

    pub fn read(self, outcome: &Outcome, question: &Question) -> Answer {
        if outcome.failure.is_some() {
            return if outcome.is_raised && !self.is_strict { Answer::NoPath } else { Answer::Other };
        }
        let printed = if self.is_printed { printed_value(&outcome.output) } else { Value::Null };
        let whole = if self.is_printed { &printed } else { &outcome.value };
        let value = self.part.and_then(|part| whole.get(part)).unwrap_or(whole);
        let says_no =
            matches!(value, Value::Bool(false) | Value::String(_)) || value["other"] == "infinity" || value == -1;
        if value.is_null() || (says_no && !self.is_strict) {
            return Answer::NoPath;
        }
        let answer = match self.kind {
            ResultKind::Path => self.read_path(value, question),
            ResultKind::Cost => self.read_cost(value, question),
            ResultKind::Parents => self.read_parents(value, question),
        };
        answer.unwrap_or(Answer::Other)
    }

    fn read_path(self, value: &Value, question: &Question) -> Option<Answer> {
        let Network { start, goal, .. } = question.network;
        if !self.is_strict && value == 0 {
            return Some(Answer::NoPath);
        }
        let items = value.as_array().or(value["chain"].as_array().filter(|_| !self.is_strict))?;
        let mut path: Vec<NodeName> = items.iter().map(|item| self.node(item, question)).collect::<Option<_>>()?;
        if self.is_reversed {
            path.reverse();
        }
        if path.is_empty() {
            let is_neighbour = question.network.step_cost(start, goal).is_some();
            let is_whole = if start == goal {
                !self.has_start || !self.has_goal
            } else {
                is_neighbour && !self.has_start && !self.has_goal
            };
            if !is_whole {
                return (!self.is_strict).then_some(Answer::NoPath);
            }
        }
        if !self.has_start && path.first() != Some(start) {
            path.insert(0, start.clone());
        }
        if !self.has_goal && path.last() != Some(goal) {
            path.push(goal.clone());
        }
        Some(Answer::Path(path))
    }

    fn read_cost(self, value: &Value, question: &Question) -> Option<Answer> {
        let cost = value.as_f64()?;
        let is_refusal =
            !(0.0..HUGE).contains(&cost) || (cost == 0.0 && question.network.start != question.network.goal);
        let for_start = if self.has_start { question.start_cost } else { 0.0 };
        Some(if is_refusal { Answer::NoPath } else { Answer::Cost(cost - for_start) })
    }

    fn read_parents(self, value: &Value, question: &Question) -> Option<Answer> {
        let Network { start, goal, .. } = question.network;
        let pairs = value["pairs"].as_array()?;
        let mut path = vec![goal.clone()];
        while let Some(last) = path.last().filter(|&last| last != start && path.len() <= pairs.len()) {
            let pair = pairs.iter().find(|pair| self.node(&pair[0], question).as_ref() == Some(last));
            match pair.and_then(|pair| self.node(&pair[1], question)) {
                Some(parent) => path.push(parent),
                None => break,
            }
        }
        path.reverse();
        Some(if path.len() == 1 && start != goal { Answer::NoPath } else { Answer::Path(path) })
    }

    fn node(self, value: &Value, question: &Question) -> Option<NodeName> {
        let value = value.get("cell").filter(|_| !self.is_strict).unwrap_or(value);
        match (NodeName::read(value)?, &question.network.start) {
            (NodeName::Cell([x, y]), NodeName::Cell(_)) => {
                Some(NodeName::Cell(if question.is_xy { [y, x] } else { [x, y] }))
            }
            (vertex @ NodeName::Vertex(_), NodeName::Vertex(_)) => Some(vertex),
            _ => None,
        }
    }
}

/// The pairs in brackets that were printed, or else the last number.
fn printed_value(output: &str) -> Value {
    let pair = |text: &str| {
        let (first, second) = text.split_once([')', ']'])?.0.split_once(',')?;
        Some([first.trim().parse::<i32>().ok()?, second.trim().parse().ok()?])
    };
    let pairs: Vec<_> = output.split(['(', '[']).filter_map(pair).collect();
    let last_number = output.split_whitespace().rev().find_map(|word| word.parse::<f64>().ok());
    if pairs.is_empty() { json!(last_number) } else { json!(pairs) }
}

/// `is_inside` tells a mountain from a cell that is not on the map.
pub fn fault_of(
    answer: &Answer,
    shown: &str,
    network: &Network,
    is_inside: impl Fn(&NodeName) -> bool,
) -> Option<ProgramFault> {
    let least = network.best().map(|route| route.cost);
    match answer {
        Answer::Other => Some(ProgramFault::OtherValue { shown: shown.to_string() }),
        Answer::NoPath => least.map(|_| ProgramFault::NoPathFound),
        &Answer::Cost(cost) => {
            // She may round √2, or the sum.
            let is_near = |least: f64| {
                (cost - least).abs() <= 0.004 * least + EPSILON
                    && (least.fract() != 0.0 || (cost - least).abs() < EPSILON)
            };
            (!least.is_some_and(is_near)).then_some(ProgramFault::OtherCost { cost })
        }
        Answer::Path(path) => match path_cost(path, network) {
            Some(cost) => least.is_some_and(|least| cost > least + EPSILON).then_some(ProgramFault::Dearer { cost }),
            None => why_no_path(path, network, is_inside),
        },
    }
}

/// Nothing unless it leads from the start to the goal by allowed moves.
fn path_cost(path: &[NodeName], network: &Network) -> Option<f64> {
    if path.first() != Some(&network.start) || path.last() != Some(&network.goal) {
        return None;
    }
    let sum: f64 = path.windows(2).map(|pair| network.step_cost(&pair[0], &pair[1])).sum::<Option<f64>>()?;
    Some((sum * 1e6).round() / 1e6)
}

fn why_no_path(path: &[NodeName], network: &Network, is_inside: impl Fn(&NodeName) -> bool) -> Option<ProgramFault> {
    let swapped = |node: &NodeName| match *node {
        NodeName::Cell([row, col]) => NodeName::Cell([col, row]),
        _ => node.clone(),
    };
    let (first, last) = (path.first()?.clone(), path.last()?.clone());
    let jump = path.windows(2).find(|pair| network.step_cost(&pair[0], &pair[1]).is_none());
    if path_cost(&path.iter().rev().cloned().collect::<Vec<_>>(), network).is_some() {
        Some(ProgramFault::Reversed)
    } else if (first != network.start || last != network.goal)
        && path_cost(&path.iter().map(swapped).collect::<Vec<_>>(), network).is_some()
    {
        Some(ProgramFault::Transposed)
    } else if first != network.start {
        Some(ProgramFault::OtherStart { node: first })
    } else if last != network.goal {
        Some(ProgramFault::OtherEnd { node: last })
    } else if let Some(node) = path.iter().find(|node| !network.has(node)).cloned() {
        Some(if is_inside(&node) { ProgramFault::Mountain { node } } else { ProgramFault::Outside { node } })
    } else {
        jump.map(|pair| ProgramFault::Jump { from: pair[0].clone(), to: pair[1].clone() })
    }
}
