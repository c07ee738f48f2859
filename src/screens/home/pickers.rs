//! Choosing the mode and the opponent.

use battleship_core::{Mode, Side};
use battleship_engine::Level;
use leptos::prelude::*;

use crate::{
    live::{live, live_text},
    skin::{Silhouette, Skin},
    state::App,
    text::{self, t},
    widgets::{Choice, Choices, NameField, SettingSwitch},
};

/// Plane Mode is one card, with its two outlines offered beneath.
const CARDS: [Mode; 3] = [Mode::Classic, Mode::Planes, Mode::Retro];
const OUTLINES: [Mode; 2] = [Mode::Planes, Mode::Planes10];

#[component]
pub fn ModePicker() -> AnyView {
    let app = App::current();
    let mode = Memo::new(move |_| app.settings.read().game.mode().unwrap_or(Mode::Classic));
    let outline = move || OUTLINES.iter().position(|&it| it == mode.get());
    let flies = Memo::new(move |_| outline().is_some());
    let choose = move |mode: Mode| app.change_settings(|settings| settings.game = mode.into());

    let outlines = move || {
        flies.get().then(|| {
            view! {
                <Choices
                    legend=t!(outline_legend)
                    class="outlines"
                    choices=OUTLINES.into_iter().zip([t!(outline_12), t!(outline_10)]).map(|it| card(it, 1)).collect()
                    selected=outline
                    on_pick=move |index: usize| choose(OUTLINES[index])
                />
            }
        })
    };
    view! {
        <Choices
            legend=t!(mode_legend)
            class="cards"
            choices=CARDS.into_iter().zip([t!(game, id = Mode::Classic), t!(plane_mode), t!(game, id = Mode::Retro)]).map(|it| card(it, 3)).collect()
            selected=move || CARDS.iter().position(|&it| it == if flies.get() { Mode::Planes } else { mode.get() })
            on_pick=move |index: usize| choose(CARDS[index])
        />
        {live(outlines)}
    }
    .into_any()
}

/// Pictured by up to `most` units of different sizes.
fn card((mode, label): (Mode, &'static str), most: usize) -> Choice {
    let mut units = mode.setup().units();
    let skin = Skin::of(mode.setup());
    units.dedup_by_key(|unit| unit.size());
    let units = units.into_iter().take(most).map(|unit| view! { <Silhouette skin unit /> });
    let picture = view! { <span class="swatch" data-skin=skin.id()>{units.collect_view()}</span> };
    Choice { label: label.to_owned(), picture: Some(picture.into_any()) }
}

#[component]
pub fn OpponentPicker() -> AnyView {
    let app = App::current();
    let opponent = Memo::new(move |_| app.settings.read().opponent);
    let opponents = || Level::ALL.iter().copied().map(Some).chain([None]);
    let label = |level: Option<Level>| level.map_or(t!(pass_and_play), text::level).into();
    let players = move || {
        opponent.get().is_none().then(|| {
            view! {
                <div class="names">
                    <NameField side=Side::One label=t!(player, number = 1) />
                    <NameField side=Side::Two label=t!(player, number = 2) />
                </div>
                <SettingSwitch label=t!(face_up) detail=t!(about_face_up) field=|settings| &mut settings.face_up />
            }
        })
    };
    view! {
        <Choices
            legend=t!(opponent_legend)
            class="thirds"
            described_by="about-opponent"
            choices=opponents().map(label).collect()
            selected=move || opponents().position(|it| it == opponent.get())
            on_pick=move |index: usize| app.change_settings(|it| it.opponent = Level::ALL.get(index).copied())
        />
        <p id="about-opponent" class="quiet">{live_text(move || opponent.get().map_or(t!(about_pass_and_play), |id| t!(about_level, id)).to_owned())}</p>
        {live(players)}
    }
    .into_any()
}
