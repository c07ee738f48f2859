//! One hunt: its state and its moves.

mod gear_rules;
mod striking;
mod viewing;

use battleship_core::{Knowledge, Move, Setup, ShotError, Square, Weapon};

use crate::{
    Bits, Course, Effect, Event, Finding, Gear, Instrument, Orders, Refusal, Sea, Trick,
    clue::Note,
    gear::{Moment, Rule},
    sea::Layout,
};

/// All that a hunt is replayed from, but for its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub course: Course,
    pub sea: Sea,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    pub opening: Opening,
    pub moves: Vec<Move>,
    /// What happened as it began, and then at each move.
    pub log: Vec<Vec<Event>>,
    pub shells: u8,
    /// Shells that found no ship.
    pub misses: u8,
    pub sunk_by_weapons: u8,
    orders: Orders,
    /// The pieces that work in this hunt.
    gear: Vec<Gear>,
    /// An entry for each time that a rule of a piece has acted.
    acted: Vec<(Gear, Rule)>,
    loaded: Vec<Weapon>,
    notes: Vec<Note>,
    struck: Bits,
    settled: Bits,
    fog: Bits,
    misses_running: u8,
    last_shot: Bits,
    last_miss: Bits,
    /// The hits that there have been since the last miss.
    streak: Bits,
    has_just_sunk: bool,
    /// What the move under way has caused so far.
    events: Vec<Event>,
}

impl Hunt {
    /// The hunt, and what happened as it began.
    pub fn begin(
        orders: Orders,
        opening: Opening,
        gear: &[Gear],
        shells: u8,
    ) -> (Self, Vec<Event>) {
        let is_pinched = opening.sea.trick == Some(Trick::Pinch) && !gear.is_empty();
        let mut hunt = Self {
            fog: opening.sea.fog,
            opening,
            moves: Vec::new(),
            log: Vec::new(),
            shells,
            misses: 0,
            sunk_by_weapons: 0,
            orders,
            gear: gear[usize::from(is_pinched)..].to_vec(),
            acted: Vec::new(),
            loaded: Vec::new(),
            notes: Vec::new(),
            struck: Bits::NONE,
            settled: Bits::NONE,
            misses_running: 0,
            last_shot: Bits::NONE,
            last_miss: Bits::NONE,
            streak: Bits::NONE,
            has_just_sunk: false,
            events: Vec::from_iter(is_pinched.then_some(Event::Trick(Trick::Pinch))),
        };
        let island = hunt.middle_island().unwrap_or(hunt.sea().setup.grid().corner());
        hunt.trigger(&[Moment::HuntBegins], island);
        let events = hunt.log_events();
        (hunt, events)
    }

    pub fn is_won(&self) -> bool {
        self.afloat().next().is_none()
    }

    pub fn is_lost(&self) -> bool {
        !self.is_won() && (self.shells == 0 || self.moves.last() == Some(&Move::GiveUp))
    }

    pub fn play(&mut self, action: &Move) -> Result<Vec<Event>, Refusal> {
        if self.is_won() || self.is_lost() {
            return Err(Refusal::NotNow);
        }
        let squares = footprint(self.sea().setup, self.open(), self.settled, action)?;
        if let Some(weapon) = action.weapon() {
            let nth = self.loaded.iter().position(|&it| it == weapon);
            self.loaded.remove(nth.ok_or(ShotError::NotLoaded)?);
        }
        match *action {
            Move::Volley(_) => self.shoot(squares[0]),
            Move::Bomb(_) => self.bomb(&squares),
            Move::Torpedo(..) => self.torpedo(&squares),
            Move::Sonar(centre) => self.read(Instrument::Lookout, centre),
            _ => {}
        }
        self.moves.push(action.clone());
        Ok(self.log_events())
    }

    fn log_events(&mut self) -> Vec<Event> {
        self.log.push(self.events.clone());
        self.events.split_off(0)
    }

    fn bomb(&mut self, squares: &[Square]) {
        let mut missed = squares.to_vec();
        missed.retain(|&square| self.blast(square) == Some(Finding::Miss));
        missed.retain(|&square| !self.is_muffled(square));
        if !missed.is_empty() && !self.is_won() && self.uses(Effect::BombClues) {
            missed.into_iter().for_each(|square| self.read(self.orders.boat.instrument(), square));
        }
    }

    fn torpedo(&mut self, squares: &[Square]) {
        for &square in squares {
            let has_struck = self.blast(square).is_some_and(|finding| finding != Finding::Miss);
            if has_struck && !self.uses(Effect::Pierce) {
                break;
            }
        }
    }

    fn read(&mut self, instrument: Instrument, square: Square) {
        let heard = self.opening.layout.occupied() - self.struck;
        self.note(Note::read(instrument, square, heard, self.unfound()));
    }

    fn note(&mut self, note: Note) {
        if !self.is_won() {
            self.events.push(Event::Clue(note.clue(self.found(), self.open())));
            self.settle(note.square(), note.water(self.found()));
            self.notes.push(note);
        }
    }

    fn settle(&mut self, from: Square, water: Bits) {
        let fresh = water & self.open();
        if !fresh.is_empty() && !self.is_won() {
            self.settled |= fresh;
            self.events.push(Event::Settled(from, fresh.into()));
        }
    }

    fn spend(&mut self, shells: u8) {
        let shells = shells.min(self.shells);
        self.shells -= shells;
        self.events.extend((shells > 0).then_some(Event::Spent(shells)));
    }

    fn give_back(&mut self, shells: u8) {
        let shells = shells.min(u8::MAX - self.shells);
        self.shells += shells;
        self.events.push(Event::Returned(shells));
    }

    fn sea(&self) -> &Sea {
        &self.opening.sea
    }

    fn ships(&self) -> impl Iterator<Item = Bits> {
        self.opening.layout.ships.iter().copied()
    }

    fn afloat(&self) -> impl Iterator<Item = Bits> {
        self.ships().filter(|&ship| !self.struck.covers(ship))
    }

    /// The hits on ships that are still afloat.
    fn burning(&self) -> Bits {
        self.afloat().collect::<Bits>() & self.struck
    }

    fn found(&self) -> Bits {
        self.opening.layout.occupied() & self.struck
    }

    fn unfound(&self) -> Bits {
        self.sea().water() - self.found()
    }

    /// The squares that may be fired at.
    fn open(&self) -> Bits {
        self.sea().water() - self.struck - self.settled
    }

    fn lit(&self) -> Bits {
        self.notes.iter().map(|note| note.lit(self.found())).collect::<Bits>() & self.open()
    }
}

/// The open squares that a move reaches, in order.
pub fn footprint(
    setup: Setup,
    open: Bits,
    settled: Bits,
    action: &Move,
) -> Result<Vec<Square>, Refusal> {
    let mut squares = Knowledge::blank(setup).footprint(action)?;
    match (action, &squares[..]) {
        (Move::GiveUp, _) => Ok(squares),
        (Move::Volley(_), &[square]) if open.contains(square) => Ok(squares),
        (Move::Volley(_), &[square]) if settled.contains(square) => Err(Refusal::Settled(square)),
        (Move::Volley(_), &[square]) => Err(ShotError::Repeated(square).into()),
        (Move::Volley(_), _) => Err(ShotError::VolleySize(1).into()),
        _ => {
            squares.retain(|&square| open.contains(square));
            if squares.is_empty() { Err(ShotError::NothingToStrike.into()) } else { Ok(squares) }
        }
    }
}
