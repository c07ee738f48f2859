//! Choosing a game.

use battleship_core::Mode;
use battleship_profile::{game::game_kind::GameKind, settings::Settings};
use leptos::prelude::*;

use super::{Choice, Choices, drawing};
use crate::{
    app::use_app,
    redraw::dynamic,
    skin::Skin,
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

/// Its drawing in `art/games`.
pub fn picture_of(game: GameKind) -> &'static str {
    match game.rules().preset() {
        Some(_) if game.setup().has_planes() => Mode::Planes.id(),
        Some(preset) => preset.id(),
        None => "own",
    }
}

/// A game as a picture, a name and a few words. Both outlines of plane get the same one.
pub fn game_card(game: GameKind) -> Choice {
    let id = picture_of(game);
    let label = match game.rules().preset() {
        Some(_) if game.setup().has_planes() => t!(plane_mode).to_owned(),
        Some(_) => text::game(game),
        None => t!(own_rules).to_owned(),
    };
    let about = if game.is_preset() { t!(about_game, id).to_owned() } else { text::game(game) };
    let (value, skin) = (Some(game.to_string()), Some(Skin::of(game.setup())));
    Choice {
        label,
        value,
        skin,
        picture: Some(drawing("games", id)),
        detail: Some(view! { {about} " " {house_rules(game)} }.into_any()),
    }
}

/// A tag on the picture for whatever has been changed under House rules.
fn house_rules(game: GameKind) -> AnyView {
    let app = use_app();
    let is_other_outline =
        game.is_preset() && game.setup().has_planes() && !usual_games().contains(&game);
    let outline = is_other_outline.then(|| t!(plane_squares, count = game.setup().unit(0).size()));
    let fires_again = Memo::new(move |_| app.settings.read().fire_again && game.takes_house_rule());
    dynamic(move || {
        let again = if fires_again.get() { t!(again) } else { "" };
        let words = text::dotted(&[outline.as_deref().unwrap_or_default(), again]);
        (!words.is_empty()).then(|| view! { <b class="tag">{words}</b> })
    })
}

#[component]
pub fn GameChoices(
    games: Vec<GameKind>,
    /// Pictures, or else names alone.
    #[prop(optional)]
    as_cards: bool,
    #[prop(into)] selected: Callback<(), GameKind>,
    #[prop(into)] on_pick: Callback<(GameKind,)>,
) -> AnyView {
    let choice =
        |&game: &GameKind| if as_cards { game_card(game) } else { text::game(game).into() };
    let choices = games.iter().map(choice).collect();
    let games = StoredValue::new(games);
    view! {
        <Choices
            legend=t!(mode_legend)
            class=if as_cards { "cards" } else { "compact" }
            choices
            selected=move || games.read_value().iter().position(|&game| game == selected.run(()))
            on_pick=move |index: usize| on_pick.run((games.get_value()[index],))
        />
    }
    .into_any()
}
