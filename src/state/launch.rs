//! Where sessions come from: new games, rematches, daily puzzles and links.

use battleship_core::{Fleet, Game, Rules, Side};
use battleship_engine::Level;
use leptos::prelude::Set;

use super::{App, Key, filing};
use crate::{
    model::{
        daily::{Dailies, Puzzle},
        link::Link,
        logbook::Logbook,
        rival::Rival,
        session::{Berth, Session, Slot},
    },
    platform::{clock, random},
    route::Route,
};

/// Finished puzzles live on in the record, so their saves need only outlast a change of time zone.
const DAYS_A_PUZZLE_IS_KEPT: i32 = 7;

/// So do finished duels. A link to one that has been dropped starts it afresh.
const FINISHED_DUELS_KEPT: usize = 50;
/// A duel among this many latest games is kept in any case.
const RECENT_GAMES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Positions {
    Same,
    New,
}

impl App {
    /// The game against the computer or of Pass & Play, if there is one to continue.
    pub fn game_in_progress(&self) -> Option<Session> {
        self.store.load(Key::Save(Slot::Current)).filter(|session: &Session| !session.is_over())
    }

    /// Starts the game chosen on Home, replacing any in progress.
    pub fn start_game(&self) {
        let settings = self.settings_now();
        let rules = settings.rules();
        self.begin(match settings.opponent {
            Some(level) => self.against_computer(rules, level, arranging(rules)),
            None => {
                let rival =
                    Rival::Friend { names: settings.names, score: [0, 0], first: Side::One };
                Session::new(random::id(), rules, rival, [arranging(rules), arranging(rules)])
            }
        });
        // Whoever set the game up deploys first. A rematch has both looking, so it gets the curtain.
        self.viewer.set(Some(Side::One));
    }

    pub fn start_duel(&self, rules: Rules) {
        self.begin(Session::new(
            random::id(),
            rules,
            Rival::Invited { answered: false },
            [arranging(rules), Berth::Awaited],
        ));
    }

    /// Follows a finished game with another against the same rival.
    pub fn rematch(&self, positions: Positions) {
        let Some(last) = self.session_if_current() else { return };
        let berth = |side: Side| match last.game().and_then(|game| game.hunt(!side)) {
            Some(hunt) if positions == Positions::Same => Berth::Ready(hunt.fleet().clone()),
            _ => arranging(last.rules),
        };
        match &last.rival {
            Rival::Computer { level, .. } => {
                self.begin(self.against_computer(last.rules, *level, berth(Side::One)));
            }
            Rival::Friend { names, first, .. } => {
                let score = last.score().unwrap_or_default();
                let rival = Rival::Friend { names: names.clone(), score, first: !*first };
                self.begin(Session::new(random::id(), last.rules, rival, Side::BOTH.map(berth)));
            }
            Rival::Invited { .. } | Rival::Challenger { .. } | Rival::Recorded { .. } => {
                self.start_duel(last.rules);
            }
            Rival::Daily { .. } => self.go(Route::Home),
        }
    }

    /// The session that the route leads to, made and saved if this is its first visit.
    pub(super) fn session_at(&self, route: &Route) -> Option<Session> {
        match route {
            Route::Play => self.load(Slot::Current),
            Route::Duel(id) => self.load(Slot::Duel(*id)),
            Route::Daily(mode, date) => {
                self.daily(Puzzle { mode: *mode, date: date.unwrap_or_else(clock::today) })
            }
            Route::Link(Ok(payload)) => self.duel(Link::from_payload(payload).ok()?),
            _ => None,
        }
    }

    fn against_computer(&self, rules: Rules, level: Level, own: Berth) -> Session {
        let is_admiral = level == Level::Admiral;
        let remembers = is_admiral && self.settings_now().admiral_remembers;
        let memory = remembers.then(|| self.store.load_or_default(Key::Memory(rules.mode)));
        let rival = Rival::Computer { level, seed: random::seed() as u32, memory };
        let theirs =
            if is_admiral { Berth::Awaited } else { Berth::Ready(random::fleet(rules.mode)) };
        Session::new(random::id(), rules, rival, [own, theirs])
    }

