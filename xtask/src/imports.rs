//! Shortens the names by which the WebAssembly calls its script. wasm-bindgen ends each in a hash,
//! which gzip can do nothing with, and both files hold them all.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use wasm_encoder::{
    ImportSection, Module, RawSection,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{Parser, Payload};

pub fn shorten(wasm: &Path, script: &Path) -> Result<()> {
    let (old, mut new, mut glue) = (fs::read(wasm)?, Module::new(), fs::read_to_string(script)?);
    for payload in Parser::new(0).parse_all(&old) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for (index, import) in imports.into_imports().enumerate() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with("__wbg_") {
                    let key = format!(" {name}: ");
                    ensure!(glue.contains(&key), "wasm-bindgen's script lacks `{name}`");
                    name = format!("_{index}");
                    glue = glue.replace(&key, &format!(" {name}: "));
                }
                section.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
            }
            new.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            new.section(&RawSection { id, data: &old[range.start as usize..range.end as usize] });
        }
    }
    fs::write(script, glue)?;
    Ok(fs::write(wasm, new.finish())?)
}
