//! DOT's grammar. The parser is ours: `dot-parser` is under the GPL, and `layout-rs` refuses a bare Cyrillic name.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::iter::Peekable;

use astar_core::{NodeId, limits};

use crate::found::{GraphBuilder, ReadingProblem};
use crate::text::tokens::{Kind, Token};
use crate::text::{excerpt, is_one_of, single_spaced, tokens, trim};

const KEYWORDS: &[&str] = &["node", "edge", "graph", "digraph", "subgraph", "strict"];

#[derive(Clone)]
pub struct Setting {
    pub text: String,
    pub line: u32,
}

/// Those that are set and not empty.
pub type Attributes = HashMap<String, Setting>;

pub struct DotEdge {
    pub ends: [NodeId; 2],
    pub attributes: Attributes,
}

#[derive(Default)]
pub struct DotGraph {
    /// With the vertices' names, and no edges yet.
    pub builder: GraphBuilder,
    pub is_directed: bool,
    pub vertices: Vec<Attributes>,
    pub edges: Vec<DotEdge>,
}

/// What `node […]` and `edge […]` have set. They apply to what is made later, to the end of the braces.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

/// Whether the graph is directed, and whether it is strict; `None` if the text does not begin as DOT.
pub fn head(text: &str) -> Option<(bool, bool)> {
    let first: Vec<Token<'_>> = tokens::tokens(text).take(40).collect();
    let before = &first[..first.iter().position(|token| token.text == "{")?];
    let is_keyword = |token: &Token<'_>| is_one_of(token.text, &["graph", "digraph"]);
    let (keyword, before) = match before {
        [before @ .., keyword] if is_keyword(keyword) => (keyword, before),
        [before @ .., keyword, name]
            if is_keyword(keyword) && matches!(name.kind, Kind::Word | Kind::Quoted | Kind::Number) =>
        {
            (keyword, before)
        }
        _ => return None,
    };
    Some((is_one_of(keyword.text, &["digraph"]), before.last().is_some_and(|token| is_one_of(token.text, &["strict"]))))
}

/// Only the attributes that `is_kept` names are stored.
pub fn parse(text: &str, is_kept: &dyn Fn(&str) -> bool) -> Result<DotGraph, ReadingProblem> {
    let (is_directed, is_strict) = head(text).ok_or(ReadingProblem::Unrecognised)?;
    let mut tokens = tokens::tokens(text).peekable();
    tokens.find(|token| token.text == "{");
    let graph = DotGraph { is_directed, ..DotGraph::default() };
    let (subgraphs, known_edges) = (HashSet::new(), HashMap::new());
    let mut parser = Parser { text, tokens, line: 1, is_kept, is_strict, graph, subgraphs, known_edges };
    parser.block(Defaults::default(), 0)?;
    let is_more = |token: &Token<'_>| token.kind == Kind::Arrow || token.text == "}" || is_one_of(token.text, KEYWORDS);
    match parser.tokens.find(is_more) {
        Some(second) if second.kind == Kind::Word => Err(unsupported(second.line, second.text)),
        Some(stray) => Err(ReadingProblem::Brackets { line: stray.line }),
        None => Ok(parser.graph),
    }
}

struct Parser<'a, Tokens: Iterator> {
    text: &'a str,
    tokens: Peekable<Tokens>,
    line: u32,
    is_kept: &'a dyn Fn(&str) -> bool,
    is_strict: bool,
    graph: DotGraph,
    subgraphs: HashSet<String>,
    /// Edges that a later statement may speak of again: those with a `key`, and all those of a strict graph.
    known_edges: HashMap<([NodeId; 2], Option<String>), usize>,
}

