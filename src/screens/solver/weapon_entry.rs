//! Copying in a use of a weapon: where it was aimed, and then each of its reports in turn.

use battleship_core::{AnsweredMove, Knowledge, Move, Report, Square};
use leptos::prelude::*;

use crate::{board::Scene, play::Weapons, skin::Mark, text, widgets::Status};

#[derive(Clone, Copy)]
pub struct WeaponEntry {
    knowledge: Memo<Knowledge>,
    pub weapons: Weapons,
    /// The reports given so far, and the move that they are for.
    given: RwSignal<Option<AnsweredMove>>,
}

impl WeaponEntry {
    pub fn new(knowledge: Memo<Knowledge>, status: Status) -> Self {
        Self { knowledge, weapons: Weapons::new(knowledge, status), given: RwSignal::new(None) }
    }

    /// The square whose answer comes next, while a bomb or a torpedo is aimed.
    pub fn next_square(self) -> Option<Square> {
        let so_far = self.so_far().filter(|it| it.action.takes_turn())?;
        self.knowledge.read().footprint(&so_far.action).ok()?.get(so_far.reports.len()).copied()
    }

    /// Where a sonar is aimed, if one is.
    pub fn sonar(self) -> Option<Square> {
        if let Move::Sonar(centre) = self.weapons.aimed()? { Some(centre) } else { None }
    }

    /// Takes the next report, and gives the whole move once it has them all.
    pub fn add(self, report: Report) -> Option<AnsweredMove> {
        let mut so_far = self.so_far()?;
        so_far.reports.push(report);
        self.given.set(Some(so_far.clone()));
        let is_whole = self.knowledge.get().record_move(&so_far.action, &so_far.reports).is_ok();
        (is_whole || self.next_square().is_none()).then_some(so_far)
    }

    pub fn cancel(self) {
        self.weapons.put_away();
        self.given.set(None);
    }

    pub fn draw_on(self, scene: Scene) -> Scene {
        let reports = self.so_far().map(|it| it.reports).unwrap_or_default();
        let setup = self.knowledge.read().setup();
        let scene = reports.iter().filter_map(|it| it.shot()).fold(
            self.weapons.draw_on(scene),
            |scene, shot| {
                scene.with_mark(
                    shot.square,
                    Mark::of(shot.answer),
                    &text::answer(setup, shot.answer),
                )
            },
        );
        self.next_square()
            .into_iter()
            .fold(scene, |scene, it| scene.with_mark(it, Mark::Best, text::t!(selected)))
    }

    /// Aiming elsewhere starts afresh.
    fn so_far(self) -> Option<AnsweredMove> {
        let action = self.weapons.aimed()?;
        Some(
            self.given
                .get()
                .filter(|it| it.action == action)
                .unwrap_or(AnsweredMove::new(action, Vec::new())),
        )
    }
}
