//! Races in words.

use battleship_core::{BySide, Side};
use battleship_profile::game::race::{Course, RaceResult};

use super::{counted_in, t};

/// The sentence, after the name of the race's mission if it has one.
pub fn on_course(course: Option<Course>, sentence: String) -> String {
    match course.and_then(|it| it.mission) {
        Some(id) => t!(labelled_sentence, label = t!(mission_name, id), sentence),
        None => sentence,
    }
}

/// Who was quicker, for the player on the side `you`.
pub fn race_verdict(result: &RaceResult, names: &BySide<String>, you: Option<Side>) -> String {
    let sentence = match result.winner() {
        None => t!(race_tied).to_owned(),
        Some(side) if you == Some(side) => t!(race_won, name = names[!side]),
        Some(side) => t!(race_quicker, name = names[side]),
    };
    on_course(result.course, sentence)
}

/// What the friend who took up a race tells its sender.
pub fn race_reply(result: &RaceResult) -> String {
    let sentence = result.turns.map_or(t!(race_reply_gave_up).to_owned(), |count| {
        t!(race_reply, id = unit_of(result), count, theirs = result.turns_to_beat)
    });
    on_course(result.course, sentence)
}

/// How long that side took.
pub fn race_turns(result: &RaceResult, side: Side) -> String {
    let turns = BySide::new(result.turns, Some(result.turns_to_beat))[side];
    turns.map_or(t!(given_up).to_owned(), |count| t!(turns_taken, id = unit_of(result), count))
}

fn unit_of(result: &RaceResult) -> &'static str {
    result.course.map_or("shots", |course| counted_in(course.setup))
}