impl<'a, Tokens: Iterator<Item = Token<'a>>> Parser<'a, Tokens> {
    fn next(&mut self) -> Result<Token<'a>, ReadingProblem> {
        let token = self.tokens.next().ok_or(ReadingProblem::Brackets { line: self.line })?;
        self.line = token.line;
        Ok(token)
    }

    fn takes(&mut self, text: &str) -> bool {
        self.tokens.next_if(|token| token.text == text).is_some()
    }

    /// The statements up to a closing brace. Returns the vertices that they mention.
    fn block(&mut self, mut defaults: Defaults, depth: usize) -> Result<Vec<NodeId>, ReadingProblem> {
        if depth > tokens::MOST_DEPTH {
            return Err(ReadingProblem::TooDeep { line: self.line });
        }
        let mut mentioned = BTreeSet::new();
        loop {
            let token = self.next()?;
            if token.text == "}" {
                return Ok(mentioned.into_iter().collect());
            } else if is_one_of(token.text, &["edge"]) {
                set(&mut defaults.edge, &self.attributes()?);
            } else if is_one_of(token.text, &["node"]) {
                set(&mut defaults.node, &self.attributes()?);
            } else if is_one_of(token.text, &["graph"]) {
                self.attributes()?;
            } else if self.takes("=") {
                self.next_id()?;
            } else if token.kind != Kind::Semicolon {
                mentioned.extend(self.statement(token, &defaults, depth)?);
            }
        }
    }

    /// Vertices, or a chain of edges such as `a -> b, c -> {d e}`.
    fn statement(
        &mut self,
        first: Token<'a>,
        defaults: &Defaults,
        depth: usize,
    ) -> Result<Vec<NodeId>, ReadingProblem> {
        let mut stops = vec![self.stop(first, defaults, depth)?];
        while let Some(arrow) = self.tokens.next_if(|token| token.kind == Kind::Arrow) {
            if (arrow.text == "->") != self.graph.is_directed {
                return Err(ReadingProblem::DotArrow { line: arrow.line });
            }
            let token = self.next()?;
            stops.push(self.stop(token, defaults, depth)?);
        }
        let attributes = self.attributes()?;
        // After a subgraph, attributes have no effect.
        if let ([vertices], false) = (&stops[..], begins_subgraph(first)) {
            vertices.iter().for_each(|&vertex| set(&mut self.graph.vertices[vertex as usize], &attributes));
        }
        for pair in stops.windows(2) {
            for ends in pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| [from, to])) {
                self.edge(ends, &defaults.edge, &attributes)?;
            }
        }
        Ok(stops.concat())
    }

    fn edge(&mut self, ends: [NodeId; 2], defaults: &Attributes, own: &Attributes) -> Result<(), ReadingProblem> {
        let (key, edges) = (own.get("key").map(|key| key.text.clone()), &mut self.graph.edges);
        if self.is_strict && key.is_some() {
            return Err(unsupported(self.line, "key"));
        }
        let mut index = edges.len();
        if self.is_strict || key.is_some() {
            let pair = if self.graph.is_directed { ends } else { [ends[0].min(ends[1]), ends[0].max(ends[1])] };
            index = *self.known_edges.entry((pair, key)).or_insert(index);
        }
        if index == limits::EDGES {
            return Err(ReadingProblem::too_large());
        }
        if index == edges.len() {
            edges.push(DotEdge { ends, attributes: defaults.clone() });
        }
        set(&mut edges[index].attributes, own);
        Ok(())
    }

    /// The vertices of a list or of a subgraph.
    fn stop(&mut self, mut token: Token<'a>, defaults: &Defaults, depth: usize) -> Result<Vec<NodeId>, ReadingProblem> {
        if begins_subgraph(token) {
            if token.text != "{" && !self.takes("{") {
                let name = self.next_id()?;
                // A subgraph that is opened again brings back its vertices and defaults.
                if !self.subgraphs.insert(name.clone()) || !self.takes("{") {
                    return Err(unsupported(self.line, &format!("subgraph {name}")));
                }
            }
            return self.block(defaults.clone(), depth + 1);
        }
        let mut vertices = Vec::new();
        loop {
            let name = self.id(token)?;
            vertices.push(self.graph.builder.vertex(&name, token.line)?);
            self.graph.vertices.resize_with(self.graph.builder.vertex_count(), || defaults.node.clone());
            // A port tells where on the vertex to draw the edge.
            while self.takes(":") {
                self.next_id()?;
            }
            if vertices.len() > limits::VERTICES {
                return Err(ReadingProblem::too_large());
            }
            if !self.takes(",") {
                return Ok(vertices);
            }
            token = self.next()?;
        }
    }

    /// An empty value is kept here, to unset the attribute.
    fn attributes(&mut self) -> Result<Attributes, ReadingProblem> {
        let mut attributes = Attributes::new();
        while self.takes("[") {
            while !self.takes("]") {
                let name = self.next_id()?;
                if !self.takes("=") {
                    return Err(ReadingProblem::Dot { line: self.line, text: excerpt(&name) });
                }
                let text = excerpt(trim(&self.next_id()?));
                if name == "key" || (self.is_kept)(&name) {
                    attributes.insert(name, Setting { text, line: self.line });
                }
                _ = self.takes(",") || self.takes(";");
            }
        }
        Ok(attributes)
    }

    fn next_id(&mut self) -> Result<String, ReadingProblem> {
        let token = self.next()?;
        self.id(token)
    }

    /// A word, a numeral, strings joined by `+`, or HTML.
    fn id(&mut self, token: Token<'a>) -> Result<String, ReadingProblem> {
        let consists_of = |test: fn(char) -> bool| token.text.chars().all(test);
        let is_bare = match token.kind {
            Kind::Word => {
                consists_of(|c| c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii())
                    && !is_one_of(token.text, KEYWORDS)
            }
            Kind::Number => consists_of(|c| c.is_ascii_digit() || c == '.' || c == '-'),
            _ => false,
        };
        let is_string = |token: Token<'_>| token.kind == Kind::Quoted && token.text.starts_with('"');
        let misplaced = |token: Token<'_>| ReadingProblem::Dot { line: token.line, text: excerpt(token.text) };
        if is_bare {
            Ok(token.text.into())
        } else if token.text == "<" {
            self.html(token)
        } else if is_string(token) {
            let mut text = tokens::unescape(token.content());
            while self.takes("+") {
                let next = self.next()?;
                text += &tokens::unescape(is_string(next).then(|| next.content()).ok_or_else(|| misplaced(next))?);
            }
            Ok(text)
        } else if token.text.starts_with('"') {
            Err(unsupported(token.line, token.text))
        } else {
            Err(misplaced(token))
        }
    }

    /// The text between the tags.
    fn html(&mut self, open: Token<'a>) -> Result<String, ReadingProblem> {
        let (mut pieces, mut depth, mut start) = (Vec::new(), 1, open.start + 1);
        while depth > 0 {
            let token = self.next()?;
            if matches!(token.text, "<" | ">") {
                pieces.extend((depth == 1).then(|| &self.text[start..token.start]));
                depth += if token.text == "<" { 1 } else { -1 };
                start = token.start + 1;
            }
        }
        Ok(single_spaced(&pieces.join(" ")))
    }
}

fn begins_subgraph(token: Token<'_>) -> bool {
    token.text == "{" || is_one_of(token.text, &["subgraph"])
}

fn set(attributes: &mut Attributes, changes: &Attributes) {
    attributes.extend(changes.clone());
    attributes.retain(|_, setting| !setting.text.is_empty());
}

fn unsupported(line: u32, text: &str) -> ReadingProblem {
    ReadingProblem::DotFeature { line, text: excerpt(text) }
}
