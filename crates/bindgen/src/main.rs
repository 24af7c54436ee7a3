//! The makers' own library behind the few options that Trunk gives. Their `wasm-bindgen-cli` package also holds a test
//! runner, whose web server and TLS library take minutes to compile.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.typescript(true).omit_default_module_path(false);
    let mut folder = String::from(".");
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--out-dir", path) => folder = path.into(),
            (option, _) if option.starts_with("--") => return Err(format!("there is no option {argument}").into()),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    Ok(bindgen.generate(folder)?)
}
