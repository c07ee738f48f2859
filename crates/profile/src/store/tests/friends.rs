use battleship_core::BySide;
use battleship_live::Phrase;

use super::*;
use crate::{
    game::session::LiveAction,
    name::Name,
    tests::{
        finished, friends,
        live::{begun, frame_of, news, tell},
    },
};

/// The guest's tab with their save, and the host's session.
fn guest_and_host() -> (Tab, Session, Session) {
    let ([host, guest], tab) = (begun(), Tab::on(&Disk::default()));
    let guest = tab.store.begin(guest);
    (tab, guest, host)
}

fn hear(tab: &Tab, own: &Session, friend: &Session) {
    for log in news(&frame_of(friend), own) {
        tab.store.act(own.slot(), Action::Live(LiveAction::Receive(Box::new(log), 0)));
    }
}

#[test]
fn a_repeated_event_writes_nothing() {
    let (tab, guest, host) = guest_and_host();
    let before = tab.disk.writes.get();
    (0..3).for_each(|_| hear(&tab, &guest, &host));
    assert_eq!(tab.disk.writes.get(), before + 1);
}

#[test]
fn a_phrase_waits_until_it_is_read() {
    let (tab, guest, mut host) = guest_and_host();
    host.apply(Action::Live(LiveAction::Say(Phrase::BackSoon)));
    hear(&tab, &guest, &host);
    let tab = tab.reloaded();
    let waiting = tab.store.friends_waiting().remove(0);
    assert_eq!(waiting.live.unwrap().unread_phrase, Some(Phrase::BackSoon));
    tab.store.act(guest.slot(), Action::Live(LiveAction::ReadPhrases));
    assert_eq!(tab.store.friends_waiting(), []);
}

#[test]
fn a_win_that_comes_while_the_player_is_away_is_recorded_and_waits_to_be_seen() {
    let (tab, guest, mut host) = guest_and_host();
    host.apply(Action::Play(Side::One, Move::GiveUp));
    hear(&tab, &guest, &host);
    assert_eq!(tab.disk.recorded(), 1);
    assert_eq!(tab.store.friends_waiting().remove(0).live.unwrap().winner, Some(Side::One));
    tab.store.act(guest.slot(), Action::Live(LiveAction::SeeEnding));
    assert_eq!(tab.store.open_games(), []);
}

#[test]
fn a_game_that_was_given_up_stays_in_the_list_until_it_is_settled() {
    let (tab, guest, mut host) = guest_and_host();
    tab.give_up(&guest);
    let guest = tab.store.act(guest.slot(), Action::Live(LiveAction::SeeEnding)).unwrap();
    assert_eq!((tab.store.open_games().len(), tab.disk.recorded()), (1, 0));
    tell(&guest, &mut host);
    hear(&tab, &guest, &host);
    assert_eq!((tab.store.open_games().len(), tab.disk.recorded()), (0, 1));
}

#[test]
fn the_score_of_two_players_outlasts_other_games() {
    let (tab, names) = (Tab::on(&Disk::default()), BySide::from_fn(|_| Name::new("Kim")));
    let last = tab.store.begin(finished(friends(1, CLASSIC, "Kim")));
    tab.battle();
    let kept = tab.reloaded().store.series_between(&names).unwrap();
    assert_eq!((kept.games(), Some((names, kept))), (4, last.series_to_continue()));
}
