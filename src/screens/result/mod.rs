//! The end of a game: who won and how, both fleets, and what to do next.

mod actions;
mod rewards;

use battleship_core::Side;
use battleship_live::Phrase;
use leptos::prelude::*;

use super::{daily, duel::send_link, notices::UpdateOffer, score::score};
use crate::{
    board::{Board, Fit, Scene, is_wide},
    model::{
        remarks::Moment, finished::Finished, occasion::Occasion, standings, session::shown::GameInfo,
        story::story,
    },
    redraw::{dynamic_text, paragraph},
    skin::Skin,
    state::App,
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Bar, Status, guard_buttons_for, face, player_colour},
};

const CONFETTI: usize = 30;

pub fn draw(app: &'static App) -> AnyView {
    guard_buttons_for(AFTER_FIRING_MS);
    let (overview, finished) = (app.overview(), app.finished().expect("the game is over"));
    let info = Memo::new(move |_| overview.read().info.clone());
    let (status, names) = (Status::default(), text::players(&info.read()));
    let (winner, setup, is_shared) =
        (finished.outcome().winner, finished.battle().setup(), info.read().is_shared());
    let skin = Skin::of(setup);
    skin.apply();

    let is_won = winner == finished.main_side();
    let is_challenge = matches!(info.read().occasion, Occasion::Challenge(_));
    let title = match (is_shared, is_won) {
        (_, true) if is_challenge => t!(can_they_beat, count = finished.battle().shots().len()),
        (_, false) if is_challenge => t!(challenge).to_owned(),
        (true, _) => t!(wins, name = names[winner]),
        (false, true) => t!(victory).to_owned(),
        (false, false) => t!(defeat).to_owned(),
    };
    // A challenge is half a duel, so it has no verdict to look.
    let verdict = if is_challenge {
        ""
    } else if is_won {
        "won"
    } else {
        "lost"
    };
    let shape = if is_wide(setup.grid()) { "wide" } else { "square" };
    let solo = if finished.battle().is_solo() { "solo" } else { "" };
    let mut outcome = text::outcome(finished.battle(), &names, !is_shared);
    if overview.read().standing.is_some() {
        outcome = t!(fleet_verified, outcome);
        app.see_ending();
    }
    let is_triumph = verdict == "won" && !daily::is_over_par(&info.read(), &finished);
    let confetti = (is_triumph && !app.settings_now().quick).then(|| {
        let flags = (0..CONFETTI).map(|index| view! { <i style=("--n", index.to_string()) /> });
        view! { <div class="confetti" aria-hidden="true">{flags.collect_view()}</div> }
    });
    view! {
        // Its own `data-skin` lets a defeat take the dark colours.
        <main
            class=format!("result {shape} {solo} {verdict}")
            data-skin=skin.id()
            data-player=is_shared.then(|| player_colour(winner))
        >
            <Bar title=title.clone() shows_title=true lines=move || vec![status.or(|| outcome.clone())] />
            {hero(app, &info.read(), &finished)}
            <div class="rewards">{details(info, &finished, status)} <UpdateOffer /></div>
            <div class="fleets">{boards(&info.read(), &finished)}</div>
            {actions::actions(info, finished.clone(), title.clone())}
            {confetti}
        </main>
    }
    .into_any()
}

/// The opponent's face and last word, or else the player's face, and the game's story.
fn hero(app: &App, info: &GameInfo, finished: &Finished) -> AnyView {
    let (level, hero) = (info.against.level(), finished.main_side());
    let mood = standings::mood(finished.battle(), if level.is_some() { !hero } else { hero });
    let moment = if finished.outcome().winner == hero { Moment::Loses } else { Moment::Wins };
    let remark =
        level.filter(|_| app.settings_now().remarks).map(|level| text::remark(level, moment));
    let loser = &text::players(info)[!hero];
    let story = story(finished).map(|story| text::story(story, finished.battle().setup(), loser));
    view! {
        <div class="hero">
            {face(level, Signal::stored(mood))}
            {remark.map(|words| paragraph("remark", words))}
            {story.map(|words| paragraph("story", words))}
        </div>
    }
    .into_any()
}

fn details(info: Memo<GameInfo>, finished: &Finished, status: Status) -> Vec<AnyView> {
    let (occasion, id) = (info.read().occasion, info.read().id);
    let particular = match (occasion, finished.battle().knowledge(Side::One)) {
        (Occasion::Daily { .. }, Some(it)) => {
            daily::watch_for_midnight();
            let standing = daily::standing(info, Signal::stored(it.clone()), true);
            Some(vec![daily::judgement(info, it), standing].into_any())
        }
        (Occasion::Challenge(_), _) => {
            return vec![send_link(t!(send_link_back), t!(after_reply), status)];
        }
        _ => match occasion.score_after(finished.outcome().winner) {
            Some(wins) => Some(score(&text::players(&info.read()), wins)),
            None => rewards::stars_won(finished),
        },
    };
    let offer = matches!(occasion, Occasion::Live { .. }).then(from_the_friend);
    [particular, offer, rewards::figures(id, finished), Some(rewards::medals(id))]
        .into_iter()
        .flatten()
        .collect()
}

/// What the friend in a live game has said since it ended.
fn from_the_friend() -> AnyView {
    let (app, game) = (App::current(), App::current().live_view());
    let words = move || {
        let (game, is_heard) = (game.read(), app.settings.read().remarks);
        let name = game.friend.or(t!(friend));
        match game.said[Side::Two] {
            _ if game.is_offered_rematch => t!(wants_rematch, name),
            Some((_, Phrase::GoodGame)) if is_heard => {
                t!(labelled_sentence, label = name, sentence = t!(phrase_good_game))
            }
            _ => String::new(),
        }
    };
    view! { <p class="strong rematch" aria-live="polite">{dynamic_text(words)}</p> }.into_any()
}

fn boards(info: &GameInfo, finished: &Finished) -> Vec<AnyView> {
    let (names, hero) = (text::players(info), finished.main_side());
    let board = |(shooter, class, label): (Side, &'static str, &str)| {
        let (knowledge, fleet) =
            (finished.battle().knowledge(shooter)?, finished.game().fleet(!shooter)?);
        let scene = if shooter == hero {
            Scene::revealed(knowledge, fleet)
        } else {
            Scene::own(knowledge, Some(fleet))
        };
        let label =
            if info.is_shared() { t!(fleet_of, name = names[!shooter]) } else { label.to_owned() };
        let board = view! {
            <div class=class>
                <p class="caption" aria-hidden="true">{label.clone()}</p>
                <Board scene=scene.at_rest() label=label.clone() fit=Fit::Shrinks />
            </div>
        };
        Some(board.into_any())
    };
    let seas = [(hero, "first", t!(enemy_waters)), (!hero, "second", t!(your_fleet))];
    seas.into_iter().filter_map(board).collect()
}
