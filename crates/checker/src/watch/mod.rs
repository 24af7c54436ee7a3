//! A pupil's program, recorded step by step by `runner/watch.py`, and read as pictures of the map.

mod frame;
mod graph;
mod history;
mod numbers;
mod places;
mod recording;
mod roles;
mod run;
mod value;

pub use frame::WatchFrame;
pub use roles::LayerRole;
pub use run::{Watch, WatchSummary, WatchedWorld};
