//! Makes a page that needs no other file in order to paint, and gives it its security policy.

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

/// Drops indentation, and comments that have a line to themselves.
pub fn compact(page: &str) -> String {
    let is_comment = |line: &str| line.starts_with("<!--") && line.ends_with("-->");
    let lines = page.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// Puts a script or a style sheet in place of the element that refers to it.
pub fn inline(page: &str, file: &str, content: &str) -> Result<String> {
    let content = content.trim_end();
    let (old, new) = if file.ends_with(".css") {
        (format!(r#"<link rel="stylesheet" href="{file}" />"#), format!("<style>{content}</style>"))
    } else {
        (format!(r#" src="{file}">"#), format!(">{content}"))
    };
    ensure!(page.contains(&old), "the page lacks `{old}`");
    Ok(page.replace(&old, &new))
}

/// GitHub Pages sends no custom headers, so the policy goes in the page, ahead of all it governs.
pub fn with_policy(page: &str, relays: &str) -> Result<String> {
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; \
         font-src 'self'; img-src 'self' blob: data:; \
         connect-src 'self' {relays}; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'",
        inline_hashes(page, "script"),
        inline_hashes(page, "style"),
    );
    let (before, after) = page.split_once("<title>").context("the page has no title")?;
    Ok(format!(
        r#"{before}<meta http-equiv="Content-Security-Policy" content="{policy}"><title>{after}"#
    ))
}

fn inline_hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    page.split(&open)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once(&close)?.0))
        .map(|body| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(body))))
        .collect()
}
