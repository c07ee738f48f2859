//! The battle, as one side sees it.

mod aftermath;
mod exchange;
mod hint;
mod post;
mod roster;
mod sketchpad;

use battleship_core::{Game, Knowledge, Side};
use leptos::prelude::*;

pub use exchange::latest_shots;
pub use hint::legend;

use super::daily;
use crate::{
    board::{Board, Input, Mark, Scene},
    model::{order::Order, rival::Rival, session::Session},
    text::text,
    widgets::{Bar, Button, CommandField, Confirm, Console, Icon, Sea, Stage, live, paragraph},
};
use aftermath::Aftermath;
use post::Post;
use roster::Rosters;

#[component]
pub fn Battle(session: Memo<Session>, side: Side, face_up: bool) -> AnyView {
    let post = Post::new(session, side);
    let Post { mode, gunner, status, hint, sketchpad, cursor, .. } = post;
    let rival = session.read().rival.clone();
    let is_solo = rival.against().is_solo();

    let Aftermath { game, knowledge, status_lines } = Aftermath::of(post);
    let known = Memo::new(move |_| Scene::enemy(&knowledge.read()));
    let scene = Memo::new(move |_| {
        let mut scene = known.get().with_marks_of(&gunner.knowledge.read());
        if let Some(advice) = hint.advice() {
            scene = scene.with_advice(&advice);
        }
        if !face_up {
            scene = sketchpad.draw_on(scene);
        }
        match post.aim.get() {
            Some(square) => scene.with_mark(square, Mark::Aim, text().aimed),
            None => scene,
        }
    });
    let input = Input { cursor, on_gesture: Callback::new(move |gesture| post.handle(gesture)) };
    let obey = Callback::new(move |order| post.obey(order, &scene.read_untracked()));
    let console = Console::new(mode, status, obey).with_rotation(mode.has_planes());
    let is_sketching = Memo::new(move |_| sketchpad.is_open());
    let caption = (text().waters_of)(&text().opponent(&rival, side));
    let daily = matches!(rival, Rival::Daily { .. }).then(|| daily::standing(session));
    let words =
        if daily.is_some() { text().confirm_giving_up_daily } else { text().confirm_giving_up };

    view! {
        <Stage mode class=if is_solo { "single battle" } else { "pair battle" } console>
            <Bar title=text().battle lines=move || status_lines.get() />
            <Sea class="first" caption>
                <Board scene label=text().enemy_waters input />
            </Sea>
            {own_waters(game, side, face_up)}
            <div class="panel">
                <Rosters game side names=text().roster_titles(&session.read(), side) />
                {daily}
                <div class="note">{note(post, knowledge)}</div>
            </div>
            {live(move || if is_sketching.get() { sketchpad.tools() } else { tools(post, console, face_up) })}
            <Confirm open=post.asks_to_give_up words on_confirm=move || gunner.give_up() />
        </Stage>
    }
    .into_any()
}

/// Nothing in a solo game, where nobody fires back.
fn own_waters(game: Memo<Game>, side: Side, face_up: bool) -> Option<AnyView> {
    game.read().hunt(!side)?;
    let incoming = Memo::new(move |_| game.read().hunt(!side).cloned().expect("checked above"));
    let scene = Memo::new(move |_| {
        let incoming = incoming.read();
        Scene::own(incoming.knowledge(), (!face_up).then(|| incoming.fleet()))
    });
    let board = view! {
        <Sea class="second" caption=text().your_fleet><Board scene label=text().your_fleet /></Sea>
    };
    Some(board.into_any())
}

/// The hint's legend, or a tip in a first game.
fn note(post: Post, knowledge: Memo<Knowledge>) -> AnyView {
    let tip = Memo::new(move |_| {
        let wanted = post.app.settings.read().tips;
        wanted.then(|| exchange::tip(&knowledge.read(), post.aims_first()).to_owned())
    });
    live(move || match post.hint.advice() {
        Some(advice) => Some(legend(post.mode, &advice)),
        None => tip.get().map(|tip| paragraph("tip", tip)),
    })
}

fn tools(post: Post, console: Console, face_up: bool) -> AnyView {
    let hint = post.hint;
    let hint = untrack(|| hint.is_offered()).then(|| {
        view! {
            <Button label=text().hint class="tool" icon=Icon::Hint pressed=move || hint.is_on() on_press=move || hint.toggle() />
        }
    });
    // Face up, notes could not be kept from the other player.
    let pencil = (!face_up).then(|| {
        view! { <Button label=text().pencil class="tool" icon=Icon::Pencil on_press=move || post.take_up_pencil() /> }
    });
    let fire = untrack(|| post.aims_first()).then(|| {
        view! { <Button label=text().fire class="primary" icon=Icon::Fire on_press=move || post.fire_at_aim() /> }
    });
    let example = if fire.is_some() { "B7" } else { text().square_example };
    view! {
        <div class="tools">
            <Button label=text().give_up class="tool" icon=Icon::Flag on_press=move || post.asks_to_give_up.set(true) />
            <Button label=text().keys class="tool roomy" icon=Icon::Keys on_press=move || _ = console.run(Order::ListKeys) />
            <CommandField console example form=text().type_a_square />
            {pencil}
            {hint}
            {fire}
        </div>
    }
    .into_any()
}
