//! The drawings in `art/`. Most go into the page, where any number of `<use>` elements can show them.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::shell::{file_names, root};

/// The first screen does not need these, or a style sheet asks for them.
const FETCHED: [&str; 3] = ["medals", "patrol", "scenery"];

/// Copies each fetched `art/FOLDER/NAME.svg` to `FOLDER-NAME.svg`.
pub fn copy_fetched(site: &Path) -> Result<()> {
    for folder in FETCHED {
        let from = root().join("art").join(folder);
        for file in file_names(&from)? {
            fs::copy(from.join(&file), site.join(format!("{folder}-{file}")))?;
        }
    }
    Ok(())
}

/// A `<symbol>` named `FOLDER-NAME` for each of the others.
pub fn symbols() -> Result<String> {
    let (art, mut symbols) = (root().join("art"), String::new());
    for folder in file_names(&art)?.into_iter().filter(|it| !FETCHED.contains(&it.as_str())) {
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
