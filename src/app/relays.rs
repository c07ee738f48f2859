//! Joins the relay pool to sockets, a timer and the saves.

use std::cell::{Cell, OnceCell, RefCell};

use battleship_core::Move;
use battleship_live::{Invite, Match, RelayPool, SignedLog, SocketCommand, Standing};
use battleship_profile::{
    game::session::{Action, LiveAction, Session, Slot},
    id::Id,
};
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};

use super::App;
use crate::platform::{
    clock, ledger, page, random,
    socket::{self, Socket, SocketEvent},
};

/// A game, and how many moves it has had.
type Turn = (Id, usize);

thread_local! {
    static STARTED: OnceCell<&'static Relays> = const { OnceCell::new() };
}

pub struct Relays {
    app: &'static App,
    games: Memo<Vec<Session>>,
    /// An invite that the player is looking at, and has yet to accept.
    watched: RwSignal<Option<Match>>,
    addresses: Vec<String>,
    pool: RefCell<RelayPool>,
    sockets: RefCell<Vec<Option<Socket>>>,
    /// The page's age in seconds, when the pool was last told of the time.
    second: Cell<u32>,
    /// The turns that this tab is entering in the ledger.
    claimed: RefCell<Vec<Turn>>,
}

impl Relays {
    /// From then on it connects whenever a game needs it to, and at no other time.
    pub fn start(app: &'static App) -> &'static Self {
        STARTED.with(|cell| *cell.get_or_init(|| app.owner.with(|| Self::new(app))))
    }

    /// Follows someone else's invite for as long as the screen lasts. Nothing is published.
    pub fn watch(&self, invite: Invite) -> Memo<Option<Standing>> {
        let (watched, game) = (self.watched, Match::watch(invite, &mut random::secret));
        let id = game.id();
        watched.set(Some(game));
        on_cleanup(move || watched.update(|game| _ = game.take_if(|game| game.id() == id)));
        Memo::new(move |_| watched.read().as_ref().map(Match::standing))
    }

    fn new(app: &'static App) -> &'static Self {
        let addresses = socket::relay_addresses();
        let on_screen = Memo::new(move |_| app.session.read().as_ref().map(|session| session.id));
        let games = Memo::new(move |_| {
            app.changes.live_games.track();
            app.store.games_on_relays(on_screen.get())
        });
        let watched = RwSignal::new(None);
        let relays = &*Box::leak(Box::new(Self {
            app,
            games,
            watched,
            second: Cell::default(),
            pool: RefCell::new(RelayPool::new(addresses.len())),
            sockets: RefCell::new(addresses.iter().map(|_| None).collect()),
            claimed: RefCell::default(),
            addresses,
        }));
        Effect::new(move |_| {
            games.track();
            watched.track();
            relays.update(|_| ());
        });
        Effect::new(move |_| relays.update(|pool| pool.set_shown(app.is_shown.get())));
        Effect::new(move |_| relays.update(|pool| pool.set_notifying(app.is_notifying())));
        let is_needed = Memo::new(move |_| !games.read().is_empty() || watched.read().is_some());
        Effect::new(move |_| is_needed.get().then(|| Interval::new(1000, || relays.tick())));
        page::listen(&window(), "online", |_| relays.update(RelayPool::network_changed));
        relays
    }

    /// Tells the pool of something, takes in whatever news it then has, and does what it asks.
    fn update(&'static self, tell: impl FnOnce(&mut RelayPool)) {
        let second = (clock::elapsed() / 1000.0) as u32;
        self.pool.borrow_mut().pass_time(second.saturating_sub(self.second.replace(second)));
        tell(&mut self.pool.borrow_mut());
        let news = self.pool.borrow_mut().take_news();
        news.into_iter().for_each(|log| self.receive(log));

        let mut pool = self.pool.borrow_mut();
        let (games, watched) = (self.games.read_untracked(), self.watched.read_untracked());
        let saved = || games.iter().filter_map(Session::live);
        pool.set_games(saved().chain(&*watched));
        pool.set_unstored(&self.unstored(&games));
        pool.commands(clock::now(), &mut random::secret).into_iter().for_each(|it| self.run(it));

        let may_release = |game: &&Match| game.can_release_move() && pool.is_caught_up(game.id());
        saved().filter(may_release).for_each(|game| self.claim(game));
        let deliveries = games.iter().filter_map(|it| Some((it.id, pool.delivery(it.id.0)?)));
        self.app.deliveries.set(deliveries.collect());
    }

    fn unstored(&self, games: &[Session]) -> Vec<u64> {
        let outdated = games.iter().filter(|game| self.app.store.has_outdated_copy(game.slot()));
        outdated.map(|game| game.id.0).collect()
    }

    fn receive(&self, log: SignedLog) {
        let (id, now) = (log.game, clock::now());
        if self.watched.read_untracked().as_ref().is_some_and(|game| game.id() == id) {
            self.watched.write().iter_mut().for_each(|game| game.receive(&log, now));
        } else {
            self.app
                .act_on(Slot::Live(Id(id)), Action::Live(LiveAction::Receive(Box::new(log), now)));
        }
    }

    fn run(&'static self, command: SocketCommand) {
        let mut sockets = self.sockets.borrow_mut();
        match command {
            SocketCommand::Open(relay) => {
                let on_event = move |event| {
                    self.update(|pool| match event {
                        SocketEvent::Opened => pool.opened(relay),
                        SocketEvent::Frame(frame) => pool.receive(relay, &frame),
                        SocketEvent::Closed => pool.closed(relay),
                    });
                };
                let address = &self.addresses[relay];
                sockets[relay] = Socket::open(address, RelayPool::MOST_FRAME_BYTES, on_event);
            }
            SocketCommand::Send(relay, frame) => {
                sockets[relay].iter().for_each(|it| it.send(&frame));
            }
            SocketCommand::Close(relay) => sockets[relay] = None,
        }
    }

    /// Two tabs may each hold a move for one turn, and signing both would look like cheating. So
    /// each releases whichever was entered in the ledger first.
    fn claim(&'static self, game: &Match) {
        let turn @ (id, moves) = turn_of(game);
        let Some(own) = game.called().filter(|_| !self.claimed.borrow().contains(&turn)) else {
            return;
        };
        self.claimed.borrow_mut().push(turn);
        spawn_local(async move {
            let first = ledger::write_once(&id.to_string(), moves as u32, &own.to_string()).await;
            self.claimed.borrow_mut().retain(|&other| other != turn);
            self.release(turn, first.and_then(|text| text.parse().ok()).unwrap_or(own));
        });
    }

    fn release(&self, turn @ (id, _): Turn, action: Move) {
        let stored = self.app.store.session(Slot::Live(id));
        let held = stored.as_ref().and_then(Session::live).filter(|it| it.can_release_move());
        if held.map(turn_of) == Some(turn) && self.pool.borrow().is_caught_up(id.0) {
            self.app.act_on(Slot::Live(id), Action::Live(LiveAction::ReleaseMove(action)));
        }
    }

    fn tick(&'static self) {
        // There may be room by now.
        if !self.unstored(&self.games.get_untracked()).is_empty() {
            self.app.reread_storage();
        }
        self.update(|_| ());
        let games: Vec<_> = self.games.read_untracked().iter().map(|game| game.id).collect();
        for game in games.into_iter().filter(|game| self.pool.borrow().is_up_to_date(game.0)) {
            self.app.act_on(Slot::Live(game), Action::Live(LiveAction::NoteQuiet(clock::now())));
        }
    }
}

fn turn_of(game: &Match) -> Turn {
    (Id(game.id()), game.battle().moves().len())
}
