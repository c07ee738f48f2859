//! What can follow a finished game.

use battleship_core::Side;
use battleship_engine::Level;
use battleship_live::Phrase;
use leptos::prelude::*;

use crate::{
    model::{
        finished::Finished, achievements::stars_for, link::Link, occasion::Occasion,
        session::shown::GameInfo,
    },
    platform::{picture::Picture, share::Message},
    redraw::paragraph,
    route::Route,
    screens::daily,
    state::{App, Positions},
    text::{self, t},
    widgets::{Button, Icon, ShareButton},
};

pub fn actions(info: Memo<GameInfo>, finished: Finished, title: String) -> AnyView {
    let (app, GameInfo { id, occasion, rules, is_remembered, .. }) = (App::current(), info.get());
    let beaten = finished.against().level().filter(|_| finished.outcome().winner == Side::One);
    let next_level =
        beaten.and_then(|beaten| Level::ALL.iter().copied().find(|&level| level > beaten));
    let is_challenger = finished.battle().first() == Side::One;
    let share = share(info, finished, title);

    let review = view! {
        <Button label=t!(review) class="tool" icon=Icon::Review on_press=move || app.go(Route::Review(id)) />
    }.into_any();
    let rematch = move |label: &'static str, class, positions| {
        view! { <Button label class on_press=move || app.rematch(positions) /> }.into_any()
    };
    let same = || rematch(t!(same_positions), "", Positions::Same);
    let new = |class| rematch(t!(new_game), class, Positions::New);
    let buttons = match (occasion, next_level) {
        (_, Some(level)) => {
            let climb = move || {
                app.change_settings(|settings| settings.opponent = level);
                app.start_against(rules, level);
            };
            let label = t!(next_opponent, name = text::level(level));
            let next = view! { <Button label class="primary" on_press=climb /> }.into_any();
            vec![next, same(), new(""), review, share(t!(share), "tool")]
        }
        (Occasion::Single | Occasion::Series(_), None) => {
            vec![new("primary"), same(), review, share(t!(share), "tool")]
        }
        (Occasion::Daily { .. }, _) => vec![share(t!(share_result), "primary"), review],
        (Occasion::Duel, _) if is_challenger => {
            vec![share(t!(send_game_back), "primary"), new(""), review]
        }
        (Occasion::Duel, _) => vec![new("primary"), review, share(t!(share), "tool")],
        (Occasion::Live { .. }, _) => {
            let game = app.live_view();
            let has_said =
                move || matches!(game.read().said[Side::One], Some((_, Phrase::GoodGame)));
            let say = move || app.change_live(id, &mut |game| _ = game.say(Phrase::GoodGame));
            let other =
                view! { <Button label=t!(phrase_good_game) unavailable=has_said on_press=say /> };
            vec![
                rematch(t!(rematch), "primary", Positions::New),
                other.into_any(),
                review,
                share(t!(share), "tool"),
            ]
        }
        (Occasion::Challenge(_) | Occasion::Invitation { .. }, _) => vec![new("")],
    };
    let warning = is_remembered.then(|| paragraph("quiet", t!(admiral_has_seen)));
    view! { <div class="tools">{buttons} {warning}</div> }.into_any()
}

/// A daily goes without its board, which would spoil it.
fn share(
    info: Memo<GameInfo>,
    finished: Finished,
    title: String,
) -> impl Fn(&'static str, &'static str) -> AnyView {
    let app = App::current();
    let is_daily = matches!(info.read().occasion, Occasion::Daily { .. });
    let (finished, title) = (StoredValue::new(finished), StoredValue::new(title));
    let signed = move || finished.get_value().signed(app.settings.read().own_name.clone());
    let message = Signal::derive(move || {
        let signed = signed();
        let ours = signed.battle().knowledge(Side::One).filter(|_| is_daily);
        ours.and_then(|it| daily::share_text(&info.read(), it)).unwrap_or_else(|| Message {
            words: text::shared(&signed),
            link: Route::address_of(&Link::Game(signed)),
        })
    });
    let picture = move || {
        let count = finished.with_value(|it| it.against().level().map_or(0, |_| stars_for(it)));
        let heading = format!("{} {}", *title.read_value(), "★".repeat(count.into()));
        (!is_daily)
            .then(|| Picture::of_board(".first .field", &heading, &text::shared(&signed())))?
    };
    move |label, class| view! { <ShareButton label class message picture /> }.into_any()
}
