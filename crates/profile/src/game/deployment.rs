//! Arranging a fleet by taps, drags and typing.

use battleship_core::{
    Class, Command, Draft, Facing, Fleet, Grid, Placement, PlacementError, Setup, Square, Unit,
};

use crate::input::handling;

/// A unit in hand keeps its old place in the draft, so a refused move loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Deployment {
    draft: Draft,
    hand: Option<Hand>,
    /// The search for a unit that suits a typed command starts here, so that alike units take turns.
    pub(crate) next_typed: usize,
    /// The units that still lie where chance put them.
    pub(crate) untouched: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    pub unit: usize,
    pub facing: Facing,
    /// Where it was last refused, to show the overlap.
    pub refused: Option<Placement>,
    /// A second tap here puts it back. `None` once it has been turned.
    pub(crate) grip: Option<Square>,
}

/// What a step did, for the status line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Held(usize, Facing),
    Placed(usize, Placement),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NothingInHand,
    OffBoard,
    Island(Square),
    Overlaps(Class),
    TooClose(Class),
    NotStraight,
    WrongLength { class: Class, needs: usize, got: usize },
    WrongForm,
}

impl From<&Fleet> for Deployment {
    fn from(fleet: &Fleet) -> Self {
        let untouched = (0..fleet.units().count()).collect();
        Self { draft: fleet.into(), hand: None, next_typed: 0, untouched }
    }
}

impl Deployment {
    /// Everything in the tray, with the first unit in hand.
    pub fn cleared(setup: Setup) -> Self {
        let mut deployment =
            Self { draft: Draft::blank(setup), hand: None, next_typed: 0, untouched: Vec::new() };
        deployment.pick(0);
        deployment
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }

    /// Takes up a stored deployment, letting go of a unit that could not be in hand.
    pub(crate) fn resumed(
        draft: Draft,
        hand: Option<Hand>,
        next_typed: usize,
        mut untouched: Vec<usize>,
    ) -> Self {
        let (setup, units) = (draft.setup(), draft.setup().units());
        let can_hold = |hand: &Hand| {
            units.get(hand.unit).is_some_and(|unit| {
                unit.facings().contains(&hand.facing)
                    && hand.refused.is_none_or(|at| unit.fits(setup.grid(), at))
            })
        };
        untouched.retain(|&unit| unit < units.len());
        Self {
            draft,
            hand: hand.filter(can_hold),
            next_typed: next_typed.min(units.len()),
            untouched,
        }
    }

    /// Whether every unit still lies where chance put it.
    pub fn is_untouched(&self) -> bool {
        self.untouched.len() == self.draft.places().len()
    }

    /// The water that the ships, but for the one in hand, keep to themselves.
    pub fn claimed_water(&self) -> Vec<Square> {
        let mut others = self.draft.clone();
        self.hand.into_iter().for_each(|hand| others.remove(hand.unit));
        self.grid().squares().filter(|&square| others.is_water(square)).collect()
    }

    pub fn pick(&mut self, unit: usize) -> Step {
        let place = self.draft.places()[unit];
        let facing = place.map_or(self.unit(unit).facings()[0], |at| at.facing);
        self.hand = Some(Hand { unit, facing, refused: None, grip: place.map(|at| at.head) });
        Step::Held(unit, facing)
    }

    pub fn release(&mut self) {
        self.hand = None;
    }

    /// Lets go of the unit in hand, and takes up the first that has yet to be placed.
    pub(super) fn take_from_tray(&mut self) {
        self.release();
        if let Some(next) = self.draft.places().iter().position(Option::is_none) {
            self.pick(next);
        }
    }

    pub fn tap(&mut self, square: Square) -> Step {
        let tapped = self.draft.unit_at(square);
        let Some(hand) = self.hand else {
            return tapped
                .map_or(Step::Refused(Refusal::NothingInHand), |unit| self.grip(unit, square));
        };
        let place = self.draft.places()[hand.unit];
        // Once it has been turned or refused, a tap on another unit means that unit.
        let is_settled = place.is_some() && hand.grip.is_none();
        let is_on_itself = tapped == Some(hand.unit) && hand.refused.is_some();
        match (tapped, place) {
            (Some(other), _) if is_settled && other != hand.unit => self.grip(other, square),
            (_, Some(at)) if hand.grip == Some(square) || is_on_itself => {
                self.put_down(hand.unit, at)
            }
            _ => {
                let at = handling::put(self.unit(hand.unit), self.grid(), square, hand.facing);
                self.put_down(hand.unit, at)
            }
        }
    }

    pub fn rotate(&mut self) -> Step {
        let Some(hand) = self.hand else { return Step::Refused(Refusal::NothingInHand) };
        let unit = self.unit(hand.unit);
        let facing = handling::next_facing(unit, hand.facing);
        let step = match hand.refused.or(self.draft.places()[hand.unit]) {
            Some(at) => self.put_down(hand.unit, handling::turn(unit, self.grid(), at)),
            None => Step::Held(hand.unit, facing),
        };
        if !matches!(step, Step::Refused(_)) {
            self.hand = Some(Hand { facing, refused: None, grip: None, ..hand });
        }
        step
    }

    /// Rotates that unit, and leaves the hand as it was unless the turn is refused.
    pub fn turn(&mut self, unit: usize) -> Step {
        let hand = self.hand;
        if hand.is_some_and(|hand| hand.unit == unit) {
            return self.rotate();
        }
        self.pick(unit);
        let step = self.rotate();
        if !matches!(step, Step::Refused(_)) {
            self.hand = hand;
        }
        step
    }

