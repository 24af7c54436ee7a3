//! Finds the cell or the vertex that a program's value stands for.

use astar_core::NodeId;

use super::value::{Fields, Value, ValueId, Values};

/// An object's fields for a cell's two numbers, in the order in which she would index the map.
const COORDINATES: [[&str; 2]; 6] =
    [["row", "col"], ["row", "column"], ["r", "c"], ["i", "j"], ["x", "y"], ["строка", "столбец"]];

/// `self.frontier.elements` is as far as an object is opened.
const OBJECT_DEPTH: usize = 2;

pub enum Places {
    /// With `transposed`, her cells are (column, row).
    Cells {
        rows: u32,
        cols: u32,
        transposed: bool,
    },
    Vertices {
        names: Vec<String>,
        edges: Vec<(NodeId, NodeId)>,
    },
    Nowhere,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Inside(NodeId),
    /// Two whole numbers that name no cell of the map.
    Outside,
}

impl Place {
    pub fn node(self) -> Option<NodeId> {
        if let Place::Inside(node) = self { Some(node) } else { None }
    }
}

impl Places {
    pub fn count(&self) -> usize {
        match self {
            Places::Cells { rows, cols, .. } => (rows * cols) as usize,
            Places::Vertices { names, .. } => names.len(),
            Places::Nowhere => 0,
        }
    }

    pub fn cell(&self, row: i64, col: i64) -> Option<Place> {
        let &Places::Cells { rows, cols, .. } = self else { return None };
        let is_inside = (0..rows.into()).contains(&row) && (0..cols.into()).contains(&col);
        Some(if is_inside { Place::Inside(row as u32 * cols + col as u32) } else { Place::Outside })
    }

    /// The cell that two of her numbers name.
    pub fn of_pair(&self, values: &Values, first: ValueId, second: ValueId) -> Option<Place> {
        let (first, second) = (values.integer(first)?, values.integer(second)?);
        match self {
            Places::Cells { transposed: true, .. } => self.cell(second, first),
            _ => self.cell(first, second),
        }
    }

    /// The place that the value is: a pair of numbers, a name, or an object that holds one.
    pub fn of(&self, values: &Values, id: ValueId) -> Option<Place> {
        let Some(fields) = values.fields(id) else { return self.of_plain(values, id) };
        let named = COORDINATES.iter().find_map(|[a, b]| self.of_pair(values, fields.get(a)?, fields.get(b)?));
        // An object with a start and a goal is a solver, and one with a parent has its own place first.
        let is_solver = fields.parts.iter().any(|&part| values.container(part).is_some_and(|part| part.size > 2))
            || fields.get("goal").is_some();
        named.or_else(|| fields.parts.iter().find_map(|&part| self.of_plain(values, part)).filter(|_| !is_solver))
    }

    /// The place that an entry of a queue leads to, as in `(f, g, cell)` or a path so far.
    pub fn of_entry(&self, values: &Values, id: ValueId) -> Option<Place> {
        let end_of_path = |id: ValueId| {
            let path = values.items(id)?;
            self.of(values, *path.first()?).and(self.of(values, *path.last()?))
        };
        let is_list = values.container(id).is_some_and(|entry| entry.identity.is_some());
        let parts = values.items(id).or(values.fields(id).map(|fields| &fields.parts[..])).unwrap_or_default();
        self.of(values, id)
            .or_else(|| end_of_path(id).filter(|_| is_list))
            .or_else(|| parts.iter().find_map(|&part| self.of(values, part)))
            .or_else(|| parts.iter().find_map(|&part| end_of_path(part)))
    }

    /// The items of a table of the map's shape, in the order of the cells.
    pub fn of_table(&self, values: &Values, id: ValueId) -> Option<Vec<ValueId>> {
        let &Places::Cells { rows, cols, .. } = self else { return None };
        let lines = values.container(id).and(values.items(id)).filter(|lines| lines.len() == rows as usize)?;
        let is_row = |&line: &ValueId| {
            values.container(line).is_some_and(|row| row.identity.is_some() && row.parts.len() == cols as usize)
        };
        let items = lines.iter().map(|line| values.items(*line).filter(|_| is_row(line)));
        Some(items.collect::<Option<Vec<_>>>()?.concat())
    }

    /// Whether two cells touch, at a side or a corner.
    pub fn are_near(&self, a: NodeId, b: NodeId) -> bool {
        match self {
            Places::Cells { cols, .. } => (a / cols).abs_diff(b / cols) <= 1 && (a % cols).abs_diff(b % cols) <= 1,
            _ => false,
        }
    }

    /// Whether a search can step from one to the other.
    pub fn are_joined(&self, a: NodeId, b: NodeId) -> bool {
        match self {
            Places::Vertices { edges, .. } => edges.contains(&(a, b)) || edges.contains(&(b, a)),
            _ => a != b && self.are_near(a, b),
        }
    }

    /// The node that one number names, where a row of a map takes `stride` numbers, or a graph's names exceed hers by it.
    pub fn numbered(&self, number: i64, stride: i64) -> Option<NodeId> {
        match self {
            Places::Vertices { names, .. } => {
                names.iter().position(|name| name.parse() == Ok(number + stride)).map(|vertex| vertex as NodeId)
            }
            _ => self.cell(number.div_euclid(stride), number.rem_euclid(stride))?.node(),
        }
    }

    /// A scope's variables, with the fields of an object in its place, unless the object stands for a cell.
    pub fn variables(&self, values: &Values, scope: &Fields) -> Vec<(String, ValueId)> {
        let mut found = Vec::new();
        self.open(values, scope, "", OBJECT_DEPTH, &mut found);
        found
    }

    fn open(&self, values: &Values, fields: &Fields, prefix: &str, depth: usize, found: &mut Vec<(String, ValueId)>) {
        for (name, value) in fields.iter() {
            match values.fields(value).filter(|_| depth > 0 && self.of(values, value).is_none()) {
                Some(object) => self.open(values, object, &format!("{prefix}{name}."), depth - 1, found),
                None => found.push((format!("{prefix}{name}"), value)),
            }
        }
    }

    fn of_plain(&self, values: &Values, id: ValueId) -> Option<Place> {
        match (self, &values.0[id]) {
            (Places::Vertices { names, .. }, Value::Atom(text)) => {
                let text = text.strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])?;
                names.iter().position(|name| name == text).map(|vertex| Place::Inside(vertex as NodeId))
            }
            (Places::Vertices { names, .. }, Value::Items(pair))
                if pair.size == 2 && names.first()?.starts_with('(') =>
            {
                let text = values.text(id);
                names.iter().position(|name| *name == text).map(|vertex| Place::Inside(vertex as NodeId))
            }
            (Places::Cells { .. }, Value::Items(pair)) if pair.size == 2 && pair.type_name != "set" => {
                self.of_pair(values, *pair.parts.first()?, *pair.parts.last()?)
            }
            _ => None,
        }
    }
}
