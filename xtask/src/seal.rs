//! What Trunk leaves undone: ties the files of one build together, and adds the security policy.

use std::{env, fs, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use crate::{shell::Shell, shrink, split, tools};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

pub fn staged_site(shell: &mut Shell) -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").context("only Trunk can run this step")?;
    let site = Path::new(&site);
    let profile = env::var("TRUNK_PROFILE")?;
    split::page(shell, site, &profile)?;
    if profile == "release" {
        shrink_code(shell, site)?;
    }

    // Sites that preview a link want a whole address for the picture, and only the host knows it.
    let address = env::var("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/')));
    let address = address.unwrap_or_default();
    let build = build_id(site, &address)?;
    let mut replacements = stamp_code(site, &build)?;
    let mut offline = file_names(site)?;
    offline.retain(|name| name != SERVICE_WORKER);
    replacements.extend([
        ("__BUILD__".to_owned(), build),
        ("__FILES__".to_owned(), offline.join(" ")),
        ("__SITE__".to_owned(), address),
    ]);
    for name in file_names(site)?.iter().filter(|name| holds_script(name)) {
        let text = fs::read_to_string(site.join(name))?;
        let text = replacements.iter().fold(text, |text, (old, new)| text.replace(old, new));
        fs::write(site.join(name), text)?;
    }

    // `trunk serve` adds a live-reload script that it rewrites on each request. No policy could
    // name it, and a service worker would hide the rebuilds.
    let page = fs::read_to_string(site.join(PAGE))?;
    if page.contains("__TRUNK_ADDRESS__") {
        fs::write(site.join(SERVICE_WORKER), "")?;
    } else {
        fs::write(site.join(PAGE), with_policy(&page)?)?;
    }
    Ok(())
}

fn shrink_code(shell: &mut Shell, site: &Path) -> Result<()> {
    tools::for_minifying(shell)?;
    for name in file_names(site)? {
        if name.ends_with(".wasm") {
            shrink::wasm(shell, &site.join(name))?;
        } else if name.ends_with(".js") {
            shrink::script(shell, &site.join(name))?;
        }
    }
    shrink::page(shell, &site.join(PAGE))
}

/// Puts the build's id in the name of all its code, so that no page can meet another build's
/// script or worker. Gives the replacements that make the text files agree.
fn stamp_code(site: &Path, build: &str) -> Result<Vec<(String, String)>> {
    let is_code = |name: &String| name.ends_with(".wasm") || name.ends_with(".js");
    let code = file_names(site)?.into_iter().filter(is_code).filter(|name| name != SERVICE_WORKER);
    let mut replacements = Vec::new();
    for old in code {
        let new = old.replace('.', &format!("-{build}."));
        fs::rename(site.join(&old), site.join(&new))?;
        // As a key in a table of imports, a name must stay what the WebAssembly calls it.
        let keep_key = (format!(r#"{new}":"#), format!(r#"{old}":"#));
        replacements.extend([(old, new), keep_key]);
    }
    Ok(replacements)
}

fn holds_script(name: &str) -> bool {
    name == PAGE || name.ends_with(".js")
}

fn file_names(site: &Path) -> Result<Vec<String>> {
    let mut names = fs::read_dir(site)?
        .map(|entry| Ok(entry?.file_name().display().to_string()))
        .collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn build_id(site: &Path, address: &str) -> Result<String> {
    let mut hash = Sha256::new_with_prefix(address);
    for name in file_names(site)? {
        hash.update(fs::read(site.join(name))?);
    }
    Ok(format!("{:.16x}", hash.finalize()))
}

/// GitHub Pages sends no custom headers, so the policy goes in the page, ahead of all it governs.
fn with_policy(page: &str) -> Result<String> {
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; img-src 'self'; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'",
        inline_hashes(page, "script"),
        inline_hashes(page, "style"),
    );
    let (before, after) = page.split_once("<title>").context("the page has no title")?;
    Ok(format!(
        r#"{before}<meta http-equiv="Content-Security-Policy" content="{policy}"><title>{after}"#
    ))
}

fn inline_hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    page.split(&open)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0))
        .map(|body| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(body))))
        .collect()
}
