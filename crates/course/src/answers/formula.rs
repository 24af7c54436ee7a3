//! A heuristic as a student gives it: a formula of dx and dy, a bare multiplier for Manhattan, or a phrase such as
//! «манхэттен пополам».

use astar_core::{Formula, FormulaError};

use super::number::{join_decimals, without_unit};
use super::{Certainty, Reading};

const OPERATIONS: [(&str, &str); 6] = [
    ("умножить на", "*"),
    ("разделить на", "/"),
    ("поделить на", "/"),
    ("делить на", "/"),
    ("половина от", "половина"),
    ("корень из", "корень"),
];
/// Stems of the words that, unlike signs and brackets, leave it open how much they apply to.
const LOOSE_WORDS: [&str; 6] = ["половин", "пополам", "умнож", "делит", "корень", "модуль"];

/// The likeliest reading.
pub fn read_formula(reply: &str) -> Result<Formula, FormulaError> {
    Ok(formulas(reply)?.swap_remove(0))
}

/// Each reading with all its brackets. Nothing for a reply that is no formula.
pub fn reading(reply: &str) -> Option<Reading> {
    let mut formulas = formulas(reply).ok()?;
    formulas.dedup_by_key(|formula| [(3, 5), (7, 2)].map(|(dx, dy)| formula.value(dx, dy).ok()));
    let spellings = formulas.iter().map(spell_formula).collect();
    let lower = reply.to_lowercase();
    let is_worded = LOOSE_WORDS.iter().any(|stem| lower.contains(stem));
    Some(Reading::new(if is_worded { Certainty::Likely } else { Certainty::Sure }, spellings))
}

pub fn spell_formula(formula: &Formula) -> String {
    formula.to_string().replace('.', ",").replace('*', "·").replace("manhattan", "манхэттен")
}

/// At least one.
fn formulas(reply: &str) -> Result<Vec<Formula>, FormulaError> {
    let text = join_decimals(without_unit(reply)).trim().trim_end_matches('.').replace('Δ', "d").to_lowercase();
    let text = OPERATIONS.iter().fold(text, |text, (words, sign)| text.replace(words, sign));
    let text = without_label(&text);
    // «Половина» and «пополам» may halve all that they stand by, or only the nearest term.
    let halved = text.strip_suffix("пополам").or_else(|| text.strip_prefix("половина"));
    let whole = halved.filter(|rest| !rest.contains("половина") && !rest.contains("пополам"));
    let whole = whole.and_then(|rest| Formula::parse(rest).and_then(|_| heuristic(&format!("({rest}) / 2"))).ok());
    match (whole, heuristic(&text.replace("пополам", "/ 2"))) {
        (Some(whole), nearest) => Ok([whole].into_iter().chain(nearest).collect()),
        (None, nearest) => Ok(vec![nearest?]),
    }
}

/// Drops «h =», «множитель» and the sign of «×0,5».
fn without_label(text: &str) -> &str {
    let is_name = |left: &str| left.trim() == "k" || left.trim_start().starts_with('h');
    let text = text.split_once('=').filter(|(left, _)| is_name(left)).map_or(text, |(_, right)| right.trim_start());
    let named = ["множитель", "коэффициент"].iter().find_map(|name| text.strip_prefix(name));
    let text = named.map_or(text, |rest| rest.trim_start_matches([' ', '=', ':', '—']));
    text.trim_start_matches(['×', '*', '·', 'x', 'х'])
}

fn heuristic(text: &str) -> Result<Formula, FormulaError> {
    Formula::parse(text).map(|formula| if formula.is_constant() { formula.times_manhattan() } else { formula })
}
