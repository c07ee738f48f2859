//! Sentences put together about players, shots and results.

use battleship_core::{Answer, BySide, Setup, Side};
use battleship_engine::Level;
use battleship_live::{Phrase, Rematch, Standing};
use battleship_profile::{
    date::Date,
    game::{
        against::Against,
        game_kind::GameKind,
        remarks::Moment,
        session::shown::{GameInfo, LiveView, Overview},
    },
    id::Id,
    name::Name,
    progress::player_record::Entry,
};

use super::{class, craft, mission, options, sizes, t};
use crate::platform::clock;

/// The name of a preset or of a duel of the Voyage, or all that tells one set of rules of one's own from another.
pub fn game(kind: GameKind) -> String {
    let (rules, grid) = (kind.rules(), kind.setup().grid());
    if let Some(preset) = rules.preset() {
        return t!(game, id = preset.id()).to_owned();
    }
    if let Some(duel) = kind.voyage_duel() {
        return t!(mission_name, id = duel).to_owned();
    }
    let shape = format!("{}×{} · {}", grid.width(), grid.height(), sizes(kind.setup(), " "));
    // The letters among the sizes say that there are bent ships.
    options(rules)
        .filter(|&id| id != "bent")
        .fold(shape, |name, id| dotted(&[&name, t!(option, id)]))
}

/// The same, for a saved game. A race from the Voyage goes by its mission.
pub fn game_of(info: &GameInfo) -> String {
    let raced = info.ghost.as_ref().and_then(|ghost| ghost.mission);
    raced.map_or_else(|| game(info.kind()), mission)
}

/// What a game is counted in, as the id of a sentence. A weapon's turn is more than a shot.
pub fn counted_in(setup: Setup) -> &'static str {
    if setup.is_armed() { "turns" } else { "shots" }
}

/// So many shots or turns.
pub fn turns(setup: Setup, count: usize) -> String {
    t!(turns_taken, id = counted_in(setup), count)
}

pub fn level(level: Level) -> &'static str {
    t!(level, id = level)
}

/// The name of the animal that plays at that level.
pub fn character(level: Level) -> &'static str {
    t!(character, id = level)
}

pub fn opponent(own: Level) -> String {
    t!(opponent, name = character(own), level = level(own))
}

/// Empty while there is none.
pub fn streak(count: usize) -> String {
    if count > 0 { t!(days_running, count) } else { String::new() }
}

pub fn remark(level: Level, moment: Moment) -> &'static str {
    t!(remark, id = format!("{level}.{}", moment.id()))
}

pub fn answer(setup: Setup, answer: Answer) -> String {
    match answer {
        Answer::Miss => t!(miss, id = craft(setup)).to_owned(),
        Answer::Hit | Answer::NamedHit(_) => t!(hit, id = craft(setup)).to_owned(),
        Answer::Sunk(ship) => t!(sunk, ship = class(ship)),
        Answer::Nose => t!(nose).to_owned(),
    }
}

pub fn against(against: Against) -> &'static str {
    match against {
        Against::Computer(own) => level(own),
        Against::PassAndPlay => t!(pass_and_play),
        Against::Daily => t!(daily_hunt),
        Against::Challenge => t!(challenge),
        Against::Duel => t!(duel),
        Against::Live => t!(live),
    }
}

/// What to call each side during play.
pub fn players(info: &GameInfo) -> BySide<String> {
    participants(info.against, &info.names, true)
}

/// What to call that side's fleet. In a race, the friend is a rival and owns none.
pub fn fleet_owner(info: &GameInfo, side: Side) -> String {
    if info.ghost.is_some() { t!(enemy).to_owned() } else { players(info)[side].clone() }
}

/// What to call each side. In someone else's game, neither is "you".
pub fn participants(opponent: Against, names: &BySide<Name>, is_own: bool) -> BySide<String> {
    let first = match opponent {
        _ if is_own && opponent != Against::PassAndPlay => t!(you).to_owned(),
        Against::Computer(_) | Against::Daily => names[Side::One].or(t!(your_friend)),
        _ => names[Side::One].or(&t!(player, number = 1)),
    };
    let second = match opponent {
        Against::PassAndPlay => names[Side::Two].or(&t!(player, number = 2)),
        Against::Challenge | Against::Duel | Against::Live => names[Side::Two].or(t!(friend)),
        Against::Computer(level) => character(level).to_owned(),
        Against::Daily => against(opponent).to_owned(),
    };
    BySide::new(first, second)
}

/// How many vital squares a fleet has left.
pub fn left_to_hit(setup: Setup, count: usize) -> String {
    if setup.has_planes() { t!(planes_left, count) } else { t!(squares_left, count) }
}

pub fn against_par(count: usize, par: Option<u16>) -> String {
    t!(shots_and_par, count, par = par.map_or("…".to_owned(), |par| par.to_string()))
}

