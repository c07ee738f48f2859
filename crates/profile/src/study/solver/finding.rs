//! What answers imply when they may have been copied in the wrong order.

use battleship_core::{Answer, Knowledge, Report};
use battleship_engine::{Advice, Reply};

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Fits(Advice),
    /// No fleet fits in the order given, and this is the advice for [`sinkings_last`].
    FitsReordered(Advice),
    /// No fleet fits in any order. Holds the place, as entered, of the answer to doubt.
    Impossible(usize),
}

/// The order in which every fleet fits that fits in any. Order matters only in that a ship sinks
/// at the last of its squares to be hit.
pub fn sinkings_last(knowledge: &Knowledge) -> Knowledge {
    let is_sinking =
        |report: &Report| report.shot().is_some_and(|shot| matches!(shot.answer, Answer::Sunk(_)));
    let (sinkings, others): (Vec<_>, Vec<_>) =
        knowledge.reports().into_iter().partition(is_sinking);
    // A weapon's reports mean what they do only where they stand.
    let is_plain = knowledge.moves().iter().all(|it| it.action.weapon().is_none());
    let reordered = Knowledge::with_reports(knowledge.setup(), others.into_iter().chain(sinkings));
    reordered.ok().filter(|_| is_plain).unwrap_or_else(|| knowledge.clone())
}

impl Finding {
    /// From the engine's replies about the answers as `entered` and with their [`sinkings_last`].
    /// The second is needed only if the first is [`Reply::Impossible`].
    pub fn of(entered: &Knowledge, reply: Reply, reordered: Option<Reply>) -> Option<Self> {
        Some(match (reply, reordered) {
            (Reply::Advice(advice), _) => Self::Fits(advice),
            (Reply::Impossible(_), Some(Reply::Advice(advice))) => Self::FitsReordered(advice),
            (Reply::Impossible(first), Some(Reply::Impossible(second))) => {
                let culprit = *sinkings_last(entered).reports().get(second)?;
                let second = entered.reports().iter().position(|&it| it == culprit)?;
                // The earlier one fits in the other order, or only clashes with a later answer.
                Self::Impossible(first.max(second))
            }
            _ => return None,
        })
    }

    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Fits(advice) | Self::FitsReordered(advice) => Some(advice),
            Self::Impossible(_) => None,
        }
    }
}
