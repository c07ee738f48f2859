//! What a finished game came to: its figures, its stars and its medals.

use battleship_profile::{
    game::{against::Against, finished::Finished, standings},
    id::Id,
    progress::{
        achievements::{Achievements, stars_for},
        stars::MOST_STARS,
    },
    store::Key,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    redraw::{dynamic, paragraph},
    text::{self, t},
    widgets::{MedalItem, stars},
};

pub fn figures(id: Id, finished: &Finished) -> Option<AnyView> {
    let (main_side, setup) = (finished.main_side(), finished.battle().setup());
    let ours = finished.tally(main_side);
    let hit_rate = format!("{}%", ours.hit_rate()?);
    let record = use_app().store.archive();
    let entry = record.entry(id).filter(|entry| entry.against != Against::PassAndPlay);
    let against_best = entry.and_then(|entry| Some((entry, record.best_besides(entry)?)));
    let best = match against_best {
        Some((entry, best)) if entry.is_cleared() && entry.shots < best => t!(new_best, best),
        Some((_, best)) => t!(old_best, best),
        None => String::new(),
    };
    let caption = t!(turns_caption, id = text::counted_in(setup), count = ours.turns());
    let left = (!finished.battle().is_solo()).then(|| {
        let left = format!("{}/{}", finished.units_left(main_side), setup.unit_count());
        (left, t!(left_caption, id = text::craft(setup)).to_owned())
    });
    let figures = [
        Some((ours.turns().to_string(), text::dotted(&[&caption, &best]))),
        left,
        Some((hit_rate, t!(hit_rate).to_owned())),
    ];
    let item = |(figure, caption)| view! { <li><b>{figure}</b> " " <small>{caption}</small></li> };
    Some(
        view! { <ul class="figures">{figures.into_iter().flatten().map(item).collect_view()}</ul> }
            .into_any(),
    )
}

/// This game's stars against the computer, and what the next one takes.
pub fn stars_won(finished: &Finished) -> Option<AnyView> {
    let (level, count, setup) =
        (finished.against().level()?, stars_for(finished), finished.battle().setup());
    let achievements: Achievements = use_app().store.load_or_default(Key::Achievements);
    let next = match (count, achievements.stars(finished.kind(), level).max(count)) {
        (0, _) => return None,
        (_, 1) => t!(second_star).to_owned(),
        (_, 2) => t!(third_star, id = text::craft(setup), count = standings::clear_margin(setup)),
        (MOST_STARS, _) => t!(all_stars).to_owned(),
        _ => t!(all_stars_held).to_owned(),
    };
    Some(
        view! { <div class="stars-won">{stars(count)} {paragraph("quiet", next)}</div> }.into_any(),
    )
}

/// A daily's par may bring one after the screen has opened.
pub fn medals(id: Id) -> AnyView {
    let app = use_app();
    let earned = Memo::new(move |_| {
        app.watch::<Achievements>(Key::Achievements).earned_by(id).collect::<Vec<_>>()
    });
    dynamic(move || {
        let items: Vec<_> =
            earned.get().into_iter().map(|medal| view! { <MedalItem medal /> }).collect();
        (!items.is_empty())
            .then(|| view! { <ul class="medal-list" aria-label=t!(new_medals)>{items}</ul> })
    })
}
