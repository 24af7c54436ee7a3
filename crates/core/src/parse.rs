//! Our own two texts, read plainly. What spreadsheets, programs and hurried people write is for `astar-formats`.

use crate::grid::Cells;
use crate::{Cost, Edge, Error, Graph, Map, NodeId, ReadCause, Terrain, Vertex, limits};

impl Map {
    /// Reads a row a line, of letters or of costs with 0 for a mountain, or a list of such rows. A title may stand
    /// on top.
    ///
    /// ```
    /// use astar_core::Map;
    ///
    /// for text in ["My map\r\n. F\r\n# R\r\n", "1;3\n0;0,5", "karta = [[1, 3], [0, 0.5]]"] {
    ///     assert_eq!(Map::parse(text)?.to_string(), ".f\n#r");
    /// }
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Map, Error> {
        let (text, row_end, gaps) = match text.split_once('[') {
            Some((_, list)) => (list, ']', " \t\r\n[,"),
            None => (text, '\n', " \t\r;"),
        };
        let (mut costs, mut rows, mut cols) = (Cells::default(), 0, 0);
        for (line, row) in (1..).zip(text.split(row_end)).filter(|&(line, row)| line > 1 || !is_title(row)) {
            let before = costs.len();
            for word in row.split(|symbol| gaps.contains(symbol)).filter(|word| !word.is_empty()) {
                push_cells(&mut costs, word, before, line)?;
            }
            let found = (costs.len() - before) as u32;
            if found == 0 {
                continue;
            }
            if rows > 0 && found != cols {
                return Err(ReadCause::Ragged { expected: cols, found }.at(line, ""));
            }
            (rows, cols) = (rows + 1, found);
            Map::check_size(rows, cols)?;
        }
        if rows == 0 { Err(ReadCause::Empty.overall()) } else { Ok(Map::from_checked_costs(rows, cols, costs)) }
    }
}

/// Words alone, with more foreign letters than a slip in a row would bring.
fn is_title(line: &str) -> bool {
    let is_foreign = |&symbol: &char| symbol.is_alphabetic() && Terrain::with_letter(symbol).is_none();
    line.chars().all(|symbol| symbol.is_alphabetic() || symbol.is_whitespace())
        && line.chars().filter(is_foreign).count() >= 3
}

/// A word is one cell's cost, or a letter for each cell.
fn push_cells(costs: &mut Cells, word: &str, row_start: usize, line: u32) -> Result<(), Error> {
    match Cost::parse(word) {
        Some(cost) if cost < Cost::ZERO => return Err(ReadCause::NegativeCost.at(line, word)),
        Some(_) => costs.push(number(word, line)?),
        None => {
            for letter in word.chars() {
                let column = (costs.len() - row_start) as u32 + 1;
                let unknown = || ReadCause::UnknownLetter { column }.at(line, &letter.to_string());
                costs.push(Terrain::with_letter(letter).ok_or_else(unknown)?.cost().unwrap_or(Cost::ZERO));
            }
        }
    }
    Ok(())
}

impl Graph {
    /// Reads statements, one a line or between semicolons: `s -> a 1`, `a -- b 2`, `h(a) = 4`, `a @ 120 40`, `start s`
    /// and `goal t`. Vertices are numbered by first mention. A name with spaces or signs stands in double quotes, and a
    /// line that begins with `# ` is a comment.
    pub fn parse(text: &str) -> Result<Graph, Error> {
        let (mut vertices, mut edges) = (Vec::new(), Vec::new());
        for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim_start().starts_with("# ")) {
            for statement in split(text, |symbol| symbol == ';') {
                read_statement(statement, line, &mut vertices, &mut edges)?;
            }
        }
        if vertices.is_empty() { Err(ReadCause::Empty.overall()) } else { Graph::new(vertices, edges) }
    }
}

fn read_statement(text: &str, line: u32, vertices: &mut Vec<Vertex>, edges: &mut Vec<Edge>) -> Result<(), Error> {
    match split(text, char::is_whitespace)[..] {
        [from, arrow @ ("->" | "--"), to, weight] => {
            let (from, to) = (mention(vertices, from)? as NodeId, mention(vertices, to)? as NodeId);
            let weight = number(weight, line)?;
            edges.push(Edge { from, to, weight });
            edges.extend((arrow == "--" && from != to).then_some(Edge { from: to, to: from, weight }));
        }
        [name, "@", x, y] => {
            let vertex = mention(vertices, name)?;
            vertices[vertex].position = Some((number(x, line)?.to_f64(), number(y, line)?.to_f64()));
        }
        ["start" | "goal", name] => _ = mention(vertices, name)?,
        [] => {}
        _ => {
            let estimate = text.trim().strip_prefix("h(").and_then(|rest| rest.rsplit_once(')'));
            let (name, h) = estimate.ok_or_else(|| ReadCause::Statement.at(line, text))?;
            let vertex = mention(vertices, name)?;
            vertices[vertex].h = number(h.trim_start_matches([' ', '=']), line)?;
        }
    }
    Ok(())
}

/// Finds or adds a vertex.
fn mention(vertices: &mut Vec<Vertex>, written: &str) -> Result<usize, Error> {
    let quoted = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let name = quoted.unwrap_or(written).replace("\"\"", "\"");
    if let Some(known) = vertices.iter().position(|vertex| vertex.name == name) {
        return Ok(known);
    }
    if vertices.len() == limits::VERTICES {
        return Err(Error::GraphSize { vertices: limits::VERTICES, edges: limits::EDGES });
    }
    vertices.push(Vertex { name, h: Cost::ZERO, position: None });
    Ok(vertices.len() - 1)
}

/// The pieces between the gaps that are outside double quotes.
fn split(text: &str, is_gap: fn(char) -> bool) -> Vec<&str> {
    let mut is_quoted = false;
    let pieces = text.split(|symbol| {
        is_quoted ^= symbol == '"';
        !is_quoted && is_gap(symbol)
    });
    pieces.filter(|piece| !piece.is_empty()).collect()
}

fn number(text: &str, line: u32) -> Result<Cost, Error> {
    let number = Cost::parse(text).ok_or_else(|| ReadCause::NotANumber.at(line, text))?;
    if number.is_within_given_limit() { Ok(number) } else { Err(ReadCause::HugeNumber.at(line, text)) }
}
