//! How every reader sees a text: its lines, the cells of a line, the tokens of a program, letters and numbers.

mod cells;
mod letters;
mod lines;
mod numbers;
pub(crate) mod tokens;

pub use cells::{Cells, separator_in, without_quotes};
pub(crate) use cells::{
    Row, even_width, has_loose_half, inside_quotes, is_between_digits, undouble_quotes, unquoted, width,
};
pub use letters::{
    excerpt, fold_lookalikes, is_blank, is_letter, is_one_of, single_spaced, trim, without_invisibles, words,
};
pub(crate) use lines::{Bookmark, with_line_feeds};
pub use lines::{Line, Lines};
pub(crate) use numbers::{
    cell_cost, counts_up, doubtful_fractions, given_number, is_name, may_be_thousands, weight, whole_number,
};
pub use numbers::{is_infinity, is_number, number};
