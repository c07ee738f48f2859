//! Where sessions come from.

use battleship_core::{BySide, Fleet, Game, Rules, Setup, Side};
use battleship_engine::Level;

use super::{Action, DailyHunt, FleetStatus, Invitation, LiveGame, Progress, Session, SessionKind};
use crate::{
    date::Date,
    game::{computer::Computer, race::Race},
    id::Id,
    name::Name,
    progress::{daily::Daily, series::Series},
};

impl Session {
    pub fn against_computer(id: Id, rules: Rules, computer: Computer) -> Self {
        Self::new(id, rules, SessionKind::Computer(computer))
    }

    pub fn pass_and_play(id: Id, rules: Rules, names: BySide<Name>, series: Series) -> Self {
        Self::new(id, rules, SessionKind::PassAndPlay { names, series })
    }

    pub fn daily_opened_on(today: Date, daily: Daily) -> Self {
        Self::of_daily(DailyHunt { daily, par: None, is_late: daily.date < today })
    }

    pub(crate) fn of_daily(hunt: DailyHunt) -> Self {
        let (daily, game) = (hunt.daily, Box::new(Game::solo(hunt.daily.fleet())));
        let session =
            Self::new(daily.id(), Rules::of(daily.mode.setup()), SessionKind::Daily(hunt));
        Self { progress: Progress::Playing { game, unhunted: None }, ..session }
    }

    pub fn invitation(id: Id, rules: Rules, answered: bool, date: Option<Date>) -> Self {
        Self::new(id, rules, SessionKind::Invitation(Invitation { answered, date }))
    }

    pub fn challenge(id: Id, rules: Rules, invitation: Id, name: Name) -> Self {
        Self::new(id, rules, SessionKind::Challenge { invitation, name })
    }

    /// `None` if the hunt is of another game.
    pub fn duel(id: Id, rules: Rules, name: Name, hunt: Game) -> Option<Self> {
        (hunt.battle().setup() == rules.setup())
            .then(|| Self::new(id, rules, SessionKind::Duel { name, hunt: Box::new(hunt) }))
    }

    pub fn race(id: Id, race: Race) -> Option<Self> {
        let game = race.start()?;
        Self::new(id, Rules::of(game.battle().setup()), SessionKind::Race(Box::new(race)))
            .resumed(game, None)
    }

    pub fn between_devices(live: LiveGame) -> Self {
        let (id, rules) = (Id(live.game.id()), live.game.battle().rules());
        let mut session = Self::new(id, rules, SessionKind::Live(Box::new(live)));
        session.follow_match();
        session
    }

    pub fn with_fleet(mut self, side: Side, fleet: Fleet) -> Self {
        self.apply(Action::Deploy(side, fleet));
        self
    }

    /// Keeps the fleets that the players here had in an earlier game.
    pub fn with_positions_of(mut self, last: &Self) -> Self {
        for side in Side::BOTH.into_iter().filter(|&side| last.kind.is_here(side)) {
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
            let action = match self.computer() {
                _ if self.fleet_status(side) != Some(&FleetStatus::Awaited) => continue,
                _ if self.kind.is_here(side) => {
                    Action::Arrange(side, (&random_fleet(setup)).into())
                }
                Some(computer) if computer.level != Level::Admiral => {
                    Action::Deploy(side, random_fleet(setup))
                }
                _ => continue,
            };
            self.apply(action);
        }
        self
    }

    /// Takes up a stored game, unless it is of another kind than this session plays.
    pub(crate) fn resumed(self, game: Game, unhunted: Option<Fleet>) -> Option<Self> {
        let (setup, battle) = (self.rules.setup(), game.battle());
        let suits = battle.setup() == setup
            && battle.is_solo() == self.kind.against().is_solo()
            && match self.kind {
                SessionKind::Invitation(_) | SessionKind::Live(_) => false,
                SessionKind::Challenge { .. } => unhunted.as_ref().map(Fleet::setup) == Some(setup),
                _ => true,
            };
        suits.then_some(Self {
            progress: Progress::Playing { game: Box::new(game), unhunted },
            ..self
        })
    }

    fn new(id: Id, rules: Rules, kind: SessionKind) -> Self {
        Self {
            id,
            rules,
            kind,
            progress: Progress::Deploying(BySide::from_fn(|_| FleetStatus::Awaited)),
            pencils: BySide::default(),
            hinted: false,
            is_archived: false,
            is_result_due: false,
            is_unsent: false,
        }
    }
}
