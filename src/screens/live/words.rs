//! A live game in words.

use battleship_core::{Battle, Grid, Knowledge, Side, TurnRule};
use battleship_live::{Delivery, Foul, Standing};
use battleship_profile::game::session::shown::{FleetWait, LiveView};

use crate::text::{self, t};

pub fn friend(game: &LiveView) -> String {
    game.friend.or(t!(friend))
}

/// Whose turn it is, and what it is waiting on.
pub fn turn(game: &LiveView, battle: Option<&Battle>, delivery: Delivery) -> String {
    let name = friend(game);
    let volley = battle.filter(|it| it.rules().turn() == TurnRule::Salvo).map(Battle::volley_size);
    let is_loaded = battle.and_then(|it| it.knowledge(Side::One)).is_some_and(Knowledge::is_loaded);
    match (game.standing, text::delivery_trouble(delivery)) {
        (Standing::OurTurn, None) if let Some(count) = volley => {
            t!(your_volley, count)
        }
        (Standing::OurTurn, None) if is_loaded => t!(your_turn_loaded).to_owned(),
        (Standing::OurTurn, None) => t!(your_turn).to_owned(),
        (Standing::OurTurn, Some(trouble)) => t!(your_turn_despite, trouble),
        (Standing::Unchecked | Standing::Verified, _) => String::new(),
        (_, Some(trouble)) => trouble.to_owned(),
        (Standing::AwaitingAnswer, _) if game.fleet_wait == Some(FleetWait::Deploying) => {
            t!(shot_awaits_fleet, name)
        }
        (Standing::AwaitingAnswer, _)
            if delivery == Delivery::Sent && game.fleet_wait.is_some() =>
        {
            t!(shot_awaits_phone, name)
        }
        (Standing::AwaitingAnswer, _) if delivery == Delivery::Sent => t!(sent_to, name),
        (Standing::AwaitingAnswer, _) => t!(sending).to_owned(),
        (Standing::AwaitingFleet, _) => t!(is_deploying, name),
        _ => t!(their_turn, name),
    }
}

pub fn foul(grid: Grid, foul: Foul, name: &str) -> String {
    match foul {
        Foul::FalseAnswer(square) | Foul::FalseName(square) => {
            t!(foul_false_answer, name, square = text::square(grid, square))
        }
        Foul::FalseCount(centre) => t!(foul_false_count, name, square = text::square(grid, centre)),
        Foul::NotLoaded(_) => t!(foul_not_loaded, name),
        Foul::ImpossibleAnswers => t!(foul_impossible, name),
        Foul::IllegalShot(number) => t!(foul_illegal_shot, name, number),
        Foul::Rewrote(Some(number)) => t!(foul_changed_shot, name, number),
        Foul::Rewrote(None) => t!(foul_rewrote, name),
        Foul::MovedFleet => t!(foul_moved_fleet, name),
        Foul::IllegalFleet => t!(foul_illegal_fleet, name),
        Foul::Junk => t!(foul_junk, name),
    }
}
