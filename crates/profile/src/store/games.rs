//! The saves: finding them, starting them, and the one way in which they change.

use battleship_core::{BySide, Move, Rules, Side};
use battleship_engine::Level;
use battleship_live::{Match, Standing};

use super::{Key, Store, key};
use crate::{
    date::Date,
    formats::stored,
    game::{
        computer::Computer,
        session::{
            Action, LiveAction, Session, Slot,
            shown::{LiveView, Overview},
        },
    },
    id::Id,
    name::Name,
    progress::{
        daily::{Dailies, Daily},
        series::Series,
    },
    route::Route,
    settings::Settings,
    store::notice::Notice,
};

impl Store {
    pub fn session(&self, slot: Slot) -> Option<Session> {
        self.load(Key::Save(slot))
    }

    /// Changes the game in that slot and gives it, unless the action was out of order.
    pub fn act(&self, slot: Slot, action: Action) -> Option<Session> {
        self.apply(self.session(slot)?, action)
    }

    /// As [`Store::act`], for an action that was chosen while looking at `seen`. It is dropped if
    /// another tab has moved on, because that position no longer stands.
    pub fn act_as_seen(&self, seen: &Session, action: Action) -> Option<Session> {
        let stored = self.session(seen.slot()).unwrap_or_else(|| seen.clone());
        self.apply(Some(stored).filter(|it| it.is_at_same_point(seen))?, action)
    }

    /// Every move comes this way: the player's, the computer's and a distant friend's.
    fn apply(&self, mut session: Session, action: Action) -> Option<Session> {
        let (was_settled, had_agreed) =
            (session.settled_winner().is_some(), session.has_agreed_rematch());
        let is_a_move =
            matches!(action, Action::Arrange(..) | Action::Deploy(..) | Action::Play(..));
        if !session.apply(action) {
            return None;
        }
        self.save(Key::Save(session.slot()), &session);
        if is_a_move {
            self.note_latest(Route::to(session.slot()));
        }
        if session.settled_winner().is_some() && !was_settled {
            self.conclude(&session);
        }
        if session.has_agreed_rematch() && !had_agreed {
            self.next_round(&session);
        }
        Some(session)
    }

    /// Where the agreed rematch of a live game is. It is begun if it has yet to be.
    pub fn next_round(&self, last: &Session) -> Option<Slot> {
        let next = last.next_round(self.surroundings.now(), &mut || self.surroundings.secret())?;
        Some(self.session(next.slot()).unwrap_or_else(|| self.create(next)).slot())
    }

    /// Saves a new game in place of whatever is in its slot.
    pub fn begin(&self, session: Session) -> Session {
        if session.slot().is_remote() {
            let drafts = self.saves().into_iter().filter(|(_, save)| save.is_draft());
            drafts.for_each(|(key, _)| self.remove(key));
        }
        self.vacate(session.slot());
        self.create(session)
    }

    /// A game against the computer, which has yet to be begun.
    pub fn against_computer(&self, rules: Rules, level: Level) -> Session {
        Session::against_computer(self.surroundings.new_id(), rules, self.computer(rules, level))
    }

    pub(super) fn computer(&self, rules: Rules, level: Level) -> Computer {
        let remembers = level == Level::Admiral && self.settings().admiral_remembers;
        let memory = remembers.then(|| self.load_or_default(Key::Memory(rules.setup())));
        Computer { level, seed: self.surroundings.new_id().0 as u32, memory, mission: None }
    }

    /// That day's hunt, begun now if it has yet to be. `None` if it was played and has been
    /// dropped, or its day has not begun anywhere.
    pub fn daily(&self, daily: Daily) -> Option<Session> {
        self.session(Slot::Daily(daily)).or_else(|| {
            let (dailies, today): (Dailies, _) =
                (self.load_or_default(Key::Dailies), self.surroundings.today());
            let latest = today.max(Date::latest_begun(self.surroundings.now()));
            (daily.date <= latest && dailies.attempt(daily).is_none())
                .then(|| self.create(Session::daily_opened_on(today, daily)))
        })
    }

    /// Has a game that was set aside change places with the game in progress.
    pub fn bring_back(&self, id: Id) -> Option<Session> {
        let Some(session) = self.load(Key::SetAside(id)) else {
            return self.session(Slot::Current).filter(|current| current.id == id);
        };
        let displaced = self.vacate(Slot::Current).filter(|it| it.is_open() && !it.is_untouched());
        let mut swap = vec![
            (Key::SetAside(id), None),
            (Key::Save(Slot::Current), Some(stored::encode(&session))),
        ];
        swap.extend(displaced.map(|it| (Key::SetAside(it.id), Some(stored::encode(&it)))));
        // Half of a swap would lose one of the two.
        self.write_all(swap).inspect_err(|_| self.surroundings.tell(Notice::NotSaving)).ok()?;
        Some(session)
    }

