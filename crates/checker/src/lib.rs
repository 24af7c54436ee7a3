//! A pupil's own program. Python only runs it and reports; the tests, the verdict, the shrinking and the cause are here.

mod answer;
mod cause;
mod check;
mod diagnosis;
mod exchange;
mod fault;
mod heap;
mod input;
mod labels;
mod ladder;
mod network;
mod outline;
mod own;
mod puzzle;
mod report;
mod samples;
mod set_task;
mod shrinking;
mod subject;
mod tester;
mod understanding;
pub mod watch;
mod work;

pub use check::Check;
pub use exchange::Interruption;
pub use input::MapTest;
pub use own::OwnCall;
pub use report::ProgramReport;
pub use set_task::ProgramTask;
pub use understanding::Corrections;
