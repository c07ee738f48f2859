//! Choosing a game.

use battleship_core::Mode;
use leptos::prelude::*;

use super::{Choice, Choices, drawing};
use crate::{
    model::{game_kind::GameKind, settings::Settings},
    skin::Skin,
    text::{self, t},
};

/// The games that speakers of the language know best. A newcomer starts on the first.
pub fn usual_games() -> Vec<GameKind> {
    t!(usual_games).split(' ').filter_map(|id| id.parse().ok()).collect()
}

pub fn chosen_game(settings: &Settings) -> GameKind {
    let usual = || usual_games().first().copied();
    settings.games.first().copied().or_else(usual).unwrap_or(Mode::Classic.into())
}

/// A game as a picture, a name and a few words. Both outlines of plane get the same one.
pub fn game_card(game: GameKind) -> Choice {
    let (id, label) = match game.rules().preset() {
        _ if game.setup().has_planes() => (Mode::Planes.id(), t!(plane_mode).to_owned()),
        Some(preset) => (preset.id(), text::game(game)),
        None => ("own", t!(own_rules).to_owned()),
    };
    let about = if game.is_preset() { t!(about_game, id).to_owned() } else { text::game(game) };
    let (value, skin) = (Some(game.to_string()), Some(Skin::of(game.setup())));
    Choice {
        label,
        value,
        skin,
        picture: Some(drawing("games", id)),
        detail: Some(about.into_any()),
    }
}

#[component]
pub fn GameChoices(
    games: Vec<GameKind>,
    #[prop(into)] selected: Callback<(), GameKind>,
    #[prop(into)] on_pick: Callback<(GameKind,)>,
) -> AnyView {
    let choices = games.iter().copied().map(game_card).collect();
    let games = StoredValue::new(games);
    view! {
        <Choices
            legend=t!(mode_legend)
            class="cards"
            choices
            selected=move || games.read_value().iter().position(|&game| game == selected.run(()))
            on_pick=move |index: usize| on_pick.run((games.get_value()[index],))
        />
    }
    .into_any()
}
