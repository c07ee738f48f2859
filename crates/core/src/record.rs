//! The versioned form of a game that saves, links and the player's record share.
//!
//! It holds only fleets and moves. Turns and reports are derived by replay, which is also what
//! validates it. `docs/formats.md` gives the layout.

use std::{fmt, mem, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use thiserror::Error;

use crate::{
    BySide, Facing, Fleet, Game, Mode, Move, Placement, PlacementError, Rules, Setup, SetupError,
    ShotError, Side, Square, TurnRule, serde_as_text,
};

/// The rules are a mode's number.
const BY_MODE: u8 = 1;
/// The setup is spelled out, and salvo has a flag.
const BY_SETUP: u8 = 2;

const SOLO: u8 = 1;
const FIRE_AGAIN: u8 = 1 << 1;
const TWO_FIRST: u8 = 1 << 2;
const SURRENDERED: BySide<u8> = BySide::new(1 << 3, 1 << 4);
const SALVO: u8 = 1 << 5;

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
    /// Its rules make no game.
    #[error("illegal rules: {0}")]
    Rules(#[from] SetupError),
    /// A fleet breaks the rules.
    #[error("illegal fleet: {0}")]
    Fleet(#[from] PlacementError),
    /// A shot breaks the rules.
    #[error("illegal shot: {0}")]
    Shot(#[from] ShotError),
}

impl Game {
    /// The version that its record is written in: the lowest that can hold it.
    pub fn record_version(&self) -> u8 {
        if self.recorded_mode().is_some() { BY_MODE } else { BY_SETUP }
    }

    fn recorded_mode(&self) -> Option<Mode> {
        self.rules().setup().mode().filter(|_| self.rules().turn() != TurnRule::Salvo)
    }

    /// The game's record.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (battle, setup, turn) = (self.battle(), self.rules().setup(), self.rules().turn());
        let index = |square| setup.grid().index(square) as u8;
        let flag = |bit, set| if set { bit } else { 0 };
        let mut flags = flag(SOLO, battle.is_solo())
            | flag(FIRE_AGAIN, turn == TurnRule::Again)
            | flag(SALVO, turn == TurnRule::Salvo)
            | flag(TWO_FIRST, battle.first() == Side::Two);
        let mut shots = Vec::new();
        for played in battle.moves() {
            match &played.action {
                Move::Volley(squares) => shots.extend(squares.iter().copied().map(index)),
                Move::GiveUp => flags |= SURRENDERED[played.side],
            }
        }

        let mut bytes = vec![self.record_version()];
        if let Some(mode) = self.recorded_mode() {
            bytes.push(mode as u8);
        } else {
            let text = setup.to_string();
            bytes.push(text.len() as u8);
            bytes.extend(text.as_bytes());
        }
        bytes.push(flags);
        for hunt in Side::BOTH.into_iter().filter_map(|side| self.hunt(side)) {
            bytes
                .extend(hunt.fleet().units().flat_map(|(_, at)| [index(at.head), at.facing as u8]));
        }
        bytes.extend((shots.len() as u16).to_le_bytes());
        bytes.extend(shots);
        bytes
    }

    /// Replays a record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut reader = Reader(bytes);
        let setup = match reader.byte()? {
            ..=BY_MODE => reader.one_of(Mode::ALL)?.setup(),
            BY_SETUP => reader.setup()?,
            _ => return Err(RecordError::Newer),
        };
        let flags = reader.byte()?;

        let hunted_by_one = reader.fleet(setup)?;
        let mut game = if flags & SOLO != 0 {
            Self::solo(hunted_by_one)
        } else {
            let turn = match flags & (FIRE_AGAIN | SALVO) {
                FIRE_AGAIN => TurnRule::Again,
                SALVO if bytes[0] == BY_SETUP => TurnRule::Salvo,
                _ => TurnRule::OneShot,
            };
            let first = if flags & TWO_FIRST != 0 { Side::Two } else { Side::One };
            Self::new(
                Rules::of(setup).with_turn(turn)?,
                [reader.fleet(setup)?, hunted_by_one],
                first,
            )
            .ok_or(RecordError::Malformed)?
        };
        let mut volley = Vec::new();
        for to_come in (0..u16::from_le_bytes([reader.byte()?, reader.byte()?])).rev() {
            volley.push(reader.square(setup)?);
            if volley.len() >= game.battle().volley_size() || to_come == 0 {
                game.replay(game.battle().shooter()?, &Move::Volley(mem::take(&mut volley)))?;
            }
        }
        for side in Side::BOTH.into_iter().filter(|&side| flags & SURRENDERED[side] != 0) {
            game.play(side, &Move::GiveUp)?;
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

    fn setup(&mut self) -> Result<Setup, RecordError> {
        let length = usize::from(self.byte()?);
        let text = self.0.split_off(..length).ok_or(RecordError::Truncated)?;
        Ok(str::from_utf8(text).map_err(|_| RecordError::Malformed)?.parse()?)
    }

    fn square(&mut self, setup: Setup) -> Result<Square, RecordError> {
        setup.grid().square_at(self.byte()?.into()).ok_or(RecordError::Malformed)
    }

    fn fleet(&mut self, setup: Setup) -> Result<Fleet, RecordError> {
        let places = (0..setup.unit_count())
            .map(|_| Ok(Placement::new(self.square(setup)?, self.one_of(&Facing::ALL)?)))
            .collect::<Result<Vec<_>, RecordError>>()?;
        Ok(Fleet::placed(setup, &places)?)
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
