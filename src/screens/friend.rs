//! Play a friend: on another phone, on this one, or by link.

use battleship_core::Side;
use battleship_profile::{
    avatar::Avatar,
    game::{against::Against, game_kind::GameKind, standings::Mood},
    route::Route,
    settings::WithFriend,
};
use leptos::prelude::*;

use super::{live::PlayerFields, open_games::OpenGames};
use crate::{
    app::{App, use_app},
    platform::page,
    redraw::{dynamic, dynamic_text, effect, paragraph},
    skin::Skin,
    text::{self, t},
    widgets::{
        Button, Choice, Choices, GamePicker, Icon, NameField, Page, PlayButton, Score, SettingSwitch, Status, Switch, TextForm,
        chosen_game, face, player_colour,
    },
};

const WAYS: [WithFriend; 3] = [WithFriend::Live, WithFriend::PassAndPlay, WithFriend::Duel];

pub fn draw(app: &'static App) -> AnyView {
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    let way = Memo::new(move |_| app.settings.read().with_friend);
    effect(move |_| Skin::of(game.get().setup()).apply());
    // It lasts from game to game, and must not be forced on a friend unseen.
    let house_rule = app.settings_now().fire_again.then(|| {
        view! { <SettingSwitch label=t!(fire_again) field=|it| &mut it.fire_again /> }
    });
    view! {
        <Page title=t!(play_a_friend) class="friend">
            <OpenGames remote=true />
            <Choices
                legend=t!(way_legend)
                class="ways"
                choices=WAYS.map(choice).into()
                selected=move || WAYS.iter().position(|&it| it == way.get())
                on_pick=move |index: usize| app.change_settings(|it| it.with_friend = WAYS[index])
            />
            <GamePicker game page=Route::Friend />
            {house_rule}
            {dynamic(move || match way.get() {
                WithFriend::Live => untrack(|| live(app, game)),
                WithFriend::PassAndPlay => untrack(|| pass_and_play(app, game)),
                WithFriend::Duel => untrack(|| duel(app, game)),
            })}
            <PasteLink />
        </Page>
    }
    .into_any()
}

fn choice(way: WithFriend) -> Choice {
    let (label, about, icon) = match way {
        WithFriend::Live => (t!(live), t!(about_live), Some(Icon::TwoPhones)),
        WithFriend::PassAndPlay => (t!(pass_and_play), t!(about_pass_and_play), Some(Icon::Phone)),
        WithFriend::Duel => (t!(duel), t!(about_duel), None),
    };
    Choice { detail: Some(about.into_any()), picture: icon.map(Icon::view), ..label.into() }
}

fn live(app: &'static App, game: Memo<GameKind>) -> AnyView {
    let start = move || app.host_live(app.settings_now().rules(game.get_untracked()));
    view! {
        <PlayerFields />
        <Button label=t!(play) class="primary large" on_press=start />
        {paragraph("quiet", t!(about_relays))}
    }
    .into_any()
}

fn pass_and_play(app: &'static App, game: Memo<GameKind>) -> AnyView {
    let series = Memo::new(move |_| {
        app.store.series_between(&app.settings.get().names).filter(|it| it.games() > 0)
    });
    let keeps_score = RwSignal::new(true);
    let running = move || {
        let names = text::participants(Against::PassAndPlay, &app.settings.read().names, true);
        series.get().map(|series| {
            view! {
                <Score names wins=series.score />
                <Switch label=t!(keep_score) is_on=move || keeps_score.get() on_change=move |it: bool| keeps_score.set(it) />
            }
        })
    };
    let start = move || {
        let series = series.get_untracked().filter(|_| keeps_score.get_untracked());
        app.start_pass_and_play(
            app.settings_now().rules(game.get_untracked()),
            series.unwrap_or_default(),
        );
    };
    let player = |side: Side, field| {
        view! {
            <div data-player=player_colour(side)>
                {face(Avatar::default(), Mood::Calm)}
                <NameField label=t!(player, number = side.index() + 1) field />
            </div>
        }
    };
    view! {
        <div class="names">
            {player(Side::One, |it| &mut it.names[Side::One])}
            {player(Side::Two, |it| &mut it.names[Side::Two])}
        </div>
        {dynamic(running)}
        <SettingSwitch label=t!(face_up) detail=t!(about_face_up) field=|it| &mut it.face_up />
        <PlayButton start />
    }
    .into_any()
}

fn duel(app: &'static App, game: Memo<GameKind>) -> AnyView {
    let is_refused = move || !game.get().suits_a_duel();
    let start = move || app.start_duel(app.settings_now().rules(game.get_untracked()));
    view! {
        <NameField label=t!(your_name) field=|it| &mut it.own_name />
        {dynamic(move || is_refused().then(|| paragraph("warning", t!(no_salvo_duel))))}
        <Button label=t!(play) class="primary large" unavailable=is_refused on_press=start />
    }
    .into_any()
}

#[component]
fn PasteLink() -> AnyView {
    let (app, status) = (use_app(), Status::default());
    let open = move |pasted: String| {
        let opened = Route::find(&pasted).map(|route| app.go(route));
        if let Err(error) = opened {
            status.say(text::link_error(error));
            page::reveal("#status");
        }
        opened.is_ok()
    };
    view! {
        <p id="status" role="status" class="warning">{dynamic_text(move || status.or(String::new))}</p>
        <TextForm id="pasted" label=t!(paste_link) placeholder=t!(paste_link) submit=t!(open) on_enter=open />
    }
    .into_any()
}
