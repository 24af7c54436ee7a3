//! What the lessons' figures compute, beyond a search and an audit.

pub mod estimates;
pub mod heap_moves;
pub mod labelling;
pub mod martelli;
pub mod packed_key;
pub mod potentials;
pub mod stale_entries;
pub mod tiles;
