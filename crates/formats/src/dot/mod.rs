//! Graphviz's DOT. A text means what Graphviz takes it to mean, or is refused.

mod parser;

use crate::columns;
use crate::found::{Assumption, Attempts, Direction, Fit, Found, GraphBuilder, ReadingProblem, TextFormat, each};
use crate::text::{excerpt, given_number, is_infinity, is_number, is_one_of, single_spaced, trim, weight};
use parser::{Attributes, DotEdge, DotGraph};

/// What the picture shows comes first: Graphviz's own `weight` is a hint to its layout.
const WEIGHT_ATTRIBUTES: [&str; 9] =
    ["label", "xlabel", "taillabel", "headlabel", "cost", "weight", "len", "length", "distance"];

/// Where people write a vertex's h, other than in `h`. A number there may as well be anything else.
const CAPTIONS: [&str; 6] = ["label", "xlabel", "H", "heuristic", "heur", "estimate"];

/// `graph` or `digraph`, perhaps a name, and a brace.
pub fn resembles(text: &str) -> bool {
    parser::head(text).is_some()
}

pub fn read(text: &str) -> Found {
    let is_kept = |name: &str| {
        [&WEIGHT_ATTRIBUTES[..], &CAPTIONS, &["h", "dir", "style"]].iter().any(|names| names.contains(&name))
    };
    let DotGraph { mut builder, is_directed, vertices, edges } = parser::parse(text, &is_kept)?;
    let mut unread = None;
    for (vertex, attributes) in (0..).zip(&vertices) {
        if let Some(h) = attributes.get("h") {
            builder.at(vertex).h = given_number(&h.text, h.line)?;
        } else if unread.is_none() {
            unread = unread_caption(&builder.at(vertex).name, attributes);
        }
    }
    // An invisible edge only steers the layout.
    let is_invisible = |edge: &DotEdge| edge.attributes.get("style").is_some_and(|style| style.text.contains("invis"));
    let (invisible, edges): (Vec<_>, Vec<_>) = edges.into_iter().partition(is_invisible);
    let has_amounts = |name: &&str| {
        edges
            .iter()
            .filter_map(|edge| edge.attributes.get(*name))
            .any(|value| value.text.contains(char::is_numeric) || is_infinity(&value.text) && value.text != "нет")
    };
    let mut attempts = Attempts::default();
    for name in WEIGHT_ATTRIBUTES.into_iter().filter(has_amounts) {
        attempts.add(graph(builder.clone(), &edges, is_directed, Some(name)));
    }
    let found = match attempts {
        Attempts { candidates, refusal: None } if candidates.is_empty() => graph(builder, &edges, is_directed, None),
        Attempts { candidates, refusal: Some(problem) } if candidates.is_empty() => Err(problem),
        // The attribute that could not be read may be the one that was meant.
        Attempts { candidates, refusal } => each(Ok(candidates), |graph| graph.is_doubtful |= refusal.is_some()),
    };
    each(found, |graph| {
        unread.iter().for_each(|caption| graph.doubt(caption.clone()));
        graph
            .assumptions
            .extend((!invisible.is_empty()).then_some(Assumption::InvisibleEdges { count: invisible.len() }))
    })
}

/// The first that has a number besides those of the vertex's name.
fn unread_caption(vertex: &str, attributes: &Attributes) -> Option<Assumption> {
    let mut captions = CAPTIONS.iter().filter_map(|name| attributes.get(*name));
    let caption = captions.find(|caption| caption.text.replacen(vertex, "", 1).contains(char::is_numeric))?;
    Some(Assumption::UnreadCaption { vertex: excerpt(vertex), text: single_spaced(&caption.text) })
}

fn graph(mut builder: GraphBuilder, edges: &[DotEdge], is_directed: bool, source: Option<&str>) -> Found {
    let (mut first_unit, mut lacks_some) = (None, false);
    for DotEdge { ends: [from, to], attributes } in edges {
        let written = source.and_then(|name| attributes.get(name));
        lacks_some |= source.is_some() && written.is_none();
        let mut cost = None;
        if let Some(written) = written {
            let (amount, unit) = split_unit(&written.text);
            cost = Some(weight(amount, written.line)?);
            let first = if unit.is_empty() { unit } else { *first_unit.get_or_insert(unit) };
            // «2 минуты» and «5 мин» are in one unit.
            if !first.to_lowercase().chars().take(3).eq(unit.to_lowercase().chars().take(3)) {
                return Err(ReadingProblem::MixedUnits {
                    line: written.line,
                    first: first.into(),
                    second: unit.into(),
                });
            }
        }
        let [forwards, backwards] = ways(attributes, is_directed);
        if forwards {
            builder.edge(*from, *to, cost)?;
        }
        if backwards {
            builder.edge(*to, *from, cost)?;
        }
    }
    each(builder.finish(TextFormat::Dot, Fit::Likely, Direction::Stated), |graph| {
        graph.assumptions.extend(source.map(|name| Assumption::WeightAttribute { name: name.into() }));
        // Only for `weight` and `len` does Graphviz itself say that a missing one is 1.
        graph.is_doubtful = lacks_some && !matches!(source, Some("weight" | "len"));
    })
}

/// Whether the picture's arrowheads let an edge go forwards, and whether backwards.
fn ways(attributes: &Attributes, is_directed: bool) -> [bool; 2] {
    match attributes.get("dir").map(|dir| dir.text.as_str()) {
        Some("back") => [false, true],
        Some("forward") => [true, false],
        Some("both" | "none") => [true, true],
        _ => [true, !is_directed],
    }
}

/// The number and the unit of «10 км» or `cost = 5`. Anything else is left whole, to be refused as no number.
fn split_unit(label: &str) -> (&str, &str) {
    let rest = label.trim_start_matches(char::is_alphabetic);
    let is_named = is_one_of(&label[..label.len() - rest.len()], columns::WEIGHT) && rest.starts_with([' ', '=', ':']);
    let text = if is_named { rest.trim_start_matches([' ', '=', ':']) } else { label };
    let amount = text.trim_end_matches(|symbol: char| !symbol.is_numeric());
    let unit = trim(&text[amount.len()..]).trim_end_matches('.');
    if is_number(amount) { (amount, unit) } else { (label, "") }
}
