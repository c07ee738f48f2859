//! A race: a fleet that a friend has sunk, to be sunk again in fewer turns.

use std::cmp::Ordering;

use battleship_core::{Battle, BySide, Fleet, Game, Knowledge, Move, Setup, Side, Weapon};
use battleship_voyage::Mission;

use super::{standings::Mood, tally::Tally};
use crate::{id::Id, name::Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub name: Name,
    /// The mission of the Voyage that the friend won.
    pub mission: Option<Mission>,
    /// The friend's hunt, to its end.
    hunt: Game,
    /// How many of its moves were on the board before they began.
    given: usize,
    weapons: Vec<Weapon>,
}

/// The friend's progress. It tells how many squares they had hit, and never which.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// At the start, and after each of their turns. Those that were given are among them.
    hits: Vec<usize>,
    pub(crate) given: usize,
    pub weapons: Vec<Weapon>,
    pub mission: Option<Mission>,
}

/// Which race a result belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    pub id: Id,
    pub setup: Setup,
    pub mission: Option<Mission>,
}

/// How a race ended. The first side took up the challenge, and the second sent it.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceResult {
    pub names: BySide<Name>,
    /// `None` if they gave up.
    pub turns: Option<u16>,
    pub turns_to_beat: u16,
    /// A link of version 3 does not say.
    pub course: Option<Course>,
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
        is_sound.then_some(Self { name, mission: None, hunt, given, weapons })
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

    pub fn in_mission(self, mission: Option<Mission>) -> Self {
        Self { mission, ..self }
    }

    pub fn course(&self, id: Id) -> Course {
        Course { id, setup: self.hunt.battle().setup(), mission: self.mission }
    }

    /// For a player who took that many turns, or gave up.
    pub fn result(&self, id: Id, turns: Option<u16>) -> RaceResult {
        RaceResult {
            names: BySide::new(Name::default(), self.name.clone()),
            turns,
            turns_to_beat: self.ghost().turns() as u16,
            course: Some(self.course(id)),
        }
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
            mission: self.mission,
        }
    }
}

impl Ghost {
    /// How many turns the friend needed.
    pub fn turns(&self) -> usize {
        self.hits.len() - 1
    }

    /// Whether the player has made a move beyond those that were given.
    pub fn has_begun(&self, battle: &Battle) -> bool {
        battle.moves().len() > self.given
    }

    /// The player's own turns.
    pub fn tally(&self, known: &Knowledge) -> Tally {
        Tally::after(known, self.given)
    }

    /// How many vital squares each has to hit, besides any that were given.
    pub fn hits_needed(&self) -> usize {
        self.hits[self.turns()] - self.hits[0]
    }

    /// The player's hits, and the friend's after as many turns.
    pub fn hits(&self, known: &Knowledge) -> BySide<usize> {
        let beside = self.hits[self.tally(known).turns().min(self.turns())];
        BySide::new(known.vital_hits(), beside).map(|hits| hits.saturating_sub(self.hits[0]))
    }
}

impl RaceResult {
    /// Whoever was slower is beaten, although they sank the fleet.
    pub fn mood(&self, side: Side) -> Mood {
        self.winner().map_or(Mood::Calm, |it| if it == side { Mood::Glad } else { Mood::Beaten })
    }

    /// `None` for a tie.
    pub fn winner(&self) -> Option<Side> {
        match self.turns.map_or(Ordering::Greater, |turns| turns.cmp(&self.turns_to_beat)) {
            Ordering::Less => Some(Side::One),
            Ordering::Equal => None,
            Ordering::Greater => Some(Side::Two),
        }
    }
}