    /// The game against the computer or of Pass & Play, if there is one to continue.
    pub fn game_in_progress(&self) -> Option<Overview> {
        self.session(Slot::Current).filter(Session::is_open).as_ref().map(Session::overview)
    }

    /// A game that ended just as its page was closed.
    pub fn unseen_result(&self) -> Option<Overview> {
        self.saves_named(key::SAVE).find_map(|(_, save)| save.unseen_result())
    }

    /// The other games that the player may yet want, with those that wait for them first.
    pub fn open_games(&self) -> Vec<(Key, Overview)> {
        let saves = self.saves().into_iter();
        let open = saves.filter(|(key, save)| {
            !matches!(key, Key::Save(Slot::Current | Slot::Voyage(_))) && save.is_open()
        });
        let mut open: Vec<_> = open.map(|(key, save)| (key, save.overview())).collect();
        open.sort_by_key(|(_, game)| (!game.is_due(), game.info.id));
        open
    }

    /// Takes a game off the list of open ones. A live game's save stays until the friend has been
    /// told.
    pub fn discard(&self, key: Key) {
        let now = self.surroundings.now();
        let has_lapsed = |slot| Some(self.session(slot)?.live_view()?.has_lapsed(now));
        match key {
            Key::Save(slot @ Slot::Live(_)) if has_lapsed(slot) == Some(false) => {
                self.act(slot, Action::Play(Side::One, Move::GiveUp));
                self.act(slot, Action::Live(LiveAction::SeeEnding));
            }
            _ => self.remove(key),
        }
    }

    /// The live games in which a friend has done something that the player should look at.
    pub fn friends_waiting(&self) -> Vec<Overview> {
        let open = self.saves_named(key::LIVE_SAVE).filter(|(_, save)| save.is_open());
        let games = open.map(|(_, save)| save.overview());
        let mut waiting: Vec<_> =
            games.filter(|game| game.live.as_ref().is_some_and(LiveView::has_news)).collect();
        waiting.sort_by_key(|game| (!game.is_due(), game.info.id));
        waiting
    }

    /// The live games that have something to send, or may yet be sent something. One that has
    /// ended listens for as long as it is `on_screen`.
    pub fn games_on_relays(&self, on_screen: Option<Id>) -> Vec<Session> {
        let listens = |game: &Match| {
            let may_change = matches!(
                game.standing(),
                Standing::Unchecked | Standing::Verified | Standing::SeatTaken
            );
            game.may_bring_rematch(self.surroundings.now())
                || game.may_bring_fleet(self.surroundings.now())
                || may_change && on_screen == Some(Id(game.id()))
        };
        let saves = self.saves_named(key::LIVE_SAVE).map(|(_, save)| save);
        saves.filter(|save| save.needs_relays() || save.live().is_some_and(listens)).collect()
    }

    /// Whether a reload would bring back an older state of that game. One that was never stored
    /// would not come back at all, so nothing played in it can be contradicted.
    pub fn has_outdated_copy(&self, slot: Slot) -> bool {
        self.shared.hides_stored(&Key::Save(slot).to_string())
    }

    /// The running score that a game of Pass & Play between these two would continue.
    pub fn series_between(&self, names: &BySide<Name>) -> Option<Series> {
        let current = self.session(Slot::Current).and_then(|it| it.series_to_continue());
        let current = current.and_then(|(between, series)| series.as_seen_by(&between, names));
        current.or_else(|| self.settings().series.between(names))
    }

    pub fn settings(&self) -> Settings {
        self.load_or_default(Key::Settings)
    }

    /// Every save, with the key that it is under.
    pub(super) fn saves(&self) -> Vec<(Key, Session)> {
        self.saves_named(key::SAVE).collect()
    }

    pub(super) fn sessions(&self) -> Vec<Session> {
        self.saves_named(key::SAVE).map(|(_, save)| save).collect()
    }

    fn saves_named(&self, prefix: &'static str) -> impl Iterator<Item = (Key, Session)> {
        let names = self.shared.names().into_iter().filter(move |name| name.starts_with(prefix));
        names.filter_map(|name| {
            let session: Session = self.load_named(&name)?;
            let own = Key::Save(session.slot());
            Some((if own.to_string() == name { own } else { Key::SetAside(session.id) }, session))
        })
    }

    /// Keeps what must outlast the game in the slot, and gives that game.
    fn vacate(&self, slot: Slot) -> Option<Session> {
        let last = self.session(slot)?;
        if last.is_over() && !last.is_archived {
            self.hold_until_archived(last.clone());
        }
        if let Some((names, series)) = last.series_to_continue() {
            self.update(Key::Settings, |it: &mut Settings| it.series.keep(names, series));
        }
        Some(last)
    }

    pub(super) fn create(&self, session: Session) -> Session {
        let session = session.dealt(&mut |setup| self.surroundings.random_fleet(setup));
        self.save(Key::Save(session.slot()), &session);
        session
    }
}
