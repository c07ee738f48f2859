//! A try at one of the Voyage's Lighthouses: how it is dealt, and what it earns.

use std::{fmt, iter};

use battleship_core::{Fleet, Square};
use battleship_lighthouse::{Grade, Mark, Sheet, Work, puzzle_for};

use crate::{AttemptError, Goal, Mission, Outcome, Stars, dealing::Dealer, fired};

#[derive(Clone, Debug, PartialEq)]
pub struct Lighthouse {
    pub work: Work,
    /// A version 1 try that was won keeps its steps, and the stars that they earned.
    won_by_firing: Option<(String, Stars)>,
}

impl Lighthouse {
    pub fn deal(mission: Mission, seed: u32, grade: Grade) -> Self {
        let mut dealer = Dealer::new(mission, seed);
        loop {
            if let Some(puzzle) = puzzle_for(dealer.hunt(0).fleet(), grade, seed.into()) {
                return Self { work: Work::new(puzzle), won_by_firing: None };
            }
        }
    }

    /// `text` is what follows the mission and the seed.
    pub fn read(mission: Mission, seed: u32, text: &str) -> Result<Self, AttemptError> {
        if !text.contains('|') {
            let (work, stars) = fired::read(mission, seed, text)?;
            return Ok(Self { work, won_by_firing: stars.map(|stars| (text.to_owned(), stars)) });
        }
        let work: Work = text.parse()?;
        let is_its_own = work.sheet.puzzle().setup() == mission.rules().setup();
        is_its_own.then_some(Self { work, won_by_firing: None }).ok_or(AttemptError::OtherSea)
    }

    pub fn outcome(&self, mission: Mission) -> Option<Outcome> {
        let fleet = self.work.sheet.fleet()?;
        let stars = match self.won_by_firing {
            Some((_, stars)) => stars,
            None => Stars::of(mission.goals().map(|goal| self.meets(goal, &fleet))),
        };
        Some(Outcome::won(&fleet, stars))
    }

    fn meets(&self, goal: Goal, fleet: &Fleet) -> bool {
        let Work { sheet, hints, takebacks } = &self.work;
        match goal {
            Goal::Win => true,
            Goal::NoHints => *hints == 0,
            Goal::NoTakeback => *takebacks == 0,
            Goal::FewSteps(most) => sheet.steps() <= most,
            Goal::LittleWater(most) => history(sheet).all(|sheet| water_marks(&sheet) <= most),
            Goal::MarkLargestFirst => marks_largest_first(sheet, fleet),
            _ => false,
        }
    }
}

impl fmt::Display for Lighthouse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.won_by_firing {
            Some((steps, _)) => f.write_str(steps),
            None => self.work.fmt(f),
        }
    }
}

/// The sheet after each of its steps, the latest first. What was undone is not among them.
fn history(sheet: &Sheet) -> impl Iterator<Item = Sheet> {
    iter::successors(Some(sheet.clone()), |later| {
        let mut sheet = later.clone();
        sheet.undo().then_some(sheet)
    })
}

fn water_marks(sheet: &Sheet) -> usize {
    let squares = sheet.puzzle().setup().grid().squares();
    squares.filter(|&it| sheet.is_free(it) && sheet.mark_at(it) == Mark::Water).count()
}

/// A ship that was given whole does not count.
fn marks_largest_first(sheet: &Sheet, fleet: &Fleet) -> bool {
    let ships = fleet.units().map(|(unit, at)| unit.squares(fleet.setup().grid(), at).collect());
    let ships: Vec<Vec<Square>> =
        ships.filter(|ship: &Vec<_>| ship.iter().any(|&it| sheet.is_free(it))).collect();
    let first_whole = |sheet: Sheet| {
        ships.iter().position(|ship| ship.iter().all(|&it| sheet.mark_at(it) == Mark::Ship))
    };
    history(sheet).filter_map(first_whole).last() == Some(0)
}
