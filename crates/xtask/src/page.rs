//! Building and serving the page with Trunk.

use std::process::Command;

use crate::Result;
use crate::setup::Tools;
use crate::shell::{announce, root, run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// Fast to run: link-time optimisation and wasm-opt.
    Release,
    /// Fast to compile.
    Quick,
}

pub fn build(tools: &Tools, profile: Profile) -> Result {
    announce("Building dist/index.html");
    run(&mut trunk(tools, "build", profile)?)
}

pub fn serve(tools: &Tools, profile: Profile, port: u16) -> Result {
    announce(&format!("Building the page, then serving it at http://127.0.0.1:{port}/ (Ctrl+C stops)"));
    // The served page has Trunk's reloading script in it, so it must not replace dist/index.html.
    let served = root().join("www/generated/served");
    run(trunk(tools, "serve", profile)?.arg(format!("--port={port}")).arg("--dist").arg(served))
}

/// `index.html` names the Cargo profiles behind Trunk's release and development modes.
fn trunk(tools: &Tools, subcommand: &str, profile: Profile) -> Result<Command> {
    let mut trunk = tools.trunk(subcommand)?;
    trunk.arg(format!("--release={}", profile == Profile::Release));
    if profile == Profile::Release {
        trunk.env("CARGO_ENCODED_RUSTFLAGS", release_flags().join("\x1f"));
    }
    Ok(trunk)
}

/// Stable Cargo cannot give flags to one profile.
fn release_flags() -> Vec<String> {
    // Measured best on both counts: at its own threshold level `z` leaves a call in every iterator, which makes the
    // search three times as slow and the page larger.
    let mut flags = vec!["-Cllvm-args=--inline-threshold=20".to_owned()];
    // The sources of libraries are named inside the wasm, and the builder's home folder should not be published.
    flags.extend(std::env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
    flags
}
