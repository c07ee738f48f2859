//! The end of a game: who won, both fleets, and what to do next.

use battleship_core::Side;
use leptos::prelude::*;

use super::{battle::latest_shots, daily, duel::send_link, notices::UpdateOffer};
use crate::{
    board::{Board, Scene},
    live::paragraph,
    model::{
        finished::Finished,
        link::Link,
        occasion::Occasion,
        session::{Session, shown::GameInfo},
    },
    platform::share::Message,
    route::Route,
    state::{App, Positions},
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Icon, Sea, ShareButton, Status, arm_after},
};

/// Longer than the gap between the taps of someone who is still firing.
const ARMING_MS: u32 = 800;

pub fn draw(app: &'static App) -> AnyView {
    arm_after(ARMING_MS);
    let (info, finished) =
        (app.follow(|session| Some(session.info())), app.follow(Session::finished).get());
    let (status, names, winner) =
        (Status::default(), text::players(&info.read()), finished.outcome().winner);

    let is_won = winner == finished.hero();
    let title = match (info.read().is_shared(), is_won) {
        (true, _) => t!(wins, name = names[winner]),
        (false, true) => t!(victory).to_owned(),
        (false, false) => t!(defeat).to_owned(),
    };
    let class = match (finished.battle().is_solo(), is_won) {
        (true, true) => "single result won",
        (true, false) => "single result",
        (false, true) => "pair result won",
        (false, false) => "pair result",
    };
    let (setup, margin) = (finished.battle().setup(), text::margin(finished.battle(), &names));
    let (boards, details, actions) = (
        boards(&info.read(), &finished),
        details(info, &finished, status),
        actions(info, finished.clone()),
    );
    view! {
        <BoardScreen setup class>
            <Bar title shows_title=true lines=move || vec![status.or(|| margin.clone())] />
            {boards}
            <div class="panel" tabindex="0">{details} <UpdateOffer /></div>
            <div class="tools">{actions}</div>
        </BoardScreen>
    }
    .into_any()
}

/// They stay where they were at the last shot.
fn boards(info: &GameInfo, finished: &Finished) -> Vec<AnyView> {
    let (names, side) = (text::players(info), finished.hero());
    let board = |(shooter, class, label): (Side, _, &str)| {
        let (knowledge, fleet) =
            (finished.battle().knowledge(shooter)?, finished.game().fleet(!shooter)?);
        let mut scene = if shooter == side {
            Scene::revealed(knowledge, fleet)
        } else {
            Scene::own(knowledge, Some(fleet))
        };
        // Only a winning shot has yet to land.
        scene.latest.take_if(|_| !knowledge.is_won());
        let label =
            if info.is_shared() { t!(fleet_of, name = names[!shooter]) } else { label.to_owned() };
        Some(view! { <Sea class caption=label.clone()><Board scene label /></Sea> }.into_any())
    };
    let seas = [(side, "first", t!(enemy_waters)), (!side, "second", t!(your_fleet))];
    seas.into_iter().filter_map(board).collect()
}

fn details(info: Memo<GameInfo>, finished: &Finished, status: Status) -> AnyView {
    let (battle, names) = (finished.battle(), text::players(&info.read()));
    let score = match (info.read().occasion, battle.knowledge(Side::One)) {
        (Occasion::Daily { .. }, Some(knowledge)) => {
            return daily::standing(info, Signal::stored(knowledge.clone()), true);
        }
        (Occasion::Challenge(_), _) => {
            return send_link(t!(send_link_back), t!(after_reply), status);
        }
        (Occasion::Series(series), _) => {
            Some(text::score(&names, series.after(finished.outcome().winner).score))
        }
        _ => None,
    };
    let tally = |side: Side| {
        let knowledge = battle.knowledge(side)?;
        let value = text::dotted(&[
            &text::progress(knowledge),
            &t!(shots_fired, count = knowledge.shots().len()),
        ]);
        Some(t!(labelled, label = names[side], value))
    };
    let last_turn =
        battle.volleys().last().and_then(|last| latest_shots(battle, last.shooter, &names));
    [
        ("strong", score),
        ("", tally(Side::One)),
        ("", tally(Side::Two)),
        ("quiet", last_turn.map(|shot| t!(last_shot, shot))),
        ("quiet", finished.hinted.then(|| t!(hints_used).to_owned())),
        ("warning", info.read().is_remembered.then(|| t!(admiral_has_seen).to_owned())),
    ]
    .into_iter()
    .filter_map(|(class, line)| Some(paragraph(class, line?)))
    .collect_view()
    .into_any()
}

fn actions(info: Memo<GameInfo>, finished: Finished) -> AnyView {
    let (app, id) = (App::current(), info.read().id);
    let review = view! {
        <Button label=t!(review) class="tool" icon=Icon::Review on_press=move || app.go(Route::Review(id)) />
    };
    let rematch = move |label: &'static str, class, positions| {
        view! { <Button label class on_press=move || app.rematch(positions) /> }.into_any()
    };
    let message = Signal::derive(move || {
        let daily = matches!(info.read().occasion, Occasion::Daily { .. });
        let daily = finished
            .battle()
            .knowledge(Side::One)
            .filter(|_| daily)
            .and_then(|it| daily::share_text(&info.read(), it));
        let name = app.settings.read().names[Side::One].clone();
        daily.unwrap_or_else(|| {
            Message::link(Route::address_of(&Link::Game(finished.clone().signed(name))))
        })
    });
    let share = |label, class| view! { <ShareButton label class message /> }.into_any();
    let rest = match info.read().occasion {
        Occasion::Single | Occasion::Series(_) => vec![
            share(t!(share), "tool"),
            rematch(t!(same_positions), "", Positions::Same),
            rematch(t!(new_game), "primary", Positions::New),
        ],
        Occasion::Daily { .. } => vec![share(t!(share_result), "primary")],
        Occasion::Duel => {
            vec![rematch(t!(new_game), "", Positions::New), share(t!(send_game_back), "primary")]
        }
        Occasion::Challenge(_) | Occasion::Invitation { .. } => {
            vec![rematch(t!(new_game), "", Positions::New)]
        }
    };
    (review, rest).into_any()
}
