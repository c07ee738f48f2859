//! What Patrol adds to the sound of a shot. Each instrument has its own voice, and a count is heard
//! as that many notes.

use battleship_patrol::{Decoy, Event, Finding, Reading, Trick};

use super::sounds::voice;
use crate::platform::audio::{Voice, Wave};

/// The splash has this long to itself.
const AFTER_SPLASH: f64 = 0.2;
/// The ripple's own beat, from one square to the next.
const BEAT: f64 = 0.09;

pub fn sound_of_event(event: &Event) -> Vec<Voice> {
    match event {
        Event::Clue(clue) => sound_of_reading(clue.reading),
        Event::Settled(_, squares) => {
            let seconds = 0.3 + 0.02 * squares.len() as f64;
            vec![voice(Wave::Noise, (1800.0, 400.0), AFTER_SPLASH, seconds, 0.12)]
        }
        Event::Struck(_, Finding::Decoy(Decoy::Mine)) => vec![
            voice(Wave::Sine, (120.0, 28.0), 0.0, 0.8, 0.8),
            voice(Wave::Noise, (1800.0, 60.0), 0.0, 0.9, 0.6),
        ],
        Event::Struck(_, Finding::Decoy(Decoy::Whale)) => vec![
            voice(Wave::Sine, (240.0, 520.0), 0.1, 0.5, 0.25),
            voice(Wave::Sine, (520.0, 200.0), 0.5, 0.8, 0.2),
        ],
        Event::Returned(_) => notes(Wave::Triangle, [1318.5, 1760.0], 0.5, 0.2, 0.1),
        Event::Muffled(_) | Event::Trick(Trick::Nap) => {
            vec![voice(Wave::Triangle, (150.0, 110.0), AFTER_SPLASH, 0.7, 0.3)]
        }
        Event::Trick(_) => notes(Wave::Square, [196.0, 130.8], 0.4, 0.12, 0.08),
        _ => Vec::new(),
    }
}

fn sound_of_reading(reading: Reading) -> Vec<Voice> {
    let rising =
        |from: f32, count: u8| (0..count).map(move |nth| from * (1.0 + f32::from(nth) / 8.0));
    match reading {
        // A ping for each step, and a higher one the nearer the ship is.
        Reading::Steps(steps) => {
            let hertz = 1500.0 - 90.0 * f32::from(steps);
            notes(Wave::Sine, (0..steps).map(|_| hertz), AFTER_SPLASH, 0.3, 0.14)
        }
        // A ship's bell.
        Reading::Around(count) => {
            notes(Wave::Triangle, rising(784.0, count + 1), AFTER_SPLASH, 0.6, 0.16)
        }
        // The shutter, and then the lamp's hum.
        Reading::Lines(row, column) => {
            let mut voices = notes(Wave::Square, rising(330.0, row + column), 0.4, 0.08, 0.05);
            voices.push(voice(Wave::Noise, (3900.0, 2500.0), AFTER_SPLASH, 0.05, 0.4));
            voices.push(voice(Wave::Triangle, (110.0, 220.0), AFTER_SPLASH, 0.6, 0.2));
            voices
        }
        // Four looks, with a high note for each that sees a ship.
        Reading::Sightings(seen) => notes(
            Wave::Sine,
            seen.map(|it| if it { 1174.7 } else { 293.7 }),
            AFTER_SPLASH,
            0.14,
            0.2,
        ),
        // The needle ticks round, and comes to rest.
        Reading::Bearing(..) => {
            let mut voices = notes(Wave::Square, [2200.0; 5], AFTER_SPLASH, 0.02, 0.05);
            voices.push(voice(Wave::Sine, (1568.0, 1568.0), 0.7, 0.5, 0.16));
            voices
        }
        Reading::Across | Reading::Down => vec![voice(Wave::Sine, (600.0, 1800.0), 0.3, 0.2, 0.1)],
    }
}

/// One note on each beat, from that time on.
fn notes(
    wave: Wave,
    pitches: impl IntoIterator<Item = f32>,
    from: f64,
    seconds: f64,
    volume: f32,
) -> Vec<Voice> {
    let note =
        |(nth, hertz)| voice(wave, (hertz, hertz), from + BEAT * f64::from(nth), seconds, volume);
    (0..).zip(pitches).map(note).collect()
}
