//! Cuts the page's WebAssembly at its `#[lazy]` functions, so that a player downloads what they use.
//!
//! The cut must come between Cargo and wasm-bindgen, where Trunk has no hook. So this starts again
//! from what Cargo built, and replaces what Trunk made of it.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::shell::{Shell, run};

pub const GLUE: &str = "battleship.js";
const FIRST_PART: &str = "battleship_bg.wasm";
const LOADER: &str = "./lazy.js";

const BINDGEN: &str = "wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle";

/// Puts every part in the site, and gives the folder of the scripts that make up [`GLUE`].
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
    let main_module = format!("./{GLUE}");
    let mut options = Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &unbound;
    options.main_module = &main_module;
    options.link_name = LOADER;
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;

    run(shell.command(BINDGEN)?.arg(unbound).arg("--out-dir").arg(&folder))?;
    fs::copy(folder.join(FIRST_PART), site.join(FIRST_PART))?;

    // The loader asks for all of a part's files at once. `boot.js` makes each request patient.
    let mut loader = fs::read_to_string(folder.join(LOADER))?;
    for (old, new) in readable_names(&split.prefetch_map)? {
        fs::copy(folder.join(format!("{old}.wasm")), site.join(format!("{new}.wasm")))?;
        let fetch = format!(r#"fetch(new URL("./{old}.wasm", import.meta.url))"#);
        ensure!(loader.contains(&fetch), "wasm-split's loader lacks `{fetch}`");
        loader = loader.replace(&fetch, &format!(r#"battleship.compile("{new}-__BUILD__.wasm")"#));
    }
    let loader = loader.replace("instantiateStreaming(src,", "instantiate(await src,");
    fs::write(folder.join(LOADER), loader)?;
    Ok(folder)
}

/// Names each file for the parts that need it: `part-review`, or `part-game-review` if shared.
fn readable_names(files_of: &HashMap<String, Vec<String>>) -> Result<BTreeMap<&str, String>> {
    let mut parts = BTreeSet::new();
    let mut users: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (split, files) in files_of {
        // Leptos adds a hash of the function's place in the source.
        let part = split.rsplit_once('_').map_or(&**split, |(name, _)| name);
        ensure!(parts.insert(part), "two lazy functions are named `{part}`");
        for file in files {
            users.entry(file).or_default().insert(part);
        }
    }
    let name = |parts| format!("part-{}", Vec::from_iter(parts).join("-"));
    Ok(users.into_iter().map(|(file, parts)| (file, name(parts))).collect())
}
