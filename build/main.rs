//! Checks the language files, and prepares the page's WebAssembly to be cut into parts.

mod locales;

use std::{env, fs, path::Path, process::ExitCode};

fn main() -> ExitCode {
    // Relocations are what `xtask/src/split.rs` cuts by.
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_for_browser && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }

    println!("cargo::rerun-if-changed=locales");
    let generated = Path::new(&env::var("OUT_DIR").expect("Cargo runs this")).join("keys.rs");
    match locales::keys_as_rust(Path::new("locales"))
        .and_then(|code| Ok(fs::write(generated, code)?))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
