//! What gear saves a careful player, in shells a hunt.

use battleship_patrol::{Action, Boat, Course, Gear, HUNTS, Orders, Patrol, Rank, Stage};
use rayon::prelude::*;

use super::sailor::careful_move;

/// Pieces that were made to go together.
const PAIRS: [[&str; 2]; 9] = [
    ["parrot", "twin-dials"],
    ["parrot", "spyglass"],
    ["parrot", "beacon"],
    ["bounty", "magazine"],
    ["bounty", "long-lance"],
    ["bounty", "bomb-rack"],
    ["star-shell", "bomb-rack"],
    ["harpoon", "medal"],
    ["salvage-hook", "twin-dials"],
];

/// Enough that no trial ends early.
const PLENTY: u8 = 120;

/// The worth of gear to one boat.
pub struct Worth {
    /// In the order of [`Gear::all`].
    pub pieces: Vec<(Gear, f64)>,
    /// What each pair saves beyond the sum of its pieces.
    pub pairs: Vec<([Gear; 2], f64)>,
}

impl Worth {
    /// Sails the same patrols with no gear, with each piece alone, and with each pair. Their seeds
    /// count down from the largest, so they are none of those that a table plays.
    pub fn measure(boat: Boat, trials: u32) -> Self {
        let left = |gear: &[Gear]| {
            let orders = |nth| Orders { boat, rank: Rank::FIRST, seed: u32::MAX - nth };
            let shells: u32 = (0..trials).into_par_iter().map(|nth| trial(orders(nth), gear)).sum();
            f64::from(shells) / f64::from(trials) / HUNTS as f64
        };
        let bare = left(&[]);
        let pieces = Gear::all().map(|gear| (gear, left(&[gear]) - bare)).collect();
        let alone = Self { pieces, pairs: Vec::new() };
        let pairs = PAIRS.map(|ids| ids.map(|id| Gear::from_id(id).expect("it is in the table")));
        let pairs = pairs.map(|pair| (pair, left(&pair) - bare - alone.of_set(&pair)));
        Self { pairs: pairs.to_vec(), ..alone }
    }

    pub fn of_set(&self, held: &[Gear]) -> f64 {
        let pieces = self.pieces.iter().filter(|it| held.contains(&it.0));
        let pairs = self.pairs.iter().filter(|it| it.0.iter().all(|gear| held.contains(gear)));
        pieces.map(|it| it.1).chain(pairs.map(|it| it.1)).sum()
    }
}

/// The shells left by a careful player who keeps this gear, and takes calm and rough seas in turn.
fn trial(orders: Orders, gear: &[Gear]) -> u32 {
    let mut patrol = Patrol::fitted(orders, gear, PLENTY);
    loop {
        let view = patrol.view();
        let action = match &view.stage {
            Stage::Hunting(hunt) => Action::Play(careful_move(&view, hunt)),
            Stage::ChoosingGear(..) => Action::TakeShells,
            Stage::ChoosingSea(_) => Action::Sail(Course::ALL[view.hunt % 2]),
            Stage::Over(_) => return view.shells.into(),
        };
        patrol.apply(&action).expect("a player chooses only what the view allows");
    }
}
