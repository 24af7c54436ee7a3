//! Finds the data in a program: its literals, the constants they use, and the start and the goal.

use super::end_names::EndNames;
use crate::columns;
use crate::text::is_one_of;
use crate::values::{Call, Group, Pair, Value};

/// Keys under which a JSON object holds the data itself.
const SECTIONS: &[&str] = &[
    "edges",
    "links",
    "nodes",
    "vertices",
    "graph",
    "grid",
    "map",
    "maze",
    "matrix",
    "adjacency",
    "rows",
    "cells",
    "costs",
    "data",
    "tiles",
    "heuristic",
    "heuristics",
    "рёбра",
    "ребра",
    "вершины",
    "граф",
    "карта",
];
const MOST_CONSTANTS: usize = 64;
const MOST_LITERALS: usize = 500;
const EDGE_CALLS: &[&str] = &["add_edge", "addedge", "add_arc", "addarc", "add_road", "connect"];

pub struct Literal<'a> {
    pub name: Option<String>,
    pub group: Group<'a>,
}

#[derive(Default)]
pub struct Program<'a> {
    pub literals: Vec<Literal<'a>>,
    /// Strings of several lines, each with its variable's name.
    pub drawings: Vec<(Option<String>, String)>,
    /// Each name with the first value that it is given.
    pub constants: Vec<(String, String)>,
    pub ends: EndNames,
    /// The search for literals was given up.
    pub has_too_many: bool,
}

