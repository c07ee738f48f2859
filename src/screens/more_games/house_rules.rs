//! The outline of the planes, and firing again.

use battleship_core::Mode;
use battleship_profile::game::game_kind::GameKind;
use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    redraw::{dynamic, paragraph},
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Button, Choice, Choices, Dialog, Icon, SettingSwitch, chosen_game, usual_games},
};

const OUTLINES: [Mode; 2] = [Mode::Planes, Mode::Planes10];

/// A button, and the dialog that it opens. Done leads back to where the game is being chosen.
#[component]
pub fn HouseRules() -> AnyView {
    let (app, open) = (use_app(), RwSignal::new(false));
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    view! {
        <Button label=t!(house_rules) icon=Icon::Settings on_press=move || open.set(true) />
        <Dialog open title=t!(house_rules)>
            {options(app, game)}
            <Button label=t!(done) class="primary" autofocus=true on_press=move || app.go(app.choosing_for.get_value()) />
        </Dialog>
    }
    .into_any()
}

fn options(app: &'static App, game: Memo<GameKind>) -> Vec<AnyView> {
    let takes_house_rule = Memo::new(move |_| game.get().takes_house_rule());
    let outline = |(mode, label): (Mode, &str)| Choice {
        picture: Some(
            view! { <Silhouette skin=Skin::Paper unit=mode.setup().unit(0) /> }.into_any(),
        ),
        ..label.into()
    };
    let usual = usual_games().into_iter().find(|game| game.setup().has_planes());
    let plane_mode = move || app.settings.read().outlined(usual.unwrap_or(OUTLINES[0].into()));
    let outlines = move || {
        view! {
            <Choices
                legend=t!(outline_legend)
                class="outlines titled"
                choices=OUTLINES.into_iter().zip([t!(outline_12), t!(outline_10)]).map(outline).collect()
                selected=move || OUTLINES.iter().position(|&mode| plane_mode() == mode.into())
                on_pick=move |index: usize| app.change_settings(|it| it.set_outline(OUTLINES[index].into()))
            />
        }
    };
    let fire_again =
        || view! { <SettingSwitch label=t!(fire_again) field=|it| &mut it.fire_again /> };
    let summary = move || {
        let sentence = text::rules(app.settings.read().rules(game.get()));
        t!(labelled_sentence, label = text::game_in_a_sentence(game.get()), sentence)
    };
    vec![
        dynamic(move || paragraph("quiet", summary())),
        dynamic(move || takes_house_rule.get().then(fire_again)),
        outlines().into_any(),
    ]
}
