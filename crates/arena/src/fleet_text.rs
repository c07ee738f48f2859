//! Fleets as the line protocol writes them: `carrier:A1,A2,A3,A4,A5 battleship:…`.

use anyhow::{Context, Result, bail};
use battleship_core::{Announce, Class, Fleet, Mode, Placement, Square, SquareSet, Unit};

pub fn write(fleet: &Fleet) -> String {
    let word = |(unit, at): (Unit, Placement)| {
        let squares: Vec<_> =
            unit.squares(fleet.mode().grid(), at).map(|at| at.to_string()).collect();
        format!("{}:{}", unit.class().id(), squares.join(","))
    };
    fleet.units().map(word).collect::<Vec<_>>().join(" ")
}

/// Units may come in any order, and so may their squares, except that a nose comes first.
pub fn read(mode: Mode, words: &[&str]) -> Result<Fleet> {
    let mut given = words.iter().map(|word| read_unit(mode, word)).collect::<Result<Vec<_>>>()?;
    let mut places = Vec::new();
    for unit in mode.units() {
        let found = given.iter().position(|(other, _)| other == unit);
        places.push(
            given.remove(found.with_context(|| format!("a {} is missing", unit.class().id()))?).1,
        );
    }
    if let Some((extra, _)) = given.first() {
        bail!("there is one {} too many", extra.class().id());
    }
    Ok(Fleet::new(mode, &places)?)
}

fn read_unit(mode: Mode, word: &str) -> Result<(Unit, Placement)> {
    let (name, squares) = word.split_once(':').context("a unit is written NAME:SQUARE,SQUARE,…")?;
    let (class, grid): (Class, _) = (name.parse()?, mode.grid());
    let unit = mode.units().iter().find(|unit| unit.class() == class);
    let unit = *unit.with_context(|| format!("{mode} has no {name}"))?;
    let squares = squares
        .split(',')
        .map(|text| grid.parse_square(text))
        .collect::<Result<Vec<Square>, _>>()?;
    let given: SquareSet = squares.iter().copied().collect();
    let is_meant = |at: &Placement| {
        unit.size() == squares.len()
            && unit.squares(grid, *at).collect::<SquareSet>() == given
            && (mode.announce() != Announce::Noses || at.head == squares[0])
    };
    let at = unit.placements(grid).into_iter().find(is_meant);
    Ok((unit, at.with_context(|| format!("those squares are not a {name}"))?))
}
