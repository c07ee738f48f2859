//! The pinned build tools. Each comes from a package registry, whose client checks its hash.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::shell::{Shell, root, run, say};

struct Tool {
    program: &'static str,
    version: &'static str,
    source: Source,
    /// Its native build on conda-forge, for those who have `micromamba`. It spares minutes of
    /// compiling Trunk, and npm's wasm-opt takes about five times as long to run.
    conda: Option<&'static str>,
}

/// Where a tool is published, and its package's name there.
enum Source {
    Crate(&'static str),
    Npm(&'static str),
}

const TOOLS: [Tool; 3] = [
    Tool {
        program: "trunk",
        version: "0.21.14",
        source: Source::Crate("trunk"),
        conda: Some("trunk"),
    },
    Tool {
        program: "wasm-opt",
        version: "121",
        source: Source::Npm("binaryen"),
        conda: Some("binaryen"),
    },
    Tool {
        program: "wasm-bindgen",
        version: "0.2.129",
        source: Source::Crate("wasm-bindgen-cli"),
        conda: None,
    },
];

pub fn for_building(shell: &mut Shell) -> Result<()> {
    wasm_target(shell)?;
    node_packages(shell)?;
    TOOLS.iter().try_for_each(|tool| tool.provide(shell))
}

pub fn for_checking(shell: &Shell) -> Result<()> {
    wasm_target(shell)?;
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.output(&format!("cargo {command} --version")).is_none() {
            shell
                .step(
                    &format!("Fetching {component}"),
                    &format!("rustup component add {component}"),
                )
                .with_context(|| {
                    format!("{component} is missing: install it the way you did Rust")
                })?;
        }
    }
    node_packages(shell)
}

pub fn node_packages(shell: &Shell) -> Result<()> {
    let wanted = fs::read(root().join("package-lock.json"))?;
    let receipt = root().join("node_modules/.installed-lock.json");
    if !fs::read(&receipt).is_ok_and(|installed| installed == wanted) {
        shell
            .step("Fetching the npm packages", "npm ci --ignore-scripts --no-audit --no-fund")
            .context("the build needs Node.js 20.19 or later, with npm: see https://nodejs.org")?;
        fs::write(receipt, wanted)?;
    }
    Ok(())
}

/// Tools live outside the checkout, so that every clone shares them.
pub fn cache(folder: &str) -> Result<PathBuf> {
    let chosen = env::var_os("BATTLESHIP_TOOLS").map(PathBuf::from);
    let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("battleship-tools")));
    Ok(cache.context("there is no cache folder: name one in BATTLESHIP_TOOLS")?.join(folder))
}

pub fn conda_install(shell: &Shell, packages: &str, prefix: &Path) -> Result<()> {
    let create = format!("micromamba create -qy --override-channels -c conda-forge {packages} -p");
    run(shell.command(&create)?.arg(prefix))
}

fn wasm_target(shell: &Shell) -> Result<()> {
    let library = shell.output("rustc --print target-libdir --target wasm32-unknown-unknown");
    if library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    shell
        .step("Fetching Rust's WebAssembly target", "rustup target add wasm32-unknown-unknown")
        .context(
            "Rust's wasm32-unknown-unknown target is missing: install Rust from https://rustup.rs, \
         or conda-forge's rust with rust-std-wasm32-unknown-unknown",
        )
}

impl Tool {
    fn is_on_path(&self, shell: &Shell) -> bool {
        let banner = shell.output(&format!("{} --version", self.program));
        banner.is_some_and(|banner| banner.split_whitespace().any(|word| word == self.version))
    }

    fn provide(&self, shell: &mut Shell) -> Result<()> {
        let Self { program, version, .. } = self;
        if self.is_on_path(shell) {
            return Ok(());
        }
        let prefix = cache(&format!("{program}-{version}"))?;
        // Where conda and cargo put programs, and where they go on Windows and under npm.
        for folder in ["bin", "Library/bin", "node_modules/.bin"] {
            shell.prepend_path(prefix.join(folder));
        }
        if self.is_on_path(shell) {
            return Ok(());
        }
        // An earlier try may have been cut short.
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        let advice = || format!("{program} {version} is missing: install it on PATH");
        self.fetch(shell, &prefix).with_context(advice)?;
        ensure!(self.is_on_path(shell), advice());
        Ok(())
    }

    fn fetch(&self, shell: &Shell, prefix: &Path) -> Result<()> {
        let Self { program, version, source, conda } = self;
        if let Some(package) = conda.filter(|_| shell.find("micromamba").is_some()) {
            say(&format!("Fetching {program} {version} from conda-forge"));
            return conda_install(shell, &format!("{package}={version}"), prefix);
        }
        match source {
            Source::Crate(package) => {
                say(&format!("Compiling {program} {version} (minutes, the first time)"));
                let install =
                    format!("cargo install {package} --version {version} --locked --quiet --root");
                // Light optimisation halves the wait, and the tools are quick enough with it.
                run(shell
                    .command(&install)?
                    .arg(prefix)
                    .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
                    .env("CARGO_PROFILE_RELEASE_LTO", "off"))
            }
            Source::Npm(package) => {
                say(&format!("Fetching {program} {version} from npm"));
                let install =
                    format!("npm install --no-audit --no-fund {package}@{version} --prefix");
                run(shell.command(&install)?.arg(prefix))
            }
        }
    }
}
