//! The versioned form of a game that saves, links and the player's record share.
//!
//! It holds only fleets and squares. Turns and answers are derived by replay, which is also what
//! validates it. `docs/formats.md` gives the layout.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use thiserror::Error;

use crate::{
    Facing, Fleet, Game, Mode, Placement, PlacementError, Rules, ShotError, Side, Square,
    serde_as_text,
};

const VERSION: u8 = 1;

const SOLO: u8 = 1;
const FIRE_AGAIN: u8 = 1 << 1;
const TWO_FIRST: u8 = 1 << 2;
const SURRENDERED: [u8; 2] = [1 << 3, 1 << 4];

/// Why a record is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It was written by a later release.
    #[error("the record is from a newer version")]
    Newer,
    /// It stops too soon.
    #[error("the record is cut short")]
    Truncated,
    /// It holds something that no release writes.
    #[error("the record is malformed")]
    Malformed,
    /// A fleet breaks the rules.
    #[error("illegal fleet: {0}")]
    Fleet(#[from] PlacementError),
    /// A shot breaks the rules.
    #[error("illegal shot: {0}")]
    Shot(#[from] ShotError),
}

impl Game {
    /// The game's record.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Rules { mode, fire_again } = self.rules();
        let index = |square| mode.grid().index(square) as u8;
        let flag = |bit, set| if set { bit } else { 0 };
        let surrender = self.outcome().filter(|outcome| outcome.by_surrender);
        let flags = flag(SOLO, self.hunt(Side::Two).is_none())
            | flag(FIRE_AGAIN, fire_again)
            | flag(TWO_FIRST, self.first() == Side::Two)
            | surrender.map_or(0, |outcome| SURRENDERED[(!outcome.winner).index()]);
        let shots = self.shots();

        let mut bytes = vec![VERSION, mode as u8, flags];
        for hunt in Side::BOTH.into_iter().filter_map(|side| self.hunt(side)) {
            bytes
                .extend(hunt.fleet().units().flat_map(|(_, at)| [index(at.head), at.facing as u8]));
        }
        bytes.extend((shots.len() as u16).to_le_bytes());
        bytes.extend(shots.into_iter().map(|(_, shot)| index(shot.square)));
        bytes
    }

    /// Replays a record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut reader = Reader(bytes);
        if reader.byte()? > VERSION {
            return Err(RecordError::Newer);
        }
        let mode = reader.one_of(Mode::ALL)?;
        let flags = reader.byte()?;

        let hunted_by_one = reader.fleet(mode)?;
        let mut game = if flags & SOLO != 0 {
            Self::solo(hunted_by_one)
        } else {
            let rules = Rules::new(mode).with_fire_again(flags & FIRE_AGAIN != 0);
            let first = if flags & TWO_FIRST != 0 { Side::Two } else { Side::One };
            Self::new(rules, [reader.fleet(mode)?, hunted_by_one], first)
                .ok_or(RecordError::Malformed)?
        };
        for _ in 0..u16::from_le_bytes([reader.byte()?, reader.byte()?]) {
            game.fire(reader.square(mode)?)?;
        }
        for side in Side::BOTH.into_iter().filter(|side| flags & SURRENDERED[side.index()] != 0) {
            game.surrender(side)?;
        }
        // A game has one record, so this refuses stray flags and trailing bytes alike.
        if game.to_bytes()[..] == *bytes { Ok(game) } else { Err(RecordError::Malformed) }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn byte(&mut self) -> Result<u8, RecordError> {
        self.0.split_off_first().copied().ok_or(RecordError::Truncated)
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> Result<T, RecordError> {
        values.get(usize::from(self.byte()?)).copied().ok_or(RecordError::Malformed)
    }

    fn square(&mut self, mode: Mode) -> Result<Square, RecordError> {
        mode.grid().square_at(self.byte()?.into()).ok_or(RecordError::Malformed)
    }

    fn fleet(&mut self, mode: Mode) -> Result<Fleet, RecordError> {
        let places = (0..mode.units().len())
            .map(|_| Ok(Placement::new(self.square(mode)?, self.one_of(&Facing::ALL)?)))
            .collect::<Result<Vec<_>, RecordError>>()?;
        Ok(Fleet::new(mode, &places)?)
    }
}

/// The record in URL-safe Base64.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64_URL_SAFE_NO_PAD.encode(self.to_bytes()))
    }
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_bytes(&BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| RecordError::Malformed)?)
    }
}

serde_as_text!(Game);
