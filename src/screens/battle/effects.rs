//! What moves over a battle's two boards, and the banner for a sinking.

use battleship_core::{Answer, Battle, Move, PlayedMove, Shot, Side, Weapon};
use battleship_profile::game::{pace::Pace, standings};
use leptos::prelude::*;

use super::{state::BattleState, tips, waters::Waters};
use crate::{
    board::{Cue, Layer},
    redraw::dynamic,
    screens::cues,
    text::{self, t},
};

/// What moves over those waters.
pub fn layers(state: BattleState, waters: Waters) -> Vec<Layer> {
    let is_own = waters.shooter == state.side;
    let layer = |cues: fn(BattleState, Waters) -> Vec<Cue>| {
        Memo::new(
            move |_| if state.pace.get() == Pace::Show { cues(state, waters) } else { Vec::new() },
        )
    };
    vec![
        layer(|_, waters| cues::fires(&waters.knowledge.read(), &waters.wrecks.read())),
        layer(landing),
        layer(flight),
        Memo::new(move |_| Vec::from_iter(is_own.then(|| tips::pointer(state)).flatten())),
    ]
}

/// Counts the side's moves that have struck something, for whatever shakes at each.
pub fn hits_taken(state: BattleState, shooter: Side) -> Memo<usize> {
    let latest = Memo::new(move |_| {
        let battle = state.playback.shown.read();
        let (number, played) = fresh_move(state, &battle, shooter)?;
        standings::shots_in(&played.reports)
            .iter()
            .any(|shot| shot.answer.struck())
            .then_some(number)
    });
    Memo::new(move |count: Option<&usize>| {
        let is_felt = latest.get().is_some() && state.pace.get_untracked() == Pace::Show;
        count.copied().unwrap_or(0) + usize::from(is_felt)
    })
}

/// Announces the other side's weapon as it sets off.
pub fn warning(state: BattleState) -> AnyView {
    let launched = Memo::new(move |last: Option<&Option<(usize, Weapon)>>| {
        let weapon = state.playback.flight(!state.side).and_then(|it| it.action.weapon());
        let number = state.playback.shown.read_untracked().moves().len();
        let is_firing = state.playback.flight(state.side).is_some();
        weapon.map(|it| (number, it)).or(last.copied().flatten().filter(|_| !is_firing))
    });
    dynamic(move || {
        let (_, weapon) = launched.get().filter(|_| state.pace.get_untracked() == Pace::Show)?;
        Some(view! {
            <p class="banner loss aside incoming" aria-hidden="true"><b>{t!(incoming, weapon = text::weapon(weapon))}</b></p>
        })
    })
}

/// Names what has just been destroyed, until the next tap.
pub fn banner(state: BattleState) -> AnyView {
    let news = Memo::new(move |_| {
        let is_firing = state.playback.flight(state.side).is_some();
        let battle = state.playback.shown.read();
        let shooter =
            battle.moves().last().filter(|_| !is_firing && state.pace.get() == Pace::Show)?.side;
        let (played, knowledge) =
            (fresh_move(state, &battle, shooter)?.1, battle.knowledge(shooter)?);
        let shots = standings::shots_in(&played.reports);
        let left = if knowledge.is_won() { 0 } else { standings::units_left(knowledge) };
        let delay = shots.iter().rposition(|shot| shot.answer.destroyed() || left == 0)?;
        let wait = if played.action.weapon().is_some() { 2 } else { delay };
        Some((shooter == state.side, shots[delay], wait, left))
    });
    dynamic(move || {
        let (is_own, Shot { square, answer }, delay, count) = news.get()?;
        let title = match (answer, is_own) {
            (_, true) if count == 0 => t!(banner_won).to_owned(),
            (_, false) if count == 0 => t!(banner_beaten).to_owned(),
            (Answer::Sunk(class), true) => t!(banner_sunk, ship = text::class(class)),
            (Answer::Sunk(class), false) => t!(banner_lost, ship = text::class(class)),
            (_, true) => t!(banner_downed).to_owned(),
            (_, false) => t!(banner_plane_lost).to_owned(),
        };
        let left = (count > 0).then(|| t!(units_left, count));
        // It keeps clear of the blasts.
        let class = match (is_own, square.row() < state.setup.grid().height() / 2) {
            (false, _) if count == 0 => "banner loss",
            (false, _) => "banner loss aside",
            (true, true) => "banner low",
            (true, false) => "banner",
        };
        Some(view! {
            <p class=class aria-hidden="true" style=("--delay", delay.to_string())><b>{title}</b> " " {left}</p>
        })
    })
}

/// The side's latest move and its number, unless it landed before the screen opened.
fn fresh_move(state: BattleState, battle: &Battle, side: Side) -> Option<(usize, &PlayedMove)> {
    battle
        .moves()
        .iter()
        .enumerate()
        .skip(state.playback.opened_at)
        .rfind(|(_, it)| it.side == side)
}

fn flight(state: BattleState, Waters { shooter, knowledge, .. }: Waters) -> Vec<Cue> {
    let is_own = shooter == state.side;
    let flying = state.playback.flight(shooter);
    if let Some(flight) = flying.as_ref().filter(|it| it.action.weapon().is_some()) {
        return cues::flight(flight, state.setup.grid());
    }
    let waiting = || is_own.then(|| state.pending.get().or(state.called.get())).flatten();
    let action = flying.map(|it| it.action).or_else(waiting).filter(|it| it.weapon().is_none());
    let class = if is_own { "shell" } else { "sights" };
    // The other side's sights travel from its last shot. A shell has no such start.
    let last = knowledge.read().shots().last().map(|shot| shot.square).filter(|_| !is_own);
    let cue = |&square| Cue { from: last.unwrap_or(square), ..Cue::at(square, class) };
    action.iter().flat_map(Move::targets).map(cue).collect()
}

fn landing(state: BattleState, Waters { shooter, knowledge, wrecks }: Waters) -> Vec<Cue> {
    let (battle, knowledge, wrecks) =
        (state.playback.shown.read_untracked(), knowledge.read(), wrecks.read());
    let Some((_, played)) = fresh_move(state, &battle, shooter) else { return Vec::new() };
    cues::landing(&played.action, &played.reports, &knowledge, &wrecks)
}
