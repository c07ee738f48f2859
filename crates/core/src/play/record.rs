//! The versioned form of a game that saves, links and the player's record share.
//!
//! It holds only fleets and moves. Turns and reports are derived by replay, which is also what
//! validates it. `docs/formats.md` gives the layout.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use thiserror::Error;

use crate::{
    BySide, Facing, Fleet, Game, Mode, Move, Placement, PlacementError, Rules, Setup, SetupError,
    ShotError, Side, Square, TurnRule, Unit, serde_as_text,
};

/// The rules are a mode's number.
const BY_MODE: u8 = 1;
/// The setup is spelled out, and salvo has a flag.
const BY_SETUP: u8 = 2;
/// The setup is packed, and moves may be weapons.
const PACKED: u8 = 3;

const SOLO: u8 = 1;
const FIRE_AGAIN: u8 = 1 << 1;
const TWO_FIRST: u8 = 1 << 2;
const SURRENDERED: BySide<u8> = BySide::new(1 << 3, 1 << 4);
const SALVO: u8 = 1 << 5;

/// A weapon is one of these and then its square. No grid has squares of such numbers.
const BOMB: u8 = 240;
const SONAR: u8 = 241;
/// Its facing is added.
const TORPEDO: u8 = 244;

/// Why a record is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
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

impl Rules {
    /// The version that a game of these rules is recorded in: 1 for the four modes, 3 if there are
    /// weapons, islands, bent ships, named hits or planes of one's own, and otherwise 2.
    pub fn record_version(self) -> u8 {
        let setup = self.setup();
        let is_plain = setup.unit_list.iter().all(Unit::is_straight)
            && setup.islands().is_empty()
            && !setup.names_hits()
            && !setup.is_armed();
        match setup.mode() {
            Some(_) if self.turn() != TurnRule::Salvo => BY_MODE,
            _ if is_plain => BY_SETUP,
            _ => PACKED,
        }
    }
}

impl Game {
    /// The game's record.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (battle, setup, turn) = (self.battle(), self.rules().setup(), self.rules().turn());
        let index = |square| setup.grid().index(square) as u8;
        let flag = |bit, set| if set { bit } else { 0 };
        let mut flags = flag(SOLO, battle.is_solo())
            | flag(FIRE_AGAIN, turn == TurnRule::Again)
            | flag(SALVO, turn == TurnRule::Salvo)
            | flag(TWO_FIRST, battle.first() == Side::Two);
        let mut moves = Vec::new();
        for played in battle.moves() {
            match played.action {
                Move::Volley(ref squares) => moves.extend(squares.iter().copied().map(index)),
                Move::Bomb(centre) => moves.extend([BOMB, index(centre)]),
                Move::Torpedo(from, way) => moves.extend([TORPEDO + way as u8, index(from)]),
                Move::Sonar(centre) => moves.extend([SONAR, index(centre)]),
                Move::GiveUp => flags |= SURRENDERED[played.side],
            }
        }

        let version = self.rules().record_version();
        let mut bytes = vec![version];
        match (version, setup.mode()) {
            (BY_MODE, Some(mode)) => bytes.push(mode as u8),
            (BY_SETUP, _) => {
                let text = setup.to_string();
                bytes.push(text.len() as u8);
                bytes.extend(text.as_bytes());
            }
            _ => bytes.extend(setup.to_bytes()),
        }
        bytes.push(flags);
        for hunt in Side::BOTH.into_iter().filter_map(|side| self.hunt(side)) {
            bytes
                .extend(hunt.fleet().units().flat_map(|(_, at)| [index(at.head), at.facing as u8]));
        }
        bytes.extend((moves.len() as u16).to_le_bytes());
        bytes.extend(moves);
        bytes
    }

    /// Replays a record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut reader = Reader(bytes);
        let setup = match reader.byte()? {
            ..=BY_MODE => reader.one_of(Mode::ALL)?.setup(),
            BY_SETUP => reader.written_setup()?,
            PACKED => Setup::read(&mut reader)?,
            _ => return Err(RecordError::Newer),
        };
        let flags = reader.byte()?;

        let hunted_by_one = reader.fleet(setup)?;
        let mut game = if flags & SOLO != 0 {
            Self::solo(hunted_by_one)
        } else {
            let turn = match flags & (FIRE_AGAIN | SALVO) {
                FIRE_AGAIN => TurnRule::Again,
                SALVO if bytes[0] >= BY_SETUP => TurnRule::Salvo,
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
        let length = u16::from_le_bytes([reader.byte()?, reader.byte()?]);
        let mut moves = Reader(reader.bytes(length.into())?);
        while !moves.0.is_empty() {
            let action = moves.action(setup, game.battle().volley_size())?;
            game.replay(game.battle().shooter()?, &action)?;
        }
        for side in Side::BOTH.into_iter().filter(|&side| flags & SURRENDERED[side] != 0) {
            game.play(side, &Move::GiveUp)?;
        }
        // A game has one record, so this refuses stray flags and trailing bytes alike.
        if game.to_bytes()[..] == *bytes { Ok(game) } else { Err(RecordError::Malformed) }
    }
}

pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn byte(&mut self) -> Result<u8, RecordError> {
        self.0.split_off_first().copied().ok_or(RecordError::Truncated)
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], RecordError> {
        self.0.split_off(..count).ok_or(RecordError::Truncated)
    }

    pub fn one_of<T: Copy>(&mut self, values: &[T]) -> Result<T, RecordError> {
        values.get(usize::from(self.byte()?)).copied().ok_or(RecordError::Malformed)
    }

    fn written_setup(&mut self) -> Result<Setup, RecordError> {
        let length = usize::from(self.byte()?);
        let text = self.bytes(length)?;
        Ok(str::from_utf8(text).map_err(|_| RecordError::Malformed)?.parse()?)
    }

    fn square(&mut self, setup: Setup) -> Result<Square, RecordError> {
        setup.grid().square_at(self.byte()?.into()).ok_or(RecordError::Malformed)
    }

    /// A weapon, or else a volley of that size or of all the squares left.
    fn action(&mut self, setup: Setup, volley_size: usize) -> Result<Move, RecordError> {
        if !setup.is_armed() || self.0.first() < Some(&BOMB) {
            let squares = (0..volley_size.clamp(1, self.0.len())).map(|_| self.square(setup));
            return squares.collect::<Result<_, _>>().map(Move::Volley);
        }
        match (self.byte()?, self.square(setup)?) {
            (BOMB, centre) => Ok(Move::Bomb(centre)),
            (SONAR, centre) => Ok(Move::Sonar(centre)),
            (code, from) => {
                let way = Facing::ALL.into_iter().find(|&way| TORPEDO + way as u8 == code);
                Ok(Move::Torpedo(from, way.ok_or(RecordError::Malformed)?))
            }
        }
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
