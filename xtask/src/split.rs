//! Cuts the page's WebAssembly at its `#[lazy]` function, so that Home need not wait for the rest.
//!
//! The cut must come between Cargo and wasm-bindgen, where Trunk has no hook. So this starts again
//! from what Cargo built, and replaces the two files that Trunk made of it.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::shell::{Shell, run};

const BINDGEN: &str = "wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle";

/// The features are those that rustc uses by default; the parts no longer list them. Ordering by
/// name brings alike functions together, which gzip then merges better than wasm-opt can.
const OPTIMISE: &str = "wasm-opt -Oz --reorder-functions-by-name --strip-debug --strip-producers \
    --skip-pass=merge-similar-functions \
    --enable-bulk-memory --enable-multivalue --enable-mutable-globals --enable-reference-types \
    --enable-nontrapping-float-to-int --enable-sign-ext";

pub fn page(shell: &Shell, site: &Path) -> Result<()> {
    let profile = env::var("TRUNK_PROFILE")?;
    let xtask = env::current_exe()?;
    let target = xtask.ancestors().nth(2).context("xtask runs from Cargo's target folder")?;
    let built = target.join("wasm32-unknown-unknown").join(&profile).join("battleship.wasm");
    let first_part = target.join("battleship.wasm");

    let whole =
        fs::read(&built).with_context(|| format!("Cargo did not write {}", built.display()))?;
    let mut options = Options::new(&whole);
    options.output_dir = site;
    options.main_out_path = &first_part;
    options.main_module = "./battleship.js";
    options.link_name = "./lazy.js";
    let mut parts = transform(options).map_err(|error| anyhow!("{error:#}"))?.split_modules;

    run(shell.command(BINDGEN)?.arg(first_part).arg("--out-dir").arg(site))?;
    parts.push(site.join("battleship_bg.wasm"));
    if profile == "release" {
        for part in parts {
            run(shell.command(OPTIMISE)?.arg(&part).arg("-o").arg(&part))?;
        }
    }
    Ok(())
}