/// That day's hunt, with a streak of so many days.
pub fn hunt_of(day: Date, days: usize) -> String {
    let date = date(day);
    if days == 0 { t!(daily_of, date) } else { t!(daily_with_streak, date, days) }
}

/// A saved game, in a line.
pub fn overview(overview: &Overview) -> String {
    let info = &overview.info;
    if let Some(battle) = overview.battle.as_ref().filter(|it| it.outcome().is_some()) {
        return match overview.tally() {
            Some(tally) if battle.is_solo() => super::hunt_outcome(battle, &tally),
            _ => super::outcome(battle, &players(info), !info.is_shared()),
        };
    }
    dotted(&[&game_of(info), against(info.against), &date_of(info), &progress(overview)])
}

/// The day of a hunt or of a duel's invitation. Other games have none.
pub fn date_of(info: &GameInfo) -> String {
    let date = info.daily.map(|hunt| hunt.daily.date).or(info.invitation.and_then(|it| it.date));
    date.map(self::date).unwrap_or_default()
}

/// Tells an invite from any other.
pub fn invite_name(id: Id) -> String {
    t!(invite_name, tag = format!("{:04X}", id.0 as u16))
}

/// As the player's language writes it, such as "Jan 31, 2027".
pub fn date(date: Date) -> String {
    clock::spell(date, &[("day", "numeric"), ("month", "short"), ("year", "numeric")])
}

/// How far an unfinished game has got, in a few words.
pub fn progress(overview: &Overview) -> String {
    let Overview { info, slot, to_act, live, is_unsent, .. } = overview;
    let setup = info.rules.setup();
    match (overview.tally().map(|tally| tally.turns()), *to_act) {
        _ if let Some(live) = live => live_standing(live).to_owned(),
        _ if *is_unsent => t!(yours_to_send).to_owned(),
        _ if info.invitation.is_some_and(|it| it.answered) => t!(answered).to_owned(),
        (_, None) if info.against.level().is_none() => t!(awaiting_reply).to_owned(),
        (None, _) => t!(deploying).to_owned(),
        (_, Some(side)) if info.is_shared() => t!(next_to_fire, name = players(info)[side]),
        // It stands beside the friend's name.
        (Some(count), _) if slot.is_remote() => t!(your_turns, id = counted_in(setup), count),
        (Some(count), _) => turns(setup, count),
    }
}

fn live_standing(game: &LiveView) -> &'static str {
    match (game.rematch, game.winner, game.standing) {
        (Rematch::OfferedByThem, Some(_), _) if game.is_seen => t!(standing_wants_rematch),
        (Rematch::OfferedByUs, ..) => t!(standing_rematch_offered),
        (Rematch::Declined, ..) => t!(standing_rematch_declined),
        (_, Some(Side::One), _) => t!(standing_won),
        (_, Some(Side::Two), Standing::Unchecked) => t!(standing_lost_unchecked),
        (_, Some(Side::Two), _) => t!(standing_lost),
        (.., Standing::Deploying | Standing::OurTurn) => t!(standing_ours),
        (.., Standing::Inviting) => t!(standing_inviting),
        (.., Standing::AwaitingFleet | Standing::AwaitingAnswer | Standing::TheirTurn) => {
            t!(standing_theirs)
        }
        _ => t!(standing_over),
    }
}

pub fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::GoodLuck => t!(phrase_good_luck),
        Phrase::NiceShot => t!(phrase_nice_shot),
        Phrase::Ouch => t!(phrase_ouch),
        Phrase::SoClose => t!(phrase_so_close),
        Phrase::BackSoon => t!(phrase_back_soon),
        Phrase::GoodGame => t!(phrase_good_game),
    }
}

/// A finished game, in a line.
pub fn entry(entry: &Entry) -> String {
    let names = participants(entry.against, &entry.names, true);
    let result = match (entry.against, entry.won) {
        (Against::PassAndPlay, won) => {
            &t!(wins, name = names[if won { Side::One } else { Side::Two }])
        }
        // The first release filed these, though they are only half a duel.
        (Against::Challenge, _) => "",
        (_, true) => t!(victory),
        (_, false) if entry.by_surrender => t!(given_up),
        (_, false) => t!(defeat),
    };
    let is_duel = matches!(entry.against, Against::Challenge | Against::Duel | Against::Live);
    dotted(&[
        result,
        against(entry.against),
        if is_duel { &names[Side::Two] } else { "" },
        entry.mission.map_or("", |id| t!(mission_name, id)),
        &turns(entry.kind.setup(), entry.shots.into()),
        if entry.hinted { t!(with_hints) } else { "" },
        if entry.is_unchecked() { t!(unchecked) } else { "" },
    ])
}

pub fn dotted(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
