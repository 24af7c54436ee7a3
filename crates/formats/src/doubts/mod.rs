//! Doubts that any format may raise. Each adds the other reading beside the first, so that the user is asked.

pub mod names;
pub mod thousands;
