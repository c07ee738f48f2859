//! What is said during a hunt.

use battleship_patrol::{Event, Finding, Trick};
use battleship_profile::play::{PatrolHunt, Playable};

use super::parts::{about_trick, hazards, place_of};
use crate::text::{self, t};

/// The latest move with its answers and clues, and where it leaves the rack.
pub fn news(shown: &PatrolHunt) -> String {
    let standing = t!(shells_left, count = shown.patrol.shells);
    let moves = shown.moves();
    let Some(last) = moves.last() else { return standing };
    let setup = shown.hunt.sea.setup();
    let shot = match last.reports.is_empty() {
        true => text::action(setup.grid(), &last.action),
        false => text::answered(setup, &last.action, &last.reports),
    };
    // A bomb may give five clues, which are better read on the board.
    let is_brief = last.reports.len() <= 1;
    let details = shown.events.iter().filter_map(|event| match event {
        Event::Clue(clue) if is_brief => Some(text::reading(clue.reading)),
        Event::Struck(_, Finding::Decoy(decoy)) => Some(t!(hazard, id = decoy.id()).to_owned()),
        _ => None,
    });
    let shot = [shot].into_iter().chain(details).collect::<Vec<_>>().join(t!(comma));
    t!(shot_and_standing, shot, standing)
}

/// What the host would do to the next miss.
pub fn warning(shown: &PatrolHunt) -> String {
    let due = shown.hunt.due_trick.filter(|&it| it != Trick::Ink && shown.winner().is_none());
    let warn = |trick: Trick| {
        t!(trick_due, id = trick.id(), name = text::character(place_of(trick).host()))
    };
    due.map(warn).unwrap_or_default()
}

/// The ships that are afloat, and every clue that still tells something.
pub fn standing(shown: &PatrolHunt) -> String {
    let grid = shown.hunt.sea.setup().grid();
    let live = shown.hunt.clues.iter().filter(|clue| !clue.is_spent());
    let afloat = text::afloat(shown.knowledge()) + ".";
    [afloat].into_iter().chain(live.map(|it| text::clue(grid, it))).collect::<Vec<_>>().join(" ")
}

/// The one thing about the latest move that most needs saying.
pub fn remark(shown: &PatrolHunt) -> String {
    if shown.moves().is_empty() {
        return briefing(shown);
    }
    if shown.knowledge().is_won() {
        return t!(sea_is_clear).to_owned();
    }
    let (grid, clues) = (shown.hunt.sea.setup().grid(), shown.readings().by_age().1.len());
    // The first hunt teaches one thing at each of its first two clues.
    let lesson = match (shown.patrol.hunt, shown.hunt.clues.len()) {
        (1, 1) if !shown.hunt.lit.is_empty() => t!(try_a_lit_square),
        (1, 2) => t!(tap_a_clue_again),
        _ => "",
    };
    let rate = |event: &Event| match event {
        Event::Trick(trick) if *trick != Trick::Ink => Some((7, about_trick(*trick))),
        Event::Muffled(_) => Some((6, t!(about_hazard, id = "fog").to_owned())),
        Event::Struck(_, Finding::Decoy(it)) => {
            Some((5, t!(about_hazard, id = it.id()).to_owned()))
        }
        Event::Gear(gear) if clues < 2 => Some((4, text::about_gear(*gear))),
        Event::Clue(clue) => Some((3, format!("{} {lesson}", text::clue(grid, clue)))),
        Event::Returned(_) => Some((2, t!(sinking_returns).to_owned())),
        Event::Struck(_, Finding::Hit) if shown.patrol.hunt == 1 => {
            Some((1, t!(hit_is_free).to_owned()))
        }
        _ => None,
    };
    let loudest = shown.events.iter().filter_map(rate).max_by_key(|&(weight, _)| weight);
    loudest.map_or_else(|| t!(tap_a_clue).to_owned(), |(_, words)| words)
}

/// Whatever bends a rule is named before the first shot.
fn briefing(shown: &PatrolHunt) -> String {
    let sea = &shown.hunt.sea;
    let habit = sea.habits().iter().flatten().next();
    match (sea.trick(), hazards(sea).first(), habit) {
        (Some(trick), ..) => about_trick(trick),
        (_, Some((id, _)), _) => t!(about_hazard, id).to_owned(),
        (.., Some(habit)) => t!(about_habit, id = habit.id()).to_owned(),
        _ => t!(fire_anywhere).to_owned(),
    }
}
