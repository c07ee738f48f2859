//! Stepping through a finished game with the engine's verdict on each shot.

mod chart;
mod summary;

use battleship_core::Side;
use battleship_engine::Judgement;
use leptos::prelude::*;

use super::{daily, legend::legend};
use crate::{
    board::{Board, Fit, Scene},
    live::{live, paragraph},
    model::{finished::Finished, id::Id, link::Link, memory::Memory, review::Analysis},
    platform::{clock, page, share::Message},
    route::Route,
    skin::Mark,
    state::{App, Screen, ask_engine},
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Icon, Sea, ShareButton, Status, message},
};

/// Which shot is on the board, and all that is known of every shot.
#[derive(Clone, Copy)]
struct ReviewState {
    /// One for each side that fired.
    analyses: RwSignal<Vec<Analysis>>,
    /// A position in `analyses`, and a shot of that side counted from zero.
    at: RwSignal<(usize, usize)>,
}

pub fn draw(screen: &Screen) -> AnyView {
    match screen {
        Screen::Page(Route::Review(id)) => from_record(*id),
        Screen::Page(Route::Link(payload)) => {
            match payload.clone().and_then(|it| Link::from_payload(&it)) {
                Ok(Link::Game(finished)) => view! { <Review finished is_own=false /> }.into_any(),
                Ok(_) => message(t!(duel), t!(duel_missing)),
                Err(error) => message(t!(bad_link), text::link_error(error)),
            }
        }
        Screen::Page(Route::Daily(mode, date)) => daily::unavailable(*mode, *date),
        _ => message(t!(duel), t!(duel_missing)),
    }
}

fn from_record(id: Id) -> AnyView {
    let logbook = App::current().file_and_read_record();
    let Some((entry, finished)) = logbook.entry(id).and_then(|it| Some((it, it.finished()?)))
    else {
        return message(t!(review), t!(game_missing));
    };
    let is_secret = entry.date.is_some_and(|date| date >= clock::today());
    let memory = logbook.memory_during(entry);
    view! { <Review finished is_own=true is_secret memory /> }.into_any()
}

#[component]
fn Review(
    finished: Finished,
    /// Whether it was played here, rather than sent by someone else.
    is_own: bool,
    /// Today's puzzle must not be passed on.
    #[prop(optional)]
    is_secret: bool,
    /// What Admiral remembered during it.
    #[prop(optional)]
    memory: Memory,
) -> AnyView {
    let (app, setup, status) = (App::current(), finished.battle().setup(), Status::default());
    let analyses =
        Side::BOTH.into_iter().filter_map(|side| Analysis::of(finished.battle(), side)).collect();
    let state = ReviewState { analyses: RwSignal::new(analyses), at: RwSignal::new((0, 0)) };
    state.judge_everything();

    let verdict = Memo::new(move |_| state.verdict());
    let scene = Memo::new(move |_| state.scene(verdict.read().as_ref()));
    let names = text::participants(finished.against(), &finished.names, is_own);
    let hinted = finished.hinted.then(|| paragraph("quiet", t!(hints_used)));
    let signed = if is_own { finished.signed(app.settings_now().own_name) } else { finished };
    let link = Signal::stored(Message::link(Route::address_of(&Link::Game(signed))));
    let share =
        (!is_secret).then(|| view! { <ShareButton label=t!(share) class="tool" message=link /> });

    let back = is_own.then(
        || view! { <Button label=t!(back) class="tool" icon=Icon::Undo on_press=page::go_back /> },
    );

    view! {
        <BoardScreen setup class="single review">
            <Bar title=t!(review) lines=move || state.status_lines(status) />
            <Sea class="first">
                <Board scene label=t!(enemy_waters) fit=Fit::Pans />
            </Sea>
            <div class="tools">{back} {stepper(state, status)} {share}</div>
            <div class="panel">
                {summary::sides(state, &names)}
                {chart::chart(state)}
                <div class="note">{live(move || verdict.read().as_ref().map(|it| legend(setup, &it.advice)))}</div>
                {summary::costliest(state)}
                {summary::memory(state, setup, &memory)}
                {hinted}
            </div>
        </BoardScreen>
    }
    .into_any()
}

