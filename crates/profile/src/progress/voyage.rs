//! How far the player has got on the Voyage, and the mission that they are in.

use battleship_engine::Level;
use battleship_voyage::{Attempt, Mission, Sea, Stars, View};

use super::livery::{Reward, rewards_between};
use crate::{
    game::tally::Tally,
    input::pencil::Pencil,
    play::{Playable, SoloAction},
};

/// After this many, the next mission opens without a win.
const FAILURES_THAT_OPEN: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voyage {
    /// The missions that have been tried, in order.
    pub(crate) results: Vec<MissionResult>,
    /// The latest try that added a star.
    pub(crate) latest_gain: Option<Gain>,
    /// A mission that was won just as its page was closed.
    pub unseen_win: Option<Mission>,
    /// The shortest win of each hunt, in order.
    pub(crate) wins: Vec<Win>,
}

/// A won try, kept so that it can be sent as a challenge. The better of two is the lesser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Win {
    pub mission: Mission,
    pub turns: usize,
    /// As text, since reading a try plays it again, and Home has no use for that.
    pub attempt: String,
}

impl Win {
    /// `None` unless it was won, and can be raced.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let View { mission, knowledge, given_shots, .. } = attempt.view();
        let turns = Tally::after(&knowledge, given_shots).turns();
        (mission.can_be_raced() && knowledge.is_won()).then(|| Self {
            mission,
            turns,
            attempt: attempt.to_string(),
        })
    }
}

/// The stars that were held in all, before and after a try at a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gain {
    pub after: usize,
    pub before: usize,
    pub mission: Mission,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissionResult {
    pub mission: Mission,
    /// From all tries together.
    pub stars: Stars,
    pub failures: u8,
}

/// The latest try at a mission other than a duel.
#[derive(Clone, Debug, PartialEq)]
pub struct MissionSave {
    pub attempt: Attempt,
    pub pencil: Pencil,
    /// Whether it has ended and been entered in the [`Voyage`].
    pub is_counted: bool,
}

impl MissionSave {
    pub fn mission(&self) -> Mission {
        self.attempt.mission()
    }

    /// Says whether the action was in order. One that was not changes nothing.
    pub fn apply(&mut self, action: SoloAction) -> bool {
        match action {
            SoloAction::Play(action) => {
                self.attempt.view().check_move(&action).is_ok()
                    && self.attempt.play(&action).is_ok()
            }
            SoloAction::Sketch(pencil) => {
                self.pencil = pencil;
                true
            }
            SoloAction::Mark(stroke) => self.attempt.mark(&stroke),
        }
    }

    /// Whether an import should put it in the place of ours, which is at the same mission.
    pub fn replaces(&self, ours: &Self) -> bool {
        let progress = |save: &Self| (save.is_counted, save.attempt.step_count());
        let is_under_way = |save: &Self| !save.is_counted && save.attempt.has_begun();
        match self.attempt.seed() == ours.attempt.seed() {
            true => progress(self) > progress(ours),
            false => is_under_way(self) && !is_under_way(ours),
        }
    }
}

/// Three squares, in which a ship is seen to dodge.
pub fn first_dodging_mission() -> Mission {
    Sea::Deep.missions()[0]
}

impl Voyage {
    pub fn result(&self, mission: Mission) -> MissionResult {
        let tried = self.results.iter().find(|result| result.mission == mission);
        tried.copied().unwrap_or(MissionResult { mission, stars: Stars::NONE, failures: 0 })
    }

    pub fn stars(&self) -> usize {
        self.results.iter().map(|result| result.stars.count()).sum()
    }

    pub fn is_won(&self, mission: Mission) -> bool {
        self.result(mission).stars != Stars::NONE
    }

    /// Whether the duel against that host has been won.
    pub fn has_beaten(&self, host: Level) -> bool {
        Sea::ALL.into_iter().any(|sea| sea.host() == host && self.is_won(sea.duel()))
    }

    /// The furthest mission that is open. All those before it are open too.
    pub fn furthest(&self) -> Mission {
        let opens_next =
            |it: &&MissionResult| it.stars != Stars::NONE || it.failures >= FAILURES_THAT_OPEN;
        let passed = self.results.iter().rfind(opens_next).map(|result| result.mission);
        passed.map_or(Mission::FIRST, |mission| mission.next().unwrap_or(mission))
    }

    pub fn is_open(&self, mission: Mission) -> bool {
        mission <= self.furthest()
    }

    /// Where the chart opens: at the mission just left, unless winning that led to a new one.
    pub fn stop_after(&self, left: Option<Mission>) -> Mission {
        let furthest = self.furthest();
        let led_on = |it: Mission| self.is_won(it) && it.next() == Some(furthest);
        left.filter(|&it| self.is_open(it) && !led_on(it)).unwrap_or(furthest)
    }

    pub fn is_complete(&self) -> bool {
        self.is_won(Sea::Deep.duel())
    }

    /// How many more failures would open the mission after this one, if that is still shut.
    pub fn failures_to_go(&self, mission: Mission) -> Option<u8> {
        let is_shut = mission.next().is_some_and(|next| !self.is_open(next));
        is_shut.then(|| FAILURES_THAT_OPEN.saturating_sub(self.result(mission).failures))
    }

    /// What this mission has just unlocked, if it was the last to add a star.
    pub fn unlocked_by(&self, mission: Mission) -> Vec<Reward> {
        let gain = self.latest_gain.filter(|gain| gain.mission == mission);
        gain.iter().flat_map(|gain| rewards_between(gain.before, gain.after)).collect()
    }

    /// Enters a try. One that earned no star is a failure.
    pub fn add(&mut self, mission: Mission, stars: Stars) {
        let (before, is_won) = (self.stars(), stars != Stars::NONE);
        let failures = self.result(mission).failures.saturating_add((!is_won).into());
        self.keep_best(MissionResult { mission, stars, failures });
        let gain = Gain { after: self.stars(), before, mission };
        if gain.after > before {
            self.latest_gain = Some(gain);
        } else {
            // This try's result must not claim what the last one at the mission earned.
            self.latest_gain.take_if(|last| last.mission == mission);
        }
    }

    /// Gives the same in either order.
    pub fn merge(&mut self, other: Self) {
        other.results.into_iter().for_each(|result| self.keep_best(result));
        self.latest_gain = self.latest_gain.max(other.latest_gain);
        other.wins.into_iter().for_each(|win| self.keep_win(win));
    }

    pub(crate) fn keep_win(&mut self, new: Win) {
        let place = self.wins.partition_point(|win| *win < new);
        self.wins.insert(place, new);
        self.wins.dedup_by_key(|win| win.mission);
    }

    pub(crate) fn keep_best(&mut self, new: MissionResult) {
        let old = self.result(new.mission);
        self.results.retain(|result| result.mission != new.mission);
        let (stars, failures) = (old.stars | new.stars, old.failures.max(new.failures));
        self.results.push(MissionResult { stars, failures, ..new });
        self.results.sort_by_key(|result| result.mission);
    }
}
