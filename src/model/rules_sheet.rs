//! Rules of one's own as they are being filled in, which may not be playable yet.

use std::iter;

use battleship_core::{Announce, Rules, Setup, SetupError, Spacing, TurnRule};

/// The lengths that a ship may have, as the sheet lists them.
pub const LENGTHS: [u8; 5] = [5, 4, 3, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RulesSheet {
    pub width: u8,
    pub height: u8,
    /// How many there are of each of [`LENGTHS`].
    pub ships: [u8; LENGTHS.len()],
    pub may_touch: bool,
    pub announces_sinkings: bool,
    pub turn: TurnRule,
}

impl RulesSheet {
    /// `None` for planes and 1986, which the sheet cannot describe.
    pub fn of(rules: Rules) -> Option<Self> {
        let setup = rules.setup();
        let count =
            |length| setup.units().iter().filter(|it| it.size() == usize::from(length)).count();
        let sheet = Self {
            width: setup.grid().width(),
            height: setup.grid().height(),
            ships: LENGTHS.map(|length| count(length) as u8),
            may_touch: setup.spacing() == Spacing::MayTouch,
            announces_sinkings: setup.announce() == Announce::Sinkings,
            turn: rules.turn(),
        };
        (sheet.rules() == Ok(rules)).then_some(sheet)
    }

    pub fn rules(self) -> Result<Rules, SetupError> {
        let ships = LENGTHS.into_iter().zip(self.ships);
        let lengths: Vec<_> =
            ships.flat_map(|(length, count)| iter::repeat_n(length, count.into())).collect();
        let spacing = if self.may_touch { Spacing::MayTouch } else { Spacing::Apart };
        let announce = if self.announces_sinkings { Announce::Sinkings } else { Announce::Nothing };
        let setup = Setup::ships(self.width, self.height, &lengths, spacing, announce)?;
        Rules::of(setup).with_turn(self.turn)
    }
}

impl Default for RulesSheet {
    /// Unlike any preset, so that it shows what can be done.
    fn default() -> Self {
        let (ships, turn) = ([0, 1, 2, 1, 1], TurnRule::OneShot);
        Self { width: 8, height: 8, ships, may_touch: true, announces_sinkings: true, turn }
    }
}
