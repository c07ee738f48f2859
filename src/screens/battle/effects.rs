//! The motion of a shot. All of it comes from answers that have landed, so it tells no secret.

use battleship_core::{Answer, Battle, Knowledge, Placement, Shot, Side, Unit};
use leptos::prelude::*;

use super::{state::BattleState, waters::Waters};
use crate::{
    board::{Cue, Layer},
    model::{pace::Pace, standings},
    redraw::{dynamic, paragraph},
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
    let pointer = Memo::new(move |_| {
        let grid = state.setup.grid();
        let middle =
            grid.square(i32::from(grid.width().min(10) / 2) - 1, i32::from(grid.height() / 2) - 1);
        Vec::from_iter(
            middle
                .filter(|_| is_own && needs_pointing(state))
                .map(|square| Cue::at(square, "pointer")),
        )
    });
    vec![
        layer(|_, waters| fires(&waters.knowledge.read(), &waters.wrecks.read())),
        layer(landing),
        layer(flight),
        pointer,
    ]
}

/// The words that go with the pointer.
pub fn first_tip(state: BattleState) -> AnyView {
    let is_shown = Memo::new(move |_| needs_pointing(state));
    let words = match state.control.aims_first() {
        true if state.control.is_salvo => t!(tip_volley),
        true => t!(tip_aim),
        false => t!(tip_fire),
    };
    dynamic(move || is_shown.get().then(|| paragraph("first-tip", words)))
}

fn needs_pointing(state: BattleState) -> bool {
    let is_first =
        state.enemy.knowledge.read().shots().is_empty() && state.playback.flight().is_none();
    let is_idle = state.control.aim.squares().is_empty()
        && !state.control.sketchpad.is_open()
        && !state.hint.is_on();
    let is_awaited = state.remote.is_none_or(|remote| remote.may_fire.run(()));
    is_first && is_idle && is_awaited && state.app.settings.read().tips
}

/// Counts the side's volleys that have struck something, for whatever shakes at each.
pub fn hits_taken(state: BattleState, shooter: Side) -> Memo<usize> {
    let latest = Memo::new(move |_| {
        let battle = state.playback.shown.read();
        let (number, shots) = fresh_volley(state, &battle, shooter)?;
        shots.iter().any(|shot| shot.answer.struck()).then_some(number)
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
        let shooter = battle
            .volleys()
            .last()
            .filter(|_| !is_firing && state.pace.get() == Pace::Show)?
            .shooter;
        let ((_, shots), knowledge) =
            (fresh_volley(state, &battle, shooter)?, battle.knowledge(shooter)?);
        let left = if knowledge.is_won() { 0 } else { standings::units_left(knowledge) };
        let delay = shots.iter().rposition(|shot| shot.answer.destroyed() || left == 0)?;
        Some((shooter == state.side, shots[delay], delay, left))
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

/// The side's latest volley, unless it landed before the screen opened.
fn fresh_volley(state: BattleState, battle: &Battle, shooter: Side) -> Option<(usize, &[Shot])> {
    standings::latest_volley(battle, shooter)
        .filter(|&(number, _)| number >= state.playback.opened_at)
}

fn flight(state: BattleState, Waters { shooter, knowledge, .. }: Waters) -> Vec<Cue> {
    let flying = state.playback.flight().filter(|it| it.shooter == shooter).map(|it| it.squares);
    let squares = flying.or_else(|| state.held.get().filter(|_| shooter == state.side));
    let squares = squares.or_else(|| (shooter == state.side).then(|| state.called.get()));
    let class = if shooter == state.side { "shell" } else { "sights" };
    // The other side's sights travel from its last shot. A shell has no such start.
    let last =
        knowledge.read().shots().last().map(|shot| shot.square).filter(|_| shooter != state.side);
    let cue = |square| Cue { from: last.unwrap_or(square), ..Cue::at(square, class) };
    squares.into_iter().flatten().map(cue).collect()
}

fn landing(state: BattleState, Waters { shooter, knowledge, wrecks }: Waters) -> Vec<Cue> {
    let battle = state.playback.shown.read_untracked();
    let shots = fresh_volley(state, &battle, shooter).map_or(&[][..], |(_, shots)| shots);
    impacts(shots, &knowledge.read(), &wrecks.read())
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
