//! News that flashes up behind the boards. The status tells a screen reader the same.

use battleship_core::{Answer, Weapon};
use battleship_profile::game::{pace::Pace, standings};
use leptos::prelude::*;

use super::Battlefield;
use crate::{
    play::Play,
    remount::remounted,
    text::{self, t},
};

#[derive(Clone, PartialEq)]
struct Banner {
    /// How many moves had landed, so that the same words can be news twice.
    after: usize,
    title: String,
    units_left: usize,
    is_loss: bool,
    /// How many beats it waits for, so that it comes with its blast.
    delay: usize,
}

#[component]
pub(super) fn Banners(field: Battlefield) -> impl IntoView {
    let news = Memo::new(move |_| {
        let Play { side, moment, pace, .. } = field.play;
        let is_wanted = pace.get() == Pace::Show && moment.read().flight_of(side).is_none();
        is_wanted.then(|| incoming(field.play).or_else(|| sinking(field))).flatten()
    });
    remounted(move || {
        let Banner { title, units_left: count, is_loss, delay, .. } = news.get()?;
        Some(view! {
            <p class="banner" class:loss=is_loss aria-hidden="true" style=("--delay", delay.to_string())>
                <b>{title}</b> " " {(count > 0).then(|| t!(units_left, count))}
            </p>
        })
    })
}

/// The other side's weapon, as it sets off.
fn incoming(play: Play) -> Option<Banner> {
    let moment = play.moment.read();
    let weapon: Weapon = moment.flight_of(!play.side)?.action.weapon()?;
    let title = t!(incoming, weapon = text::weapon(weapon));
    Some(Banner { after: moment.landed.len(), title, units_left: 0, is_loss: true, delay: 0 })
}

/// What the latest move has destroyed.
fn sinking(Battlefield { play, shown, .. }: Battlefield) -> Option<Banner> {
    let (moment, shown) = (play.moment.read(), shown.read());
    let played = moment.landed.last()?;
    let (knowledge, shots) =
        (shown.battle.knowledge(played.side)?, standings::shots_in(&played.reports));
    let units_left = if knowledge.is_won() { 0 } else { standings::units_left(knowledge) };
    let nth = shots.iter().rposition(|shot| shot.answer.destroyed() || units_left == 0)?;
    let is_loss = played.side != play.side;
    let title = match (shots[nth].answer, is_loss) {
        (_, false) if units_left == 0 => t!(banner_won).to_owned(),
        (_, true) if units_left == 0 => t!(banner_beaten).to_owned(),
        (Answer::Sunk(class), false) => t!(banner_sunk, ship = text::class(class)),
        (Answer::Sunk(class), true) => t!(banner_lost, ship = text::class(class)),
        (_, false) => t!(banner_downed).to_owned(),
        (_, true) => t!(banner_plane_lost).to_owned(),
    };
    let delay = if played.action.weapon().is_some() { 2 } else { nth };
    Some(Banner { after: moment.landed.len(), title, units_left, is_loss, delay })
}
