//! Signals around the model's values. Nothing here touches the DOM.

mod engine;
mod errands;
mod feedback;
mod filing;
mod gunner;
mod launch;
mod navigation;
mod screen;
mod store;
mod tab;
mod transfer;

use battleship_core::Side;
use leptos::prelude::*;

use crate::{
    model::{
        session::{Session, Slot},
        settings::Settings,
    },
    platform::page,
    route::Route,
};

pub use engine::{ask_engine, follow_advice};
pub use gunner::Gunner;
pub use launch::Positions;
pub use screen::{Screen, View};
pub use store::{Key, Notice, Store};
pub use tab::kept_in_tab;

/// Everything that outlives a screen.
pub struct App {
    pub store: Store,
    pub settings: RwSignal<Settings>,
    pub screen: Memo<Screen>,
    /// Whether the player last acted in the command field, which then gets the focus next.
    pub prefers_typing: StoredValue<bool>,
    route: RwSignal<Route>,
    /// The game on screen, or behind the curtain.
    session: RwSignal<Option<Session>>,
    /// In Pass & Play, who is known to hold the device. Never saved: a reload must forget it.
    viewer: RwSignal<Option<Side>>,
}

impl App {
    /// Loads what is stored, opens the address, and provides the result to every component.
    pub fn start() -> &'static Self {
        let store = Store::new();
        let settings = RwSignal::new(store.load_or_default::<Settings>(Key::Settings));
        let (route, session, viewer) =
            (RwSignal::new(Route::Home), RwSignal::new(None), RwSignal::new(None));
        let screen = Memo::new(move |_| match &*session.read() {
            Some(session) => Screen::of(session, viewer.get(), settings.read().face_up),
            None => Screen::Page(route.get()),
        });
        let prefers_typing = StoredValue::new(false);
        // It lives as long as the page, and a plain reference keeps every closure small.
        let app: &Self = Box::leak(Box::new(Self {
            store,
            settings,
            screen,
            prefers_typing,
            route,
            session,
            viewer,
        }));
        provide_context(app);
        app.open_first_address();
        errands::run(app);
        app
    }

    pub fn current() -> &'static Self {
        expect_context()
    }

    /// The settings as they are now, without subscribing to them.
    pub fn settings_now(&self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.store.update(Key::Settings, |settings: &mut Settings| {
            change(settings);
            self.settings.set(settings.clone());
        });
    }

    /// The open session for as long as the present screen lasts, and frozen from then on. A screen
    /// on its way out can therefore never draw the next player's secrets, or another game's.
    pub fn follow_session(&'static self) -> Memo<Session> {
        let own_screen = self.screen.get_untracked();
        Memo::new(move |last: Option<&Session>| {
            let live = self.session.get().filter(|_| *self.screen.read() == own_screen);
            live.or_else(|| last.cloned()).expect("a game's screen opens with its session")
        })
    }

    /// Changes the open session and saves it, unless another tab has moved on. Then this one catches
    /// up instead, because the action was meant for a position that no longer stands.
    pub fn act(&self, change: impl FnOnce(&mut Session)) {
        if let Some(mut session) = self.session_if_current() {
            change(&mut session);
            self.keep(session);
        }
    }

    /// Rereads what another tab, or a later page, may have changed.
    pub fn reread_storage(&self) {
        self.settings.set(self.store.load_or_default(Key::Settings));
        self.store.touch();
        self.catch_up();
    }

    fn session_if_current(&self) -> Option<Session> {
        let seen = self.session.get_untracked()?;
        self.catch_up();
        self.session.get_untracked().filter(|session| session.is_at_same_point(&seen))
    }

    fn catch_up(&self) {
        let Some(open) = self.session.get_untracked() else { return };
        let stored = self.store.load_if_changed(Key::Save(open.slot()), &open);
        if let Some(stored) = stored.filter(|stored| *stored != open) {
            self.viewer.set(None);
            self.session.set(Some(stored));
        }
    }

    /// Saves a session and shows it.
    fn keep(&self, mut session: Session) {
        self.save(&mut session);
        if matches!(session.slot(), Slot::Daily(_)) {
            // With its date in the address, a puzzle under way survives a reload after midnight.
            page::replace_fragment(&Route::to(session.slot()).to_string());
        }
        self.session.set(Some(session));
    }

    /// A finished game is saved before it is filed, so that closing the page in between leaves the
    /// filing to the next visit.
    fn save(&self, session: &mut Session) {
        let key = Key::Save(session.slot());
        self.store.save(key, session);
        if session.is_over() {
            filing::file(self, session);
            self.store.save(key, session);
        }
    }
}
