//! Python's linters, in a virtual environment of their own.

use std::path::PathBuf;
use std::process::Command;

use crate::Result;
use crate::shell::{announce, command, output, run};
use crate::tools::cache;

const RUFF_VERSION: &str = "0.17.8";
const MYPY_VERSION: &str = "2.5.0";

pub struct Linters {
    python: PathBuf,
}

impl Linters {
    /// Installs them into the per-user cache, unless they are there.
    pub fn ensure() -> Result<Linters> {
        let folder = cache()?.join(format!("ruff-{RUFF_VERSION}-mypy-{MYPY_VERSION}"));
        let linters = Linters { python: folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" }) };
        if ["ruff", "mypy"].iter().all(|name| output(linters.module(name).arg("--version")).is_some()) {
            return Ok(linters);
        }
        announce(&format!("Installing Ruff and mypy into {} (once)", folder.display()));
        run(command("python3", "-m venv --clear").arg(&folder))
            .map_err(|cause| format!("{cause}\nOn Debian and Ubuntu this needs `apt install python3-venv`."))?;
        let install =
            format!("pip install --quiet --disable-pip-version-check ruff=={RUFF_VERSION} mypy=={MYPY_VERSION}");
        run(&mut linters.module(&install))?;
        Ok(linters)
    }

    /// Such as `ruff check`. Both take their settings from `pyproject.toml`.
    pub fn module(&self, arguments: &str) -> Command {
        command(&self.python, &format!("-m {arguments}"))
    }
}
