use battleship_core::Rules;
use battleship_profile::game::game_kind::GameKind;
use leptos::prelude::*;

use crate::{
    state::App,
    text::t,
    widgets::{Button, Confirm, Question, chosen_game},
};

/// Play, for someone who came by a friend's link: that game if it is a preset, against the computer.
pub fn play_like(rules: Rules) -> AnyView {
    let app = crate::state::use_app();
    let start = move || {
        let settings = app.settings_now();
        let game = Some(GameKind::of(rules)).filter(|it| it.is_preset());
        let game = game.unwrap_or_else(|| chosen_game(&settings));
        app.start_against(settings.rules(game), settings.opponent);
    };
    view! { <PlayButton start /> }.into_any()
}

/// Starts a game, and asks first if that would replace one in progress.
#[component]
pub fn PlayButton(
    #[prop(into)] start: Callback<()>,
    #[prop(optional)] asks_at_once: bool,
) -> AnyView {
    let (app, asks) = (crate::state::use_app(), RwSignal::new(asks_at_once));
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
