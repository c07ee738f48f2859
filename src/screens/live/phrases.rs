//! The few things that two friends can say to each other.

use battleship_core::Side;
use battleship_live::Phrase;
use battleship_profile::game::session::{Action, LiveAction, shown::LiveView};
use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;

use super::words;
use crate::{
    app::App,
    platform::page,
    redraw::{dynamic_text, effect},
    text::{self, t},
    widgets::{Button, Dialog, Icon},
};

/// How long a phrase shows, and how long its sender must wait to say another.
const PHRASE_MS: u32 = 5000;
/// How often it is checked that no dialog covers the friend's phrase.
const GLANCE_MS: u32 = 250;

#[derive(Clone, Copy)]
pub struct Phrases {
    app: &'static App,
    game: Memo<LiveView>,
    ours: RwSignal<Option<Phrase>>,
}

impl Phrases {
    pub fn new(app: &'static App, game: Memo<LiveView>) -> Self {
        let ours = RwSignal::new(None);
        effect(move |_| {
            ours.get().map(|_| Timeout::new(PHRASE_MS, move || _ = ours.try_set(None)))
        });
        // The friend's phrase waits until it has been in view for long enough.
        let unread = Memo::new(move |_| game.read().unread_phrase.and(game.read().said[Side::Two]));
        effect(move |_| {
            let mut seen_ms = 0;
            let glance = move || {
                seen_ms = if page::has_open_dialog() { 0 } else { seen_ms + GLANCE_MS };
                if seen_ms == PHRASE_MS {
                    app.act(Action::Live(LiveAction::ReadPhrases));
                }
            };
            (unread.get().is_some() && app.is_shown.get()).then(|| Interval::new(GLANCE_MS, glance))
        });
        Self { app, game, ours }
    }

    /// What that side is saying now.
    pub fn said(self, side: Side) -> Option<Phrase> {
        match side {
            Side::One => self.ours.get(),
            Side::Two => {
                self.game.read().unread_phrase.filter(|_| self.app.settings.read().remarks)
            }
        }
    }

    pub fn buttons(self) -> AnyView {
        self.list(|| {})
    }

    /// Opens the same buttons in a dialog. The styles show it only where they have no room.
    pub fn tool(self) -> AnyView {
        let open = RwSignal::new(false);
        let spoken = move || {
            let (label, phrase) =
                (untrack(|| words::friend(&self.game.read())), self.said(Side::Two));
            phrase
                .map(|it| t!(labelled_sentence, label, sentence = text::phrase(it)))
                .unwrap_or_default()
        };
        view! {
            <Button label=t!(say) class="tool say" icon=Icon::Say on_press=move || open.set(true) />
            <Dialog open title=t!(say)>
                {self.list(move || open.set(false))}
                <Button label=t!(close) class="primary" on_press=move || open.set(false) />
            </Dialog>
            <p class="unseen" aria-live="polite">{dynamic_text(spoken)}</p>
        }
        .into_any()
    }

    fn list(self, after: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
        let button = move |phrase| {
            let say = move || {
                self.ours.set(Some(phrase));
                self.app.act(Action::Live(LiveAction::Say(phrase)));
                after();
            };
            view! { <Button label=text::phrase(phrase) unavailable=move || self.ours.get().is_some() on_press=say /> }
        };
        view! { <div class="phrases" role="group" aria-label=t!(say)>{Vec::from(Phrase::ALL.map(button))}</div> }
            .into_any()
    }
}
