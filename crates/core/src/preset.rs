use crate::{Mode, Rules};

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
    ];

    const fn of_mode(mode: Mode) -> Self {
        Self { id: mode.id(), rules: Rules::new(mode) }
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
