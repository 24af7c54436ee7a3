//! The benchmarks: `www/bench` drives the built page and `crates/bench`, and prints Markdown.

use crate::Result;
use crate::page::{self, Profile};
use crate::setup::Tools;
use crate::shell::{build_script, command, npm, run};

/// Runs the given parts, or all if none is given.
pub fn measure(tools: &Tools, parts: &[String]) -> Result {
    run(&mut build_script("ensure-chromium"))?;
    page::build(tools, Profile::Release)?;
    run(&mut npm("run --silent compile-bench"))?;
    run(command("node", "www/generated/bench/main.js").args(parts))
}
