//! The motion of a shot. All of it comes from answers that have landed, so it tells no secret.

use battleship_core::{Answer, Battle, Knowledge, Move, Placement, PlayedMove, Shot, Side, Unit};
use leptos::prelude::*;

use super::{state::BattleState, tips, waters::Waters, weapon_effects};
use crate::{
    board::{Cue, Layer},
    model::{pace::Pace, standings},
    redraw::dynamic,
    skin::Mark,
    text::{self, t},
};

/// Each is a moving layer, and many of those would slow a tap.
const MOST_FIRES: usize = 4;
/// How many go off across the fleet at the last shot.
const LAST_BLASTS: usize = 7;

/// What moves over those waters.
pub fn layers(state: BattleState, waters: Waters) -> Vec<Layer> {
    let is_own = waters.shooter == state.side;
    let layer = |cues: fn(BattleState, Waters) -> Vec<Cue>| {
        Memo::new(
            move |_| if state.pace.get() == Pace::Show { cues(state, waters) } else { Vec::new() },
        )
    };
    vec![
        layer(|_, waters| fires(&waters.knowledge.read(), &waters.wrecks.read())),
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
        standings::shots_of(played).iter().any(|shot| shot.answer.struck()).then_some(number)
    });
    Memo::new(move |count: Option<&usize>| {
        let is_felt = latest.get().is_some() && state.pace.get_untracked() == Pace::Show;
        count.copied().unwrap_or(0) + usize::from(is_felt)
    })
}

/// Names what has just been destroyed, until the next tap.
pub fn banner(state: BattleState) -> AnyView {
    let news = Memo::new(move |_| {
        let is_firing = state.playback.flight().is_some_and(|it| it.shooter == state.side);
        let battle = state.playback.shown.read();
        let shooter =
            battle.moves().last().filter(|_| !is_firing && state.pace.get() == Pace::Show)?.side;
        let (played, knowledge) =
            (fresh_move(state, &battle, shooter)?.1, battle.knowledge(shooter)?);
        let shots = standings::shots_of(played);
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
    let flying = state.playback.flight().filter(|it| it.shooter == shooter);
    if let Some(flight) = flying.as_ref().filter(|it| it.action.weapon().is_some()) {
        return weapon_effects::flight(flight, state.setup.grid());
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
    let shots = standings::shots_of(played);
    match played.action {
        Move::Bomb(centre) => weapon_effects::bomb_burst(centre, &shots, &knowledge, &wrecks),
        // The wake has marked the misses.
        Move::Torpedo(..) => impacts(&shots[shots.len().saturating_sub(1)..], &knowledge, &wrecks),
        _ => impacts(&shots, &knowledge, &wrecks),
    }
}

/// For shots that have just landed. Every impact is round, so that none gives away a facing.
pub fn impacts(shots: &[Shot], knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for (delay, shot) in shots.iter().enumerate() {
        cues.push(Cue { delay, ..Cue::at(shot.square, Mark::of(shot.answer).class()) });
        if let Answer::Sunk(_) = shot.answer {
            let wreck = wrecks.iter().filter(|&&(unit, at)| unit.covers(at, shot.square));
            let hull = wreck.flat_map(|&(unit, at)| unit.squares(knowledge.setup().grid(), at));
            let hull = hull.filter(|&square| square != shot.square);
            cues.extend(
                hull.zip(delay + 1..)
                    .map(|(square, delay)| Cue { delay, ..Cue::at(square, "blast") }),
            );
        }
    }
    if knowledge.is_won() && !shots.is_empty() {
        let struck = knowledge.shots().iter().filter(|shot| shot.answer.struck());
        let spread = struck.step_by(standings::hits(knowledge).div_ceil(LAST_BLASTS)).zip(2..);
        cues.extend(spread.map(|(shot, delay)| Cue { delay, ..Cue::at(shot.square, "echo") }));
    }
    cues
}

/// The latest hits that are on none of those wrecks keep burning.
pub fn fires(knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> Vec<Cue> {
    let is_open = |shot: &&Shot| {
        shot.answer == Answer::Hit && !wrecks.iter().any(|&(unit, at)| unit.covers(at, shot.square))
    };
    let open = knowledge.shots().iter().rev().filter(is_open).take(MOST_FIRES);
    open.enumerate().map(|(delay, shot)| Cue { delay, ..Cue::at(shot.square, "fire") }).collect()
}
