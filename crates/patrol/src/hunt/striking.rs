//! What follows when a square is struck.

use battleship_core::Square;

use super::Hunt;
use crate::{Bits, Decoy, Effect, Event, Finding, Trick, gear::Moment, rank::Hardship};

const MINE_COST: u8 = 3;

/// What struck a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Striker {
    Shell,
    Weapon,
    Gear,
}

impl Hunt {
    pub(super) fn shoot(&mut self, square: Square) {
        // A zone is where the player saw it before the shot.
        let zones = self.zones_holding(square);
        match self.strike(square, Striker::Shell) {
            Finding::Hit | Finding::Sunk(..) => {}
            finding => self.miss(square, finding, zones),
        }
        self.last_shot = Bits::of(square);
    }

    /// Strikes with a weapon, unless the hunt has just been won or the square just been answered.
    /// A weapon costs no shell, even on a mine.
    pub(super) fn blast(&mut self, square: Square) -> Option<Finding> {
        if self.is_won() || !self.open().contains(square) {
            return None;
        }
        let finding = self.strike(square, Striker::Weapon);
        if let Finding::Decoy(_) = finding {
            self.trigger(&[Moment::DecoyFound], square);
        }
        Some(finding)
    }

    pub(super) fn strike(&mut self, square: Square, striker: Striker) -> Finding {
        let defies_clues = !self.lit().is_empty() && !self.lit().contains(square);
        self.struck |= Bits::of(square);
        let ship = self.ships().position(|ship| ship.contains(square));
        let finding = match ship {
            Some(ship) => self.wreck(ship).map_or(Finding::Hit, |it| Finding::Sunk(it.0, it.1)),
            None => self.decoy_at(square).map_or(Finding::Miss, Finding::Decoy),
        };
        self.events.push(Event::Struck(square, finding));
        for nth in 0..self.notes.len() {
            self.settle(self.notes[nth].square(), self.notes[nth].water(self.found()));
        }
        if let Some(ship) = ship {
            self.hit(square, self.opening.layout.ships[ship], striker, defies_clues);
        }
        finding
    }

    fn hit(&mut self, square: Square, ship: Bits, striker: Striker, defies_clues: bool) {
        self.streak |= Bits::of(square);
        self.misses_running = 0;
        let (is_first, sinks) = ((ship & self.struck).len() == 1, self.struck.covers(ship));
        let is_first_wreck = self.afloat().count() + 1 == self.ships().count();
        let moments = [
            (Moment::WeaponHit, striker == Striker::Weapon),
            (Moment::HitAfterSinking, self.has_just_sunk),
            (Moment::UnlitHit, is_first && defies_clues && striker == Striker::Shell),
            (Moment::FirstHit, is_first && !sinks),
            (Moment::Sinking, sinks),
            (Moment::CleanSinking, sinks && ship.len() >= 3 && self.streak.covers(ship)),
            (Moment::LargestFirst, sinks && is_first_wreck && self.ships().next() == Some(ship)),
            (Moment::SmallestSunk, sinks && self.ships().all(|it| it.len() >= ship.len())),
        ];
        self.has_just_sunk = sinks;
        if sinks {
            self.sunk_by_weapons += u8::from(striker == Striker::Weapon);
            let has = |hardship| self.orders.rank.has(hardship);
            let pays_nothing = (self.is_won() && has(Hardship::LastShipPaysNothing))
                || (self.sea().trick.is_some() && has(Hardship::HostsPayNothing));
            if !pays_nothing {
                self.give_back(1);
            }
        }
        self.trigger(&those_that_came(&moments), square);
    }

    fn miss(&mut self, square: Square, finding: Finding, mut moments: Vec<Moment>) {
        let (here, trick) = (Bits::of(square), self.due_trick());
        (self.misses, self.misses_running) = (self.misses + 1, self.misses_running + 1);
        (self.last_miss, self.streak, self.has_just_sunk) = (here, Bits::NONE, false);
        self.spend(if finding == Finding::Decoy(Decoy::Mine) { MINE_COST } else { 1 });

        let clues = self.notes.len();
        let is_silent = trick == Some(Trick::Nap) || self.is_muffled(square);
        if trick == Some(Trick::Nap) {
            self.events.push(Event::Trick(Trick::Nap));
        } else if is_silent {
            self.events.push(Event::Muffled(square));
        } else {
            if self.fog.contains(square) {
                self.uses(Effect::SeeInFog);
            }
            self.read(self.orders.boat.instrument(), square);
        }

        let is_near = |ship: Bits| !ship.meets(self.struck) && ship.meets(here.with_sides());
        moments.extend(self.ships().any(is_near).then_some(Moment::NearMiss));
        moments.extend((finding != Finding::Miss).then_some(Moment::DecoyFound));
        // However many pieces call for the spare instrument, it is read once.
        self.trigger_if(&moments, square, |hunt, effect| {
            effect != Effect::SpareClue || (!is_silent && hunt.notes.len() == clues + 1)
        });
        if self.notes.len() > clues + 1 {
            self.trigger(&[Moment::TwoClues], square);
        }

        let ink = (here.with_ring() & self.open()) - self.fog;
        if trick == Some(Trick::Bite) {
            self.events.push(Event::Trick(Trick::Bite));
            self.spend(1);
        } else if trick == Some(Trick::Ink) && !ink.is_empty() {
            self.fog |= ink;
            self.events.extend([Event::Trick(Trick::Ink), Event::Fogged(ink.into())]);
        }
    }

    /// The trick that would strike if the next shot missed.
    pub(super) fn due_trick(&self) -> Option<Trick> {
        self.sea().trick.filter(|trick| match trick {
            Trick::Nap => self.misses % 2 == 1,
            Trick::Bite => self.misses_running % 2 == 1,
            Trick::Ink => true,
            Trick::Ducklings | Trick::Pinch => false,
        })
    }

    pub(super) fn is_muffled(&self, square: Square) -> bool {
        self.fog.contains(square) && self.piece_with(Effect::SeeInFog).is_none()
    }

    fn decoy_at(&self, square: Square) -> Option<Decoy> {
        self.decoys().find(|&(at, _)| at == square).map(|(_, decoy)| decoy)
    }

    pub(super) fn decoys(&self) -> impl Iterator<Item = (Square, Decoy)> {
        let squares = self.opening.layout.decoys.iter().flat_map(|decoy| decoy.squares());
        squares.zip(self.sea().decoys.iter().copied())
    }
}

fn those_that_came(moments: &[(Moment, bool)]) -> Vec<Moment> {
    moments.iter().filter_map(|&(moment, came)| came.then_some(moment)).collect()
}
