//! Turns a seed into a fleet and its starting reports. Saved tries are replayed against these, so
//! what a seed gives must never change.

use battleship_core::{Fleet, Hunt, Move, Setup, SplitMix, Square};

use crate::Mission;

pub struct Dealer {
    mission: Mission,
    setup: Setup,
    numbers: SplitMix,
}

impl Dealer {
    pub fn new(mission: Mission, seed: u32) -> Self {
        let numbers = SplitMix((mission.number() as u64) << 32 | u64::from(seed));
        Self { mission, setup: mission.rules().setup(), numbers }
    }

    /// A fleet that agrees with the map's misses, with that many of its units already hit once.
    pub fn hunt(&mut self, wounds: usize) -> Hunt {
        let misses: Vec<_> = self.mission.row().map.misses().collect();
        let fleet = loop {
            let fleet = Fleet::draw_in(self.setup, |count| self.below(count));
            if !fleet.squares().any(|square| misses.contains(&square)) {
                break fleet;
            }
        };
        let hits: Vec<_> = fleet
            .units()
            .take(wounds)
            .map(|(unit, at)| {
                // A plane's first square is its nose, which would be more than a wound.
                let squares = unit.squares(self.setup.grid(), at);
                self.one_of(&squares.skip(self.setup.has_planes().into()).collect::<Vec<_>>())
            })
            .collect();
        let mut hunt = Hunt::new(fleet);
        for square in misses.into_iter().chain(hits) {
            hunt.play(&Move::shot(square)).expect("the starting squares are open and distinct");
        }
        hunt
    }

    fn one_of(&mut self, squares: &[Square]) -> Square {
        squares[self.below(squares.len() as u32) as usize]
    }

    fn below(&mut self, count: u32) -> u32 {
        self.numbers.below(count.into()) as u32
    }
}
