//! Tells a title above a map from a first row with a typo. In doubt it is a row: then the reader names the fault,
//! where a wrong skip would lose a row in silence.

use astar_core::Terrain;

use super::{list, moving_ai};
use crate::text::{Cells, is_blank, is_letter, is_one_of, number, without_quotes, words};

const LONGEST_TITLE: usize = 1000;

pub fn is_title(line: &str, next: &str) -> bool {
    if line.len() > LONGEST_TITLE || !words(line, |symbol| !is_letter(symbol)).any(is_prose) {
        return false;
    }
    if list::starts_here(next) || moving_ai::starts_here(next) {
        // `tipe octile` belongs to the header, and is refused there.
        return !line.ends_with("octile");
    }
    if is_numeric(&mut [next].into_iter()) { !resembles_numbers(line, next) } else { !resembles_letters(line, next) }
}

/// Whether a table's first row names its columns: `A;B;C`, `x0,x1`.
pub fn names_columns(row: Cells<'_>) -> bool {
    let names = row.map(without_quotes);
    let is_name = |name: &str| name.starts_with(is_letter) && !is_one_of(name, NO_VALUE);
    let mut pairs = names.clone().zip(names.clone().skip(1)).peekable();
    pairs.peek().is_some() && pairs.all(|(left, right)| left != right && is_name(left) && is_name(right))
}

/// What programs print for a wall.
const NO_VALUE: &[&str] = &["inf", "infinity", "nan", "none", "null", "true", "false"];

/// A word that slips of the finger do not make: it has two different letters that no map has, and it is not a row
/// typed in the Russian layout.
fn is_prose(word: &str) -> bool {
    let word = word.to_lowercase();
    let mut foreign = word.chars().filter(|&letter| Terrain::with_letter(letter).is_none());
    let is_varied = foreign.next().is_some_and(|first| foreign.any(|other| other != first));
    let is_mangled = word.contains("\u{fffd}\u{fffd}\u{fffd}");
    let is_wrong_layout = word.chars().all(|letter| "юаык".contains(letter));
    is_mangled || is_varied && !is_wrong_layout && !NO_VALUE.contains(&word.as_str())
}

fn resembles_numbers(line: &str, next: &str) -> bool {
    // A stray word brings a space with it, which would pass for the separator: `about 1,3,5`.
    let mut cut_like_next = Cells::of(line);
    cut_like_next.separator = Cells::of(next).separator;
    [Cells::of(line), cut_like_next].into_iter().any(|cells| cells_resemble_numbers(cells, next))
}

fn cells_resemble_numbers(cells: Cells<'_>, next: &str) -> bool {
    let are_numbers = cells.map(|cell| number(without_quotes(cell)).is_some());
    let count = are_numbers.clone().count();
    let starts_with_number = are_numbers.clone().next() == Some(true);
    let mostly_numbers = 2 * are_numbers.filter(|&is_number| is_number).count() > count;
    if count == Cells::of(next).count() {
        starts_with_number || mostly_numbers
    } else {
        starts_with_number && mostly_numbers
    }
}

fn resembles_letters(line: &str, next: &str) -> bool {
    let count = |text: &str, test: fn(char) -> bool| text.chars().filter(|&symbol| test(symbol)).count();
    let is_cell = |symbol| !is_blank(symbol) && !matches!(symbol, ';' | ',' | '"');
    let (cells, signs) = (count(line, is_cell), count(line, |symbol| matches!(symbol, '.' | '#')));
    let has_row_shape = cells == count(next, is_cell) && count(line, is_blank) == count(next, is_blank);
    let terrain = count(line, |symbol| Terrain::with_letter(symbol).is_some());
    if has_row_shape { signs > 0 || 2 * terrain > cells } else { signs > 0 && 2 * terrain >= cells }
}

/// Whether these lines have numbers for cells rather than letters.
pub fn is_numeric(lines: &mut dyn Iterator<Item = &str>) -> bool {
    let (mut digits, mut letters) = (0, 0);
    for symbol in lines.flat_map(|line| line.chars().take(100)) {
        digits += usize::from(symbol.is_ascii_digit() || symbol == '½');
        letters += usize::from(Terrain::with_letter(symbol).is_some());
    }
    digits >= letters.max(1)
}
