//! What a screen may see. Nothing here tells where a ship or a decoy hides until its hunt is over.

use battleship_core::{Move, Placement, Square, SquareSet, Unit, Weapon};

use crate::{
    Clue, Course, Decoy, Effect, Gear, Habit, Mark, Orders, Refusal, Sea, Trick, hunt::footprint,
};

/// How a patrol stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The boat, the rank and the seed.
    pub orders: Orders,
    /// The hunt that is shown, or whose sea is being chosen, counted from one.
    pub hunt: usize,
    /// How each finished hunt went.
    pub marks: Vec<Mark>,
    /// The shells in the rack.
    pub shells: u8,
    /// The gear that is held, the oldest first. [`Rank::slots`](crate::Rank::slots) is the most.
    pub slots: Vec<Slot>,
    /// The next hunt with a host that is still to be finished, and the host's trick.
    pub host: Option<(usize, Trick)>,
    /// What is to be done now.
    pub stage: Stage,
}

/// What a patrol is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A move.
    Hunting(HuntView),
    /// A choice of gear, after this hunt was won.
    ChoosingGear(HuntView, Offer),
    /// A choice of sea, the calm one first.
    ChoosingSea(Vec<Heading>),
    /// Nothing, since this hunt was the last. [`Patrol::tally`](crate::Patrol::tally) has the result.
    Over(HuntView),
}

/// What may be taken after a hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// One of these.
    pub gear: Vec<Gear>,
    /// Or this many shells.
    pub shells: u8,
}

/// A sea that may be sailed next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// What chooses it.
    pub course: Course,
    /// Its map, its fleet and its hazards.
    pub sea: Sea,
    /// The rare piece that will be among the gear offered after it.
    pub prize: Option<Gear>,
    /// The shells that it costs to enter.
    pub toll: u8,
}

/// A piece that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The piece.
    pub gear: Gear,
    /// Whether Pinch holds it for this hunt.
    pub is_pinched: bool,
    /// How often it may still act in this hunt, if that is limited.
    pub uses_left: Option<u8>,
    /// The open squares where a miss would make it act now, and what it would do.
    pub on_miss: Option<(SquareSet, Effect)>,
}

impl Slot {
    pub(crate) fn idle(gear: Gear) -> Self {
        Self { gear, is_pinched: false, uses_left: None, on_miss: None }
    }
}

/// A ship of the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    /// Its name and size.
    pub unit: Unit,
    /// What is known of where it lies.
    pub habit: Option<Habit>,
    /// Whether it is a wreck.
    pub is_sunk: bool,
    /// Where it lies, once it is sunk or the hunt is over.
    pub place: Option<Placement>,
}

/// What is known of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    /// It may be fired at.
    Open,
    /// It may be fired at, and a clue points at it.
    Lit,
    /// Land.
    Island,
    /// It is known to be water, and refuses a shot.
    Settled,
    /// It was struck, and held nothing.
    Miss,
    /// A ship that is still afloat was hit here.
    Hit,
    /// Part of this wreck.
    Sunk(Unit),
    /// It was struck, and held this.
    Decoy(Decoy),
}

/// How a hunt stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntView {
    /// What was announced.
    pub sea: Sea,
    /// The squares that may be fired at.
    pub open: SquareSet,
    /// The open squares that a clue points at.
    pub lit: SquareSet,
    /// The squares that were struck and held nothing.
    pub missed: SquareSet,
    /// The squares that are known to be water without being struck.
    pub settled: SquareSet,
    /// The hits on ships that are still afloat.
    pub burning: SquareSet,
    /// The fog, with any ink.
    pub fog: SquareSet,
    /// Every clue, the oldest first.
    pub clues: Vec<Clue>,
    /// The ships, in the order of the setup's units.
    pub tags: Vec<Tag>,
    /// The decoys that have been found, or all of them once the hunt is over.
    pub decoys: Vec<(Square, Decoy)>,
    /// The weapons that are ready. They cost no shell, and are lost when the hunt ends.
    pub loaded: Vec<Weapon>,
    /// The trick that would strike if the next shot missed.
    pub due_trick: Option<Trick>,
}

impl HuntView {
    /// What is known of a square of the grid.
    pub fn state(&self, square: Square) -> SquareState {
        let sets = [
            (self.lit, SquareState::Lit),
            (self.open, SquareState::Open),
            (self.settled, SquareState::Settled),
            (self.missed, SquareState::Miss),
            (self.burning, SquareState::Hit),
        ];
        let plain = sets.iter().find(|(set, _)| set.contains(square)).map(|&(_, state)| state);
        let lies_here = |tag: &&Tag| tag.place.is_some_and(|at| tag.unit.covers(at, square));
        let wreck = || self.tags.iter().find(lies_here).map(|tag| SquareState::Sunk(tag.unit));
        let decoy = || self.decoys.iter().find(|it| it.0 == square).map(|it| it.1);
        plain
            .or_else(wreck)
            .or_else(|| decoy().map(SquareState::Decoy))
            .unwrap_or(SquareState::Island)
    }

    /// The open squares that a move reaches, in order. It does not ask whether a weapon is loaded.
    pub fn footprint(&self, action: &Move) -> Result<Vec<Square>, Refusal> {
        footprint(self.sea.setup, self.open.into(), self.settled.into(), action)
    }
}
