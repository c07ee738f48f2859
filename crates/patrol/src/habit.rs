use crate::{Bits, Sea, with_ids};

with_ids! {
    /// Something that is known about where a ship lies.
    Habit {
        /// Shares a side with an island.
        Smuggler = "smuggler",
        /// Lies wholly on the edge.
        Skulker = "skulker",
        /// Shares no row or column with another ship.
        Loner = "loner",
        /// Shares a side with the largest ship.
        Escort = "escort",
        /// Mirrors the other twin through the centre.
        Twin = "twin",
        /// One of three in a line, with one square between each and the next.
        Duckling = "duckling",
    }
}

impl Sea {
    /// Every place where that ship may lie by its own habit, whatever the others do.
    pub fn berths(&self, ship: usize) -> impl Iterator<Item = Bits> + use<> {
        let (grid, water) = (self.setup.grid(), self.water());
        let (room, must_meet) = match self.habits[ship] {
            Some(Habit::Smuggler) => (water, self.islands.with_sides()),
            Some(Habit::Skulker) => (water & Bits::edge(grid), water),
            Some(Habit::Twin) => (water & water.mirrored(grid), water),
            _ => (water, water),
        };
        room.runs(self.setup.unit(ship).size()).filter(move |run| run.meets(must_meet))
    }

    /// Whether two ships, each given with its squares, may lie so by both their habits.
    pub fn agree(&self, one: (usize, Bits), other: (usize, Bits)) -> bool {
        !one.1.meets(other.1) && self.tolerates(one, other) && self.tolerates(other, one)
    }

    fn tolerates(&self, (ship, ours): (usize, Bits), (other, theirs): (usize, Bits)) -> bool {
        let is_alike = self.habits[ship] == self.habits[other];
        let lines = || ours.rows() | ours.columns();
        match self.habits[ship] {
            Some(Habit::Loner) => !lines().meets(theirs),
            Some(Habit::Escort) if other == 0 => ours.with_sides().meets(theirs),
            Some(Habit::Twin) if is_alike => ours.mirrored(self.setup.grid()) == theirs,
            Some(Habit::Duckling) if is_alike => {
                let ring = |steps| ours.within(steps) - ours.within(steps - 1);
                (lines() & (ring(2) | ring(4))).meets(theirs)
            }
            _ => true,
        }
    }
}
