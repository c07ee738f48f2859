//! The only way from a hunt to a screen.

use battleship_core::{Placement, Unit};

use super::Hunt;
use crate::{Gear, HuntView, Slot, Tag};

impl Hunt {
    pub fn view(&self) -> HuntView {
        let is_over = self.is_won() || self.is_lost();
        let (found, open) = (self.found(), self.open());
        let tag = |(ship, &habit)| Tag {
            unit: self.sea().setup.unit(ship),
            habit,
            is_sunk: self.wreck(ship).is_some(),
            place: (is_over || self.wreck(ship).is_some())
                .then(|| self.opening.layout.placement(ship)),
        };
        HuntView {
            sea: self.sea().clone(),
            open: open.into(),
            missed: (self.struck - found).into(),
            settled: self.settled.into(),
            burning: self.burning().into(),
            lit: self.lit().into(),
            fog: self.fog.into(),
            clues: self.notes.iter().map(|note| note.clue(found, open)).collect(),
            tags: self.sea().habits.iter().enumerate().map(tag).collect(),
            decoys: self.decoys().filter(|&(at, _)| is_over || found.contains(at)).collect(),
            loaded: self.loaded.clone(),
            due_trick: self.due_trick(),
        }
    }

    pub fn slot(&self, gear: Gear) -> Slot {
        if !self.gear.contains(&gear) {
            return Slot { is_pinched: true, ..Slot::idle(gear) };
        }
        let ready = gear.rules().iter().filter(|rule| self.uses_left(gear, rule) != Some(0));
        let mut zones = ready.map(|rule| (self.zone(rule.moment) & self.open(), rule.effect));
        let zone = zones.rfind(|(squares, _)| !squares.is_empty());
        Slot {
            uses_left: gear.rules().iter().find_map(|rule| self.uses_left(gear, rule)),
            on_miss: zone.map(|(squares, effect)| (squares.into(), effect)),
            ..Slot::idle(gear)
        }
    }

    pub(super) fn wreck(&self, ship: usize) -> Option<(Unit, Placement)> {
        let layout = &self.opening.layout;
        let is_sunk = self.struck.covers(layout.ships[ship]);
        is_sunk.then(|| (self.sea().setup.unit(ship), layout.placement(ship)))
    }
}
