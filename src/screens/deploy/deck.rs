//! Behind the board: the opponent, what they say, and what the player should know before the battle.

use battleship_core::{Side, TurnRule};
use battleship_engine::Level;
use battleship_profile::game::{
    against::Against, game_kind::GameKind, session::shown::GameInfo, standings::Mood,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::use_app,
    platform::clock,
    remount::RemountedText,
    text::{self, t},
    widgets::{Character, Goals, Host, Speech},
};

#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn DeployDeck(info: GameInfo, side: Side) -> impl IntoView {
    let settings = use_app().settings.get();
    // At a shared device the other player is looking away.
    let who =
        Character::of(&info, if info.is_shared() { side } else { Side::Two }, settings.avatar);
    let level = info.against.level().filter(|_| info.mission.is_none());
    let notes: Vec<_> = [errand(&info), reminder(&info)].into_iter().flatten().collect();
    let words = match (info.mission, level) {
        (Some(id), _) => t!(mission_briefing, id),
        (_, Some(id)) if settings.remarks && notes.is_empty() => t!(welcome, id),
        _ => "",
    };
    let challenge = info.mission.map(|it| t!(sea_duel, id = it.sea().id()));
    // These can make it scroll on a phone, and keys must reach the rest.
    let tabindex = (info.mission.is_some() || !notes.is_empty()).then_some("0");
    view! {
        <div class="deck">
            <Host who mood=Mood::Glad />
            <div class="note" tabindex=tabindex>
                {challenge.map(|words| view! { <p class="speech challenge">{words}</p> })}
                <Speech text=words />
                {info.mission.map(|mission| view! { <Goals mission /> })}
                {notes.into_iter().map(|words| view! { <p class="chip">{words}</p> }).collect_view()}
                {level.map(|level| view! { <RunningScore game=info.kind() level /> })}
            </div>
        </div>
    }
}

/// The opponent's name, and then the player's wins and losses against them if there are any.
#[component]
fn RunningScore(game: GameKind, level: Level) -> impl IntoView {
    let (app, words) = (use_app(), RwSignal::new(text::opponent(level)));
    // A long record takes a while to read, and the board must not wait for it.
    spawn_local(async move {
        clock::painted().await;
        let totals = app.record().totals(game, Against::Computer(level));
        let (wins, losses) = (totals.wins, totals.games.saturating_sub(totals.wins));
        if totals.games > 0 {
            words.try_set(t!(running_score, wins, losses, name = text::character(level)));
        }
    });
    view! { <p class="chip"><RemountedText text=words /></p> }
}

/// What a duel by link asks of the player.
fn errand(info: &GameInfo) -> Option<String> {
    match info.against {
        Against::Challenge => Some(t!(challenged_by, name = text::players(info)[Side::Two])),
        _ => info.invitation.map(|_| t!(invite_next).to_owned()),
    }
}

/// Those who are invited did not choose the rules. Others are reminded of the less usual ones.
fn reminder(info: &GameInfo) -> Option<String> {
    let sentence = text::rules(info.rules);
    if info.against == Against::Challenge {
        return Some(t!(labelled_sentence, label = text::game(info.kind()), sentence));
    }
    let is_usual = info.rules.setup().mode().is_some() && info.rules.turn() == TurnRule::OneShot;
    (!is_usual && info.mission.is_none()).then_some(sentence)
}
