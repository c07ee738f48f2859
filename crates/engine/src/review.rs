//! Grades a shot against what was known before it, never by what it hit.

use battleship_core::Announce;

use crate::{
    Advice, Grade, Judgement, Reason,
    aim::{planes, ships::ShotCosts},
    odds::Odds,
    position::Position,
};

/// A loss up to this scores 100, and a loss of [`WORTHLESS`] or more scores 0.
const NEAR_BEST: f32 = 0.05;
const WORTHLESS: f32 = 0.55;
/// A square with at least this share of the best square's chance is about as likely.
const AS_LIKELY: f32 = 0.8;

/// `shots` is the best square and the one fired at, or `None` where the rules would refuse it.
pub fn judge(
    position: &Position,
    odds: &Odds,
    shots: Option<(usize, usize)>,
    advice: Advice,
) -> Judgement {
    let (score, reason) = match shots {
        None => (0, Reason::NothingToLearn),
        Some((_, fired)) if odds.cover[fired] == 0.0 => (0, Reason::NothingFits),
        Some((_, fired)) if odds.cover[fired] >= 1.0 && odds.vital[fired] == 0.0 => {
            (0, Reason::NothingToLearn)
        }
        Some((best, fired)) => match score(loss(position, odds, best, fired)) {
            100 => (100, Reason::Sound),
            score => (score, fault(position, odds, best, fired)),
        },
    };
    let grade = match score {
        100.. => Grade::Best,
        70.. => Grade::Good,
        35.. => Grade::Inaccuracy,
        _ => Grade::Mistake,
    };
    Judgement { advice, score, grade, reason }
}

fn score(loss: f32) -> u8 {
    (100.0 * ((WORTHLESS - loss) / (WORTHLESS - NEAR_BEST)).clamp(0.0, 1.0)).round() as u8
}

/// Roughly how many shots were thrown away.
fn loss(position: &Position, odds: &Odds, best: usize, fired: usize) -> f32 {
    // A sure hit has to be made sooner or later, and a mirror image of the best shot is as good.
    if odds.vital[fired] >= 1.0 || position.symmetries().any(|turn| turn[fired] == best) {
        return 0.0;
    }
    if position.geometry.setup.announce() == Announce::Noses {
        return 1.0 - planes::merit(odds, fired) / planes::merit(odds, best);
    }
    let costs = ShotCosts::new(position, odds);
    (costs.of(fired) - costs.of(best)).max(odds.vital[best] - odds.vital[fired])
}

fn fault(position: &Position, odds: &Odds, best: usize, fired: usize) -> Reason {
    let follows_up = |square: usize| {
        let places = position.geometry.places.iter().zip(&odds.places);
        let over = places.filter(|(place, _)| {
            place.squares.contains(square) && place.squares.intersects(position.hits)
        });
        over.map(|(_, chance)| chance).sum::<f32>() > 0.5 * odds.cover[square]
    };
    let is_ships = position.geometry.setup.announce() != Announce::Noses;
    if odds.vital[fired] >= AS_LIKELY * odds.vital[best] {
        Reason::LessTelling
    } else if is_ships && follows_up(best) && !follows_up(fired) {
        Reason::LeftAHit
    } else {
        Reason::LessLikely
    }
}
