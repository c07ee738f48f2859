//! Plays the two logs against each other.

use battleship_core::{Battle, Fleet, Game, Hunt, Move, Phase, Report, ShotError, Side};

use super::{Foul, Match};
use crate::{log::Exit, move_bytes};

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
            let action = self.read_move(call).ok_or(Foul::Junk)?;
            let foul = false_answer(&action, None);
            let known = self.battle.knowledge(shooter).expect("both sides fire");
            let footprint = known.footprint(&action).map_err(|_| foul)?;
            let reports = move_bytes::read_reports(&action, &footprint, answers).ok_or(foul)?;
            self.battle.record_move(shooter, &action, &reports).map_err(|_| foul)?;
            landed[shooter.index()] += 1;
        }
        self.check_possible()?;
        self.apply_surrender();
        Ok(())
    }

    /// Answers the move that they have called, if it is their turn and the game goes on.
    pub(super) fn answer(&mut self) -> Result<(), Foul> {
        let (Some(fleet), true) = (&self.state.fleet, self.is_under_way() && !self.is_behind())
        else {
            return Ok(());
        };
        if self.state.theirs.calls.len() <= self.state.ours.answers.len() {
            return Ok(());
        }
        let mut hunt = Hunt::new(fleet.clone());
        for call in self.state.theirs.calls.iter().take(self.state.ours.answers.len()) {
            self.read_move(call).and_then(|it| hunt.play(&it).ok()).ok_or(Foul::Junk)?;
        }
        while let Some(call) = self.state.theirs.calls.get(self.state.ours.answers.len()) {
            let number = self.state.ours.answers.len() + 1;
            let foul = Foul::IllegalShot(number);
            let action = self.read_move(call).ok_or(foul)?;
            self.battle.check_move(Side::Two, &action).map_err(|error| match error {
                ShotError::NotLoaded => Foul::NotLoaded(number),
                _ => foul,
            })?;
            let reports = hunt.play(&action).map_err(|_| foul)?;
            self.battle.record_move(Side::Two, &action, &reports).map_err(|_| foul)?;
            self.state.ours.answers.push(move_bytes::write_reports(&reports));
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
        for played in self.battle.moves() {
            // The battle keeps a winning volley cut short, and a referee takes only a whole one.
            let call = self.log_of(played.side).calls.get(landed[played.side.index()]);
            landed[played.side.index()] += 1;
            let action = match played.action {
                Move::GiveUp => Move::GiveUp,
                _ => call.and_then(|call| self.read_move(call)).ok_or(Foul::Junk)?,
            };
            let truth = game.play(played.side, &action).unwrap_or_default();
            if truth != played.reports {
                let mut told = played.reports.iter().enumerate();
                let lie = told.find(|&(nth, report)| truth.get(nth) != Some(report));
                return Err(match lie.map(|(nth, &told)| (told, truth.get(nth))) {
                    Some((Report::Square(told), Some(Report::Square(truth))))
                        if told.answer.wounded() && truth.answer.wounded() =>
                    {
                        Foul::FalseName(told.square)
                    }
                    lie => false_answer(&action, lie.map(|(told, _)| told)),
                });
            }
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
        self.forfeit(loser);
    }

    /// Gives the game to the other side, unless it is over already.
    pub(super) fn forfeit(&mut self, loser: Side) {
        self.battle.record_move(loser, &Move::GiveUp, &[]).ok();
    }
}

/// Names the square of the false report, or else the square that the move was aimed at.
pub(super) fn false_answer(action: &Move, report: Option<Report>) -> Foul {
    if let Move::Sonar(centre) = *action {
        return Foul::FalseCount(centre);
    }
    let square = report.and_then(Report::shot).map(|shot| shot.square);
    square.or(action.targets().first().copied()).map_or(Foul::Junk, Foul::FalseAnswer)
}

pub(super) fn record_of(fleet: &Fleet) -> Vec<u8> {
    Game::solo(fleet.clone()).to_bytes()
}

pub(super) fn fleet_in(record: &[u8]) -> Option<Fleet> {
    Game::from_bytes(record).ok()?.fleet(Side::Two).cloned()
}
