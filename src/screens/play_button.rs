use battleship_core::Rules;
use battleship_profile::game::game_kind::GameKind;
use leptos::prelude::*;

use crate::{
    app::use_app,
    text::t,
    widgets::{Button, Confirm, Question},
};

/// Play, for that game against the computer.
pub fn play_like(rules: Rules) -> AnyView {
    let app = use_app();
    let start = move || {
        let settings = app.settings_now();
        app.start_against(settings.rules(GameKind::of(rules)), settings.opponent);
    };
    view! { <PlayButton start /> }.into_any()
}

/// Starts a game, and asks first if that would replace one in progress.
#[component]
pub fn PlayButton(
    #[prop(into)] start: Callback<()>,
    #[prop(optional)] asks_at_once: bool,
) -> AnyView {
    let (app, asks) = (use_app(), RwSignal::new(asks_at_once));
    let play =
        move || if app.store.game_in_progress().is_some() { asks.set(true) } else { start.run(()) };
    let question = Question {
        title: t!(confirm_replacing),
        yes: t!(confirm_replacing_yes),
        no: t!(confirm_replacing_no),
    };
    view! {
        <Button id="play" label=t!(play) class="primary large" on_press=play />
        <Confirm open=asks question on_confirm=start />
    }
    .into_any()
}
