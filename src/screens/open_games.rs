//! The unfinished games besides the one under Continue.

use battleship_core::{Move, Side};
use battleship_live::Standing;
use battleship_profile::{
    game::{
        session::{
            Action, LiveAction, Slot,
            shown::{LiveView, Overview},
        },
        standings::{self, Mood},
    },
    route::Route,
    store::Key,
};
use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    platform::clock,
    redraw::{dynamic, dynamic_text, paragraph},
    text::{self, t},
    widgets::{Button, Character, Confirm, Icon, Question, face},
};

/// Lists the games with friends who are elsewhere, or all but those.
#[component]
pub fn OpenGames(remote: bool) -> AnyView {
    let app = use_app();
    let (asks, chosen) = (RwSignal::new(false), RwSignal::new(None));
    let item = move |(key, game): (Key, Overview)| {
        let name = text::dotted(&[&text::overview(&game), &invite_name(&game)]);
        let ask = move || {
            chosen.set(Some((key, name.clone())));
            asks.set(true);
        };
        let remove = may_remove(&game).then(
            || view! { <Button label=t!(remove) class="round" icon=Icon::Close on_press=ask /> },
        );
        view! { <li>{if remote { game_card(&game) } else { game_line(&game) }} {remove}</li> }
            .into_any()
    };
    let open = Memo::new(move |_| {
        app.changes.track_games();
        let mut open = app.store.open_games();
        open.retain(|(_, game)| game.slot.is_remote() == remote);
        open
    });
    let list = move || {
        let items: Vec<_> = open.get().into_iter().map(item).collect();
        let class = if remote { "game-cards" } else { "list" };
        (!items.is_empty())
            .then(|| view! { <h2>{t!(open_games)}</h2> <ul class=class>{items}</ul> })
    };
    let on_confirm =
        move || chosen.get_untracked().into_iter().for_each(|(key, _)| remove(app, key));
    let name = move || chosen.get().map(|(_, name)| paragraph("", name));
    let question = Question {
        title: t!(confirm_removing),
        yes: t!(confirm_removing_yes),
        no: t!(confirm_removing_no),
    };
    view! { {dynamic(list)} <Confirm open=asks question on_confirm>{dynamic(name)}</Confirm> }
        .into_any()
}

/// A game with a friend: their face and name, how it stands, and anything that they have said.
pub fn game_card(game: &Overview) -> AnyView {
    let Overview { info, battle, live, slot, .. } = game;
    let mood = battle.as_ref().map_or(Mood::Calm, |battle| standings::mood(battle, Side::Two));
    let is_heard = use_app().settings_now().remarks;
    let phrase = live.as_ref().and_then(|it| it.unread_phrase).filter(|_| is_heard);
    let (friend, progress) = (text::players(info)[Side::Two].clone(), text::progress(game));
    let (deliveries, live) = (use_app().deliveries, live.clone().filter(|_| !game.is_due()));
    let heading = move || {
        let unsent = live.as_ref().and_then(|game| deliveries.of_unsent(game));
        let is_stuck = unsent.and_then(text::delivery_trouble).is_some();
        text::dotted(&[&friend, if is_stuck { t!(standing_unsent) } else { &progress }])
    };
    let about = text::dotted(&[
        &text::game_of(info),
        text::against(info.against),
        &text::date_of(info),
        &invite_name(game),
    ]);
    view! {
        <a class=if game.is_due() { "game-card due" } else { "game-card" } href=Route::to(*slot).to_string()>
            <span data-player="two">{face(Character::of(info, Side::Two, use_app().settings_now().avatar), mood)}</span>
            <span><b>{dynamic_text(heading)}</b> " " <small>{about}</small></span>
            " "
            {phrase.map(|it| view! { <span class="remark">{text::phrase(it)}</span> })}
        </a>
    }
    .into_any()
}

/// An invite has no friend's name to be known by. Empty for any other game.
fn invite_name(Overview { info, live, .. }: &Overview) -> String {
    match live {
        Some(game) if game.standing == Standing::Inviting => {
            text::dotted(&[&clock::spell_time(game.moved_at), &text::invite_name(info.id)])
        }
        _ if info.invitation.is_some() => text::invite_name(info.id),
        _ => String::new(),
    }
}

fn game_line(game: &Overview) -> AnyView {
    let route =
        if game.slot == Slot::Current { Route::Resume(game.info.id) } else { Route::to(game.slot) };
    view! { <a href=route.to_string()>{text::overview(game)}</a> }.into_any()
}

/// Removing a daily would be a way to a second try, and a live battle a way out of a loss.
fn may_remove(game: &Overview) -> bool {
    let has_yet_to_begin =
        |it| matches!(it, Standing::Deploying | Standing::Inviting | Standing::AwaitingFleet);
    let is_free = |it: &LiveView| has_yet_to_begin(it.standing) || it.has_lapsed(clock::now());
    game.info.daily.is_none() && game.live.as_ref().is_none_or(is_free)
}

fn remove(app: &App, key: Key) {
    // A live game's save stays until the friend has been told.
    let Key::Save(slot @ Slot::Live(_)) = key else { return app.store.remove(key) };
    let game = app.store.session(slot).and_then(|it| it.live_view());
    if game.is_some_and(|it| it.has_lapsed(clock::now())) {
        return app.store.remove(key);
    }
    app.act_on(slot, Action::Play(Side::One, Move::GiveUp));
    app.act_on(slot, Action::Live(LiveAction::SeeEnding));
}
