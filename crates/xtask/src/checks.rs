//! Every check, the quick ones first.

use std::process::Command;

use crate::Result;
use crate::page::{self, Profile};
use crate::setup::{Tools, ensure_component};
use crate::shell::{announce, build_script, cargo, command, npm, output, run};

pub fn run_all(tools: &Tools) -> Result {
    ensure_component("rustfmt", "fmt")?;
    ensure_component("clippy", "clippy")?;
    require_python()?;
    step("Looking for Chromium", build_script("ensure-chromium"))?;

    step("Checking the format of Rust", cargo("fmt --all --check"))?;
    step("Linting Rust", cargo("clippy --workspace --all-targets --all-features -- -D warnings"))?;
    step("Linting astar-core with default features", cargo("clippy -p astar-core --all-targets -- -D warnings"))?;
    step("Linting TypeScript, CSS and JSON", npm("run --silent lint"))?;
    // The build comes before tsc because it generates the types of the wasm module.
    page::build(tools, Profile::Release)?;
    step("Checking types", npm("run --silent typecheck"))?;
    step("Running the Rust tests", cargo("test --workspace --all-features"))?;
    step("Running the unit tests of the page", npm("run --silent test:unit"))?;
    step("Running the browser tests", npm("run --silent test"))?;
    step("Checking the size of the page", build_script("check-size"))?;
    announce("Every check passed");
    Ok(())
}

fn step(title: &str, mut command: Command) -> Result {
    announce(title);
    run(&mut command)
}

fn require_python() -> Result {
    let advice = "the tests run Python programs, and `python3` is not on PATH: install Python 3 \
                  (`apt install python3`, `brew install python`, or from the Microsoft Store on Windows)";
    output(&mut command("python3", "--version")).map(drop).ok_or(advice.to_owned())
}
