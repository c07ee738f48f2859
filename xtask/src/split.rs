//! Cuts the page's WebAssembly at its `#[lazy]` functions, so that a first game needs only its own.
//!
//! The cut must come between Cargo and wasm-bindgen, where Trunk has no hook. So this starts again
//! from what Cargo built, and replaces what Trunk made of it.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::shell::{Shell, run};

const BINDGEN: &str = "wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle";

pub fn page(shell: &Shell, site: &Path) -> Result<()> {
    let xtask = env::current_exe()?;
    let target = xtask.ancestors().nth(2).context("xtask runs from Cargo's target folder")?;
    let built = target.join("wasm32-unknown-unknown/release/battleship.wasm");
    let whole =
        fs::read(&built).with_context(|| format!("Cargo did not write {}", built.display()))?;

    let first_part = site.join("battleship.wasm");
    let mut options = Options::new(&whole);
    options.output_dir = site;
    options.main_out_path = &first_part;
    options.main_module = "./battleship.js";
    options.link_name = "./lazy.js";
    transform(options).map_err(|error| anyhow!("{error:#}"))?;

    run(shell.command(BINDGEN)?.arg(&first_part).arg("--out-dir").arg(site))?;
    Ok(fs::remove_file(first_part)?)
}
