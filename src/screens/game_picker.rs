//! Choosing the game and its house rules.

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::game_kind::GameKind,
    redraw::{dynamic, effect, paragraph},
    route::Route,
    skin::{Silhouette, Skin},
    state::App,
    text::{self, t},
    widgets::{
        Button, Choice, Choices, Dialog, GameChoices, Icon, SettingSwitch, link_button, usual_games,
    },
};

const OUTLINES: [Mode; 2] = [Mode::Planes, Mode::Planes10];

#[component]
pub fn GamePicker(
    game: Memo<GameKind>,
    /// The page that it is on.
    page: Route,
    #[prop(optional)] shows_house_rules: bool,
) -> AnyView {
    let app = App::current();
    effect(move |_| app.choosing_for.set_value(page.clone()));
    let cards = Memo::new(move |_| app.settings.read().cards(&usual_games()));
    let on_pick = move |game: GameKind| app.change_settings(|settings| settings.choose(game));
    let open = RwSignal::new(shows_house_rules);
    view! {
        <section class="game-picker">
            {dynamic(move || view! { <GameChoices games=cards.get() selected=move || game.get() on_pick /> })}
            <div class="actions">
                {link_button(&Route::MoreGames, "plain", Icon::Games, t!(more_games), String::new())}
                <Button id="house-rules" label=t!(house_rules) class="plain" icon=Icon::Settings on_press=move || open.set(true) />
            </div>
            <Dialog open title=t!(house_rules)>
                {house_rules(app, game)}
                <Button label=t!(done) class="primary" autofocus=true on_press=move || open.set(false) />
            </Dialog>
        </section>
    }
    .into_any()
}

fn house_rules(app: &'static App, game: Memo<GameKind>) -> Vec<AnyView> {
    let options =
        Memo::new(move |_| (game.get().setup().has_planes(), game.get().takes_house_rule()));
    let outline = |(mode, label): (Mode, &str)| Choice {
        picture: Some(
            view! { <Silhouette skin=Skin::Paper unit=mode.setup().unit(0) /> }.into_any(),
        ),
        ..label.into()
    };
    let outlines = move || {
        view! {
            <Choices
                legend=t!(outline_legend)
                class="outlines"
                choices=OUTLINES.into_iter().zip([t!(outline_12), t!(outline_10)]).map(outline).collect()
                selected=move || OUTLINES.iter().position(|&mode| game.get() == mode.into())
                on_pick=move |index: usize| app.change_settings(|it| it.choose(OUTLINES[index].into()))
            />
        }
    };
    let fire_again =
        || view! { <SettingSwitch label=t!(fire_again) field=|it| &mut it.fire_again /> };
    vec![
        dynamic(move || paragraph("quiet", text::rules(app.settings.read().rules(game.get())))),
        dynamic(move || options.get().0.then(outlines)),
        dynamic(move || options.get().1.then(fire_again)),
    ]
}
