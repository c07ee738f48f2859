//! The space beside the boards: a hint's reason, a tip, a remark, a duel's goals, or a friend who
//! is waiting.

use battleship_core::Side;
use battleship_profile::game::{
    against::Against,
    memory::Recollection,
    remarks::{self, Moment},
};
use battleship_voyage::Stars;
use leptos::prelude::*;

use super::{state::BattleState, tips};
use crate::{
    redraw::{dynamic, paragraph},
    route::Route,
    screens::verdict,
    text::{self, t},
};

pub fn note(state: BattleState) -> AnyView {
    let recollection = state.app.recollection();
    let remark = Memo::new(move |_| remark(state, recollection));
    let other = Memo::new(move |_| other_game(state));
    let mission = state.info.read().mission;
    // The missions before a duel have taught what the tips would.
    let tip = Memo::new(move |_| tips::current(state).filter(|_| mission.is_none()));
    let goals = move || mission.map(|it| verdict::goals(state.app, it, Stars::NONE));
    let aside = move || match (state.hint.advice(), tip.get()) {
        (Some(advice), _) => Some(state.hint.note(&advice)),
        (None, Some(tip)) => Some(paragraph("tip", tip)),
        (None, None) if state.info.read().against == Against::Daily => {
            Some(paragraph("tip", t!(hunt_goal)))
        }
        (None, None) => remark.get().map(|words| paragraph("remark", words)).or_else(goals),
    };
    let aside = match state.remote {
        Some(remote) => remote.aside.run(state.control.status),
        None => dynamic(
            move || if other.read().is_some() && !state.hint.is_on() { None } else { aside() },
        ),
    };
    let other = move || {
        let (route, name) = other.get().filter(|_| !state.hint.is_on())?;
        Some(view! { <a class="button primary" href=route.to_string()>{t!(awaits_you, name)}</a> })
    };
    view! { <div class="note">{dynamic(other)} {aside}</div> }.into_any()
}

/// Another game in which a friend awaits the player, and that friend's name.
fn other_game(state: BattleState) -> Option<(Route, String)> {
    let (info, waiting) = (state.info.read(), state.app.friends_waiting.read());
    let game = waiting.iter().find(|game| game.is_due() && game.info.id != info.id)?;
    // The device may be in the other player's hands.
    (!info.is_shared())
        .then(|| (Route::to(game.slot), text::players(&game.info)[Side::Two].clone()))
}

/// It is in no live region, so it never talks over the shots.
fn remark(state: BattleState, recollection: Option<Recollection>) -> Option<String> {
    let info = state.info.read();
    let level = info.against.level().filter(|_| state.app.settings.read().remarks)?;
    Some(match (remarks::remark(&state.playback.shown.read(), info.id)?, recollection) {
        (Moment::Greeting, Some(it)) => {
            t!(
                admiral_recalls,
                count = it.games,
                square = text::square(state.setup.grid(), it.favourite)
            )
        }
        (moment, _) => text::remark(level, moment).to_owned(),
    })
}
