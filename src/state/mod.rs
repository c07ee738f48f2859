//! Joins the model to signals, storage and timers. Nothing here touches the DOM.

mod days;
mod driver;
mod engine;
mod filing;
mod launch;
mod links;
mod live;
mod navigation;
mod par;
mod reading;
mod relays;
mod screen;
mod shown;
mod store;
mod tab;
mod transfer;

use std::cell::Cell;

use battleship_core::Side;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    lasting::Lasting,
    model::{
        session::Slot,
        pace::Pace,
        seat::Move,
        session::{Action, Session},
        settings::Settings,
    },
    platform::{page, storage},
    redraw::effect,
    route::Route,
};

pub use days::{follow_clock, follow_date};
pub use engine::{ask_engine, follow_advice};
pub use launch::Positions;
pub use links::Unopened;
pub use relays::Relays;
pub use screen::{GameScreen, LiveScreen, Screen};
pub use store::{Key, Notice, Store};
pub use tab::kept_in_tab;

thread_local! {
    static CURRENT: Cell<Option<&'static App>> = const { Cell::new(None) };
}

/// Everything that outlives a screen.
pub struct App {
    pub store: Store,
    pub settings: Lasting<RwSignal<Settings>>,
    pub screen: Lasting<ArcMemo<Screen>>,
    /// Whether the player last acted in the command field, which then gets the focus next.
    pub prefers_typing: StoredValue<bool>,
    /// Owns what starts later and must outlive the screen that started it.
    pub owner: Owner,
    route: RwSignal<Route>,
    /// The game on screen, or behind the curtain.
    session: Lasting<RwSignal<Option<Session>>>,
    /// Who is known to be looking at the game. Never saved: a reload must forget it.
    viewer: RwSignal<Option<Side>>,
    /// Games that ended in this tab, until they are sure to be in the record.
    ended: StoredValue<Vec<filing::Ended>>,
}

impl App {
    /// Loads what is stored, opens the address, and makes the result [`App::current`].
    pub fn start() -> &'static Self {
        let store = Store::new();
        let settings = RwSignal::new(store.load_or_default::<Settings>(Key::Settings));
        let (route, session, viewer) =
            (RwSignal::new(Route::Home), RwSignal::new(None), RwSignal::new(None));
        let screen = ArcMemo::new(move |_| match &*session.read() {
            Some(session) => Screen::of(session, viewer.get(), settings.read().face_up),
            None => Screen::Page(route.get()),
        });
        let (prefers_typing, ended) = (StoredValue::new(false), StoredValue::default());
        // It lives as long as the page, and a plain reference keeps every closure small.
        let app: &Self = Box::leak(Box::new(Self {
            store,
            settings: Lasting(settings),
            screen: Lasting(screen),
            prefers_typing,
            owner: Owner::current().expect("the app starts as it is mounted"),
            route,
            session: Lasting(session),
            viewer,
            ended,
        }));
        CURRENT.set(Some(app));
        app.open_first_address();
        app.resume_filing();
        app.read_when_able();
        driver::run(app);
        app
    }

    /// Fetches the code that reads storage, if there is anything to read. Gives the language chosen
    /// in the settings, which is needed before anything else.
    pub async fn prepare() -> Option<String> {
        if !storage::keys().is_empty() || filing::has_unfiled() {
            reading::prepare().await;
        }
        reading::reader::<Settings>()?(&storage::read(&Key::Settings.to_string())?).ok()?.language
    }

    pub fn current() -> &'static Self {
        CURRENT.get().expect("screens are drawn once the app has started")
    }

    /// Whether another tab has stored something that this one has yet to get the code to read.
    pub fn is_behind(&self) -> bool {
        !self.store.unread.read().is_empty()
    }

    /// The settings as they are now, without subscribing to them.
    pub fn settings_now(&self) -> Settings {
        self.settings.get_untracked()
    }

    /// Subscribes to the settings.
    pub fn pace(&self) -> Pace {
        if self.settings.read().quick || page::prefers_stillness() {
            Pace::Quick
        } else {
            Pace::Show
        }
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.store.load_or_default(Key::Settings);
        change(&mut settings);
        self.store.save(Key::Settings, &settings);
        self.settings.set(settings);
    }

    /// Changes the open session and saves it, unless another tab has moved on. Then this one catches
    /// up instead, because the action was meant for a position that no longer stands.
    pub fn act(&'static self, action: Action) {
        let Some(mut session) = self.session_if_current() else { return };
        let viewer = match action {
            // Whoever is watching sees the shot land, even if it ends their turn or the game.
            Action::Play(side, Move::Fire(_)) => {
                Some(if session.is_shared() { side } else { Side::One })
            }
            Action::Play(_, Move::GiveUp) | Action::Deploy(..) => None,
            _ => self.viewer.get_untracked(),
        };
        let was_over = session.is_over();
        if !session.apply(action) {
            return;
        }
        self.store.save(Key::Save(session.slot()), &session);
        if session.is_over() && !was_over {
            self.close(&session);
        }
        if matches!(session.slot(), Slot::Daily(_)) {
            // With its date in the address, a daily under way survives a reload after midnight.
            page::replace_fragment(&Route::to(session.slot()).to_string());
        }
        self.viewer.set(viewer);
        self.session.set(Some(session));
    }

    /// Rereads what another tab, or a later page, may have changed.
    pub fn reread_storage(&'static self) {
        storage::flush();
        self.settings.set(self.store.load_or_default(Key::Settings));
        self.store.touch();
        self.catch_up();
        self.check_filing();
    }

    /// Catches up with a tab that wrote something while this one was still a newcomer's.
    fn read_when_able(&'static self) {
        effect(move |_| {
            if self.is_behind() {
                spawn_local(async move {
                    reading::prepare().await;
                    self.store.unread.write().drain(..).for_each(|name| storage::unprotect(&name));
                    self.reread_storage();
                });
            }
        });
    }

    fn session_if_current(&self) -> Option<Session> {
        let seen = self.session.get_untracked()?;
        self.catch_up();
        self.session.get_untracked().filter(|session| session.is_at_same_point(&seen))
    }

    fn catch_up(&self) {
        let Some(open) = self.session.get_untracked() else { return };
        let stored = self.store.load::<Session>(Key::Save(open.slot()));
        if let Some(stored) = stored.filter(|stored| *stored != open) {
            if !stored.is_at_same_point(&open) {
                self.viewer.set(None);
            }
            self.session.set(Some(stored));
        }
    }
}
