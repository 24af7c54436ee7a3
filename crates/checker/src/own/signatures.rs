//! Every plausible meaning of her search's parameters, the likeliest first. Names only set the order: probing decides.

use serde_json::Value;

use crate::conventions::{Conventions, ParameterRole as Role, ParameterUse};
use crate::outline::{Function, Outline, Parameter};
use crate::sorting::sorted_by_key;

const SEARCH_WORDS: &[&str] = &["find_path", "star", "dijk", "bfs", "search", "path", "solve", "route", "поиск", "пут"];
const MAP_WORDS: &[&str] =
    &["grid", "maze", "map", "field", "board", "matrix", "lab", "world", "level", "карт", "поле", "лабир"];
const WALL_WORDS: &[&str] = &["wall", "obst", "barrier", "block", "стен", "препят"];
const START_WORDS: &[&str] = &["start", "src", "source", "begin", "origin", "init", "старт", "нач"];
const GOAL_WORDS: &[&str] = &["goal", "end", "dest", "dst", "target", "finish", "цел", "кон", "финиш"];
const ROW_WORDS: &[&str] = &["row", "height", "высот", "строк"];
const COL_WORDS: &[&str] = &["col", "width", "ширин", "столб"];
const MOVE_WORDS: &[&str] = &["dir", "move", "neigh", "delta", "offset", "step", "ход", "направ"];
const ESTIMATE_WORDS: &[&str] = &["heur", "manh", "dist", "эврист", "оцен"];