impl<'a> Program<'a> {
    pub fn of(whole: Group<'a>) -> Program<'a> {
        let mut program = Program::default();
        // Rows printed one a line, or a dict's entries copied without its braces.
        let is_row = |item: &Value<'_>| matches!(item, Value::Group(row) if row.items.first().is_some_and(|first| first.group().is_none()) && !row.is_dict());
        let is_record = |item: &Value<'_>| matches!(item, Value::Group(record) if record.is_dict() && record.pairs().all(|pair| pair.value.group().is_none()) && whole.items.len() > 1);
        let is_entry =
            |item: &Value<'_>| item.pair().is_some_and(|pair| pair.has_colon && pair.value.group().is_some());
        let all = |test: &dyn Fn(&Value<'_>) -> bool| whole.items.iter().all(test);
        if all(&is_row) || all(&is_record) || all(&is_entry) && !has_sections(&whole) {
            program.literals.push(Literal { name: None, group: Group { has_semicolons: false, ..whole } });
        } else {
            program.visit_all(whole.items, None);
        }
        program
    }

    fn visit_all(&mut self, items: Vec<Value<'a>>, name: Option<&str>) {
        for (index, item) in items.iter().enumerate() {
            // `start, goal = (0, 0), (4, 4)`
            if let ([.., Value::Word(before)], Some(pair), Some(next)) =
                (&items[..index], item.pair(), items.get(index + 1))
                && let (Value::Word(second), false) = (&pair.key, pair.has_colon)
            {
                self.ends.assign_both([before, second], [&pair.value, next], pair.line);
            }
        }
        for item in items {
            self.visit(item, name);
        }
    }

    fn visit(&mut self, value: Value<'a>, name: Option<&str>) {
        match value {
            _ if self.literals.len() >= MOST_LITERALS => self.has_too_many = true,
            Value::Pair(pair) => self.visit_pair(*pair, name),
            Value::Call(call) => self.visit_call(*call, name),
            Value::Group(group) if is_data(&group) => {
                self.literals.push(Literal { name: name.map(String::from), group: *group })
            }
            Value::Group(group) => self.visit_all(group.items, None),
            Value::Quoted(text) if text.trim().contains('\n') => {
                self.drawings.push((name.map(String::from), text.into()))
            }
            _ => {}
        }
    }

    fn visit_pair(&mut self, Pair { key, value, has_colon, line }: Pair<'a>, outer_name: Option<&str>) {
        let name = match key {
            Value::Call(call) if self.is_entry_of_dict(&call) && !has_colon => return self.assign(*call, value, line),
            // `grid: list[list[int]] = …` or `int grid[3][4] = …`
            Value::Call(call) if call.groups[0].bracket == '[' => Some(outer_name.unwrap_or(call.name).to_owned()),
            Value::Word(_) | Value::Quoted(_) => {
                key.text().map(|name| name.rsplit('.').next().unwrap_or(name).to_owned())
            }
            other => {
                self.visit(other, None);
                None
            }
        };
        if let Some(name) = &name {
            self.ends.assign(name, &value, line);
            if let Some(text) = value.text().filter(|_| !has_colon && self.constants.len() < MOST_CONSTANTS) {
                self.constants.push((name.clone(), text.into()));
            }
        }
        self.visit(value, name.as_deref());
    }

    fn visit_call(&mut self, Call { name: function, mut groups }: Call<'a>, name: Option<&str>) {
        let method = function.rsplit('.').next().unwrap_or(function);
        let arguments = &mut groups[0];
        let has_data =
            arguments.items.first().is_some_and(|first| matches!(first, Value::Number(_) | Value::Quoted(_)));
        let builds_list = method.ends_with('!') || method.ends_with("Of") || method == "of";
        if is_one_of(method, EDGE_CALLS) && has_data {
            let edge = groups.swap_remove(0);
            self.literal_called(method, '[', edge.line).items.push(Value::Group(Box::new(edge)));
        } else if method == "dict" && arguments.is_dict() && !has_sections(arguments)
            || builds_list && is_data(arguments)
        {
            self.literals.push(Literal { name: name.map(String::from), group: groups.swap_remove(0) });
        } else {
            let is_data = |name: &str| self.literals.iter().any(|literal| literal.name.as_deref() == Some(name));
            let takes_data = matches!(arguments.items.first(), Some(Value::Word(name)) if is_data(name));
            self.ends.call(method, arguments, takes_data);
            groups.into_iter().for_each(|group| self.visit_all(group.items, name));
        }
    }

    /// `graph["a"]` or `graph["a"]["b"]`, where `graph` is not a list.
    fn is_entry_of_dict(&self, call: &Call<'_>) -> bool {
        let known = self.literals.iter().rfind(|literal| literal.name.as_deref() == Some(call.name));
        let is_key = |group: &Group<'_>| match group.items[..] {
            [Value::Quoted(_)] => group.bracket == '[',
            [Value::Number(_)] => group.bracket == '[' && known.is_some(),
            _ => false,
        };
        call.groups.len() <= 2
            && call.groups.iter().all(is_key)
            && known.is_none_or(|literal| literal.group.bracket == '{')
    }

    fn assign(&mut self, call: Call<'a>, mut value: Value<'a>, line: u32) {
        // Without a colon, an entry adds to the one of its key.
        let replaces = call.groups.len() == 1;
        let entry = |key, value| Value::Pair(Box::new(Pair { key, value, has_colon: replaces, line }));
        let mut keys = call.groups.into_iter().filter_map(|mut group| group.items.pop());
        let Some(outer) = keys.next() else { return };
        if let Some(inner) = keys.next() {
            value = Value::Group(Box::new(Group::new('{', line, vec![entry(inner, value)])));
        }
        self.literal_called(call.name, '{', line).items.push(entry(outer, value));
    }

    /// Makes an empty one if there is none.
    fn literal_called(&mut self, name: &str, bracket: char, line: u32) -> &mut Group<'a> {
        let index =
            self.literals.iter().rposition(|literal| literal.name.as_deref() == Some(name)).unwrap_or_else(|| {
                self.literals.push(Literal { name: Some(name.into()), group: Group::new(bracket, line, Vec::new()) });
                self.literals.len() - 1
            });
        &mut self.literals[index].group
    }
}

/// A list or a dict, and not a block of statements or an object with sections.
fn is_data(group: &Group<'_>) -> bool {
    match group.items.first() {
        _ if group.has_semicolons => false,
        Some(Value::Pair(first)) => first.has_colon && group.bracket == '{' && !has_sections(group),
        Some(Value::Word(_) | Value::Other(_)) => false,
        Some(Value::Call(call)) => group.bracket != '{' && is_data(&call.groups[0]),
        Some(_) => true,
        None => group.bracket == '{',
    }
}

fn has_sections(group: &Group<'_>) -> bool {
    group
        .pairs()
        .any(|pair| pair.key.text().is_some_and(|key| is_one_of(key, SECTIONS)) && pair.value.group().is_some())
}

/// A number or a name, through a constant, `weight=3` or `{"weight": 3}`.
pub fn scalar<'a>(value: &'a Value<'_>, program: &'a Program<'_>) -> Option<&'a str> {
    let is_weight = |key: &str| is_one_of(key, columns::WEIGHT);
    match value {
        Value::Word(word) => {
            Some(program.constants.iter().find(|(name, _)| name == word).map_or(word, |(_, value)| value))
        }
        Value::Pair(pair) if pair.key.text().is_some_and(is_weight) => scalar(&pair.value, program),
        Value::Group(attributes) => scalar(attributes.field(is_weight)?, program),
        _ => value.text(),
    }
}
