//! The app: the store, joined to signals and timers, and the shell that draws its screen.

mod days;
mod deliveries;
mod driver;
mod engine;
mod friends;
mod home;
mod launch;
mod lighthouses;
mod navigation;
mod par;
mod patrols;
mod record;
mod relays;
mod results;
mod screen_data;
pub mod shell;
mod solo;
mod solver;
mod surroundings;
mod tab;

use battleship_core::{Move, Side};
use battleship_profile::{
    formats::stored::Document,
    game::{
        pace::Pace,
        session::{Action, Session, Slot, shown::Overview},
    },
    route::Route,
    screen::{GameScreen, LiveScreen, Screen},
    settings::Settings,
    store::{Key, Store, notice::Notice},
};
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use crate::platform::{
    audio::{self, Voice},
    page,
    storage::Area,
};

pub use days::{follow_clock, follow_date};
pub use deliveries::Deliveries;
pub use engine::{ask_engine, follow_advice};
pub use launch::Positions;
pub use relays::Relays;
use surroundings::{Browser, Changes, Notices};
pub use tab::kept_in_tab;

/// The app, from the context that the shell provides.
pub fn use_app() -> &'static App {
    expect_context()
}

/// Everything that outlives a screen.
pub struct App {
    /// Leptos wants whatever a view holds to be `Send`, although a page has one thread.
    store: &'static SendWrapper<Store>,
    changes: Changes,
    pub notices: Notices,
    pub settings: Memo<Settings>,
    pub screen: Memo<Screen>,
    /// The live games in which a friend has done something that the player should look at.
    pub friends_waiting: Memo<Vec<Overview>>,
    pub deliveries: Deliveries,
    /// Whether the page is in view, and not behind another tab or app.
    pub is_shown: RwSignal<bool>,
    /// Whether the player last acted in the command field, which then gets the focus next.
    pub prefers_typing: StoredValue<bool>,
    /// The page that More games leads back to.
    pub choosing_for: StoredValue<Route>,
    /// Owns what starts later and must outlive the screen that started it.
    pub owner: Owner,
    route: RwSignal<Route>,
    /// The route before this one.
    came_from: StoredValue<Route>,
    /// The game on screen, or behind the curtain.
    session: RwSignal<Option<Session>>,
    /// Who is known to be looking at the game. Never saved: a reload must forget it.
    viewer: RwSignal<Option<Side>>,
}

impl App {
    /// Opens the store and the address, and provides the result to [`use_app`].
    pub fn start() -> &'static Self {
        let (changes, notices) = (Changes::default(), Notices::default());
        let browser = Box::new(Browser { changes, notices });
        let store = Store::open(Box::new(Area::Local), Box::new(Area::Tab), browser);
        // Both live as long as the page, and a plain reference keeps every closure `Copy`.
        let store = &*Box::leak(Box::new(SendWrapper::new(store)));
        let settings = Memo::new(move |_| {
            changes.settings.track();
            store.settings()
        });
        let (route, session, viewer) =
            (RwSignal::new(Route::Home), RwSignal::new(None), RwSignal::new(None));
        let app = &*Box::leak(Box::new(Self {
            store,
            changes,
            notices,
            settings,
            screen: Memo::new(move |_| match &*session.read() {
                Some(session) => Screen::of(session, viewer.get(), settings.read().face_up),
                None => Screen::Page(route.get()),
            }),
            friends_waiting: Memo::new(move |_| {
                changes.live_games.track();
                store.friends_waiting()
            }),
            deliveries: Deliveries::default(),
            is_shown: RwSignal::new(!page::is_hidden()),
            prefers_typing: StoredValue::new(false),
            choosing_for: StoredValue::new(Route::Home),
            owner: Owner::current().expect("the app starts as it is mounted"),
            route,
            came_from: StoredValue::new(Route::Home),
            session,
            viewer,
        }));
        provide_context(app);
        app.open_first_address();
        driver::run(app);
        app
    }

    /// Loads a document, and subscribes to it.
    fn watch<T: Document + Default>(&self, key: Key) -> T {
        self.changes.of(key).track();
        self.store.load_or_default(key)
    }

    /// The settings as they are now, without subscribing to them.
    pub fn settings_now(&self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.store.update(Key::Settings, change);
    }

    pub fn play_sound(&self, voices: &[Voice]) {
        if self.settings.read_untracked().sound {
            audio::play(voices);
        }
    }

    pub fn vibrate(&self, milliseconds: u32) {
        if self.settings.read_untracked().vibration {
            audio::vibrate(milliseconds);
        }
    }

    /// Subscribes to the settings.
    pub fn pace(&self) -> Pace {
        if self.settings.read().skips_animations || page::prefers_stillness() {
            Pace::Quick
        } else {
            Pace::Show
        }
    }

    /// Changes the open game, unless another tab has moved on. Then this one catches up instead,
    /// because the action was meant for a position that no longer stands.
    pub fn act(&self, action: Action) {
        let Some(seen) = self.session.get_untracked() else { return };
        let viewer = match action {
            Action::Play(_, Move::GiveUp) | Action::Deploy(..) => None,
            // Whoever is watching sees the shot land, even if it ends their turn or the game.
            Action::Play(side, _) => Some(if seen.is_shared() { side } else { Side::One }),
            _ => self.viewer.get_untracked(),
        };
        let Some(session) = self.store.act_as_seen(&seen, action) else { return self.catch_up() };
        if matches!(session.slot(), Slot::Daily(_)) {
            // With its date in the address, a daily under way survives a reload after midnight.
            page::replace_fragment(&Route::to(session.slot()).to_string());
        }
        self.viewer.set(viewer);
        self.session.set(Some(session));
    }

    /// Changes any game as it is stored, whether or not it is on screen.
    pub fn act_on(&self, slot: Slot, action: Action) {
        if self.store.act(slot, action).is_some() {
            self.catch_up();
        }
    }

    /// Whether there is a live game to keep in touch with the relays. Subscribes.
    pub fn plays_live(&self) -> bool {
        self.changes.live_games.track();
        !self.store.games_on_relays(None).is_empty()
    }

    pub fn dismiss(&self, notice: Notice) {
        if notice == Notice::Damaged {
            self.store.set_damaged_aside();
        }
        self.notices.withdraw(notice);
    }

    /// Rereads what another tab, or a later page, may have changed.
    pub fn reread_storage(&self) {
        self.store.reconcile();
        self.changes.notify_all();
        self.catch_up();
    }

    /// Shows the open game as it is stored.
    fn catch_up(&self) {
        let Some(open) = self.session.get_untracked() else { return };
        let Some(stored) = self.store.session(open.slot()).filter(|it| *it != open) else { return };
        if !stored.is_at_same_point(&open) {
            // A distant friend's shot is seen to land. Any other may have passed the turn.
            let battle = Screen::Game(open.id, GameScreen::Live(LiveScreen::Battle));
            self.viewer.set((self.screen.get_untracked() == battle).then_some(Side::One));
        }
        self.session.set(Some(stored));
    }
}
