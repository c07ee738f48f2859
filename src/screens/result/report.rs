//! What a finished game came to: its story, its figures and its medals.

use battleship_core::Side;
use battleship_profile::{
    game::{against::Against, finished::Finished, standings, story::story},
    id::Id,
    progress::{
        achievements::{Achievements, Medal, stars_for},
        player_record::PlayerRecord,
        stars::MOST_STARS,
    },
};
use leptos::prelude::*;

use super::{Ended, hunt};
use crate::{
    app::use_app,
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{DuelLink, FetchedDrawing, Goals, HuntDay, RaceScore, Score, Unlocked},
};

#[component]
pub(super) fn Report(game: Ended) -> impl IntoView {
    let (info, finished) = (game.info.get(), game.finished.get_value());
    let report = match (game.race.get_value(), info.mission) {
        (Some(result), _) => view! { <RaceScore result names=text::players(&info) you=Some(Side::One) /> }.into_any(),
        (_, Some(mission)) => {
            let this_try = mission.duel_stars(finished.battle(), finished.hinted);
            let prizes = this_try.has(0).then(|| view! { <Unlocked mission /> });
            view! { <Goals mission this_try /> {prizes} }.into_any()
        }
        _ if game.is_half_a_duel() => view! { <DuelLink label=t!(send_link_back) status=game.status /> <p>{t!(after_reply)}</p> }.into_any(),
        _ => view! { <BattleReport game /> }.into_any(),
    };
    view! { <div class="card snug report">{report}</div> }
}

#[component]
fn BattleReport(game: Ended) -> impl IntoView {
    let (app, info, finished) = (use_app(), game.info.get(), game.finished.get_value());
    // Filing the game is what awards its stars and medals.
    let best = best(&app.file_games(), info.id);
    let (names, winner) = (text::players(&info), finished.outcome().winner);
    let story = story(&finished)
        .map(|it| text::story(it, info.rules.setup(), &names[!finished.main_side()]));
    let next_star = next_star(&finished, &app.achievements());
    view! {
        {info.series.map(|it| view! { <Score names wins=it.after(winner).score /> })}
        <Figures game best />
        <p>
            <b>{story} " " <RemountedText text=move || hunt::judgement(game) /></b> " "
            <span>{next_star}</span>
        </p>
        {info.daily.map(|hunt| view! { <HuntDay daily=hunt.daily /> })}
        <NewMedals game=info.id />
    }
}

/// Nothing, if the player never fired.
#[component]
fn Figures(game: Ended, best: String) -> impl IntoView {
    let finished = game.finished.get_value();
    let (side, setup) = (finished.main_side(), finished.battle().setup());
    let (turns, hit_rate) = (finished.tally(side).turns(), finished.tally(side).hit_rate()?);
    let caption = Signal::derive(move || {
        let par = hunt::par(game).map(|par| t!(par_caption, par));
        let unit = t!(turns_caption, id = text::counted_in(setup), count = turns);
        text::dotted(&[&unit, par.as_ref().unwrap_or(&best)])
    });
    let left = (!finished.battle().is_solo()).then(|| {
        let figure = format!("{}/{}", finished.units_left(side), setup.unit_count());
        view! { <Figure figure caption=t!(left_caption, id = text::craft(setup)) /> }
    });
    Some(view! {
        <ul class="tallies">
            <Figure figure=turns.to_string() caption />
            {left}
            <Figure figure=format!("{hit_rate}%") caption=t!(hit_rate) />
        </ul>
    })
}

#[component]
fn Figure(figure: String, #[prop(into)] caption: Signal<String>) -> impl IntoView {
    view! { <li><b>{figure}</b> " " <small><RemountedText text=caption /></small></li> }
}

/// A daily's par may bring one after the screen has opened.
#[component]
fn NewMedals(game: Id) -> impl IntoView {
    let app = use_app();
    let earned = Memo::new(move |_| app.achievements().earned_by(game).collect::<Vec<_>>());
    let item = |medal: Medal| {
        let id = medal.id();
        view! {
            <li class="prize">
                <FetchedDrawing folder="medals" name=id />
                <p>{t!(medal, id)} " " <small>{t!(about_medal, id)}</small></p>
            </li>
        }
    };
    remounted(move || {
        let items: Vec<_> = earned.get().into_iter().map(item).collect();
        (!items.is_empty())
            .then(|| view! { <ul class="new-medals" aria-label=t!(new_medals)>{items}</ul> })
    })
}

/// How the game compares with the player's quickest of its kind. Empty if there is no other.
fn best(record: &PlayerRecord, game: Id) -> String {
    let entry = record.entry(game).filter(|entry| entry.against != Against::PassAndPlay);
    match entry.and_then(|entry| Some((entry, record.best_besides(entry)?))) {
        Some((entry, best)) if entry.is_cleared() && entry.shots < best => t!(new_best, best),
        Some((_, best)) => t!(old_best, best),
        None => String::new(),
    }
}

/// After a win against the computer, what the next star takes.
fn next_star(finished: &Finished, achievements: &Achievements) -> Option<String> {
    let (level, count, setup) =
        (finished.against().level()?, stars_for(finished), finished.battle().setup());
    Some(match (count, achievements.stars(finished.kind(), level).max(count)) {
        (0, _) => return None,
        (_, 1) => t!(second_star).to_owned(),
        (_, 2) => t!(third_star, id = text::craft(setup), count = standings::clear_margin(setup)),
        (MOST_STARS, _) => t!(all_stars).to_owned(),
        _ => t!(all_stars_held).to_owned(),
    })
}
