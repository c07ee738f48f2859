use std::fmt;

use crate::{
    Instrument::{self, Compass, Hydrophone, Lookout, Periscope, Searchlight},
    with_ids,
};

with_ids! {
    /// Something done on a patrol that earns a boat.
    Feat {
        /// Win the third hunt.
        FirstHost = "first-host",
        /// Win a hunt with no more than one miss.
        SharpEye = "sharp-eye",
        /// Sink two ships with weapons in one hunt.
        Demolition = "demolition",
        /// Win a patrol.
        HomePort = "home-port",
    }
}

struct Row {
    instrument: Instrument,
    spare: Instrument,
    shells: u8,
    feat: Option<Feat>,
}

#[rustfmt::skip]
const BOATS: [Row; 5] = [
    Row { instrument: Hydrophone,  spare: Searchlight, shells: 17, feat: None },
    Row { instrument: Lookout,     spare: Compass,     shells: 20, feat: Some(Feat::FirstHost) },
    Row { instrument: Searchlight, spare: Hydrophone,  shells: 15, feat: Some(Feat::SharpEye) },
    Row { instrument: Periscope,   spare: Hydrophone,  shells: 14, feat: Some(Feat::Demolition) },
    Row { instrument: Compass,     spare: Lookout,     shells: 24, feat: Some(Feat::HomePort) },
];

/// What a patrol is sailed in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Boat(u8);

impl Boat {
    /// The one that needs no feat.
    pub const FIRST: Self = Self(0);

    /// Every boat, in the order that they are shown.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BOATS.len() as u8).map(Self)
    }

    /// The boat with that id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|boat| boat.id() == id)
    }

    /// The name used in saves, in links and in the keys of its sentences. It is its instrument's.
    pub fn id(self) -> &'static str {
        self.instrument().id()
    }

    /// What reads each miss.
    pub fn instrument(self) -> Instrument {
        self.row().instrument
    }

    /// The second instrument, which only gear reads.
    pub fn spare(self) -> Instrument {
        self.row().spare
    }

    /// What earns it.
    pub fn feat(self) -> Option<Feat> {
        self.row().feat
    }

    /// The shells that it sets sail with.
    pub fn shells(self) -> u8 {
        self.row().shells
    }

    /// The boat of a weekday, counted from zero for Monday.
    pub(crate) fn of_weekday(weekday: usize) -> Self {
        Self([0, 1, 2, 3, 4, 0, 2][weekday])
    }

    fn row(self) -> &'static Row {
        &BOATS[usize::from(self.0)]
    }
}

impl fmt::Debug for Boat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
