//! Plays the two logs against each other.

use battleship_core::{Answer, Battle, Fleet, Game, Hunt, Phase, Shot, Side, Square};

use super::{Foul, Match};
use crate::log::{ANSWERS, Exit};

impl Match {
    /// Rebuilds the battle from the logs, as far as they are lawful.
    pub(super) fn replay(&mut self) -> Result<(), Foul> {
        self.battle = Battle::new(self.battle.rules(), self.battle.first());
        let mut landed = [0; 2];
        while let Phase::Turn(shooter) = self.battle.phase() {
            let number = landed[shooter.index()];
            let call = self.log_of(shooter).calls.get(number);
            let Some((call, answers)) = call.zip(self.log_of(!shooter).answers.get(number)) else {
                break;
            };
            let squares = self.squares(call).ok_or(Foul::Junk)?;
            let foul = Foul::FalseAnswer(*squares.first().ok_or(Foul::Junk)?);
            let shots = shots(&squares, answers).ok_or(foul)?;
            self.battle.record_volley(&shots).map_err(|_| foul)?;
            landed[shooter.index()] += 1;
        }
        self.check_possible()?;
        self.apply_surrender();
        Ok(())
    }

    /// Answers the volley that they have called, if it is their turn and the game goes on.
    pub(super) fn answer(&mut self) -> Result<(), Foul> {
        let (Some(fleet), true) = (&self.state.fleet, self.is_under_way() && !self.is_behind())
        else {
            return Ok(());
        };
        let mut hunt = Hunt::new(fleet.clone());
        for call in self.state.theirs.calls.iter().take(self.state.ours.answers.len()) {
            self.squares(call).and_then(|it| hunt.fire_volley(&it).ok()).ok_or(Foul::Junk)?;
        }
        while let Some(call) = self.state.theirs.calls.get(self.state.ours.answers.len()) {
            let foul = Foul::IllegalShot(self.state.ours.answers.len() + 1);
            let is_lawful = |squares: &Vec<Square>| {
                self.battle.phase() == Phase::Turn(Side::Two) && self.battle.check(squares).is_ok()
            };
            let squares = self.squares(call).filter(is_lawful).ok_or(foul)?;
            let shots = hunt.fire_volley(&squares).map_err(|_| foul)?;
            self.battle.record_volley(&shots).map_err(|_| foul)?;
            self.state.ours.answers.push(shots.iter().map(|shot| code(shot.answer)).collect());
        }
        Ok(())
    }

    /// The game as a referee with both fleets would have had it, if that is how it went.
    pub(super) fn refereed(&self) -> Result<Game, Foul> {
        let theirs = self.state.theirs.reveal.as_ref().and_then(|it| fleet_in(&it.fleet));
        let game = self.state.fleet.clone().zip(theirs).and_then(|(ours, theirs)| {
            Game::new(self.battle.rules(), [ours, theirs], self.battle.first())
        });
        let mut game = game.ok_or(Foul::IllegalFleet)?;
        let mut landed = [0; 2];
        for volley in self.battle.volleys() {
            let (shooter, number) = (volley.shooter, &mut landed[volley.shooter.index()]);
            let squares = self.squares(&self.log_of(shooter).calls[*number]).ok_or(Foul::Junk)?;
            *number += 1;
            let told = self.battle.knowledge(shooter).map_or(&[][..], |it| it.shots());
            let truth = game.fire_volley(&squares).unwrap_or_default();
            let is_false = |(nth, shot): &(usize, &Shot)| truth.get(*nth) != Some(shot);
            if let Some((_, shot)) = told[volley.shots.clone()].iter().enumerate().find(is_false) {
                return Err(Foul::FalseAnswer(shot.square));
            }
        }
        if let Some(outcome) = self.battle.outcome().filter(|outcome| outcome.by_surrender) {
            game.surrender(!outcome.winner).map_err(|_| Foul::Junk)?;
        }
        Ok(game)
    }

    /// Lies can leave the player with nothing to fire at, and so no end at which to check them.
    fn check_possible(&self) -> Result<(), Foul> {
        let ours = self.battle.knowledge(Side::One).expect("both sides fire");
        let mut units = 0..self.battle.setup().unit_count();
        let is_stuck = ours.unshot().next().is_none() || units.all(|it| ours.is_destroyed(it));
        if is_stuck && !ours.is_won() { Err(Foul::ImpossibleAnswers) } else { Ok(()) }
    }

    /// A last shot that was answered beats any exit, and calling off beats giving up. If both gave
    /// up at once, the side to fire loses. Both devices thus come to one result from the same logs.
    fn apply_surrender(&mut self) {
        let Phase::Turn(to_fire) = self.battle.phase() else { return };
        let loser = match [to_fire, !to_fire].map(|side| self.log_of(side).exit) {
            [Some(Exit::CalledOff), _] | [_, Some(Exit::CalledOff)] | [None, None] => return,
            [Some(Exit::GaveUp), _] => to_fire,
            [None, Some(Exit::GaveUp)] => !to_fire,
        };
        self.battle.surrender(loser).expect("it was someone's turn");
    }
}

pub(super) fn record_of(fleet: &Fleet) -> Vec<u8> {
    Game::solo(fleet.clone()).to_bytes()
}

pub(super) fn fleet_in(record: &[u8]) -> Option<Fleet> {
    Game::from_bytes(record).ok()?.fleet(Side::Two).cloned()
}

fn code(answer: Answer) -> u8 {
    ANSWERS.iter().position(|&it| it == answer).expect("every answer is listed") as u8
}

/// A winning volley has fewer answers than squares.
fn shots(squares: &[Square], answers: &[u8]) -> Option<Vec<Shot>> {
    let shot = |(nth, &code)| {
        Some(Shot { square: *squares.get(nth)?, answer: *ANSWERS.get(usize::from(code))? })
    };
    answers.iter().enumerate().map(shot).collect()
}
