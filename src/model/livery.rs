//! The hull colours and flags that the Voyage's stars earn.

use serde::{Deserialize, Serialize};

/// How the player's own fleet is painted. Each part is an id from [`REWARDS`].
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
    pub fn part(&mut self, part: Part) -> &mut Option<String> {
        match part {
            Part::Hull => &mut self.hull,
            Part::Flag => &mut self.flag,
        }
    }
}
