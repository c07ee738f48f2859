//! Each host's tune, and the one that ends a game with no host.

use battleship_engine::Level;

use super::{Skin, sounds::voice};
use crate::platform::audio::{Voice, Wave};

/// When a host's tune is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Greeting,
    /// The host has won.
    Gloating,
    /// The host has lost, so the tune sags and the player's fanfare follows.
    Surrender,
}

struct Tune {
    wave: Wave,
    /// In seconds.
    beat: f64,
    /// Each is a pitch in semitones above middle C, and a length in beats.
    notes: &'static [(i8, u8)],
}

const MIDDLE_C: f32 = 261.63;
/// A closing tune waits for the last shot to die away.
const AFTER_THE_SHOT: f64 = 0.6;

const VICTORY: Tune =
    Tune { wave: Wave::Triangle, beat: 0.15, notes: &[(7, 1), (12, 1), (16, 1), (19, 3)] };
const DEFEAT: Tune =
    Tune { wave: Wave::Triangle, beat: 0.17, notes: &[(7, 1), (5, 1), (3, 1), (0, 3)] };

impl Tune {
    fn of(host: Level) -> Self {
        let (wave, beat, notes): (_, _, &[_]) = match host {
            // A nursery skip.
            Level::Easy => {
                (Wave::Sine, 0.11, &[(19, 1), (16, 1), (19, 1), (21, 1), (19, 2), (24, 2)])
            }
            // An easy roll.
            Level::Casual => {
                (Wave::Triangle, 0.11, &[(7, 2), (12, 1), (16, 2), (14, 1), (9, 2), (12, 3)])
            }
            // A sideways scuttle.
            Level::Normal => (
                Wave::Square,
                0.08,
                &[(14, 1), (15, 1), (14, 1), (13, 1), (14, 2), (19, 2), (7, 2)],
            ),
            // A prowl.
            Level::Hard => {
                (Wave::Triangle, 0.13, &[(-3, 2), (0, 1), (-3, 1), (3, 2), (2, 1), (-3, 3)])
            }
            // A bugle call.
            Level::Admiral => {
                (Wave::Square, 0.1, &[(2, 2), (2, 1), (7, 3), (2, 1), (7, 1), (10, 1), (14, 4)])
            }
        };
        Self { wave, beat, notes }
    }

    /// The tune goes flat by `sag` semitones with each note.
    fn voices(&self, skin: Skin, mut delay: f64, sag: f32) -> Vec<Voice> {
        let wave = if skin == Skin::Pixels { Wave::Square } else { self.wave };
        let volume = if matches!(wave, Wave::Square) { 0.07 } else { 0.25 };
        let note = |(&(pitch, beats), place): (&(i8, u8), u8)| {
            let hertz = MIDDLE_C * ((f32::from(pitch) - sag * f32::from(place)) / 12.0).exp2();
            let (start, seconds) = (delay, self.beat * f64::from(beats));
            delay += seconds;
            voice(wave, (hertz, hertz), start, seconds + 0.3, volume)
        };
        self.notes.iter().zip(0..).map(note).collect()
    }

    fn seconds(&self) -> f64 {
        self.notes.iter().map(|&(_, beats)| self.beat * f64::from(beats)).sum()
    }
}

impl Skin {
    pub fn closing_tune(self, won: bool) -> Vec<Voice> {
        if won { VICTORY } else { DEFEAT }.voices(self, AFTER_THE_SHOT, 0.0)
    }

    pub fn tune_of(self, host: Level, occasion: Occasion) -> Vec<Voice> {
        let tune = Tune::of(host);
        match occasion {
            Occasion::Greeting => tune.voices(self, 0.0, 0.0),
            Occasion::Gloating => tune.voices(self, AFTER_THE_SHOT, 0.0),
            Occasion::Surrender => {
                let fanfare = VICTORY.voices(self, AFTER_THE_SHOT + tune.seconds(), 0.0);
                [tune.voices(self, AFTER_THE_SHOT, 1.0), fanfare].concat()
            }
        }
    }
}
