use std::ops::Not;

use battleship_core::{BySide, Draft, Facing, Fleet, Game, Placement, Rules, Side, Square};
use battleship_engine::Level;
use battleship_live::Match;
use battleship_voyage::Mission;
use serde::{Deserialize, Serialize};

use super::{Document, Version, memory::StoredMemory, open};
use crate::{
    date::Date,
    game::{
        computer::Computer,
        deployment::{Deployment, Hand},
        race::Race,
        session::{
            Action, DailyHunt, FleetStatus, Invitation, LiveGame, Progress, Session, SessionKind,
        },
    },
    id::Id,
    input::pencil::{Pencil, Trial},
    name::Name,
    progress::{daily::Daily, series::Series},
};

#[derive(Serialize, Deserialize)]
pub struct StoredSave {
    #[serde(default)]
    version: Version,
    id: Id,
    rules: Rules,
    rival: StoredKind,
    stage: StoredProgress,
    pencils: BySide<StoredPencil>,
    hinted: bool,
    filed: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    result_due: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    unsent: bool,
}

/// A [`SessionKind`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredKind {
    Computer {
        level: Level,
        seed: u32,
        memory: Option<StoredMemory>,
        #[serde(skip_serializing_if = "Option::is_none")]
        mission: Option<String>,
    },
    Friend {
        names: BySide<Name>,
        score: BySide<u32>,
        first: Side,
    },
    Daily {
        date: Date,
        par: Option<u16>,
        #[serde(default, skip_serializing_if = "Not::not")]
        late: bool,
    },
    Invited {
        answered: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        date: Option<Date>,
    },
    Challenger {
        challenge: Id,
        name: Name,
        own_fleet: Option<Fleet>,
    },
    Recorded {
        name: Name,
        hunt: Box<Game>,
    },
    Race {
        name: Name,
        hunt: Box<Game>,
        given: usize,
        weapons: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        mission: Option<String>,
    },
    Live {
        game: String,
        score: BySide<u32>,
        seen: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        phrases_read: Option<u32>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredProgress {
    Deploying(Box<BySide<StoredFleet>>),
    Playing(Box<Game>),
    /// The rival holds it.
    Live,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredFleet {
    Arranging {
        draft: Draft,
        hand: Option<StoredHand>,
        next_typed: usize,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        untouched: Vec<usize>,
    },
    Awaited,
    Ready(Fleet),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredHand {
    unit: usize,
    facing: Facing,
    refused: Option<Placement>,
    grip: Option<Square>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredPencil {
    suspected: Vec<Square>,
    ruled_out: Vec<Square>,
    planes: Vec<Placement>,
}

impl Document for Session {
    type Shape = StoredSave;
    const VERSION: Version = Version(4);

    fn version(shape: &StoredSave) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredSave {
        let pencil = |Pencil { suspected, ruled_out, trials }| StoredPencil {
            suspected,
            ruled_out,
            planes: trials.iter().map(|trial| trial.at).collect(),
        };
        StoredSave {
            version: Self::VERSION,
            id: self.id,
            rules: self.rules,
            rival: stored_kind(self),
            stage: match &self.progress {
                Progress::Deploying(fleets) => {
                    StoredProgress::Deploying(Box::new(fleets.as_ref().map(StoredFleet::from)))
                }
                Progress::Playing { game, .. } if self.live().is_none() => {
                    StoredProgress::Playing(game.clone())
                }
                Progress::Playing { .. } | Progress::Live => StoredProgress::Live,
            },
            pencils: self.pencils.clone().map(pencil),
            hinted: self.hinted,
            filed: self.is_archived,
            result_due: self.is_result_due,
            unsent: self.is_unsent,
        }
    }

    /// A session is rebuilt by the steps that made it, so it can reach no state that play could not.
    fn from_shape(shape: StoredSave) -> Option<Self> {
        let StoredSave { id, rules, hinted, filed: is_archived, .. } = shape;
        let mut unhunted = None;
        let mut session = match shape.rival {
            StoredKind::Computer { level, seed, memory, mission } => {
                let mission = mission.map(|id| Mission::find(&id).ok_or(())).transpose().ok()?;
                let memory = memory.map(open).transpose().ok()?;
                Self::against_computer(id, rules, Computer { level, seed, memory, mission })
            }
            StoredKind::Friend { names, score, first } => {
                Self::pass_and_play(id, rules, names, Series { score, first })
            }
            StoredKind::Daily { date, par, late } => {
                let daily = Daily { date, mode: rules.setup().mode()? };
                Self::of_daily(DailyHunt { daily, par, is_late: late })
            }
            StoredKind::Invited { answered, date } => Self::invitation(id, rules, answered, date),
            StoredKind::Live { game, score, seen, phrases_read } => {
                let (game, phrases_read) = (Match::restore(&game)?, phrases_read.unwrap_or(0));
                Self::between_devices(LiveGame { game, score, is_seen: seen, phrases_read })
            }
            StoredKind::Challenger { challenge, name, own_fleet } => {
                unhunted = own_fleet;
                Self::challenge(id, rules, challenge, name)
            }
            StoredKind::Race { name, hunt, given, weapons, mission } => {
                let weapons: Option<Vec<_>> = weapons.iter().map(|it| it.parse().ok()).collect();
                let race = Race::new(name, *hunt, given, &weapons?)?;
                Self::race(id, race.in_mission(mission.as_deref().and_then(Mission::find)))?
            }
            StoredKind::Recorded { name, hunt } => Self::duel(id, rules, name, *hunt)?,
        };
        match shape.stage {
            StoredProgress::Live => _ = session.live()?.fleet()?,
            StoredProgress::Playing(game) => session = session.resumed(*game, unhunted)?,
            StoredProgress::Deploying(fleets) => {
                for side in Side::BOTH {
                    fleets[side].restore(side, &mut session).then_some(())?;
                }
            }
        }
        for side in Side::BOTH {
            let StoredPencil { suspected, ruled_out, planes } = shape.pencils[side].clone();
            let trials = planes.into_iter().map(|at| Trial { unit: 0, at }).collect();
            session.apply(Action::Sketch(side, Pencil { suspected, ruled_out, trials }));
        }
        let is_result_due = shape.result_due && session.is_over();
        Some(Self { hinted, is_archived, is_result_due, is_unsent: shape.unsent, ..session })
    }
}

fn stored_kind(session: &Session) -> StoredKind {
    match &session.kind {
        SessionKind::Computer(Computer { level, seed, memory, mission }) => StoredKind::Computer {
            mission: mission.map(|it| it.to_string()),
            level: *level,
            seed: *seed,
            memory: memory.as_ref().map(Document::to_shape),
        },
        SessionKind::PassAndPlay { names, series } => {
            StoredKind::Friend { names: names.clone(), score: series.score, first: series.first }
        }
        &SessionKind::Daily(DailyHunt { daily, par, is_late }) => {
            StoredKind::Daily { date: daily.date, par, late: is_late }
        }
        &SessionKind::Invitation(Invitation { answered, date }) => {
            StoredKind::Invited { answered, date }
        }
        SessionKind::Challenge { invitation, name } => {
            let own_fleet = session.game().and(session.own_fleet(Side::One));
            StoredKind::Challenger { challenge: *invitation, name: name.clone(), own_fleet }
        }
        SessionKind::Duel { name, hunt } => {
            StoredKind::Recorded { name: name.clone(), hunt: hunt.clone() }
        }
        SessionKind::Race(race) => {
            let (hunt, given, weapons) = race.parts();
            let weapons = weapons.iter().map(|it| it.id().to_owned()).collect();
            StoredKind::Race {
                name: race.name.clone(),
                hunt: Box::new(hunt.clone()),
                given,
                weapons,
                mission: race.mission.map(|it| it.to_string()),
            }
        }
        SessionKind::Live(live) => StoredKind::Live {
            game: live.game.save(),
            score: live.score,
            seen: live.is_seen,
            phrases_read: Some(live.phrases_read).filter(|&count| count > 0),
        },
    }
}

impl From<&FleetStatus> for StoredFleet {
    fn from(status: &FleetStatus) -> Self {
        match status {
            FleetStatus::Arranging(deployment) => {
                Self::Arranging {
                    draft: deployment.draft().clone(),
                    hand: deployment.hand().map(|Hand { unit, facing, refused, grip }| {
                        StoredHand { unit, facing, refused, grip }
                    }),
                    next_typed: deployment.next_typed,
                    untouched: deployment.untouched.clone(),
                }
            }
            FleetStatus::Awaited => Self::Awaited,
            FleetStatus::Ready(fleet) => Self::Ready(fleet.clone()),
        }
    }
}

impl StoredFleet {
    /// Says whether the session would have it.
    fn restore(&self, side: Side, session: &mut Session) -> bool {
        match self {
            Self::Arranging { draft, hand, next_typed, untouched } => {
                let hand = hand.map(|StoredHand { unit, facing, refused, grip }| Hand {
                    unit,
                    facing,
                    refused,
                    grip,
                });
                let deployment =
                    Deployment::resumed(draft.clone(), hand, *next_typed, untouched.clone());
                session.apply(Action::Arrange(side, deployment))
            }
            Self::Awaited => !session.kind.is_here(side),
            Self::Ready(fleet) => session.apply(Action::Deploy(side, fleet.clone())),
        }
    }
}
