//! The verdict and the stars, between the two captains.

use battleship_profile::{
    game::{against::Against, remarks::Moment, standings::Mood},
    progress::achievements::stars_for,
};
use leptos::prelude::*;

use super::{Ended, hunt};
use crate::{
    app::use_app,
    remount::remounted,
    text::{self, t},
    widgets::{
        AFTER_FIRING_MS, Captain, Character, Host, Speech, StarRow, Verdict, guard_buttons_for,
    },
};

#[component]
pub(super) fn ResultScene(game: Ended, children: Children) -> impl IntoView {
    let (settings, info) = (use_app().settings.get(), game.info.get());
    let (side, is_won) = (game.finished.read_value().main_side(), game.is_won());
    let captain = |own| {
        let mood = is_won
            .map_or(Mood::Calm, |it| if it == (own == side) { Mood::Glad } else { Mood::Beaten });
        (Character::of(&info, own, settings.avatar), mood)
    };
    // A phone has room for one of them: the rival, if the rival has a face of their own.
    let has_rival = info.against == Against::Live || info.against.level().is_some();
    let (who, mood) = captain(if has_rival { !side } else { side });
    let other =
        (has_rival || info.is_shared()).then(|| captain(if has_rival { side } else { !side }));
    if game.is_half_a_duel() {
        guard_buttons_for(AFTER_FIRING_MS);
    }
    let is_triumph = is_won == Some(true) && !hunt::is_over_par(game);
    view! {
        <div class="meeting" class:shared=info.is_shared()>
            {(!game.is_half_a_duel()).then(|| view! { <Verdict title=game.verdict() is_won=is_triumph is_news=true /> })}
            {other.map(|(who, mood)| view! { <Captain who mood /> })}
            <div class="note">
                {remounted(move || stars(game).map(|count| view! { <StarRow count /> }))}
                <Speech text=last_word(game, settings.remarks) />
                {children()}
            </div>
            <Host who mood />
        </div>
    }
}

/// A duel of the Voyage has its stars beside its goals instead.
fn stars(game: Ended) -> Option<u8> {
    let info = game.info.read();
    match info.against {
        Against::Daily => hunt::stars(game),
        Against::Computer(_) if info.mission.is_none() => {
            Some(stars_for(&game.finished.read_value())).filter(|&count| count > 0)
        }
        _ => None,
    }
}

/// Empty unless the other side is the computer.
fn last_word(game: Ended, makes_remarks: bool) -> &'static str {
    let (info, is_won) = (game.info.read(), game.is_won() == Some(true));
    match (info.mission, info.against.level()) {
        (Some(mission), _) if is_won => t!(sea_beaten, id = mission.sea().id()),
        (_, Some(level)) if makes_remarks => {
            text::remark(level, if is_won { Moment::Loses } else { Moment::Wins })
        }
        _ => "",
    }
}
