//! The battle in words.

use battleship_core::{Announce, Answer, Battle, BySide, Knowledge, Side};

use crate::{
    model::{occasion::Occasion, session::shown::GameInfo},
    text::{self, t},
};

/// With the house rule one turn can run long; a status line has room for its end.
const SHOTS_TOLD: usize = 3;

/// The side's latest turn, if it has had one.
pub fn latest_shots(battle: &Battle, shooter: Side, names: &BySide<String>) -> Option<String> {
    let shots = battle.shots();
    let turn = shots.chunk_by(|a, b| a.0 == b.0).rfind(|turn| turn[0].0 == shooter)?;
    let told = turn[turn.len().saturating_sub(SHOTS_TOLD)..].iter().map(|&(_, shot)| shot);
    Some(text::shots_by(&names[shooter], &told.collect::<Vec<_>>()))
}

/// The status: this side's last shot or a call to fire, then the other side's last turn.
pub fn lines(info: &GameInfo, battle: &Battle, side: Side) -> [String; 2] {
    let names = text::players(info);
    let has_just_taken_over = battle.shots().last().is_none_or(|&(shooter, _)| shooter != side);
    let own = if info.is_shared() && has_just_taken_over {
        t!(turn_of, name = names[side])
    } else {
        last_shot(battle, side, &names).unwrap_or(t!(your_turn).to_owned())
    };
    let opening =
        (info.occasion == Occasion::Duel).then(|| t!(will_answer, name = names[Side::Two]));
    [own, latest_shots(battle, !side, &names).or(opening).unwrap_or_default()]
}

pub fn recap(info: &GameInfo, battle: &Battle, side: Side) -> String {
    let names = text::players(info);
    let told = [last_shot(battle, side, &names), latest_shots(battle, !side, &names)];
    match &told.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => t!(no_shots_yet).to_owned(),
        told => told.join(" "),
    }
}

/// What the answers say is left of each fleet.
pub fn fleets_left(battle: &Battle, side: Side) -> String {
    let told =
        [(side, t!(enemy)), (!side, t!(your_fleet))].into_iter().filter_map(|(shooter, title)| {
            let knowledge = battle.knowledge(shooter)?;
            let setup = knowledge.setup();
            let left = setup.vital_squares() - knowledge.vital_hits();
            let what = match setup.announce() {
                Announce::Sinkings => {
                    let afloat =
                        (0..setup.unit_count()).filter(|&unit| !knowledge.is_destroyed(unit));
                    afloat.map(|unit| text::unit(setup, unit)).collect::<Vec<_>>().join(t!(comma))
                }
                Announce::Noses => t!(planes_left, count = left),
                Announce::Nothing => t!(squares_left, count = left),
            };
            Some(t!(labelled, label = title, value = what))
        });
    told.collect::<Vec<_>>().join(" ")
}

/// The lesson that suits this moment of a first battle.
pub fn tip(knowledge: &Knowledge, aims_first: bool) -> &'static str {
    let flies = knowledge.setup().has_planes();
    match knowledge.shots().last().map(|shot| shot.answer) {
        None if aims_first => t!(tip_aim),
        None => t!(tip_fire),
        Some(Answer::Miss) if knowledge.shots().len() > 4 => "",
        Some(Answer::Miss) if flies => t!(tip_noses),
        Some(Answer::Miss) => t!(tip_checkerboard),
        Some(Answer::Hit) if flies => t!(tip_sketch),
        Some(Answer::Hit) => t!(tip_neighbours),
        Some(Answer::Sunk(_)) => t!(tip_leftovers),
        Some(Answer::Nose) => t!(tip_wrecks),
    }
}

fn last_shot(battle: &Battle, shooter: Side, names: &BySide<String>) -> Option<String> {
    let shot = battle.knowledge(shooter)?.shots().last()?;
    Some(text::shots_by(&names[shooter], &[*shot]))
}
