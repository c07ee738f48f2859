/// What a seed is drawn on for. Each has numbers of its own, so no choice changes a later draw.
#[derive(Clone, Copy)]
pub enum Purpose {
    Day,
    Tricks,
    Gear,
    Sea { hunt: usize, is_rough: bool },
}

/// SplitMix64 without its last step, so core's `SplitMix` would give other seeds for the days.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        let stream = match purpose {
            Purpose::Day => 0,
            Purpose::Tricks => 1,
            Purpose::Gear => 2,
            Purpose::Sea { hunt, is_rough } => 16 + 2 * hunt as u64 + u64::from(is_rough),
        };
        Self(stream << 32 | u64::from(seed))
    }

    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)];
        let mix = |bits: u64, (shift, by): (u32, u64)| (bits ^ bits >> shift).wrapping_mul(by);
        (rounds.into_iter().fold(self.0, mix) >> 32) as u32
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.roll()) * count as u64) >> 32) as usize
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<_> = items.into_iter().collect();
        let nth = self.below(items.len());
        items.into_iter().nth(nth)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
