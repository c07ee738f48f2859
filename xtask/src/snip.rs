//! Empties the functions that are linked in but can never usefully run, as wasm-snip does.

use anyhow::Result;
use wasm_encoder::{CodeSection, Function, Module, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Parts of their names.
const UNREACHABLE: [&str; 2] = [
    // Only serde's messages print a float, and our JSON has none. The site must not print one.
    "float_to_decimal_common",
    // It words a panic.
    "slice_error_fail_rt",
];

/// Also drops the custom sections, which hold names and the like. wasm-opt could strip those, but
/// would first warn of any it cannot read.
pub fn snipped(module: &[u8]) -> Result<Vec<u8>> {
    let (doomed, mut index) = (doomed(module)?, 0);
    let (mut new, mut code, mut bodies) = (Module::new(), CodeSection::new(), 0);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CustomSection(_) => {}
            Payload::CodeSectionStart { count, .. } => bodies = count,
            Payload::CodeSectionEntry(body) => {
                let mut trap = Function::new([]);
                trap.instructions().unreachable().end();
                if doomed.contains(&index) {
                    code.function(&trap)
                } else {
                    code.raw(body.as_bytes())
                };
                index += 1;
                if code.len() == bodies {
                    new.section(&code);
                }
            }
            other => {
                if let Payload::ImportSection(imports) = &other {
                    for import in imports.clone().into_imports() {
                        index += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                if let Some((id, range)) = other.as_section() {
                    let data = &module[range.start as usize..range.end as usize];
                    new.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(new.finish())
}

fn doomed(module: &[u8]) -> Result<Vec<u32>> {
    let mut indices = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Name(names) = section.as_known() else { continue };
        for name in names {
            let Name::Function(functions) = name? else { continue };
            for function in functions {
                let function = function?;
                let is_doomed = UNREACHABLE.iter().any(|part| function.name.contains(part));
                indices.extend(is_doomed.then_some(function.index));
            }
        }
    }
    Ok(indices)
}
