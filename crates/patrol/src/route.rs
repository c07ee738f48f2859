//! What a seed holds in store: the size of each hunt, the hosts and the offers.

use crate::{
    Course, Gear, Orders, Trick,
    dice::{Dice, Purpose},
};

/// The hunts in a patrol.
pub const HUNTS: usize = 9;
/// A host commands the last hunt of every so many.
pub const HUNTS_A_HOST: usize = 3;
/// What may be taken instead of gear.
pub const SHELLS_INSTEAD: u8 = 3;
/// What the hardship of that name takes for each sea after the first host's.
pub const TOLL: u8 = 4;
const PIECES_AN_OFFER: usize = 3;

/// What a sea is dealt from.
#[derive(Clone, Copy)]
pub struct Plan {
    pub side: u8,
    pub islands: usize,
    /// Longest first. No other ship is as long as the first.
    pub lengths: &'static [u8],
    pub habits: usize,
    /// Each is a mine, a whale or a bank of fog.
    pub hazards: usize,
}

const fn plan(
    side: u8,
    islands: usize,
    lengths: &'static [u8],
    habits: usize,
    hazards: usize,
) -> Plan {
    Plan { side, islands, lengths, habits, hazards }
}

/// Each hunt's calm sea and its rough one. The first hunt has no choice, and the last no prize.
#[rustfmt::skip]
const PLANS: [[Plan; 2]; HUNTS] = [
    [plan(7, 4, &[3, 2, 2],       0, 0), plan(7, 4, &[3, 2, 2],       0, 0)],
    [plan(6, 4, &[3, 2, 2],       1, 0), plan(7, 4, &[4, 3, 2],       1, 1)],
    [plan(7, 5, &[4, 3, 3],       1, 0), plan(7, 4, &[4, 2, 2],       1, 1)],
    [plan(7, 5, &[4, 3, 2],       2, 1), plan(8, 6, &[4, 3, 2],       1, 2)],
    [plan(7, 5, &[4, 3, 3, 2],    2, 1), plan(8, 6, &[4, 3, 2, 2],    2, 2)],
    [plan(8, 7, &[5, 3, 3, 2],    2, 1), plan(8, 6, &[4, 3, 2, 2],    2, 2)],
    [plan(8, 6, &[4, 3, 2, 2],    2, 2), plan(8, 5, &[3, 2, 2, 2],    2, 3)],
    [plan(8, 6, &[4, 3, 3, 2, 2], 3, 2), plan(8, 5, &[4, 3, 2, 2, 2], 2, 3)],
    [plan(8, 5, &[5, 3, 3, 2, 2], 2, 3), plan(8, 5, &[4, 3, 2, 2],    2, 3)],
];

/// Hunts are counted from zero here.
impl Orders {
    pub(crate) fn plan(hunt: usize, course: Course) -> Plan {
        PLANS[hunt][course as usize]
    }

    /// The trick of the next host, from that hunt on. The gentler hosts come first.
    pub(crate) fn next_trick(self, hunt: usize) -> Trick {
        let mut dice = Dice::new(self.seed, Purpose::Tricks);
        let mut tricks = Trick::ALL.to_vec();
        while tricks.len() > HUNTS / HUNTS_A_HOST {
            tricks.remove(dice.below(tricks.len()));
        }
        tricks[hunt / HUNTS_A_HOST]
    }

    /// The rare piece that is offered for winning that sea.
    pub(crate) fn prize(self, hunt: usize, course: Course) -> Option<Gear> {
        let has_prize = course == Course::Rough && (1..HUNTS - 1).contains(&hunt);
        has_prize.then(|| self.deck(true)[hunt - 1])
    }

    /// The pieces offered after a hunt, any prize first.
    pub(crate) fn offer(self, hunt: usize, course: Course) -> Vec<Gear> {
        let common = self.deck(false).into_iter().skip(hunt * PIECES_AN_OFFER);
        self.prize(hunt, course).into_iter().chain(common).take(PIECES_AN_OFFER).collect()
    }

    /// One shuffle serves the whole patrol. So no piece is offered twice, and no offer need depend
    /// on what is held.
    fn deck(self, is_rare: bool) -> Vec<Gear> {
        let mut deck = Dice::new(self.seed, Purpose::Gear).shuffled(Gear::all());
        deck.retain(|gear| gear.is_rare() == is_rare);
        deck
    }
}
