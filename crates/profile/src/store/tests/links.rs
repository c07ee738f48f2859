use battleship_core::Rules;

use super::*;
use crate::{
    formats::link::Link,
    game::{duel::link_to_send, race::Race, session::Slot},
    name::Name,
    store::Known,
    tests::{hits, races::race_after, scripted},
};

/// Over in one shot.
fn tiny() -> Rules {
    "5x5:1".parse().unwrap()
}

fn race() -> Race {
    race_after(&scripted(1, tiny(), Level::Easy, &hits(1), ""), 0, &[])
}

fn deployed(tab: &Tab, session: &Session) -> Session {
    tab.store.act_as_seen(session, Action::Deploy(Side::One, fleet(tiny().setup(), 1))).unwrap()
}

/// Whether each listed game is the player's to send.
fn unsent(tab: &Tab) -> Vec<bool> {
    tab.store.open_games().iter().map(|(_, game)| game.is_unsent).collect()
}

#[test]
fn the_oldest_races_make_way_and_their_links_give_no_second_try() {
    let tab = Tab::on(&Disk::default());
    let link = |nth: u64| Link::Race(Id(SplitMix(nth).draw()), race());
    let run = |nth| tab.give_up(&tab.store.open_link(link(nth), false).unwrap()).slot();
    let slots: Vec<_> = (0..55).map(run).collect();
    let is_kept = |&slot: &Slot| tab.store.session(slot).is_some();
    assert!(!slots[..5].iter().any(is_kept) && slots[5..].iter().all(is_kept));

    let elsewhere = Tab::on(&Disk::default());
    elsewhere.store.import(&tab.store.export()).unwrap();
    for store in [tab.store, elsewhere.store] {
        assert_eq!(store.open_link(link(0), true), None);
        assert!(
            matches!(store.recognise(&link(0)), Some(Known::RanRace(run)) if run.turns.is_none())
        );
    }
}

#[test]
fn a_race_knows_its_sender_and_its_runner() {
    let [sender, friend, stranger] = [(); 3].map(|()| Tab::on(&Disk::default()));
    let link = Link::Race(Id(7), race());
    sender.store.note_race_sent(Id(7));
    assert_eq!(sender.store.open_link(link.clone(), false), None);
    assert_eq!(sender.store.recognise(&link), Some(Known::SentRace));

    let run = friend.give_up(&friend.store.open_link(link.clone(), false).unwrap());
    let side = |tab: &Tab| tab.store.side_in_race(&run.race_result().unwrap());
    assert_eq!([&sender, &friend, &stranger].map(side), [Some(Side::Two), Some(Side::One), None]);
    assert!(sender.store.open_link(link, true).is_some());
}

#[test]
fn each_leg_of_a_duel_is_listed_as_unsent_until_it_is_sent() {
    let [ann, bob] = [(); 2].map(|()| Tab::on(&Disk::default()));
    let send = |tab: &Tab, leg: &Session| {
        tab.store.act(leg.slot(), Action::SendLink).unwrap();
        link_to_send(leg, Name::default())
    };
    let invitation =
        deployed(&ann, &ann.store.begin(Session::invitation(Id(1), tiny(), false, None)));
    assert_eq!(unsent(&ann), [true]);
    let challenge = send(&ann, &invitation).unwrap();

    let hunt = bob.give_up(&deployed(&bob, &bob.store.open_link(challenge, false).unwrap()));
    let bob = bob.reloaded();
    assert_eq!(unsent(&bob), [true]);
    let reply = send(&bob, &hunt).unwrap();
    assert_eq!(unsent(&bob), [false]);

    let battle = ann.give_up(&ann.store.open_link(reply.clone(), false).unwrap());
    assert_eq!(unsent(&ann), [true, false]);
    let before_sending = ann.store.export();
    send(&ann, &battle);
    ann.store.import(&before_sending).unwrap();
    assert_eq!(unsent(&ann), [false]);

    ann.store.remove(Key::Save(battle.slot()));
    assert_eq!(ann.store.recognise(&reply), Some(Known::FoughtDuel(battle.id)));
}
