//! Installs whatever a machine with only Rust and Node lacks.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::shell::{announce, cargo, command, npm, output, root, run};

/// Later releases need a newer compiler than the workspace does.
const TRUNK_VERSION: &str = "0.21.14";
const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;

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
    let advice = format!("install Node.js {OLDEST_NODE} or later, with npm, from https://nodejs.org");
    let version = output(&mut command("node", "--version")).ok_or(format!("`node` is not on PATH: {advice}"))?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
    if major < Some(OLDEST_NODE) { Err(format!("Node.js {version} is too old: {advice}")) } else { Ok(()) }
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

fn ensure_trunk() -> Result<PathBuf> {
    ensure_tool("trunk", TRUNK_VERSION, |folder, program| {
        if output(&mut command("micromamba", "--version")).is_some() {
            let mut prebuilt = command("micromamba", "create --yes --quiet --override-channels --channel conda-forge");
            match run(prebuilt.arg(format!("trunk={TRUNK_VERSION}")).arg("--prefix").arg(folder)) {
                Ok(()) if has_version(program, TRUNK_VERSION) => return Ok(()),
                _ => announce("conda-forge gave no working Trunk, so it will be compiled"),
            }
        }
        run(cargo_install("trunk", TRUNK_VERSION, folder).arg("--locked"))
    })
}

fn ensure_wasm_bindgen() -> Result<PathBuf> {
    let lock = read(&root().join("Cargo.lock"))?;
    let version = locked_version(&lock, "wasm-bindgen").ok_or("Cargo.lock does not list wasm-bindgen")?;
    ensure_tool("wasm-bindgen", version, |folder, _| {
        // Not `--locked`: the lock file published with this package does not resolve.
        let mut install = cargo_install("wasm-bindgen-cli", version, folder);
        install.args(["--bin", "wasm-bindgen"]);
        // Every build of the page waits for these crates; the rest may stay unoptimised.
        for hot in ["walrus", "wasmparser", "wasm-encoder", "wasm-bindgen-cli-support"] {
            install.arg(format!("--config=profile.dev.package.{hot}.opt-level=2"));
        }
        run(&mut install)
    })
}

/// The tool in the per-user cache. `install` gets the tool's own folder and the program that must appear in it.
fn ensure_tool(name: &str, version: &str, install: impl FnOnce(&Path, &Path) -> Result) -> Result<PathBuf> {
    let folder = cache()?.join(format!("{name}-{version}"));
    let program = folder.join("bin").join(format!("{name}{EXE_SUFFIX}"));
    if !has_version(&program, version) {
        announce(&format!("Installing {name} {version} into {} (once; it may take a few minutes)", folder.display()));
        install(&folder, &program)?;
    }
    Ok(program)
}

/// An unoptimised install, which is several times shorter than a release one.
fn cargo_install(package: &str, version: &str, folder: &Path) -> Command {
    let mut install = cargo("install --force --debug --config=profile.dev.debug=false");
    install.args(["--config=profile.dev.debug-assertions=false", package, "--version", version, "--root"]).arg(folder);
    install
}

fn has_version(program: &Path, version: &str) -> bool {
    output(&mut command(program, "--version")).is_some_and(|line| line.split_whitespace().any(|word| word == version))
}

fn cache() -> Result<PathBuf> {
    let absolute = |variable| env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    let base = absolute("XDG_CACHE_HOME")
        .or_else(|| absolute("LOCALAPPDATA").filter(|_| cfg!(windows)))
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .ok_or("there is no home folder to keep the tools in: set XDG_CACHE_HOME")?;
    Ok(base.join("honest-path"))
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).map_err(|cause| format!("cannot read {}: {cause}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock = "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.7\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.7"));
        assert_eq!(locked_version(lock, "b"), None);
    }

    /// `cargo package` takes only what is inside a crate's folder, and Windows checks links out as text.
    #[test]
    fn the_core_crate_carries_a_copy_of_the_licence() {
        assert_eq!(read(&root().join("crates/core/LICENSE")).unwrap(), read(&root().join("LICENSE")).unwrap());
    }
}
