//! Choosing the game, its house rules and the opponent.

use battleship_core::Mode;
use battleship_engine::Level;
use leptos::prelude::*;

use super::nav_links::link;
use crate::{
    model::{game_kind::GameKind, achievements::Achievements, standings::Mood},
    redraw::{dynamic, dynamic_text, paragraph},
    route::Route,
    skin::{Silhouette, Skin},
    state::{App, Key},
    text::{self, t},
    widgets::{
        Button, Choice, Choices, Dialog, GameChoices, Icon, SettingSwitch, face, stars, usual_games,
    },
};

const OUTLINES: [Mode; 2] = [Mode::Planes, Mode::Planes10];

#[component]
pub fn GamePicker(game: Memo<GameKind>) -> AnyView {
    let app = App::current();
    let cards = Memo::new(move |_| app.settings.read().cards(&usual_games()));
    let on_pick = move |game: GameKind| app.change_settings(|settings| settings.choose(game));
    let open = RwSignal::new(false);
    view! {
        <section class="game-picker">
            {dynamic(move || view! { <GameChoices games=cards.get() as_cards=true selected=move || game.get() on_pick /> })}
            <div class="actions">
                {link(&Route::MoreGames, "plain", Icon::Games, t!(more_games), String::new())}
                <Button label=t!(house_rules) class="plain" icon=Icon::Settings on_press=move || open.set(true) />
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

#[component]
pub fn OpponentPicker(game: Memo<GameKind>) -> AnyView {
    let app = App::current();
    let opponent = Memo::new(move |_| app.settings.read().opponent);
    let achievements = Memo::new(move |_| app.store.watch::<Achievements>(Key::Achievements));
    let choice = |&level: &Level| {
        let mood = move || if opponent.get() == level { Mood::Glad } else { Mood::Calm };
        Choice {
            label: text::level(level).to_owned(),
            value: Some(level.to_string()),
            picture: Some(face(Some(level), Signal::derive(mood))),
            detail: Some(dynamic(move || stars(achievements.read().stars(game.get(), level)))),
        }
    };
    view! {
        <Choices
            legend=t!(opponent_legend)
            class="ladder"
            described_by="about-opponent"
            choices=Level::ALL.iter().map(choice).collect()
            selected=move || Level::ALL.iter().position(|&level| level == opponent.get())
            on_pick=move |index: usize| app.change_settings(|it| it.opponent = Level::ALL[index])
        />
        <p id="about-opponent" class="quiet">{dynamic_text(move || t!(about_level, id = opponent.get()).to_owned())}</p>
    }
    .into_any()
}
