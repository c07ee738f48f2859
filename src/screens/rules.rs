//! The manual: a card for each game, and for each thing that all of them share.

use battleship_core::{Mode, Setup, Weapon};
use battleship_engine::Level;
use battleship_profile::game::game_kind::GameKind;
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    marking::HowToSolve,
    play::WeaponLessons,
    remount::Sentence,
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Captain, Drawing, Page},
};

#[component]
pub fn Rules() -> impl IntoView {
    let others = GameKind::presets().filter(|game| game.mode().is_none());
    view! {
        <Page title=t!(rules) class="manual" place=Sea::Islands>
            <div class="chapters">
                <Chapter title=t!(manual_basics_title) picture=("places", "corner") text=t!(manual_basics)>
                    <p>{t!(manual_settling)}</p>
                </Chapter>
                <Chapter title=t!(manual_classic_title) picture=("games", "classic") text=t!(manual_classic)>
                    <Fleets setups=vec![Mode::Classic.setup()] />
                </Chapter>
                <Chapter title=t!(manual_planes_title) picture=("games", "planes") text=t!(manual_planes)>
                    <Fleets setups=vec![Mode::Planes.setup(), Mode::Planes10.setup()] />
                </Chapter>
                <Chapter title=t!(manual_retro_title) picture=("games", "1986") text=t!(manual_retro)>
                    <Fleets setups=vec![Mode::Retro.setup()] />
                </Chapter>
                {others.map(|game| view! { <PresetChapter game /> }).collect_view()}
                <Chapter title=t!(own_rules) picture=("games", "own") text=t!(manual_own) />
                <Chapter title=t!(voyage) picture=("places", "voyage") text=t!(manual_voyage) />
                <Chapter title=t!(patrol) picture=("places", "patrol") text=t!(manual_patrol) />
                <Chapter title=t!(puzzles) picture=("places", "puzzles") text=t!(manual_puzzles) />
                <Chapter title=t!(lighthouse) picture=("places", "lighthouse") text=t!(manual_lighthouse_levels)><HowToSolve /></Chapter>
                <Chapter title=t!(manual_honours_title) text=t!(manual_honours) />
                <Chapter title=t!(manual_computer_title) text=t!(manual_computer)><Opponents /></Chapter>
                <Chapter title=t!(manual_advice_title) text=t!(manual_advice) />
                <Chapter title=t!(manual_about_title) text=t!(manual_about)>
                    <p>{t!(typeface_credit)} " " <a href="nunito-licence.txt" target="_blank">"SIL Open Font License"</a></p>
                </Chapter>
            </div>
        </Page>
    }
}

/// Its children follow the text.
#[component]
fn Chapter(
    #[prop(into)] title: String,
    /// The folder and the name of a drawing.
    #[prop(optional)]
    picture: Option<(&'static str, &'static str)>,
    /// A line for each paragraph.
    #[prop(into)]
    text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="card">
            <h2 class="illustrated">{picture.map(|(folder, name)| view! { <Drawing folder name /> })} <span>{title}</span></h2>
            {text.lines().map(|text| view! { <p><Sentence text /></p> }).collect_view()}
            {children.map(|children| children())}
        </section>
    }
}

#[component]
fn PresetChapter(game: GameKind) -> impl IntoView {
    let text = format!("{}\n{}", text::rules(game.rules()), t!(manual_game, id = game));
    let picture = ("games", game.rules().preset()?.id());
    Some(view! {
        <Chapter title=text::game(game) picture text>
            <Show when=move || game.rules().is_armed() fallback=move || view! { <Fleets setups=vec![game.setup()] /> }>
                <WeaponLessons weapons=Weapon::ALL.to_vec() />
            </Show>
        </Chapter>
    })
}

/// Each kind of ship or plane in those setups, which share a skin.
#[component]
fn Fleets(setups: Vec<Setup>) -> impl IntoView {
    let skin = Skin::of(setups[0]);
    let units: Vec<_> = setups.iter().flat_map(|setup| setup.units()).collect();
    let kinds = units.chunk_by(PartialEq::eq).map(|alike| {
        let (unit, ships) = (alike[0], alike.len());
        let caption =
            t!(fleet_entry, ships, class = text::class(unit.class()), count = unit.size());
        view! { <li><Silhouette skin unit /> <span>{caption}</span></li> }
    });
    view! { <ul class="roster">{kinds.collect_view()}</ul> }
}

#[component]
fn Opponents() -> impl IntoView {
    let opponent = |&who: &Level| {
        view! { <li class="illustrated"><Captain who /><p><b>{text::opponent(who)}</b> " " {t!(about_level, id = who)}</p></li> }
    };
    view! { <ul class="menu">{Level::ALL.iter().map(opponent).collect_view()}</ul> }
}
