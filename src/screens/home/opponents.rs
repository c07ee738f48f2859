//! Choosing the opponent.

use battleship_engine::Level;
use battleship_profile::{
    game::{game_kind::GameKind, standings::Mood},
    progress::achievements::Achievements,
    store::Key,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    redraw::{dynamic, dynamic_text},
    text::{self, t},
    widgets::{Choice, Choices, face, stars},
};

#[component]
pub fn OpponentPicker(game: Memo<GameKind>) -> AnyView {
    let app = use_app();
    let opponent = Memo::new(move |_| app.settings.read().opponent);
    let achievements = Memo::new(move |_| app.watch::<Achievements>(Key::Achievements));
    let choice = |&level: &Level| {
        let mood = move || if opponent.get() == level { Mood::Glad } else { Mood::Calm };
        Choice {
            value: Some(level.to_string()),
            picture: Some(view! { {face(level, Signal::derive(mood))} <b aria-hidden="true">{text::character(level)}</b> }.into_any()),
            detail: Some(dynamic(move || stars(achievements.read().stars_held(game.get(), level, &app.watch(Key::Voyage))))),
            ..text::level(level).into()
        }
    };
    view! {
        <Choices
            legend=t!(opponent_legend)
            class="ladder"
            described_by="about-opponent"
            choices=Level::ALL.iter().map(choice).collect()
            selected=move || Level::ALL.iter().position(|&level| level == opponent.get())
            on_pick=move |index: usize| app.change_settings(|it| it.opponent = Level::ALL[index])
        />
        <p id="about-opponent" class="quiet">{dynamic_text(move || t!(about_level, id = opponent.get()).to_owned())}</p>
    }
    .into_any()
}
