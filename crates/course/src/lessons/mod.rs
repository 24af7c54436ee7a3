//! What the lessons compute and grade.

pub mod exercises;
pub mod figures;
pub mod lesson0;
