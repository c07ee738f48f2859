//! Checks and optimises a WebAssembly file.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use wasm_encoder::Section;
use wasmparser::{Validator, WasmFeatures};

use crate::{
    function_order,
    shell::{Shell, run},
    snip,
};

/// The features of WebAssembly 2.0.
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

/// Rust's stack lies at the bottom of memory and grows down, so the lowest addresses go unused.
/// Merging alike functions saves bytes that gzip would have saved more of.
const OPTIMISE: &str =
    "-Oz --flatten --rereloop -Oz -Oz --low-memory-unused --skip-pass=merge-similar-functions";

/// Without a level, wasm-opt would write the code back less tightly than it found it.
const REORDER: &str = "--reorder-functions-by-name -Oz --low-memory-unused \
    --skip-pass=merge-similar-functions --skip-pass=reorder-functions";

/// A debug build is left as it is, with its names, and so is quick.
pub fn finish(shell: &Shell, file: &Path, profile: &str) -> Result<()> {
    if profile == "release" {
        check_features(file)?;
        optimise(shell, file)?;
    }
    Ok(())
}

/// Every browser in `.browserslistrc` has all of WebAssembly 2.0. A newer rustc may use more.
fn check_features(file: &Path) -> Result<()> {
    let outcome = Validator::new_with_features(WasmFeatures::WASM2).validate_all(&fs::read(file)?);
    outcome.map(drop).with_context(|| format!("{} goes beyond WebAssembly 2.0", file.display()))
}

fn optimise(shell: &Shell, file: &Path) -> Result<()> {
    fs::write(file, snip::snipped(&fs::read(file)?)?)?;
    let wasm_opt =
        |passes| run(shell.command(&format!("{WASM_OPT} {passes}"))?.arg(file).arg("-o").arg(file));
    wasm_opt(OPTIMISE)?;
    let mut module = fs::read(file)?;
    function_order::names_in_order(&module)?.append_to(&mut module);
    fs::write(file, module)?;
    wasm_opt(REORDER)
}
