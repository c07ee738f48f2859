//! Joins the courier to sockets, a timer and the saves.

use std::cell::{OnceCell, RefCell};

use battleship_live::{Courier, Delivery, Order};
use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;

use super::App;
use crate::{
    lasting::Lasting,
    model::{id::Id, session::Session},
    platform::{
        clock, page, random,
        socket::{self, News, Socket},
    },
    redraw::effect,
};

/// How long each visit listens for an offer of a rematch.
const LOOK_MS: u32 = 5000;

thread_local! {
    static STARTED: OnceCell<&'static Relays> = const { OnceCell::new() };
}

pub struct Relays {
    app: &'static App,
    pub games: Memo<Vec<Session>>,
    addresses: Vec<String>,
    courier: RefCell<Courier>,
    sockets: RefCell<Vec<Option<Socket>>>,
    deliveries: Lasting<RwSignal<Vec<(Id, Delivery)>>>,
}

impl Relays {
    /// From then on it connects whenever a game needs it to, and at no other time.
    pub fn start(app: &'static App) -> &'static Self {
        STARTED.with(|cell| *cell.get_or_init(|| app.owner.with(|| Self::new(app))))
    }

    /// How the latest move of that game is getting on.
    pub fn delivery(&self, game: Id) -> Memo<Delivery> {
        let deliveries = self.deliveries;
        Memo::new(move |_| {
            let own = deliveries.read().iter().find(|(id, _)| *id == game).map(|&(_, it)| it);
            own.unwrap_or(Delivery::Sending)
        })
    }

    fn new(app: &'static App) -> &'static Self {
        let addresses = socket::relay_addresses();
        let (looks, shown) = (RwSignal::new(true), Trigger::new());
        let games = Memo::new(move |_| app.games_to_carry(looks.get()));
        let relays: &Self = Box::leak(Box::new(Self {
            app,
            games,
            courier: RefCell::new(Courier::new(addresses.len())),
            sockets: RefCell::new(addresses.iter().map(|_| None).collect()),
            deliveries: Lasting::default(),
            addresses,
        }));
        effect(move |_| {
            games.track();
            untrack(|| relays.proceed(|_| ()));
        });
        let is_needed = Memo::new(move |_| !games.read().is_empty());
        effect(move |_| is_needed.get().then(|| Interval::new(1000, || relays.tick())));
        effect(move |_| {
            shown.track();
            looks.set(true);
            Timeout::new(LOOK_MS, move || looks.set(false))
        });
        page::listen(&window(), "online", |_| relays.proceed(Courier::reconnect));
        page::listen(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                shown.notify();
                relays.proceed(Courier::reconnect);
            }
        });
        relays
    }

    fn tick(&'static self) {
        self.proceed(Courier::tick);
        for Session { id, .. } in self.games.get_untracked() {
            if self.courier.borrow().is_up_to_date(id.0) {
                self.app.change_live(id, &mut |game| game.note_quiet(clock::now()));
            }
        }
    }

    fn take_reply(&'static self, relay: usize, news: News) {
        match news {
            News::Opened => self.proceed(|courier| courier.opened(relay)),
            News::Closed => self.proceed(|courier| courier.closed(relay)),
            News::Frame(frame) => {
                let letter = self.courier.borrow_mut().take_reply(relay, &frame);
                if let Some(letter) = letter {
                    let now = clock::now();
                    self.app.change_live(Id(letter.game), &mut |game| game.receive(&letter, now));
                }
                self.proceed(|_| ());
            }
        }
    }

    /// Tells the courier of something, and does what it then asks.
    fn proceed(&'static self, tell: impl FnOnce(&mut Courier)) {
        let (games, mut courier) = (self.games.get_untracked(), self.courier.borrow_mut());
        tell(&mut courier);
        courier.carry(games.iter().filter_map(Session::live));
        for order in courier.orders(clock::now(), &mut random::secret) {
            let mut sockets = self.sockets.borrow_mut();
            match order {
                Order::Open(relay) => {
                    let (address, limit) = (&self.addresses[relay], Courier::MOST_FRAME_BYTES);
                    sockets[relay] =
                        Socket::open(address, limit, move |news| self.take_reply(relay, news));
                }
                Order::Send(relay, frame) => sockets[relay].iter().for_each(|it| it.send(&frame)),
                Order::Close(relay) => sockets[relay] = None,
            }
        }
        let deliveries = games.iter().filter_map(|it| Some((it.id, courier.delivery(it.id.0)?)));
        self.deliveries.set(deliveries.collect());
    }
}
