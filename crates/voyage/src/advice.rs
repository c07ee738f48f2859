//! Finds one thing that would have helped in a failed hunt. It weighs each unit alone, which is
//! cheap, and is also how a player could have seen it.

use battleship_core::{Answer, Fleet, Square, SquareSet};

use crate::log::{Entry, Log};

/// One true thing that would have helped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// A shell went to this square, where no unit left could lie.
    NothingFits(Square),
    /// A shell went elsewhere while the hit at this square was waiting to be followed up.
    LeftAHit(Square),
    /// Shells missed while a weapon was loaded, so they loaded nothing.
    HeldWeapon,
    /// A searching shell went where units could lie in far fewer ways than somewhere else.
    Likelier {
        /// Where it went.
        fired: Square,
        /// Where they could lie in the most ways.
        better: Square,
    },
    /// None of those faults was found.
    Unlucky,
    /// The hunt gave clues, which outweigh all of the above.
    CrossClues,
    /// A shot let a dodging fleet get away.
    Slip {
        /// Where it went.
        fired: Square,
        /// A square that would have kept the win.
        better: Square,
    },
}

/// Holding a weapon for one shot is often right.
const MISSES_WHILE_LOADED: usize = 2;

/// A shell that missed, with every place that a unit could have had as it was fired.
struct Miss<'a> {
    entry: &'a Entry,
    square: Square,
    places: Vec<SquareSet>,
}

/// The plainest fault comes first.
pub fn on_hunt(log: &Log, fleet: &Fleet) -> Advice {
    let misses: Vec<_> = log.entries.iter().filter_map(Miss::of).collect();
    let held = misses.iter().filter(|miss| miss.entry.before.is_loaded()).count();
    (misses.iter().find_map(|miss| miss.left_a_hit(fleet)))
        .or_else(|| misses.iter().find_map(Miss::nothing_fits))
        .or_else(|| (held >= MISSES_WHILE_LOADED).then_some(Advice::HeldWeapon))
        .or_else(|| misses.iter().find_map(|miss| miss.likelier(fleet)))
        .unwrap_or(Advice::Unlucky)
}

impl<'a> Miss<'a> {
    fn of(entry: &'a Entry) -> Option<Self> {
        Some(Self { entry, square: entry.plain_miss()?, places: entry.places() })
    }

    fn over(&self, square: Square) -> impl Iterator<Item = &SquareSet> {
        self.places.iter().filter(move |place| place.contains(square))
    }

    /// The hits on units that were not yet destroyed.
    fn wounds(&self, fleet: &Fleet) -> Vec<Square> {
        let (known, mut wounds) = (&self.entry.before, Vec::new());
        for (unit, at) in fleet.units() {
            let squares = || unit.squares(known.setup().grid(), at);
            if !squares().any(|square| known.answer_at(square).is_some_and(Answer::destroyed)) {
                wounds.extend(squares().filter(|&square| known.answer_at(square).is_some()));
            }
        }
        wounds
    }

    fn left_a_hit(&self, fleet: &Fleet) -> Option<Advice> {
        let wounds = self.wounds(fleet);
        let follows = |&wound| self.over(wound).any(|place| place.contains(self.square));
        wounds.first().filter(|_| !wounds.iter().any(follows)).map(|&it| Advice::LeftAHit(it))
    }

    fn nothing_fits(&self) -> Option<Advice> {
        self.over(self.square).next().is_none().then_some(Advice::NothingFits(self.square))
    }

    fn likelier(&self, fleet: &Fleet) -> Option<Advice> {
        let known = &self.entry.before;
        // Counting places is no guide while a hit or a sonar's count points somewhere.
        if known.soundings().iter().any(|it| it.unfound > 0) || !self.wounds(fleet).is_empty() {
            return None;
        }
        let ways = |square| self.over(square).count();
        let better = known.unshot().max_by_key(|&square| ways(square))?;
        (2 * ways(better) >= 3 * ways(self.square))
            .then_some(Advice::Likelier { fired: self.square, better })
    }
}
