//! Chooses the shots of a volley together. The likeliest squares are neighbours and would find the
//! same ship, so a place that one shot already touches counts for less towards the next.

use crate::{odds::Odds, place::Place, position::Position};

/// What is left of the worth of finding a ship once another shot of the volley would find it.
const FOUND_AGAIN: f32 = 0.1;

/// A position part of the way through calling a volley.
pub struct PartialVolley<'a> {
    /// Without the squares called.
    pub position: Position<'a>,
    /// What is left to gain. After the first call, no longer true chances.
    pub odds: Odds,
}

impl<'a> PartialVolley<'a> {
    pub fn after(position: &Position<'a>, odds: &Odds, square: usize) -> Self {
        let mut position = position.clone();
        position.unshot.remove(square);
        let worth = |&Place { squares, .. }: &Place| {
            let is_found = squares.contains(square) && !squares.intersects(position.hits);
            if is_found { FOUND_AGAIN } else { 1.0 }
        };
        Self { odds: odds.scaled(&position, worth), position }
    }
}

/// Up to `size` squares, each chosen by `aim` in the light of those before it.
pub fn choose(
    position: &Position,
    odds: &Odds,
    size: usize,
    aim: &dyn Fn(&Position, &Odds) -> Option<usize>,
) -> Vec<usize> {
    let mut squares = Vec::from_iter(aim(position, odds).filter(|_| size > 0));
    let mut partial: Option<PartialVolley> = None;
    while let Some(&last) = squares.last().filter(|_| squares.len() < size) {
        let (position, odds) =
            partial.as_ref().map_or((position, odds), |it| (&it.position, &it.odds));
        let next = PartialVolley::after(position, odds, last);
        let Some(square) = aim(&next.position, &next.odds) else { break };
        squares.push(square);
        partial = Some(next);
    }
    squares
}
