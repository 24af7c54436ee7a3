//! A pupil's own program. Python only runs it and reports; the tests, the verdict, the shrinking and the cause are here.

mod answer;
mod check;
mod conventions;
mod diagnosis;
mod exchange;
mod heap;
mod input;
mod judging;
mod labels;
mod ladder;
mod network;
mod outline;
mod own;
mod puzzle;
mod report;
mod samples;
mod sorting;
mod tester;

pub mod watch;
mod work;

pub use check::Check;
pub use conventions::Conventions;
pub use exchange::Interruption;
pub use input::MapTest;
pub use ladder::ProgramTask;
pub use own::OwnCall;
pub use report::ProgramReport;
