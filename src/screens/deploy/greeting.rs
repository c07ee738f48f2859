//! The computer's welcome, and the player's running score against it. In a duel of the Voyage, its
//! challenge and the goals.

use battleship_profile::{
    game::{session::shown::GameInfo, standings::Mood},
    progress::player_record::PlayerRecord,
    store::Key,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::use_app,
    platform::clock,
    redraw::{dynamic_text, paragraph},
    screens::verdict,
    text::{self, t},
    widgets::face,
};

pub fn greeting(info: &GameInfo) -> Option<AnyView> {
    let (app, level, against) = (use_app(), info.against.level()?, info.against);
    if let Some(mission) = info.mission {
        let challenge = view! {
            <div class="host challenger">{face(level, Mood::Glad)} {paragraph("remark", t!(sea_duel, id = mission.sea().id()))}</div>
            {view! { <verdict::Goals mission /> }}
        };
        return Some(challenge.into_any());
    }
    let (kind, totals) = (info.kind(), RwSignal::new(None));
    // A long record takes a while to read, and the board must not wait for it.
    spawn_local(async move {
        clock::painted().await;
        let record: PlayerRecord = app.store.load_or_default(Key::Record);
        totals.try_set(Some(record.totals(kind, against)).filter(|it| it.games > 0));
    });
    let score = move || {
        let score = totals.get().map(|it| (it.wins, it.games.saturating_sub(it.wins)));
        let name = text::character(level);
        score.map_or(text::opponent(level), |(wins, losses)| t!(running_score, wins, losses, name))
    };
    let remark = app.settings_now().remarks.then(|| paragraph("remark", t!(welcome, id = level)));
    let greeting = view! {
        <div class="host greeting">
            {face(level, Mood::Glad)}
            <div>{remark} <p class="strong">{dynamic_text(score)}</p></div>
        </div>
    };
    Some(greeting.into_any())
}
