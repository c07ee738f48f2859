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
    remount::RemountedText,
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
        Effect::new(move |_| {
            ours.get().map(|_| Timeout::new(PHRASE_MS, move || _ = ours.try_set(None)))
        });
        // The friend's phrase waits until it has been in view for long enough.
        let unread = Memo::new(move |_| game.read().unread_phrase.and(game.read().said[Side::Two]));
        Effect::new(move |_| {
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

    fn say(self, phrase: Phrase) {
        self.ours.set(Some(phrase));
        self.app.act(Action::Live(LiveAction::Say(phrase)));
    }
}

#[component]
pub fn SayButton(phrases: Phrases) -> impl IntoView {
    let (open, is_speaking) = (RwSignal::new(false), move || phrases.ours.get().is_some());
    let button = move |phrase| {
        let on_press = move || {
            open.set(false);
            phrases.say(phrase);
        };
        view! { <Button label=text::phrase(phrase) unavailable=is_speaking on_press /> }
    };
    view! {
        <Button label=t!(say) class="tool" icon=Icon::Say on_press=move || open.set(true) />
        <Dialog open title=t!(say)>
            <div class="phrases">{Phrase::ALL.map(button)}</div>
            <p class="quiet">{t!(about_phrases)}</p>
            <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
        </Dialog>
    }
}

/// The friend's phrase, for a screen reader.
#[component]
pub fn SpokenPhrase(phrases: Phrases) -> impl IntoView {
    let text = move || {
        let (label, phrase) = (words::friend(&phrases.game.read()), phrases.said(Side::Two));
        phrase
            .map(|it| t!(labelled_sentence, label, sentence = text::phrase(it)))
            .unwrap_or_default()
    };
    view! { <p class="unseen" aria-live="polite"><RemountedText text /></p> }
}
