//! Rules in at most 35 bytes, for records and invites. Written out, islands alone may take 200.

use crate::{Announce, RecordError, Rules, Setup, Shape, Spacing, TurnRule, play::record::Reader};

const APART: u8 = 1;
const SILENT: u8 = 1 << 1;
const NAMED: u8 = 1 << 2;
const ARMED: u8 = 1 << 3;
/// A bit for each square follows the fleet.
const ISLANDS: u8 = 1 << 4;

/// A shape's code is its place here, so a new one goes at the end.
const SHAPES: [Shape; 10] = {
    use Shape::*;
    [Line1, Line2, Line3, Line4, Line5, V, T, U, Plane12, Plane10]
};
const TURN_RULES: [TurnRule; 3] = [TurnRule::OneShot, TurnRule::Again, TurnRule::Salvo];

impl Rules {
    /// The packed form. It reads back for any rules but 1986's, whose grid no player may choose.
    pub fn to_bytes(self) -> Vec<u8> {
        let mut bytes = self.setup().to_bytes();
        bytes.push(code(&TURN_RULES, self.turn()));
        bytes
    }

    /// The inverse of [`Rules::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut reader = Reader(bytes);
        let rules = Self::of(Setup::read(&mut reader)?).with_turn(reader.one_of(&TURN_RULES)?)?;
        if rules.to_bytes() == bytes { Ok(rules) } else { Err(RecordError::Malformed) }
    }
}

impl Setup {
    pub(crate) fn to_bytes(self) -> Vec<u8> {
        let (grid, has_islands) = (self.grid(), !self.islands().is_empty());
        let flag = |bit, set| if set { bit } else { 0 };
        let flags = flag(APART, self.spacing() == Spacing::Apart)
            | flag(SILENT, self.announce() == Announce::Nothing)
            | flag(NAMED, self.names_hits())
            | flag(ARMED, self.is_armed())
            | flag(ISLANDS, has_islands);
        let mut bytes = vec![grid.width(), grid.height(), flags, self.unit_count() as u8];
        bytes.extend(self.shapes().into_iter().map(|shape| code(&SHAPES, shape)));
        if has_islands {
            let mut land = vec![0; grid.area().div_ceil(8)];
            for index in self.islands().iter().map(|square| grid.index(square)) {
                land[index / 8] |= 1 << (index % 8);
            }
            bytes.extend(land);
        }
        bytes
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, RecordError> {
        let (width, height, flags) = (reader.byte()?, reader.byte()?, reader.byte()?);
        let shapes = (0..reader.byte()?).map(|_| reader.one_of(&SHAPES));
        let mut builder = Self::builder(width, height, &shapes.collect::<Result<Vec<_>, _>>()?)
            .spacing(if flags & APART != 0 { Spacing::Apart } else { Spacing::MayTouch })
            .silent(flags & SILENT != 0)
            .named(flags & NAMED != 0)
            .armed(flags & ARMED != 0);
        if flags & ISLANDS != 0 {
            let grid = Self::checked_grid(width, height)?;
            let land = reader.bytes(grid.area().div_ceil(8))?;
            let is_land = |index: usize| land[index / 8] >> (index % 8) & 1 == 1;
            builder = builder.islands(grid.squares().filter(|&it| is_land(grid.index(it))));
        }
        Ok(builder.build()?)
    }
}

fn code<T: Copy + PartialEq>(values: &[T], value: T) -> u8 {
    values.iter().position(|&it| it == value).expect("every value is listed") as u8
}
