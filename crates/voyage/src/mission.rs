use std::fmt;

use battleship_core::{Battle, Rules, Side, Weapon};
use battleship_patrol::Instrument;

use crate::{
    Goal, Sea, Stars,
    log::Log,
    table::{MISSIONS_A_SEA, Play, Row, TABLE},
};

/// One stop of the Voyage. Missions sort in the order that they are sailed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mission {
    sea: Sea,
    stop: usize,
}

/// How a mission is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A hidden fleet, where only a miss costs a shell.
    Hunt,
    /// Battleship solitaire: each line shows its total, and the player marks the ships.
    Lighthouse,
    /// The fleet lies wherever suits the player least.
    Dodging,
    /// An ordinary battle against the sea's host.
    Duel,
}

impl Kind {
    /// Its name in lower case.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Hunt => "hunt",
            Self::Lighthouse => "lighthouse",
            Self::Dodging => "dodging",
            Self::Duel => "duel",
        }
    }
}

impl Mission {
    /// Where the Voyage begins.
    pub const FIRST: Self = Self::at(Sea::Harbour, 0);
    /// How many there are.
    pub const COUNT: usize = Sea::ALL.len() * MISSIONS_A_SEA;

    pub(crate) const fn at(sea: Sea, stop: usize) -> Self {
        Self { sea, stop }
    }

    pub(crate) fn row(self) -> &'static Row {
        &TABLE[self.sea as usize][self.stop]
    }

    /// Every mission, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Sea::ALL.into_iter().flat_map(Sea::missions)
    }

    /// The mission with that [`Mission::id`].
    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|mission| mission.id() == id)
    }

    /// The name used in saves and in the keys of its sentences, such as `1-1`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// Its place in the whole Voyage, from one.
    pub const fn number(self) -> usize {
        self.sea as usize * MISSIONS_A_SEA + self.stop + 1
    }

    /// Where it lies.
    pub const fn sea(self) -> Sea {
        self.sea
    }

    /// The one after it, unless it is the last.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    /// Its board and fleet. They are read from its map at each call.
    pub fn rules(self) -> Rules {
        let Row { map, fleet, weapons, .. } = self.row();
        map.rules(fleet, !weapons.is_empty())
    }

    /// How it is played.
    pub fn kind(self) -> Kind {
        match self.row().play {
            Play::Hunt { .. } | Play::Clued { .. } => Kind::Hunt,
            Play::Lighthouse(_) => Kind::Lighthouse,
            Play::Dodging { .. } => Kind::Dodging,
            Play::Duel => Kind::Duel,
        }
    }

    /// The size of its rack. A duel or a Lighthouse has none.
    pub fn shells(self) -> Option<usize> {
        match self.row().play {
            Play::Hunt { shells, .. } | Play::Clued { shells, .. } | Play::Dodging { shells } => {
                Some(shells)
            }
            Play::Lighthouse(_) | Play::Duel => None,
        }
    }

    /// What reads each miss, in a hunt that gives clues.
    pub fn instrument(self) -> Option<Instrument> {
        if let Play::Clued { instrument, .. } = self.row().play { Some(instrument) } else { None }
    }

    /// Whether a win can be sent to a friend as a race. They would have no instrument.
    pub fn can_be_raced(self) -> bool {
        matches!(self.row().play, Play::Hunt { .. })
    }

    /// What a load may be spent on.
    pub fn weapons(self) -> &'static [Weapon] {
        self.row().weapons
    }

    /// What earns each of its stars. The first is winning, and the last is the dare.
    pub fn goals(self) -> [Goal; 3] {
        let [second, dare] = self.row().goals;
        [Goal::Win, second, dare]
    }

    /// The stars that [`Side::One`] has earned by this battle, which are none until it has won.
    pub fn duel_stars(self, battle: &Battle, hinted: bool) -> Stars {
        let is_won = battle.outcome().is_some_and(|outcome| outcome.winner == Side::One);
        match Side::BOTH.map(|side| battle.knowledge(side)) {
            [Some(ours), Some(theirs)] if is_won => {
                self.stars(&Log { hinted, damage: theirs.vital_hits(), ..Log::of(ours, 0) })
            }
            _ => Stars::NONE,
        }
    }

    /// The stars for a win.
    pub(crate) fn stars(self, log: &Log) -> Stars {
        Stars::of(self.goals().map(|goal| goal.is_met(log)))
    }
}

impl fmt::Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
