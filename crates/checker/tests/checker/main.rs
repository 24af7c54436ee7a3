//! The checker against the runner under the system's `python3`, on the programs of `www/tests/corpus`.

mod bugs;
mod own;
mod slips;
mod support;
mod tasks;
mod watch;
