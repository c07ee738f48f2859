//! Choosing a game.

use battleship_core::Mode;
use battleship_profile::{game::game_kind::GameKind, route::Route, settings::Settings};
use leptos::prelude::*;

use super::{Choice, Choices, Drawing, Icon, LinkButton};
use crate::{
    app::use_app,
    remount::remounted,
    text::{self, t},
};

/// The games that speakers of the language know best. A newcomer starts on the first.
pub fn usual_games() -> Vec<GameKind> {
    t!(usual_games).split(' ').filter_map(|id| id.parse().ok()).collect()
}

pub fn chosen_game(settings: &Settings) -> GameKind {
    let usual = || usual_games().first().copied();
    settings
        .outlined(settings.games.first().copied().or_else(usual).unwrap_or(Mode::Classic.into()))
}

/// Plane Mode, with the outline that the player has chosen or knows best.
pub fn plane_mode(settings: &Settings) -> GameKind {
    let usual = usual_games().into_iter().find(|game| game.setup().has_planes());
    settings.outlined(usual.unwrap_or(Mode::Planes.into()))
}

/// The name of its drawing in `art/games`. Both outlines of plane get the same one.
pub fn picture_of(game: GameKind) -> &'static str {
    match game.rules().preset() {
        Some(_) if game.setup().has_planes() => Mode::Planes.id(),
        preset => preset.map_or("own", |it| it.id()),
    }
}

/// The player's three games as pictures, and the way to the rest.
#[component]
pub fn GamePicker(
    game: Memo<GameKind>,
    /// The page that it is on, which More games leads back to.
    page: Route,
) -> impl IntoView {
    let app = use_app();
    app.choosing_for.set_value(page);
    let cards = Memo::new(move |_| app.settings.read().cards(&usual_games()));
    let on_pick = move |game: GameKind| app.change_settings(|settings| settings.choose(game));
    view! {
        <div class="game-picker">
            {remounted(move || view! { <GameChoices games=cards.get() as_cards=true selected=game on_pick /> })}
            <LinkButton to=Route::MoreGames label=t!(more_games) class="plain small" icon=Icon::Games />
        </div>
    }
}

#[component]
pub fn GameChoices(
    games: Vec<GameKind>,
    /// Pictures, or else names alone.
    #[prop(optional)]
    as_cards: bool,
    #[prop(into)] selected: Signal<GameKind>,
    #[prop(into)] on_pick: Callback<(GameKind,)>,
) -> impl IntoView {
    let choice = |&game: &GameKind| if as_cards { card(game) } else { text::game(game).into() };
    let choices = games.iter().map(choice).collect();
    let games = StoredValue::new(games);
    view! {
        <Choices
            legend=t!(mode_legend)
            class=if as_cards { "cards" } else { "compact" }
            choices
            selected=move || games.read_value().iter().position(|&game| game == selected.get())
            on_pick=move |index: usize| on_pick.run((games.get_value()[index],))
        />
    }
}

/// A game as a picture, a name and a few words.
fn card(game: GameKind) -> Choice {
    let id = picture_of(game);
    let (label, about) = match game.is_preset() {
        true => (text::game_in_a_sentence(game), t!(about_game, id).to_owned()),
        false => (t!(own_rules).to_owned(), text::game(game)),
    };
    Choice {
        label,
        value: Some(game.to_string()),
        picture: Some(view! { <Drawing folder="games" name=id /> }.into_any()),
        detail: Some(view! { {about} " " <HouseRulesTag game /> }.into_any()),
    }
}

/// Whatever has been changed under House rules.
#[component]
fn HouseRulesTag(game: GameKind) -> impl IntoView {
    let app = use_app();
    let is_other_outline =
        game.is_preset() && game.setup().has_planes() && !usual_games().contains(&game);
    let outline = is_other_outline.then(|| t!(plane_squares, count = game.setup().unit(0).size()));
    let fires_again = Memo::new(move |_| app.settings.read().fire_again && game.takes_house_rule());
    remounted(move || {
        let again = if fires_again.get() { t!(again) } else { "" };
        let words = text::dotted(&[outline.as_deref().unwrap_or_default(), again]);
        (!words.is_empty()).then(|| view! { <b class="tag">{words}</b> })
    })
}
