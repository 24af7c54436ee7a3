//! Every plausible way to write cells and the map for her search, the likeliest first.

use serde_json::Value;

use super::signatures::mentions;
use crate::conventions::{Conventions, ParameterRole as Role, RowForm};
use crate::outline::{Function, Outline};
use crate::sorting::sorted_by_key;

/// The signature with every way of writing cells and the map.
pub fn forms(signature: &Conventions, outline: &Outline) -> Vec<Conventions> {
    let is_cell_class =
        |function: &&Function| function.is_class && function.required_count() <= 2 && function.parameters.len() >= 2;
    let classes = outline.functions.iter().filter(is_cell_class).map(|class| Some(class.name.clone()));
    let cell_classes: Vec<_> = [None, Some("list".to_string())].into_iter().chain(classes).collect();
    let rows = match outline.tables.first() {
        Some(table) if table[0].is_string() => RowForm::Strings,
        _ if outline.uses_numpy || outline.attributes.iter().any(|name| name == "shape") => RowForm::Array,
        _ => RowForm::Lists,
    };
    let values = demo_values(outline);
    let has_ends = signature.has(Role::Start) || signature.has(Role::StartFirst);
    let marks: Vec<String> = values.iter().filter(|(_, count)| *count == 1).map(|(value, _)| value.clone()).collect();
    let marks = match marks.as_slice() {
        [first, second] if !has_ends && mentions(second, &["s", "a"]) => Some((second.clone(), first.clone())),
        [first, second] if !has_ends => Some((first.clone(), second.clone())),
        _ => None,
    };
    let has_ends_anywhere = has_ends || marks.is_some();
    let grounds =
        if signature.has(Role::Map) { grounds(&values, outline) } else { vec![(Some("0".into()), Some("1".into()))] };
    let mut found = Vec::new();
    for cell_class in cell_classes {
        for ((open, wall), is_xy) in grounds.iter().flat_map(|ground| [(ground.clone(), false), (ground.clone(), true)])
        {
            let is_text = open.as_ref().is_some_and(|open| open.starts_with('"'));
            let rows = if rows == RowForm::Strings && !is_text { RowForm::Lists } else { rows };
            found.push(Conventions {
                cell_class: cell_class.clone(),
                rows,
                open,
                wall,
                is_xy,
                marks: marks.clone(),
                ..signature.clone()
            });
        }
    }
    if has_ends_anywhere && demo_has_border(outline) {
        // After each plain form, so that a search that does check its bounds is tested on them.
        found = found.into_iter().flat_map(|form| [form.clone(), Conventions { has_border: true, ..form }]).collect();
    }
    found
}

fn demo_has_border(outline: &Outline) -> bool {
    let rows = demo_rows(outline);
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return false };
    let sides = rows.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    top.iter().chain(bottom).chain(sides).all(|value| Some(value) == top.first())
}

/// Her demo's map, with each value as Python writes it.
fn demo_rows(outline: &Outline) -> Vec<Vec<String>> {
    let row_values = |row: &Value| match row {
        Value::String(text) => text.chars().map(|letter| format!("{:?}", letter.to_string())).collect(),
        Value::Array(items) => {
            items.iter().filter(|item| item.is_number() || item.is_string()).map(Value::to_string).collect()
        }
        _ => Vec::new(),
    };
    outline.tables.first().and_then(Value::as_array).into_iter().flatten().map(row_values).collect()
}

/// The values in her demo's map with their counts, the commonest first.
fn demo_values(outline: &Outline) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for value in demo_rows(outline).into_iter().flatten() {
        match counts.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    sorted_by_key(counts, |&(_, count)| std::cmp::Reverse(count))
}

/// An open cell and a wall: from her demo, then the usual ones, then from her constants. Last, costs with no walls.
fn grounds(values: &[(String, usize)], outline: &Outline) -> Vec<(Option<String>, Option<String>)> {
    let demo: Vec<&str> = values.iter().take(3).map(|(value, _)| value.as_str()).collect();
    let mut pairs: Vec<(&str, &str)> =
        demo.iter().flat_map(|&open| demo.iter().map(move |&wall| (open, wall))).collect();
    if values.len() > 2 && values.iter().all(|(value, _)| value.parse::<f64>().is_ok()) {
        // Many numbers are costs, and a dear cell would pass for a wall.
        pairs.retain(|&(_, wall)| wall.parse::<f64>().is_ok_and(|wall| wall <= 1.0));
    }
    pairs.extend([
        ("0", "1"),
        ("1", "0"),
        ("1", "-1"),
        ("0", "-1"),
        ("\".\"", "\"#\""),
        ("\" \"", "\"#\""),
        ("1", "\"#\""),
        ("1", "None"),
    ]);
    let letters: Vec<String> = outline.characters.iter().take(4).map(|letter| format!("{letter:?}")).collect();
    pairs.extend(letters.iter().flat_map(|letter| [("\".\"", letter.as_str()), (letter.as_str(), "\"#\"")]));
    let numbers: Vec<String> =
        outline.numbers.iter().filter(|&&number| number > 1.0).take(3).map(f64::to_string).collect();
    pairs.extend(numbers.iter().map(|number| ("0", number.as_str())));
    let mut found = Vec::new();
    for ground in pairs
        .into_iter()
        .filter(|(open, wall)| open != wall)
        .map(|(open, wall)| (Some(open.to_string()), Some(wall.to_string())))
    {
        if !found.contains(&ground) {
            found.push(ground);
        }
    }
    found.push((None, None));
    found
}
