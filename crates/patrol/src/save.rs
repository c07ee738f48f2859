//! A patrol as one line. It holds the sea and the fleet, so a change to dealing cannot spoil it.
//!
//! Fields are parted by `|`, and a list's items by commas. The first six are the orders, and the
//! marks, shells, gear, replaced gear and feats as the hunt began. In a hunt the course, setup,
//! trick, fog, ships, decoys and moves follow.

use std::{fmt, num::NonZeroU8, str::FromStr};

use battleship_core::{Move, Setup, Spacing};
use thiserror::Error;

use crate::{
    Action, Bits, Course, Decoy, Feat, Gear, HUNTS, Habit, Mark, Orders, Patrol, Refusal, Sea,
    Trick, hunt::Opening, sea::Layout, stored_as_text,
};

/// Stands for no habit, or no trick.
const NONE: &str = "none";

/// Why a saved patrol or logbook could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    /// The part that is named is missing or cannot be.
    #[error("damaged {0}")]
    Damaged(&'static str),
    /// A saved move cannot be played.
    #[error("a saved move is refused: {0}")]
    Refused(#[from] Refusal),
}

impl fmt::Display for Patrol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}|{}", self.orders, Mark::write(&self.marks), self.shells)?;
        for gear in [&self.gear, &self.replaced] {
            write_list(f, gear.iter().map(|gear| gear.id().to_owned()))?;
        }
        write_list(f, self.feats.iter().map(|feat| feat.id().to_owned()))?;
        let Some(hunt) = &self.hunt else { return Ok(()) };
        let Opening { course, sea, layout } = &hunt.opening;
        write!(f, "|{}|{}|{}", course.id(), sea.setup, sea.trick.map_or(NONE, Trick::id))?;
        write_list(f, sea.fog.squares().map(|square| square.to_string()))?;
        let habits = sea.habits.iter().map(|habit| habit.map_or(NONE, Habit::id));
        write_list(f, habits.zip(&layout.ships).map(piece_text))?;
        write_list(f, sea.decoys.iter().map(|it| it.id()).zip(&layout.decoys).map(piece_text))?;
        write_list(f, hunt.moves.iter().map(Move::to_string))
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = String>) -> fmt::Result {
    write!(f, "|{}", items.collect::<Vec<_>>().join(","))
}

/// A ship or a decoy, such as `smuggler B2 C2`.
fn piece_text((word, squares): (&str, &Bits)) -> String {
    squares.squares().fold(word.to_owned(), |text, square| format!("{text} {square}"))
}

impl FromStr for Patrol {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fields: Vec<_> = text.split('|').collect();
        let [orders, marks, shells, gear, replaced, feats, ref hunt @ ..] = fields[..] else {
            return Err(SaveError::Damaged("patrol"));
        };
        let orders = read_orders(orders).ok_or(SaveError::Damaged("orders"))?;
        let is_under_way = |marks: &Vec<_>| marks.len() < HUNTS && !marks.contains(&Mark::Lost);
        let fits = |gear: &Vec<Gear>| {
            let is_repeat = |nth: usize| gear[..nth].contains(&gear[nth]);
            gear.len() <= orders.rank.slots() && !(0..gear.len()).any(is_repeat)
        };
        let mut patrol = Self {
            orders,
            marks: Mark::read(marks).filter(is_under_way).ok_or(SaveError::Damaged("marks"))?,
            shells: shells.parse().map(NonZeroU8::get).map_err(|_| SaveError::Damaged("shells"))?,
            gear: read_list(gear, Gear::from_id).filter(fits).ok_or(SaveError::Damaged("gear"))?,
            replaced: read_list(replaced, Gear::from_id).ok_or(SaveError::Damaged("gear"))?,
            feats: read_list(feats, Feat::from_id).ok_or(SaveError::Damaged("feats"))?,
            hunt: None,
        };
        if let [opening @ .., moves] = hunt {
            patrol.begin(read_opening(opening).ok_or(SaveError::Damaged("sea"))?);
            let moves = read_list(moves, |it| it.parse().ok());
            for action in moves.ok_or(SaveError::Damaged("moves"))? {
                patrol.apply(&Action::Play(action))?;
            }
        }
        Ok(patrol)
    }
}

stored_as_text!(Patrol);

fn read_orders(text: &str) -> Option<Orders> {
    let [boat, rank, seed] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    Orders::read(boat, rank, seed).ok()
}

fn read_opening(fields: &[&str]) -> Option<Opening> {
    let &[course, setup, trick, fog, ships, decoys] = fields else { return None };
    let setup = setup.parse().ok().filter(|&setup| is_patrolled(setup))?;
    let ships = read_list(ships, |it| read_piece(it, |id| read_optional(id, Habit::from_id)))?;
    let (habits, ships): (Vec<_>, _) = ships.into_iter().unzip();
    let (kinds, decoys) =
        read_list(decoys, |it| read_piece(it, Decoy::from_id))?.into_iter().unzip();
    let sea = Sea {
        setup,
        islands: setup.islands().into(),
        habits,
        decoys: kinds,
        fog: read_squares(fog.split_terminator(','))?,
        trick: read_optional(trick, Trick::from_id)?,
    };
    let layout = Layout { ships, decoys };
    let is_sound =
        sea.habits.len() == setup.unit_count() && sea.water().covers(sea.fog) && layout.suits(&sea);
    is_sound.then_some(Opening { course: Course::from_id(course)?, sea, layout })
}

fn is_patrolled(setup: Setup) -> bool {
    setup.grid().width().max(setup.grid().height()) <= Bits::SIDE
        && setup.spacing() == Spacing::MayTouch
        && setup.units().iter().all(|unit| unit.is_straight())
}

fn read_list<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split_terminator(',').map(read).collect()
}

fn read_optional<T>(id: &str, from_id: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if id == NONE { Some(None) } else { from_id(id).map(Some) }
}

fn read_piece<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<(T, Bits)> {
    let mut words = text.split(' ');
    Some((read(words.next()?)?, read_squares(words)?))
}

fn read_squares<'a>(words: impl Iterator<Item = &'a str>) -> Option<Bits> {
    words.map(|word| word.parse().ok().map(Bits::of).filter(|it| !it.is_empty())).collect()
}
