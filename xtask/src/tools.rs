//! The pinned build tools, and the routes by which each can be fetched.

use std::{
    env::{self, consts},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Shell, root, run, say};

struct Tool {
    program: &'static str,
    version: &'static str,
    /// Quickest first. A route that fails gives way to the next.
    routes: &'static [Route],
}

enum Route {
    Conda(&'static str),
    Npm(&'static str),
    /// The makers' own archive, with `{version}` and `{target}` to fill in.
    Release {
        url: &'static str,
        folders_to_strip: u8,
    },
    Source(&'static str),
}

const TRUNK: Tool = Tool {
    program: "trunk",
    version: "0.21.14",
    routes: &[
        Route::Conda("trunk"),
        Route::Release {
            url: "https://github.com/trunk-rs/trunk/releases/download/v{version}/trunk-{target}.tar.gz",
            folders_to_strip: 0,
        },
        Route::Source("trunk"),
    ],
};

const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    version: "0.2.129",
    routes: &[
        Route::Release {
            url: "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/{version}/wasm-bindgen-{version}-{target}.tar.gz",
            folders_to_strip: 1,
        },
        Route::Source("wasm-bindgen-cli"),
    ],
};

const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    version: "121",
    routes: &[Route::Conda("binaryen"), Route::Npm("binaryen")],
};

pub fn for_building(shell: &mut Shell) -> Result<()> {
    wasm_target(shell)?;
    node_packages(shell)?;
    [TRUNK, WASM_OPT, WASM_BINDGEN].iter().try_for_each(|tool| tool.provide(shell))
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
        let Self { program, version, routes } = self;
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
        for route in *routes {
            if prefix.exists() {
                fs::remove_dir_all(&prefix)?;
            }
            say(&format!("Fetching {program} {version} {}", route.description()));
            match route.fetch(shell, version, &prefix) {
                Ok(()) if self.is_on_path(shell) => return Ok(()),
                Ok(()) => say("That build does not run here"),
                Err(error) => say(&format!("That route is closed: {error}")),
            }
        }
        let tried: Vec<_> = routes.iter().map(Route::description).collect();
        bail!("{program} {version} is missing: install it on PATH {}", tried.join(", or "))
    }
}

impl Route {
    fn description(&self) -> String {
        match self {
            Self::Conda(package) => format!("from conda-forge's {package}"),
            Self::Npm(package) => format!("from npm's {package}"),
            Self::Release { .. } => "from its GitHub release".to_owned(),
            Self::Source(package) => format!("with `cargo install {package}` (a few minutes)"),
        }
    }

    fn fetch(&self, shell: &Shell, version: &str, prefix: &Path) -> Result<()> {
        match self {
            Self::Conda(package) => conda_install(shell, &format!("{package}={version}"), prefix),
            Self::Npm(package) => {
                let install =
                    format!("npm install --no-audit --no-fund {package}@{version} --prefix");
                run(shell.command(&install)?.arg(prefix))
            }
            Self::Release { url, folders_to_strip } => {
                let url = url.replace("{version}", version).replace("{target}", &release_target()?);
                let (archive, bin) = (prefix.join("release.tar.gz"), prefix.join("bin"));
                fs::create_dir_all(&bin)?;
                let download = format!("curl -fsSL --connect-timeout 5 {url} -o");
                run(shell.command(&download)?.arg(&archive))?;
                let unpack = format!("tar --strip-components {folders_to_strip} -xzf");
                run(shell.command(&unpack)?.arg(&archive).arg("-C").arg(bin))
            }
            Self::Source(package) => {
                let install =
                    format!("cargo install {package} --version {version} --locked --quiet --root");
                // Light optimisation halves the wait, and the tools are quick enough with it.
                run(shell
                    .command(&install)?
                    .arg(prefix)
                    .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
                    .env("CARGO_PROFILE_RELEASE_LTO", "off"))
            }
        }
    }
}

fn release_target() -> Result<String> {
    ensure!(matches!(consts::OS, "linux" | "macos"), "there is no archive for {}", consts::OS);
    let system = if consts::OS == "linux" { "unknown-linux-musl" } else { "apple-darwin" };
    Ok(format!("{}-{system}", consts::ARCH))
}
