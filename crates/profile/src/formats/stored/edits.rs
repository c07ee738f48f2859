use battleship_core::{AnsweredMove, Report};
use serde::{Deserialize, Serialize};

use super::{Document, Version, only_widens};
use crate::study::solver::{Edit, History};

/// Version 2 allows weapons and named hits. It adds `remove 3`, and `restore` with semicolons.
#[derive(Serialize, Deserialize)]
pub struct StoredHistory {
    version: Version,
    answers: Vec<AnsweredMove>,
    /// Each edit is a line: `enter A1 miss`, `erase A1`, `insert 0 A1 miss`, `clear`, or
    /// `restore A1 miss,B2 hit`.
    undo: Vec<String>,
    redo: Vec<String>,
}

impl Document for History {
    type Shape = StoredHistory;
    const MIGRATIONS: &[fn(&mut StoredHistory)] = &[only_widens];

    fn version(shape: &StoredHistory) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredHistory {
        let [undo, redo] = [&self.undo, &self.redo].map(|edits| edits.iter().map(write).collect());
        let moves =
            self.undo.iter().chain(&self.redo).flat_map(moves_in).chain(self.answers.clone());
        let has_removal =
            self.undo.iter().chain(&self.redo).any(|it| matches!(it, Edit::Remove(_)));
        let version = Version::two_if(has_removal || !moves.into_iter().all(|it| is_plain(&it)));
        StoredHistory { version, answers: self.answers.clone(), undo, redo }
    }

    fn from_shape(shape: StoredHistory) -> Option<Self> {
        let edits = |lines: &[String]| lines.iter().map(|line| read(line)).collect::<Option<_>>();
        Some(Self { undo: edits(&shape.undo)?, redo: edits(&shape.redo)?, answers: shape.answers })
    }
}

fn write(edit: &Edit) -> String {
    match edit {
        Edit::Enter(shot) => format!("enter {shot}"),
        Edit::Erase(square) => format!("erase {square}"),
        Edit::Insert(place, shot) => format!("insert {place} {shot}"),
        Edit::Clear => "clear".to_owned(),
        Edit::Remove(place) => format!("remove {place}"),
        Edit::Restore(moves) if moves.iter().all(is_plain) => {
            format!(
                "restore {}",
                moves.iter().map(AnsweredMove::to_string).collect::<Vec<_>>().join(",")
            )
        }
        Edit::Restore(moves) => {
            moves.iter().fold("restore ".to_owned(), |line, it| format!("{line}{it};"))
        }
    }
}

fn moves_in(edit: &Edit) -> Vec<AnsweredMove> {
    match edit {
        Edit::Enter(report) => vec![(*report).into()],
        Edit::Insert(_, answered) => vec![answered.clone()],
        Edit::Restore(moves) => moves.clone(),
        Edit::Erase(_) | Edit::Remove(_) | Edit::Clear => Vec::new(),
    }
}

fn is_plain(answered: &AnsweredMove) -> bool {
    answered.action.weapon().is_none() && matches!(answered.reports[..], [Report::Square(_)])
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
        "restore" => Edit::Restore(
            rest.split_terminator(if rest.ends_with(';') { ';' } else { ',' })
                .map(|shot| shot.parse().ok())
                .collect::<Option<_>>()?,
        ),
        _ => return None,
    })
}
