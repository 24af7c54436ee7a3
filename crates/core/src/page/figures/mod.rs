//! What the lessons' figures compute, beyond a search and an audit.

pub mod heap_moves;
pub mod labelling;
pub mod packed_key;
pub mod stale_entries;
