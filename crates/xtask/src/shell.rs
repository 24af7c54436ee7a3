//! Running other programs from the root of the checkout.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Result;

/// The root of the checkout.
pub fn root() -> PathBuf {
    // `cargo run` sets the variable afresh, so it stays right after the checkout moves.
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).expect("xtask lives in crates/xtask").to_owned()
}

/// Says what happens next.
pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

/// `program` with `arguments`, which are separated by spaces.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}

/// npm, run in `www`.
pub fn npm(arguments: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(root().join("www")).env("npm_config_update_notifier", "false");
    npm
}

/// One of the programs in `www/build`, as compiled by the set-up.
pub fn build_script(name: &str) -> Command {
    command("node", &format!("www/generated/build/{name}.js"))
}

/// Runs a command to its end, showing its output.
pub fn run(command: &mut Command) -> Result {
    let words: Vec<_> = [command.get_program()].into_iter().chain(command.get_args()).collect();
    let line = words.join(OsStr::new(" "));
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{}` failed ({status})", line.display())),
        Err(cause) => Err(format!("`{}` could not start: {cause}", line.display())),
    }
}

/// What a command prints, or `None` if it is missing or fails.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn read(file: &Path) -> Result<String> {
    std::fs::read_to_string(file).map_err(|cause| format!("cannot read {}: {cause}", file.display()))
}
