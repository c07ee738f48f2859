//! The solver's answers, what the engine makes of them, and the edits to them.

use battleship_core::{AnsweredMove, Knowledge, Report, Setup, Square};
use battleship_engine::Reply;
use battleship_profile::study::solver::{Edit, Finding, History, Worksheet, sinkings_last};
use leptos::prelude::*;

use super::weapon_entry::WeaponEntry;
use crate::{
    app::{App, follow_advice, use_app},
    board::Scene,
    skin::Mark,
    text::{self, t},
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct SolverState {
    app: &'static App,
    pub sheet: Memo<Worksheet>,
    history: Memo<History>,
    /// In the order entered.
    pub knowledge: Memo<Knowledge>,
    pub finding: Memo<Option<Finding>>,
    /// It stands while the engine thinks, so that wrecks do not flicker.
    is_reordered: Memo<bool>,
    /// The square that the player chose. Without one, an answer goes to the suggested square.
    pub chosen: RwSignal<Option<Square>>,
    pub entry: WeaponEntry,
    pub status: Status,
}

impl SolverState {
    pub fn new() -> Self {
        let app = use_app();
        let sheet = Memo::new(move |_| app.worksheet());
        let knowledge = Memo::new(move |_| sheet.read().knowledge());
        let reply = follow_advice(Signal::derive(move || Some(knowledge.get())));
        let reordered = follow_advice(Signal::derive(move || {
            matches!(reply.get()?, Reply::Impossible(_)).then(|| sinkings_last(&knowledge.read()))
        }));
        let finding =
            Memo::new(move |_| Finding::of(&knowledge.get(), reply.get()?, reordered.get()));
        let is_reordered = Memo::new(move |last: Option<&bool>| match &*finding.read() {
            Some(finding) => matches!(finding, Finding::FitsReordered(_)),
            None => last == Some(&true),
        });
        let history = Memo::new(move |_| app.worksheet_history(sheet.read().setup));
        let given = Memo::new(move |_| history.read().half_entered(&sheet.read()).cloned());
        let (chosen, status) = (RwSignal::new(None), Status::default());
        let state = Self {
            app,
            sheet,
            history,
            knowledge,
            finding,
            is_reordered,
            chosen,
            entry: WeaponEntry::new(knowledge, given, status),
            status,
        };
        Effect::new(move |_| state.aim_where_expected());
        state
    }

    /// A weapon that has just been chosen is aimed where it was left half entered, or where it is
    /// suggested.
    fn aim_where_expected(self) -> Option<()> {
        let weapons = self.entry.weapons;
        let chosen = weapons.chosen().filter(|_| untrack(|| weapons.aimed()).is_none())?;
        let given = self.entry.given.get_untracked().map(|it| it.action);
        let suggested = self.finding.get_untracked().and_then(|it| it.advice()?.best_move());
        weapons.aim(given.into_iter().chain(suggested).find(|it| it.weapon() == Some(chosen))?);
        self.chosen.set(None);
        self.status.clear();
        Some(())
    }

    pub fn scene(self) -> Scene {
        let entered = self.knowledge.get();
        let read = if self.is_reordered.get() { &sinkings_last(&entered) } else { &entered };
        let mut scene = Scene::enemy(read).at_rest();
        scene.marks.extend(entered.shots().last().map(|last| (last.square, Mark::Last)));
        let scene = match self.finding.get() {
            Some(Finding::Fits(advice) | Finding::FitsReordered(advice)) => {
                match self.entry.weapons.aimed() {
                    Some(_) => scene.with_odds(&advice, &[]),
                    None => scene.with_advice(&advice, read),
                }
            }
            Some(Finding::Impossible(place)) => {
                let report = AnsweredMove::from(entered.reports()[place]);
                scene.with_move(
                    &report.action,
                    &entered.after(place),
                    Mark::Clash,
                    t!(contradicted),
                )
            }
            None => scene,
        };
        match self.chosen.get() {
            Some(square) => scene.with_mark(square, Mark::Aim, t!(selected)),
            None => self.entry.draw_on(scene),
        }
    }

    pub fn status_lines(self) -> Vec<String> {
        let knowledge = self.knowledge.get();
        let next = |advice| {
            text::suggestion(knowledge.setup(), advice).unwrap_or(t!(all_destroyed).to_owned())
        };
        let finding = self.finding.get();
        let (count, next) = match &finding {
            Some(Finding::Fits(advice)) => (text::fleets_that_fit(advice.fleets), next(advice)),
            Some(Finding::FitsReordered(advice)) => {
                (t!(reordered, fleets_fit = text::fleets_that_fit(advice.fleets)), next(advice))
            }
            Some(Finding::Impossible(place)) => {
                let shot = text::report(knowledge.setup(), knowledge.reports()[*place]);
                (text::fleets_that_fit(Some(0)), t!(impossible_since, number = place + 1, shot))
            }
            None => Default::default(),
        };
        vec![count, self.status.or(|| self.question().unwrap_or(next))]
    }

    /// What the next answer is to.
    fn question(self) -> Option<String> {
        let name = |at| text::square(self.knowledge.read().setup().grid(), at);
        Some(match self.entry.sonar() {
            Some(centre) => t!(what_did_sonar_count, square = name(centre)),
            None => t!(what_was_at, square = name(self.entry.next_square().or(self.chosen.get())?)),
        })
    }

    pub fn is_blank(self) -> bool {
        self.knowledge.read().reports().is_empty()
    }

    pub fn can_undo(self) -> bool {
        self.history.read().can_undo(&self.sheet.read())
    }

    pub fn can_redo(self) -> bool {
        self.history.read().can_redo(&self.sheet.read())
    }

    /// Even a square marked as water takes an answer: the mark may come of a hit left out.
    pub fn enter(self, report_at: impl Fn(Square) -> Report) {
        let asked =
            || self.entry.weapons.aimed().zip(self.entry.next_square().or(self.entry.sonar()));
        if let Some((action, square)) = asked() {
            let report = report_at(square);
            return self
                .change(&|history, sheet| history.add_report(sheet, action.clone(), report));
        }
        let suggested = || self.finding.get()?.advice().filter(|it| it.weapon.is_none())?.best;
        match self.chosen.get().or_else(suggested) {
            Some(square) => self.edit(&Edit::Enter(report_at(square))),
            None => self.status.say(t!(choose_a_square)),
        }
    }

    pub fn tap(self, square: Square) {
        let is_aiming = self.entry.weapons.chosen().is_some();
        if is_aiming {
            self.entry.weapons.tap(square);
        }
        self.chosen.set((!is_aiming).then_some(square));
        let knowledge = self.knowledge.read();
        if !is_aiming && knowledge.setup().is_island(square) {
            self.chosen.set(None);
            self.status.say(t!(is_island, square = text::square(knowledge.setup().grid(), square)));
        } else if !is_aiming || self.entry.weapons.aimed().is_some() {
            self.status.clear();
        }
    }

    pub fn erase(self) {
        let knowledge = self.knowledge.get();
        let is_answered = |&square: &_| {
            knowledge.answer_at(square).is_some()
                || knowledge.soundings().iter().any(|it| it.centre == square)
        };
        match self.chosen.get().filter(is_answered) {
            Some(square) => self.edit(&Edit::Erase(square)),
            None => self.status.say(t!(choose_an_answer)),
        }
    }

    pub fn edit(self, edit: &Edit) {
        let before = self.knowledge.get();
        self.change(&|history, sheet| history.edit(sheet, edit));
        let is_repeat = matches!(edit, Edit::Enter(report) if before.reports().contains(report));
        if before.setup().is_armed() && before == *self.knowledge.read() && !is_repeat {
            self.status.say(t!(breaks_a_weapon));
        }
    }

    /// A weapon that is aimed but has no report yet is only put away.
    pub fn undo(self) {
        let given = self.entry.given.get().map(|it| it.action);
        match self.entry.weapons.aimed() {
            Some(aimed) if given.as_ref() != Some(&aimed) => self.start_afresh(),
            _ => self.change(&History::undo),
        }
    }

    pub fn redo(self) {
        self.change(&History::redo);
    }

    /// Drops the chosen square and the weapon.
    pub fn let_go(self) {
        self.chosen.set(None);
        self.entry.weapons.put_away();
    }

    pub fn switch_to(self, setup: Setup) {
        self.app.switch_worksheet(setup);
        self.start_afresh();
    }

    fn change(self, change: &dyn Fn(&mut History, &mut Worksheet)) {
        self.app.edit_worksheet(change);
        self.start_afresh();
    }

    fn start_afresh(self) {
        self.chosen.set(None);
        self.entry.resume();
        self.status.clear();
    }
}
