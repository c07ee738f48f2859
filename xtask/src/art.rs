//! Gathers the drawings in `art/` into the page, where any number of `<use>` elements can show them.

use std::fs;

use anyhow::{Context, Result};

use crate::shell::{file_names, root};

/// A `<symbol>` named `FOLDER-NAME` for each `art/FOLDER/NAME.svg`.
pub fn symbols() -> Result<String> {
    let (art, mut symbols) = (root().join("art"), String::new());
    for folder in file_names(&art)? {
        for file in file_names(&art.join(&folder))? {
            let (name, text) =
                (file.trim_end_matches(".svg"), fs::read_to_string(art.join(&folder).join(&file))?);
            let inside = text.trim().strip_prefix(r#"<svg xmlns="http://www.w3.org/2000/svg""#);
            let inside = inside
                .and_then(|rest| rest.strip_suffix("</svg>"))
                .with_context(|| format!("art/{folder}/{file} is not one plain <svg> element"))?;
            let inside: String = inside.trim().lines().map(str::trim).collect();
            symbols += &format!(
                r#"<symbol id="{folder}-{name}" preserveAspectRatio="xMidYMid slice" {inside}</symbol>"#
            );
        }
    }
    Ok(symbols)
}
