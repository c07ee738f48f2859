//! "Find the better shot": a costly position at a time, with no odds until it is answered.

use battleship_core::{Move, Setup};
use battleship_engine::Reason;
use battleship_profile::{
    input::command::Command,
    study::review::{Outcome, Quiz},
};
use leptos::prelude::*;

use super::state::position;
use crate::{
    app::ask_engine,
    board::{Board, Fit, Gesture, Input, Scene, focus_board},
    platform::page,
    redraw::{dynamic, dynamic_text, effect},
    screens::legend::legend,
    skin::Mark,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Console, Icon, Status, Waters},
};

pub fn quiz(setup: Setup, quiz: Quiz) -> AnyView {
    let (quiz, status) = (RwSignal::new(quiz), Status::default());
    ask_engine(
        Callback::new(move |()| quiz.read().question()),
        Callback::new(move |reply| quiz.write().take_reply(&reply)),
    );
    effect(|_| focus_board());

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
    let leave = page::go_back;
    let run_command = Callback::new(move |command| {
        match command {
            Command::ReadRow(_) => {
                status.say(scene.read_untracked().read_row(cursor.get_untracked().row()));
            }
            Command::Cancel => leave(),
            _ => {}
        }
        true
    });

    let is_last = Memo::new(move |_| quiz.with(|quiz| quiz.round() == quiz.rounds()));
    let onwards = move || {
        let go_on = move || {
            if is_last.get_untracked() {
                return leave();
            }
            status.clear();
            quiz.write().advance();
            focus_board();
        };
        let label = if is_last.get() { t!(done) } else { t!(next) };
        view! { <Button label class="primary" unavailable=move || quiz.read().verdict().is_none() on_press=go_on /> }
    };
    let score = move || quiz.with(|quiz| t!(quiz_score, found = quiz.found(), all = quiz.rounds()));
    view! {
        <BoardScreen setup class="single review" console=Console::new(setup.grid(), status, run_command)>
            <Bar title=t!(find_better) lines=move || lines(&quiz.read(), status) />
            <Waters class="first">
                <Board scene label=t!(enemy_waters) input=Input { cursor, on_gesture } fit=Fit::Pans />
            </Waters>
            <div class="tools">
                <Button label=t!(back) class="tool" icon=Icon::Undo on_press=leave />
                {dynamic(onwards)}
            </div>
            <div class="panel">
                <div class="note">{dynamic(move || quiz.read().verdict().map(|it| legend(setup, &it.advice)))}</div>
                <p class="tip">{dynamic_text(score)}</p>
            </div>
        </BoardScreen>
    }
    .into_any()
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
