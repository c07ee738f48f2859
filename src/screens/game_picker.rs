//! Choosing the game.

use battleship_profile::{game::game_kind::GameKind, route::Route};
use leptos::prelude::*;

use crate::{
    app::use_app,
    redraw::{dynamic, effect},
    text::t,
    widgets::{GameChoices, Icon, link_button, usual_games},
};

#[component]
pub fn GamePicker(
    game: Memo<GameKind>,
    /// The page that it is on.
    page: Route,
) -> AnyView {
    let app = use_app();
    effect(move |_| app.choosing_for.set_value(page.clone()));
    let cards = Memo::new(move |_| app.settings.read().cards(&usual_games()));
    let on_pick = move |game: GameKind| app.change_settings(|settings| settings.choose(game));
    view! {
        <section class="game-picker">
            {dynamic(move || view! { <GameChoices games=cards.get() as_cards=true selected=move || game.get() on_pick /> })}
            <div class="actions">
                {link_button(&Route::MoreGames, "plain", Icon::Games, t!(more_games), String::new())}
            </div>
        </section>
    }
    .into_any()
}
