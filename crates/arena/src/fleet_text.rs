//! Fleets as the line protocol writes them: `carrier:A1,A2,A3,A4,A5 battleship:…`.

use anyhow::{Context, Result, bail};
use battleship_core::{Announce, Class, Fleet, Placement, Setup, Square, SquareSet, Unit};

pub fn write(fleet: &Fleet) -> String {
    let word = |(unit, at): (Unit, Placement)| {
        let squares: Vec<_> =
            unit.squares(fleet.setup().grid(), at).map(|at| at.to_string()).collect();
        format!("{}:{}", unit.class().id(), squares.join(","))
    };
    fleet.units().map(word).collect::<Vec<_>>().join(" ")
}

/// Units may come in any order, and so may their squares, except that a nose comes first.
pub fn read(setup: Setup, words: &[&str]) -> Result<Fleet> {
    let mut given = words.iter().map(|word| read_unit(setup, word)).collect::<Result<Vec<_>>>()?;
    let mut places = Vec::new();
    for unit in setup.units() {
        let found = given.iter().position(|(other, _)| *other == unit);
        places.push(
            given.remove(found.with_context(|| format!("a {} is missing", unit.class().id()))?).1,
        );
    }
    if let Some((extra, _)) = given.first() {
        bail!("there is one {} too many", extra.class().id());
    }
    Ok(Fleet::placed(setup, &places)?)
}

fn read_unit(setup: Setup, word: &str) -> Result<(Unit, Placement)> {
    let (name, squares) = word.split_once(':').context("a unit is written NAME:SQUARE,SQUARE,…")?;
    let (class, grid): (Class, _) = (name.parse()?, setup.grid());
    let unit = setup.units().into_iter().find(|unit| unit.class() == class);
    let unit = unit.with_context(|| format!("{setup} has no {name}"))?;
    let squares = squares
        .split(',')
        .map(|text| grid.parse_square(text))
        .collect::<Result<Vec<Square>, _>>()?;
    let given: SquareSet = squares.iter().copied().collect();
    let is_meant = |at: &Placement| {
        unit.size() == squares.len()
            && unit.squares(grid, *at).collect::<SquareSet>() == given
            && (setup.announce() != Announce::Noses || at.head == squares[0])
    };
    let at = unit.placements(grid).into_iter().find(is_meant);
    Ok((unit, at.with_context(|| format!("those squares are not a {name}"))?))
}
