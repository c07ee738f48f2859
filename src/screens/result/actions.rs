//! What can follow a finished game: one main way on, and the rest quietly.

use battleship_core::Side;
use battleship_engine::Level;
use battleship_profile::{
    game::{against::Against, next_step::NextStep, session::shown::GameInfo},
    route::{PatrolPage, Route},
};
use battleship_voyage::Mission;
use leptos::prelude::*;

use super::{
    Ended,
    sharing::{ShareResult, race_for},
};
use crate::{
    app::{Positions, use_app},
    text::{self, t},
    widgets::{Button, ChallengeButton, Icon, MoreLike, Onwards, RaceReplyButton, plane_mode},
};

const MAIN: &str = "primary large";
const QUIET: &str = "tool plain";

/// Its children are the ways on from a live game.
#[component]
pub(super) fn Actions(game: Ended, children: Children) -> impl IntoView {
    let GameInfo { id, against, mission, .. } = game.info.get();
    let is_challenger = game.finished.read_value().battle().first() == Side::One;
    let buttons = match (game.race.get_value(), mission, against) {
        (Some(result), ..) => {
            view! { <MoreLike course=result.course /> <RaceReplyButton result /> }.into_any()
        }
        (_, Some(mission), _) => {
            let (app, race) = (use_app(), race_for(&game.finished.read_value()).map(|it| (id, it)));
            view! { <Onwards mission is_won=race.is_some() race start=move |duel: Mission| app.start_voyage_duel(duel) /> }.into_any()
        }
        (.., Against::Computer(level)) => view! { <AfterComputer game level /> }.into_any(),
        (.., Against::PassAndPlay) => {
            view! { <NewGame class=MAIN /> <SamePositions /> <LookBack game /> }.into_any()
        }
        (.., Against::Daily) => {
            view! { <ShareResult game label=t!(share_result) class=MAIN /> <ReviewButton game /> }
                .into_any()
        }
        (.., Against::Duel) if is_challenger => view! {
            <ShareResult game label=t!(send_game_back) class=MAIN />
            <NewGame class=QUIET />
            <ReviewButton game />
        }
        .into_any(),
        (.., Against::Duel) => view! { <NewGame class=MAIN /> <LookBack game /> }.into_any(),
        (.., Against::Live) => view! { {children()} <LookBack game /> }.into_any(),
        (.., Against::Challenge) => view! { <NewGame class=QUIET /> }.into_any(),
    };
    view! { <div class="card snug next-steps"><div class="tools">{buttons}</div></div> }
}

#[component]
fn AfterComputer(game: Ended, level: Level) -> impl IntoView {
    let (app, GameInfo { id, rules, is_remembered, .. }) = (use_app(), game.info.get());
    let settings = app.settings.get();
    let planes = plane_mode(&settings);
    let step = NextStep::after(
        app.file_games().games_counted(),
        (game.is_won() == Some(true)).then_some(level),
        rules.setup().has_planes() || settings.has_learned(planes),
        app.has_patrolled(),
    );
    let (label, reason) = match step {
        NextStep::Opponent(level) => (t!(next_opponent, name = text::opponent(level)), None),
        NextStep::PlaneMode => (t!(try_planes).to_owned(), Some(t!(why_planes))),
        NextStep::Patrol => (t!(try_patrol).to_owned(), Some(t!(why_patrol))),
        NextStep::NewGame => (t!(new_game).to_owned(), None),
    };
    let go_on = move || match step {
        NextStep::Opponent(level) => {
            app.change_settings(|settings| settings.opponent = level);
            app.start_against(rules, level);
        }
        NextStep::PlaneMode => {
            app.change_settings(|settings| settings.choose(planes));
            app.start_against_chosen(planes);
        }
        NextStep::Patrol => app.go(Route::Patrol(PatrolPage::Dock)),
        NextStep::NewGame => app.play_again(Positions::New),
    };
    view! {
        {reason.map(|words| view! { <p>{words}</p> })}
        <Button label class=MAIN on_press=go_on />
        {(step != NextStep::NewGame).then(|| view! { <NewGame class=QUIET /> })}
        <SamePositions />
        {race_for(&game.finished.read_value()).map(|race| view! { <ChallengeButton id race class=QUIET /> })}
        <LookBack game />
        {is_remembered.then(|| view! { <p class="quiet">{t!(admiral_has_seen)}</p> })}
    }
}

#[component]
fn NewGame(class: &'static str) -> impl IntoView {
    let app = use_app();
    view! { <Button label=t!(new_game) class icon=Icon::Random on_press=move || app.play_again(Positions::New) /> }
}

#[component]
fn SamePositions() -> impl IntoView {
    let app = use_app();
    view! { <Button label=t!(same_positions) class=QUIET icon=Icon::Rotate on_press=move || app.play_again(Positions::Same) /> }
}

/// Review and Share.
#[component]
fn LookBack(game: Ended) -> impl IntoView {
    view! { <ReviewButton game /> <ShareResult game label=t!(share) class=QUIET /> }
}

#[component]
fn ReviewButton(game: Ended) -> impl IntoView {
    let (app, id) = (use_app(), game.info.read().id);
    view! { <Button label=t!(review) class=QUIET icon=Icon::Review on_press=move || app.go(Route::Review(id)) /> }
}
