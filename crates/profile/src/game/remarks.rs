//! When the computer speaks. It is given only a [`Battle`], so it has no secret to let slip.

use battleship_core::{Battle, BySide, Shot, Side, SplitMix};

use crate::id::Id;

const PLAYER: Side = Side::One;
/// Volleys, by either side, for which a remark stays up.
const SHOWN_FOR: usize = 4;
/// Volleys from one remark to the next, at the least.
const GAP: usize = 8;
const HITS_RUNNING: usize = 3;
const MISSES_RUNNING: usize = 8;

/// Each character has one line for each, so no line comes twice in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Greeting,
    IsHit,
    Hits,
    LosesUnit,
    DestroysUnit,
    PlayerOnARun,
    PlayerMisses,
    Misses,
    OnItsLast,
    PlayerOnLast,
    Wins,
    Loses,
}

impl Moment {
    /// What follows the level in the key of its line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Greeting => "greeting",
            Self::IsHit => "is-hit",
            Self::Hits => "hits",
            Self::LosesUnit => "loses-ship",
            Self::DestroysUnit => "sinks-ship",
            Self::PlayerOnARun => "player-on-a-run",
            Self::PlayerMisses => "player-misses",
            Self::Misses => "misses",
            Self::OnItsLast => "on-its-last",
            Self::PlayerOnLast => "player-on-last",
            Self::Wins => "wins",
            Self::Loses => "loses",
        }
    }
}

/// What the computer is saying now. The game's id varies which chances it takes.
pub fn remark(battle: &Battle, game: Id) -> Option<Moment> {
    let (since, moment) = *remarks(battle, game).last()?;
    let lasts = if moment == Moment::Greeting { 1 } else { SHOWN_FOR };
    (battle.outcome().is_none() && battle.strikes().count() < since + lasts).then_some(moment)
}

/// Every remark so far, each with the number of volleys that came before it.
pub fn remarks(battle: &Battle, game: Id) -> Vec<(usize, Moment)> {
    let (mut said, mut chance) = (vec![(0, Moment::Greeting)], SplitMix(game.0));
    let mut fired = BySide::<Vec<Shot>>::default();
    for (count, played) in (1..).zip(battle.strikes()) {
        let earlier = fired[played.side].len();
        fired[played.side].extend(played.shots());
        let (before, shots) = fired[played.side].split_at(earlier);
        let ends = before.iter().chain(shots).filter(|shot| shot.answer.destroyed()).count();
        let is_on_last = ends + 1 == battle.setup().unit_count();
        let is_due = said.last().is_some_and(|&(since, _)| count >= since + GAP);
        let moment = moment(played.side == PLAYER, before, shots, is_on_last)
            .filter(|moment| said.iter().all(|(_, old)| old != moment));
        match (moment, chance.draw().is_multiple_of(2)) {
            (Some(moment @ (Moment::OnItsLast | Moment::PlayerOnLast)), _) => {
                said.push((count, moment));
            }
            (Some(moment), true) if is_due => said.push((count, moment)),
            _ => {}
        }
    }
    said
}

fn moment(by_player: bool, before: &[Shot], shots: &[Shot], is_on_last: bool) -> Option<Moment> {
    let running = |struck: bool| {
        let latest = before.iter().chain(shots).rev();
        latest.take_while(|shot| shot.answer.struck() == struck).count()
    };
    let destroyed = shots.iter().any(|shot| shot.answer.destroyed());
    let (after_players, after_own) = if destroyed && is_on_last {
        (Moment::OnItsLast, Moment::PlayerOnLast)
    } else if destroyed {
        (Moment::LosesUnit, Moment::DestroysUnit)
    } else if running(true) >= HITS_RUNNING {
        (Moment::PlayerOnARun, Moment::Hits)
    } else if shots.iter().any(|shot| shot.answer.struck()) {
        (Moment::IsHit, Moment::Hits)
    } else if running(false) >= MISSES_RUNNING {
        (Moment::PlayerMisses, Moment::Misses)
    } else {
        return None;
    };
    Some(if by_player { after_players } else { after_own })
}
