//! A second proof of each puzzle. It uses the rules in `battleship-core` and nothing of the engine,
//! and its search tries every shot in every order.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use battleship_core::{Answer, Class, Fleet, Hunt, Knowledge, Placement, Square, Unit};
use battleship_puzzles::{Collection, Puzzle};
use clap::Args;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use rayon::prelude::*;
use serde::Serialize;

use crate::report::{Report, Table};

#[derive(Args)]
pub struct Check {
    /// Check only this many, drawn at random
    #[arg(long)]
    sample: Option<usize>,
    /// What the sample is drawn with
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
pub struct Checked {
    proved: usize,
    with_one_first_shot: usize,
}

impl Check {
    pub fn run(&self) -> Result<Checked> {
        let all: Vec<_> = Collection::shipped().all().map(|(_, puzzle)| puzzle).collect();
        let count = self.sample.map_or(all.len(), |sample| sample.min(all.len()));
        let chosen = all.iter().sample(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed), count);
        let check = |puzzle: &Puzzle| check(puzzle).with_context(|| puzzle.to_line());
        let first_shots = chosen.into_par_iter().map(check).collect::<Result<Vec<_>>>()?;
        let with_one_first_shot = first_shots.iter().filter(|&&count| count == 1).count();
        Ok(Checked { proved: first_shots.len(), with_one_first_shot })
    }
}

impl Report for Checked {
    fn table(&self) -> Table {
        let figures = [("Proved", self.proved), ("With one first shot", self.with_one_first_shot)];
        Table::list("Puzzles", figures.map(|(label, count)| (label, count.to_string())))
    }
}

/// Gives how many first shots work.
fn check(puzzle: &Puzzle) -> Result<usize> {
    let (position, shells) = (puzzle.position(), puzzle.shells());
    let fleets = fleets_that_fit(&position, &[]);
    ensure!(!fleets.is_empty(), "no fleet fits");
    let has_wrecks = |fleet: &Fleet| puzzle.wrecks().all(|it| fleet.units().any(|own| own == it));
    ensure!(fleets.iter().all(has_wrecks), "a wreck could lie elsewhere");

    let targets: Vec<_> = fleets.iter().map(|fleet| Target::of(fleet, &position)).collect();
    let mut solver = Solver::default();
    ensure!(!solver.can_finish(&targets, shells - 1), "one shell fewer would do");
    let first_shots = position.unshot().filter(|&it| solver.works(&targets, it, shells)).count();
    ensure!(first_shots > 0, "the shells do not suffice");
    ensure!(first_shots <= 2, "{first_shots} first shots work");
    Ok(first_shots)
}

/// Those that start with these places, and give every answer when the shots are fired at them.
fn fleets_that_fit(position: &Knowledge, placed: &[Placement]) -> Vec<Fleet> {
    let (setup, shots) = (position.setup(), position.shots());
    if placed.len() == setup.unit_count() {
        let fits = |fleet: &Fleet| {
            let mut hunt = Hunt::new(fleet.clone());
            shots.iter().all(|shot| hunt.fire(shot.square) == Ok(shot.answer))
        };
        return Fleet::placed(setup, placed).into_iter().filter(fits).collect();
    }
    let unit = setup.unit(placed.len());
    let sinking = shots.iter().find(|shot| shot.answer == Answer::Sunk(unit.class()));
    let could_lie = |at: &Placement| {
        let mut answers = unit.squares(setup.grid(), *at).map(|square| position.answer_at(square));
        match sinking {
            Some(shot) => {
                unit.covers(*at, shot.square) && answers.all(|it| it.is_some_and(Answer::struck))
            }
            None => answers.all(|answer| answer != Some(Answer::Miss)),
        }
    };
    // Planes are alike, so they are taken in the order of their noses.
    let is_in_order =
        |at: &Placement| !setup.has_planes() || placed.last().is_none_or(|it| it.head < at.head);
    let places = unit.placements(setup.grid()).into_iter().filter(is_in_order).filter(could_lie);
    places.flat_map(|at| fleets_that_fit(position, &[placed, &[at]].concat())).collect()
}

/// What is left of a fleet: each square not yet fired at, with its unit and whether it is vital.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Target(Vec<(Square, Class, bool)>);

impl Target {
    fn of(fleet: &Fleet, position: &Knowledge) -> Self {
        let squares = |(unit, at): (Unit, Placement)| {
            let is_vital = move |square| unit.class() != Class::Plane || square == at.head;
            unit.squares(fleet.setup().grid(), at).map(move |it| (it, unit.class(), is_vital(it)))
        };
        Self(fleet.units().flat_map(squares).filter(|it| position.check(it.0).is_ok()).collect())
    }

    fn vital_squares(&self) -> usize {
        self.0.iter().filter(|&&(.., is_vital)| is_vital).count()
    }

    fn fire(&self, square: Square) -> (Answer, Self) {
        let rest: Vec<_> = self.0.iter().copied().filter(|it| it.0 != square).collect();
        let answer = match self.0.iter().find(|it| it.0 == square) {
            None => Answer::Miss,
            Some((_, Class::Plane, true)) => Answer::Nose,
            Some(&(_, class, true)) if rest.iter().all(|it| it.1 != class) => Answer::Sunk(class),
            Some(_) => Answer::Hit,
        };
        (answer, Self(rest))
    }
}

#[derive(Default)]
struct Solver(HashMap<(Vec<Target>, usize), bool>);

impl Solver {
    fn can_finish(&mut self, targets: &[Target], shells: usize) -> bool {
        let most = targets.iter().map(Target::vital_squares).max().unwrap_or(0);
        if most == 0 || most > shells {
            return most == 0;
        }
        let key = (targets.to_vec(), shells);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        // A shot that no fleet could feel only wastes a shell.
        let mut squares: Vec<_> = targets.iter().flat_map(|it| &it.0).map(|it| it.0).collect();
        squares.sort_unstable();
        squares.dedup();
        let can_finish = squares.into_iter().any(|square| self.works(targets, square, shells));
        self.0.insert(key, can_finish);
        can_finish
    }

    fn works(&mut self, targets: &[Target], square: Square, shells: usize) -> bool {
        let mut by_answer: HashMap<Answer, Vec<Target>> = HashMap::new();
        for (answer, rest) in targets.iter().map(|target| target.fire(square)) {
            if rest.vital_squares() >= shells {
                return false;
            }
            by_answer.entry(answer).or_default().push(rest);
        }
        by_answer.values().all(|targets| self.can_finish(targets, shells - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_too_many_or_too_few_is_found_out() {
        for (_, puzzle) in Collection::shipped().all().take(2) {
            let mut wrecks: Vec<_> = puzzle.wrecks().map(|(_, at)| Some(at)).collect();
            puzzle.afloat().for_each(|unit| wrecks.insert(unit, None));
            let fault = |shells| {
                let altered = Puzzle::new(&puzzle.position(), &wrecks, shells).unwrap();
                check(&altered).unwrap_err().to_string()
            };
            assert_eq!(fault(puzzle.shells() + 1), "one shell fewer would do");
            assert_eq!(fault(puzzle.shells() - 1), "the shells do not suffice");
        }
    }
}
