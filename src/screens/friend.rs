//! Play a friend: live, on this device, or by link.

use battleship_core::{BySide, Side};
use leptos::{prelude::*, task::spawn_local};

use super::{
    curtain::Curtain, duel::invitation, open_games::OpenGames, parts::hosting,
    play_button::PlayButton, score::score,
};
use crate::{
    model::{
        game_kind::GameKind,
        link::Link,
        occasion::{Against, Slot},
        standings::Mood,
        settings::WithFriend,
    },
    platform::page,
    redraw::{effect, dynamic, dynamic_text, paragraph},
    route::Route,
    skin::Skin,
    state::{App, Key, Screen},
    text::{self, t},
    widgets::{
        Button, Choice, Choices, GameChoices, NameField, Page, SettingSwitch, Status, Switch,
        TextForm, chosen_game, face, player_colour,
    },
};

const WAYS: [WithFriend; 3] = [WithFriend::Live, WithFriend::PassAndPlay, WithFriend::Duel];

pub fn draw(app: &'static App, screen: &Screen) -> AnyView {
    match *screen {
        Screen::Page(_) => choices(app),
        Screen::Curtain(side) => view! { <Curtain overview=app.overview() side /> }.into_any(),
        Screen::Game(..) => invitation(),
    }
}

fn choices(app: &'static App) -> AnyView {
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    let way = Memo::new(move |_| app.settings.read().with_friend);
    effect(move |_| Skin::of(game.get().setup()).apply());
    // It lasts from game to game, and must not be forced on a friend unseen.
    let house_rule = app.settings_now().fire_again.then(|| {
        view! { <SettingSwitch label=t!(fire_again) field=|it| &mut it.fire_again /> }
    });
    let choice = |label: &str, about: &'static str| Choice {
        detail: Some(about.into_any()),
        ..label.into()
    };
    view! {
        <Page title=t!(play_a_friend) class="friend">
            <OpenGames remote=true remove />
            <Choices
                legend=t!(way_legend)
                class="ways"
                choices=vec![choice(t!(live), t!(about_live)), choice(t!(pass_and_play), t!(about_pass_and_play)), choice(t!(duel), t!(about_duel))]
                selected=move || WAYS.iter().position(|&it| it == way.get())
                on_pick=move |index: usize| app.change_settings(|it| it.with_friend = WAYS[index])
            />
            <GameChoices
                games=GameKind::presets().chain(app.settings_now().games.into_iter().filter(|it| !it.is_preset())).collect()
                selected=move || game.get()
                on_pick=move |game: GameKind| app.change_settings(|it| it.choose(game))
            />
            {house_rule}
            {dynamic(move || match way.get() {
                WithFriend::Live => untrack(|| between_devices(app, game)),
                WithFriend::PassAndPlay => untrack(|| pass_and_play(app, game)),
                WithFriend::Duel => untrack(|| duel(app, game)),
            })}
            <PasteLink />
        </Page>
    }
    .into_any()
}

fn remove(app: &'static App, key: Key) {
    match key {
        Key::Save(Slot::Live(id)) => app.abandon_live(id),
        key => app.store.remove(key),
    }
}

fn between_devices(app: &'static App, game: Memo<GameKind>) -> AnyView {
    let is_starting = RwSignal::new(false);
    let start = move || {
        let rules = app.settings_now().rules(game.get_untracked());
        is_starting.set(true);
        spawn_local(async move {
            let host = hosting().await;
            // The player may have gone elsewhere meanwhile.
            if is_starting.try_get_untracked().is_some() {
                host(app, rules);
            }
        });
    };
    view! {
        <NameField label=t!(your_name) field=|it| &mut it.own_name />
        <div class="start" aria-busy=move || is_starting.get().to_string()>
            <Button label=t!(play) class="primary large" unavailable=move || is_starting.get() on_press=start />
            {paragraph("quiet", t!(about_relays))}
        </div>
    }
    .into_any()
}

fn pass_and_play(app: &'static App, game: Memo<GameKind>) -> AnyView {
    let series =
        Memo::new(move |_| app.running_series().filter(|it| it.score != BySide::default()));
    let keeps_score = RwSignal::new(true);
    let running = move || {
        let names = text::participants(Against::Friend, &app.settings.read().names, true);
        series.get().map(|series| {
            view! {
                {score(&names, series.score)}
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
                {face(None, Signal::stored(Mood::Calm))}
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
    let (app, status) = (App::current(), Status::default());
    let open = move |pasted: String| {
        let checked = Link::find(&pasted);
        match &checked {
            Ok(link) => app.go(Route::to_link(link)),
            Err(error) => {
                status.say(text::link_error(*error));
                page::reveal("#status");
            }
        }
        checked.is_ok()
    };
    view! {
        <p id="status" role="status" class="warning">{dynamic_text(move || status.or(String::new))}</p>
        <TextForm id="pasted" label=t!(paste_link) placeholder=t!(paste_link) submit=t!(open) on_enter=open />
    }
    .into_any()
}
