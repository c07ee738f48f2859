//! The end of a game: who won and how, both fleets, and what to do next.

mod actions;
mod rematch;
mod rewards;

use battleship_core::Side;
use battleship_profile::{
    game::{
        against::Against,
        finished::Finished,
        race::RaceResult,
        remarks::Moment,
        session::{Action, shown::GameInfo},
        standings,
        story::story,
    },
    progress::livery::Livery,
};
use leptos::{prelude::*, task::spawn_local};

use super::{hunt, install, notices::UpdateOffer, score::score, verdict};
use crate::{
    app::{App, use_app},
    board::{Board, Fit, Scene, is_wide},
    platform::clock,
    redraw::paragraph,
    skin::Skin,
    text::{self, t},
    widgets::{
        AFTER_FIRING_MS, Bar, Character, DuelLink, RaceScore, Status, confetti, face,
        guard_buttons_for, player_colour,
    },
};

pub fn draw(app: &'static App) -> AnyView {
    guard_buttons_for(AFTER_FIRING_MS);
    let (overview, finished) = (app.overview(), app.finished().expect("the game is over"));
    let info = Memo::new(move |_| overview.read().info.clone());
    let (status, names) = (Status::default(), text::players(&info.read()));
    let (winner, setup, is_shared) =
        (finished.outcome().winner, finished.battle().setup(), info.read().is_shared());
    let skin = Skin::of(setup);
    skin.apply();

    let race = app.race_result();
    // A challenge is half a duel, so it has no verdict yet.
    let is_challenge = info.read().against == Against::Challenge && race.is_none();
    let is_won =
        race.as_ref().map_or(Some(winner), RaceResult::winner) == Some(finished.main_side());
    let (title, verdict) = match (is_shared, is_won) {
        (_, true) if is_challenge => {
            let count = finished.tally(Side::One).turns();
            (t!(can_they_beat, id = text::counted_in(setup), count), "")
        }
        (_, false) if is_challenge => (t!(challenge).to_owned(), ""),
        _ if race.as_ref().is_some_and(|it| it.winner().is_none()) => (t!(tie).to_owned(), ""),
        (true, _) => (t!(wins, name = names[winner]), "won"),
        (false, true) => (t!(victory).to_owned(), "won"),
        (false, false) => (t!(defeat).to_owned(), "lost"),
    };
    let shape = if is_wide(setup.grid()) { "wide" } else { "square" };
    let solo = if finished.battle().is_solo() { "solo" } else { "" };
    let mut outcome = match &race {
        Some(result) => text::race_verdict(result, &names, Some(Side::One)),
        None => text::outcome(finished.battle(), &names, !is_shared),
    };
    if overview.read().live.is_some() {
        outcome = t!(fleet_verified, outcome);
        app.see_ending();
    }
    // The result is also drawn as the page is closed, and nobody sees that one.
    let slot = overview.read().slot;
    spawn_local(async move {
        clock::painted().await;
        app.act_on(slot, Action::SeeResult);
    });
    let is_triumph = verdict == "won" && !hunt::is_over_par(&info.read(), &finished);
    let confetti = is_triumph.then(confetti);
    view! {
        // Its own `data-skin` lets a defeat take the dark colours.
        <main
            class=format!("result {shape} {solo} {verdict}")
            data-skin=skin.id()
            data-player=is_shared.then(|| player_colour(winner))
        >
            <Bar title=title.clone() shows_title=true lines=move || vec![status.or(|| outcome.clone())] />
            {portrait(app, &info.read(), &finished)}
            <div class="rewards">{details(info, &finished, status)} <UpdateOffer /> {is_triumph.then(install::offer)}</div>
            <div class="fleets">{boards(&info.read(), &finished)}</div>
            {actions::actions(info, finished.clone(), title.clone())}
            {confetti}
        </main>
    }
    .into_any()
}

