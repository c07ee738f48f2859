//! Aiming a weapon by tapping a square.

use battleship_core::{Facing, Knowledge, Move, Square, Weapon};

/// The ways to use the weapon on that square which would do anything, the likeliest meant first.
///
/// A torpedo can come at a square from four edges. Those from which it would get there come first,
/// and of them the nearest.
pub fn moves_at(knowledge: &Knowledge, weapon: Weapon, square: Square) -> Vec<Move> {
    let mut moves = match weapon {
        Weapon::Bomb => vec![Move::Bomb(square)],
        Weapon::Torpedo => torpedoes_through(knowledge, square),
        Weapon::Sonar => vec![Move::Sonar(square)],
    };
    moves.retain(|action| knowledge.footprint(action).is_ok_and(|reach| !reach.is_empty()));
    moves
}

fn torpedoes_through(knowledge: &Knowledge, square: Square) -> Vec<Move> {
    let setup = knowledge.setup();
    let mut runs = [Facing::Right, Facing::Left, Facing::Down, Facing::Up].map(|way| {
        let (right, down) = way.step();
        let back = |&at: &Square| setup.grid().offset(at, (-right, -down));
        let approach: Vec<_> = std::iter::successors(Some(square), back).collect();
        let is_blocked = approach.iter().any(|&at| setup.is_island(at));
        (is_blocked, approach.len(), Move::Torpedo(approach.last().copied().unwrap_or(square), way))
    });
    runs.sort_by_key(|&(is_blocked, distance, _)| (is_blocked, distance));
    runs.map(|(.., action)| action).into()
}
