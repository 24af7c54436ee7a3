//! Graphviz's DOT. The parser is ours: `dot-parser` is under the GPL, and `layout-rs` refuses a bare Cyrillic name.

use std::iter::Peekable;

use astar_core::unstable::read_parts::{excerpt, given_number, is_one_of};
use astar_core::{NodeId, limits};

use super::candidate::{Fit, Found, each};
use super::entry::{is_number, weight};
use super::graph_builder::{Direction, GraphBuilder};
use super::tokens::{Kind, MOST_DEPTH, Token, tokens, unescape};
use super::{Assumption, ReadingProblem, TextFormat};

/// What the picture shows comes first: Graphviz's own `weight` is a hint to its layout.
const WEIGHT_ATTRIBUTES: [&str; 7] = ["label", "xlabel", "cost", "weight", "len", "length", "distance"];

/// Those that mean something to a search.
#[derive(Clone, Default)]
struct Attributes {
    /// In the order of `WEIGHT_ATTRIBUTES`.
    amounts: [Option<String>; WEIGHT_ATTRIBUTES.len()],
    h: Option<String>,
    dir: Option<String>,
    is_invisible: bool,
}

struct DotEdge {
    line: u32,
    ends: [NodeId; 2],
    /// Whether it goes forwards, and whether backwards.
    ways: [bool; 2],
    amounts: [Option<String>; WEIGHT_ATTRIBUTES.len()],
}

/// `graph` or `digraph`, perhaps a name, and a brace with no dict in it.
pub fn resembles(text: &str) -> bool {
    let first: Vec<Token<'_>> = tokens(text).take(40).collect();
    let Some(brace) = first.iter().position(|token| token.text == "{") else { return false };
    match first[..brace] {
        [.., keyword] if is_keyword(keyword) => true,
        [.., keyword, name] => is_keyword(keyword) && matches!(name.kind, Kind::Word | Kind::Quoted | Kind::Number),
        _ => false,
    }
}

fn is_keyword(token: Token<'_>) -> bool {
    is_one_of(token.text, &["graph", "digraph"])
}

pub fn read(text: &str) -> Found {
    let mut tokens = tokens(text).peekable();
    tokens.find(|token| token.text == "{");
    let mut parser = Parser { tokens, line: 1, builder: GraphBuilder::default(), edges: Vec::new() };
    parser.block(Attributes::default(), 0)?;
    if let Some(stray) = parser.tokens.find(|token| token.kind == Kind::Arrow || token.kind == Kind::Close) {
        return Err(ReadingProblem::Brackets { line: stray.line });
    }
    let Parser { builder, edges, .. } = parser;
    let is_used = |&index: &usize| edges.iter().any(|edge| edge.amounts[index].as_deref().is_some_and(is_number));
    let attributes: Vec<usize> = (0..WEIGHT_ATTRIBUTES.len()).filter(is_used).collect();
    if attributes.is_empty() {
        return graph(builder, &edges, None);
    }
    let graphs = attributes.into_iter().map(|attribute| graph(builder.clone(), &edges, Some(attribute)));
    Ok(graphs.collect::<Result<Vec<_>, _>>()?.concat())
}

fn graph(mut builder: GraphBuilder, edges: &[DotEdge], attribute: Option<usize>) -> Found {
    for &DotEdge { line, ends: [from, to], ways, ref amounts } in edges {
        let amount = attribute.and_then(|attribute| amounts[attribute].as_deref());
        let weight = amount.map(|text| weight(text, line)).transpose()?;
        for ((from, to), _) in [(from, to), (to, from)].into_iter().zip(ways).filter(|(_, goes)| *goes) {
            builder.edge(from, to, weight)?;
        }
    }
    let source = attribute.map(|attribute| Assumption::WeightAttribute { name: WEIGHT_ATTRIBUTES[attribute].into() });
    each(builder.finish(TextFormat::Dot, Fit::Likely, Direction::Stated), |graph| {
        graph.assumptions.extend(source.clone())
    })
}

struct Parser<Tokens: Iterator> {
    tokens: Peekable<Tokens>,
    line: u32,
    builder: GraphBuilder,
    edges: Vec<DotEdge>,
}

