//! Where sessions come from. Each constructor pairs an occasion with the seats that suit it.

use battleship_core::{BySide, Fleet, Game, Rules, Setup, Side};
use battleship_engine::Level;
use battleship_live::Match;

use super::{Action, FleetStatus, Progress, Session};
use crate::model::{
    daily::Daily,
    date::Date,
    id::Id,
    name::Name,
    occasion::{Occasion, Series},
    seat::{Computer, Seat},
};

impl Session {
    pub fn against_computer(id: Id, rules: Rules, computer: Computer) -> Self {
        Self::new(id, rules, Occasion::Single, Seat::Engine(computer))
    }

    pub fn pass_and_play(id: Id, rules: Rules, names: BySide<Name>, series: Series) -> Self {
        let session = Self::new(id, rules, Occasion::Series(series), Seat::Away(Name::default()));
        Self { seats: names.map(Seat::Here), ..session }
    }

    pub fn daily(daily: Daily) -> Self {
        Self::daily_opened_on(daily.date, daily)
    }

    pub fn daily_opened_on(today: Date, daily: Daily) -> Self {
        let occasion = Occasion::Daily { daily, par: None, is_late: daily.date < today };
        let rules = Rules::new(daily.mode);
        let progress =
            Progress::Playing { game: Box::new(Game::solo(daily.fleet())), unhunted: None };
        Self { progress, ..Self::new(daily.id(), rules, occasion, Seat::Away(Name::default())) }
    }

    pub fn invitation(id: Id, rules: Rules, answered: bool, date: Option<Date>) -> Self {
        Self::new(id, rules, Occasion::Invitation { answered, date }, Seat::Away(Name::default()))
    }

    pub fn challenge(id: Id, rules: Rules, invitation: Id, from: Name) -> Self {
        Self::new(id, rules, Occasion::Challenge(invitation), Seat::Away(from))
    }

    /// `None` if the hunt is of another game.
    pub fn duel(id: Id, rules: Rules, name: Name, hunt: Game) -> Option<Self> {
        (hunt.battle().setup() == rules.setup()).then(|| {
            Self::new(id, rules, Occasion::Duel, Seat::Script { name, hunt: Box::new(hunt) })
        })
    }

    pub fn between_devices(game: Match, score: BySide<u32>, is_seen: bool) -> Self {
        let (id, rules, occasion) =
            (Id(game.id()), game.battle().rules(), Occasion::Live { score, is_seen });
        let mut session = Self::new(id, rules, occasion, Seat::Remote(Box::new(game)));
        session.change_live(|_| ());
        session
    }

    pub fn with_fleet(mut self, side: Side, fleet: Fleet) -> Self {
        self.apply(Action::Deploy(side, fleet));
        self
    }

    /// Keeps the fleets that the players here had in an earlier game.
    pub fn with_positions_of(mut self, last: &Self) -> Self {
        for side in Side::BOTH.into_iter().filter(|&side| last.seats[side].is_here()) {
            if let Some(fleet) = last.fleet(side) {
                self = self.with_fleet(side, fleet.clone());
            }
        }
        self
    }

    /// Gives a random fleet to each side that lacks one: a start for a player to rearrange, or the
    /// whole of it for any computer but Admiral, which hides its own.
    pub fn dealt(mut self, random_fleet: &mut dyn FnMut(Setup) -> Fleet) -> Self {
        let setup = self.rules.setup();
        for side in Side::BOTH {
            let action = match &self.seats[side] {
                _ if self.fleet_status(side) != Some(&FleetStatus::Awaited) => continue,
                Seat::Here(_) => Action::Arrange(side, (&random_fleet(setup)).into()),
                Seat::Engine(computer) if computer.level != Level::Admiral => {
                    Action::Deploy(side, random_fleet(setup))
                }
                _ => continue,
            };
            self.apply(action);
        }
        self
    }

    /// Takes up a stored game, unless it is of another kind than this session plays.
    pub(in crate::model) fn resumed(self, game: Game, unhunted: Option<Fleet>) -> Option<Self> {
        let (setup, battle) = (self.rules.setup(), game.battle());
        let suits = battle.setup() == setup
            && battle.is_solo() == self.against().is_solo()
            && match self.occasion {
                Occasion::Invitation { .. } | Occasion::Live { .. } => false,
                Occasion::Challenge(_) => unhunted.as_ref().map(Fleet::setup) == Some(setup),
                _ => true,
            };
        suits.then_some(Self {
            progress: Progress::Playing { game: Box::new(game), unhunted },
            ..self
        })
    }

    fn new(id: Id, rules: Rules, occasion: Occasion, other: Seat) -> Self {
        Self {
            id,
            rules,
            occasion,
            seats: BySide::new(Seat::Here(Name::default()), other),
            progress: Progress::Deploying(BySide::from_fn(|_| FleetStatus::Awaited)),
            pencils: BySide::default(),
            hinted: false,
            filed: false,
        }
    }
}
