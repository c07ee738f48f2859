//! Live games as saves, links and entries. `crates/live` tests the protocol.

use battleship_core::{BySide, Fleet, Mode, Rules, Side};
use battleship_live::{Command, Courier, Match, Standing};

use crate::model::{
    duel::{self, Opened},
    export,
    id::Id,
    link::Link,
    name::Name,
    player_record::Entry,
    profile::Profile,
    seat::Move,
    session::{Action, Session},
    split_mix::SplitMix,
    stored,
};

fn deployed(game: Match) -> Session {
    let mut stream = SplitMix(game.id());
    let fleet = Fleet::draw_in(game.battle().setup(), |count| stream.next() as u32 % count);
    Session::between_devices(game, BySide::default(), false).with_fleet(Side::One, fleet)
}

fn connected(session: &Session) -> Courier {
    let mut courier = Courier::new(1);
    courier.carry(session.live());
    courier.orders(0, &mut || [3; 32]);
    courier.opened(0);
    courier.orders(0, &mut || [3; 32]);
    courier.take_reply(0, r#"["EOSE","games"]"#);
    courier
}

/// The side's event, as a relay would serve it.
fn frame_of(session: &Session) -> String {
    let orders = connected(session).orders(0, &mut || [3; 32]);
    let [Command::Send(_, frame)] = &orders[..] else { panic!("nothing was sent") };
    frame.replacen(',', r#","games","#, 1)
}

fn deliver(frame: &str, to: &mut Session) {
    let letter = connected(to).take_reply(0, frame).unwrap();
    to.change_live(|game| game.receive(&letter, 0));
}

fn tell(from: &Session, to: &mut Session) {
    deliver(&frame_of(from), to);
}

/// The guest has fired once, and the host has given up. The guest has yet to hear of it.
fn given_up() -> [Session; 2] {
    let mut host = deployed(Match::host(Rules::new(Mode::Classic), "Ann", 0, &mut || [1; 32]));
    let invite = host.live().unwrap().invite().clone();
    let mut guest = deployed(Match::join(invite, "Bob", 0, &mut || [2; 32]));
    tell(&host, &mut guest);
    assert!(guest.apply(Action::Play(Side::One, Move::Fire(vec!["B7".parse().unwrap()]))));
    tell(&guest, &mut host);
    assert!(host.apply(Action::Play(Side::One, Move::GiveUp)));
    [host, guest]
}

#[test]
fn a_result_enters_the_record_once_it_is_checked() {
    let [mut host, mut guest] = given_up();
    assert_eq!((host.finished(), Entry::of(&host, 0)), (None, None));
    tell(&host, &mut guest);
    tell(&guest, &mut host);
    for (session, won) in [(host, false), (guest, true)] {
        assert_eq!(stored::decode(&stored::encode(&session)).as_ref(), Ok(&session));
        let entry = Entry::of(&session, 0).unwrap();
        assert_eq!((entry.won, entry.by_surrender), (won, true));
        let link = Link::Game(entry.finished().unwrap());
        assert_eq!(Link::from_payload(&link.to_payload()), Ok(link));
    }
}

#[test]
fn after_a_day_it_enters_unchecked_and_survives_an_export() {
    let [mut host, _] = given_up();
    let quiet = |game: &mut Match| game.note_quiet(Match::SILENCE_SECONDS);
    host.change_live(quiet);
    assert_eq!(Entry::of(&host, Match::SILENCE_SECONDS), None, "the friend has not been told");
    deliver(&frame_of(&host), &mut host);
    host.change_live(quiet);
    let mut profile = Profile { saves: vec![host], ..Profile::default() };
    profile.settle(Match::SILENCE_SECONDS, Id(1));
    assert!(profile.record.games()[0].is_unchecked() && !profile.saves[0].needs_relays());
    let read = export::read(stored::encode(&profile).as_bytes()).unwrap();
    assert_eq!((read.record, read.saves), (profile.record, profile.saves));
}

#[test]
fn an_invite_is_short_and_leads_to_the_latest_round() {
    let rules = "12x12:3,3,3,2,2,2,2,1,1,1,1,1:apart:silent:again".parse().unwrap();
    let wordy = Match::host(rules, &"鱼".repeat(24), 0, &mut || [1; 32]);
    assert!(Link::Live(wordy.invite().clone()).to_payload().len() < 220);

    let [host, mut guest] = given_up();
    tell(&host, &mut guest);
    let link = duel::link_to_send(&host, Name::default()).unwrap();
    assert_eq!(duel::open(link.clone(), Id(1), &[]), None);
    let next = guest.live_rematch(0, &mut || [4; 32]).unwrap();
    let opened = duel::open(link, Id(1), &[next.clone(), guest]);
    assert_eq!(opened, Some(Opened::Game { session: Box::new(next), answered: None }));
}

#[test]
fn the_frozen_invite_save_and_event_still_open() {
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/live-v1.json")).unwrap();
    let mut guest: Session = stored::decode(&frozen["guest"].to_string()).unwrap();
    let Ok(Link::Live(invite)) = Link::from_payload(frozen["invite"].as_str().unwrap()) else {
        panic!("it is no invite")
    };
    assert_eq!(guest.live().unwrap().invite(), &invite);
    deliver(frozen["event"].as_str().unwrap(), &mut guest);
    assert_eq!(guest.live().unwrap().standing(), Standing::Verified);
}
