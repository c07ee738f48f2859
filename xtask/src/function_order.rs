//! Generic Rust leaves many functions that are nearly alike, but gzip sees only 32 KB back. This
//! finds an order that puts each beside its relatives. `docs/performance.md` says what it saves.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are alike as far as they share runs of this many bytes.
const RUN: usize = 6;
/// The next function is chosen to resemble this many bytes before it.
const WINDOW: usize = 8000;

/// Names each function for its place, since wasm-opt can reorder only by name.
pub fn names_in_order(module: &[u8]) -> Result<NameSection> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let places: BTreeMap<_, _> = by_likeness(&bodies).into_iter().zip(0_u32..).collect();
    let mut names = NameMap::new();
    for (index, place) in (imported..).zip(places.into_values()) {
        names.append(index, &format!("f{place:06}"));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    Ok(section)
}

/// Greedily takes whichever body has most in common, for its size, with those just taken.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<_>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    // For each run: the bodies that hold it, and how many of them are in the window.
    let mut holders: BTreeMap<&[u8], (Vec<usize>, i32)> = BTreeMap::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().0.push(body));
    }
    // A rare run counts for more, since a common one will be in the window anyway.
    let mut slide = |body: usize, change: i32, likeness: &mut [f32]| {
        for run in &runs[body] {
            let (bodies, in_window) = holders.entry(run).or_default();
            if (*in_window == 0) != (*in_window + change == 0) {
                bodies
                    .iter()
                    .for_each(|&other| likeness[other] += change as f32 / bodies.len() as f32);
            }
            *in_window += change;
        }
    };

    let mut likeness = vec![0.0; bodies.len()];
    let mut left: Vec<_> = (0..bodies.len()).collect();
    let (mut order, mut oldest, mut window) = (Vec::new(), 0, 0);
    while let Some(best) = (0..left.len()).max_by(|&a, &b| {
        let score = |body: usize| likeness[body] / (runs[body].len() + 8) as f32;
        score(left[a]).total_cmp(&score(left[b]))
    }) {
        let body = left.swap_remove(best);
        order.push(body);
        slide(body, 1, &mut likeness);
        window += bodies[body].len();
        while window > WINDOW {
            slide(order[oldest], -1, &mut likeness);
            window -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
    order
}
