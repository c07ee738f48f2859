//! What a finished game came to: its figures, its stars and its medals.

use leptos::prelude::*;

use crate::{
    model::{
        achievements::{Achievements, stars_for},
        against::Against,
        finished::Finished,
        id::Id,
        standings,
    },
    redraw::{dynamic, paragraph},
    screens::medal::medal,
    state::App,
    store::Key,
    text::{self, t},
    widgets::stars,
};

pub fn figures(id: Id, finished: &Finished) -> Option<AnyView> {
    let (main_side, setup) = (finished.main_side(), finished.battle().setup());
    let ours = finished.battle().knowledge(main_side).filter(|it| !it.shots().is_empty())?;
    let (shots, hits) = (ours.shots().len(), standings::hits(ours));
    let record = App::current().store.archive();
    let entry = record.entry(id).filter(|entry| entry.against != Against::PassAndPlay);
    let against_best = entry.and_then(|entry| Some((entry, record.best_besides(entry)?)));
    let shots_caption = match against_best {
        Some((entry, best)) if entry.is_cleared() && entry.shots < best => t!(shots_new_best, best),
        Some((_, best)) => t!(shots_and_best, best),
        None => t!(shots_caption).to_owned(),
    };
    let left = (!finished.battle().is_solo()).then(|| {
        let left = format!("{}/{}", finished.units_left(main_side), setup.unit_count());
        (left, t!(left_caption, id = text::craft(setup)).to_owned())
    });
    let accuracy = format!("{}%", (hits * 100 + shots / 2) / shots);
    let figures = [
        Some((ours.turns().to_string(), shots_caption)),
        left,
        Some((accuracy, t!(accuracy_caption).to_owned())),
    ];
    let item = |(figure, caption)| view! { <li><b>{figure}</b> " " <small>{caption}</small></li> };
    Some(
        view! { <ul class="figures">{figures.into_iter().flatten().map(item).collect_view()}</ul> }
            .into_any(),
    )
}

/// This game's stars against the computer, and what the next one takes.
pub fn stars_won(finished: &Finished) -> Option<AnyView> {
    let (count, setup) =
        (finished.against().level().map(|_| stars_for(finished))?, finished.battle().setup());
    let next = match count {
        0 => return None,
        1 => t!(second_star).to_owned(),
        2 => t!(third_star, id = text::craft(setup), count = standings::clear_margin(setup)),
        _ => t!(all_stars).to_owned(),
    };
    Some(
        view! { <div class="stars-won">{stars(count)} {paragraph("quiet", next)}</div> }.into_any(),
    )
}

/// A daily's par may bring one after the screen has opened.
pub fn medals(id: Id) -> AnyView {
    let app = App::current();
    let earned = Memo::new(move |_| {
        app.watch::<Achievements>(Key::Achievements).earned_by(id).collect::<Vec<_>>()
    });
    dynamic(move || {
        let items: Vec<_> = earned.get().into_iter().map(|it| medal(it, true)).collect();
        (!items.is_empty())
            .then(|| view! { <ul class="medal-list" aria-label=t!(new_medals)>{items}</ul> })
    })
}
