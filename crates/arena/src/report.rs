//! Prints results as Markdown tables, which read as well in a terminal as in the docs.

use std::{
    fmt,
    io::{self, Write},
};

use anyhow::Result;
use serde::Serialize;

/// The result of one command.
pub trait Report: Serialize {
    fn table(&self) -> Table;
}

pub fn print(report: &impl Report, as_json: bool) -> Result<()> {
    let text =
        if as_json { serde_json::to_string_pretty(report)? } else { report.table().to_string() };
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}

/// Rows of cells, the headings first.
pub struct Table(Vec<Vec<String>>);

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self(vec![headings.iter().map(|&heading| heading.to_owned()).collect()])
    }

    /// One figure a row, under a title.
    pub fn list(title: &str, figures: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let mut table = Self::new(&[title, ""]);
        figures.into_iter().for_each(|(label, figure)| table.add(label, [figure]));
        table
    }

    pub fn add(&mut self, label: &str, cells: impl IntoIterator<Item = String>) {
        self.0.push([label.to_owned()].into_iter().chain(cells).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| self.0.iter().map(|row| row[column].chars().count()).max();
        let widths: Vec<_> = (0..self.0[0].len()).filter_map(width).collect();
        let rule = widths.iter().map(|&width| "-".repeat(width)).collect();
        for row in [&self.0[0], &rule].into_iter().chain(&self.0[1..]) {
            for (cell, width) in row.iter().zip(&widths) {
                write!(f, "| {cell:width$} ")?;
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
