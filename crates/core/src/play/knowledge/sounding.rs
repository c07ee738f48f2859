use crate::{Knowledge, Report, Square};

/// What a sonar told, and how much of that is still of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sounding {
    /// The middle of its [`Grid::block`](crate::Grid::block).
    pub centre: Square,
    /// How many ship squares there had not been hit when it was taken.
    pub count: u8,
    /// How many of those have still not been hit.
    pub unfound: u8,
}

impl Knowledge {
    /// Every sonar count so far, oldest first.
    pub fn soundings(&self) -> Vec<Sounding> {
        let grid = self.setup().grid();
        let soundings = self.weapon_uses.iter().filter_map(|used| {
            let Report::Sonar { centre, count } = used.count? else { return None };
            let hits = self.shots[used.shots.end..].iter().filter(|shot| shot.answer.struck());
            let found = hits.filter(|hit| grid.block(centre).any(|it| it == hit.square)).count();
            Some(Sounding { centre, count, unfound: count.saturating_sub(found as u8) })
        });
        soundings.collect()
    }
}
