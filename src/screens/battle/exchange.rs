//! The battle in words.

use battleship_core::{
    Announce, Answer, Battle, BySide, Fleet, Knowledge, Shot, Side, Spacing, TurnRule,
};

use crate::{
    model::{against::Against, session::shown::GameInfo, standings},
    text::{self, t},
};

/// With the house rule one turn can run long; a status line has room for its end.
const SHOTS_TOLD: usize = 3;

/// The side's latest turn, if it has had one.
pub fn latest_shots(battle: &Battle, shooter: Side, names: &BySide<String>) -> Option<String> {
    if battle.rules().turn() == TurnRule::Salvo {
        return last_volley(battle, shooter, names);
    }
    let turn = latest_turn(battle, shooter);
    let told = &turn[turn.len().saturating_sub(SHOTS_TOLD)..];
    (!told.is_empty()).then(|| text::shots_by(battle.setup(), &names[shooter], told))
}

/// The status: this side's last shot or a call to fire, then the other side's last turn.
pub fn lines(
    info: &GameInfo,
    battle: &Battle,
    side: Side,
    own_fleet: Option<&Fleet>,
) -> [String; 2] {
    let names = text::players(info);
    let has_just_taken_over = battle.volleys().last().is_none_or(|volley| volley.shooter != side);
    let own = if info.is_shared() && has_just_taken_over {
        t!(turn_of, name = names[side])
    } else {
        last_volley(battle, side, &names).unwrap_or(t!(your_turn).to_owned())
    };
    let theirs = own_fleet.and_then(|fleet| damage(battle, !side, &names[!side], fleet));
    let opening = (info.against == Against::Duel).then(|| t!(will_answer, name = names[Side::Two]));
    [own, theirs.or_else(|| latest_shots(battle, !side, &names)).or(opening).unwrap_or_default()]
}

/// Which of the two lines matters more, as a class: the second, after a hit on this side.
pub fn stress(battle: &Battle, side: Side) -> &'static str {
    let has_replied = battle.volleys().last().is_some_and(|volley| volley.shooter != side);
    let is_hurt = latest_turn(battle, !side).iter().any(|shot| shot.answer.struck());
    if has_replied && is_hurt { "hurt" } else { "" }
}

pub fn recap(info: &GameInfo, battle: &Battle, side: Side) -> String {
    let names = text::players(info);
    let in_full = |shooter| {
        let shots = Some(latest_turn(battle, shooter)).filter(|shots| !shots.is_empty())?;
        Some(text::shots_by(battle.setup(), &names[shooter], &shots))
    };
    let told = [in_full(side), in_full(!side)];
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
            let what = match setup.announce() {
                Announce::Sinkings => {
                    let afloat =
                        (0..setup.unit_count()).filter(|&unit| !knowledge.is_destroyed(unit));
                    afloat.map(|unit| text::unit(setup, unit)).collect::<Vec<_>>().join(t!(comma))
                }
                Announce::Noses | Announce::Nothing => {
                    text::left_to_hit(setup, standings::squares_left(knowledge))
                }
            };
            Some(t!(labelled, label = title, value = what))
        });
    told.collect::<Vec<_>>().join(" ")
}

/// The lesson that suits this moment of a first battle.
pub fn tip(knowledge: &Knowledge) -> &'static str {
    let flies = knowledge.setup().has_planes();
    match knowledge.shots().last().map(|shot| shot.answer) {
        None => "",
        Some(Answer::Miss) if knowledge.shots().len() > 4 => "",
        Some(Answer::Miss) if flies => t!(tip_noses),
        Some(Answer::Miss) if knowledge.setup().units().iter().any(|unit| unit.size() == 1) => "",
        Some(Answer::Miss) => t!(tip_checkerboard),
        Some(Answer::Hit) if flies => t!(tip_sketch),
        Some(Answer::Hit) => t!(tip_neighbours),
        Some(Answer::Sunk(_)) if knowledge.setup().spacing() == Spacing::Apart => t!(tip_ring),
        Some(Answer::Sunk(_)) if has_open_hits(knowledge) => t!(tip_leftovers),
        Some(Answer::Sunk(_)) => "",
        Some(Answer::Nose) => t!(tip_wrecks),
    }
}

fn has_open_hits(knowledge: &Knowledge) -> bool {
    let setup = knowledge.setup();
    let sunk = (0..setup.unit_count()).filter(|&unit| knowledge.is_destroyed(unit));
    knowledge.vital_hits() > sunk.map(|unit| setup.unit(unit).size()).sum()
}

/// The side's shots since the other side last fired before them.
fn latest_turn(battle: &Battle, shooter: Side) -> Vec<Shot> {
    let shots = battle.shots();
    let turn = shots.chunk_by(|a, b| a.0 == b.0).rfind(|turn| turn[0].0 == shooter);
    turn.unwrap_or_default().iter().map(|&(_, shot)| shot).collect()
}

/// Of several shots, it names those that struck and counts the rest.
fn last_volley(battle: &Battle, shooter: Side, names: &BySide<String>) -> Option<String> {
    let (_, shots) = standings::latest_volley(battle, shooter)?;
    let struck: Vec<_> = shots.iter().copied().filter(|shot| shot.answer.struck()).collect();
    Some(match (shots, &struck[..]) {
        ([_], _) => text::shots_by(battle.setup(), &names[shooter], shots),
        (_, []) => t!(all_missed, name = names[shooter], count = shots.len()),
        _ => text::shots_by(battle.setup(), &names[shooter], &struck),
    })
}

/// What the shooter's latest turn did to this fleet, if it struck just once.
fn damage(battle: &Battle, shooter: Side, name: &str, fleet: &Fleet) -> Option<String> {
    let mut struck = latest_turn(battle, shooter);
    struck.retain(|shot| shot.answer.struck());
    let [Shot { square, answer }] = struck[..] else { return None };
    let ship = text::class(fleet.unit_at(square)?.0.class());
    let square = text::square(battle.setup().grid(), square);
    Some(match answer {
        Answer::Sunk(_) => t!(sank_your, name, ship, square),
        Answer::Nose => t!(downed_your, name, square),
        Answer::Hit | Answer::Miss => t!(hit_your, name, ship, square),
    })
}
