//! Trunk and wasm-bindgen, in a cache that all checkouts share: prebuilt where that can be reached, and otherwise compiled.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::shell::{announce, cargo, command, output, read, root, run};

/// Later releases need a newer compiler than the workspace does.
const TRUNK_VERSION: &str = "0.21.14";

/// A way to put a program into the `bin` of the given folder.
type Installer<'a> = (&'a str, &'a dyn Fn(&Path) -> Result);

pub fn ensure_trunk() -> Result<PathBuf> {
    let download = |folder: &Path| {
        let ending = if cfg!(windows) { "zip" } else { "tar.gz" };
        let file = format!("v{TRUNK_VERSION}/trunk-{}.{ending}", platform()?);
        unpack(&format!("https://github.com/trunk-rs/trunk/releases/download/{file}"), 0, folder)
    };
    let from_conda = |folder: &Path| {
        let mut create = command("micromamba", "create --yes --quiet --override-channels --channel conda-forge");
        run(create.arg(format!("trunk={TRUNK_VERSION}")).arg("--prefix").arg(folder))
    };
    let compile = |folder: &Path| {
        // Unless this is defined, Trunk's copy of libdeflate asks for a target attribute that GCC 16 no longer has.
        let flags = format!("{} -D__EVEX512__", env::var("CFLAGS").unwrap_or_default());
        run(cargo_install(folder).args(["trunk", "--version", TRUNK_VERSION]).env("CFLAGS", flags))
    };
    let installers: [Installer; 3] =
        [("its makers' build", &download), ("conda-forge", &from_conda), ("source", &compile)];
    ensure_tool("trunk", TRUNK_VERSION, &installers)
}

pub fn ensure_wasm_bindgen() -> Result<PathBuf> {
    let lock = read(&root().join("Cargo.lock"))?;
    let version = locked_version(&lock, "wasm-bindgen").ok_or("Cargo.lock does not list wasm-bindgen")?;
    let download = |folder: &Path| {
        let file = format!("{version}/wasm-bindgen-{version}-{}.tar.gz", platform()?);
        unpack(&format!("https://github.com/wasm-bindgen/wasm-bindgen/releases/download/{file}"), 1, folder)
    };
    let compile = |folder: &Path| {
        let mut install = cargo_install(folder);
        // Every build of the page waits for these crates; the rest may stay unoptimised.
        for hot in ["walrus", "wasmparser", "wasm-encoder", "wasm-bindgen-cli-support"] {
            install.arg(format!("--config=profile.dev.package.{hot}.opt-level=1"));
        }
        run(install.args(["--path", "crates/bindgen"]))
    };
    ensure_tool("wasm-bindgen", version, &[("its makers' build", &download), ("source", &compile)])
}

/// Tries the installers in turn, until the program runs and has the right version.
fn ensure_tool(name: &str, version: &str, installers: &[Installer]) -> Result<PathBuf> {
    let folder = cache()?.join(format!("{name}-{version}"));
    let program = folder.join("bin").join(format!("{name}{EXE_SUFFIX}"));
    let mut installers = installers.iter();
    while !has_version(&program, version) {
        let (source, install) =
            installers.next().ok_or(format!("{name} {version} could not be installed: see above"))?;
        announce(&format!("Installing {name} {version} from {source} into {} (once)", folder.display()));
        // What an earlier try has left would be in the way. There may be nothing.
        _ = fs::remove_dir_all(&folder);
        if let Err(cause) = install(&folder) {
            eprintln!("{cause}");
        }
    }
    Ok(program)
}

/// This machine, as both makers name their builds.
fn platform() -> Result<String> {
    match OS {
        "linux" => Ok(format!("{ARCH}-unknown-linux-musl")),
        "macos" => Ok(format!("{ARCH}-apple-darwin")),
        "windows" => Ok(format!("{ARCH}-pc-windows-msvc")),
        other => Err(format!("there is no prebuilt program for {other}")),
    }
}

/// Downloads an archive whose programs lie `depth` folders deep. Linux, macOS and Windows 10 all have curl and tar.
fn unpack(url: &str, depth: u8, folder: &Path) -> Result {
    let (archive, bin) = (folder.join("archive"), folder.join("bin"));
    fs::create_dir_all(&bin).map_err(|cause| format!("cannot make {}: {cause}", bin.display()))?;
    let options = "--fail --silent --show-error --location --connect-timeout 10 --max-time 300 --output";
    run(command("curl", options).arg(&archive).arg(url))?;
    run(command("tar", &format!("--strip-components={depth} -xf ../archive")).current_dir(bin))
}

/// An unoptimised install, which is several times shorter than a release one.
fn cargo_install(folder: &Path) -> Command {
    let mut install = cargo("install --force --locked --debug --config=profile.dev.debug=false");
    install.args(["--config=profile.dev.debug-assertions=false", "--root"]).arg(folder);
    install
}

fn has_version(program: &Path, version: &str) -> bool {
    output(&mut command(program, "--version")).is_some_and(|line| line.split_whitespace().any(|word| word == version))
}

pub fn cache() -> Result<PathBuf> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock = "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.7\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.7"));
        assert_eq!(locked_version(lock, "b"), None);
    }

    #[cfg(unix)]
    #[test]
    fn an_archive_is_unpacked_into_bin() {
        let scratch = env::temp_dir().join(format!("honest-path-архив-{}", std::process::id()));
        fs::create_dir_all(scratch.join("tool-1")).unwrap();
        fs::write(scratch.join("tool-1/tool"), "the program").unwrap();
        run(command("tar", "-czf tool.tar.gz tool-1").current_dir(&scratch)).unwrap();
        unpack(&format!("file://{}/tool.tar.gz", scratch.display()), 1, &scratch.join("cache")).unwrap();
        assert_eq!(read(&scratch.join("cache/bin/tool")).unwrap(), "the program");
        fs::remove_dir_all(scratch).unwrap();
    }
}
