//! The names along the top and the side of a table.

use super::entry::Entry;
use super::origin::Origin;
use crate::text::{Row, counts_up, fold_lookalikes, is_name, whole_number, width};

pub struct Labels<'a> {
    /// Empty where the table has none, as is `rows`.
    pub columns: Vec<&'a str>,
    pub rows: Vec<&'a str>,
    /// The table without them.
    pub body: Vec<Row<'a>>,
}

impl<'a> Labels<'a> {
    pub fn of(rows: &[Row<'a>], origin: Origin) -> Option<Labels<'a>> {
        let (top, below) = rows.split_first().filter(|(_, below)| !below.is_empty())?;
        let side = first_cells(below);
        let after_corner = top.cells.get(1..)?;
        let has_corner = whole_number(top.cell(0)).is_none();
        let lacks_corner = origin != Origin::Code && (top.cells.len() < width(below) || same(&top.cells, &side));
        let (columns, names, body) = if lacks_corner && top.cells.len() > 1 && are_both_sides(&top.cells, &side, 3) {
            (top.cells.clone(), side, without_first_cells(below))
        } else if has_corner && are_both_sides(after_corner, &side, 2) && is_corner(top.cell(0), after_corner, &side) {
            (after_corner.to_vec(), side, without_first_cells(below))
        } else if are_names(&top.cells) {
            (top.cells.clone(), Vec::new(), below.to_vec())
        } else if are_names(&first_cells(rows)) && width(rows) == rows.len() + 1 && rows.len() > 2 {
            (Vec::new(), first_cells(rows), without_first_cells(rows))
        } else {
            return None;
        };
        let words = |row: &Row<'_>| row.cells.iter().filter(|cell| Entry::of(cell) == Entry::Word).count();
        // A list of edges has a name in every row; a table of numbers has one only by a slip.
        let rows_with_words = body.iter().take(50).filter(|row| words(row) > 0).count();
        (2 * rows_with_words <= body.len().min(50) || share_names(&columns, &names)).then_some(Labels {
            columns,
            rows: names,
            body,
        })
    }

    /// Whether the rows have names, as only a graph's do.
    pub fn name_vertices(&self) -> bool {
        are_names(&self.rows)
    }

    /// Whether the columns are only counted, as in `A B C` or `x0 x1`. Those with names of their own hold different
    /// things, and so are hardly a map's.
    pub fn count_columns(&self) -> bool {
        let is_lettered = self.columns.iter().zip('A'..='Z').all(|(name, letter)| name.chars().eq([letter]));
        is_lettered || counts_up(self.columns.iter().map(|name| name.trim_start_matches(|c: char| !c.is_numeric())))
    }
}

fn first_cells<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(0)).collect()
}

fn without_first_cells<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    rows.iter().map(|row| Row { line: row.line, cells: row.cells.iter().skip(1).copied().collect() }).collect()
}

/// A few numbers may count up by chance, so there must be at least `fewest_numbers`.
fn are_both_sides(top: &[&str], side: &[&str], fewest_numbers: usize) -> bool {
    let is_numbered = |labels: &[&str]| labels.len() >= 2 && counts_up(labels.iter().copied());
    let is_top = are_names(top) || is_numbered(top) && top.len() >= fewest_numbers;
    is_top && (are_names(side) && are_names(top) || is_numbered(side))
}

/// A word in the corner may as well name the first column of an ordinary table.
fn is_corner(corner: &str, top: &[&str], side: &[&str]) -> bool {
    !is_name(corner) || share_names(top, side) || top.len() == side.len() && are_names(top) == are_names(side)
}

/// Whether most columns are named as some row is, which only a matrix does.
fn share_names(top: &[&str], side: &[&str]) -> bool {
    let sample = &top[..top.len().min(20)];
    are_names(side) && 2 * sample.iter().filter(|name| side.contains(name)).count() > sample.len()
}

fn same(top: &[&str], side: &[&str]) -> bool {
    are_names(top) && top.iter().map(|name| fold_lookalikes(name)).eq(side.iter().map(|name| fold_lookalikes(name)))
}

fn are_names(labels: &[&str]) -> bool {
    labels.len() >= 2 && labels.iter().all(|label| is_name(label)) && labels.windows(2).all(|pair| pair[0] != pair[1])
}
