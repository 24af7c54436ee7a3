//! How a search is to be called: its arguments, cells, walls and moves. The tasks' own form is one case of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::answer::ResultForm;
use super::exchange::ProgramCall;
use super::input::{Cell, CostGrid, MEADOW, MOUNTAIN, MapTest};
use super::network::Diagonals;

/// What a mountain becomes for a program that knows only costs.
const DEAREST: f64 = 9.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Conventions {
    /// A function, or the class of `method`.
    pub function: String,
    pub method: Option<String>,
    /// How many of the parameters go to the class.
    pub constructor_count: usize,
    pub parameters: Vec<ParameterUse>,
    /// Her global variables that stand for a part of the test.
    pub globals: Vec<ParameterUse>,
    /// Cells are (x, y), and the map is read as `grid[y][x]`.
    pub is_xy: bool,
    /// What makes a cell of two numbers: a class of hers, or `list`. A tuple needs nothing.
    pub cell_class: Option<String>,
    pub rows: RowForm,
    /// An open cell as Python writes it. Without it a cell holds its cost.
    pub open: Option<String>,
    /// A wall as Python writes it. Without it there are no walls.
    pub wall: Option<String>,
    /// Her maps have a wall all round, so her search need not check the bounds.
    pub has_border: bool,
    /// What stands in the map at the start and at the goal.
    pub marks: Option<(String, String)>,
    pub diagonals: Option<Diagonals>,
    pub result: ResultForm,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ParameterUse {
    pub name: String,
    pub role: ParameterRole,
    /// For [`ParameterRole::Hers`]: an expression of her own.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ParameterRole {
    Map,
    Walls,
    Start,
    Goal,
    /// One number of a cell that comes as two arguments.
    StartFirst,
    StartSecond,
    GoalFirst,
    GoalSecond,
    Rows,
    Cols,
    /// Maps are squares.
    Side,
    /// As in her own code: the default, or `text`.
    Hers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RowForm {
    Lists,
    Strings,
    Array,
}

impl ParameterUse {
    pub fn new(name: &str, role: ParameterRole) -> ParameterUse {
        ParameterUse { name: name.to_string(), role, text: None }
    }
}

impl Conventions {
    /// `find_path(grid, start, goal)`, as the tasks state it.
    pub fn of_tasks() -> Conventions {
        use ParameterRole::{Goal, Map, Start};
        Conventions {
            function: "find_path".to_string(),
            method: None,
            constructor_count: 0,
            parameters: vec![
                ParameterUse::new("grid", Map),
                ParameterUse::new("start", Start),
                ParameterUse::new("goal", Goal),
            ],
            globals: Vec::new(),
            is_xy: false,
            cell_class: None,
            rows: RowForm::Lists,
            open: None,
            wall: Some("0".to_string()),
            has_border: false,
            marks: None,
            diagonals: None,
            result: ResultForm::OF_TASKS,
        }
    }

    pub fn has(&self, role: ParameterRole) -> bool {
        self.parameters.iter().chain(&self.globals).any(|used| used.role == role)
    }

    /// The nearest test that can be put to this program, if there is one. A program that is told no start begins at
    /// the top left, and one that is told no goal ends at the bottom right.
    pub fn fitted(&self, map: &MapTest) -> Option<MapTest> {
        use ParameterRole::{Goal, GoalFirst, Side, Start, StartFirst};
        let map = if self.has_border { map.bordered() } else { map.clone() };
        let mut map = if self.has(Side) { map.squared() } else { map };
        let [rows, cols] = map.grid.shape();
        if self.marks.is_none() && !self.has(Start) && !self.has(StartFirst) {
            map.start = [0, 0];
        }
        if self.marks.is_none() && !self.has(Goal) && !self.has(GoalFirst) {
            map.goal = [rows - 1, cols - 1];
        }
        let grid = CostGrid::from_fn(rows, cols, |cell| match map.grid.get(cell).unwrap_or(MOUNTAIN) {
            MOUNTAIN if cell == map.start || cell == map.goal => MEADOW,
            MOUNTAIN if self.wall.is_none() => DEAREST,
            MOUNTAIN => MOUNTAIN,
            _ if self.open.is_some() => MEADOW,
            cost => cost,
        });
        (self.marks.is_none() || map.start != map.goal).then_some(MapTest { grid, ..map })
    }

    /// Turns a row and a column into her order, or back.
    pub fn reordered(&self, [first, second]: Cell) -> Cell {
        if self.is_xy { [second, first] } else { [first, second] }
    }

    pub fn call(&self, map: &MapTest) -> ProgramCall {
        let mut lines = Vec::new();
        if self.has(ParameterRole::Map) {
            lines.push(format!("grid = {}", self.grid_text(map)));
        }
        let globals = self.globals.iter().filter(|used| used.role != ParameterRole::Hers);
        let assignments = globals.clone().filter_map(|used| Some((&used.name, self.argument(used, map)?)));
        lines.extend(
            assignments.filter(|(name, value)| *name != value).map(|(name, value)| format!("{name} = {value}")),
        );
        let (for_class, for_method) = self.parameters.split_at(self.constructor_count.min(self.parameters.len()));
        lines.push(match &self.method {
            Some(method) => {
                format!(
                    "{}({}).{method}({})",
                    self.function,
                    self.arguments(for_class, map),
                    self.arguments(for_method, map)
                )
            }
            None => format!("{}({})", self.function, self.arguments(&self.parameters, map)),
        });
        let hers = self.parameters.iter().filter(|used| used.role == ParameterRole::Hers).flat_map(|used| &used.text);
        let words = hers.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
        let entries = [self.function.as_str()].into_iter().chain(self.cell_class.as_deref()).chain(words);
        ProgramCall {
            text: lines.join("\n"),
            entries: entries.filter(|name| !["", "grid", "list"].contains(name)).map(str::to_string).collect(),
            globals: globals.map(|used| used.name.clone()).collect(),
        }
    }

    /// Once a default is left out, the rest go by name.
    fn arguments(&self, parameters: &[ParameterUse], map: &MapTest) -> String {
        let mut arguments = Vec::new();
        for (index, used) in parameters.iter().enumerate() {
            if let Some(value) = self.argument(used, map) {
                arguments.push(if arguments.len() == index { value } else { format!("{}={value}", used.name) });
            }
        }
        arguments.join(", ")
    }

    fn argument(&self, used: &ParameterUse, map: &MapTest) -> Option<String> {
        let [start, goal] = [map.start, map.goal].map(|cell| self.reordered(cell));
        Some(match used.role {
            ParameterRole::Map => "grid".to_string(),
            ParameterRole::Walls => {
                let walls = map.grid.cells().filter(|&cell| !map.grid.is_open(cell));
                format!("[{}]", walls.map(|cell| self.cell_text(self.reordered(cell))).collect::<Vec<_>>().join(", "))
            }
            ParameterRole::Start => self.cell_text(start),
            ParameterRole::Goal => self.cell_text(goal),
            ParameterRole::StartFirst => start[0].to_string(),
            ParameterRole::StartSecond => start[1].to_string(),
            ParameterRole::GoalFirst => goal[0].to_string(),
            ParameterRole::GoalSecond => goal[1].to_string(),
            ParameterRole::Rows | ParameterRole::Side => map.grid.shape()[0].to_string(),
            ParameterRole::Cols => map.grid.shape()[1].to_string(),
            ParameterRole::Hers => used.text.clone().filter(|text| !text.trim().is_empty())?,
        })
    }

    fn cell_text(&self, [first, second]: Cell) -> String {
        match self.cell_class.as_deref() {
            Some("list") => format!("[{first}, {second}]"),
            class => format!("{}({first}, {second})", class.unwrap_or_default()),
        }
    }

    fn grid_text(&self, map: &MapTest) -> String {
        let item = |cell: Cell| match (&self.marks, map.grid.get(cell).unwrap_or(MOUNTAIN)) {
            (Some((start, _)), _) if cell == map.start => start.clone(),
            (Some((_, goal)), _) if cell == map.goal => goal.clone(),
            (_, MOUNTAIN) => self.wall.clone().unwrap_or_default(),
            (_, cost) => self.open.clone().unwrap_or_else(|| cost.to_string()),
        };
        let [rows, cols] = map.grid.shape();
        let row_text = |row| {
            let items = (0..cols).map(|col| item([row, col]));
            match self.rows {
                RowForm::Strings => {
                    format!("{:?}", items.map(|item| item.replace(['"', '\''], "")).collect::<String>())
                }
                RowForm::Lists | RowForm::Array => format!("[{}]", items.collect::<Vec<_>>().join(", ")),
            }
        };
        let lines: Vec<String> = (0..rows).map(row_text).collect();
        match self.rows {
            RowForm::Array => format!("np.array([{}])", lines.join(",\n                 ")),
            RowForm::Lists | RowForm::Strings => format!("[{}]", lines.join(",\n        ")),
        }
    }
}
