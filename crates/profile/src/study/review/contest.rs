//! Who aimed better, and who was luckier.

use battleship_core::Side;
use battleship_engine::Advice;

use super::Analysis;

/// Half a vital hit. A smaller difference in luck is not worth telling.
const NOTABLE_LUCK: i32 = Advice::CERTAIN as i32 / 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    NoShots,
    /// Only one side fired. Its luck is in parts of [`Advice::CERTAIN`].
    Alone {
        accuracy: usize,
        luck: i32,
    },
    /// Each is `None` where the sides were level.
    Between {
        aimed_better: Option<Side>,
        luckier: Option<Side>,
    },
}

impl Contest {
    /// `sides` are in the order of [`Side::BOTH`]. `None` until every shot has been judged.
    pub fn of(sides: &[Analysis]) -> Option<Self> {
        if sides.iter().any(|side| side.first_unjudged().is_some()) {
            return None;
        }
        let figures = |side: &Analysis| Some((side.accuracy()?, *side.luck().last()?));
        let ahead = |is_level: bool, is_first: bool| {
            (!is_level).then_some(if is_first { Side::One } else { Side::Two })
        };
        Some(match sides.iter().filter_map(figures).collect::<Vec<_>>()[..] {
            [] => Self::NoShots,
            [(accuracy, luck)] => Self::Alone { accuracy, luck },
            [(aim, luck), (their_aim, their_luck), ..] => Self::Between {
                aimed_better: ahead(aim == their_aim, aim > their_aim),
                luckier: ahead((luck - their_luck).abs() < NOTABLE_LUCK, luck > their_luck),
            },
        })
    }
}