fn stepper(state: ReviewState, status: Status) -> AnyView {
    let count = Memo::new(move |_| state.with_analysis(|analysis, _| analysis.judgements.len()));
    let go = move |step: usize| {
        status.clear();
        state.go(step.min(count.get_untracked().saturating_sub(1)));
    };
    let step = move || state.at.get().1;
    view! {
        <Button label=t!(previous) class="bare repeats" icon=Icon::Previous on_press=move || go(untrack(step).saturating_sub(1)) />
        <input
            type="range"
            aria-label=t!(shot_slider)
            min="1"
            max=move || count.get().max(1).to_string()
            prop:value=move || (step() + 1).to_string()
            on:input=move |event| go(event_target_value(&event).parse::<usize>().unwrap_or(1).saturating_sub(1))
        />
        <Button label=t!(next) class="bare repeats" icon=Icon::Next on_press=move || go(untrack(step) + 1) />
    }
    .into_any()
}

impl ReviewState {
    fn go(self, step: usize) {
        self.at.update(|at| at.1 = step);
    }

    fn with_analysis<T>(self, read: impl FnOnce(&Analysis, usize) -> T) -> T {
        let (side, step) = self.at.get();
        read(&self.analyses.read()[side], step)
    }

    fn verdict(self) -> Option<Judgement> {
        self.with_analysis(|analysis, step| analysis.judgements.get(step)?.clone())
    }

    /// Asks about one shot at a time: the one on the board, then its side's, then the other's.
    fn judge_everything(self) {
        let next = move || {
            let ((side, step), analyses) = (self.at.get(), self.analyses.read());
            let first_of = |side: usize| Some((side, analyses.get(side)?.first_unjudged()?));
            let shown =
                (analyses[side].judgements.get(step) == Some(&None)).then_some((side, step));
            shown.or_else(|| first_of(side)).or_else(|| first_of(1 - side))
        };
        let request =
            move |()| next().and_then(|(side, step)| self.analyses.read()[side].question(step));
        let on_reply = move |reply| {
            if let Some((side, step)) = untrack(next) {
                let mut analyses = self.analyses.write();
                let asked = analyses[side].question(step);
                // Both sides may have opened alike, and the same question is not asked twice running.
                for analysis in analyses.iter_mut().filter(|it| it.question(step) == asked) {
                    analysis.hear(step, &reply);
                }
            }
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));
    }

    /// The board as it was known before the shot, or before the whole of its volley.
    fn scene(self, verdict: Option<&Judgement>) -> Scene {
        let (side, step) = self.at.get();
        let analysis = &self.analyses.read_untracked()[side];
        let mut scene = Scene::enemy(&analysis.before(step)).at_rest();
        if let Some(verdict) = verdict {
            scene = scene.with_advice(&verdict.advice);
        }
        analysis.volley(step).fold(scene, |scene, other| {
            let square = analysis.knowledge.shots()[other].square;
            if other == step {
                scene.with_mark(square, Mark::Aim, t!(shot_taken))
            } else {
                scene.with_mark(square, Mark::Last, t!(same_volley))
            }
        })
    }

    fn status_lines(self, status: Status) -> Vec<String> {
        self.with_analysis(|analysis, step| {
            let Some(&shot) = analysis.knowledge.shots().get(step) else {
                return vec![t!(no_shots_yet).to_owned()];
            };
            let grade = analysis.judgements[step].as_ref().map_or("", |it| text::grade(it.grade));
            let heading = t!(
                step_of,
                step = step + 1,
                all = analysis.judgements.len(),
                shot = text::shot(shot)
            );
            vec![
                format!("{heading} {grade}"),
                status.or(|| text::criticism(analysis, step).unwrap_or_default()),
            ]
        })
    }
}
