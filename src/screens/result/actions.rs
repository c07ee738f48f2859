//! What can follow a finished game.

use battleship_core::{Side, Weapon};
use battleship_engine::Level;
use battleship_profile::{
    formats::link::Link,
    game::{against::Against, finished::Finished, race::Race, session::shown::GameInfo},
    progress::achievements::stars_for,
    route::Route,
};
use leptos::prelude::*;

use super::rematch;
use crate::{
    app::{Positions, use_app},
    platform::{
        picture::Picture,
        share::{Message, address_of},
    },
    redraw::paragraph,
    screens::{hunt, race, verdict},
    text::{self, t},
    widgets::{Button, ChallengeButton, Icon, RaceReplyButton, ShareButton},
};

pub fn actions(info: Memo<GameInfo>, finished: Finished, title: String) -> AnyView {
    let (app, GameInfo { id, against, rules, is_remembered, .. }) = (use_app(), info.get());
    if let Some(result) = app.race_result() {
        return view! { <div class="tools"><RaceReplyButton result=result.clone() /> <race::MoreLike course=result.course /></div> }
            .into_any();
    }
    let race = race_for(&finished);
    if let Some(mission) = info.read().mission {
        let buttons = view! { <verdict::Onwards mission is_won=race.is_some() race=race.map(|it| (id, it)) /> };
        return view! { <div class="tools onwards">{buttons}</div> }.into_any();
    }
    let beaten = finished.against().level().filter(|_| finished.outcome().winner == Side::One);
    let next_level =
        beaten.and_then(|beaten| Level::ALL.iter().copied().find(|&level| level > beaten));
    let is_challenger = finished.battle().first() == Side::One;
    let share = share(info, finished, title);

    let review = view! {
        <Button label=t!(review) class="tool" icon=Icon::Review on_press=move || app.go(Route::Review(id)) />
    }.into_any();
    let again = move |label: &'static str, class, positions| {
        view! { <Button label class on_press=move || app.play_again(positions) /> }.into_any()
    };
    let same = || again(t!(same_positions), "", Positions::Same);
    let new = |class| again(t!(new_game), class, Positions::New);
    let mut buttons = match (against, next_level) {
        (_, Some(level)) => {
            let climb = move || {
                app.change_settings(|settings| settings.opponent = level);
                app.start_against(rules, level);
            };
            let label = t!(next_opponent, name = text::character(level));
            let next = view! { <Button label class="primary" on_press=climb /> }.into_any();
            vec![next, same(), new(""), review, share(t!(share), "tool")]
        }
        (Against::Computer(_) | Against::PassAndPlay, None) => {
            vec![new("primary"), same(), review, share(t!(share), "tool")]
        }
        (Against::Daily, _) => vec![share(t!(share_result), "primary"), review],
        (Against::Duel, _) if is_challenger => {
            vec![share(t!(send_game_back), "primary"), new(""), review]
        }
        (Against::Duel, _) => vec![new("primary"), review, share(t!(share), "tool")],
        (Against::Live, _) => {
            vec![view! { <rematch::RematchButtons /> }.into_any(), review, share(t!(share), "tool")]
        }
        (Against::Challenge, _) => vec![new("")],
    };
    let class = if race.is_some() { "tools two-first" } else { "tools" };
    if let Some(race) = race {
        buttons.insert(1, view! { <ChallengeButton id race /> }.into_any());
    }
    let warning = is_remembered.then(|| paragraph("quiet", t!(admiral_has_seen)));
    view! { <div class=class>{buttons} {warning}</div> }.into_any()
}

/// A fleet of the computer's that the player has destroyed can be sent to a friend.
fn race_for(finished: &Finished) -> Option<Race> {
    finished.against().level()?;
    let (fleet, known) =
        (finished.game().fleet(Side::Two)?, finished.battle().knowledge(Side::One)?);
    Race::of(fleet, known, 0, &Weapon::ALL)
}

/// No picture shows a fleet that others may still hunt. A daily or a duel goes without one, and a
/// win that can be raced shows the player's own board.
fn share(
    info: Memo<GameInfo>,
    finished: Finished,
    title: String,
) -> impl Fn(&'static str, &'static str) -> AnyView {
    let app = use_app();
    let (is_daily, is_duel) =
        (info.read().against == Against::Daily, info.read().against == Against::Duel);
    let board = if race_for(&finished).is_some() { ".second .field" } else { ".first .field" };
    let (finished, title) = (StoredValue::new(finished), StoredValue::new(title));
    let signed = move || finished.get_value().signed(app.settings.read().own_name.clone());
    let message = Signal::derive(move || {
        let signed = signed();
        let ours = signed.battle().knowledge(Side::One).filter(|_| is_daily);
        ours.and_then(|it| hunt::share_text(&info.read(), it)).unwrap_or_else(|| Message {
            words: text::shared(&signed),
            link: address_of(&Route::to_link(&Link::Game(signed))),
        })
    });
    let picture = move || {
        let count = finished.with_value(|it| it.against().level().map_or(0, |_| stars_for(it)));
        let heading = format!("{} {}", *title.read_value(), "★".repeat(count.into()));
        (!is_daily && !is_duel)
            .then(|| Picture::of_board(board, &heading, &text::shared(&signed())))?
    };
    let on_sent = app.link_sender();
    move |label, class| view! { <ShareButton label class message picture on_sent /> }.into_any()
}
