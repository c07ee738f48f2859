//! Starts games.

use battleship_core::{BySide, Rules, Side};
use battleship_engine::Level;
use battleship_live::{Invite, Match, Player};
use battleship_profile::{
    formats::link::Link,
    game::{
        game_kind::GameKind,
        session::{LiveGame, Session},
    },
    progress::series::Series,
    route::Route,
    settings::Settings,
};
use leptos::prelude::*;

use super::App;
use crate::platform::{clock, random};

#[derive(Clone, Copy, PartialEq)]
pub enum Positions {
    Same,
    New,
}

impl App {
    /// Replaces any game in progress.
    pub fn start_against(&self, rules: Rules, level: Level) {
        self.begin(self.store.against_computer(rules, level));
    }

    /// The same, against the opponent and with the house rule that the player has chosen.
    pub fn start_against_chosen(&self, game: GameKind) {
        let settings = self.settings_now();
        self.start_against(settings.rules(game), settings.opponent);
    }

    /// Replaces any game in progress.
    pub fn start_pass_and_play(&self, rules: Rules, series: Series) {
        self.begin(Session::pass_and_play(random::id(), rules, self.settings_now().names, series));
        // Whoever set the game up deploys first. A rematch has both looking, so it gets the curtain.
        self.viewer.set(Some(Side::One));
    }

    pub fn start_duel(&self, rules: Rules) {
        self.begin(Session::invitation(random::id(), rules, false, Some(clock::today())));
    }

    pub fn host_live(&self, rules: Rules) {
        let settings = self.settings_now();
        let game = Match::host(rules, player(&settings), clock::now(), &mut random::secret);
        self.begin(Session::between_devices(LiveGame::new(game, BySide::default())));
    }

    pub fn join_live(&self, invite: Invite) {
        // Another tab may have accepted it since this one was greeted.
        let session =
            self.store.open_link(Link::Live(invite.clone()), false).unwrap_or_else(|| {
                let settings = self.settings_now();
                let game =
                    Match::join(invite, player(&settings), clock::now(), &mut random::secret);
                self.store.begin(Session::between_devices(LiveGame::new(game, BySide::default())))
            });
        self.show(Some(session));
    }

    /// Follows the finished game on screen with another against the same opponent.
    pub fn play_again(&self, positions: Positions) {
        let Some(last) = self.session.get_untracked() else { return };
        // Another tab may have begun the next one already.
        if self.store.session(last.slot()).is_some_and(|it| !it.is_at_same_point(&last)) {
            return self.catch_up();
        }
        let rules = last.info().rules;
        let next = match (last.computer(), last.series_to_continue()) {
            (Some(computer), _) => self.store.against_computer(rules, computer.level),
            (_, Some((names, series))) => {
                Session::pass_and_play(random::id(), rules, names, series)
            }
            (None, None) => return self.start_duel(rules),
        };
        self.begin(if positions == Positions::Same { next.with_positions_of(&last) } else { next });
    }

    /// Goes to the rematch of the live game on screen, if both players have agreed to one.
    pub fn open_next_round(&self) {
        if let Some(slot) = self.session.get_untracked().and_then(|it| self.store.next_round(&it)) {
            self.go(Route::to(slot));
        }
    }

    fn begin(&self, session: Session) {
        self.go(Route::to(self.store.begin(session).slot()));
    }
}

fn player(settings: &Settings) -> Player<'_> {
    Player {
        name: settings.own_name.as_str(),
        avatar: settings.avatar.0,
        livery: settings.livery.to_numbers(),
    }
}
