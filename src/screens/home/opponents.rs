//! Choosing the opponent. `boot/still-home.js` does the same on the still Home.

use battleship_engine::Level;
use battleship_profile::game::{game_kind::GameKind, standings::Mood};
use leptos::prelude::*;

use crate::{
    app::use_app,
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Choice, Choices, Face, Host, StarRow, home_of, set_place},
};

/// The opponent in their boat. The window takes on their place.
#[component]
pub fn ChosenOpponent() -> impl IntoView {
    let app = use_app();
    let opponent = Memo::new(move |_| app.settings.read().opponent);
    Effect::new(move || set_place(home_of(opponent.get())));
    remounted(move || view! { <Host who=opponent.get() mood=Mood::Glad /> })
}

#[component]
pub fn OpponentPicker(game: Memo<GameKind>) -> impl IntoView {
    let app = use_app();
    let opponent = move || app.settings.read().opponent;
    let stars = Memo::new(move |_| {
        let (achievements, voyage) = (app.achievements(), app.voyage());
        let held = |&level| achievements.stars_held(game.get(), level, &voyage);
        Level::ALL.iter().map(held).collect::<Vec<_>>()
    });
    let choice = |(nth, &level): (usize, &Level)| {
        let mood = move || if opponent() == level { Mood::Glad } else { Mood::Calm };
        let picture = view! { <span data-place=home_of(level).id()><Face who=level mood /></span> };
        Choice {
            value: Some(level.to_string()),
            picture: Some(picture.into_any()),
            detail: Some(remounted(move || view! { <StarRow count=stars.read()[nth] /> })),
            ..text::level(level).into()
        }
    };
    view! {
        <Choices
            legend=t!(opponent_legend)
            class="opponents"
            described_by="about-opponent"
            choices=Level::ALL.iter().enumerate().map(choice).collect()
            selected=move || Level::ALL.iter().position(|&level| level == opponent())
            on_pick=move |index: usize| app.change_settings(|it| it.opponent = Level::ALL[index])
        />
        <p id="about-opponent" class="quiet">
            <RemountedText text=move || t!(about_level, id = opponent()).to_owned() />
        </p>
    }
}