impl<'a, Tokens: Iterator<Item = Token<'a>>> Parser<Tokens> {
    fn next(&mut self) -> Result<Token<'a>, ReadingProblem> {
        let token = self.tokens.next().ok_or(ReadingProblem::Brackets { line: self.line })?;
        self.line = token.line;
        Ok(token)
    }

    fn takes(&mut self, text: &str) -> bool {
        self.tokens.next_if(|token| token.text == text).is_some()
    }

    /// The statements up to a closing brace. Returns the vertices that a subgraph mentions.
    fn block(&mut self, mut edge_defaults: Attributes, depth: usize) -> Result<Vec<NodeId>, ReadingProblem> {
        if depth > MOST_DEPTH {
            return Err(ReadingProblem::TooDeep { line: self.line });
        }
        let mut mentioned = Vec::new();
        loop {
            let token = self.next()?;
            if token.text == "}" {
                return Ok(mentioned);
            } else if is_one_of(token.text, &["edge"]) {
                self.attributes(&mut edge_defaults)?;
            } else if is_one_of(token.text, &["node", "graph"]) {
                self.attributes(&mut Attributes::default())?;
            } else if self.takes("=") {
                self.value()?;
            } else if !matches!(token.kind, Kind::Semicolon | Kind::Comma) {
                for vertex in self.statement(token, &edge_defaults, depth)? {
                    if depth > 0 && !mentioned.contains(&vertex) {
                        mentioned.push(vertex);
                    }
                }
            }
        }
    }

    /// A vertex, or a chain of edges such as `a -> {b c} -> d`.
    fn statement(
        &mut self,
        first: Token<'a>,
        defaults: &Attributes,
        depth: usize,
    ) -> Result<Vec<NodeId>, ReadingProblem> {
        let mut stops = vec![self.vertices(first, defaults, depth)?];
        let mut is_undirected = false;
        while let Some(arrow) = self.tokens.next_if(|token| token.kind == Kind::Arrow) {
            is_undirected = arrow.text == "--";
            let token = self.next()?;
            stops.push(self.vertices(token, defaults, depth)?);
        }
        let mut attributes = if stops.len() > 1 { defaults.clone() } else { Attributes::default() };
        self.attributes(&mut attributes)?;
        if let (Some(h), [vertices]) = (&attributes.h, &stops[..]) {
            let h = given_number(h, first.line)?;
            vertices.iter().for_each(|&vertex| self.builder.set_estimate(vertex, h));
        }
        let ways = match attributes.dir.as_deref() {
            // An invisible edge only steers the layout.
            _ if attributes.is_invisible => [false, false],
            Some("back") => [false, true],
            Some("forward") => [true, false],
            Some(_) => [true, true],
            None => [true, is_undirected],
        };

        for pair in stops.windows(2) {
            for ends in pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| [from, to])) {
                if self.edges.len() == limits::EDGES {
                    return Err(ReadingProblem::too_large());
                }
                self.edges.push(DotEdge { line: first.line, ends, ways, amounts: attributes.amounts.clone() });
            }
        }
        Ok(stops.concat())
    }

    /// One vertex, or those of a subgraph.
    fn vertices(
        &mut self,
        mut token: Token<'a>,
        defaults: &Attributes,
        depth: usize,
    ) -> Result<Vec<NodeId>, ReadingProblem> {
        if is_one_of(token.text, &["subgraph"]) {
            self.tokens.next_if(|name| name.kind != Kind::Open);
            token = self.next()?;
        }
        if token.text == "{" {
            return self.block(defaults.clone(), depth + 1);
        }
        let vertex = self.builder.vertex(&identifier(token)?, token.line)?;
        // A port tells where on the vertex to draw the edge.
        while self.takes(":") {
            self.next()?;
        }
        Ok(vec![vertex])
    }

    fn attributes(&mut self, attributes: &mut Attributes) -> Result<(), ReadingProblem> {
        while self.takes("[") {
            while !self.takes("]") {
                let token = self.next()?;
                if !matches!(token.kind, Kind::Comma | Kind::Semicolon) {
                    let name = identifier(token)?.to_lowercase();
                    let value = if self.takes("=") { self.value()? } else { String::new() };
                    let value = Some(excerpt(value.trim())).filter(|value| !value.is_empty());
                    match (name.as_str(), WEIGHT_ATTRIBUTES.iter().position(|known| *known == name)) {
                        (_, Some(index)) => attributes.amounts[index] = value,
                        ("h", _) => attributes.h = value,
                        ("dir", _) => attributes.dir = value,
                        ("style", _) => attributes.is_invisible = value.as_deref() == Some("invis"),
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }

    /// An HTML label gives the text between its tags.
    fn value(&mut self) -> Result<String, ReadingProblem> {
        let token = self.next()?;
        if token.text != "<" {
            return identifier(token);
        }
        let (mut text, mut depth) = (String::new(), 1);
        while depth > 0 {
            match self.next()?.text {
                "<" => depth += 1,
                ">" => depth -= 1,
                piece if depth == 1 => text.push_str(piece),
                _ => {}
            }
        }
        Ok(text)
    }
}

fn identifier(token: Token<'_>) -> Result<String, ReadingProblem> {
    match token.kind {
        Kind::Word | Kind::Number | Kind::Quoted => Ok(unescape(token.content())),
        _ => Err(ReadingProblem::Dot { line: token.line, text: excerpt(token.text) }),
    }
}
