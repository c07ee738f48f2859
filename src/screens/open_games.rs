//! The unfinished games besides the one under Continue.

use battleship_core::{Move, Side};
use battleship_live::Standing;
use battleship_profile::{
    game::{
        session::{Action, LiveAction, Slot, shown::Overview},
        standings::{self, Mood},
    },
    store::Key,
};
use leptos::prelude::*;

use crate::{
    redraw::dynamic,
    route::Route,
    state::App,
    text::{self, t},
    widgets::{Button, Confirm, Character, Icon, Question, face},
};

/// Lists the games with friends who are elsewhere, or all but those.
#[component]
pub fn OpenGames(remote: bool) -> AnyView {
    let app = crate::state::use_app();
    let (asks, chosen) = (RwSignal::new(false), StoredValue::new(None));
    let item = move |(key, game): (Key, Overview)| {
        let ask = move || {
            chosen.set_value(Some(key));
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
    let on_confirm = move || chosen.get_value().into_iter().for_each(|key| remove(app, key));
    let question = Question {
        title: t!(confirm_removing),
        yes: t!(confirm_removing_yes),
        no: t!(confirm_removing_no),
    };
    view! { {dynamic(list)} <Confirm open=asks question on_confirm /> }.into_any()
}

/// A game with a friend: their face and name, how it stands, and anything that they have said.
pub fn game_card(game: &Overview) -> AnyView {
    let Overview { info, battle, live, slot, .. } = game;
    let mood = battle.as_ref().map_or(Mood::Calm, |battle| standings::mood(battle, Side::Two));
    let is_heard = crate::state::use_app().settings_now().remarks;
    let phrase = live.as_ref().and_then(|it| it.unread_phrase).filter(|_| is_heard);
    let heading = text::dotted(&[&text::players(info)[Side::Two], &text::progress(game)]);
    let about = text::dotted(&[
        &text::game(info.kind()),
        text::against(info.against),
        &text::date_of(info),
    ]);
    view! {
        <a class=if game.is_due() { "game-card due" } else { "game-card" } href=Route::to(*slot).to_string()>
            <span data-player="two">{face(Character::of(info, Side::Two, crate::state::use_app().settings_now().avatar), mood)}</span>
            <span><b>{heading}</b> " " <small>{about}</small></span>
            " "
            {phrase.map(|it| view! { <span class="remark">{text::phrase(it)}</span> })}
        </a>
    }
    .into_any()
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
    game.info.daily.is_none() && game.live.as_ref().is_none_or(|it| has_yet_to_begin(it.standing))
}

fn remove(app: &App, key: Key) {
    // A live game's save stays until the friend has been told.
    let Key::Save(slot @ Slot::Live(_)) = key else { return app.store.remove(key) };
    app.act_on(slot, Action::Play(Side::One, Move::GiveUp));
    app.act_on(slot, Action::Live(LiveAction::SeeEnding));
}
