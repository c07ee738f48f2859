//! Minimax over the fleets that fit. Each method gives `None` once the work allowed is spent.

use std::{cmp::Reverse, collections::BTreeMap};

use battleship_core::Answer;

use super::fleets::{Bits, Fleets, State, members};

pub struct Search<'a> {
    fleets: &'a Fleets,
    /// Whether that many shells suffice.
    known: BTreeMap<(State, usize), bool>,
    /// How many more shots may be tried.
    work: u32,
}

impl<'a> Search<'a> {
    pub fn new(fleets: &'a Fleets, work: u32) -> Self {
        Self { fleets, known: BTreeMap::new(), work }
    }

    /// Whether that many shells are sure to finish.
    pub fn suffice(&mut self, state: State, shells: usize) -> Option<bool> {
        let (left, sure) = (self.fleets.left(state), self.fleets.sure(state));
        if shells < left || sure.count_ones() as usize == left {
            return Some(shells >= left);
        }
        if shells < left + self.fleets.forced_misses(state) {
            return Some(false);
        }
        if let Some(&known) = self.known.get(&(state, shells)) {
            return Some(known);
        }
        // A sure hit may as well come first, unless it is in doubt which ship it strikes. Then the
        // order of the shots decides what a sinking tells.
        let worth_trying = match members(sure).find(|&at| self.fleets.has_one_owner(state, at)) {
            Some(square) => 1 << square,
            None if shells == left => sure,
            None => state.open,
        };
        let mut suffice = false;
        for square in self.likeliest_first(state, worth_trying) {
            suffice = suffice || self.wins(state, square, shells)?;
        }
        self.known.insert((state, shells), suffice);
        Some(suffice)
    }

    /// Whether that many shells are sure to finish if the first is fired there.
    pub fn wins(&mut self, state: State, square: usize, shells: usize) -> Option<bool> {
        self.work = self.work.checked_sub(1)?;
        for (_, next) in self.fleets.outcomes(state, square) {
            if !self.suffice(next, shells - 1)? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// The likeliest first.
    pub fn winning_shots(&mut self, state: State, shells: usize) -> Option<Vec<usize>> {
        let mut winning = Vec::new();
        for square in self.likeliest_first(state, state.open) {
            winning.extend(self.wins(state, square, shells)?.then_some(square));
        }
        Some(winning)
    }

    /// The answer after which the most shells are needed. Of equals, it is the one that leaves the
    /// most fleets, and then a miss.
    pub fn worst_answer(&mut self, state: State, square: usize) -> Option<(Answer, State)> {
        let mut ranked = Vec::new();
        for (answer, next) in self.fleets.outcomes(state, square) {
            ranked
                .push(((self.needed(next)?, next.fleet_count(), !answer.struck()), (answer, next)));
        }
        ranked.into_iter().max_by_key(|&(rank, _)| rank).map(|(_, outcome)| outcome)
    }

    /// The fewest shells that are sure to finish.
    fn needed(&mut self, state: State) -> Option<usize> {
        let mut shells = self.fleets.left(state);
        while !self.suffice(state, shells)? {
            shells += 1;
        }
        Some(shells)
    }

    fn likeliest_first(&self, state: State, squares: Bits) -> Vec<usize> {
        let mut squares: Vec<_> = members(squares).collect();
        squares.sort_by_cached_key(|&square| Reverse(self.fleets.likelihood(state, square)));
        squares
    }
}