    /// Drags the unit under `from`, or the one in hand when the drag began in the tray.
    pub fn drag(&mut self, from: Option<Square>, to: Square) -> Option<Step> {
        let (unit, at) = match from {
            Some(from) => {
                let unit = self.draft.unit_at(from)?;
                let at = self.draft.places()[unit]?;
                (unit, handling::drag(self.unit(unit), self.grid(), at, from, to))
            }
            None => {
                let Hand { unit, facing, .. } = self.hand?;
                (unit, handling::put(self.unit(unit), self.grid(), to, facing))
            }
        };
        Some(self.put_down(unit, at))
    }

    /// Places a straight ship by its ends and any other unit by its heading, exactly as typed or
    /// not at all.
    pub fn place_typed(&mut self, command: Command) -> Step {
        let placing = match command {
            Command::Heading(at) => {
                let unit = self.units_in_turn().find(|&unit| !self.unit(unit).is_straight());
                unit.map(|unit| (unit, at)).ok_or(Refusal::WrongForm)
            }
            Command::Ends(head, tail) if !self.draft.setup().has_planes() => {
                line(head, tail).and_then(|(length, at)| Ok((self.straight_unit(length)?, at)))
            }
            _ => Err(Refusal::WrongForm),
        };
        match placing {
            Ok((unit, at)) => {
                if let Some(draft) = self.with_way_made(unit, at) {
                    self.draft = draft;
                }
                let step = self.put_down(unit, at);
                self.next_typed = unit + usize::from(matches!(step, Step::Placed(..)));
                step
            }
            Err(refusal) => Step::Refused(refusal),
        }
    }

    /// The draft with the unit there, and each untouched one in its way moved to the nearest free
    /// place or, failing that, to the tray. `None` if something else is in the way.
    fn with_way_made(&self, unit: usize, at: Placement) -> Option<Draft> {
        let mut draft = self.draft.clone();
        self.untouched.iter().for_each(|&loose| draft.remove(loose));
        draft.place(unit, at).ok()?;
        let mut displaced = Vec::new();
        for &loose in self.untouched.iter().filter(|&&loose| loose != unit) {
            if let Some(old) = self.draft.places()[loose]
                && draft.place(loose, old).is_err()
            {
                displaced.push((loose, old));
            }
        }
        for (loose, old) in displaced {
            let places = self.unit(loose).placements(self.grid()).into_iter();
            let free = places.filter(|&new| draft.clone().place(loose, new).is_ok());
            if let Some(nearest) = free.min_by_key(|&new| handling::distance(old, new)) {
                draft.place(loose, nearest).ok()?;
            }
        }
        Some(draft)
    }

    /// The unit in hand; then those in the tray; or, with none left there, the untouched ones and
    /// then all.
    fn units_in_turn(&self) -> impl Iterator<Item = usize> + Clone {
        let places = self.draft.places();
        let is_full = places.iter().all(Option::is_some);
        let in_turn = (0..places.len()).map(move |unit| (unit + self.next_typed) % places.len());
        let free = in_turn.filter(move |&unit| is_full || places[unit].is_none());
        let free = free.clone().filter(|unit| self.untouched.contains(unit)).chain(free);
        self.hand.map(|hand| hand.unit).into_iter().chain(free)
    }

    fn straight_unit(&self, size: usize) -> Result<usize, Refusal> {
        let mut candidates = self.units_in_turn().filter(|&unit| self.unit(unit).is_straight());
        let expected = self.unit(candidates.clone().next().ok_or(Refusal::WrongForm)?);
        candidates.find(|&unit| self.unit(unit).size() == size).ok_or(Refusal::WrongLength {
            class: expected.class(),
            needs: expected.size(),
            got: size,
        })
    }

    fn grip(&mut self, unit: usize, square: Square) -> Step {
        let step = self.pick(unit);
        self.hand = self.hand.map(|hand| Hand { grip: Some(square), ..hand });
        step
    }

    fn put_down(&mut self, unit: usize, at: Placement) -> Step {
        let refusal = match self.draft.place(unit, at) {
            Ok(()) => {
                self.untouched.retain(|&other| other != unit);
                self.take_from_tray();
                return Step::Placed(unit, at);
            }
            Err(PlacementError::Overlaps(class)) => Refusal::Overlaps(class),
            Err(PlacementError::TooClose(class)) => Refusal::TooClose(class),
            Err(PlacementError::Island(square)) => Refusal::Island(square),
            Err(_) => return Step::Refused(Refusal::OffBoard),
        };
        self.hand = Some(Hand { unit, facing: at.facing, refused: Some(at), grip: None });
        Step::Refused(refusal)
    }

    fn unit(&self, unit: usize) -> Unit {
        self.draft.setup().unit(unit)
    }

    fn grid(&self) -> Grid {
        self.draft.setup().grid()
    }
}

/// The length and placement of the ship with these ends.
fn line(head: Square, tail: Square) -> Result<(usize, Placement), Refusal> {
    match (head.column().abs_diff(tail.column()), head.row().abs_diff(tail.row())) {
        (across, 0) => Ok((usize::from(across) + 1, Placement::new(head, Facing::Left))),
        (0, down) => Ok((usize::from(down) + 1, Placement::new(head, Facing::Up))),
        _ => Err(Refusal::NotStraight),
    }
}
