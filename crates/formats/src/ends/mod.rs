//! The start and the goal of a reading.

mod implied;
mod named;
mod usual;

pub use implied::{find_implied, imply};
pub use named::{NamedEnd, NamedEnds, Place, end_called, place, place_if_known};
pub use usual::{border, usual};
