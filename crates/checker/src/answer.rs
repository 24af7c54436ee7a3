//! Judges what a search gave back against the network.

use crate::fault::ProgramFault;
use crate::input::{NodeName, ProgramInput};
use crate::network::{EPSILON, Network};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    NoPath,
    Path(Vec<NodeName>),
    Cost(f64),
    /// There is a path, and she says no more.
    Reached,
    Other,
}

/// She may round a sum with √2 in it.
pub fn is_near(hers: f64, exact: f64) -> bool {
    let is_rounding = |scale: f64| ((exact * scale).round() / scale - hers).abs() < EPSILON;
    let is_long = ((exact * 10.0).round() - exact * 10.0).abs() > EPSILON;
    (hers - exact).abs() < EPSILON
        || (is_long && ((hers - exact).abs() <= 0.001 * exact || is_rounding(10.0) || is_rounding(100.0)))
}

pub fn fault_of(answer: &Answer, shown: &str, input: &ProgramInput, network: &Network) -> Option<ProgramFault> {
    let least = network.best().map(|route| route.cost);
    match answer {
        Answer::Other => Some(ProgramFault::OtherValue { shown: shown.to_string() }),
        Answer::NoPath => least.map(|_| ProgramFault::NoPathFound),
        Answer::Reached => least.is_none().then_some(ProgramFault::PathClaimed),
        &Answer::Cost(cost) => {
            (!least.is_some_and(|least| is_near(cost, least))).then_some(ProgramFault::OtherCost { named: cost, cost })
        }
        Answer::Path(path) => match network.path_cost(path) {
            Some(cost) => least.is_some_and(|least| cost > least + EPSILON).then_some(ProgramFault::Dearer { cost }),
            None => why_no_path(path, network, input),
        },
    }
}

fn why_no_path(path: &[NodeName], network: &Network, input: &ProgramInput) -> Option<ProgramFault> {
    let swapped = |node: &NodeName| match *node {
        NodeName::Cell([row, col]) => NodeName::Cell([col, row]),
        _ => node.clone(),
    };
    let (first, last) = (path.first()?.clone(), path.last()?.clone());
    let jump = path.windows(2).find(|pair| network.step_cost(&pair[0], &pair[1]).is_none());
    if network.path_cost(&path.iter().rev().cloned().collect::<Vec<_>>()).is_some() {
        Some(ProgramFault::Reversed)
    } else if (first != network.start || last != network.goal)
        && network.path_cost(&path.iter().map(swapped).collect::<Vec<_>>()).is_some()
    {
        Some(ProgramFault::Transposed)
    } else if first != network.start {
        Some(ProgramFault::OtherStart { node: first })
    } else if last != network.goal {
        Some(ProgramFault::OtherEnd { node: last })
    } else if let Some(node) = path.iter().find(|node| !network.has(node)).cloned() {
        let is_inside =
            matches!((input, node.cell()), (ProgramInput::Map(map), Some(cell)) if map.grid.get(cell).is_some());
        Some(if is_inside { ProgramFault::Mountain { node } } else { ProgramFault::Outside { node } })
    } else {
        jump.map(|pair| ProgramFault::Jump { from: pair[0].clone(), to: pair[1].clone() })
    }
}
