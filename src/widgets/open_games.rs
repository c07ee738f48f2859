//! The unfinished games besides the one under Continue.

use battleship_core::Side;
use battleship_live::Standing;
use battleship_profile::{
    game::{
        session::{Slot, shown::Overview},
        standings::{self, Mood},
    },
    route::Route,
    store::Key,
};
use leptos::prelude::*;

use super::{Button, Character, Confirm, Face, Icon, Question};
use crate::{
    app::use_app,
    platform::clock,
    remount::{RemountedText, remounted},
    text::{self, t},
};

/// Lists the games with friends who are elsewhere, or all but those.
#[component]
pub fn OpenGames(remote: bool) -> impl IntoView {
    let app = use_app();
    let (asks, chosen) = (RwSignal::new(false), RwSignal::new(None));
    let games = Memo::new(move |_| {
        let mut games = app.open_games();
        games.retain(|(_, game)| game.slot.is_remote() == remote);
        games
    });
    let item = move |(key, game): (Key, Overview)| {
        let name = text::dotted(&[&text::overview(&game), &time_of(&game), &invite_name(&game)]);
        let ask = move || {
            chosen.set(Some((key, name.clone())));
            asks.set(true);
        };
        let remove = game.may_be_discarded(clock::now()).then(
            || view! { <Button label=t!(remove) class="round plain" icon=Icon::Close on_press=ask /> },
        );
        view! { <li><OpenGameCard game /> {remove}</li> }
    };
    let on_confirm = move || chosen.get().into_iter().for_each(|(key, _)| app.discard_game(key));
    let question = Question {
        title: t!(confirm_removing),
        yes: t!(confirm_removing_yes),
        no: t!(confirm_removing_no),
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="open-games">
                <h2 class="chip">{t!(open_games)}</h2>
                <ul>{remounted(move || games.get().into_iter().map(item).collect_view())}</ul>
            </section>
        </Show>
        <Confirm open=asks question on_confirm>
            <p><RemountedText text=move || chosen.get().map(|(_, name)| name).unwrap_or_default() /></p>
        </Confirm>
    }
}

/// The way into a game: the other side's face and name, whose move it is, and what they last said.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn OpenGameCard(game: Overview) -> impl IntoView {
    let (app, Overview { info, battle, live, slot, .. }) = (use_app(), &game);
    let mood = battle.as_ref().map_or(Mood::Calm, |battle| standings::mood(battle, Side::Two));
    let phrase =
        live.as_ref().and_then(|it| it.unread_phrase).filter(|_| app.settings.read().remarks);
    let (progress, waiting) = (text::progress(&game), live.clone().filter(|_| !game.is_due()));
    let standing = move || {
        let unsent = waiting.as_ref().and_then(|game| app.deliveries.of_unsent(game));
        let is_stuck = unsent.and_then(text::delivery_trouble).is_some();
        if is_stuck { t!(standing_unsent).to_owned() } else { progress.clone() }
    };
    let about = text::dotted(&[
        &text::game_of(info),
        text::against(info.against),
        &text::date_of(info),
        &time_of(&game),
        &invite_name(&game),
    ]);
    let route = if *slot == Slot::Current { Route::Resume(info.id) } else { Route::to(*slot) };
    view! {
        <a class="button open-game" class:due=game.is_due() href=route.to_string() data-player="two">
            <Face who=Character::of(info, Side::Two, app.settings.read().avatar) mood />
            <span>
                <b>{text::players(info)[Side::Two].clone()}</b> " · " <RemountedText text=standing /> " "
                <small>{about}</small> " "
                {phrase.map(|it| view! { <span class="chip">{text::phrase(it)}</span> })}
            </span>
        </a>
    }
}

/// When either side last moved. Only a live game knows.
fn time_of(game: &Overview) -> String {
    game.live.as_ref().map(|it| clock::spell_time(it.moved_at)).unwrap_or_default()
}

/// An invite has no friend's name to be known by. Empty for any other game.
fn invite_name(Overview { info, live, .. }: &Overview) -> String {
    let is_inviting = live.as_ref().is_some_and(|it| it.standing == Standing::Inviting);
    if is_inviting || info.invitation.is_some() {
        text::invite_name(info.id)
    } else {
        String::new()
    }
}
