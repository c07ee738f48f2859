use battleship_core::AnsweredMove;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::study::solver::{Edit, History, PartialStrike};

#[derive(Serialize, Deserialize)]
pub struct StoredHistory {
    version: Version,
    answers: Vec<AnsweredMove>,
    /// Each edit is a line: `enter A1 miss`, `erase A1`, `insert 0 A1 miss`, `remove 3`, `clear`, or
    /// `restore A1 miss;B2 hit;`.
    undo: Vec<String>,
    redo: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strike: Option<PartialStrike>,
}

impl Document for History {
    type Shape = StoredHistory;
    const VERSION: Version = Version(3);

    fn version(shape: &StoredHistory) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredHistory {
        let [undo, redo] = [&self.undo, &self.redo].map(|edits| edits.iter().map(write).collect());
        let (answers, strike) = (self.answers.clone(), self.strike.clone());
        StoredHistory { version: Self::VERSION, answers, undo, redo, strike }
    }

    fn from_shape(shape: StoredHistory) -> Option<Self> {
        let edits = |lines: &[String]| lines.iter().map(|line| read(line)).collect::<Option<_>>();
        Some(Self {
            undo: edits(&shape.undo)?,
            redo: edits(&shape.redo)?,
            answers: shape.answers,
            strike: shape.strike,
        })
    }
}

fn write(edit: &Edit) -> String {
    match edit {
        Edit::Enter(shot) => format!("enter {shot}"),
        Edit::Erase(square) => format!("erase {square}"),
        Edit::Insert(place, shot) => format!("insert {place} {shot}"),
        Edit::Clear => "clear".to_owned(),
        Edit::Remove(place) => format!("remove {place}"),
        Edit::Restore(moves) => {
            moves.iter().fold("restore ".to_owned(), |line, it| format!("{line}{it};"))
        }
    }
}

fn read(line: &str) -> Option<Edit> {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    Some(match verb {
        "enter" => Edit::Enter(rest.parse().ok()?),
        "erase" => Edit::Erase(rest.parse().ok()?),
        "insert" => {
            let (place, shot) = rest.split_once(' ')?;
            Edit::Insert(place.parse().ok()?, shot.parse().ok()?)
        }
        "remove" => Edit::Remove(rest.parse().ok()?),
        "clear" => Edit::Clear,
        // Earlier versions put commas between plain shots.
        "restore" => Edit::Restore(
            rest.split_terminator(if rest.ends_with(';') { ';' } else { ',' })
                .map(|shot| shot.parse().ok())
                .collect::<Option<_>>()?,
        ),
        _ => return None,
    })
}
