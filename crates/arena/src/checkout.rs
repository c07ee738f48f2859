//! The files of the checkout that this program was built from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub fn read(path: &str) -> Result<String> {
    fs::read_to_string(locate(path)).with_context(|| format!("cannot read {path}"))
}

pub fn rewrite(path: &str, text: &str) -> Result<()> {
    fs::write(locate(path), text).with_context(|| format!("cannot write {path}"))?;
    eprintln!("Wrote {path}");
    Ok(())
}

fn locate(path: &str) -> PathBuf {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).join(path)
}
