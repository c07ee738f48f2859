//! Cuts the page's WebAssembly at its `#[lazy]` functions, so that a player downloads what they use.
//!
//! The cut must come between Cargo and wasm-bindgen, where Trunk has no hook. So this starts again
//! from what Cargo built, and replaces what Trunk made of it.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::{
    bindings, parts,
    shell::{Shell, run},
    wasm,
};

const GLUE: &str = "./battleship.js";
const FIRST_PART: &str = "battleship_bg.wasm";
const LOADER: &str = "./lazy.js";

const BINDGEN: &str = "wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle";

/// Puts every part in the site, and gives the folder of the scripts that bind and load them.
pub fn page(shell: &Shell, site: &Path, profile: &str) -> Result<PathBuf> {
    let xtask = env::current_exe()?;
    let target = xtask.ancestors().nth(2).context("xtask runs from Cargo's target folder")?;
    let built = target.join("wasm32-unknown-unknown").join(profile).join("battleship.wasm");
    let folder = target.join("split").join(profile);
    let unbound = folder.join("battleship.wasm");
    // The last cut; and Trunk's copy of scripts that are about to be bundled.
    for stale in [&folder, &site.join("snippets")].into_iter().filter(|it| it.exists()) {
        fs::remove_dir_all(stale)?;
    }

    let whole =
        fs::read(&built).with_context(|| format!("Cargo did not write {}", built.display()))?;
    let mut options = Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &unbound;
    options.main_module = GLUE;
    options.link_name = LOADER;
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;

    run(shell.command(BINDGEN)?.arg(unbound).arg("--out-dir").arg(&folder))?;
    bindings::trim(&folder.join(FIRST_PART), &folder.join(GLUE))?;
    wasm::finish(shell, &folder.join(FIRST_PART), profile)?;
    fs::copy(folder.join(FIRST_PART), site.join(FIRST_PART))?;

    // The loader asks for all of a part's pieces at once. `boot.js` makes each request patient.
    let mut loader = fs::read_to_string(folder.join(LOADER))?;
    let plan = parts::plan(&split.prefetch_map)?;
    for (piece, place) in &plan {
        wasm::finish(shell, &folder.join(format!("{piece}.wasm")), profile)?;
        let fetch = format!(r#"fetch(new URL("./{piece}.wasm", import.meta.url))"#);
        ensure!(loader.contains(&fetch), "wasm-split's loader lacks `{fetch}`");
        loader = loader.replace(&fetch, &place.request(piece));
    }
    let loader = loader.replace("instantiateStreaming(src,", "instantiate(await src,");
    fs::write(folder.join(LOADER), loader)?;
    parts::write(&plan, &folder, site)?;
    Ok(folder)
}
