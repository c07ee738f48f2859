//! What instruments have told of a sea, on a patrol or in any other hunt that carries one.

use battleship_core::{Fleet, Knowledge, SquareSet};

use crate::{Bits, Clue, Event, HuntView, Instrument, clue::Note};

/// The clues on a board, and what they show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Readings {
    /// Every clue, the oldest first.
    pub clues: Vec<Clue>,
    /// The squares that may be fired at.
    pub open: SquareSet,
    /// The squares that were struck and held nothing.
    pub missed: SquareSet,
    /// The squares that are known to be water without being struck.
    pub settled: SquareSet,
    /// The open squares that a clue points at.
    pub lit: SquareSet,
    /// What the latest move caused.
    pub events: Vec<Event>,
}

impl Readings {
    /// Those of a patrol's hunt, whose latest move caused those events.
    pub fn of(hunt: &HuntView, events: &[Event]) -> Self {
        let &HuntView { open, missed, settled, lit, .. } = hunt;
        Self { clues: hunt.clues.clone(), open, missed, settled, lit, events: events.to_vec() }
    }

    /// What the instrument reads at each plain miss of an ordinary hunt, of 8×8 at most.
    pub fn taken(instrument: Instrument, fleet: &Fleet, known: &Knowledge) -> Self {
        let water = Bits::whole(known.setup().grid()) - known.setup().islands().into();
        let ships: Bits = fleet.squares().collect();
        let (mut notes, mut events) = (Vec::new(), Vec::new());
        let (mut struck, mut settled) = (Bits::NONE, Bits::NONE);
        for played in known.moves() {
            let shots = played.reports.iter().filter_map(|report| report.shot());
            let squares: Bits = shots.map(|shot| shot.square).collect();
            struck |= squares;
            events.clear();
            let found = ships & struck;
            for square in (squares - ships).squares().filter(|_| played.action.weapon().is_none()) {
                let note = Note::read(instrument, square, ships - found, water - found);
                events.push(Event::Clue(note.clue(found, water - struck - settled)));
                notes.push(note);
            }
            for note in &notes {
                let fresh = note.water(found) - struck - settled;
                settled |= fresh;
                events.extend(
                    (!fresh.is_empty()).then(|| Event::Settled(note.square(), fresh.into())),
                );
            }
        }
        let (found, open) = (ships & struck, water - struck - settled);
        Self {
            clues: notes.iter().map(|note| note.clue(found, open)).collect(),
            open: open.into(),
            missed: (struck - ships).into(),
            settled: (settled - struck).into(),
            lit: (notes.iter().map(|note| note.lit(found)).collect::<Bits>() & open).into(),
            events,
        }
    }

    /// The clues from before the latest move, and those that it gave.
    pub fn by_age(&self) -> (&[Clue], &[Clue]) {
        let fresh = self.events.iter().filter(|event| matches!(event, Event::Clue(_))).count();
        self.clues.split_at(self.clues.len() - fresh)
    }
}