/// The opponent's face and last word, or else the player's face, and the game's story.
fn portrait(app: &'static App, info: &GameInfo, finished: &Finished) -> AnyView {
    let (level, main_side) = (info.against.level(), finished.main_side());
    let is_live = info.against == Against::Live;
    let shown = if level.is_some() || is_live { !main_side } else { main_side };
    let of_race = app.race_result().map(|it| it.mood(shown));
    let mood = of_race.unwrap_or_else(|| standings::mood(finished.battle(), shown));
    let moment = if finished.outcome().winner == main_side { Moment::Loses } else { Moment::Wins };
    let remark =
        level.filter(|_| app.settings_now().remarks).map(|level| text::remark(level, moment));
    let loser = &text::players(info)[!main_side];
    let beaten = info.mission.filter(|_| moment == Moment::Loses);
    let remark = beaten.map(|it| t!(sea_beaten, id = it.sea().id())).or(remark);
    let story = story(finished).map(|story| text::story(story, finished.battle().setup(), loser));
    view! {
        <div class="hero" data-player=is_live.then_some("two")>
            {face(Character::of(info, shown, use_app().settings_now().avatar), mood)}
            {is_live.then(|| view! { <rematch::LastWord /> })}
            {remark.map(|words| paragraph("remark", words))}
            {story.map(|words| paragraph("story", words))}
        </div>
    }
    .into_any()
}

fn details(info: Memo<GameInfo>, finished: &Finished, status: Status) -> Vec<AnyView> {
    let GameInfo { id, against, series, mission, .. } = info.get();
    if let Some(result) = use_app().race_result() {
        return vec![
            view! { <RaceScore result names=text::players(&info.read()) you=Some(Side::One) /> }
                .into_any(),
        ];
    }
    if let Some(mission) = mission {
        let this_try = mission.duel_stars(finished.battle(), finished.hinted);
        let prizes = this_try.has(0).then(|| view! { <verdict::Unlocked mission /> });
        return vec![view! { <verdict::Goals mission this_try /> {prizes} }.into_any()];
    }
    let particular = match (against, finished.battle().knowledge(Side::One), series) {
        (Against::Daily, Some(it), _) => {
            let standing = hunt::standing(info, Signal::stored(it.clone()), true);
            Some(vec![hunt::judgement(info, it), standing].into_any())
        }
        (Against::Challenge, ..) => {
            return vec![
                view! { <DuelLink label=t!(send_link_back) status /> <p>{t!(after_reply)}</p> }
                    .into_any(),
            ];
        }
        (.., Some(series)) => {
            Some(score(&text::players(&info.read()), series.after(finished.outcome().winner).score))
        }
        _ => rewards::stars_won(finished),
    };
    let offer = (against == Against::Live).then(|| view! { <rematch::RematchNews /> }.into_any());
    [particular, offer, rewards::figures(id, finished), Some(rewards::medals(id))]
        .into_iter()
        .flatten()
        .collect()
}

fn boards(info: &GameInfo, finished: &Finished) -> Vec<AnyView> {
    let (names, main_side) = (text::players(info), finished.main_side());
    let board = |(shooter, class, label): (Side, &'static str, &str)| {
        let (knowledge, fleet) =
            (finished.battle().knowledge(shooter)?, finished.game().fleet(!shooter)?);
        let scene = if shooter == main_side {
            Scene::revealed(knowledge, fleet)
        } else {
            Scene::own(knowledge, Some(fleet))
        };
        let label =
            if info.is_shared() { t!(fleet_of, name = names[!shooter]) } else { label.to_owned() };
        let livery =
            if shooter == main_side { info.their_livery.clone() } else { Livery::default() };
        let board = view! {
            <div class=class data-hull=livery.hull data-flag=livery.flag>
                <p class="caption" aria-hidden="true">{label.clone()}</p>
                <Board scene=scene.at_rest() label=label.clone() fit=Fit::Shrinks />
            </div>
        };
        Some(board.into_any())
    };
    let seas = [(main_side, "first", t!(enemy_waters)), (!main_side, "second", t!(your_fleet))];
    seas.into_iter().filter_map(board).collect()
}
