//! Makes code small on the wire.
//!
//! Generic Rust leaves many functions that are nearly alike, but gzip sees only 32 KB back. Putting
//! each beside its relatives takes about 4% off the site.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

use crate::shell::{Shell, run};

/// The features are those that rustc may use; the parts of a split module no longer list them.
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

/// Rust's stack lies at the bottom of memory and grows down, so the lowest addresses go unused.
/// Merging alike functions saves bytes that gzip would have saved more of.
const OPTIMISE: &str = "-Oz --converge --low-memory-unused --skip-pass=merge-similar-functions";

const MINIFY: &str = "esbuild --minify --target=es2022 --allow-overwrite --log-level=error";

/// Functions are alike as far as they share runs of this many bytes.
const RUN: usize = 6;
/// The next function is chosen to resemble this many bytes before it.
const WINDOW: usize = 8000;

pub fn wasm(shell: &Shell, file: &Path) -> Result<()> {
    let wasm_opt = |passes: &str| {
        let line =
            format!("{WASM_OPT} {passes} --strip-debug --strip-producers --strip-target-features");
        run(shell.command(&line)?.arg(file).arg("-o").arg(file))
    };
    wasm_opt(OPTIMISE)?;
    // wasm-opt can reorder only by name, so each function is named for its place.
    let mut module = fs::read(file)?;
    names_in_order(&module)?.append_to(&mut module);
    fs::write(file, module)?;
    wasm_opt("--reorder-functions-by-name")
}

/// Trunk's own minifier gives up on modern syntax.
pub fn script(shell: &Shell, file: &Path) -> Result<()> {
    run(shell.command(MINIFY)?.arg(file).arg(format!("--outfile={}", file.display())))
}

/// Minifies the page's first script, and joins its styles so that the policy needs only one hash.
pub fn page(shell: &Shell, file: &Path) -> Result<()> {
    let page = fs::read_to_string(file)?.replace("</style><style>", "");
    let (before, rest) = page.split_once("<script>").context("the page has no script")?;
    let (code, after) = rest.split_once("</script>").context("the page's script has no end")?;
    let extract = file.with_extension("js");
    fs::write(&extract, code)?;
    script(shell, &extract)?;
    let code = fs::read_to_string(&extract)?;
    fs::remove_file(extract)?;
    Ok(fs::write(file, format!("{before}<script>{}</script>{after}", code.trim_end()))?)
}

fn names_in_order(module: &[u8]) -> Result<NameSection> {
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
