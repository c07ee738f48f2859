use battleship_core::BySide;
use battleship_live::{Match, Phrase, Player};

use super::*;
use crate::{
    formats::link::Link,
    game::session::LiveAction,
    name::Name,
    store::Known,
    tests::{
        finished, friends,
        live::{begun, deployed, frame_of, news, tell},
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
fn an_invite_is_known_to_have_been_played_after_its_save_has_gone() {
    let [mut host, mut guest] = begun();
    let link = Link::Live(host.live().unwrap().invite().clone());
    host.apply(Action::Play(Side::One, Move::GiveUp));
    let before = [host.clone(), guest.clone()];
    tell(&host, &mut guest);
    tell(&guest, &mut host);
    for (own, friend) in before.into_iter().zip([guest, host]) {
        let tab = Tab::on(&Disk::default());
        assert_eq!(tab.store.recognise(&link), None);
        hear(&tab, &tab.store.begin(own.clone()), &friend);
        assert_eq!(tab.store.open_link(link.clone(), false).unwrap().id, own.id);
        tab.store.remove(Key::Save(own.slot()));
        let known = tab.reloaded().store.recognise(&link);
        assert_eq!(known, Some(Known::PlayedLive { review: Some(own.id) }));
    }
}

#[test]
fn an_invite_can_be_discarded_and_a_battle_cannot() {
    let (tab, guest, _) = guest_and_host();
    let invite = deployed(Match::host(CLASSIC, Player::default(), 0, &mut || [3; 32]));
    let invite = tab.store.begin(invite);
    assert!(invite.overview().may_be_discarded(0) && !guest.overview().may_be_discarded(0));
    tab.store.discard(Key::Save(invite.slot()));
    assert_eq!(tab.store.open_games().len(), 1);
    assert!(tab.store.session(invite.slot()).unwrap().needs_relays(), "a guest must be told");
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
fn a_game_whose_fleet_has_not_come_in_a_day_is_still_listened_for() {
    let (tab, guest, _) = guest_and_host();
    let guest = tab.give_up(&guest);
    hear(&tab, &guest, &guest);
    let quiet = Action::Live(LiveAction::NoteQuiet(Match::SILENCE_SECONDS));
    assert!(!tab.store.act(guest.slot(), quiet).unwrap().needs_relays());
    assert_eq!((tab.store.games_on_relays(None).len(), tab.disk.recorded()), (1, 0));
}

#[test]
fn the_room_that_a_live_game_takes_at_its_start_lasts_for_the_longest_game() {
    let (rules, tab) = ("12x12:1,1".parse().unwrap(), Tab::on(&Disk::default()));
    let name = "𠀀".repeat(24);
    let player = Player { name: &name, ..Player::default() };
    let host = deployed(Match::host(rules, player, 0, &mut || [1; 32]));
    let invite = host.live().unwrap().invite().clone();
    let mut both = [deployed(Match::join(invite, player, 0, &mut || [2; 32])), host];
    let length = |session: &Session| {
        tab.store.begin(session.clone());
        tab.disk.get(&Key::Save(session.slot()).to_string()).unwrap().len()
    };
    let at_start = length(&both[1]);
    for turn in 0..2 * 142 {
        let [shooter, target] = both.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        tell(target, shooter);
        let open = shooter.battle().unwrap().knowledge(Side::One).unwrap().unshot();
        let fleet = target.own_fleet(Side::One).unwrap();
        let shot = Move::shot(open.into_iter().find(|&it| fleet.unit_at(it).is_none()).unwrap());
        assert!(shooter.apply(Action::Play(Side::One, shot.clone())));
        assert!(shooter.apply(Action::Live(LiveAction::ReleaseMove(shot))));
    }
    assert_eq!(length(&both[1]), at_start);
}

#[test]
fn a_live_game_is_outdated_in_storage_only_if_an_older_copy_is_there() {
    let (tab, guest, host) = guest_and_host();
    tab.disk.fill();
    tab.give_up(&guest);
    tab.store.begin(host.clone());
    assert!(tab.store.has_outdated_copy(guest.slot()) && !tab.store.has_outdated_copy(host.slot()));
    tab.disk.free();
    tab.store.flush();
    assert!(!tab.store.has_outdated_copy(guest.slot()));
}

#[test]
fn the_score_of_two_players_outlasts_other_games() {
    let (tab, names) = (Tab::on(&Disk::default()), BySide::from_fn(|_| Name::new("Kim")));
    let last = tab.store.begin(finished(friends(1, CLASSIC, "Kim")));
    tab.battle();
    let kept = tab.reloaded().store.series_between(&names).unwrap();
    assert_eq!((kept.games(), Some((names, kept))), (4, last.series_to_continue()));
}
