//! Trims what wasm-bindgen puts between the WebAssembly and its script.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use wasm_encoder::{
    ExportSection, ImportSection, Module, RawSection,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{ExportSectionReader, ImportSectionReader, Parser, Payload};

/// In the names of the stream classes that Leptos exports for server functions, which this site lacks.
const UNUSED: &str = "intounderlying";

pub fn trim(wasm: &Path, script: &Path) -> Result<()> {
    let (old, mut new, mut glue) = (fs::read(wasm)?, Module::new(), fs::read_to_string(script)?);
    for payload in Parser::new(0).parse_all(&old) {
        match payload? {
            Payload::ImportSection(imports) => _ = new.section(&shortened(imports, &mut glue)?),
            Payload::ExportSection(exports) => _ = new.section(&in_use(exports)?),
            other => {
                if let Some((id, range)) = other.as_section() {
                    new.section(&RawSection {
                        id,
                        data: &old[range.start as usize..range.end as usize],
                    });
                }
            }
        }
    }
    fs::write(script, glue)?;
    Ok(fs::write(wasm, new.finish())?)
}

/// Each name ends in a hash, which gzip can do nothing with, and both files hold them all.
fn shortened(imports: ImportSectionReader, glue: &mut String) -> Result<ImportSection> {
    let mut section = ImportSection::new();
    for (index, import) in imports.into_imports().enumerate() {
        let import = import?;
        let mut name = import.name.to_owned();
        if name.starts_with("__wbg_") {
            let key = format!(" {name}: ");
            ensure!(glue.contains(&key), "wasm-bindgen's script lacks `{name}`");
            name = format!("_{index}");
            *glue = glue.replace(&key, &format!(" {name}: "));
        }
        section.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
    }
    Ok(section)
}

fn in_use(exports: ExportSectionReader) -> Result<ExportSection> {
    let mut section = ExportSection::new();
    for export in exports {
        let export = export?;
        if !export.name.contains(UNUSED) {
            RoundtripReencoder.parse_export(&mut section, export)?;
        }
    }
    Ok(section)
}
