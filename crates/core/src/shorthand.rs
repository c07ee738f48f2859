//! Short ways to play and record plain shots. Each is a call to the method that takes a [`Move`].

use crate::{
    Answer, Battle, Game, Hunt, Knowledge, Move, Report, Setup, Shot, ShotError, Side, Square,
    report::shots_in,
};

impl Knowledge {
    /// [`Knowledge::with_reports`] for shots.
    pub fn with_shots(setup: Setup, shots: &[Shot]) -> Result<Self, ShotError> {
        Self::with_reports(setup, shots.iter().copied().map(Report::from))
    }

    /// [`Knowledge::record_report`] for a shot.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.record_report(shot.into())
    }
}

impl Hunt {
    /// [`Hunt::play`] for one shot.
    pub fn fire(&mut self, square: Square) -> Result<Answer, ShotError> {
        Ok(self.fire_volley(&[square])?[0].answer)
    }

    /// [`Hunt::play`] for a volley.
    pub fn fire_volley(&mut self, squares: &[Square]) -> Result<Vec<Shot>, ShotError> {
        Ok(shots_in(&self.play(&Move::Volley(squares.to_vec()))?).collect())
    }
}

impl Battle {
    /// [`Battle::check_move`] for a volley by the side whose turn it is.
    pub fn check(&self, squares: &[Square]) -> Result<(), ShotError> {
        self.check_move(self.shooter()?, &Move::Volley(squares.to_vec()))
    }

    /// [`Battle::record_move`] for one shot by the side whose turn it is.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.record_volley(&[shot])
    }

    /// [`Battle::record_move`] for a volley by the side whose turn it is.
    pub fn record_volley(&mut self, shots: &[Shot]) -> Result<(), ShotError> {
        let volley = Move::Volley(shots.iter().map(|shot| shot.square).collect());
        let reports: Vec<_> = shots.iter().copied().map(Report::from).collect();
        self.record_move(self.shooter()?, &volley, &reports)
    }

    /// [`Battle::record_move`] for giving up.
    pub fn surrender(&mut self, loser: Side) -> Result<(), ShotError> {
        self.record_move(loser, &Move::GiveUp, &[])
    }
}

impl Game {
    /// [`Game::play`] for one shot by the side whose turn it is.
    pub fn fire(&mut self, square: Square) -> Result<Answer, ShotError> {
        Ok(self.fire_volley(&[square])?[0].answer)
    }

    /// [`Game::play`] for a volley by the side whose turn it is.
    pub fn fire_volley(&mut self, squares: &[Square]) -> Result<Vec<Shot>, ShotError> {
        let reports = self.play(self.battle().shooter()?, &Move::Volley(squares.to_vec()))?;
        Ok(shots_in(&reports).collect())
    }

    /// [`Game::play`] for giving up.
    pub fn surrender(&mut self, loser: Side) -> Result<(), ShotError> {
        self.play(loser, &Move::GiveUp).map(drop)
    }
}
