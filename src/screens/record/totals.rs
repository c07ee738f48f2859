//! The games, wins and scores against each opponent.

use battleship_profile::{
    game::{against::Against, game_kind::GameKind},
    progress::player_record::PlayerRecord,
};
use leptos::prelude::*;

use crate::text::{self, t, tenths};

#[component]
pub fn Totals(record: Memo<PlayerRecord>, kind: GameKind) -> impl IntoView {
    let row = |against: Against| {
        let totals = Some(record.read().totals(kind, against)).filter(|it| it.games > 0)?;
        let figures = [
            Some(totals.games.to_string()),
            // In Pass & Play neither player is "you", and a challenge is only half a duel.
            (!matches!(against, Against::PassAndPlay | Against::Challenge))
                .then(|| totals.wins.to_string()),
            totals.best.map(|best| best.to_string()),
            totals.mean_shots().map(tenths),
        ];
        let cells = figures.map(|figure| view! { <td>{figure.unwrap_or("–".to_owned())}</td> });
        Some(view! { <tr><th scope="row">{text::against(against)}</th>{cells}</tr> })
    };
    let rows: Vec<_> = Against::ALL.into_iter().filter_map(row).collect();
    let headings =
        [t!(column_opponent), t!(column_games), t!(column_wins), t!(column_best), t!(column_mean)]
            .map(|it| view! { <th scope="col">{it}</th> });
    (!rows.is_empty()).then(|| {
        view! {
            // With large text it scrolls sideways, and the keyboard must be able to do that.
            <div class="record-totals" tabindex="0">
                <table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>
            </div>
        }
    })
}
