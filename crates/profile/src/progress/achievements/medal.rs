#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    FirstWin,
    OpeningHit,
    FiveRunning,
    Sharpshooter,
    Untouched,
    Comeback,
    LastSquare,
    CleanKill,
    AllRounder,
    GiantKiller,
    UnderPar,
    FullWeek,
}

impl Medal {
    pub const ALL: [Self; 12] = [
        Self::FirstWin,
        Self::OpeningHit,
        Self::FiveRunning,
        Self::Sharpshooter,
        Self::Untouched,
        Self::Comeback,
        Self::LastSquare,
        Self::CleanKill,
        Self::AllRounder,
        Self::GiantKiller,
        Self::UnderPar,
        Self::FullWeek,
    ];

    /// Its name in storage and in the language files.
    pub fn id(self) -> &'static str {
        match self {
            Self::FirstWin => "first-win",
            Self::OpeningHit => "opening-hit",
            Self::FiveRunning => "five-running",
            Self::Sharpshooter => "sharpshooter",
            Self::Untouched => "untouched",
            Self::Comeback => "comeback",
            Self::LastSquare => "last-square",
            Self::CleanKill => "clean-kill",
            Self::AllRounder => "all-rounder",
            Self::GiantKiller => "giant-killer",
            Self::UnderPar => "under-par",
            Self::FullWeek => "full-week",
        }
    }
}
