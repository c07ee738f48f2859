use std::ops::Not;

use battleship_core::{BySide, Draft, Facing, Fleet, Game, Placement, Rules, Side, Square};
use battleship_engine::Level;
use battleship_live::Match;
use serde::{Deserialize, Serialize};

use super::{Document, Version, memory::StoredMemory, only_widens, open};
use crate::model::{
    daily::Daily,
    date::Date,
    deployment::{Deployment, Hand},
    game_kind::GameKind,
    id::Id,
    name::Name,
    occasion::{Occasion, Series},
    pencil::{Pencil, Trial},
    seat::{Computer, Seat},
    session::{Action, FleetStatus, Progress, Session},
};

/// Version 2 allows any rules, and adds live games, an invitation's `date`, a daily's `late` and a
/// deployment's `untouched`.
#[derive(Serialize, Deserialize)]
pub struct StoredSave {
    #[serde(default)]
    pub version: Version,
    id: Id,
    rules: Rules,
    rival: StoredRival,
    stage: StoredProgress,
    pencils: BySide<StoredPencil>,
    hinted: bool,
    filed: bool,
}

/// The occasion and the seats together.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredRival {
    Computer {
        level: Level,
        seed: u32,
        memory: Option<StoredMemory>,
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
    Live {
        game: String,
        score: BySide<u32>,
        seen: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredProgress {
    Deploying(BySide<StoredFleet>),
    Playing(Game),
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
    const MIGRATIONS: &[fn(&mut StoredSave)] = &[only_widens];

    fn version(shape: &StoredSave) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredSave {
        let has_untouched = |side| self.deployment(side).is_some_and(|it| !it.untouched.is_empty());
        let is_new_kind = GameKind::of(self.rules).mode().is_none()
            || matches!(
                self.occasion,
                Occasion::Live { .. }
                    | Occasion::Invitation { date: Some(_), .. }
                    | Occasion::Daily { is_late: true, .. }
            );
        let pencil = |Pencil { suspected, ruled_out, trials }| StoredPencil {
            suspected,
            ruled_out,
            planes: trials.iter().map(|trial| trial.at).collect(),
        };
        StoredSave {
            version: Version::two_if(is_new_kind || Side::BOTH.into_iter().any(has_untouched)),
            id: self.id,
            rules: self.rules,
            rival: rival_of(self),
            stage: match &self.progress {
                Progress::Deploying(fleets) => {
                    StoredProgress::Deploying(fleets.as_ref().map(StoredFleet::from))
                }
                Progress::Playing { game, .. } if self.live().is_none() => {
                    StoredProgress::Playing((**game).clone())
                }
                Progress::Playing { .. } | Progress::Blind => StoredProgress::Live,
            },
            pencils: self.pencils.clone().map(pencil),
            hinted: self.hinted,
            filed: self.filed,
        }
    }

    /// A session is rebuilt by the steps that made it, so it can reach no state that play could not.
    fn from_shape(shape: StoredSave) -> Option<Self> {
        let StoredSave { id, rules, hinted, filed, .. } = shape;
        let mut unhunted = None;
        let mut session = match shape.rival {
            StoredRival::Computer { level, seed, memory } => {
                let memory = memory.map(open).transpose().ok()?;
                Self::against_computer(id, rules, Computer { level, seed, memory })
            }
            StoredRival::Friend { names, score, first } => {
                Self::pass_and_play(id, rules, names, Series { score, first })
            }
            StoredRival::Daily { date, par, late } => {
                let daily = Daily { date, mode: rules.setup().mode()? };
                Self {
                    occasion: Occasion::Daily { daily, par, is_late: late },
                    ..Self::daily(daily)
                }
            }
            StoredRival::Invited { answered, date } => Self::invitation(id, rules, answered, date),
            StoredRival::Live { game, score, seen } => {
                Self::between_devices(Match::restore(&game)?, score, seen)
            }
            StoredRival::Challenger { challenge, name, own_fleet } => {
                unhunted = own_fleet;
                Self::challenge(id, rules, challenge, name)
            }
            StoredRival::Recorded { name, hunt } => Self::duel(id, rules, name, *hunt)?,
        };
        match shape.stage {
            StoredProgress::Live => _ = session.live()?.fleet()?,
            StoredProgress::Playing(game) => session = session.resumed(game, unhunted)?,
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
        Some(Self { hinted, filed, ..session })
    }
}

fn rival_of(session: &Session) -> StoredRival {
    let names = session.seats.as_ref().map(Seat::name);
    let name = names[Side::Two].clone();
    match (&session.seats[Side::Two], session.occasion) {
        (Seat::Engine(Computer { level, seed, memory }), _) => StoredRival::Computer {
            level: *level,
            seed: *seed,
            memory: memory.as_ref().map(Document::to_shape),
        },
        (Seat::Script { hunt, .. }, _) => StoredRival::Recorded { name, hunt: hunt.clone() },
        (_, Occasion::Series(Series { score, first })) => {
            StoredRival::Friend { names, score, first }
        }
        (_, Occasion::Daily { daily, par, is_late }) => {
            StoredRival::Daily { date: daily.date, par, late: is_late }
        }
        (Seat::Remote(game), Occasion::Live { score, is_seen }) => {
            StoredRival::Live { game: game.save(), score, seen: is_seen }
        }
        (_, Occasion::Invitation { answered, date }) => StoredRival::Invited { answered, date },
        (_, Occasion::Challenge(challenge)) => {
            let own_fleet = session.game().and(session.own_fleet(Side::One));
            StoredRival::Challenger { challenge, name, own_fleet }
        }
        (_, Occasion::Single | Occasion::Duel | Occasion::Live { .. }) => {
            unreachable!("these have a seat of their own")
        }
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
            Self::Awaited => !session.seats[side].is_here(),
            Self::Ready(fleet) => session.apply(Action::Deploy(side, fleet.clone())),
        }
    }
}
