//! What is said behind the enemy's board: a hint's reason, a tip, a remark, a duel's goals, or that
//! a friend is waiting in another game.

use battleship_core::Side;
use battleship_profile::{
    game::{
        against::Against,
        memory::Recollection,
        remarks::{self, Moment},
        session::shown::{GameInfo, Perspective},
    },
    route::Route,
};
use leptos::prelude::*;

use super::{Battlefield, hint::HintNote, tips};
use crate::{
    app::{App, use_app},
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Goals, HuntDay, RaceStanding, Speech},
};

#[component]
pub(super) fn Note(field: Battlefield, children: Children) -> impl IntoView {
    let (app, Battlefield { play, shown, hint, remote, .. }) = (use_app(), field);
    let (info, recollection) = (shown.read().info.clone(), app.recollection());
    let (mission, knowledge) = (info.mission, play.enemy.knowledge);
    let words = Memo::new(move |_| {
        let phrase = remote.and_then(|remote| remote.phrases[!play.side].get());
        let tip = || tips::current(app, field).map(str::to_owned);
        let remark = || remark(app, &shown.read(), recollection);
        phrase.map(str::to_owned).or_else(tip).or_else(remark).unwrap_or_default()
    });
    let standing = match info.ghost.clone() {
        Some(ghost) => Some(view! { <RaceStanding ghost names=text::players(&info) knowledge /> }.into_any()),
        None => info.daily.map(|hunt| {
            let par = move || shown.read().info.daily?.par;
            let score = move || text::against_par(knowledge.read().shots().len(), par());
            view! { <div class="card snug"><b><RemountedText text=score /></b> <HuntDay daily=hunt.daily /></div> }
                .into_any()
        }),
    };
    view! {
        <div class="note">
            {standing}
            <Show when=move || !hint.is_on() fallback=move || view! { <HintNote hint /> }>
                <FriendWaiting info=shown.read_untracked().info.clone() />
                <Speech text=words />
                {mission.map(|mission| view! { <div hidden=move || !words.read().is_empty()><Goals mission /></div> })}
            </Show>
            {children()}
        </div>
    }
}

/// The way to another game, in which a friend awaits the player.
#[component]
fn FriendWaiting(info: GameInfo) -> impl IntoView {
    let app = use_app();
    let other = Memo::new(move |_| {
        let waiting = app.friends_waiting.read();
        let game = waiting.iter().find(|game| game.is_due() && game.info.id != info.id)?;
        let name = &text::players(&game.info)[Side::Two];
        // The device may be in the other player's hands.
        (!info.is_shared()).then(|| (Route::to(game.slot).to_string(), t!(awaits_you, name)))
    });
    remounted(move || {
        other
            .get()
            .map(|(href, words)| view! { <a class="button primary small" href=href>{words}</a> })
    })
}

/// It is in no live region, so it never talks over the shots.
fn remark(app: &App, shown: &Perspective, recollection: Option<Recollection>) -> Option<String> {
    let Perspective { info, battle, .. } = shown;
    if info.against == Against::Daily {
        return Some(t!(hunt_goal).to_owned());
    }
    let level = info.against.level().filter(|_| app.settings.read().remarks)?;
    Some(match (remarks::remark(battle, info.id)?, recollection) {
        (Moment::Greeting, Some(it)) => {
            let square = text::square(battle.setup().grid(), it.favourite);
            t!(admiral_recalls, count = it.games, square)
        }
        (moment, _) => text::remark(level, moment).to_owned(),
    })
}
