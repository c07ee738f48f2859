use crate::{
    Announce, Grid, Setup, SetupError, Shape, Spacing, Square, SquareSet,
    fleet::{fitting, unit_list::UnitList},
};

/// The choices that make a [`Setup`]. Nothing is checked until [`SetupBuilder::build`].
///
/// ```
/// use battleship_core::{Setup, SetupError, Shape};
///
/// let reef = Setup::builder(8, 8, &[Shape::Line2, Shape::U]).islands(["C3".parse()?]);
/// assert_eq!(reef.clone().armed(true).build()?.to_string(), "8x8:U,2:islands=C3:armed");
/// assert_eq!(reef.islands(["J9".parse()?]).build(), Err(SetupError::IslandOffGrid));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct SetupBuilder {
    grid: Grid,
    shapes: Vec<Shape>,
    islands: SquareSet,
    spacing: Spacing,
    is_silent: bool,
    names_hits: bool,
    is_armed: bool,
}

impl Setup {
    /// Begins a game of these shapes, in any order, on an open sea and with no options.
    pub fn builder(width: u8, height: u8, shapes: &[Shape]) -> SetupBuilder {
        SetupBuilder {
            grid: Grid::new(width, height),
            shapes: shapes.to_vec(),
            islands: SquareSet::EMPTY,
            spacing: Spacing::MayTouch,
            is_silent: false,
            names_hits: false,
            is_armed: false,
        }
    }

    /// The choices that make this setup. 1986's do not build, since no player may choose its grid.
    pub fn to_builder(self) -> SetupBuilder {
        Self::builder(self.grid().width(), self.grid().height(), &self.shapes())
            .islands(self.islands().iter())
            .spacing(self.spacing())
            .silent(self.announce() == Announce::Nothing)
            .named(self.names_hits())
            .armed(self.is_armed())
    }
}

impl SetupBuilder {
    /// Adds these squares to the land.
    pub fn islands(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { islands: self.islands | squares.into_iter().collect(), ..self }
    }

    /// How near each other ships may lie.
    pub fn spacing(self, spacing: Spacing) -> Self {
        Self { spacing, ..self }
    }

    /// Whether sinkings go untold.
    pub fn silent(self, is_silent: bool) -> Self {
        Self { is_silent, ..self }
    }

    /// Whether every hit tells which ship it struck.
    pub fn named(self, names_hits: bool) -> Self {
        Self { names_hits, ..self }
    }

    /// Whether misses load weapons.
    pub fn armed(self, is_armed: bool) -> Self {
        Self { is_armed, ..self }
    }

    /// The setup, or why these choices make no game.
    pub fn build(&self) -> Result<Setup, SetupError> {
        Setup::checked_grid(self.grid.width(), self.grid.height())?;
        let unit_list = UnitList::of_shapes(&self.shapes)?;
        let setup = Setup {
            islands: self.islands,
            names_hits: self.names_hits,
            is_armed: self.is_armed,
            ..Setup::trusted(self.grid, unit_list, self.spacing, self.announce()?)
        };
        if !self.islands.iter().all(|square| self.grid.contains(square)) {
            return Err(SetupError::IslandOffGrid);
        } else if self.islands.len() > Setup::most_islands(self.grid.width(), self.grid.height()) {
            return Err(SetupError::TooMuchLand);
        }
        fitting::check(setup).map(|()| setup)
    }

    /// What is announced, unless the options clash.
    fn announce(&self) -> Result<Announce, SetupError> {
        if self.shapes.iter().any(|shape| shape.is_plane()) {
            let is_plain =
                *self == Setup::builder(self.grid.width(), self.grid.height(), &self.shapes);
            return if is_plain { Ok(Announce::Noses) } else { Err(SetupError::OnlyAgain) };
        }
        match self {
            Self { is_silent: false, .. } => Ok(Announce::Sinkings),
            Self { is_armed: true, .. } => Err(SetupError::ArmedSilent),
            Self { names_hits: true, .. } => Err(SetupError::NamedSilent),
            _ => Ok(Announce::Nothing),
        }
    }
}
