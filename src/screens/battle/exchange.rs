//! The battle in words.

use battleship_core::{Announce, Answer, Game, Knowledge, Side};

use crate::{model::session::Session, text::text};

/// With the house rule one turn can run long; a status line has room for its end.
const SHOTS_TOLD: usize = 3;

/// The side's latest turn, if it has had one.
pub fn latest_shots(game: &Game, shooter: Side, names: &[String; 2]) -> Option<String> {
    let shots = game.shots();
    let turn = shots.chunk_by(|a, b| a.0 == b.0).rfind(|turn| turn[0].0 == shooter)?;
    let told = turn[turn.len().saturating_sub(SHOTS_TOLD)..].iter().map(|&(_, shot)| shot);
    Some(text().shots_by(&names[shooter.index()], &told.collect::<Vec<_>>()))
}

/// The status: this side's last shot or a call to fire, then the other side's last turn.
pub fn lines(session: &Session, game: &Game, side: Side) -> [String; 2] {
    let names = text().players(&session.rival);
    let has_just_taken_over = game.shots().last().is_none_or(|&(shooter, _)| shooter != side);
    let own = if session.is_shared() && has_just_taken_over {
        (text().turn_of)(&names[side.index()])
    } else {
        last_shot(game, side, &names).unwrap_or(text().your_turn.to_owned())
    };
    [own, latest_shots(game, !side, &names).unwrap_or_default()]
}

pub fn recap(session: &Session, game: &Game, side: Side) -> String {
    let names = text().players(&session.rival);
    let told = [last_shot(game, side, &names), latest_shots(game, !side, &names)];
    match &told.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => text().no_shots_yet.to_owned(),
        told => told.join(" "),
    }
}

/// What the answers say is left of each fleet.
pub fn fleets_left(game: &Game, side: Side) -> String {
    let told = [(side, text().enemy), (!side, text().your_fleet)].into_iter().filter_map(
        |(shooter, title)| {
            let knowledge = game.hunt(shooter)?.knowledge();
            let mode = knowledge.mode();
            let left = mode.vital_squares() - knowledge.vital_hits();
            let what = match mode.announce() {
                Announce::Sinkings => {
                    let afloat =
                        (0..mode.units().len()).filter(|&unit| !is_destroyed(knowledge, unit));
                    afloat
                        .map(|unit| text().unit(mode, unit))
                        .collect::<Vec<_>>()
                        .join(text().comma)
                }
                Announce::Noses => (text().planes_left)(left),
                Announce::Nothing => (text().squares_left)(left),
            };
            Some((text().labelled)(title, &what))
        },
    );
    told.collect::<Vec<_>>().join(" ")
}

/// Planes are alike, so the first in the roster is the first to go.
pub fn is_destroyed(knowledge: &Knowledge, unit: usize) -> bool {
    let mode = knowledge.mode();
    let sunk = Answer::Sunk(mode.units()[unit].class());
    mode.has_planes() && unit < knowledge.vital_hits()
        || knowledge.shots().iter().any(|shot| shot.answer == sunk)
}

/// The lesson that suits this moment of a first game.
pub fn tip(knowledge: &Knowledge, aims_first: bool) -> &'static str {
    let flies = knowledge.mode().has_planes();
    match knowledge.shots().last().map(|shot| shot.answer) {
        None if aims_first => text().tip_aim,
        None => text().tip_fire,
        Some(Answer::Miss) if knowledge.shots().len() > 4 => "",
        Some(Answer::Miss) if flies => text().tip_noses,
        Some(Answer::Miss) => text().tip_checkerboard,
        Some(Answer::Hit) if flies => text().tip_sketch,
        Some(Answer::Hit) => text().tip_neighbours,
        Some(Answer::Sunk(_)) => text().tip_leftovers,
        Some(Answer::Nose) => text().tip_wrecks,
    }
}

fn last_shot(game: &Game, shooter: Side, names: &[String; 2]) -> Option<String> {
    let shot = game.hunt(shooter)?.knowledge().shots().last()?;
    Some(text().shots_by(&names[shooter.index()], &[*shot]))
}
