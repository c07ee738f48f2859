//! Checks moves and reports, and adds them.

use std::slice;

use super::{Knowledge, WeaponUse};
use crate::{Answer, Move, Report, Shot, ShotError, Square, Weapon, play::report::shots_in};

impl Knowledge {
    /// Whether the move may be made, without asking whose turn it is or how many shots a turn has.
    pub fn check_move(&self, action: &Move) -> Result<(), ShotError> {
        self.reach(action).map(drop)
    }

    /// The footprint of a move that may be made.
    pub(crate) fn reach(&self, action: &Move) -> Result<Vec<Square>, ShotError> {
        match action.weapon() {
            _ if self.is_won() => Err(ShotError::GameOver),
            Some(_) if !self.setup.is_armed() => Err(ShotError::NotArmed),
            Some(_) if !self.is_loaded() => Err(ShotError::NotLoaded),
            _ => self.footprint(action),
        }
    }

    /// Adds a move with its reports: a sonar's count, or the answer at each square of the
    /// footprint as far as the winning hit or a torpedo's first. On an error nothing changes.
    pub fn record_move(&mut self, action: &Move, reports: &[Report]) -> Result<(), ShotError> {
        let squares = self.reach(action)?;
        match (action, reports) {
            (&Move::Sonar(aim), &[Report::Sonar { centre, count }]) if centre == aim => {
                if usize::from(count) > squares.len().min(self.hits_to_win()) {
                    return Err(ShotError::ImpossibleCount(count));
                }
            }
            (Move::Sonar(_), _) => return Err(ShotError::WrongReports),
            _ => self.check_strikes(action, &squares, reports)?,
        }
        self.push_move(action, reports);
        Ok(())
    }

    /// Adds the report of a plain shot or a sonar. It may be about plain water, since an earlier
    /// shot of the same volley may be what showed that.
    pub fn record_report(&mut self, report: Report) -> Result<(), ShotError> {
        let Some(shot) = report.shot() else {
            return self.record_move(&report.implied_move(), slice::from_ref(&report));
        };
        if !self.is_water(shot.square) {
            self.check(shot.square)?;
        }
        self.check_answer(shot)?;
        self.push_plain(shot);
        Ok(())
    }

    fn check_strikes(
        &self,
        action: &Move,
        squares: &[Square],
        reports: &[Report],
    ) -> Result<(), ShotError> {
        let (mut squares, mut to_win) = (squares.iter(), self.hits_to_win());
        for &report in reports {
            if to_win == 0 {
                return Err(ShotError::GameOver);
            }
            let shot = report.shot().filter(|shot| squares.next() == Some(&shot.square));
            let shot = shot.ok_or(ShotError::WrongReports)?;
            self.check_answer(shot)?;
            to_win -= usize::from(self.setup.is_vital(shot.answer));
            if action.stops_at(shot.answer) {
                squares = [].iter();
            }
        }
        if to_win == 0 || squares.next().is_none() { Ok(()) } else { Err(ShotError::WrongReports) }
    }

    /// Whether the setup ever says such a thing of a square.
    fn check_answer(&self, Shot { square, answer }: Shot) -> Result<(), ShotError> {
        match answer {
            _ if self.setup.may_answer(answer) => Ok(()),
            Answer::Hit => Err(ShotError::UnnamedHit(square)),
            _ => Err(ShotError::NeverAnnounced(answer)),
        }
    }

    pub(super) fn push_move(&mut self, action: &Move, reports: &[Report]) {
        if action.weapon().is_none() {
            return shots_in(reports).for_each(|shot| self.push_plain(shot));
        }
        let start = self.shots.len();
        shots_in(reports).for_each(|shot| self.push(shot));
        self.weapon_uses.push(WeaponUse {
            action: action.clone(),
            shots: start..self.shots.len(),
            count: reports.iter().copied().find(|report| report.shot().is_none()),
        });
        self.charge = 0;
    }

    fn push_plain(&mut self, shot: Shot) {
        self.push(shot);
        if self.setup.is_armed() && !shot.answer.struck() {
            self.charge = Weapon::MISSES_TO_LOAD.min(self.charge + 1);
        }
    }

    fn push(&mut self, shot: Shot) {
        self.fired.insert(shot.square);
        self.shots.push(shot);
        self.mark_water(shot);
    }
}
