//! Every check, the quick ones first.

mod linters;

use std::process::Command;
use std::thread;

use self::linters::Linters;
use crate::Result;
use crate::page::{self, Profile};
use crate::setup::{Tools, ensure_component};
use crate::shell::{announce, build_script, cargo, command, npm, output, run};
use crate::tools::cache;

/// With `is_full` the tests see the variable `FULL`, and those that need an outside program run too.
pub fn run_all(tools: &Tools, is_full: bool) -> Result {
    let tests = |mut command: Command| {
        command.envs(is_full.then_some(("FULL", "1")));
        command
    };
    ensure_component("rustfmt", "fmt")?;
    ensure_component("clippy", "clippy")?;
    require_python()?;
    let linters = Linters::ensure()?;
    step("Looking for Chromium", build_script("ensure-chromium"))?;

    step("Checking the format of Rust", cargo("fmt --all --check"))?;
    step("Linting TypeScript, CSS and JSON", npm("run --silent lint"))?;
    step("Checking the format of Python", linters.module("ruff format --check"))?;
    step("Linting Python", linters.module("ruff check"))?;
    step("Checking the types of Python", linters.module("mypy"))?;
    let rust_tests = cargo("test --workspace --exclude bindgen --all-features");
    // Most of the release build keeps only one core busy.
    thread::scope(|scope| {
        let page = scope.spawn(|| build_and_check_page(tools));
        lint_rust()
            .and_then(|()| step("Running the Rust tests", tests(rust_tests)))
            .and(page.join().expect("a step does not panic"))
    })?;
    step("Running the unit tests of the page", tests(npm("run --silent test:unit")))?;
    step("Running the browser tests", tests(npm("run --silent test")))?;
    if is_full {
        run_in_other_browsers(&[])?;
    }
    announce("Every check passed");
    Ok(())
}

fn lint_rust() -> Result {
    step("Linting Rust", cargo("clippy --workspace --all-targets --all-features -- -D warnings"))?;
    step("Linting astar-core with default features", cargo("clippy -p astar-core --all-targets -- -D warnings"))
}

/// The build comes first because it makes the wasm module and its types.
fn build_and_check_page(tools: &Tools) -> Result {
    page::build(tools, Profile::Release)?;
    step("Checking types", npm("run --silent typecheck"))
}

/// Runs the main jobs in the named browsers, or in all, on the page as last built.
pub fn run_in_other_browsers(names: &[String]) -> Result {
    run(&mut npm("run --silent compile-browsers"))?;
    run(command("node", "www/generated/browsers/main.js").args(names).env("HONEST_PATH_TOOLS", cache()?))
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
