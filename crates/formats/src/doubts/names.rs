//! Two names that are probably one vertex: `Sibiu` and `Sibiu.`, a Latin A and a Cyrillic one, `B` and `B примерно`.

use std::collections::{HashMap, HashSet};

use astar_core::Cost;

use crate::found::{Assumption, Attempts, Candidate, GraphBuilder, ReadNote, TextFormat, World};
use crate::text::{excerpt, fold_lookalikes, is_name, trim};

const STRAY_SIGNS: &str = ".,:;!?\"«»“”";

pub fn offer_merged(attempts: &mut Attempts) {
    for mut candidate in std::mem::take(&mut attempts.candidates) {
        let Some((mut merged, [first, second])) = merge(&candidate) else {
            attempts.candidates.push(candidate);
            continue;
        };
        // Names in a program or in DOT are exact, and `a` beside `A` may be meant.
        let is_literal = |assumption: &Assumption| matches!(assumption, Assumption::Literal { .. });
        let is_exact = candidate.format == TextFormat::Dot || candidate.assumptions.iter().any(is_literal);
        let is_likelier = !is_exact && first.to_lowercase() != second.to_lowercase();
        merged.doubt(Assumption::Merged { first: first.clone(), second: second.clone() });
        candidate.doubt(Assumption::Note { note: ReadNote::Twins { first, second } });
        attempts.candidates.extend(if is_likelier { [merged, candidate] } else { [candidate, merged] });
    }
}

/// The graph with each such group as one vertex, and the first two names that were joined.
fn merge(candidate: &Candidate) -> Option<(Candidate, [String; 2])> {
    let World::Graph(graph) = &candidate.world else { return None };
    if candidate.format == TextFormat::Matrix {
        return None;
    }
    let names: Vec<&str> = graph.vertices().iter().map(|vertex| vertex.name.as_str()).collect();
    let strays = stray_words(&names);
    let (mut builder, mut groups, mut example) = (GraphBuilder::default(), HashMap::new(), None);
    let mut nodes = Vec::new();
    for vertex in graph.vertices() {
        let name = mended(&vertex.name, &strays);
        let (first, name) = groups.entry(fold_lookalikes(&name)).or_insert((&vertex.name, name));
        if **first != vertex.name {
            example.get_or_insert([excerpt(first), excerpt(&vertex.name)]);
        }
        let node = builder.vertex_called(name.clone()).ok()?;
        let merged = builder.at(node);
        merged.h = if merged.h == Cost::ZERO { vertex.h } else { merged.h };
        merged.position = merged.position.or(vertex.position);
        nodes.push(node);
    }
    let example = example?;
    for edge in graph.edges() {
        builder.edge(nodes[edge.from as usize], nodes[edge.to as usize], Some(edge.weight)).ok()?;
    }
    let ends = candidate.ends.map(|end| end.map(|node| nodes[node as usize]));
    Some((Candidate { world: World::Graph(builder.graph().ok()?), ends, own_text: None, ..candidate.clone() }, example))
}

/// The words by which one name is longer than another. A capital in only one name is no slip: «Нижний Новгород».
fn stray_words<'a>(names: &[&'a str]) -> HashSet<&'a str> {
    let known: HashSet<&str> = names.iter().copied().collect();
    let splits = |name: &&'a str| [name.split_once(' '), name.rsplit_once(' ').map(|(rest, word)| (word, rest))];
    let is_common = |word: &str| names.iter().filter(|name| name.split(' ').any(|part| part == word)).nth(1).is_some();
    let is_stray = |&(word, rest): &(&str, &str)| {
        let is_odd = word.starts_with(char::is_lowercase) || rest.chars().count() <= 2 || is_common(word);
        known.contains(rest) && !known.contains(word) && is_name(word) && is_odd
    };
    names.iter().flat_map(splits).flatten().filter(is_stray).map(|(word, _)| word).collect()
}

fn mended(name: &str, strays: &HashSet<&str>) -> String {
    let kept: Vec<&str> = name.split(' ').filter(|word| !strays.contains(word)).collect();
    let kept = kept.join(" ");
    let bare = trim(kept.trim_matches(|symbol| STRAY_SIGNS.contains(symbol)));
    // `'A'` and `**A**` are A, but `A'` and `A*` are not.
    let is_wrapper = |symbol| "'*_`".contains(symbol);
    let bare =
        if bare.starts_with(is_wrapper) && bare.ends_with(is_wrapper) { bare.trim_matches(is_wrapper) } else { bare };
    if bare.is_empty() { name.into() } else { bare.into() }
}
