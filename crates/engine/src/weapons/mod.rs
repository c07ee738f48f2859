//! How each level spends a load.

mod look_ahead;
mod values;

use battleship_core::{Knowledge, Move, Square, Weapon};
use rand::seq::IndexedRandom;

pub use look_ahead::LookAhead;

use crate::{
    aim::{casual, easy},
    geometry::Symmetry,
    odds::Odds,
    position::Position,
    random::Random,
    squares::Squares,
};

/// A bomb that should hit this many squares is worth more than any search.
const RICH_BOMB: f32 = 1.8;
/// A shot this likely to hit is fired first, since it costs no charge and may tell something.
pub const SURE_SHOT: f32 = 0.95;
/// With less chance than this of finding a new ship, a weapon is better spent on those found.
const WORTH_SEARCHING: f32 = 0.05;

/// One legal use of a weapon.
#[derive(Clone)]
pub struct Strike {
    /// On the real grid.
    pub action: Move,
    pub weapon: Weapon,
    /// The unshot squares that it may reach, in order, as the position numbers them.
    pub squares: Vec<usize>,
}

impl Strike {
    /// `None` unless the move is a weapon that may be used now. `number` leads from the real
    /// squares to the position's.
    pub fn of(
        knowledge: &Knowledge,
        action: Move,
        number: impl Fn(Square) -> usize,
    ) -> Option<Self> {
        let weapon = action.weapon().filter(|_| knowledge.is_loaded() && !knowledge.is_won())?;
        let squares = knowledge.footprint(&action).ok()?.into_iter().map(number);
        Some(Self { action, weapon, squares: squares.collect() })
    }

    /// Every one that reaches an unshot square.
    pub fn all(knowledge: &Knowledge, number: impl Fn(Square) -> usize) -> Vec<Self> {
        let grid = knowledge.setup().grid();
        let moves = Weapon::ALL.into_iter().flat_map(|weapon| weapon.aims(grid));
        let strikes = moves.filter_map(|action| Self::of(knowledge, action, &number));
        strikes.filter(|strike| !strike.squares.is_empty()).collect()
    }

    pub fn footprint(&self) -> Squares {
        self.squares.iter().copied().collect()
    }

    /// Whether the symmetry makes it the other. Only a torpedo's squares have an order that matters.
    pub fn turns_into(&self, other: &Self, turn: &Symmetry) -> bool {
        let is_in_order = self.squares.iter().map(|&at| turn[at]).eq(other.squares.iter().copied());
        self.weapon == other.weapon
            && self.footprint().turned(turn) == other.footprint()
            && (is_in_order || self.weapon != Weapon::Torpedo)
    }

    /// How many of its squares should hold a ship.
    pub fn ship_squares(&self, odds: &Odds) -> f32 {
        self.squares.iter().map(|&square| odds.vital[square]).sum()
    }
}

/// Easy: any weapon, anywhere.
pub fn anywhere(strikes: &[Strike], random: &mut Random) -> Option<Move> {
    let weapon = Weapon::ALL.choose(random)?;
    let uses: Vec<_> = strikes.iter().filter(|strike| strike.weapon == *weapon).collect();
    uses.choose(random).map(|strike| strike.action.clone())
}

/// Casual: a bomb, on the square that it would have fired at.
pub fn bomb(knowledge: &Knowledge, random: &mut Random) -> Option<Move> {
    let square = casual::probe(knowledge, &[], random);
    square.or_else(|| easy::aim(knowledge, &[], random)).map(Move::Bomb)
}

/// Normal and Hard: whichever is likeliest to find a new ship, unless there is a better use for
/// a bomb. `None` to keep the load for now.
pub fn by_odds(position: &Position, odds: &Odds, strikes: &[Strike]) -> Option<Move> {
    let bombs = strikes.iter().filter(|strike| strike.weapon == Weapon::Bomb);
    let (hits, bomb) = best_by(bombs, |bomb| bomb.ship_squares(odds))?;
    if hits >= RICH_BOMB {
        return Some(bomb.action.clone());
    } else if position.unshot.iter().any(|square| odds.vital[square] >= SURE_SHOT) {
        return None;
    }
    let (chance, search) =
        best_by(strikes, |strike| finds_new(position, odds, strike.footprint()))?;
    Some(if chance >= WORTH_SEARCHING { search } else { bomb }.action.clone())
}

/// The chance that a ship of which there is no clue covers one of the squares, as if ships lay
/// independently.
fn finds_new(position: &Position, odds: &Odds, squares: Squares) -> f32 {
    let escapes = |units: &[usize]| {
        let is_found = |&id: &usize| {
            let own = position.geometry.places[id].squares;
            own.intersects(squares) && !own.intersects(position.clued)
        };
        let ids = position.geometry.units[units[0]].clone();
        let found: f32 = ids.filter(is_found).map(|id| odds.places[id]).sum();
        units.iter().map(|_| 1.0 - found / units.len() as f32).product::<f32>()
    };
    1.0 - position.shapes_afloat().map(escapes).product::<f32>()
}

/// The strike of the highest score, with that score; the first, of equals.
fn best_by<'a>(
    strikes: impl IntoIterator<Item = &'a Strike>,
    score: impl Fn(&Strike) -> f32,
) -> Option<(f32, &'a Strike)> {
    let scored = strikes.into_iter().map(|strike| (score(strike), strike));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best })
}
