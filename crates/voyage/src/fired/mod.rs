//! Reads a version 1 try at a Lighthouse, which was played by firing.
//!
//! Such a line has only a seed, shots and hints. The deductions of that version chose its fleet and
//! gave its hints, so they and their order must never change.

mod paper;

use std::ops::RangeInclusive;

use battleship_core::{Hunt, Move, Square, SquareSet};
use battleship_lighthouse::{Given, Mark, Puzzle, Work};

use crate::{AttemptError, Goal, Mission, Sea, Stars, dealing::Dealer, log::Log};
use paper::Paper;

/// Squares that are all ship, or all water.
struct Deduction {
    squares: Vec<Square>,
    is_ship: bool,
    /// Whether it takes more than counting one line.
    is_insight: bool,
}

/// The try as marks, and the stars that it earned if it was won.
pub fn read(
    mission: Mission,
    seed: u32,
    steps: &str,
) -> Result<(Work, Option<Stars>), AttemptError> {
    let mut hunt = deal(mission, seed);
    let wounds = hunt.knowledge().shots().iter().map(|shot| (shot.square, Given::Ship));
    let wounds: Vec<_> = wounds.collect();
    let puzzle = Puzzle::of_fleet(hunt.fleet(), &wounds).expect("a wound is on a ship");
    let (mut work, mut water) = (Work::new(puzzle), SquareSet::default());
    for step in steps.split_terminator(',').map(str::trim) {
        if step == "hint" {
            let hint = Paper::new(&hunt, water).deduce().ok_or(AttemptError::NoHint)?;
            work.hints = work.hints.saturating_add(1);
            if !hint.is_ship {
                work.sheet.mark(&hint.squares, Mark::Water);
                water = water | hint.squares.into_iter().collect();
            }
        } else {
            let action: Move = step.parse()?;
            hunt.play(&action)?;
            for &square in action.targets() {
                let is_ship = hunt.fleet().unit_at(square).is_some();
                work.sheet.mark(&[square], if is_ship { Mark::Ship } else { Mark::Water });
            }
        }
    }
    let stars = hunt.knowledge().is_won().then(|| {
        let dare = Goal::SmallestFirst.is_met(&Log::of(hunt.knowledge(), wounds.len()));
        Stars::of([true, work.hints == 0, dare])
    });
    Ok((work, stars))
}

/// Deals until the puzzle has one answer and is as hard as its mission was.
fn deal(mission: Mission, seed: u32) -> Hunt {
    let (wounds, insights): (_, RangeInclusive<_>) = match mission.sea() {
        Sea::Harbour | Sea::Islands => (1, 0..=0),
        Sea::Reef => (1, 1..=3),
        Sea::Sky => (2, 1..=4),
        Sea::Deep => (0, 2..=8),
    };
    let mut dealer = Dealer::new(mission, seed);
    loop {
        let hunt = dealer.hunt(wounds);
        if insights_needed(&hunt).is_some_and(|needed| insights.contains(&needed)) {
            return hunt;
        }
    }
}

/// `None` unless the deductions prove that there is just one answer.
fn insights_needed(start: &Hunt) -> Option<usize> {
    // On paper first: in play, a sinking could tell two answers apart.
    let mut paper = Paper::new(start, SquareSet::default());
    while !paper.is_solved() {
        paper.mark(&paper.deduce()?);
    }
    let (mut hunt, mut water, mut insights) = (start.clone(), SquareSet::default(), 0);
    while !hunt.knowledge().is_won() {
        let Deduction { squares, is_ship, is_insight } = Paper::new(&hunt, water).deduce()?;
        insights += usize::from(is_insight);
        for square in squares {
            if is_ship {
                hunt.play(&Move::shot(square)).ok()?;
            } else {
                water.insert(square);
            }
        }
    }
    Some(insights)
}
