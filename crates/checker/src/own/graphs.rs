//! The ways in which a graph is written in Python: reading one from a value, and writing another in the same way.

use serde::{Deserialize, Serialize};

use super::entries::Entry;
use super::literal::{Brackets, Literal};

const MOST_VERTICES: usize = 300;

type Edge = (usize, usize, f64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GraphWriting {
    /// Without `outer` a dict by name; in a list, `skipped` empty rows come first. Without `inner` each row is a dict,
    /// and an entry is what it has for a name.
    Neighbours {
        outer: Option<Brackets>,
        skipped: usize,
        inner: Option<Brackets>,
        entry: Entry,
    },
    Matrix {
        outer: Brackets,
        inner: Brackets,
        /// Nothing if all her vertices are joined, so that she has not shown how to write it.
        no_edge: Option<Literal>,
        diagonal: Literal,
    },
    Edges {
        outer: Brackets,
        entry: Entry,
    },
    /// A dict from pairs of names to weights.
    Keyed,
}

#[derive(Clone)]
pub struct Graph {
    pub writing: GraphWriting,
    pub names: Vec<Literal>,
    pub edges: Vec<Edge>,
}

type Named = Vec<(Literal, Literal, f64)>;

impl Graph {
    /// A sample may number the rows of a matrix from 1.
    pub fn all(value: &Literal, is_input: bool) -> Vec<Graph> {
        let mut found = Vec::new();
        if let Some(pairs) = value.pairs() {
            found.extend(neighbours(None, 0, pairs));
            let edge = |(key, weight): &(Literal, Literal)| match key.items()?.1 {
                [from, to] => Some((from.clone(), to.clone(), weight.number()?)),
                _ => None,
            };
            let edges = pairs.iter().map(edge).collect::<Option<Named>>();
            found.extend(edges.and_then(|edges| Graph::new(GraphWriting::Keyed, Vec::new(), &edges)));
        }
        if let Some((outer, rows @ [first, _, ..])) = value.items() {
            found.extend((0..=usize::from(is_input)).rev().flat_map(|from| matrices(outer, rows, from)));
            for entry in Entry::all(first, 2) {
                let edge = |row| entry.read(row, 2).map(|(ends, weight)| (ends[0].clone(), ends[1].clone(), weight));
                let edges = rows.iter().map(edge).collect::<Option<Named>>();
                found.extend(
                    edges.and_then(|edges| Graph::new(GraphWriting::Edges { outer, entry }, Vec::new(), &edges)),
                );
            }
            let numbered: Vec<_> =
                rows.iter().enumerate().map(|(index, row)| (Literal::of(index), row.clone())).collect();
            let is_unused = first.items().is_some_and(|row| row.1.is_empty());
            for skipped in (0..=usize::from(is_unused)).rev().filter(|_| !is_input) {
                found.extend(neighbours(Some(outer), skipped, &numbered[skipped..]));
            }
        }
        found
    }

    /// Vertices that are numbers come in their order, with none left out.
    fn new(writing: GraphWriting, mut names: Vec<Literal>, edges: &Named) -> Option<Graph> {
        for name in edges.iter().flat_map(|(from, to, _)| [from, to]) {
            if !names.contains(name) && names.len() <= MOST_VERTICES {
                names.push(name.clone());
            }
        }
        if let Some(numbers) = names.iter().map(Literal::whole).collect::<Option<Vec<_>>>() {
            let (first, last) = (*numbers.iter().min()?, *numbers.iter().max()?);
            if (0..=1).contains(&first) && last < 2 * names.len() as i32 {
                names = (first..=last).map(Literal::of).collect();
            }
        } else if names.iter().all(|name| name.point().is_some()) {
            // Edges that have no weights and differ in length may cost their lengths.
            let length = |(from, to, _): &(Literal, Literal, f64)| {
                from.point()
                    .zip(to.point())
                    .map(|(from, to)| f64::from(from[0] - to[0]).hypot((from[1] - to[1]).into()))
            };
            if edges.iter().all(|edge| edge.2 == 1.0) && edges.iter().any(|edge| length(edge) != Some(1.0)) {
                return None;
            }
        } else if !names.iter().all(|name| matches!(name, Literal::Text(_))) {
            return None;
        }
        let index = |name: &Literal| names.iter().position(|known| known == name);
        let edge =
            |(from, to, weight): &(_, _, f64)| Some((index(from)?, index(to)?, *weight)).filter(|_| *weight >= 0.0);
        let mut edges: Vec<Edge> = edges.iter().map(edge).collect::<Option<_>>()?;
        edges.retain(|edge| edge.0 != edge.1);
        (names.len() <= MOST_VERTICES && edges.len() > 1).then_some(Graph { writing, names, edges })
    }

    /// A matrix whose rows are named in a list, or in a string, beside it.
    pub fn named_by(&self, value: &Literal) -> Option<Graph> {
        let names = match value {
            Literal::Text(letters) => letters.chars().map(|letter| Literal::Text(letter.into())).collect(),
            _ => value.items()?.1.to_vec(),
        };
        let is_name = |(at, name): (usize, &Literal)| matches!(name, Literal::Text(_)) && !names[..at].contains(name);
        let suits =
            self.writing.is_matrix() && names.len() == self.names.len() && names.iter().enumerate().all(is_name);
        suits.then(|| Graph { names, ..self.clone() })
    }

    /// The pairs of names that an edge joins, whichever way.
    pub fn links(&self) -> Vec<[Option<String>; 2]> {
        let name = |vertex: usize| self.names[vertex].name();
        let mut links: Vec<_> =
            self.edges.iter().map(|edge| [name(edge.0).min(name(edge.1)), name(edge.0).max(name(edge.1))]).collect();
        links.sort_unstable();
        links.dedup();
        links
    }
}

fn neighbours(outer: Option<Brackets>, skipped: usize, rows: &[(Literal, Literal)]) -> Vec<Graph> {
    let names: Vec<Literal> = rows.iter().map(|row| row.0.clone()).collect();
    let listed = rows.iter().find_map(|(_, row)| row.items().and_then(|(inner, items)| Some((inner, items.first()?))));
    let is_bare = |first: &Literal| first.point().is_some() && names[0].point().is_some();
    let entries = match listed {
        Some((_, first)) if !is_bare(first) => Entry::all(first, 1),
        Some(_) => vec![Entry::default()],
        None => {
            rows.iter().find_map(|(_, row)| row.pairs()?.first()).map_or(Vec::new(), |first| Entry::all(&first.1, 0))
        }
    };
    let read = |entry: Entry| {
        let mut edges = Named::new();
        for (from, row) in rows.iter().filter(|row| row.1.plain() != Some("None")) {
            let read_pair = |(to, weight): &(Literal, Literal)| {
                Some((vec![to.clone()], if listed.is_some() { weight.number()? } else { entry.read(weight, 0)?.1 }))
            };
            let ends: Option<Vec<_>> = match row.pairs() {
                Some(pairs) => pairs.iter().map(read_pair).collect(),
                None => row.items()?.1.iter().map(|item| entry.read(item, 1)).collect(),
            };
            edges.extend(ends?.into_iter().map(|(to, weight)| (from.clone(), to[0].clone(), weight)));
        }
        // A row of a map repeats its values, and a row of neighbours does not.
        let repeats = edges.iter().enumerate().filter(|(at, edge)| edges[..*at].contains(edge)).count();
        let writing = GraphWriting::Neighbours { outer, skipped, inner: listed.map(|listed| listed.0), entry };
        let graph = Graph::new(writing, names.clone(), &edges).filter(|_| 4 * repeats < edges.len())?;
        (outer.is_none() || graph.names == names).then_some(graph)
    };
    entries.into_iter().filter_map(read).collect()
}

/// Where no value plainly means "no edge", either there is none or it is the greatest, as with `INF = 100`.
fn matrices(outer: Brackets, rows: &[Literal], first_name: usize) -> Vec<Graph> {
    let Some(plain) = matrix(outer, rows, first_name, None) else { return Vec::new() };
    let greatest = plain.edges.iter().map(|edge| edge.2).reduce(f64::max).filter(|_| plain.writing.is_complete());
    let gapped = greatest.and_then(|greatest| matrix(outer, rows, first_name, Some(greatest)));
    [plain].into_iter().chain(gapped).collect()
}

fn matrix(outer: Brackets, rows: &[Literal], first_name: usize, gap: Option<f64>) -> Option<Graph> {
    let inner = rows[0].items()?.0;
    let table: Vec<&[Literal]> =
        rows.iter().map(|row| Some(row.items()?.1).filter(|row| row.len() == rows.len())).collect::<Option<_>>()?;
    let diagonal = table[0][0].clone();
    let places = || (0..rows.len()).flat_map(|from| (0..rows.len()).map(move |to| (from, to)));
    let others = || places().filter(|(from, to)| from != to).map(|(from, to)| &table[from][to]);
    let is_gap =
        |value: &&Literal| value.number().is_none_or(|number| !(0.0..999.0).contains(&number) || Some(number) == gap);
    let on_diagonal = Some(&diagonal).filter(is_gap);
    let no_edge = others().find(is_gap).or(others().find(|value| value.number() == Some(0.0))).or(on_diagonal).cloned();
    if (0..rows.len()).any(|vertex| table[vertex][vertex] != diagonal)
        || (Some(&diagonal) != no_edge.as_ref() && diagonal.number() != Some(0.0))
    {
        return None;
    }
    let name = |vertex: usize| Literal::of(vertex + first_name);
    let edges = places().filter(|&(from, to)| from != to && Some(&table[from][to]) != no_edge.as_ref());
    let edges =
        edges.map(|(from, to)| Some((name(from), name(to), table[from][to].number()?))).collect::<Option<Named>>()?;
    Graph::new(GraphWriting::Matrix { outer, inner, no_edge, diagonal }, (0..rows.len()).map(name).collect(), &edges)
}

impl GraphWriting {
    /// Such a graph knows a vertex only by its edges.
    pub fn is_list_of_edges(&self) -> bool {
        matches!(self, GraphWriting::Edges { .. } | GraphWriting::Keyed)
    }

    pub fn is_matrix(&self) -> bool {
        matches!(self, GraphWriting::Matrix { .. })
    }

    pub fn is_complete(&self) -> bool {
        matches!(self, GraphWriting::Matrix { no_edge: None, .. })
    }

    pub fn write(&self, names: &[Literal], edges: &[Edge]) -> Literal {
        let ends = |edge: &Edge| vec![names[edge.0].clone(), names[edge.1].clone()];
        match self {
            GraphWriting::Neighbours { outer, skipped, inner, entry } => {
                let row = |from: usize| {
                    let own = edges.iter().filter(|edge| edge.0 == from).map(|edge| (names[edge.1].clone(), edge.2));
                    match inner {
                        Some(inner) => {
                            Literal::Items(*inner, own.map(|(to, weight)| entry.write(vec![to], weight)).collect())
                        }
                        None => Literal::Pairs(own.map(|(to, weight)| (to, entry.write(Vec::new(), weight))).collect()),
                    }
                };
                match outer {
                    Some(outer) => Literal::Items(
                        *outer,
                        std::iter::repeat_n(usize::MAX, *skipped).chain(0..names.len()).map(row).collect(),
                    ),
                    None => Literal::Pairs(names.iter().cloned().zip((0..).map(row)).collect()),
                }
            }
            GraphWriting::Matrix { outer, inner, no_edge, diagonal } => {
                let item = |from: usize, to: usize| match edges.iter().find(|edge| (edge.0, edge.1) == (from, to)) {
                    Some(edge) => Literal::of(edge.2),
                    None => no_edge.as_ref().filter(|_| from != to).unwrap_or(diagonal).clone(),
                };
                let row = |from| Literal::Items(*inner, (0..names.len()).map(|to| item(from, to)).collect());
                Literal::Items(*outer, (0..names.len()).map(row).collect())
            }
            GraphWriting::Edges { outer, entry } => {
                Literal::Items(*outer, edges.iter().map(|edge| entry.write(ends(edge), edge.2)).collect())
            }
            GraphWriting::Keyed => Literal::Pairs(
                edges.iter().map(|edge| (Literal::Items(Brackets::Tuple, ends(edge)), Literal::of(edge.2))).collect(),
            ),
        }
    }
}
