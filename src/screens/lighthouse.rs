//! A Lighthouse outside the Voyage: a level, a chosen one, the day's, or one from a link or paper.

use battleship_lighthouse::{Deal, Puzzle, Reply, Request, Verdict as Answers, Work};
use battleship_profile::{
    date::Date, game::standings::Mood, progress::lighthouses::WhichLighthouse, route::Route,
};
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    app::{ask_engine, use_app},
    board::focus_board,
    marking::{Marking, MarkingScreen},
    platform::{
        clock,
        share::{self, Message},
    },
    play::MenuItem,
    remount::remounted,
    text::{self, t},
    widgets::{
        Button, Confirm, DayKind, Host, Icon, MessagePage, Page, Place, Question, ShareButton,
        StarRow, Verdict, Week,
    },
};

/// Whose host keeps the light.
const KEEPERS_SEA: Sea = Sea::Islands;

#[component]
pub fn Lighthouse(which: WhichLighthouse) -> impl IntoView {
    let refuse = |text: String| view! { <MessagePage title=t!(lighthouse) text /> }.into_any();
    let (which, written) = match which {
        WhichLighthouse::Day(date) if date > Date::latest_begun(clock::now()) => {
            return refuse(t!(day_to_come).to_owned());
        }
        WhichLighthouse::Written(text) => match text.parse::<Puzzle>() {
            Ok(puzzle) => (WhichLighthouse::written(&puzzle), Some(puzzle)),
            Err(error) => return refuse(text::puzzle_error(error, None)),
        },
        dealt => (dealt, None),
    };
    let stored = use_app().open_lighthouse(which.clone(), written);
    let (which, puzzle) = (
        StoredValue::new(which),
        Memo::new(move |_| stored.read().as_ref().map(|work| work.sheet.puzzle().clone())),
    );
    remounted(move || {
        let Some(first) = puzzle.get().map(Work::new) else {
            return view! {
                <Page title=t!(lighthouse) place=Place::LIGHTHOUSE><p class="card" role="status">{t!(dealing)}</p></Page>
            }
            .into_any();
        };
        Effect::new(|_| focus_board());
        // It stays with its own puzzle, until the screen for the next has taken over.
        let work = Memo::new(move |last: Option<&Work>| {
            let own = stored.get().filter(|work| work.sheet.puzzle() == first.sheet.puzzle());
            own.unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        view! { <Solving which work /> }.into_any()
    })
}

#[component]
fn Solving(which: StoredValue<WhichLighthouse>, work: Memo<Work>) -> impl IntoView {
    let (app, puzzle) = (use_app(), work.read().sheet.puzzle().clone());
    let mark = move |stroke| app.mark_lighthouse(&which.read_value(), &work.get(), &stroke);
    let marking = Marking::new(work, Callback::new(mark));
    let leave = Callback::new(move |()| app.leave_lighthouse(&which.read_value(), &work.get()));
    let link = share::address_of(&Route::Lighthouse(WhichLighthouse::written(&puzzle)));
    let message = Signal::stored(Message { words: t!(lighthouse_invitation).to_owned(), link });

    let answers = RwSignal::new(None);
    let is_written = matches!(*which.read_value(), WhichLighthouse::Written(_));
    ask_engine(
        Callback::new(move |()| is_written.then(|| Request::Check(puzzle.clone()))),
        Callback::new(move |reply| {
            if let Reply::Verdict(verdict) = reply {
                answers.set(Some(verdict));
            }
        }),
    );
    let briefing = move || match answers.get() {
        None | Some(Answers::One(_)) => t!(lighthouse_briefing).to_owned(),
        Some(doubtful) => text::answers(doubtful),
    };

    let (is_endless, is_asking) = (which.read_value().is_endless(), RwSignal::new(false));
    let title = if which.get_value() == WhichLighthouse::Level {
        t!(confirm_leaving_level)
    } else {
        t!(confirm_leaving_sheet)
    };
    let question = Question { title, yes: t!(another_puzzle), no: t!(confirm_giving_up_no) };
    let another = move || if marking.is_solved.get() { leave.run(()) } else { is_asking.set(true) };
    let menu = move || {
        view! {
            <ShareButton label=t!(share_puzzle) class="" message />
            {is_endless.then(|| view! { <MenuItem label=t!(another_puzzle) icon=Icon::Random on_press=another /> })}
            <MenuItem label=t!(puzzles) icon=Icon::Daily on_press=move || app.go(Route::Puzzles) />
        }
    };
    let ending = move || view! { <Solved marking which=which.get_value() message leave /> };
    let title = name(
        &which.read_value(),
        (!marking.is_solved.get()).then(|| app.lighthouses().ladder.level),
    );
    view! {
        <MarkingScreen marking title host=KEEPERS_SEA.host() briefing menu ending />
        <Confirm open=is_asking question on_confirm=leave />
    }
}

#[component]
fn Solved(
    marking: Marking,
    which: WhichLighthouse,
    message: Signal<Message>,
    leave: Callback<()>,
) -> impl IntoView {
    let (app, all) = (use_app(), use_app().lighthouses());
    let standing = match which {
        WhichLighthouse::Level => {
            t!(next_level, standing = text::ladder(all.ladder.level, all.ladder.best))
        }
        WhichLighthouse::Day(_) => text::streak(app.streak().days(clock::today())),
        _ => String::new(),
    };
    let help = match marking.work.read().hints {
        0 => t!(no_hints_taken).to_owned(),
        count => t!(hints_taken, count),
    };
    let is_endless = which.is_endless();
    let go_on = move || match is_endless {
        true => leave.run(()),
        false => app.go(Route::Lighthouse(WhichLighthouse::Level)),
    };
    view! {
        <div class="deck">
            <Verdict title=t!(lighthouse_solved) is_won=true is_news=marking.was_open />
            <Host who=KEEPERS_SEA.host() mood=Mood::Glad />
            <div class="note">
                <StarRow count=all.save(&which).map_or(0, |save| save.stars) />
                <div class="card snug">
                    {which.date().map(|date| view! { <Week kind=DayKind::Lighthouse date /> })}
                    <p>{text::dotted(&[&help, &standing])}</p>
                </div>
            </div>
        </div>
        <div class="tools onwards">
            <Button label=t!(puzzles) class="tool" icon=Icon::Daily on_press=move || app.go(Route::Puzzles) />
            <ShareButton label=t!(share) class="tool" message />
            <Button label=if is_endless { t!(next) } else { t!(play_more) } class="primary" on_press=go_on />
        </div>
    }
}

/// `level` is known only until the puzzle has moved it.
fn name(which: &WhichLighthouse, level: Option<u32>) -> String {
    let detail = match *which {
        WhichLighthouse::Level => level.map(|number| t!(level_number, number)).unwrap_or_default(),
        WhichLighthouse::Chosen(_, grade) => t!(lighthouse_grade, id = grade.id()).to_owned(),
        WhichLighthouse::Written(_) => String::new(),
        WhichLighthouse::Day(date) => text::dotted(&[
            &clock::spell(date, &[("day", "numeric"), ("month", "short")]),
            t!(lighthouse_grade, id = Deal::of_day(date.number()).grade.id()),
        ]),
    };
    text::dotted(&[t!(lighthouse), &detail])
}
