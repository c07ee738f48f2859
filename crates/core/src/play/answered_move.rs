use std::{fmt, str::FromStr};

use crate::{Move, NotationError, Report, serde_as_text};

/// One side's move with its reports. A plain shot and a sonar are written as their one report.
///
/// ```
/// use battleship_core::AnsweredMove;
///
/// for text in ["F4 hit", "sonar E5: 3", "torpedo A5 right: A5 miss, B5 hit"] {
///     assert_eq!(text.parse::<AnsweredMove>()?.to_string(), text);
/// }
/// # Ok::<(), battleship_core::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnsweredMove {
    /// What was done.
    pub action: Move,
    /// What was told, in order.
    pub reports: Vec<Report>,
}

impl AnsweredMove {
    /// A move and its reports, not yet checked against each other.
    pub const fn new(action: Move, reports: Vec<Report>) -> Self {
        Self { action, reports }
    }
}

/// The plain shot or the sonar that gets this report.
impl From<Report> for AnsweredMove {
    fn from(report: Report) -> Self {
        Self::new(report.implied_move(), vec![report])
    }
}

impl fmt::Display for AnsweredMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [report] = self.reports[..]
            && report.implied_move() == self.action
        {
            return report.fmt(f);
        }
        write!(f, "{}:", self.action)?;
        let mut reports = self.reports.iter().enumerate();
        reports.try_for_each(|(nth, it)| write!(f, "{} {it}", if nth == 0 { "" } else { "," }))
    }
}

impl FromStr for AnsweredMove {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Some((action, reports)) = text.split_once(':') else {
            return text.parse::<Report>().map(Self::from);
        };
        match action.parse()? {
            Move::Sonar(_) => text.parse::<Report>().map(Self::from),
            action => {
                let reports = reports.split_terminator(',').map(str::parse);
                Ok(Self::new(action, reports.collect::<Result<_, _>>()?))
            }
        }
    }
}

serde_as_text!(AnsweredMove);
