//! What the first battle of each game teaches.

use battleship_core::{Answer, Knowledge, Spacing};
use battleship_profile::game::standings;
use leptos::prelude::*;

use super::state::BattleState;
use crate::{
    board::Cue,
    redraw::{dynamic, paragraph},
    screens::weapons,
    text::t,
};

/// Where to tap first.
pub fn pointer(state: BattleState) -> Option<Cue> {
    let grid = state.setup.grid();
    let middle =
        grid.square(i32::from(grid.width().min(10) / 2) - 1, i32::from(grid.height() / 2) - 1);
    middle
        .filter(|&it| !state.setup.is_island(it) && needs_pointing(state))
        .map(|it| Cue::at(it, "pointer"))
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
    let is_first = state.enemy.knowledge.read().shots().is_empty()
        && state.playback.flight(state.side).is_none();
    let is_idle = state.control.aim.squares().is_empty()
        && !state.control.sketchpad.is_open()
        && !state.hint.is_on();
    let is_awaited = state.remote.is_none_or(|remote| remote.may_fire.run(()));
    let settings = state.app.settings.read();
    let is_new = match state.control.is_salvo {
        true => is_new_game(state),
        false => {
            settings.tips
                && settings.games_learned.is_empty()
                && state.info.read().mission.is_none()
        }
    };
    is_first && is_idle && is_awaited && is_new
}

fn is_new_game(state: BattleState) -> bool {
    !state.app.settings.read().has_learned(state.info.read().kind())
}

/// Over the board when a first weapon has just loaded, until the player does anything.
pub fn weapon_lessons(state: BattleState) -> AnyView {
    let was_chosen = Memo::new(move |last: Option<&bool>| {
        last == Some(&true) || state.control.weapons.chosen().is_some()
    });
    let is_shown = Memo::new(move |_| {
        let knowledge = state.enemy.knowledge.read();
        let is_new = || !knowledge.after(knowledge.reports().len() - 1).is_loaded();
        let is_first = || knowledge.moves().iter().all(|it| it.action.weapon().is_none());
        let is_wanted = !state.app.settings.read().knows_weapons && !was_chosen.get();
        is_wanted && knowledge.is_loaded() && is_new() && is_first()
    });
    // It keeps clear of the shot that loaded the weapon.
    let class = move || {
        let (knowledge, middle) = (state.enemy.knowledge.read(), state.setup.grid().height() / 2);
        let is_low = knowledge.shots().last().is_some_and(|shot| shot.square.row() >= middle);
        if is_shown.get() && is_low { "lessons high" } else { "lessons" }
    };
    let lessons = move || is_shown.get().then(|| weapons::lessons(state.info.read().weapons()));
    view! { <div class=class aria-live="polite">{dynamic(lessons)}</div> }.into_any()
}

/// The tip for the space beside the boards, if the player still wants one.
pub fn current(state: BattleState) -> Option<&'static str> {
    let (settings, knowledge) = (state.app.settings.read(), state.enemy.knowledge.read());
    let is_loading_first =
        knowledge.setup().is_armed() && knowledge.vital_hits() == 0 && knowledge.turns() < 3;
    if is_loading_first && !settings.knows_weapons {
        return Some(t!(tip_loading));
    }
    let advice = || advice(&knowledge).filter(|_| settings.tips && !state.control.is_salvo);
    is_new_game(state).then(|| rule(&knowledge).or_else(advice))?
}

/// The rule that explains the last answer.
fn rule(knowledge: &Knowledge) -> Option<&'static str> {
    let (setup, shots) = (knowledge.setup(), knowledge.shots());
    match shots.last().map(|shot| shot.answer) {
        None | Some(Answer::Miss) if setup.has_planes() && shots.len() < 5 => Some(t!(tip_noses)),
        Some(Answer::Hit) if setup.has_planes() && standings::hits(knowledge) == 1 => {
            Some(t!(tip_noses))
        }
        Some(Answer::Nose) => Some(t!(tip_wrecks)),
        Some(Answer::Sunk(_)) if setup.spacing() == Spacing::Apart => Some(t!(tip_ring)),
        _ => None,
    }
}

fn advice(knowledge: &Knowledge) -> Option<&'static str> {
    let (setup, shots) = (knowledge.setup(), knowledge.shots());
    let suits_checkerboard =
        !setup.has_planes() && !setup.is_armed() && setup.units().iter().all(|it| it.size() > 1);
    match shots.last()?.answer {
        Answer::Miss if shots.len() < 5 && suits_checkerboard => Some(t!(tip_checkerboard)),
        Answer::Hit if setup.has_planes() => Some(t!(tip_sketch)),
        Answer::Hit | Answer::NamedHit(_) => Some(t!(tip_neighbours)),
        Answer::Sunk(_) if has_open_hits(knowledge) => Some(t!(tip_leftovers)),
        _ => None,
    }
}

fn has_open_hits(knowledge: &Knowledge) -> bool {
    let setup = knowledge.setup();
    let sunk = (0..setup.unit_count()).filter(|&unit| knowledge.is_destroyed(unit));
    knowledge.vital_hits() > sunk.map(|unit| setup.unit(unit).size()).sum()
}
