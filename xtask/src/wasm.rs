//! Checks and optimises a WebAssembly file.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use wasmparser::{Validator, WasmFeatures};

use crate::shell::{Shell, run};

/// The features are those of WebAssembly 2.0. Gzip does better with alike functions left unmerged.
const WASM_OPT: &str = "wasm-opt -Oz --skip-pass=merge-similar-functions --enable-bulk-memory \
    --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int \
    --enable-reference-types --enable-sign-ext --enable-simd";

pub fn optimise(shell: &Shell, file: &Path) -> Result<()> {
    // Every browser in `.browserslistrc` has all of WebAssembly 2.0. A newer rustc may use more.
    Validator::new_with_features(WasmFeatures::WASM2)
        .validate_all(&fs::read(file)?)
        .with_context(|| format!("{} goes beyond WebAssembly 2.0", file.display()))?;
    run(shell.command(WASM_OPT)?.arg(file).arg("-o").arg(file))
}
