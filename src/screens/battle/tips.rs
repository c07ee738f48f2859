//! What the first battle of each game teaches.

use battleship_core::{Answer, Knowledge, Spacing};
use battleship_profile::game::standings;
use leptos::prelude::*;

use super::Battlefield;
use crate::{
    app::{App, use_app},
    board::{Cue, Layer},
    play::WeaponLessons,
    text::t,
    widgets::{Button, Icon},
};

/// Where to tap first.
pub fn pointer(field: Battlefield) -> Layer {
    let (app, setup, grid) = (use_app(), field.play.setup, field.play.setup.grid());
    let middle =
        grid.square(i32::from(grid.width().min(10) / 2) - 1, i32::from(grid.height() / 2) - 1);
    let cue = middle.filter(|&it| !setup.is_island(it)).map(|it| Cue::at(it, "pointer"));
    Memo::new(move |_| Vec::from_iter(cue.filter(|_| needs_pointing(app, field))))
}

/// Tells what a first weapon does, from when it loads until the player does anything.
#[component]
pub(super) fn FirstWeapon(field: Battlefield) -> impl IntoView {
    let (app, play, is_dismissed) = (use_app(), field.play, RwSignal::new(false));
    Effect::new(move |_| play.control.weapons.chosen().map(|_| is_dismissed.set(true)));
    let is_shown = move || {
        let knowledge = play.enemy.knowledge.read();
        let is_new = || !knowledge.after(knowledge.reports().len() - 1).is_loaded();
        let is_first = || knowledge.moves().iter().all(|it| it.action.weapon().is_none());
        let is_wanted = !app.settings.read().knows_weapons && !is_dismissed.get();
        is_wanted && knowledge.is_loaded() && is_new() && is_first()
    };
    view! {
        <div class="lessons" aria-live="polite">
            <Show when=is_shown>
                <div class="card snug">
                    <WeaponLessons weapons=field.shown.read_untracked().info.weapons().to_vec() />
                    <Button label=t!(close) class="round" icon=Icon::Close on_press=move || is_dismissed.set(true) />
                </div>
            </Show>
        </div>
    }
}

/// The tip for this moment, if the player still wants one.
pub fn current(app: &App, field: Battlefield) -> Option<&'static str> {
    let (control, knowledge) = (field.play.control, field.play.enemy.knowledge.read());
    if needs_pointing(app, field) {
        return Some(match control.aims_first() {
            true if control.aim.is_volley() => t!(tip_volley),
            true => t!(tip_aim),
            false => t!(tip_fire),
        });
    }
    // The missions before a duel have taught what the tips would, and a friend's phrases go here.
    if field.shown.read().info.mission.is_some() || field.remote.is_some() {
        return None;
    }
    let settings = app.settings.read();
    let is_loading_first =
        knowledge.setup().is_armed() && knowledge.vital_hits() == 0 && knowledge.turns() < 3;
    if is_loading_first && !settings.knows_weapons {
        return Some(t!(tip_loading));
    }
    let advice = || advice(&knowledge).filter(|_| settings.tips && !control.aim.is_volley());
    is_new_game(app, field).then(|| rule(&knowledge).or_else(advice))?
}

fn needs_pointing(app: &App, field: Battlefield) -> bool {
    let (play, control) = (field.play, field.play.control);
    let is_first = play.enemy.knowledge.read().shots().is_empty()
        && play.moment.read().flight_of(play.side).is_none();
    let is_idle =
        || control.aim.squares().is_empty() && !control.sketchpad.is_open() && !field.hint.is_on();
    let is_awaited = || field.remote.is_none_or(|remote| remote.may_fire.get());
    let is_new = || match (control.aim.is_volley(), app.settings.read()) {
        (true, _) => is_new_game(app, field),
        (false, it) => {
            it.tips && it.games_learned.is_empty() && field.shown.read().info.mission.is_none()
        }
    };
    is_first && is_idle() && is_awaited() && is_new()
}

fn is_new_game(app: &App, field: Battlefield) -> bool {
    !app.settings.read().has_learned(field.shown.read().info.kind())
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
