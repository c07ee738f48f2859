//! What a shot sounds like. It depends on the answer alone, so it tells no secret.

use battleship_core::{Answer, Weapon};

use super::Skin;
use crate::platform::audio::{Voice, Wave, any_of};

pub(super) const fn voice(
    wave: Wave,
    hertz: (f32, f32),
    delay: f64,
    seconds: f64,
    volume: f32,
) -> Voice {
    Voice { wave, hertz, delay, seconds, volume }
}

const PLOP: Voice = voice(Wave::Sine, (520.0, 160.0), 0.0, 0.14, 0.25);
const PLUNGE: Voice = voice(Wave::Sine, (300.0, 90.0), 0.0, 0.2, 0.3);
const SPRAY: Voice = voice(Wave::Noise, (5200.0, 900.0), 0.03, 0.38, 0.18);
const WASH: Voice = voice(Wave::Noise, (2400.0, 500.0), 0.02, 0.6, 0.2);
const DRIP: Voice = voice(Wave::Sine, (700.0, 1500.0), 0.2, 0.07, 0.08);
const LATE_DRIP: Voice = voice(Wave::Sine, (950.0, 1900.0), 0.32, 0.06, 0.05);
const THUD: Voice = voice(Wave::Sine, (150.0, 40.0), 0.0, 0.4, 0.6);
/// A phone's speaker cannot play a thud, and this stands in for it.
const KNOCK: Voice = voice(Wave::Triangle, (340.0, 110.0), 0.0, 0.13, 0.35);
const BLAST: Voice = voice(Wave::Noise, (2400.0, 120.0), 0.0, 0.55, 0.55);
const SPLINTERS: Voice = voice(Wave::OneBitNoise, (3400.0, 700.0), 0.07, 0.2, 0.09);
const CLANG: Voice = voice(Wave::Triangle, (660.0, 630.0), 0.01, 0.35, 0.1);
const CREAK: Voice = voice(Wave::Creak, (34.0, 75.0), 0.25, 0.6, 1.6);
const GROAN: Voice = voice(Wave::Creak, (80.0, 26.0), 0.45, 0.9, 1.6);
const GLUG: Voice = voice(Wave::Sine, (170.0, 420.0), 0.72, 0.12, 0.25);
const LAST_GLUG: Voice = voice(Wave::Sine, (230.0, 600.0), 0.88, 0.1, 0.18);
const DIVE: Voice = voice(Wave::Triangle, (1300.0, 180.0), 0.05, 0.9, 0.2);
const WHISTLE: Voice = voice(Wave::Sine, (1500.0, 700.0), 0.0, 0.2, 0.05);
const STROKE: Voice = voice(Wave::Noise, (3900.0, 2500.0), 0.0, 0.16, 0.1);
const SECOND_STROKE: Voice = voice(Wave::Noise, (3900.0, 2000.0), 0.13, 0.2, 0.3);
const TAP: Voice = voice(Wave::Triangle, (420.0, 190.0), 0.0, 0.08, 0.3);
const CRUMPLE: Voice = voice(Wave::OneBitNoise, (2600.0, 300.0), 0.2, 0.6, 0.16);
const ZAP: Voice = voice(Wave::Square, (1400.0, 440.0), 0.0, 0.18, 0.04);
const BEEP: Voice = voice(Wave::Square, (220.0, 220.0), 0.0, 0.1, 0.08);
const NOISE_BURST: Voice = voice(Wave::OneBitNoise, (3900.0, 500.0), 0.0, 0.7, 0.35);

/// Calls the player back to a game.
pub const CHIME: &[Voice] = &[
    voice(Wave::Sine, (784.0, 784.0), 0.0, 0.3, 0.25),
    voice(Wave::Sine, (1046.5, 1046.5), 0.18, 0.6, 0.25),
];

/// Two clicks of a breech, and a rising note.
pub const LOADING: &[Voice] = &[
    voice(Wave::Noise, (3900.0, 3000.0), 0.25, 0.04, 0.35),
    voice(Wave::Noise, (3000.0, 1500.0), 0.36, 0.06, 0.45),
    voice(Wave::Triangle, (523.3, 1046.5), 0.42, 0.35, 0.22),
];

const FALLING_BOMB: &[Voice] = &[
    voice(Wave::Sine, (2200.0, 500.0), 0.0, 0.55, 0.16),
    voice(Wave::Sine, (110.0, 28.0), 0.48, 1.0, 0.9),
    voice(Wave::Noise, (1400.0, 60.0), 0.48, 1.2, 0.7),
];
const RUNNING_TORPEDO: &[Voice] = &[
    voice(Wave::Sine, (190.0, 70.0), 0.0, 0.16, 0.5),
    voice(Wave::Noise, (500.0, 2600.0), 0.05, 1.0, 0.4),
    voice(Wave::Triangle, (85.0, 130.0), 0.05, 1.0, 0.2),
];
const PINGS: &[Voice] = &[
    voice(Wave::Sine, (1320.0, 1320.0), 0.0, 0.7, 0.3),
    voice(Wave::Sine, (1320.0, 1320.0), 0.36, 0.7, 0.14),
    voice(Wave::Sine, (990.0, 990.0), 0.75, 0.9, 0.2),
];

/// From its launch on. The answers add their own sounds as they land.
pub fn sound_of_weapon(weapon: Weapon) -> &'static [Voice] {
    match weapon {
        Weapon::Bomb => FALLING_BOMB,
        Weapon::Torpedo => RUNNING_TORPEDO,
        Weapon::Sonar => PINGS,
    }
}

impl Skin {
    pub fn sound_of_flight(self) -> &'static [Voice] {
        match self {
            Self::Sea => &[WHISTLE],
            Self::Paper => &[STROKE],
            Self::Pixels => &[ZAP],
        }
    }

    pub fn sound_of(self, answer: Answer) -> &'static [Voice] {
        match (self, answer) {
            (Self::Pixels, Answer::Miss) => &[BEEP],
            (Self::Pixels, _) => &[NOISE_BURST],
            (Self::Sea, Answer::Miss) => any_of([
                &[PLOP, SPRAY],
                &[PLOP, SPRAY, DRIP],
                &[PLUNGE, WASH],
                &[PLUNGE, SPRAY, DRIP, LATE_DRIP],
            ]),
            (Self::Sea, Answer::Hit | Answer::NamedHit(_)) => any_of([
                &[THUD, KNOCK, BLAST],
                &[THUD, KNOCK, BLAST, SPLINTERS],
                &[THUD, BLAST, CLANG],
            ]),
            (Self::Sea, _) => &[THUD, KNOCK, BLAST, CREAK, GROAN, GLUG, LAST_GLUG],
            (Self::Paper, Answer::Miss) => &[TAP],
            (Self::Paper, Answer::Hit | Answer::NamedHit(_)) => &[THUD, STROKE, SECOND_STROKE],
            (Self::Paper, Answer::Sunk(_)) => &[THUD, SECOND_STROKE, CRUMPLE],
            (Self::Paper, Answer::Nose) => &[THUD, CRUMPLE, DIVE],
        }
    }
}
