//! Casual: Level 2 of the 1986 program, without its look at the player's ships.

use battleship_core::{Answer, Facing, Knowledge, Square};
use rand::RngExt;

use crate::random::Random;

/// A neighbour to probe, if the current run of hits has one left: straight on if that just paid,
/// and otherwise towards open water.
pub fn probe(knowledge: &Knowledge, called: &[Square], random: &mut Random) -> Option<Square> {
    let grid = knowledge.setup().grid();
    let mut run: Vec<Square> = Vec::new();
    let mut paid = None;
    for shot in knowledge.shots().iter().filter(|shot| shot.answer.struck()) {
        let leads_here = |from: Square| {
            let mut steps = Facing::ALL.into_iter().map(Facing::step);
            steps.find(|&step| grid.offset(from, step) == Some(shot.square))
        };
        paid = run.iter().rev().copied().find_map(leads_here);
        if paid.is_none() {
            run.clear();
        }
        // A nose leaves nothing to finish off, whereas a sinking may lie beside another ship.
        if shot.answer != Answer::Nose {
            run.push(shot.square);
        }
    }

    let is_unshot = |square: &Square| knowledge.check(*square).is_ok() && !called.contains(square);
    let room = |square| grid.neighbours(square).filter(is_unshot).count();
    run.iter().rev().find_map(|&hit| {
        let onwards = paid.and_then(|step| grid.offset(hit, step)).filter(is_unshot);
        let neighbours = grid.neighbours(hit).filter(is_unshot);
        onwards.or_else(|| neighbours.max_by_key(|&square| (room(square), random.random::<u32>())))
    })
}
