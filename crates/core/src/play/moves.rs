use std::{fmt, slice, str::FromStr};

use crate::{Answer, Facing, Grid, NotationError, Square, Weapon, serde_as_text};

/// Something that a side does in a battle. It is answered by [`Report`](crate::Report)s.
///
/// ```
/// use battleship_core::Move;
///
/// assert_eq!(Move::shot("E5".parse()?).to_string(), "shot E5");
/// assert_eq!("shot A1 B2".parse(), Ok(Move::Volley(vec!["A1".parse()?, "B2".parse()?])));
/// assert_eq!("Bomb e5".parse(), Ok(Move::Bomb("E5".parse()?)));
/// assert_eq!("give up".parse(), Ok(Move::GiveUp));
/// # Ok::<(), battleship_core::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Squares that are all called before any is answered. Outside Salvo there is just one.
    Volley(Vec<Square>),
    /// Strikes this square and its four neighbours.
    Bomb(Square),
    /// Runs that way from this square on the edge, until it hits.
    Torpedo(Square, Facing),
    /// Counts the ship squares not yet hit in the 3×3 round this square. The turn goes on.
    Sonar(Square),
    /// Gives the game to the other side. It may be played on either side's turn.
    GiveUp,
}

impl Move {
    /// A volley of one shot.
    pub fn shot(square: Square) -> Self {
        Self::Volley(vec![square])
    }

    /// The squares that it is aimed at, in the order called.
    pub fn targets(&self) -> &[Square] {
        match self {
            Self::Volley(squares) => squares,
            Self::Bomb(aim) | Self::Torpedo(aim, _) | Self::Sonar(aim) => slice::from_ref(aim),
            Self::GiveUp => &[],
        }
    }

    /// The weapon that it spends the load on, if any.
    pub const fn weapon(&self) -> Option<Weapon> {
        match self {
            Self::Bomb(_) => Some(Weapon::Bomb),
            Self::Torpedo(..) => Some(Weapon::Torpedo),
            Self::Sonar(_) => Some(Weapon::Sonar),
            Self::Volley(_) | Self::GiveUp => None,
        }
    }

    /// Whether it strikes squares, and so counts as a turn.
    pub const fn takes_turn(&self) -> bool {
        !matches!(self, Self::Sonar(_) | Self::GiveUp)
    }

    /// Whether this answer leaves the rest of its footprint unstruck.
    pub(crate) fn stops_at(&self, answer: Answer) -> bool {
        matches!(self, Self::Torpedo(..)) && answer.struck()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Volley(squares) => {
                f.write_str("shot")?;
                squares.iter().try_for_each(|square| write!(f, " {square}"))
            }
            Self::Bomb(centre) => write!(f, "bomb {centre}"),
            Self::Torpedo(from, way) => write!(f, "torpedo {from} {}", way.id()),
            Self::Sonar(centre) => write!(f, "sonar {centre}"),
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["shot", ref squares @ ..] => {
                squares.iter().map(|it| it.parse()).collect::<Result<_, _>>().map(Self::Volley)
            }
            ["give", "up"] => Ok(Self::GiveUp),
            [word, ..] if word.to_ascii_lowercase().parse::<Weapon>().is_ok() => {
                Grid::LARGEST.parse_command(text)?.weapon_move().ok_or(NotationError::Unreadable)
            }
            _ => Err(NotationError::Unknown { kind: "move", word: text.to_owned() }),
        }
    }
}

serde_as_text!(Move);
