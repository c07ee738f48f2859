//! What Trunk leaves undone: turns the files that it staged into a site, all of one build.

use std::{env, fs, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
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

pub fn finish_site(shell: &Shell) -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").context("only Trunk can run this step")?;
    let site = Path::new(&site);
    let profile = env::var("TRUNK_PROFILE")?;
    let is_release = profile == "release";
    let (locales, relays) = (Locales::read()?, relays::list()?.join(" "));

    if is_release {
        split::page(shell, site)?;
        for name in file_names(site)?.iter().filter(|name| name.ends_with(".wasm")) {
            wasm::optimise(shell, &site.join(name))?;
        }
    }
    tools::node_packages(shell)?;
    run(shell.command("node xtask/bundle.js")?.arg(site).arg(&profile))?;
    // A debug build would take longer to draw Home than to compile.
    let still_homes = if is_release { locales.tags() } else { Vec::new() };
    run(shell.command("node xtask/draw-home.js")?.arg(site).args(still_homes))?;
    art::copy_fetched(site)?;
    locales.write(site)?;
    write_pages(site, &locales, &relays)?;
    add_build_id(site)?;
    add_policy(site, &relays)
}

fn write_pages(site: &Path, locales: &Locales, relays: &str) -> Result<()> {
    // Sites that preview a link want a whole address for the picture, and only the host knows it.
    let address = env::var("SITE_URL").ok().filter(|url| !url.is_empty());
    let address = address.map(|url| format!("{}/", url.trim_end_matches('/')));
    let blanks = [
        ("__SITE__", address.unwrap_or_default()),
        ("__TITLE__", locales.title()?),
        ("__RELAYS__", relays.to_owned()),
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
/// another build's. The service worker is given each such file's hash, to check it by.
fn add_build_id(site: &Path) -> Result<()> {
    let build = build_id(site)?;
    let mut offline = Vec::new();
    for name in file_names(site)?.into_iter().filter(|name| name != SERVICE_WORKER) {
        if let Some((stem, kind @ ("js" | "json" | "wasm"))) = name.rsplit_once('.') {
            let hash = BASE64_STANDARD.encode(Sha256::digest(fs::read(site.join(&name))?));
            let stamped = format!("{stem}-{build}.{kind}");
            fs::rename(site.join(&name), site.join(&stamped))?;
            offline.push(format!("{stamped},sha256-{hash}"));
        } else {
            offline.push(name);
        }
    }
    let blanks = [("__BUILD__", build), ("__FILES__", offline.join(" "))];
    for name in [PAGE, SERVICE_WORKER] {
        fs::write(site.join(name), fill(&fs::read_to_string(site.join(name))?, &blanks))?;
    }
    Ok(())
}

/// `trunk serve` adds a live-reload script that it rewrites on each request. No policy could name
/// it, and a service worker would hide the rebuilds.
fn add_policy(site: &Path, relays: &str) -> Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    if page.contains("__TRUNK_ADDRESS__") {
        Ok(fs::write(site.join(SERVICE_WORKER), "")?)
    } else {
        Ok(fs::write(site.join(PAGE), html::with_policy(&page, relays)?)?)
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
