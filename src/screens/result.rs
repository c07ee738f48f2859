//! The end of a game: who won, both fleets, and what to do next.

use battleship_core::{Game, Side};
use battleship_engine::Level;
use leptos::prelude::*;

use super::{battle::latest_shots, daily, duel::SendLink, notices::UpdateOffer};
use crate::{
    board::{Board, Scene},
    model::{link::Link, review::Finished, rival::Rival, session::Session},
    platform::share::Message,
    route::Route,
    state::{App, Positions},
    text::text,
    widgets::{Bar, Button, Icon, Sea, ShareButton, Stage, Status, arm_after, paragraph},
};

/// Longer than the gap between the taps of someone who is still firing.
const ARMING_MS: u32 = 800;

#[component]
pub fn Outcome(session: Memo<Session>) -> AnyView {
    arm_after(ARMING_MS);
    let ended = session.get();
    let game = ended.game().expect("a result has a game");
    let outcome = game.outcome().expect("a result's game is over");
    let (status, names) = (Status::default(), text().players(&ended.rival));

    let is_won = ended.is_shared() || outcome.winner == Side::One;
    let title = match (ended.is_shared(), is_won) {
        (true, _) => (text().wins)(&names[outcome.winner.index()]),
        (false, true) => text().victory.to_owned(),
        (false, false) => text().defeat.to_owned(),
    };
    let class = match (ended.rival.against().is_solo(), is_won) {
        (true, true) => "single result won",
        (true, false) => "single result",
        (false, true) => "pair result won",
        (false, false) => "pair result",
    };
    let margin = text().margin(game, &names);
    let (mode, boards) = (ended.rules.mode, boards(&ended, game));
    view! {
        <Stage mode class>
            <Bar title shows_title=true lines=move || vec![status.or(|| margin.clone())] />
            {boards}
            <div class="panel" tabindex="0">
                {details(session, status)}
                <UpdateOffer />
            </div>
            <div class="tools">{actions(session)}</div>
        </Stage>
    }
    .into_any()
}

/// They stay where they were at the last shot.
fn boards(session: &Session, game: &Game) -> Vec<AnyView> {
    let names = text().players(&session.rival);
    let winner = game.outcome().map(|outcome| outcome.winner);
    let side = winner.filter(|_| session.is_shared()).unwrap_or(Side::One);
    let board = |(shooter, class, label): (Side, _, &str)| {
        let hunt = game.hunt(shooter)?;
        let mut scene = if shooter == side {
            Scene::revealed(hunt)
        } else {
            Scene::own(hunt.knowledge(), Some(hunt.fleet()))
        };
        // Only a winning shot has yet to land.
        scene.latest.take_if(|_| !hunt.knowledge().is_won());
        let owner = &names[(!shooter).index()];
        let label = if session.is_shared() { (text().fleet_of)(owner) } else { label.to_owned() };
        Some(view! { <Sea class caption=label.clone()><Board scene label /></Sea> }.into_any())
    };
    let seas = [(side, "first", text().enemy_waters), (!side, "second", text().your_fleet)];
    seas.into_iter().filter_map(board).collect()
}

fn details(session: Memo<Session>, status: Status) -> AnyView {
    let ended = session.get();
    match ended.rival {
        Rival::Daily { .. } => return daily::standing(session),
        Rival::Challenger { .. } => return view! { <SendLink session status /> }.into_any(),
        _ => {}
    }
    let (names, game) = (text().players(&ended.rival), ended.game());
    let tally =
        |side: Side| Some(text().tally(&names[side.index()], game?.hunt(side)?.knowledge()));
    let last_turn = game.and_then(|game| latest_shots(game, game.shots().last()?.0, &names));
    let has_seen_fleet =
        matches!(ended.rival, Rival::Computer { level: Level::Admiral, memory: Some(_), .. });
    [
        ("strong", ended.score().map(|score| text().score(&names, score))),
        ("", tally(Side::One)),
        ("", tally(Side::Two)),
        ("quiet", last_turn.map(|turn| (text().last_shot)(&turn))),
        ("quiet", ended.hinted.then(|| text().hints_used.to_owned())),
        ("warning", has_seen_fleet.then(|| text().admiral_has_seen.to_owned())),
    ]
    .into_iter()
    .filter_map(|(class, line)| Some(paragraph(class, line?)))
    .collect_view()
    .into_any()
}

fn actions(session: Memo<Session>) -> AnyView {
    let (app, ended) = (App::current(), session.get());
    let id = ended.id;
    let review = view! {
        <Button label=text().review class="tool" icon=Icon::Review on_press=move || app.go(Route::Review(id)) />
    };
    let rematch = move |label: &'static str, class, positions| {
        view! { <Button label class on_press=move || app.rematch(positions) /> }.into_any()
    };
    let share = |label, class, message| view! { <ShareButton label class message /> }.into_any();
    let link = Signal::derive(move || {
        let name = app.settings.read().names[0].clone();
        Finished::of(&session.read())
            .map(|it| Message::link(Route::address_of(&Link::Game(it.signed(name)))))
            .unwrap_or_default()
    });
    let rest = match ended.rival {
        Rival::Computer { .. } | Rival::Friend { .. } => vec![
            share(text().share, "tool", link),
            rematch(text().same_positions, "", Positions::Same),
            rematch(text().new_game, "primary", Positions::New),
        ],
        Rival::Daily { .. } => vec![share(text().share_result, "primary", daily::boast(session))],
        Rival::Recorded { .. } => vec![
            rematch(text().new_game, "", Positions::New),
            share(text().send_game_back, "primary", link),
        ],
        Rival::Challenger { .. } | Rival::Invited { .. } => {
            vec![rematch(text().new_game, "", Positions::New)]
        }
    };
    (review, rest).into_any()
}
