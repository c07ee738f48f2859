//! The battle in words.

use battleship_core::{
    Announce, Answer, Battle, BySide, Fleet, Knowledge, Move, PlayedMove, Shot, Side, TurnRule,
};
use battleship_profile::game::{against::Against, session::shown::GameInfo, standings};

use crate::text::{self, t};

/// With the house rule one turn can run long; a status line has room for its end.
const SHOTS_TOLD: usize = 3;

/// The side's latest turn, if it has had one.
pub fn latest_shots(battle: &Battle, shooter: Side, names: &BySide<String>) -> Option<String> {
    if battle.rules().turn() == TurnRule::Salvo {
        return last_move(battle, shooter, names);
    }
    let turn = latest_turn(battle, shooter);
    tell(battle, &names[shooter], &turn[turn.len().saturating_sub(SHOTS_TOLD)..])
}

/// The status: this side's last shot or a call to fire, then the other side's last turn.
pub fn lines(
    info: &GameInfo,
    battle: &Battle,
    side: Side,
    own_fleet: Option<&Fleet>,
) -> [String; 2] {
    let names = text::players(info);
    let has_just_taken_over = battle.moves().last().is_none_or(|last| last.side != side);
    let own = if info.is_shared() && has_just_taken_over {
        t!(turn_of, name = names[side])
    } else {
        let is_given = info.ghost.as_ref().is_some_and(|it| !it.has_begun(battle));
        last_move(battle, side, &names).filter(|_| !is_given).unwrap_or(t!(your_turn).to_owned())
    };
    let is_loaded =
        info.against != Against::Live && battle.knowledge(side).is_some_and(Knowledge::is_loaded);
    let own = if is_loaded { format!("{own} {}", t!(weapon_loaded)) } else { own };
    let theirs = own_fleet.and_then(|fleet| damage(battle, !side, &names[!side], fleet));
    let opening = (info.against == Against::Duel).then(|| t!(will_answer, name = names[Side::Two]));
    [own, theirs.or_else(|| latest_shots(battle, !side, &names)).or(opening).unwrap_or_default()]
}

/// Whether the other side has just hit this one.
pub fn is_hurt(battle: &Battle, side: Side) -> bool {
    let has_replied = battle.moves().last().is_some_and(|last| last.side != side);
    has_replied && !hits_in(&latest_turn(battle, !side)).is_empty()
}

pub fn recap(info: &GameInfo, battle: &Battle, side: Side) -> String {
    let names = text::players(info);
    let in_full = |shooter| tell(battle, &names[shooter], &latest_turn(battle, shooter));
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

/// The side's moves since the other side last moved before them.
fn latest_turn(battle: &Battle, side: Side) -> Vec<&PlayedMove> {
    let moves: Vec<_> = battle.moves().iter().filter(|it| it.action != Move::GiveUp).collect();
    moves
        .chunk_by(|a, b| a.side == b.side)
        .rfind(|turn| turn[0].side == side)
        .unwrap_or_default()
        .to_vec()
}

fn hits_in(turn: &[&PlayedMove]) -> Vec<Shot> {
    turn.iter()
        .flat_map(|it| standings::shots_in(&it.reports))
        .filter(|shot| shot.answer.struck())
        .collect()
}

/// `None` if there are no moves.
fn tell(battle: &Battle, name: &str, moves: &[&PlayedMove]) -> Option<String> {
    let told: Vec<_> =
        moves.iter().map(|it| text::answered(battle.setup(), &it.action, &it.reports)).collect();
    (!told.is_empty()).then(|| t!(labelled, label = name, value = told.join(t!(semicolon))))
}

/// Of a volley of several shots, it names those that struck and counts the rest.
fn last_move(battle: &Battle, side: Side, names: &BySide<String>) -> Option<String> {
    let mut last = latest_turn(battle, side).pop()?.clone();
    let count = last.reports.len();
    if count > 1 {
        last.reports.retain(|report| report.shot().is_some_and(|shot| shot.answer.struck()));
    }
    match last.reports.is_empty() && last.action.weapon().is_none() {
        true => Some(t!(all_missed, name = names[side], count)),
        false => tell(battle, &names[side], &[&last]),
    }
}

/// What the shooter's latest turn did to this fleet, if it struck just once.
fn damage(battle: &Battle, shooter: Side, name: &str, fleet: &Fleet) -> Option<String> {
    let turn = latest_turn(battle, shooter);
    let [Shot { square, answer }] = hits_in(&turn)[..] else { return None };
    let ship = text::class(fleet.unit_at(square)?.0.class());
    let last = standings::shots_in(&turn.last()?.reports).pop().filter(|it| it.square != square);
    let square = text::square(battle.setup().grid(), square);
    let sentence = match answer {
        Answer::Sunk(_) => t!(sank_your, name, ship, square),
        Answer::Nose => t!(downed_your, name, square),
        Answer::Hit | Answer::NamedHit(_) | Answer::Miss => t!(hit_your, name, ship, square),
    };
    let weapon = turn.iter().filter(|it| it.action.takes_turn()).find_map(|it| it.action.weapon());
    Some(match (weapon, last) {
        (Some(weapon), _) => t!(labelled_sentence, label = text::weapon(weapon), sentence),
        (None, Some(miss)) if battle.rules().turn() == TurnRule::Again => {
            t!(and_then, sentence, shot = text::shot(battle.setup(), miss))
        }
        (None, _) => sentence,
    })
}
