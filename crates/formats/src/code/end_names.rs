//! The start and the goal of a program: its variables of those names, or the arguments of its search.

use crate::ends;
use crate::ends::{NamedEnd, NamedEnds, Place};
use crate::text::whole_number;
use crate::values::{Group, Value};

const SEARCH_STEMS: &str = "star search dijkstra deikstr path bfs dfs ucs greedy solve route problem poisk поиск путь";
/// Those that also take a graph and two vertices.
const OTHER_STEMS: &str = "add edge connect draw plot print weight cost dist heur neighbo reconstruct";
const MOST_VARIABLES: usize = 64;

#[derive(Default)]
pub struct EndNames {
    /// Each with the first place that it is given.
    variables: Vec<(String, NamedEnd)>,
    called: NamedEnds,
    /// The start's or the goal's variable is given another place further on, so only a run could tell.
    is_changed: [bool; 2],
}

impl EndNames {
    pub fn assign(&mut self, name: &str, value: &Value<'_>, line: u32) {
        // `start: str = "A"`
        let value = value.pair().filter(|typed| !typed.has_colon).map_or(value, |typed| &typed.value);
        let (end, Some(place)) = (ends::end_called(name), self.place(value)) else { return };
        match (self.variable(name), end) {
            (Some(first), Some(end)) => self.is_changed[end] |= first.place != place && first.line != line,
            (Some(_), None) => {}
            // Any other number may be a size.
            (None, None) if matches!(value, Value::Number(_)) || self.variables.len() >= MOST_VARIABLES => {}
            (None, _) => self.variables.push((name.into(), NamedEnd { line, place })),
        }
    }

    /// `start, goal = "A", "F"`
    pub fn assign_both(&mut self, names: [&str; 2], values: [&Value<'_>; 2], line: u32) {
        if values.iter().all(|value| !matches!(value, Value::Word(_)) && self.place(value).is_some()) {
            names.into_iter().zip(values).for_each(|(name, value)| self.assign(name, value, line));
        }
    }

    /// `a_star(graph, h, "A", "F")`. The first such call counts.
    pub fn call(&mut self, function: &str, arguments: &Group<'_>, takes_data: bool) {
        let function = function.to_lowercase();
        let has = |stems: &str| stems.split(' ').any(|stem| function.contains(stem));
        let is_search = arguments.bracket == '(' && (has(SEARCH_STEMS) || takes_data) && !has(OTHER_STEMS);
        if !is_search || self.called.iter().any(Option::is_some) {
            return;
        }
        // An argument called `start` or `goal` holds its turn, and is found as a variable.
        let turn = |argument: &Value<'_>| match argument.pair().map_or(argument, |named| &named.key) {
            Value::Word(name) if ends::end_called(name).is_some() => Some(None),
            _ => self.place(argument).map(|place| Some(NamedEnd { line: arguments.line, place })),
        };
        let turns: Vec<Option<NamedEnd>> = arguments.items.iter().filter_map(turn).take(3).collect();
        let has_numbers = arguments.items.iter().filter(|argument| matches!(argument, Value::Number(_))).count() > 1;
        self.called = match &turns[..] {
            [start] if has("dijkstra bfs dfs") => [start.clone(), None],
            [start, goal] => [start.clone(), goal.clone()],
            [start, goal, _] if !has_numbers => [start.clone(), goal.clone()],
            _ => [None, None],
        };
    }

    /// `is_x_first` tells that the program writes `grid[y][x]`.
    pub fn named(&self, is_x_first: bool) -> NamedEnds {
        [0, 1].map(|end| {
            let variable =
                self.variables.iter().find(|(name, _)| ends::end_called(name) == Some(end) && !self.is_changed[end]);
            let mut named = self.called[end].clone().or(variable.map(|(_, named)| named.clone()))?;
            if let Place::Pair { row_first, .. } = &mut named.place {
                *row_first = !is_x_first;
            }
            Some(named)
        })
    }

    fn variable(&self, name: &str) -> Option<&NamedEnd> {
        self.variables.iter().find(|(known, _)| known == name).map(|(_, named)| named)
    }

    fn place(&self, value: &Value<'_>) -> Option<Place> {
        let coordinate = |value: &Value<'_>| value.text().and_then(whole_number);
        match (value, value.group().map(|group| &group.items[..])) {
            (Value::Word(name), _) => self.variable(name).map(|named| named.place.clone()),
            (Value::Number(text), _) => whole_number(text).map(|_| Place::Name((*text).into())),
            // `print(…, end=" ")` names no place.
            (Value::Quoted(text), _) => text.contains(char::is_alphanumeric).then(|| Place::Name(text.to_string())),
            (_, Some([first, second])) => Some(Place::Pair {
                first: coordinate(first)?,
                second: coordinate(second)?,
                counted_from: 0,
                row_first: true,
            }),
            _ => None,
        }
    }
}
