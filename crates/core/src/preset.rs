use crate::{
    Announce, Grid, Mode, Rules, Setup,
    Spacing::{self, Apart, MayTouch},
    TurnRule::{self, Again, OneShot, Salvo},
    unit_list::UnitList,
};

/// Rules that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preset {
    id: &'static str,
    rules: Rules,
}

impl Preset {
    /// Every preset, in the order that a menu offers them. A new one is one more row.
    pub const ALL: &[Self] = &[
        Self::of_mode(Mode::Classic),
        Self::of_mode(Mode::Planes),
        Self::of_mode(Mode::Planes10),
        Self::of_mode(Mode::Retro),
        Self::of_ships("quick", 7, &[4, 3, 2], MayTouch, OneShot),
        Self { id: "salvo", rules: Rules::new(Mode::Classic).with_trusted_turn(Salvo) },
        Self::of_ships("sea-battle", 10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Apart, Again),
        Self::of_ships("german", 10, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2], Apart, Again),
    ];

    const fn of_mode(mode: Mode) -> Self {
        Self { id: mode.id(), rules: Rules::new(mode) }
    }

    /// On a square grid, with sinkings announced.
    const fn of_ships(
        id: &'static str,
        side: u8,
        lengths: &[u8],
        spacing: Spacing,
        turn: TurnRule,
    ) -> Self {
        let (grid, unit_list) = (Grid::new(side, side), UnitList::of_lengths(lengths));
        let setup = Setup::trusted(grid, unit_list, spacing, Announce::Sinkings);
        Self { id, rules: Rules::unnamed(setup).with_trusted_turn(turn) }
    }

    /// The name used in saves, routes and the line protocol.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// The rules that it names.
    pub const fn rules(self) -> Rules {
        self.rules
    }
}

impl Rules {
    /// The preset that has exactly these rules, if one does.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules == self)
    }
}
