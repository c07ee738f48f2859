use thiserror::Error;

/// Why some rules make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    /// The text is neither a preset's id nor the written form.
    #[error("rules are a name such as `classic`, or a grid and ships such as `7x7:4,3,2:apart`")]
    Unreadable,
    /// A side of the grid is outside [`Setup::SIDES`](crate::Setup::SIDES).
    #[error("each side of the grid must be 5 to 12 squares")]
    GridSize,
    /// The number of ships is outside [`Setup::SHIPS`](crate::Setup::SHIPS).
    #[error("a fleet must have 1 to 12 ships")]
    ShipCount,
    /// A ship's length is outside [`Setup::LENGTHS`](crate::Setup::LENGTHS).
    #[error("a ship must be 1 to 5 squares long")]
    ShipLength,
    /// No way of laying the ships keeps to the rules.
    #[error("the fleet does not fit on the grid")]
    DoesNotFit,
    /// [`Announce::Noses`](crate::Announce::Noses) was asked of ships.
    #[error("ships have no noses")]
    ShipsWithNoses,
    /// The size of a volley would tell of the sinkings that silence hides.
    #[error("a salvo cannot be silent")]
    SilentSalvo,
    /// Both firing again and salvo were asked for.
    #[error("choose one of `again` and `salvo`")]
    TwoTurnRules,
    /// Planes or 1986 were asked to change in some other way than firing again.
    #[error("planes and 1986 take only `again`")]
    OnlyAgain,
    /// An island lies beyond the grid.
    #[error("an island is off the grid")]
    IslandOffGrid,
    /// There are more islands than [`Setup::most_islands`](crate::Setup::most_islands).
    #[error("at most a third of the grid may be islands")]
    TooMuchLand,
    /// The search for a way to lay the fleet ran out of time, with none found and none ruled out.
    #[error("the sea is too crowded to find room for the fleet")]
    TooCrowded,
    /// Ships are named by size, so a straight and a bent one of this size would share a name.
    #[error("ships of {0} squares must all have one shape")]
    TwoShapes(u8),
    /// Planes were put with ships, or with the other kind of plane.
    #[error("a fleet with planes has one kind of plane and no ships")]
    MixedFleet,
    /// The number of planes is outside [`Setup::PLANES`](crate::Setup::PLANES).
    #[error("a fleet must have 1 to 3 planes")]
    PlaneCount,
    /// Both named hits and silence were asked for.
    #[error("a game with named hits cannot be silent")]
    NamedSilent,
    /// Both weapons and silence were asked for.
    #[error("a game with weapons cannot be silent")]
    ArmedSilent,
    /// Both weapons and firing again were asked for.
    #[error("a game with weapons cannot have `again`")]
    ArmedAgain,
    /// Both weapons and salvo were asked for.
    #[error("a game with weapons cannot have `salvo`")]
    ArmedSalvo,
}
