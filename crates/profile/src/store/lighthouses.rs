//! Lighthouses: beginning one, marking it, and what solving it earns.

use battleship_lighthouse::{Deal, Puzzle, Stroke, Twist, Work};

use super::{Key, Store};
use crate::{
    progress::{
        lighthouses::{LighthouseSave, Lighthouses, SolvedDay, WhichLighthouse},
        stars::MOST_STARS,
    },
    route::Route,
};

/// With more hints than this, a solve earns one star.
const HINTS_FOR_TWO_STARS: u16 = 2;

impl Store {
    pub fn lighthouses(&self) -> Lighthouses {
        self.load_or_default(Key::Lighthouses)
    }

    /// `None` until it has been begun.
    pub fn lighthouse(&self, which: &WhichLighthouse) -> Option<Work> {
        self.lighthouses().save(which)?.work.parse().ok()
    }

    /// What to deal for it. One that is written out needs no dealing.
    pub fn lighthouse_to_deal(&self, which: &WhichLighthouse) -> Option<Deal> {
        let seed = self.surroundings.new_id().0;
        match *which {
            WhichLighthouse::Level => Some(Deal::of_level(self.lighthouses().ladder.level, seed)),
            WhichLighthouse::Chosen(size, grade) => {
                Some(Deal { size, grade, twist: Twist::Plain, seed })
            }
            WhichLighthouse::Day(date) => Some(Deal::of_day(date.number())),
            WhichLighthouse::Written(_) => None,
        }
    }

    /// Does nothing if another tab has begun it meanwhile.
    pub fn begin_lighthouse(&self, which: &WhichLighthouse, puzzle: Puzzle) {
        if self.lighthouse(which).is_some() {
            return;
        }
        let today = self.surroundings.today();
        self.update(Key::Lighthouses, |all: &mut Lighthouses| {
            let round = all.save(which).map_or(0, |save| save.round);
            // The rest can be opened afresh from their addresses, and a day keeps its stars.
            all.saves.retain(|(own, save)| {
                own.is_endless() || own.date() >= Some(today) || save.is_under_way()
            });
            let (work, is_late) =
                (Work::new(puzzle).to_string(), which.date().is_some_and(|date| date < today));
            all.set(which.clone(), LighthouseSave { round, work, stars: 0, is_late });
        });
    }

    /// The stroke is dropped if another tab has moved on from what was `seen`. A last mark and
    /// what it earns are one write.
    pub fn mark_lighthouse(&self, which: &WhichLighthouse, seen: &Work, stroke: &Stroke) {
        let (mut all, mut work) = (self.lighthouses(), seen.clone());
        let stored = all.save(which).cloned();
        if stored.as_ref().is_some_and(|it| it.work != seen.to_string()) || !work.apply(stroke) {
            return self.surroundings.changed(Key::Lighthouses);
        }
        let stars = stars(&work);
        let save = LighthouseSave { work: work.to_string(), stars, ..stored.unwrap_or_default() };
        match *which {
            _ if stars == 0 => {}
            WhichLighthouse::Level => all.ladder.step(stars == MOST_STARS),
            WhichLighthouse::Day(date) => {
                all.add_day(SolvedDay { date, stars, is_late: save.is_late });
            }
            WhichLighthouse::Chosen(..) | WhichLighthouse::Written(_) => {}
        }
        all.set(which.clone(), save);
        self.save(Key::Lighthouses, &all);
        self.note_latest(Route::Lighthouse(which.clone()));
        if stars > 0 {
            // The streak may have earned a medal.
            self.archive();
        }
    }

    /// Leaves the puzzle that was `seen`, so that its place is dealt again. Giving up on a level
    /// is a failure.
    pub fn leave_lighthouse(&self, which: &WhichLighthouse, seen: &Work) {
        self.update(Key::Lighthouses, |all: &mut Lighthouses| {
            let save = all.save(which).filter(|save| save.work == seen.to_string());
            let Some(&LighthouseSave { round, stars, .. }) = save else { return };
            if *which == WhichLighthouse::Level && stars == 0 {
                all.ladder.step(false);
            }
            let round = round.saturating_add(1);
            all.set(which.clone(), LighthouseSave { round, ..LighthouseSave::default() });
        });
    }
}

fn stars(work: &Work) -> u8 {
    match work.hints {
        _ if !work.sheet.is_solved() => 0,
        0 => MOST_STARS,
        1..=HINTS_FOR_TWO_STARS => 2,
        _ => 1,
    }
}
