//! A finished game: its story, and then the engine's verdict on each shot.

mod overview;
mod quiz;
mod skill;
mod state;
mod stepper;
mod story;
mod summary;

use battleship_core::{BySide, Side};
use battleship_engine::Level;
use battleship_profile::{
    game::{against::Against, finished::Finished, memory::Memory},
    id::Id,
    route::Route,
};
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::clock,
    text::{self, t},
    widgets::{Button, MessagePage, Page, home_of},
};
use overview::Overview;
use quiz::BetterShotQuiz;
use state::ReviewState;

/// The game under review, and how this player stands to it.
struct Subject {
    finished: Finished,
    /// Whether it was played here, rather than sent by someone else.
    is_own: bool,
    /// Today's hunt must not be passed on.
    is_secret: bool,
    /// What Admiral remembered during it.
    memory: Memory,
}

/// Someone else's game. A duel shows a fleet that this player may have yet to hunt, so it asks first.
#[component]
pub fn SharedReview(finished: Finished) -> impl IntoView {
    let app = use_app();
    let asks = RwSignal::new(app.could_spoil_a_duel(&finished));
    let subject = Subject { finished, is_own: false, is_secret: false, memory: Memory::default() };
    let subject = StoredValue::new(subject);
    view! {
        <Show when=move || asks.get() fallback=move || view! { <Review subject /> }>
            <Page title=t!(duel)>
                <div class="card">
                    <p>{t!(ask_to_show_duel)}</p>
                    <Button label=t!(not_yet) class="primary" on_press=move || app.go(Route::Friend) />
                    <Button label=t!(show_the_game) on_press=move || asks.set(false) />
                </div>
            </Page>
        </Show>
    }
}

/// A game in the player's record.
#[component]
pub fn OwnReview(id: Id) -> impl IntoView {
    let player_record = use_app().update_record();
    let Some((entry, finished)) = player_record.entry(id).and_then(|it| Some((it, it.finished()?)))
    else {
        return view! { <MessagePage title=t!(review) text=t!(game_missing) /> }.into_any();
    };
    let is_secret = entry.date.is_some_and(|date| date >= clock::today());
    let memory = player_record.memory_during(entry);
    let subject = StoredValue::new(Subject { finished, is_own: true, is_secret, memory });
    view! { <Review subject /> }.into_any()
}

#[component]
fn Review(subject: StoredValue<Subject>) -> impl IntoView {
    let state = ReviewState::new(subject.read_value().finished.battle());
    let place = subject.read_value().place();
    let has_quiz = Memo::new(move |_| state.quiz().is_some());
    // The quiz's buttons take the focus with them as they go.
    Effect::new(move |had_quiz| {
        let has_quiz = has_quiz.get();
        if had_quiz == Some(true) && !has_quiz {
            request_animation_frame(stepper::focus_slider);
        }
        has_quiz
    });
    view! {
        <Show when=move || has_quiz.get() fallback=move || view! { <Overview state subject /> }>
            <BetterShotQuiz state place />
        </Show>
    }
}

impl Subject {
    fn names(&self) -> BySide<String> {
        text::participants(self.finished.against(), &self.finished.names, self.is_own)
    }

    /// The side that is spoken to as "you".
    fn you(&self) -> Option<Side> {
        (self.is_own && self.finished.against() != Against::PassAndPlay).then_some(Side::One)
    }

    fn host(&self) -> Option<Level> {
        self.finished.against().level()
    }

    fn place(&self) -> Sea {
        self.host().map_or(Sea::Harbour, home_of)
    }

    /// Who won.
    fn outcome(&self) -> String {
        text::outcome(self.finished.battle(), &self.names(), self.you().is_some())
    }
}
