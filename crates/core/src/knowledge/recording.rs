//! Checks moves and reports, and adds them.

use std::slice;

use super::{Knowledge, WeaponUse};
use crate::{Answer, Move, Report, ShotError, Square, Weapon};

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
        self.check_answer(report)?;
        self.push_plain(report);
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
            let answer = shot.ok_or(ShotError::WrongReports)?.answer;
            self.check_answer(report)?;
            to_win -= usize::from(self.setup.is_vital(answer));
            if action.stops_at(answer) {
                squares = [].iter();
            }
        }
        if to_win == 0 || squares.next().is_none() { Ok(()) } else { Err(ShotError::WrongReports) }
    }

    /// Whether the setup ever says such a thing of a square.
    fn check_answer(&self, report: Report) -> Result<(), ShotError> {
        let setup = &self.setup;
        match report {
            Report::Square(shot) if shot.answer == Answer::Hit && setup.names_hits() => {
                Err(ShotError::UnnamedHit(shot.square))
            }
            Report::Square(shot) if !setup.may_answer(shot.answer) => {
                Err(ShotError::NeverAnnounced(shot.answer))
            }
            Report::NamedHit(_, class) if !setup.may_name(class) => {
                Err(ShotError::NeverNamed(class))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn push_move(&mut self, action: &Move, reports: &[Report]) {
        if action.weapon().is_none() {
            return reports.iter().for_each(|&report| self.push_plain(report));
        }
        let start = self.reports.len();
        reports.iter().for_each(|&report| self.push(report));
        self.weapon_uses
            .push(WeaponUse { action: action.clone(), reports: start..self.reports.len() });
        self.charge = 0;
    }

    fn push_plain(&mut self, report: Report) {
        self.push(report);
        if self.setup.is_armed() && report.shot().is_some_and(|shot| !shot.answer.struck()) {
            self.charge = Weapon::MISSES_TO_LOAD.min(self.charge + 1);
        }
    }

    fn push(&mut self, report: Report) {
        self.reports.push(report);
        if let Some(shot) = report.shot() {
            self.fired.insert(shot.square);
            self.shots.push(shot);
            self.mark_water(shot);
        }
    }
}
