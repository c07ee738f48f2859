use battleship_core::{Placement, Square};
use battleship_lighthouse::{Mark, Stroke};
use battleship_voyage::{Attempt, Mission, Stars};
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    input::pencil::{Pencil, Trial},
    progress::voyage::{Gain, MissionResult, MissionSave, Voyage, Win},
};

#[derive(Serialize, Deserialize)]
pub struct StoredVoyage {
    version: Version,
    /// Each mission's id, a bit for each of its three stars, and its failures.
    missions: Vec<(String, u8, u8)>,
    /// The mission that last added a star, and the stars held before and after it.
    #[serde(default)]
    gain: Option<(String, usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unseen_win: Option<String>,
    /// For each hunt that has been won, its id, and the turns and the text of its shortest win.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wins: Vec<(String, usize, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMission {
    version: Version,
    attempt: String,
    suspected: Vec<Square>,
    ruled_out: Vec<Square>,
    planes: Vec<Placement>,
    counted: bool,
}

/// Whether a stored try has begun and has not been counted. Home asks, and would otherwise have to
/// download every mode to replay it.
pub fn is_try_under_way(text: &str) -> bool {
    let stored = serde_json_wasm::from_str::<StoredMission>(text);
    stored.is_ok_and(|it| !it.counted && !it.attempt.ends_with([':', '|']))
}

impl Document for Voyage {
    type Shape = StoredVoyage;
    const VERSION: Version = Version(2);

    fn version(shape: &StoredVoyage) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredVoyage {
        let store = |it: &MissionResult| (it.mission.to_string(), it.stars.to_bits(), it.failures);
        let missions = self.results.iter().map(store).collect();
        let gain = self.latest_gain.map(|it| (it.mission.to_string(), it.before, it.after));
        let unseen_win = self.unseen_win.map(|it| it.to_string());
        let wins =
            self.wins.iter().map(|it| (it.mission.to_string(), it.turns, it.attempt.clone()));
        StoredVoyage { version: Self::VERSION, missions, gain, unseen_win, wins: wins.collect() }
    }

    fn from_shape(shape: StoredVoyage) -> Option<Self> {
        let unseen_win = shape.unseen_win.as_deref().and_then(Mission::find);
        let latest_gain = (shape.gain).and_then(|(id, before, after)| {
            Some(Gain { after, before, mission: Mission::find(&id)? })
        });
        let mut voyage = Self { latest_gain, unseen_win, ..Self::default() };
        for (id, bits, failures) in shape.missions {
            let (mission, stars) = (Mission::find(&id)?, Stars::from_bits(bits)?);
            voyage.keep_best(MissionResult { mission, stars, failures });
        }
        for (id, turns, attempt) in shape.wins {
            voyage.keep_win(Win { mission: Mission::find(&id)?, turns, attempt });
        }
        Some(voyage)
    }
}

impl Document for MissionSave {
    type Shape = StoredMission;
    const VERSION: Version = Version(2);

    fn version(shape: &StoredMission) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredMission {
        let (attempt, Pencil { suspected, ruled_out, trials }) =
            (self.attempt.to_string(), self.pencil.clone());
        let planes = trials.iter().map(|trial| trial.at).collect();
        StoredMission {
            version: Self::VERSION,
            attempt,
            suspected,
            ruled_out,
            planes,
            counted: self.is_counted,
        }
    }

    fn from_shape(shape: StoredMission) -> Option<Self> {
        let StoredMission { attempt, suspected, ruled_out, planes, counted: is_counted, .. } =
            shape;
        let pencil = Pencil {
            suspected,
            ruled_out,
            trials: planes.into_iter().map(|at| Trial { unit: 0, at }).collect(),
        };
        let mut attempt: Attempt = attempt.parse().ok()?;
        // What was pencilled in at a version 1 Lighthouse becomes marks.
        let is_marked = attempt.work().is_some();
        if let Some(sheet) = attempt.work().map(|work| work.sheet.clone()) {
            for (squares, mark) in
                [(&pencil.ruled_out, Mark::Water), (&pencil.suspected, Mark::Ship)]
            {
                let open = squares.iter().copied().filter(|&it| sheet.mark_at(it) == Mark::Unknown);
                attempt.mark(&Stroke::Mark(open.collect(), mark));
            }
        }
        // A miss ended such a try, which now goes on.
        let is_counted = is_counted && (!is_marked || attempt.is_over());
        Some(Self {
            attempt,
            pencil: if is_marked { Pencil::default() } else { pencil },
            is_counted,
        })
    }
}
