//! The hull colours and flags that the Voyage's stars earn.

use serde::{Deserialize, Serialize};

/// How a player's fleet is painted. Each part is an id from [`REWARDS`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Livery {
    pub hull: Option<String>,
    pub flag: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Hull,
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reward {
    pub stars: usize,
    pub part: Part,
    /// `style/livery.css` gives its colours. No hull is red or orange, as hits are.
    pub id: &'static str,
}

/// A live game sends a reward as its place here, from one, so new ones go at the end.
pub const REWARDS: [Reward; 10] = [
    Reward { stars: 5, part: Part::Hull, id: "teal" },
    Reward { stars: 10, part: Part::Flag, id: "sun" },
    Reward { stars: 17, part: Part::Hull, id: "navy" },
    Reward { stars: 24, part: Part::Flag, id: "palm" },
    Reward { stars: 32, part: Part::Hull, id: "violet" },
    Reward { stars: 41, part: Part::Flag, id: "coral" },
    Reward { stars: 51, part: Part::Hull, id: "ivory" },
    Reward { stars: 62, part: Part::Flag, id: "pirate" },
    Reward { stars: 75, part: Part::Hull, id: "gold" },
    Reward { stars: 90, part: Part::Flag, id: "royal" },
];

/// What is unlocked on the way from one number of stars to another.
pub fn rewards_between(before: usize, now: usize) -> impl Iterator<Item = Reward> {
    REWARDS.into_iter().filter(move |reward| before < reward.stars && reward.stars <= now)
}

impl Livery {
    /// The hull and the flag as a live game sends them. Zero is plain.
    pub fn to_numbers(&self) -> [u8; 2] {
        let number = |id: &str| (1..).zip(REWARDS).find(|(_, reward)| reward.id == id);
        [&self.hull, &self.flag].map(|id| id.as_deref().and_then(number).map_or(0, |it| it.0))
    }

    /// A number from a later release is plain.
    pub fn from_numbers([hull, flag]: [u8; 2]) -> Self {
        let id = |number: u8, part| {
            let reward = REWARDS.get(usize::from(number.checked_sub(1)?))?;
            (reward.part == part).then(|| reward.id.to_owned())
        };
        Self { hull: id(hull, Part::Hull), flag: id(flag, Part::Flag) }
    }

    pub fn part(&mut self, part: Part) -> &mut Option<String> {
        match part {
            Part::Hull => &mut self.hull,
            Part::Flag => &mut self.flag,
        }
    }
}
