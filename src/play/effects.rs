//! What moves over a board that is under fire.

use battleship_core::Move;
use battleship_profile::game::{pace::Pace, standings};
use leptos::prelude::*;

use super::{Play, Target, cues};
use crate::board::{Cue, Layer};

pub fn layers(play: Play, target: Target) -> Vec<Layer> {
    let layer = |cues: fn(Play, Target) -> Vec<Cue>| {
        Memo::new(
            move |_| if play.pace.get() == Pace::Show { cues(play, target) } else { Vec::new() },
        )
    };
    vec![layer(fires), layer(landing), layer(flight)]
}

/// Counts the moves that have struck something there, for whatever shakes at each.
pub fn hits_taken(play: Play, target: Target) -> Signal<usize> {
    Signal::derive(move || {
        let moment = play.moment.read();
        let felt = moment.landed.iter().filter(|played| {
            let has_struck =
                standings::shots_in(&played.reports).iter().any(|it| it.answer.struck());
            played.side == target.shooter && has_struck
        });
        if play.pace.get() == Pace::Show { felt.count() } else { 0 }
    })
}

fn fires(play: Play, Target { knowledge, wrecks, .. }: Target) -> Vec<Cue> {
    if play.is_over() { Vec::new() } else { cues::fires(&knowledge.read(), &wrecks.read()) }
}

fn flight(play: Play, Target { shooter, knowledge, .. }: Target) -> Vec<Cue> {
    let (moment, is_own) = (play.moment.read(), shooter == play.side);
    let flying = moment.flight_of(shooter);
    if let Some(flight) = flying.filter(|it| it.action.weapon().is_some()) {
        return cues::flight(flight, play.setup.grid());
    }
    let unanswered = moment.unanswered.as_ref().filter(|_| is_own);
    let action = flying.map(|it| &it.action).or(unanswered).filter(|it| it.weapon().is_none());
    let class = if is_own { "shell" } else { "sights" };
    // The other side's sights travel from its last shot. A shell has no such start.
    let last = knowledge.read().shots().last().map(|shot| shot.square).filter(|_| !is_own);
    let cue = |&square| Cue { from: last.unwrap_or(square), ..Cue::at(square, class) };
    action.into_iter().flat_map(Move::targets).map(cue).collect()
}

fn landing(play: Play, Target { shooter, knowledge, wrecks }: Target) -> Vec<Cue> {
    let moment = play.moment.read();
    let Some((_, played)) = moment.landing_of(shooter) else { return Vec::new() };
    cues::landing(&played.action, &played.reports, &knowledge.read(), &wrecks.read())
}
