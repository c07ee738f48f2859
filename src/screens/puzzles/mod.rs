//! Puzzles: today's with the streak, the two kinds without end, and the calendar.

mod calendar;

use battleship_core::Mode;
use battleship_lighthouse::{Deal, Grade, Size};
use battleship_profile::{
    date::Date,
    progress::{lighthouses::WhichLighthouse, puzzles::Which},
    route::Route,
};
use leptos::prelude::*;

use crate::{
    app::{follow_date, use_app},
    platform::clock,
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{
        Button, Choices, DayKind, DayResult, Dialog, Drawing, Icon, Page, Place, chosen_game,
    },
};
use calendar::Calendar;

/// The calendar opens at that kind and month.
#[component]
pub fn Puzzles(kind: DayKind, month: Option<Date>) -> impl IntoView {
    let (app, today) = (use_app(), follow_date());
    let mode = match kind {
        DayKind::Hunt(mode) => mode,
        _ => chosen_game(&app.settings.read()).mode().unwrap_or(Mode::Classic),
    };
    view! {
        <Page title=t!(puzzles) class="puzzles" place=Place::LIGHTHOUSE>
            {remounted(move || {
                app.streak();
                view! { <Today today=today.get() /> }
            })}
            <Endless />
            <Calendar kind mode month today />
        </Page>
    }
}

#[component]
fn Today(today: Date) -> impl IntoView {
    let (app, deal) = (use_app(), Deal::of_day(today.number()));
    let [puzzle, lighthouse] =
        [DayKind::Puzzle, DayKind::Lighthouse].map(|it| it.stars(app)(today));
    let streak = app.streak();
    let rescue = streak.day_to_make_up(today).map(|date| {
        let day = clock::spell(date, &[("weekday", "long")]);
        view! { <a href=Route::Puzzle(Some(date)).to_string()>{t!(make_up_day, day)}</a> }
    });
    let days = match streak.days(today) {
        0 if rescue.is_none() => t!(start_a_streak).to_owned(),
        count => text::streak(count),
    };
    let grade = t!(puzzle_grade, grade = Which::Day(today).grade().index() + 1);
    let hunt = |&mode: &Mode| {
        let kind = DayKind::Hunt(mode);
        view! { <a class="button small" href=kind.route(today).to_string()>{text::game(mode.into())} " " <DayResult stars=kind.stars(app)(today) /></a> }
    };
    view! {
        <section class="card today">
            <header><h2>{t!(today)}</h2> <p>{days} " " {rescue}</p></header>
            <Tile route=DayKind::Puzzle.route(today) art="corner" title=t!(todays_puzzle) about=text::dotted(&[t!(corner_it), &grade]) is_next=puzzle == Some(0)>
                <DayResult stars=puzzle />
            </Tile>
            <Tile
                route=DayKind::Lighthouse.route(today)
                art="lighthouse"
                title=t!(todays_lighthouse)
                about=text::size_and_grade(deal.size, deal.grade)
                is_next=puzzle != Some(0) && lighthouse == Some(0)
            >
                <DayResult stars=lighthouse />
            </Tile>
            <h3>{t!(todays_hunt)}</h3>
            <nav class="actions" aria-label=t!(todays_hunt)>{Mode::ALL.iter().map(hunt).collect_view()}</nav>
        </section>
    }
}

#[component]
fn Endless() -> impl IntoView {
    let (app, is_choosing) = (use_app(), RwSignal::new(false));
    let corner_it = move || text::ladder(app.puzzles().level(), app.puzzles().best_level());
    let lighthouse =
        move || text::ladder(app.lighthouses().ladder.level, app.lighthouses().ladder.best);
    view! {
        <section class="card endless">
            <h2>{t!(endless_levels)}</h2>
            <Tile route=Route::Practice art="corner" title=t!(corner_it) about=t!(about_corner_it)>
                <b class="chip"><RemountedText text=corner_it /></b>
            </Tile>
            <Tile route=Route::Lighthouse(WhichLighthouse::Level) art="lighthouse" title=t!(lighthouse) about=t!(about_lighthouse)>
                <b class="chip"><RemountedText text=lighthouse /></b>
            </Tile>
            <div class="actions">
                <Button label=t!(size_and_grade) class="small" icon=Icon::Settings on_press=move || is_choosing.set(true) />
                <Button label=t!(from_paper) class="small" icon=Icon::Pencil on_press=move || app.go(Route::FromPaper) />
            </div>
            <SizeAndGrade open=is_choosing />
        </section>
    }
}

/// Its children say how the player stands at it.
#[component]
fn Tile(
    route: Route,
    art: &'static str,
    title: &'static str,
    #[prop(into)] about: String,
    #[prop(optional)] is_next: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <a class="button puzzle-tile" class:primary=is_next href=route.to_string()>
            <Drawing folder="places" name=art />
            <span>{title} " " <small>{about}</small> " " {children()}</span>
        </a>
    }
}

#[component]
fn SizeAndGrade(open: RwSignal<bool>) -> impl IntoView {
    let app = use_app();
    let latest = app.lighthouses().most_chosen().unwrap_or((Size::Medium, Grade::Normal));
    let (size, grade) = (RwSignal::new(latest.0), RwSignal::new(latest.1));
    let play = move || app.start_lighthouse(WhichLighthouse::Chosen(size.get(), grade.get()));
    view! {
        <Dialog open title=t!(lighthouse)>
            <Choices
                legend=t!(sea_size)
                class="compact"
                choices=Size::ALL.into_iter().map(|it| text::size(it).into()).collect()
                selected=move || Some(size.get() as usize)
                on_pick=move |nth: usize| size.set(Size::ALL[nth])
            />
            <Choices
                legend=t!(grade_legend)
                class="compact"
                choices=Grade::ALL.into_iter().map(|it| t!(lighthouse_grade, id = it.id()).into()).collect()
                selected=move || Some(grade.get() as usize)
                on_pick=move |nth: usize| grade.set(Grade::ALL[nth])
                described_by="about-grade"
            />
            <p id="about-grade" class="quiet"><RemountedText text=move || t!(about_grade, id = grade.get().id()).to_owned() /></p>
            <div class="actions">
                <Button label=t!(close) on_press=move || open.set(false) />
                <Button label=t!(play) class="primary" on_press=play />
            </div>
        </Dialog>
    }
}
