//! What Trunk leaves undone: turns the files that it staged into a site, all of one build.

use std::{env, fs, io, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::{
    art, html,
    locales::Locales,
    relays,
    shell::{Shell, file_names, run},
    split, tools, wasm,
};

const PAGE: &str = "index.html";
const NOT_FOUND: &str = "404.html";
const SERVICE_WORKER: &str = "service-worker.js";
const WORKER: &str = "battleship-worker_bg.wasm";
const WORKER_LOADER: &str = "worker-loader.js";
/// All the code that can run before the later sentences have come. `public/boot.js` sees to that.
const EARLY_CODE: [&str; 5] = [
    "battleship_bg.wasm",
    "part-common.wasm",
    "part-game.wasm",
    "part-reading.wasm",
    "part-filing.wasm",
];

pub fn staged_site(shell: &Shell) -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").context("only Trunk can run this step")?;
    let site = Path::new(&site);
    let profile = env::var("TRUNK_PROFILE")?;
    let locales = Locales::read()?;

    let glue = split::page(shell, site, &profile)?;
    tools::node_packages(shell)?;
    run(shell.command("node xtask/bundle.js")?.arg(site).arg(glue).arg(&profile))?;
    wasm::finish(shell, &site.join(WORKER), &profile)?;
    run(shell.command("node xtask/draw-home.js")?.arg(site).args(locales.tags()))?;
    let early: io::Result<Vec<_>> = EARLY_CODE.iter().map(|it| fs::read(site.join(it))).collect();
    locales.write(site, &early?.concat())?;
    write_pages(site, &locales)?;
    stamp(site, &locales)?;
    protect(site)
}

fn write_pages(site: &Path, locales: &Locales) -> Result<()> {
    // Sites that preview a link want a whole address for the picture, and only the host knows it.
    let address = env::var("SITE_URL").ok().filter(|url| !url.is_empty());
    let address = address.map(|url| format!("{}/", url.trim_end_matches('/')));
    let blanks = [
        ("__SITE__", address.unwrap_or_default()),
        ("__TITLE__", locales.title()?),
        ("__RELAYS__", relays::list()?.join(" ")),
        ("__ART__", art::symbols()?),
        ("__NO_JAVASCRIPT__", locales.paragraphs("boot_no_javascript")?),
        ("__NOT_FOUND__", locales.paragraphs("boot_not_found")?),
    ];
    fs::write(site.join("languages.json"), locales.boot_sentences()?)?;
    for (name, inlined) in [
        (PAGE, &["languages.json", "gate.js", "boot.js", "main.css", "homes.json", "paint.js"][..]),
        (NOT_FOUND, &["not-found.js"]),
    ] {
        let mut page = fill(&html::compact(&fs::read_to_string(site.join(name))?), &blanks);
        for file in inlined {
            page = html::inline(&page, file, &fs::read_to_string(site.join(file))?)?;
            fs::remove_file(site.join(file))?;
        }
        fs::write(site.join(name), page)?;
    }
    Ok(())
}

/// Puts the build's id in the name of all its code and sentences, so that no page can meet
/// another build's.
fn stamp(site: &Path, locales: &Locales) -> Result<()> {
    let build = build_id(site)?;
    let stamped = |name: &str| match name.rsplit_once('.') {
        Some((stem, kind @ ("css" | "js" | "json" | "wasm"))) if name != SERVICE_WORKER => {
            format!("{stem}-{build}.{kind}")
        }
        _ => name.to_owned(),
    };
    let names = file_names(site)?;
    // The service worker adds only the languages in use.
    let is_for_all = |name: &&String| *name != SERVICE_WORKER && !name.contains("language-");
    let offline: Vec<_> = names.iter().filter(is_for_all).map(|name| stamped(name)).collect();
    let blanks = [
        ("__BUILD__", build.clone()),
        ("__FILES__", offline.join(" ")),
        ("__TAGS__", locales.tags().join(" ")),
    ];
    for name in [PAGE, SERVICE_WORKER, WORKER_LOADER] {
        fs::write(site.join(name), fill(&fs::read_to_string(site.join(name))?, &blanks))?;
    }
    names.iter().try_for_each(|name| Ok(fs::rename(site.join(name), site.join(stamped(name)))?))
}

/// `trunk serve` adds a live-reload script that it rewrites on each request. No policy could name
/// it, and a service worker would hide the rebuilds.
fn protect(site: &Path) -> Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    if page.contains("__TRUNK_ADDRESS__") {
        Ok(fs::write(site.join(SERVICE_WORKER), "")?)
    } else {
        Ok(fs::write(site.join(PAGE), html::with_policy(&page, &relays::list()?.join(" "))?)?)
    }
}

fn fill(text: &str, blanks: &[(&str, String)]) -> String {
    blanks.iter().fold(text.to_owned(), |text, (blank, value)| text.replace(blank, value))
}

fn build_id(site: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for name in file_names(site)? {
        hash.update(&name);
        hash.update(fs::read(site.join(name))?);
    }
    Ok(format!("{:.16x}", hash.finalize()))
}
