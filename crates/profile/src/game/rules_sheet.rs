//! Rules of one's own as they are being filled in, which may not be playable yet.

use std::iter;

use battleship_core::{
    Announce, Rules, Setup, SetupError, Shape, Spacing, Square, SquareSet, TurnRule,
};

/// The sizes that a ship may have, as the sheet lists them.
pub const LENGTHS: [u8; 5] = [5, 4, 3, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RulesSheet {
    pub width: u8,
    pub height: u8,
    /// How many there are of each of [`LENGTHS`].
    pub ships: [u8; LENGTHS.len()],
    /// Whether those of each size are bent, where they can be.
    pub bent: [bool; LENGTHS.len()],
    /// Any that a smaller grid has cut off come back when it grows again.
    pub islands: SquareSet,
    pub may_touch: bool,
    pub announces_sinkings: bool,
    pub names_hits: bool,
    pub is_armed: bool,
    pub turn: TurnRule,
}

impl RulesSheet {
    /// `None` for planes and 1986, which the sheet cannot describe.
    pub fn of(rules: Rules) -> Option<Self> {
        let (setup, shapes) = (rules.setup(), rules.setup().shapes());
        let of_size = |size: u8| shapes.iter().filter(move |it| it.size() == usize::from(size));
        let sheet = Self {
            width: setup.grid().width(),
            height: setup.grid().height(),
            ships: LENGTHS.map(|size| of_size(size).count() as u8),
            bent: LENGTHS.map(|size| of_size(size).any(|it| !it.is_straight())),
            islands: setup.islands(),
            may_touch: setup.spacing() == Spacing::MayTouch,
            announces_sinkings: setup.announce() == Announce::Sinkings,
            names_hits: setup.names_hits(),
            is_armed: setup.is_armed(),
            turn: rules.turn(),
        };
        (sheet.rules() == Ok(rules)).then_some(sheet)
    }

    pub fn rules(self) -> Result<Rules, SetupError> {
        let shapes = LENGTHS.into_iter().enumerate().filter_map(|(index, size)| {
            let shape = if self.bent[index] { Shape::bent(size) } else { Shape::line(size) };
            Some(iter::repeat_n(shape?, self.ships[index].into()))
        });
        let setup = Setup::builder(self.width, self.height, &shapes.flatten().collect::<Vec<_>>())
            .islands(self.islands_on_grid().iter())
            .spacing(if self.may_touch { Spacing::MayTouch } else { Spacing::Apart })
            .silent(!self.announces_sinkings)
            .named(self.names_hits)
            .armed(self.is_armed);
        Rules::of(setup.build()?).with_turn(self.turn)
    }

    pub fn islands_on_grid(self) -> SquareSet {
        self.islands
            .iter()
            .filter(|it| it.column() < self.width && it.row() < self.height)
            .collect()
    }

    pub fn set_island(&mut self, square: Square, is_land: bool) {
        let others = self.islands.iter().filter(|&other| other != square);
        self.islands = others.chain(is_land.then_some(square)).collect();
    }

    /// Whether it uses anything that the sheet keeps folded away at first.
    pub fn is_elaborate(self) -> bool {
        let is_plain = self.may_touch && self.announces_sinkings && !self.names_hits;
        !is_plain || self.bent.contains(&true) || !self.islands.is_empty()
    }
}

impl Default for RulesSheet {
    /// Unlike any preset, so that it shows what can be done.
    fn default() -> Self {
        Self {
            width: 8,
            height: 8,
            ships: [0, 1, 2, 1, 1],
            bent: Default::default(),
            islands: SquareSet::default(),
            may_touch: true,
            announces_sinkings: true,
            names_hits: false,
            is_armed: false,
            turn: TurnRule::OneShot,
        }
    }
}