pub fn mentions(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// What may be the search. A later `find_path` comes first of all, since that is the wrapper.
pub fn searches(outline: &Outline) -> Vec<&Function> {
    let with_loops = outline.functions.iter().rev().filter(|function| function.has_loop);
    let mut found = sorted_by_key(with_loops, |function| {
        let name = function.full_name().to_lowercase().replace("start", "");
        let rank = SEARCH_WORDS.iter().position(|word| name.contains(word)).unwrap_or(SEARCH_WORDS.len());
        (name != "find_path", !function.has_while, rank)
    });
    found.truncate(12);
    found
}

/// Ways to give out the roles, each with the tasks' conventions for everything else.
pub fn signatures(function: &Function, outline: &Outline) -> Vec<Conventions> {
    let globals: Vec<ParameterUse> = function.globals.iter().filter_map(|global| global_use(global, outline)).collect();
    let base = Conventions {
        function: function.name.clone(),
        method: function.method.clone(),
        constructor_count: function.constructor_count,
        globals,
        ..Conventions::of_tasks()
    };
    let named: Vec<Option<Role>> = function.parameters.iter().map(named_role).collect();
    let by_position = function.parameters.iter().map(|parameter| parameter.is_optional.then_some(Role::Hers)).collect();
    let mut found: Vec<Conventions> = Vec::new();
    for roles in [named, by_position].iter().flat_map(|known| completions(known, &base)) {
        let parameters = function.parameters.iter().zip(roles).map(|(parameter, role)| ParameterUse {
            text: own_text(parameter, outline).filter(|_| role == Role::Hers),
            ..ParameterUse::new(&parameter.name, role)
        });
        for signature in with_sizes(Conventions { parameters: parameters.collect(), ..base.clone() }) {
            if (signature.has(Role::Map) || signature.has(Role::Walls)) && !found.contains(&signature) {
                found.push(signature);
            }
        }
    }
    found
}

fn named_role(parameter: &Parameter) -> Option<Role> {
    let name = parameter.name.to_lowercase();
    let is_coordinate = parameter.example.is_number()
        || name.ends_with(['x', 'y'])
        || ["_r", "_c", "_row", "_col"].iter().any(|end| name.ends_with(end));
    let is_end = mentions(&name, START_WORDS) || mentions(&name, GOAL_WORDS);
    if is_end && !is_coordinate {
        Some(if mentions(&name, START_WORDS) { Role::Start } else { Role::Goal })
    } else if is_end {
        None
    } else if mentions(&name, WALL_WORDS) && !parameter.is_optional {
        Some(if is_table(&parameter.example) { Role::Map } else { Role::Walls })
    } else if parameter.is_optional {
        Some(Role::Hers)
    } else if is_table(&parameter.example)
        || mentions(&name, MAP_WORDS) && !mentions(&name, &["size", "width", "height"])
    {
        Some(Role::Map)
    } else if mentions(&name, ESTIMATE_WORDS)
        || mentions(&name, MOVE_WORDS)
        || mentions(&name, &["cost", "diag"])
        || name == "h" && !parameter.example.is_number()
    {
        Some(Role::Hers)
    } else {
        size_role(&name).filter(|_| !["row", "col"].contains(&name.as_str()))
    }
}

fn size_role(name: &str) -> Option<Role> {
    let name = name.to_lowercase();
    if mentions(&name, ROW_WORDS) || ["n", "h", "r"].contains(&name.as_str()) {
        Some(Role::Rows)
    } else if mentions(&name, COL_WORDS) || ["m", "w", "c"].contains(&name.as_str()) {
        Some(Role::Cols)
    } else {
        mentions(&name, &["size", "размер"]).then_some(Role::Side).filter(|_| !mentions(&name, &["cell", "tile"]))
    }
}

fn global_use(global: &Parameter, outline: &Outline) -> Option<ParameterUse> {
    let Parameter { name, example, .. } = global;
    let is_pair = example.as_array().is_some_and(|items| items.len() == 2 && items[0].is_number());
    let is_unknown = example.is_null() || example.as_array().is_some_and(Vec::is_empty);
    let is_length = global.text.as_ref().is_some_and(|text| text.starts_with("len("));
    let role = if mentions(name, MOVE_WORDS) || mentions(name, &["visit", "dist", "used", "seen", "parent"]) {
        return None;
    } else if (example.is_number() || is_unknown)
        && size_role(name).is_some()
        && !mentions(name, &["color", "colour", "screen", "window"])
    {
        size_role(name)?
    } else if is_table(example) && outline.tables.contains(example)
        || is_unknown && !is_length && (mentions(name, MAP_WORDS) || name == "a")
    {
        Role::Map
    } else if mentions(name, WALL_WORDS) && (example.is_array() || example["other"] == "set" || is_unknown) {
        Role::Walls
    } else if is_pair || is_unknown {
        named_role(global).filter(|role| [Role::Start, Role::Goal].contains(role))?
    } else {
        return None;
    };
    Some(ParameterUse::new(name, role))
}

fn is_table(example: &Value) -> bool {
    example[0].as_array().is_some_and(|row| row.len() > 2) || example[0].as_str().is_some_and(|row| row.len() > 1)
}

/// What to pass for a parameter that is no part of the test: what her demo passes, or her estimate.
fn own_text(parameter: &Parameter, outline: &Outline) -> Option<String> {
    let estimate =
        outline.functions.iter().find(|function| mentions(&function.name, ESTIMATE_WORDS) || function.name == "h");
    let text = parameter
        .text
        .clone()
        .filter(|text| *text != parameter.name || estimate.is_some_and(|function| function.name == *text));
    text.or_else(|| estimate.filter(|_| !parameter.is_optional).map(|function| function.name.clone()))
}

/// Fills the unknown roles with those that are missing, in every order that programs use.
fn completions(known: &[Option<Role>], base: &Conventions) -> Vec<Vec<Role>> {
    use Role::{Cols, Goal, GoalFirst, GoalSecond, Hers, Map, Rows, Start, StartFirst, StartSecond, Walls};
    let is_known = |role: &Role| known.contains(&Some(*role));
    let blanks = known.iter().filter(|role| role.is_none()).count();
    let grounds: &[&[Role]] = match (is_known(&Map) || is_known(&Walls), base.has(Map) || base.has(Walls)) {
        (true, _) => &[&[]],
        (false, true) => &[&[], &[Map]],
        (false, false) => &[&[Map], &[Map, Rows, Cols], &[Rows, Cols, Map]],
    };
    let ends: [&[Role]; 5] =
        [&[Start, Goal], &[StartFirst, StartSecond, GoalFirst, GoalSecond], &[Start], &[StartFirst, StartSecond], &[]];
    let mut found = Vec::new();
    for extras in 0..=blanks.min(2) {
        for (ground, ends) in grounds.iter().flat_map(|ground| ends.map(|ends| (ground, ends))) {
            let ends: Vec<Role> = ends.iter().copied().filter(|role| !is_known(role)).collect();
            for place in [0, ends.len(), ends.len() / 2] {
                let order = [&ends[..place], ground, &ends[place..], &vec![Hers; extras]].concat();
                if order.len() == blanks && (extras == 0 || ends.len() >= 2 || is_known(&Goal)) {
                    let mut order = order.into_iter();
                    found.push(known.iter().filter_map(|role| role.or_else(|| order.next())).collect());
                }
            }
        }
    }
    found
}

/// Sizes as named and the other way round. One size alone is the side of a square.
fn with_sizes(signature: Conventions) -> Vec<Conventions> {
    let changed = |change: fn(Role) -> Role| {
        let mut other = signature.clone();
        other.parameters.iter_mut().chain(&mut other.globals).for_each(|used| used.role = change(used.role));
        other
    };
    match (signature.has(Role::Rows), signature.has(Role::Cols)) {
        (false, false) => vec![signature],
        (true, true) => vec![
            signature.clone(),
            changed(|role| match role {
                Role::Rows => Role::Cols,
                Role::Cols => Role::Rows,
                other => other,
            }),
        ],
        _ => vec![changed(|role| if matches!(role, Role::Rows | Role::Cols) { Role::Side } else { role })],
    }
}
