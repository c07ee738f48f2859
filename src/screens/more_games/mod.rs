//! Every game that Home does not always show, the house rules and the way to the solver.

mod house_rules;
mod own_rules;
mod sheet_fields;

use battleship_profile::{game::game_kind::GameKind, route::Route};
use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};
use web_sys::Element;

pub use own_rules::draw as own_rules;

use crate::{
    app::App,
    redraw::dynamic,
    text::t,
    widgets::{GameChoices, Icon, Page, chosen_game, drawing, link_button, usual_games},
};

pub fn draw(app: &'static App) -> AnyView {
    let chosen = move || chosen_game(&app.settings.read());
    // The newer games, any of the first three that has lost its card on Home, and then the
    // player's own seas.
    let settings = app.settings_now();
    let on_home = settings.cards(&usual_games());
    let mut games: Vec<_> = GameKind::presets().collect();
    games.retain(|&game| {
        game.mode().is_none() || !on_home.iter().any(|it| it.shares_card_with(game))
    });
    games.sort_by_key(|game| (game.mode().is_some(), !game.rules().is_armed()));
    games.dedup_by(|one, other| one.shares_card_with(*other));
    games.extend(settings.own_seas());
    let games = Memo::new(move |_| {
        games.iter().map(|&game| app.settings.read().outlined(game)).collect::<Vec<_>>()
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
    let on_pick = move |game: GameKind| app.change_settings(|it| it.choose(game));
    view! {
        <Page title=t!(more_games) class="more-games">
            <div on:keydown=on_key on:keyup=move |_| is_passing.set_value(false) on:click=on_click>
                {dynamic(move || view! { <GameChoices games=games.get() as_cards=true selected=chosen on_pick /> })}
            </div>
            <a class="button own" href=Route::OwnRules(None).to_string()>
                {drawing("games", "own")}
                <span>{t!(own_rules)} " " <small>{t!(about_own_rules)}</small></span>
            </a>
            <div class="actions">
                <house_rules::HouseRules />
                {link_button(&Route::Solver, "", Icon::Solver, t!(solver), String::new())}
            </div>
        </Page>
    }
    .into_any()
}
