//! A path that is spelt out: as moves, or as the names of vertices in one string.

use serde_json::Value;

use crate::input::Cell;

/// Up, down, left and right. A whole word is tried first, and then its letters.
const DIRECTIONS: [&str; 4] = [
    "u n ^ ↑ в up north вверх север",
    "d s v ↓ н down south вниз юг",
    "l w < ← л left west влево налево запад",
    "r e > → п right east вправо направо восток",
];
const SHIFTS: [Cell; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// In a list, an item such as `"NE"` or `(1, -1)` is one move.
pub fn moves(value: &Value) -> Option<Vec<Cell>> {
    let one_move = |item: &Value| match item {
        Value::String(text) => {
            Some(spelt(text)?.into_iter().fold([0, 0], |sum, shift| [sum[0] + shift[0], sum[1] + shift[1]]))
        }
        pair => serde_json::from_value::<[i8; 2]>(pair.clone()).ok().map(|pair| pair.map(i32::from)),
    };
    match value {
        Value::String(text) => spelt(text),
        Value::Array(items) => items.iter().map(one_move).collect(),
        _ => None,
    }
}

fn spelt(text: &str) -> Option<Vec<Cell>> {
    let shift = |word: &str| {
        DIRECTIONS.iter().position(|words| words.split(' ').any(|known| known == word)).map(|index| SHIFTS[index])
    };
    let text = text.to_lowercase().replace("->", " ");
    let mut moves = Vec::new();
    for word in text.split(|letter: char| letter.is_whitespace() || ",;'\"[]-_".contains(letter)) {
        match shift(word) {
            Some(shift) => moves.push(shift),
            None => moves.extend(word.chars().map(|letter| shift(&letter.to_string())).collect::<Option<Vec<_>>>()?),
        }
    }
    Some(moves)
}

/// `A -> B -> C`, `['A', 'B']` or `ABC`, perhaps with some words before or after.
pub fn vertices(text: &str, names: &[String]) -> Option<Vec<String>> {
    let is_name = |word: &str| names.iter().any(|name| name == word);
    let text = text.replace("->", ",").replace("=>", ",").replace(" - ", ",");
    let mut words: Vec<String> = Vec::new();
    for piece in text.split(|letter| ",;'\"[]()→—>".contains(letter)).map(str::trim) {
        for word in if is_name(piece) { vec![piece] } else { piece.split_whitespace().collect() } {
            let letters = || word.chars().filter(|&letter| letter != '-' || word.starts_with('-')).map(String::from);
            if !is_name(word) && word.parse::<f64>().is_err() && letters().all(|letter| is_name(&letter)) {
                words.extend(letters());
            } else {
                words.push(word.to_string());
            }
        }
    }
    let from_first = &words[words.iter().take_while(|word| !is_name(word)).count()..];
    let (path, after) = from_first.split_at(from_first.iter().take_while(|word| is_name(word)).count());
    // A single letter after the path may be a vertex that the graph lacks.
    let is_remark = |word: &String| path.len() > 1 && word.matches(char::is_alphabetic).count() > 1;
    after.first().is_none_or(is_remark).then(|| path.to_vec())
}
