//! Carries out the rules of the gear that is held.

use battleship_core::Square;

use super::{Hunt, striking::Striker};
use crate::{
    Bits, Effect, Event, Gear,
    clue::Note,
    gear::{Moment, Rule, Zone},
};

impl Hunt {
    /// Lets each piece act on these moments, the oldest piece first.
    pub(super) fn trigger(&mut self, moments: &[Moment], square: Square) {
        self.trigger_if(moments, square, |_, _| true);
    }

    pub(super) fn trigger_if(
        &mut self,
        moments: &[Moment],
        square: Square,
        allows: impl Fn(&Self, Effect) -> bool,
    ) {
        for gear in self.gear.clone() {
            for rule in gear.rules().iter().filter(|rule| moments.contains(&rule.moment)) {
                let is_ready = self.uses_left(gear, rule) != Some(0);
                if is_ready && allows(self, rule.effect) && self.would_matter(rule.effect, square) {
                    self.acted.push((gear, *rule));
                    self.events.push(Event::Gear(gear));
                    self.carry_out(rule.effect, square);
                }
            }
        }
    }

    /// Whether a piece has this standing effect. If so, it is seen to act.
    pub(super) fn uses(&mut self, effect: Effect) -> bool {
        let piece = self.piece_with(effect);
        self.events.extend(piece.map(Event::Gear));
        piece.is_some()
    }

    pub(super) fn piece_with(&self, effect: Effect) -> Option<Gear> {
        self.gear.iter().copied().find(|gear| gear.has(effect))
    }

    pub(super) fn uses_left(&self, gear: Gear, rule: &Rule) -> Option<u8> {
        let used = self.acted.iter().filter(|&&it| it == (gear, *rule)).count();
        rule.limit.map(|limit| limit - used as u8)
    }

    /// The moments that a miss on this square would bring to the gear that is held.
    pub(super) fn zones_holding(&self, square: Square) -> Vec<Moment> {
        let moments = self.gear.iter().flat_map(|gear| gear.rules()).map(|rule| rule.moment);
        moments.filter(|&moment| self.zone(moment).contains(square)).collect()
    }

    /// Where a miss would bring this moment.
    pub(super) fn zone(&self, moment: Moment) -> Bits {
        let Moment::Miss(zone) = moment else { return Bits::NONE };
        let grid = self.sea().setup.grid();
        let all_if = |is_so| if is_so { Bits::ALL } else { Bits::NONE };
        match zone {
            Zone::Anywhere => Bits::ALL,
            Zone::Edge => Bits::edge(grid),
            Zone::Corner => Bits::corners(grid),
            Zone::Coast => self.sea().islands.with_ring(),
            Zone::Fog => self.fog,
            Zone::Far => all_if(!self.last_shot.is_empty()) - self.last_shot.within(2),
            Zone::InLine => self.last_miss.rows() | self.last_miss.columns(),
            Zone::BesideHit => self.burning().with_sides(),
            Zone::Nth(nth) => all_if(self.misses + 1 == nth),
            Zone::SecondRunning => all_if(self.misses_running % 2 == 1),
        }
    }

    /// A piece does not flash for nothing.
    fn would_matter(&self, effect: Effect, square: Square) -> bool {
        match effect {
            Effect::Return(_) | Effect::Charge(_) => true,
            Effect::AxisClue | Effect::Sink => self.burning().contains(square),
            _ => !self.is_won(),
        }
    }

    fn carry_out(&mut self, effect: Effect, square: Square) {
        let boat = self.orders.boat;
        let ship = self.ships().find(|ship| ship.contains(square)).unwrap_or_default();
        match effect {
            Effect::Return(shells) => self.give_back(shells),
            Effect::Charge(shells) => self.spend(shells),
            Effect::Load(weapon) => {
                self.loaded.push(weapon);
                self.events.push(Event::Loaded(weapon));
            }
            Effect::OwnClue => self.read(boat.instrument(), square),
            Effect::SpareClue => self.read(boat.spare(), square),
            Effect::AxisClue => self.note(Note::axis(square, ship, self.unfound())),
            Effect::ClearRound => {
                self.settle(square, ship.within(3) - self.opening.layout.occupied());
            }
            Effect::Sink => {
                for square in (ship - self.struck).squares() {
                    self.strike(square, Striker::Gear);
                }
            }
            Effect::SeeInFog
            | Effect::Pierce
            | Effect::BombClues
            | Effect::ExtraWhale
            | Effect::Stow(_) => {}
        }
    }

    pub(super) fn middle_island(&self) -> Option<Square> {
        let grid = self.sea().setup.grid();
        let off_centre = |at: u8, side: u8| (2 * at + 1).abs_diff(side);
        self.sea().islands.squares().min_by_key(|island| {
            off_centre(island.column(), grid.width()) + off_centre(island.row(), grid.height())
        })
    }
}
