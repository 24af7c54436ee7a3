//! A pupil's own program.

pub mod watch;
