//! The outline of the planes, and firing again.

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    app::use_app,
    remount::RemountedText,
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Button, Choice, Choices, Dialog, Icon, SettingSwitch, chosen_game, plane_mode},
};

const OUTLINES: [Mode; 2] = [Mode::Planes, Mode::Planes10];

/// A button, and the dialog that it opens. Done leads back to where the game is being chosen.
#[component]
pub fn HouseRules() -> impl IntoView {
    let (app, open) = (use_app(), RwSignal::new(false));
    let game = move || chosen_game(&app.settings.read());
    let summary = move || {
        let sentence = text::rules(app.settings.read().rules(game()));
        t!(labelled_sentence, label = text::game_in_a_sentence(game()), sentence)
    };
    view! {
        <Button label=t!(house_rules) icon=Icon::Settings on_press=move || open.set(true) />
        <Dialog open title=t!(house_rules)>
            <p class="quiet"><RemountedText text=summary /></p>
            <Show when=move || game().takes_house_rule()>
                <SettingSwitch label=t!(fire_again) field=|it| &mut it.fire_again />
            </Show>
            <Outlines />
            <Button label=t!(done) class="primary" autofocus=true on_press=move || app.go(app.choosing_for.get_value()) />
        </Dialog>
    }
}

#[component]
fn Outlines() -> impl IntoView {
    let app = use_app();
    let outline = |(mode, label): (Mode, &str)| Choice {
        picture: Some(
            view! { <Silhouette skin=Skin::Paper unit=mode.setup().unit(0) /> }.into_any(),
        ),
        ..label.into()
    };
    view! {
        <Choices
            legend=t!(outline_legend)
            class="outlines titled"
            choices=OUTLINES.into_iter().zip([t!(outline_12), t!(outline_10)]).map(outline).collect()
            selected=move || OUTLINES.iter().position(|&mode| plane_mode(&app.settings.read()) == mode.into())
            on_pick=move |index: usize| app.change_settings(|it| it.set_outline(OUTLINES[index].into()))
        />
    }
}
