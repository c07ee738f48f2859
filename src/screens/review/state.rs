//! Which shot is on the board, and all that is known of every shot.

use battleship_core::{AnsweredMove, Battle, Side};
use battleship_engine::Judgement;
use battleship_profile::study::review::{Analysis, Quiz};
use leptos::{ev, prelude::*};

use crate::{
    app::ask_engine,
    board::Scene,
    platform::page,
    skin::Mark,
    text::{self, t},
};

/// How the address ends during each side's quiz.
const QUIZZES: [&str; 2] = ["?quiz", "?quiz=2"];

#[derive(Clone, Copy)]
pub struct ReviewState {
    /// One for each side that was played.
    pub analyses: RwSignal<Vec<Analysis>>,
    /// A position in `analyses`.
    pub side: RwSignal<usize>,
    /// A shot of that side, counted from zero. Before the first comes the story.
    pub step: RwSignal<Option<usize>>,
    /// It follows the address.
    is_quiz_wanted: RwSignal<bool>,
}

impl ReviewState {
    pub fn new(battle: &Battle) -> Self {
        let analyses = Side::BOTH.into_iter().filter_map(|side| Analysis::of(battle, side));
        let state = Self {
            analyses: RwSignal::new(analyses.collect()),
            side: RwSignal::new(0),
            step: RwSignal::new(None),
            is_quiz_wanted: RwSignal::new(false),
        };
        state.follow_address();
        let listener = window_event_listener(ev::hashchange, move |_| state.follow_address());
        on_cleanup(move || listener.remove());
        state.judge_everything();
        state
    }

    pub fn with_analysis<T>(self, read: impl FnOnce(&Analysis) -> T) -> T {
        read(&self.analyses.read()[self.side.get()])
    }

    pub fn shot_count(self) -> usize {
        self.with_analysis(|analysis| analysis.judgements.len())
    }

    /// Of the shot on the board, counted from one. The story is 0.
    pub fn number(self) -> usize {
        self.step.get().map_or(0, |step| step + 1)
    }

    pub fn go_to(self, number: usize) {
        self.step.set(number.min(self.shot_count()).checked_sub(1));
    }

    pub fn go_by(self, shots: isize) {
        self.go_to(self.number().saturating_add_signed(shots));
    }

    /// It stays on the story, or else goes to that side's first shot.
    pub fn choose_side(self, side: usize) {
        self.side.set(side);
        self.go_to(self.step.get().is_some().into());
    }

    /// The quiz gets a step in the browser's history, so that Back leads to the review.
    pub fn start_quiz(self) {
        let address = page::fragment();
        let review = address.split_once('?').map_or(&*address, |(review, _)| review);
        page::push_fragment(&format!("{review}{}", QUIZZES[self.side.get()]));
        self.follow_address();
    }

    fn follow_address(self) {
        let (address, sides) = (page::fragment(), self.analyses.read().len());
        let quizzed = QUIZZES.iter().take(sides).position(|ending| address.ends_with(ending));
        if let Some(side) = quizzed.filter(|&side| side != self.side.get()) {
            self.choose_side(side);
        }
        self.is_quiz_wanted.set(quizzed.is_some());
    }

    /// The quiz, if it is wanted and every shot has been judged.
    pub fn quiz(self) -> Option<Quiz> {
        self.is_quiz_wanted.get().then(|| self.with_analysis(Quiz::of))?
    }

    pub fn verdict(self) -> Option<Judgement> {
        self.with_analysis(|analysis| analysis.judgements.get(self.step.get()?)?.clone())
    }

    /// The shot on the board in two lines, unless it is the story's turn.
    pub fn shot_lines(self) -> Option<Vec<String>> {
        let (step, verdict) = (self.step.get()?, self.verdict());
        self.with_analysis(|analysis @ Analysis { knowledge, steps, .. }| {
            let AnsweredMove { action, reports } = steps.get(step)?;
            let shot = text::answered(knowledge.setup(), action, reports);
            let heading = t!(step_of, step = analysis.turn(step), all = analysis.last_turn(), shot);
            let grade = verdict.as_ref().map_or("", |it| text::grade(it.grade));
            let why = verdict.and_then(|it| text::criticism(knowledge.setup(), action, &it));
            Some(vec![format!("{heading} {grade}"), why.unwrap_or_default()])
        })
    }

    /// Asks about one shot at a time: the one on the board, then its side's, then the other's.
    fn judge_everything(self) {
        let next = move || {
            let (side, analyses) = (self.side.get(), self.analyses.read());
            let first_of = |side: usize| Some((side, analyses.get(side)?.first_unjudged()?));
            let is_unjudged = |&step: &usize| analyses[side].judgements.get(step) == Some(&None);
            let shown = self.step.get().filter(is_unjudged).map(|step| (side, step));
            shown.or_else(|| first_of(side)).or_else(|| first_of(1 - side))
        };
        let request =
            move |()| next().and_then(|(side, step)| self.analyses.read()[side].question(step));
        let on_reply = move |reply| {
            if let Some((side, step)) = next() {
                let mut analyses = self.analyses.write();
                let asked = analyses[side].question(step);
                // Both sides may have opened alike, and the same question is not asked twice running.
                for analysis in analyses.iter_mut().filter(|it| it.question(step) == asked) {
                    analysis.take_reply(step, &reply);
                }
            }
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));
    }
}

/// The board as it was known before the shot, or before the whole of its volley. The shot bears
/// that mark, and the odds come with a verdict.
pub fn position(
    analysis: &Analysis,
    step: usize,
    mark: Mark,
    verdict: Option<&Judgement>,
) -> Scene {
    let before = analysis.before(step);
    let mut scene = Scene::enemy(&before).at_rest();
    if let Some(verdict) = verdict {
        scene = scene.with_advice(&verdict.advice, &before);
    }
    analysis.volley(step).fold(scene, |scene, other| {
        let (mark, word) =
            if other == step { (mark, t!(shot_taken)) } else { (Mark::Last, t!(same_volley)) };
        scene.with_move(&analysis.steps[other].action, &before, mark, word)
    })
}
