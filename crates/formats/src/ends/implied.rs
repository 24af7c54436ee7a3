//! Ends that a text gives away without a `start` or a `goal`. Where it does not, the user is asked.

use std::collections::{HashMap, HashSet};

use astar_core::{Cost, Graph, Map, NodeId};

use super::usual::gaps;
use crate::found::{Assumption, Candidate, EndSign, World};
use crate::text::{excerpt, fold_lookalikes, is_one_of, words};

const WAY_STEMS: [&str; 7] = ["пут", "маршрут", "расстояни", "добрать", "path", "route", "distance"];
const FROM_WORDS: [&str; 5] = ["между", "из", "от", "from", "between"];
const TO_WORDS: [&str; 6] = ["и", "в", "во", "до", "to", "and"];
const END_NAMES: [&[&str]; 2] = [&["start", "старт"], &["goal", "finish", "fin", "end", "цель", "финиш"]];

pub fn find_implied(candidate: &mut Candidate, text: &str) {
    if candidate.assumptions.iter().any(|assumption| matches!(assumption, Assumption::UnknownEnd { .. })) {
        return;
    }
    match candidate.world.clone() {
        World::Map(map) => take_only_gap(candidate, &map),
        World::Graph(graph) if candidate.ends.contains(&None) => {
            let phrase = phrased(text, &graph);
            for end in 0..2 {
                imply(candidate, end, phrase.map(|ends| ends[end]), EndSign::Phrase);
            }
            imply(candidate, 1, only_zero_estimate(&graph), EndSign::OnlyZeroEstimate);
            for (end, node) in by_names(&graph, candidate.ends[1].is_some()).into_iter().enumerate() {
                imply(candidate, end, node, EndSign::Name);
            }
        }
        World::Graph(_) => {}
    }
}

/// Marks a graph's start (0) or goal (1), unless that is known already or the vertex is the other end.
pub fn imply(candidate: &mut Candidate, end: usize, node: Option<NodeId>, by: EndSign) {
    if let (World::Graph(graph), Some(vertex), None) = (&candidate.world, node, candidate.ends[end])
        && candidate.ends[1 - end] != node
    {
        let name = excerpt(&graph.vertices()[vertex as usize].name);
        candidate.ends[end] = node;
        candidate.assumptions.push(Assumption::ImpliedEnd { is_goal: end == 1, name, by });
    }
}

/// A fenced maze with one mark is left, or entered, by its only gap.
fn take_only_gap(candidate: &mut Candidate, map: &Map) {
    if let ([Some(mark), None] | [None, Some(mark)], &[gap]) = (candidate.ends, &gaps(map)[..])
        && gap != mark
    {
        candidate.ends = candidate.ends.map(|end| end.or(Some(gap)));
        candidate.assumptions.push(Assumption::OnlyGap);
    }
}

/// «Найдите путь между пунктами A и D», if every such phrase agrees.
fn phrased(text: &str, graph: &Graph) -> Option<[NodeId; 2]> {
    // An exam's statement and its table may be typed in different alphabets, but «в» is no vertex В.
    let folded: HashMap<String, NodeId> =
        graph.vertices().iter().map(|vertex| fold_lookalikes(&vertex.name)).zip(0..).collect();
    let alike =
        |word: &str| folded.get(&fold_lookalikes(word)).copied().filter(|_| word.starts_with(char::is_uppercase));
    let find = |word: &str| graph.find(word).or_else(|| alike(word));
    // The vertex after a preposition and perhaps a noun, with the number of words taken.
    let after = |prepositions: &[&str], words: &[&str]| {
        let (_, rest) = words.split_first().filter(|(first, _)| prepositions.contains(first))?;
        rest.iter().take(2).zip(2..).find_map(|(word, taken)| Some((find(word)?, taken)))
    };
    let speaks_of_a_way = |word: &str| WAY_STEMS.iter().any(|stem| word.to_lowercase().starts_with(stem));
    let is_prose = |line: &&str| line.len() <= 2000 && line.split(' ').any(|word| FROM_WORDS.contains(&word));
    let mut found = text.lines().filter(is_prose).take(20).filter_map(|line| {
        let all = words(line, |symbol| !symbol.is_alphanumeric() && symbol != '-');
        let all: Vec<&str> = all.skip_while(|word| !speaks_of_a_way(word)).collect();
        (0..all.len()).find_map(|index| {
            let (start, taken) = after(&FROM_WORDS, &all[index..])?;
            Some([start, after(&TO_WORDS, &all[index + taken..])?.0])
        })
    });
    found.next().filter(|first| found.all(|other| other == *first))
}

fn only_zero_estimate(graph: &Graph) -> Option<NodeId> {
    let mut zeros = (0..).zip(graph.vertices()).filter(|(_, vertex)| vertex.h == Cost::ZERO).map(|(node, _)| node);
    let only = zeros.next().filter(|_| zeros.next().is_none())?;
    // No edge leads to a start whose h was left out.
    graph.edges().iter().any(|edge| edge.to == only).then_some(only)
}

/// Vertices called start and goal, S and G, or s and t. A letter that merely takes its turn in the alphabet is no sign.
fn by_names(graph: &Graph, has_goal: bool) -> [Option<NodeId>; 2] {
    let [start, goal] = END_NAMES.map(|names| {
        graph.vertices().iter().position(|vertex| is_one_of(&vertex.name, names)).map(|node| node as NodeId)
    });
    let case = if graph.find("S").is_some() { str::to_uppercase } else { str::to_lowercase };
    let letter = |name| graph.find(&case(name));
    let is_left_for_good = |node: NodeId| {
        let sources: HashSet<NodeId> =
            graph.edges().iter().filter(|edge| edge.to == node).map(|edge| edge.from).collect();
        graph.edges().iter().any(|edge| edge.from == node && !sources.contains(&edge.to))
    };
    let t = letter("t").filter(|&t| letter("r").is_none() && !is_left_for_good(t));
    let g = letter("g").filter(|_| letter("r").is_none() || letter("h").is_none());
    let lettered_goal = if t.is_some() && g.is_some() { None } else { t.or(g) };
    let lettered_goal =
        lettered_goal.filter(|&node| letter("s").is_some() && graph.vertices()[node as usize].h == Cost::ZERO);
    let goal = goal.or(lettered_goal);
    let s = letter("s").filter(|_| goal.is_some() || has_goal && letter("r").is_none());
    [start.or(s), goal]
}
