use crate::{
    Announce, Grid, Mode, Rules, Setup,
    Shape::{self, Line1 as L1, Line2 as L2, Line3 as L3, Line4 as L4, Line5 as L5},
    Spacing::{self, Apart, MayTouch},
    TurnRule::{self, Again, OneShot, Salvo},
    fleet::unit_list::UnitList,
};

/// Rules that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preset {
    id: &'static str,
    rules: Rules,
}

impl Preset {
    /// Every preset, oldest first. A new one is one more row at the end.
    pub const ALL: &[Self] = &[
        Self::of_mode(Mode::Classic),
        Self::of_mode(Mode::Planes),
        Self::of_mode(Mode::Planes10),
        Self::of_mode(Mode::Retro),
        Self::of_ships("quick", 7, &[L4, L3, L2], MayTouch, OneShot),
        Self { id: "salvo", rules: Rules { setup: Mode::Classic.setup(), turn: Salvo } },
        Self::of_ships("sea-battle", 10, &[L4, L3, L3, L2, L2, L2, L1, L1, L1, L1], Apart, Again),
        Self::of_ships("german", 10, &[L5, L4, L4, L3, L3, L3, L2, L2, L2, L2], Apart, Again),
        Self::ARSENAL,
    ];

    /// Classic with weapons.
    pub const ARSENAL: Self =
        Self { id: "arsenal", rules: Rules::of(Setup { is_armed: true, ..Mode::Classic.setup() }) };

    const fn of_mode(mode: Mode) -> Self {
        Self { id: mode.id(), rules: Rules::new(mode) }
    }

    /// On a square grid, with sinkings announced.
    const fn of_ships(
        id: &'static str,
        side: u8,
        shapes: &[Shape],
        spacing: Spacing,
        turn: TurnRule,
    ) -> Self {
        let (grid, unit_list) = (Grid::new(side, side), UnitList::named_by_size(shapes));
        let setup = Setup::trusted(grid, unit_list, spacing, Announce::Sinkings);
        Self { id, rules: Rules { setup, turn } }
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
