//! Finds or installs the browsers that the tests drive.

use std::{env, fs, process::Command};

use anyhow::{Context, Result};

use crate::{
    shell::{Shell, root, say},
    tools,
};

/// Names a Chromium in `CHROMIUM`, or else installs the one that Playwright finds by itself.
pub fn chromium(shell: &mut Shell) -> Result<()> {
    // The headless shell is the same engine without the window, and runs the tests sooner.
    const NAMES: [&str; 4] =
        ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"];
    let installed = |shell: &Shell| NAMES.iter().find_map(|name| shell.find(name));
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    let found =
        installed(shell).or_else(|| apt_install(shell, NAMES[0]).ok().and(installed(shell)));
    match found {
        Some(path) => shell.set("CHROMIUM", path),
        None => shell
            .step("Fetching Playwright's Chromium", "npx playwright install chromium")
            .context("Chromium is missing: install it on PATH, or name its program in CHROMIUM")?,
    }
    Ok(())
}

pub fn webkit_and_firefox(shell: &mut Shell) -> Result<()> {
    let has = |shell: &Shell, programs: [&str; 2]| programs.iter().all(|p| shell.find(p).is_some());
    if !has(shell, ["WebKitWebDriver", "xvfb-run"]) {
        apt_install(shell, "webkit2gtk-driver xvfb xauth")
            .context("WebKit is missing: install WebKitGTK's WebKitWebDriver and xvfb-run")?;
    }
    let prefix = tools::cache("firefox")?;
    shell.prepend_path(prefix.join("bin"));
    if !has(shell, ["firefox", "geckodriver"]) {
        say("Fetching Firefox from conda-forge");
        tools::conda_install(shell, "firefox geckodriver", &prefix)
            .context("Firefox is missing: install firefox and geckodriver on PATH")?;
    }
    oldest_firefox(shell)
}

/// Names the Firefox of `.browserslistrc` in `OLDEST_FIREFOX`.
fn oldest_firefox(shell: &mut Shell) -> Result<()> {
    if env::var_os("OLDEST_FIREFOX").is_some() {
        return Ok(());
    }
    let floor = fs::read_to_string(root().join(".browserslistrc"))?;
    let version = floor.lines().find_map(|line| line.strip_prefix("firefox >= "));
    let version = version.context(".browserslistrc names no Firefox")?;
    let prefix = tools::cache(&format!("firefox-{version}"))?;
    let program = prefix.join("bin/FirefoxApp/firefox");
    if !program.exists() {
        say(&format!("Fetching Firefox {version} from conda-forge"));
        tools::conda_install(shell, &format!("firefox={version}"), &prefix).with_context(|| {
            format!("Firefox {version} is missing: name its program in OLDEST_FIREFOX")
        })?;
    }
    if !Command::new(&program).arg("--version").output()?.status.success() {
        apt_install(shell, "libdbus-glib-1-2")
            .with_context(|| format!("Firefox {version} needs the dbus-glib library"))?;
    }
    shell.set("OLDEST_FIREFOX", program);
    Ok(())
}

/// Works as root, as in a container. It never asks for a password.
fn apt_install(shell: &Shell, packages: &str) -> Result<()> {
    shell.step(&format!("Looking for {packages} with apt"), "apt-get update -qq")?;
    shell.step(&format!("Installing {packages}"), &format!("apt-get install -qq -y {packages}"))
}
