//! A race: a fleet that a friend has sunk, to be sunk again in fewer shots.

use std::cmp::Ordering;

use battleship_core::{Battle, BySide, Fleet, Game, Knowledge, Move, Side, Weapon};

use crate::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub name: Name,
    /// The friend's hunt, to its end.
    hunt: Game,
    /// How many of its moves were on the board before they began.
    given: usize,
    weapons: Vec<Weapon>,
}

/// The friend's progress. It tells how many squares they had hit, and never which.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// At the start, and after each of their shots.
    hits: Vec<usize>,
    given: usize,
    pub weapons: Vec<Weapon>,
}

/// How a race ended. The first side took up the challenge, and the second sent it.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceResult {
    pub names: BySide<Name>,
    /// `None` if they gave up.
    pub shots: Option<u16>,
    pub shots_to_beat: u16,
}

impl Race {
    /// `None` unless the hunt destroyed the fleet, with moves beyond those that were given.
    pub fn new(name: Name, hunt: Game, given: usize, weapons: &[Weapon]) -> Option<Self> {
        let (battle, is_armed) = (hunt.battle(), hunt.battle().setup().is_armed());
        let is_sound = battle.is_solo()
            && battle.knowledge(Side::One)?.is_won()
            && given < battle.turns(Side::One);
        let weapons =
            Weapon::ALL.into_iter().filter(|it| is_armed && weapons.contains(it)).collect();
        is_sound.then_some(Self { name, hunt, given, weapons })
    }

    /// From what the winner knew at the end. A volley's shots count one by one.
    pub fn of(fleet: &Fleet, known: &Knowledge, given: usize, weapons: &[Weapon]) -> Option<Self> {
        let mut hunt = Game::solo(fleet.clone());
        for played in known.moves() {
            // The rest of a winning volley is refused, and so is a shot that it had made pointless.
            hunt.play(Side::One, &played.action).ok();
        }
        Self::new(Name::default(), hunt, given, weapons)
    }

    pub fn signed(self, name: Name) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn parts(&self) -> (&Game, usize, &[Weapon]) {
        (&self.hunt, self.given, &self.weapons)
    }

    /// The hunt as the friend found it.
    pub(crate) fn start(&self) -> Option<Game> {
        let mut game = Game::solo(self.hunt.fleet(Side::Two)?.clone());
        for played in &self.hunt.battle().moves()[..self.given] {
            game.play(Side::One, &played.action).ok()?;
        }
        Some(game)
    }

    pub fn allows(&self, action: &Move) -> bool {
        action.weapon().is_none_or(|weapon| self.weapons.contains(&weapon))
    }

    pub fn ghost(&self) -> Ghost {
        let known = self.hunt.battle().knowledge(Side::One).into_iter();
        let hits = known.flat_map(|known| {
            let turns = (1..).zip(known.moves()).filter(|(_, it)| it.action.takes_turn());
            let ends = [0].into_iter().chain(turns.map(|(count, _)| count));
            ends.map(|count| known.after_moves(count).vital_hits())
        });
        Ghost {
            hits: hits.skip(self.given).collect(),
            given: self.given,
            weapons: self.weapons.clone(),
        }
    }
}

impl Ghost {
    /// How many shots the friend needed.
    pub fn shots(&self) -> usize {
        self.hits.len() - 1
    }

    /// Whether the player has made a move beyond those that were given.
    pub fn has_begun(&self, battle: &Battle) -> bool {
        battle.moves().len() > self.given
    }

    /// How many the player has fired.
    pub fn shots_in(&self, known: &Knowledge) -> usize {
        known.turns().saturating_sub(self.given)
    }

    /// How many vital squares the friend had hit with as many shots as the player has fired.
    pub fn hits_beside(&self, known: &Knowledge) -> usize {
        self.hits[self.shots_in(known).min(self.shots())]
    }

    pub fn result(&self, names: BySide<Name>, known: &Knowledge) -> RaceResult {
        let shots = known.is_won().then(|| self.shots_in(known) as u16);
        RaceResult { names, shots, shots_to_beat: self.shots() as u16 }
    }
}

impl RaceResult {
    /// `None` for a tie.
    pub fn winner(&self) -> Option<Side> {
        match self.shots.map_or(Ordering::Greater, |shots| shots.cmp(&self.shots_to_beat)) {
            Ordering::Less => Some(Side::One),
            Ordering::Equal => None,
            Ordering::Greater => Some(Side::Two),
        }
    }
}
