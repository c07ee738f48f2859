//! Runs programs from the project's root, with fetched tools on their PATH.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

pub struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the project")
}

pub fn say(message: &str) {
    eprintln!("==> {message}");
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

impl Shell {
    pub fn new() -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Self { path, variables: Vec::new() }
    }

    pub fn prepend_path(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, env::join_paths(&self.path).ok(), root()).ok()
    }

    /// Prepares a command line whose words hold no spaces. Add paths with `arg`.
    pub fn command(&self, line: &str) -> Result<Command> {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let program = self.find(program).with_context(|| format!("{program} is not installed"))?;
        let mut command = Command::new(program);
        command.args(words).current_dir(root()).env("PATH", env::join_paths(&self.path)?);
        command.envs(self.variables.iter().cloned());
        // Trunk reads this common variable as a flag, and refuses its usual value of 1.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        Ok(command)
    }

    pub fn step(&self, what: &str, line: &str) -> Result<()> {
        say(what);
        run(&mut self.command(line)?).with_context(|| format!("while running `{line}`"))
    }

    /// What the command prints, if it exists and succeeds.
    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).ok()?.output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// In order, so that a build does not depend on the file system.
pub fn file_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.file_name().display().to_string()))
        .collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}
