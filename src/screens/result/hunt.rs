//! What the daily hunt adds to its result.

use std::cmp::Ordering;

use battleship_core::{Answer, Side};
use battleship_profile::{progress::daily::stars_against_par, route::Route};

use leptos::prelude::*;

use super::Ended;
use crate::{
    app::App,
    platform::{
        clock,
        share::{Message, address_of},
    },
    text::{self, t},
};

/// `None` for any other game, and until it has been worked out.
pub(super) fn par(game: Ended) -> Option<u16> {
    game.info.read().daily?.par
}

pub(super) fn stars(game: Ended) -> Option<u8> {
    cleared(game).map(|(shots, par)| stars_against_par(shots, par))
}

/// A hunt that took more shots than par is no cause for flags.
pub(super) fn is_over_par(game: Ended) -> bool {
    cleared(game).is_some_and(|(shots, par)| shots > par.into())
}

/// A few words on a fleet destroyed, once par is known.
pub(super) fn judgement(game: Ended) -> String {
    let Some((shots, par)) = cleared(game) else { return String::new() };
    let count = shots.abs_diff(par.into());
    match shots.cmp(&par.into()) {
        Ordering::Less => t!(under_par, count),
        Ordering::Equal => t!(at_par).to_owned(),
        Ordering::Greater => t!(over_par, count),
    }
}

/// The result to share. It shows how the hunt went, and nothing of where.
pub(super) fn message(app: &App, game: Ended) -> Option<Message> {
    let (hunt, finished) = (game.info.read().daily?, game.finished.read_value());
    let knowledge = finished.battle().knowledge(Side::One)?;
    let shots = knowledge.shots();
    let stretches = shots.chunks(shots.len().div_ceil(10).max(1)).map(|stretch| {
        let any = |test: fn(Answer) -> bool| stretch.iter().any(|shot| test(shot.answer));
        match (any(Answer::destroyed), any(Answer::struck)) {
            (true, _) => '🟥',
            (_, true) => '🟨',
            _ => '🟦',
        }
    });
    let score = text::against_par(shots.len(), hunt.par);
    let lines = [
        text::dotted(&[t!(title), &text::game(hunt.daily.mode.into())]),
        text::hunt_of(hunt.daily.date, app.streak().days(clock::today())),
        if knowledge.is_won() { score } else { t!(gave_up_after, score) },
        stretches.collect(),
    ];
    let link = address_of(&Route::Daily(hunt.daily.mode, Some(hunt.daily.date)));
    Some(Message { words: lines.join("\n"), link })
}

/// The shots and the par of a hunt that was won.
fn cleared(game: Ended) -> Option<(usize, u16)> {
    let par = par(game).filter(|_| game.is_won() == Some(true))?;
    Some((game.finished.read_value().battle().shots().len(), par))
}
