//! The one aside beside the boards: a hint's legend, the computer's remark, or a tip.

use leptos::prelude::*;

use super::{exchange, state::BattleState};
use crate::{
    model::remarks::{self, Moment},
    redraw::{dynamic, paragraph},
    screens::legend::legend,
    text::{self, t},
};

pub fn note(state: BattleState) -> AnyView {
    let remark = Memo::new(move |_| remark(state));
    let tip = Memo::new(move |_| {
        let is_wanted = state.app.settings.read().tips && !state.is_salvo();
        Some(exchange::tip(&state.knowledge.read())).filter(|tip| is_wanted && !tip.is_empty())
    });
    let aside = move || match (state.hint.advice(), tip.get()) {
        (Some(advice), _) => Some(legend(state.setup, &advice)),
        (None, Some(tip)) => Some(paragraph("tip", tip)),
        (None, None) if state.info.read().against.is_solo() => {
            Some(paragraph("tip", t!(hunt_goal)))
        }
        (None, None) => remark.get().map(|words| paragraph("remark", words)),
    };
    let aside = move || state.remote.and_then(|remote| remote.aside.run(())).or_else(aside);
    view! { <div class="note">{dynamic(aside)}</div> }.into_any()
}

/// It is in no live region, so it never talks over the shots.
fn remark(state: BattleState) -> Option<String> {
    let info = state.info.read();
    let level = info.against.level().filter(|_| state.app.settings.read().remarks)?;
    Some(match (remarks::remark(&state.playback.shown.read(), info.id)?, info.recollection) {
        (Moment::Greeting, Some(it)) => {
            t!(
                admiral_recalls,
                count = it.games,
                square = text::square(state.setup.grid(), it.favourite)
            )
        }
        (moment, _) => text::remark(level, moment).to_owned(),
    })
}