    fn begin(&self, session: Session) {
        let route = Route::to(session.slot());
        // Reading the slot first also sets aside a damaged save and protects a newer one.
        if let Some(mut last) = self.load(session.slot()).filter(Session::is_over) {
            filing::file(self, &mut last);
        }
        self.create(session);
        self.go(route);
    }

    fn daily(&self, puzzle: Puzzle) -> Option<Session> {
        self.load(Slot::Daily(puzzle)).or_else(|| {
            let tried =
                self.store.load_or_default::<Dailies>(Key::Dailies).attempt(puzzle).is_some();
            (puzzle.date == clock::today() && !tried).then(|| {
                self.drop_old_puzzles(puzzle);
                self.create(Session::daily(puzzle))
            })
        })
    }

    fn drop_old_puzzles(&self, today: Puzzle) {
        for session in self.store.saves() {
            if let Slot::Daily(puzzle) = session.slot()
                && today.date.number() - puzzle.date.number() > DAYS_A_PUZZLE_IS_KEPT
                && (session.filed || session.is_untouched())
            {
                self.store.remove(Key::Save(session.slot()));
            }
        }
    }

    fn drop_old_duels(&self) {
        let mut done = self.store.saves();
        done.retain(|session| {
            matches!(session.slot(), Slot::Duel(_))
                && !session.is_open()
                && (session.filed || session.game().is_none())
        });
        // A full record is slow to read, and few players ever have this many duels.
        if done.len() <= FINISHED_DUELS_KEPT {
            return;
        }
        let record: Logbook = self.store.load_or_default(Key::Record);
        let is_recent = |id| record.games().iter().rev().take(RECENT_GAMES).any(|it| it.id == id);
        done.retain(|session| !is_recent(session.id));
        for session in done.iter().skip(FINISHED_DUELS_KEPT) {
            self.store.remove(Key::Save(session.slot()));
        }
    }

    fn duel(&self, link: Link) -> Option<Session> {
        match link {
            Link::Challenge { id, name, rules, fleet } => self.load(Slot::Duel(id)).or_else(|| {
                let rival = Rival::Challenger { challenge: id, name, own_fleet: None };
                let berths = [arranging(rules), Berth::Ready(fleet)];
                Some(self.create(Session::new(random::id(), rules, rival, berths)))
            }),
            Link::Reply { id, name, rules, fleet, challenge, hunt } => {
                match self.load(Slot::Duel(challenge)) {
                    // The sender has opened their own reply.
                    Some(hunter) if hunter.id == id => return Some(hunter),
                    // Another friend's reply would show the fleet that this player is hunting.
                    Some(hunter) if hunter.game().is_some() && !hunter.is_over() => {
                        return Some(hunter);
                    }
                    Some(mut invitation @ Session { rival: Rival::Invited { .. }, .. }) => {
                        invitation.rival = Rival::Invited { answered: true };
                        self.create(invitation);
                    }
                    _ => {}
                }
                self.load(Slot::Duel(id)).or_else(|| {
                    self.drop_old_duels();
                    let berths = [hunted_fleet(&hunt)?, fleet].map(Berth::Ready);
                    Some(self.create(Session::new(
                        id,
                        rules,
                        Rival::Recorded { name, hunt },
                        berths,
                    )))
                })
            }
            Link::Game(_) => None,
        }
    }

    fn load(&self, slot: Slot) -> Option<Session> {
        self.store.load(Key::Save(slot))
    }

    fn create(&self, session: Session) -> Session {
        self.store.save(Key::Save(session.slot()), &session);
        session
    }
}

fn arranging(rules: Rules) -> Berth {
    Berth::Arranging((&random::fleet(rules.mode)).into())
}

fn hunted_fleet(game: &Game) -> Option<Fleet> {
    game.hunt(Side::One).map(|hunt| hunt.fleet().clone())
}
