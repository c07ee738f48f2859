//! What the built site weighs.

use std::{fs, io::Write};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::shell::{file_names, root};

/// Prints each file's size as a host sends it, gzipped.
pub fn print() -> Result<()> {
    let (site, mut total) = (root().join("dist"), 0);
    for name in file_names(&site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&fs::read(site.join(&name))?)?;
        let bytes = gzip.finish()?.len();
        println!("{bytes:>9}  {name}");
        total += bytes;
    }
    println!("{total:>9}  bytes in all, gzipped");
    Ok(())
}
