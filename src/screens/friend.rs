//! Play a friend: on another device, on this one, or by link.

use battleship_core::{Rules, Side};
use battleship_profile::{
    avatar::Avatar, game::against::Against, route::Route, settings::WithFriend,
};
use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    platform::page,
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{
        Button, Choice, Choices, Drawing, Face, GamePicker, NameField, OpenGames, Page, PlayButton,
        PlayerFields, Score, SettingSwitch, Status, Switch, TextForm, chosen_game, player_colour,
    },
};

const WAYS: [WithFriend; 3] = [WithFriend::Live, WithFriend::PassAndPlay, WithFriend::Duel];

#[component]
pub fn PlayAFriend() -> impl IntoView {
    let app = use_app();
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    let way = Memo::new(move |_| app.settings.read().with_friend);
    // It lasts from game to game, and must not be forced on a friend unseen.
    let has_house_rule = app.settings.read().fire_again;
    let players = move || match way.get() {
        WithFriend::Live => view! { <LiveSetup /> }.into_any(),
        WithFriend::PassAndPlay => view! { <PassAndPlaySetup /> }.into_any(),
        WithFriend::Duel => view! { <DuelSetup /> }.into_any(),
    };
    view! {
        <Page title=t!(play_a_friend) class="friend">
            <OpenGames remote=true />
            <section class="card new-game">
                <Choices
                    legend=t!(way_legend)
                    class="ways"
                    choices=WAYS.map(choice).into()
                    selected=move || WAYS.iter().position(|&it| it == way.get())
                    on_pick=move |index: usize| app.change_settings(|it| it.with_friend = WAYS[index])
                />
                <GamePicker game page=Route::Friend />
                <div class="players">
                    {has_house_rule.then(|| view! { <SettingSwitch label=t!(fire_again) field=|it| &mut it.fire_again /> })}
                    {remounted(players)}
                </div>
            </section>
            <PasteLink />
        </Page>
    }
}

fn choice(way: WithFriend) -> Choice {
    let (label, about, name) = match way {
        WithFriend::Live => (t!(live), t!(about_live), "live"),
        WithFriend::PassAndPlay => (t!(pass_and_play), t!(about_pass_and_play), "pass"),
        WithFriend::Duel => (t!(duel), t!(about_duel), "duel"),
    };
    let picture = view! { <Drawing folder="places" name /> };
    Choice { detail: Some(about.into_any()), picture: Some(picture.into_any()), ..label.into() }
}

fn chosen_rules(app: &App) -> Rules {
    app.settings.with(|settings| settings.rules(chosen_game(settings)))
}

#[component]
fn LiveSetup() -> impl IntoView {
    let app = use_app();
    view! {
        <PlayerFields />
        <Button label=t!(play) class="primary large" on_press=move || app.host_live(chosen_rules(app)) />
        <p class="quiet">{t!(about_relays)}</p>
    }
}

#[component]
fn PassAndPlaySetup() -> impl IntoView {
    let (app, keeps_score) = (use_app(), RwSignal::new(true));
    let running = move || {
        let series = app.running_series()?;
        let names = text::participants(Against::PassAndPlay, &app.settings.read().names, true);
        Some(view! {
            <Score names wins=series.score />
            <Switch label=t!(keep_score) is_on=move || keeps_score.get() on_change=move |it: bool| keeps_score.set(it) />
        })
    };
    let start = move || {
        let series = app.running_series().filter(|_| keeps_score.get());
        app.start_pass_and_play(chosen_rules(app), series.unwrap_or_default());
    };
    let player = |side: Side, field| {
        view! {
            <div data-player=player_colour(side)>
                <Face who=Avatar::default() />
                <NameField label=t!(player, number = side.index() + 1) field />
            </div>
        }
    };
    view! {
        <div class="two-names">
            {player(Side::One, |it| &mut it.names[Side::One])}
            {player(Side::Two, |it| &mut it.names[Side::Two])}
        </div>
        {remounted(running)}
        <SettingSwitch label=t!(face_up) detail=t!(about_face_up) field=|it| &mut it.face_up />
        <PlayButton start />
    }
}

#[component]
fn DuelSetup() -> impl IntoView {
    let app = use_app();
    let is_refused = move || !chosen_game(&app.settings.read()).suits_a_duel();
    view! {
        <NameField label=t!(your_name) field=|it| &mut it.own_name />
        <Button
            label=t!(play)
            class="primary large"
            unavailable=is_refused
            on_press=move || app.start_duel(chosen_rules(app))
            on_refused=|| page::reveal("#no-duel")
        />
        <Show when=is_refused><p id="no-duel" class="warning">{t!(no_salvo_duel)}</p></Show>
    }
}

#[component]
fn PasteLink() -> impl IntoView {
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
        <section class="card paste-link">
            <p id="status" role="status" class="warning"><RemountedText text=move || status.or(String::new) /></p>
            <TextForm id="pasted" label=t!(paste_link) placeholder=t!(paste_link) submit=t!(open) on_enter=open />
        </section>
    }
}
