//! Starting a game without losing one.

use battleship_core::Rules;
use battleship_profile::{
    game::{game_kind::GameKind, race::Course},
    route::Route,
};
use leptos::prelude::*;

use super::{Button, Confirm, Question, chosen_game};
use crate::{app::use_app, text::t};

/// Starts a game, and asks first if that would replace one in progress.
#[component]
pub fn PlayButton(
    #[prop(into)] start: Callback<()>,
    #[prop(default = "primary large")] class: &'static str,
) -> impl IntoView {
    let (app, asks) = (use_app(), RwSignal::new(false));
    let play =
        move || if app.game_in_progress().is_some() { asks.set(true) } else { start.run(()) };
    let question = Question {
        title: t!(confirm_replacing),
        yes: t!(confirm_replacing_yes),
        no: t!(confirm_replacing_no),
    };
    view! {
        <Button id="play" label=t!(play) class on_press=play />
        <Confirm open=asks question on_confirm=start />
    }
}

/// Play, for that game against the computer.
#[component]
pub fn PlayLike(rules: Rules) -> impl IntoView {
    let app = use_app();
    view! { <PlayButton start=move || app.start_against_chosen(GameKind::of(rules)) /> }
}

/// Another game of the kind that was raced: on the Voyage, or against the computer.
#[component]
pub fn MoreLike(course: Option<Course>) -> impl IntoView {
    let app = use_app();
    let Some(mission) = course.and_then(|it| it.mission) else {
        let raced = course.map(|it| GameKind::of_hunt(it.setup));
        let rules = raced.unwrap_or_else(|| chosen_game(&app.settings.read())).rules();
        return view! { <PlayLike rules /> }.into_any();
    };
    let is_open = app.voyage().is_open(mission);
    let sail = move || app.go(if is_open { Route::Mission(mission) } else { Route::Voyage });
    view! { <Button label=t!(play_the_voyage) class="primary large" on_press=sail /> }.into_any()
}
