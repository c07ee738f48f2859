//! A hunt of a patrol, as the play layer sees it.

use std::borrow::Cow;

use battleship_core::{
    Answer, Knowledge, Move, Placement, PlayedMove, Report, Shot, ShotError, Side, Unit, Weapon,
};
use battleship_patrol::{Event, Finding, HuntView, Mark, Patrol, Readings, Refusal, Stage, View};

use super::{Misfire, Playable};

#[derive(Clone, Debug, PartialEq)]
pub struct PatrolHunt {
    pub patrol: View,
    pub hunt: HuntView,
    /// What the latest move caused, or else what happened as the hunt began.
    pub events: Vec<Event>,
    moves: Vec<PlayedMove>,
    knowledge: Knowledge,
}

impl PatrolHunt {
    /// `None` while a sea is being chosen.
    pub fn of(patrol: &Patrol) -> Option<Self> {
        let view = patrol.view();
        let hunt = match &view.stage {
            Stage::Hunting(hunt) | Stage::ChoosingGear(hunt, _) | Stage::Over(hunt) => hunt.clone(),
            Stage::ChoosingSea(_) => return None,
        };
        let fired = patrol.moves().filter(|(action, _)| **action != Move::GiveUp);
        let played = fired.map(|(action, events)| PlayedMove {
            side: Side::One,
            action: action.clone(),
            reports: events.iter().filter_map(report).collect(),
        });
        let moves: Vec<_> = played.collect();
        let reports = moves.iter().flat_map(|played| played.reports.iter().copied());
        let knowledge = Knowledge::with_reports(hunt.sea.setup(), reports)
            .expect("a hunt strikes each square once, and answers as any game does");
        Some(Self { patrol: view, hunt, events: patrol.latest_events().to_vec(), moves, knowledge })
    }

    pub fn readings(&self) -> Readings {
        Readings::of(&self.hunt, &self.events)
    }
}

/// To the fleet, a mine or a whale is a miss.
fn report(event: &Event) -> Option<Report> {
    let &Event::Struck(square, finding) = event else { return None };
    let answer = match finding {
        Finding::Miss | Finding::Decoy(_) => Answer::Miss,
        Finding::Hit => Answer::Hit,
        Finding::Sunk(unit, _) => Answer::Sunk(unit.class()),
    };
    Some(Shot { square, answer }.into())
}

impl Playable for PatrolHunt {
    fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    fn moves(&self) -> Cow<'_, [PlayedMove]> {
        Cow::Borrowed(&self.moves)
    }

    fn winner(&self) -> Option<Side> {
        let mark = self.patrol.marks.get(self.patrol.hunt - 1)?;
        Some(if *mark == Mark::Lost { Side::Two } else { Side::One })
    }

    fn check_aim(&self, action: &Move) -> Result<(), Misfire> {
        if self.winner().is_some() {
            return Err(ShotError::GameOver.into());
        }
        if action.weapon().is_some_and(|weapon| !self.hunt.loaded.contains(&weapon)) {
            return Err(Misfire::Unloaded);
        }
        self.hunt.footprint(action).map(drop).map_err(|refusal| match refusal {
            Refusal::Shot(error) => error.into(),
            Refusal::Settled(square) => Misfire::Empty(square),
            _ => ShotError::GameOver.into(),
        })
    }

    fn wrecks(&self) -> Vec<(Unit, Placement)> {
        let sunk = self.hunt.tags.iter().filter(|tag| tag.is_sunk);
        sunk.filter_map(|tag| Some((tag.unit, tag.place?))).collect()
    }

    fn loaded(&self) -> Vec<Weapon> {
        self.hunt.loaded.clone()
    }
}
