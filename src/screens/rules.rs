use battleship_core::{Mode, Setup, Weapon};
use battleship_engine::Level;
use battleship_profile::game::{game_kind::GameKind, standings::Mood};
use leptos::prelude::*;

use crate::{
    redraw::paragraph,
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Page, face},
};

#[component]
pub fn Rules() -> AnyView {
    let level = |&id: &Level| {
        let face = face(id, Mood::Calm);
        view! { <dt>{face} <span>{text::character(id)} " " <small>{text::level(id)}</small></span></dt> <dd>{t!(about_level, id)}</dd> }
    };
    let levels = view! { <dl class="levels">{Level::ALL.iter().map(level).collect_view()}</dl> };
    view! {
        <Page title=t!(rules)>
            {chapter(t!(manual_basics_title), t!(manual_basics), None)}
            {chapter(t!(manual_classic_title), t!(manual_classic), Some(fleets(&[Mode::Classic.setup()])))}
            {chapter(t!(manual_planes_title), t!(manual_planes), Some(fleets(&[Mode::Planes.setup(), Mode::Planes10.setup()])))}
            {chapter(t!(manual_retro_title), t!(manual_retro), Some(fleets(&[Mode::Retro.setup()])))}
            {GameKind::presets().filter(|game| game.mode().is_none()).map(preset).collect_view()}
            {chapter(t!(own_rules), t!(manual_own), None)}
            {chapter(t!(voyage), t!(manual_voyage), None)}
            {chapter(t!(puzzles), t!(manual_puzzles), None)}
            {chapter(t!(manual_honours_title), t!(manual_honours), None)}
            {chapter(t!(manual_computer_title), t!(manual_computer), Some(levels.into_any()))}
            {chapter(t!(manual_advice_title), t!(manual_advice), None)}
            {chapter(t!(manual_about_title), t!(manual_about), None)}
        </Page>
    }
    .into_any()
}

fn preset(game: GameKind) -> AnyView {
    let body = format!("{}\n{}", text::rules(game.rules()), t!(manual_game, id = game));
    let figure = if game.rules().is_armed() {
        view! { <crate::play::WeaponLessons weapons=Weapon::ALL.to_vec() /> }.into_any()
    } else {
        fleets(&[game.setup()])
    };
    chapter(&text::game(game), &body, Some(figure))
}

fn chapter(title: &str, body: &str, figure: Option<AnyView>) -> AnyView {
    let paragraphs = body.lines().map(|line| paragraph("", line)).collect_view();
    view! { <section class="chapter"><h2>{title.to_owned()}</h2>{figure}{paragraphs}</section> }
        .into_any()
}

fn fleets(setups: &[Setup]) -> AnyView {
    let (skin, units): (_, Vec<_>) =
        (Skin::of(setups[0]), setups.iter().flat_map(|setup| setup.units()).collect());
    let kinds = units.chunk_by(PartialEq::eq).map(|alike| {
        let unit = alike[0];
        let caption = t!(
            fleet_entry,
            ships = alike.len(),
            class = text::class(unit.class()),
            count = unit.size()
        );
        view! { <li><Silhouette skin unit /> <span>{caption}</span></li> }
    });
    view! { <ul class="fleet" data-skin=skin.id()>{kinds.collect_view()}</ul> }.into_any()
}
