//! Where a table was written, which tells how to take its short rows and nameless vertices.

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Separated by spaces, so that no cell is empty.
    Spaced,
    /// Separated by a sign, so that a short row ends in empty cells.
    Delimited,
    Code,
}

impl Origin {
    /// The number of a nameless matrix's first vertex.
    pub fn first_vertex(self) -> u32 {
        u32::from(self != Origin::Code)
    }
}
