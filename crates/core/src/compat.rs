//! The first release's way to name a game, by [`Mode`]. A mode names only four setups, so each of
//! these is wrong or missing for any other rules.

use rand::Rng;

use crate::{
    Announce, Answer, Draft, Fleet, Grid, Knowledge, Mode, Placement, PlacementError, Setup, Shot,
    ShotError, Unit, unit_list::UnitList,
};

impl Mode {
    /// The grid of its setup.
    #[deprecated = "use `Setup::grid`, from `Mode::setup`"]
    pub const fn grid(self) -> Grid {
        self.setup().grid()
    }

    /// The units of its setup.
    #[deprecated = "use `Setup::units`, from `Mode::setup`"]
    pub const fn units(self) -> &'static [Unit] {
        match self {
            Self::Classic => UnitList::CLASSIC.as_slice(),
            Self::Planes => UnitList::PLANES_12.as_slice(),
            Self::Planes10 => UnitList::PLANES_10.as_slice(),
            Self::Retro => UnitList::RETRO.as_slice(),
        }
    }

    /// What its setup announces.
    #[deprecated = "use `Setup::announce`, from `Mode::setup`"]
    pub const fn announce(self) -> Announce {
        self.setup().announce()
    }

    /// Whether its units are planes.
    #[deprecated = "use `Setup::has_planes`, from `Mode::setup`"]
    pub const fn has_planes(self) -> bool {
        self.setup().has_planes()
    }

    /// How many vital squares must be hit to win.
    #[deprecated = "use `Setup::vital_squares`, from `Mode::setup`"]
    pub fn vital_squares(self) -> usize {
        self.setup().vital_squares()
    }

    /// Whether a shot with this answer brings the win nearer.
    #[deprecated = "use `Setup::is_vital`, from `Mode::setup`"]
    pub fn is_vital(self, answer: Answer) -> bool {
        self.setup().is_vital(answer)
    }

    /// Every answer that can be given.
    #[deprecated = "use `Setup::answers`, from `Mode::setup`"]
    pub fn answers(self) -> impl Iterator<Item = Answer> {
        self.setup().answers()
    }
}

impl Draft {
    /// A draft with nothing placed.
    #[deprecated = "use `Draft::blank`"]
    pub fn empty(mode: Mode) -> Self {
        Self::blank(mode.setup())
    }

    /// The mode that names its setup, or [`Mode::Classic`] if none does.
    #[deprecated = "use `Draft::setup`"]
    pub fn mode(&self) -> Mode {
        nearest_mode(self.setup())
    }
}

impl Fleet {
    /// Validates one placement for each of the mode's units.
    #[deprecated = "use `Fleet::placed`"]
    pub fn new(mode: Mode, places: &[Placement]) -> Result<Self, PlacementError> {
        Self::placed(mode.setup(), places)
    }

    /// Draws every legal fleet with equal chance.
    #[deprecated = "use `Fleet::random_in`"]
    pub fn random(mode: Mode, rng: &mut impl Rng) -> Self {
        Self::random_in(mode.setup(), rng)
    }

    /// Draws the same fleet from the same picks in every release.
    #[deprecated = "use `Fleet::draw_in`"]
    pub fn draw(mode: Mode, pick: impl FnMut(u32) -> u32) -> Self {
        Self::draw_in(mode.setup(), pick)
    }

    /// The mode that names its setup, or [`Mode::Classic`] if none does.
    #[deprecated = "use `Fleet::setup`"]
    pub fn mode(&self) -> Mode {
        nearest_mode(self.setup())
    }
}

impl Knowledge {
    /// What is known before the first shot.
    #[deprecated = "use `Knowledge::blank`"]
    pub fn new(mode: Mode) -> Self {
        Self::blank(mode.setup())
    }

    /// Records each shot in turn.
    #[deprecated = "use `Knowledge::with_shots`"]
    pub fn from_shots(mode: Mode, shots: &[Shot]) -> Result<Self, ShotError> {
        Self::with_shots(mode.setup(), shots)
    }

    /// The mode that names its setup, or [`Mode::Classic`] if none does.
    #[deprecated = "use `Knowledge::setup`"]
    pub fn mode(&self) -> Mode {
        nearest_mode(self.setup())
    }
}

fn nearest_mode(setup: Setup) -> Mode {
    setup.mode().unwrap_or(Mode::Classic)
}
