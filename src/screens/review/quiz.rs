//! "Find the better shot": a costly position at a time, with no odds until it is answered.

use battleship_core::Move;
use battleship_engine::Reason;
use battleship_profile::{
    game::standings::Mood,
    input::command::Command,
    study::review::{Outcome, Quiz},
};
use battleship_voyage::Sea;
use leptos::prelude::*;

use super::state::{ReviewState, position};
use crate::{
    app::ask_engine,
    board::{Board, Fit, Gesture, Input, Scene, focus_board},
    platform::page,
    remount::remounted,
    skin::Mark,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Console, Host, Icon, Legend, Speech, Status, Waters},
};

#[component]
pub fn BetterShotQuiz(state: ReviewState, place: Sea) -> impl IntoView {
    let (quiz, status) = (RwSignal::new(state.quiz()?), Status::default());
    let setup = quiz.read().analysis.knowledge.setup();
    ask_engine(
        Callback::new(move |()| quiz.read().question()),
        Callback::new(move |reply| quiz.write().take_reply(&reply)),
    );
    Effect::new(|_| focus_board());

    let scene = Memo::new(move |_| scene(&quiz.read()));
    let cursor = RwSignal::new(setup.grid().corner());
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            let answered = quiz.write().answer(square);
            match answered.err().and_then(|it| text::shot_error(setup.grid(), it)) {
                Some(why) => status.say(why),
                None => status.clear(),
            }
        }
    });
    let run_command = Callback::new(move |command| {
        match command {
            Command::ReadRow(_) => status.say(scene.read().read_row(cursor.get().row())),
            Command::Cancel => page::go_back(),
            _ => {}
        }
        true
    });
    let is_found = move || matches!(quiz.read().outcome(), Some(Outcome::Found));
    let mood = move || if is_found() { Mood::Glad } else { Mood::Calm };
    let score = move || quiz.with(|quiz| t!(quiz_score, found = quiz.found(), all = quiz.rounds()));
    let advice = move || quiz.read().verdict().map(|it| it.advice.clone());
    Some(view! {
        <BoardScreen setup class="study quiz" place console=Console::new(setup.grid(), status, run_command)>
            <Bar title=t!(find_better) lines=move || lines(&quiz.read(), status) />
            <div class="lookout"><Host who=place.host() mood watching=(setup.grid(), cursor) /><Speech text=score /></div>
            <Waters class="first">
                <Board scene label=t!(enemy_waters) input=Input { cursor, on_gesture } fit=Fit::Pans />
            </Waters>
            <QuizTools quiz status />
            <div class="panel">{remounted(move || advice().map(|advice| view! { <Legend setup advice /> }))}</div>
        </BoardScreen>
    })
}

#[component]
fn QuizTools(quiz: RwSignal<Quiz>, status: Status) -> impl IntoView {
    let is_last = Memo::new(move |_| quiz.with(|quiz| quiz.round() == quiz.rounds()));
    let go_on = move || {
        if is_last.get() {
            return page::go_back();
        }
        status.clear();
        quiz.write().advance();
        focus_board();
    };
    let onwards = move || {
        view! {
            <Button
                label=if is_last.get() { t!(done) } else { t!(next) }
                class="primary"
                unavailable=move || quiz.read().verdict().is_none()
                on_press=go_on
                on_refused=move || status.say(t!(choose_a_square))
            />
        }
    };
    view! {
        <div class="tools">
            <Button label=t!(back) class="tool" icon=Icon::Undo on_press=page::go_back />
            {remounted(onwards)}
        </div>
    }
}

/// The sights are on the shot that was taken, until they move to the guess.
fn scene(quiz: &Quiz) -> Scene {
    let position = |mark| position(&quiz.analysis, quiz.step(), mark, quiz.verdict());
    match quiz.guess() {
        Some(guess) => position(Mark::Last).with_mark(guess, Mark::Aim, t!(selected)),
        None => position(Mark::Aim),
    }
}

fn lines(quiz: &Quiz, status: Status) -> Vec<String> {
    let knowledge = &quiz.analysis.knowledge;
    let setup = knowledge.setup();
    let (heading, detail) = match quiz.guess().zip(quiz.verdict()) {
        Some((guess, verdict)) => {
            let square = text::square(setup.grid(), guess);
            (
                match quiz.outcome() {
                    Some(Outcome::Found) => t!(quiz_right, square),
                    Some(Outcome::Closer) => t!(quiz_closer, square),
                    _ => t!(quiz_wrong, square),
                },
                text::criticism(setup, &Move::shot(guess), verdict)
                    .filter(|_| verdict.reason != Reason::Sound)
                    .unwrap_or_default(),
            )
        }
        None => (
            t!(quiz_round, round = quiz.round(), all = quiz.rounds()),
            t!(
                quiz_prompt,
                square = text::action(setup.grid(), &quiz.analysis.steps[quiz.step()].action)
            ),
        ),
    };
    vec![heading, status.or(|| detail)]
}
