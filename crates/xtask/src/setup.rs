//! Installs whatever a machine with only Rust and Node lacks.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::shell::{announce, cargo, command, npm, output, read, root, run};
use crate::tools::{ensure_trunk, ensure_wasm_bindgen};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// What the npm packages ask for, and below what their native parts are not installed.
const NODE: (u32, u32) = (22, 12);
const OLDEST_WORKING_NODE: (u32, u32) = (20, 19);

/// The installed tools.
pub struct Tools {
    trunk: PathBuf,
    wasm_bindgen: PathBuf,
}

impl Tools {
    /// Trunk, kept from downloading tools of its own: it finds our wasm-bindgen first on `PATH`.
    pub fn trunk(&self, subcommand: &str) -> Result<Command> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = self.wasm_bindgen.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&inherited));
        let path = env::join_paths(folders).map_err(|cause| format!("cannot put the tools on PATH: {cause}"))?;
        let mut trunk = command(&self.trunk, subcommand);
        trunk.args(["--offline", "--skip-version-check"]).env("PATH", path);
        // By convention any value of NO_COLOR counts, but Trunk refuses all except `true` and `false`.
        if env::var_os("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        }
        Ok(trunk)
    }
}

/// Makes the checkout ready to build. When nothing is missing this takes under a second.
pub fn prepare() -> Result<Tools> {
    require_node()?;
    ensure_wasm_target()?;
    ensure_npm_packages()?;
    // Trunk passes `--offline` on to Cargo.
    run(&mut cargo("fetch"))?;
    let tools = Tools { trunk: ensure_trunk()?, wasm_bindgen: ensure_wasm_bindgen()? };
    run(&mut npm("run --silent compile-build-scripts"))?;
    Ok(tools)
}

/// Adds a rustup component unless `cargo <subcommand>` already works.
pub fn ensure_component(component: &str, subcommand: &str) -> Result {
    if output(cargo(subcommand).arg("--version")).is_some() {
        return Ok(());
    }
    announce(&format!("Installing {component}"));
    run(command("rustup", "component add").arg(component))
        .map_err(|cause| format!("{cause}\nInstall {component} the way you installed Rust, and try again."))
}

fn require_node() -> Result {
    let advice = format!("install Node.js {}.{} or later, with npm, from https://nodejs.org", NODE.0, NODE.1);
    let version = output(&mut command("node", "--version")).ok_or(format!("`node` is not on PATH: {advice}"))?;
    let mut numbers = version.trim_start_matches('v').split('.').map(|number| number.parse().unwrap_or(0));
    let found = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    if found < OLDEST_WORKING_NODE {
        return Err(format!("Node.js {version} is too old: {advice}"));
    }
    if found < NODE {
        announce(&format!("Node.js {version} is older than some packages ask for. If a step fails, {advice}"));
    }
    Ok(())
}

fn ensure_wasm_target() -> Result {
    let library = output(command("rustc", "--print target-libdir --target").arg(WASM_TARGET));
    if library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    announce(&format!("Installing Rust's {WASM_TARGET} target"));
    run(command("rustup", "target add").arg(WASM_TARGET)).map_err(|cause| {
        format!("{cause}\nInstall Rust's standard library for {WASM_TARGET} the way you installed Rust, and try again.")
    })
}

fn ensure_npm_packages() -> Result {
    let lock = read(&root().join("www/package-lock.json"))?;
    let installed_lock = root().join("www/node_modules/.installed-lock");
    if read(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    announce("Installing the npm packages");
    run(&mut npm("ci --include=dev --ignore-scripts --no-audit --no-fund --prefer-offline"))?;
    fs::write(&installed_lock, lock).map_err(|cause| format!("cannot write {}: {cause}", installed_lock.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `cargo package` takes only what is inside a crate's folder, and Windows checks links out as text.
    #[test]
    fn the_core_crate_carries_a_copy_of_the_licence() {
        assert_eq!(read(&root().join("crates/core/LICENSE")).unwrap(), read(&root().join("LICENSE")).unwrap());
    }
}
