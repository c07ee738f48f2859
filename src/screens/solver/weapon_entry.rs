//! Copying in a use of a weapon: where it was aimed, and then each of its reports in turn.

use battleship_core::{AnsweredMove, Knowledge, Move, Square, Weapon};
use leptos::prelude::*;

use crate::{board::Scene, play::Weapons, skin::Mark, text, widgets::Status};

#[derive(Clone, Copy)]
pub struct WeaponEntry {
    knowledge: Memo<Knowledge>,
    pub weapons: Weapons,
    /// The reports given so far, and the move that they are for.
    pub given: Memo<Option<AnsweredMove>>,
}

impl WeaponEntry {
    pub fn new(
        knowledge: Memo<Knowledge>,
        given: Memo<Option<AnsweredMove>>,
        status: Status,
    ) -> Self {
        let entry = Self { knowledge, weapons: Weapons::new(knowledge, status), given };
        entry.resume();
        entry
    }

    /// Aims the weapon that is half entered, or else none.
    pub fn resume(self) {
        match self.given.get() {
            Some(given) => self.weapons.aim(given.action),
            None => self.weapons.put_away(),
        }
    }

    /// The square whose answer comes next, while a bomb or a torpedo is aimed.
    pub fn next_square(self) -> Option<Square> {
        let so_far = self.so_far().filter(|it| it.action.takes_turn())?;
        self.knowledge.read().footprint(&so_far.action).ok()?.get(so_far.reports.len()).copied()
    }

    pub fn is_sonar(self) -> bool {
        self.weapons.chosen() == Some(Weapon::Sonar)
    }

    /// Where a sonar is aimed, if one is.
    pub fn sonar(self) -> Option<Square> {
        if let Move::Sonar(centre) = self.weapons.aimed()? { Some(centre) } else { None }
    }

    /// The most that the sonar could count, if one is aimed.
    pub fn highest_count(self) -> Option<u8> {
        let (centre, knowledge) = (self.sonar()?, self.knowledge.read());
        let squares = knowledge.footprint(&Move::Sonar(centre)).ok()?.len();
        Some(squares.min(knowledge.setup().vital_squares() - knowledge.vital_hits()) as u8)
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
