//! The ordinary battle, with what a friend at another device adds to it.

use battleship_core::Side;
use battleship_live::{Delivery, Phrase, Standing};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{invite::duel_instead, words};
use crate::{
    model::session::shown::LiveView,
    redraw::{effect, dynamic_text, paragraph},
    screens::battle::{BattleScreen, Remote},
    state::{App, Relays},
    text::t,
    widgets::{Button, Dialog, Icon, SettingSwitch},
};

/// How long a phrase shows, and how long its sender must wait to say another.
const PHRASE_MS: u32 = 5000;
/// An answer that comes this soon needs no word of waiting.
const PROMPT_MS: u32 = 800;

pub fn draw(app: &'static App) -> AnyView {
    let game = app.live_view();
    let id = game.read().id;
    let delivery = Relays::start(app).delivery(id);
    let (ours, theirs) = (fresh_phrase(game, Side::One), fresh_phrase(game, Side::Two));
    let heard = Memo::new(move |_| theirs.get().filter(|_| app.settings.read().remarks));
    let is_cut_off = Memo::new(move |_| words::trouble(delivery.get()).is_some());
    let may_put_away =
        Memo::new(move |_| game.read().may_put_away && delivery.get() == Delivery::Sent);
    let put_away = move || app.change_live(id, &mut |game| _ = game.put_away());
    let aside = move |()| match (heard.get(), ours.get()) {
        _ if is_cut_off.get() => Some(duel_instead(app)),
        (Some(phrase), _) => Some(paragraph("remark", words::phrase(phrase))),
        (None, Some(phrase)) => {
            Some(paragraph("tip", t!(you_said, phrase = words::phrase(phrase))))
        }
        _ => may_put_away
            .get()
            .then(|| view! { <Button label=t!(put_away) on_press=put_away /> }.into_any()),
    };
    let is_fresh = has_just_fired(game);
    let turn = move |()| match is_fresh.get() && !is_cut_off.get() {
        true => String::new(),
        false => words::turn(&game.read(), delivery.get()),
    };
    let remote = Remote {
        turn: Callback::new(turn),
        may_fire: Callback::new(move |()| game.read().standing == Standing::OurTurn),
        tool: Callback::new(move |()| phrases(app, game, ours, heard)),
        aside: Callback::new(aside),
    };
    view! { <BattleScreen perspective=app.perspective() side=Side::One remote /> }.into_any()
}

/// Most answers come at once, and a screen reader would still be telling of their journey.
fn has_just_fired(game: Memo<LiveView>) -> Memo<bool> {
    let awaits = Memo::new(move |_| game.read().standing == Standing::AwaitingAnswer);
    let is_late = RwSignal::new(awaits.get_untracked());
    effect(move |_| {
        if !awaits.get() {
            is_late.set(false);
        }
        awaits.get().then(|| Timeout::new(PROMPT_MS, move || _ = is_late.try_set(true)))
    });
    Memo::new(move |_| awaits.get() && !is_late.get())
}

/// What that side has just said.
fn fresh_phrase(game: Memo<LiveView>, side: Side) -> RwSignal<Option<Phrase>> {
    let (said, fresh) = (Memo::new(move |_| game.read().said[side]), RwSignal::new(None));
    effect(move |earlier: Option<Timeout>| {
        let said = said.get().filter(|_| earlier.is_some());
        fresh.set(said.map(|(_, phrase)| phrase));
        Timeout::new(PHRASE_MS, move || _ = fresh.try_set(None))
    });
    fresh
}

fn phrases(
    app: &'static App,
    game: Memo<LiveView>,
    ours: RwSignal<Option<Phrase>>,
    heard: Memo<Option<Phrase>>,
) -> AnyView {
    let (id, open) = (game.read_untracked().id, RwSignal::new(false));
    let button = move |phrase: Phrase| {
        let is_first = phrase == Phrase::ALL[0];
        let say = move || {
            open.set(false);
            app.change_live(id, &mut |game| _ = game.say(phrase));
        };
        view! { <Button label=words::phrase(phrase) autofocus=is_first unavailable=move || ours.get().is_some() on_press=say /> }
    };
    let spoken = move || {
        let (label, phrase) = (untrack(|| words::friend(&game.read())), heard.get());
        phrase
            .map(|it| t!(labelled_sentence, label, sentence = words::phrase(it)))
            .unwrap_or_default()
    };
    view! {
        <Button label=t!(say) class="tool" icon=Icon::Say on_press=move || open.set(true) />
        <Dialog open title=t!(say)>
            <div class="phrases">{Phrase::ALL.into_iter().map(button).collect_view()}</div>
            <SettingSwitch label=t!(show_phrases) field=|it| &mut it.remarks />
            <Button label=t!(close) class="primary" on_press=move || open.set(false) />
        </Dialog>
        <p class="unseen" aria-live="polite">{dynamic_text(spoken)}</p>
    }
    .into_any()
}
