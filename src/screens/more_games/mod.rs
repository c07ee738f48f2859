//! Every game that Home does not always show, the house rules and the way to the solver.

mod house_rules;

use battleship_profile::{game::game_kind::GameKind, route::Route, settings::Settings};
use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};
use web_sys::Element;

use crate::{
    app::use_app,
    remount::remounted,
    text::t,
    widgets::{Drawing, GameChoices, Icon, LinkButton, Page, chosen_game, home_of, usual_games},
};
use house_rules::HouseRules;

#[component]
pub fn MoreGames() -> impl IntoView {
    let app = use_app();
    let listed = listed(&app.settings.read());
    let games = Memo::new(move |_| {
        listed.iter().map(|&game| app.settings.read().outlined(game)).collect::<Vec<_>>()
    });
    // An arrow key clicks each radio that it passes, and that must not leave the page.
    let is_passing = StoredValue::new(false);
    let on_key = move |event: KeyboardEvent| is_passing.set_value(event.key().starts_with("Arrow"));
    // By the next frame, the change that follows a click has been heard.
    let on_click = move |event: MouseEvent| {
        if !is_passing.get_value() && event_target::<Element>(&event).tag_name() == "INPUT" {
            request_animation_frame(move || app.go(app.choosing_for.get_value()));
        }
    };
    let chosen = move || chosen_game(&app.settings.read());
    let on_pick = move |game: GameKind| app.change_settings(|it| it.choose(game));
    view! {
        <Page title=t!(more_games) class="more-games" place=home_of(app.settings.read().opponent)>
            <div class="card" on:keydown=on_key on:keyup=move |_| is_passing.set_value(false) on:click=on_click>
                {remounted(move || view! { <GameChoices games=games.get() as_cards=true selected=chosen on_pick /> })}
            </div>
            <div class="actions">
                <a class="button own" href=Route::OwnRules(None).to_string()>
                    <Drawing folder="games" name="own" />
                    <span>{t!(own_rules)} " " <small>{t!(about_own_rules)}</small></span>
                </a>
                <HouseRules />
                <LinkButton to=Route::Solver label=t!(solver) icon=Icon::Solver />
            </div>
        </Page>
    }
}

/// The newer games, any of the first three that has lost its card on Home, and then the player's
/// own seas.
fn listed(settings: &Settings) -> Vec<GameKind> {
    let on_home = settings.cards(&usual_games());
    let mut games: Vec<_> = GameKind::presets().collect();
    games.retain(|&game| {
        game.mode().is_none() || !on_home.iter().any(|it| it.shares_card_with(game))
    });
    games.sort_by_key(|game| (game.mode().is_some(), !game.rules().is_armed()));
    games.dedup_by(|one, other| one.shares_card_with(*other));
    games.extend(settings.own_seas());
    games
}
