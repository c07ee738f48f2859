//! Sentences put together about how a game ended.

use battleship_core::{Battle, BySide, Knowledge, Outcome, Setup, Side};
use battleship_profile::game::{
    against::Against, finished::Finished, game_kind::GameKind, story::Story, tally::Tally,
};

use super::{counted_in, craft, game, opponent, participants, t};

/// Who beat whom. Scores are in vital squares hit, and the winner's comes first.
pub fn outcome(battle: &Battle, names: &BySide<String>, is_own: bool) -> String {
    let Some(Outcome { winner, by_surrender }) = battle.outcome() else { return String::new() };
    let hits = |side| battle.knowledge(side).map_or(0, Knowledge::vital_hits);
    let score = format!("{}–{}", hits(winner), hits(!winner));
    let name = &names[Side::Two];
    match (winner, by_surrender) {
        _ if battle.is_solo() => {
            hunt_outcome(battle, &battle.knowledge(Side::One).map(Tally::of).unwrap_or_default())
        }
        (Side::Two, true) if is_own => t!(you_gave_up, name),
        (_, true) => t!(gave_up, name = names[!winner]),
        (Side::One, _) if is_own => t!(you_beat, name, score),
        (Side::Two, _) if is_own => t!(beat_you, name, score),
        _ => t!(beat, winner = names[winner], loser = names[!winner], score),
    }
}

/// The game in a sentence for someone else to read.
pub fn shared(finished: &Finished) -> String {
    let names = participants(finished.against(), &finished.names, false);
    let battle = finished.battle();
    let name = finished.against().level().map_or(names[Side::Two].clone(), opponent);
    let (count, game) =
        (finished.tally(finished.main_side()).turns(), game_in_a_sentence(finished.kind()));
    match finished.outcome().winner {
        _ if matches!(finished.against(), Against::PassAndPlay | Against::Duel)
            || battle.is_solo() =>
        {
            t!(labelled_sentence, label = game, sentence = outcome(battle, &names, false))
        }
        Side::One => t!(i_beat, id = counted_in(battle.setup()), name, game, count),
        Side::Two => t!(beat_me, name, game),
    }
}

pub fn story(story: Story, setup: Setup, loser: &str) -> String {
    let id = craft(setup);
    match story {
        Story::CameFromBehind(count) => t!(came_from_behind, id, count),
        Story::LostNothing => t!(lost_nothing, id).to_owned(),
        Story::HitsRunning(count) => t!(hits_running, count),
        Story::TheyWereShort(count) => t!(they_were_short, id, count, name = loser),
        Story::FellShort(count) => t!(fell_short, id, count),
        Story::LetALeadSlip(count) => t!(let_a_lead_slip, id, count),
        Story::NeverFound(count) if count == setup.unit_count() => t!(found_none, id).to_owned(),
        Story::NeverFound(count) => t!(never_found, id, count),
    }
}

pub fn game_in_a_sentence(kind: GameKind) -> String {
    if kind.setup().has_planes() { t!(plane_mode).to_owned() } else { game(kind) }
}

/// How a game in which nobody fired back ended.
pub fn hunt_outcome(battle: &Battle, tally: &Tally) -> String {
    let (id, count) = (counted_in(battle.setup()), tally.turns());
    match battle.knowledge(Side::One).filter(|it| it.is_won()) {
        Some(_) => t!(cleared_in, id, count),
        None => t!(gave_up_hunt, id, count),
    }
}
