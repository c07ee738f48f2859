//! Live games as saves, links and entries. `crates/live` tests the protocol.

use battleship_core::{BySide, Fleet, Mode, Move, Rules, Side, SplitMix};
use battleship_live::{Match, Player, RelayPool, SignedLog, SocketCommand, Standing};

use crate::{
    formats::{export, link::Link, stored},
    game::{
        duel::{self, Opened},
        session::{Action, LiveAction, LiveGame, Session, shown::FleetWait},
    },
    id::Id,
    name::Name,
    progress::{
        livery::Livery,
        player_record::{Entry, PlayerRecord},
    },
    store::profile::Profile,
};

pub fn deployed(game: Match) -> Session {
    let mut stream = SplitMix(game.id());
    let fleet = Fleet::draw_in(game.battle().setup(), |count| stream.draw() as u32 % count);
    Session::between_devices(LiveGame::new(game, BySide::default())).with_fleet(Side::One, fleet)
}

fn connected(session: &Session) -> RelayPool {
    let mut pool = RelayPool::new(1);
    pool.set_games(session.live());
    pool.commands(0, &mut || [3; 32]);
    pool.opened(0);
    let commands = pool.commands(0, &mut || [3; 32]);
    let [SocketCommand::Send(_, request)] = &commands[..] else { panic!("nothing was asked") };
    assert!(request.starts_with(r#"["REQ","games-1","#), "{request}");
    pool
}

/// The side's event, as a relay would serve it.
pub fn frame_of(session: &Session) -> String {
    let mut pool = connected(session);
    pool.receive(0, r#"["EOSE","games-1"]"#);
    pool.take_news();
    let commands = pool.commands(0, &mut || [3; 32]);
    let [SocketCommand::Send(_, frame)] = &commands[..] else { panic!("nothing was sent") };
    frame.replacen(',', r#","games-1","#, 1)
}

/// What the frame brings that the session has yet to hear.
pub fn news(frame: &str, to: &Session) -> Vec<SignedLog> {
    let mut pool = connected(to);
    pool.receive(0, frame);
    pool.receive(0, r#"["EOSE","games-1"]"#);
    pool.take_news()
}

fn deliver(frame: &str, to: &mut Session) {
    for log in news(frame, to) {
        to.apply(Action::Live(LiveAction::Receive(Box::new(log), 0)));
    }
}

pub fn tell(from: &Session, to: &mut Session) {
    deliver(&frame_of(from), to);
}

/// A host and a guest, who has fired once. The host has answered, but has yet to be heard.
pub fn begun() -> [Session; 2] {
    let [ann, bob] =
        [("Ann", 1), ("Bob", 2)].map(|(name, avatar)| Player { name, avatar, ..Player::default() });
    let mut host = deployed(Match::host(Rules::new(Mode::Classic), ann, 0, &mut || [1; 32]));
    let invite = host.live().unwrap().invite().clone();
    let mut guest = deployed(Match::join(invite, bob, 0, &mut || [2; 32]));
    tell(&host, &mut guest);
    let shot = Move::shot("B7".parse().unwrap());
    assert!(guest.apply(Action::Play(Side::One, shot.clone())));
    assert!(guest.apply(Action::Live(LiveAction::ReleaseMove(shot))));
    tell(&guest, &mut host);
    [host, guest]
}

/// The host has given up, and the guest has yet to hear of it.
fn given_up() -> [Session; 2] {
    let [mut host, guest] = begun();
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

fn wait_a_day(session: &mut Session) {
    deliver(&frame_of(session), session);
    session.apply(Action::Live(LiveAction::NoteQuiet(Match::SILENCE_SECONDS)));
}

#[test]
fn a_loss_stays_out_of_the_record_until_it_is_checked() {
    let [mut host, mut guest] = given_up();
    wait_a_day(&mut host);
    assert!(host.live().unwrap().is_silent() && host.is_open());
    assert_eq!(Entry::of(&host, Match::SILENCE_SECONDS), None);
    tell(&host, &mut guest);
    tell(&guest, &mut host);
    assert!(!Entry::of(&host, 0).unwrap().won);
}

/// A record that has the guest's win, as it is before the other fleet has come, and the checked entry.
fn unchecked_record(won: bool) -> (PlayerRecord, Entry) {
    let [host, mut guest] = given_up();
    tell(&host, &mut guest);
    let (mut record, checked) = (PlayerRecord::default(), Entry::of(&guest, 0).unwrap());
    let mut unchecked = checked.clone();
    (unchecked.won, unchecked.record) = (won, String::new());
    record.add(unchecked, Id(1));
    (record, checked)
}

#[test]
fn an_unchecked_entry_survives_an_export() {
    let profile = Profile { record: unchecked_record(true).0, ..Profile::default() };
    assert!(profile.record.games()[0].is_unchecked());
    assert_eq!(export::read(&stored::encode(&profile)).unwrap().record, profile.record);
}

/// Stored records may hold an unchecked loss.
#[test]
fn a_late_fleet_amends_its_entry_which_still_counts_once() {
    for was_won in [true, false] {
        let (before, checked) = unchecked_record(was_won);
        let mut record = before.clone();
        (0..2).for_each(|_| record.add(checked.clone(), Id(1)));
        record.merge(before);
        let (entry, totals) = (&record.games()[0], record.totals(checked.kind, checked.against));
        assert!(entry.won && entry.finished().is_some());
        assert_eq!((totals.games, totals.wins), (1, 1));
    }
}

#[test]
fn a_held_shot_tells_a_friend_who_is_deploying_from_one_who_has_not_been_heard() {
    let [host, _] = begun();
    let invite = host.live().unwrap().invite().clone();
    let guest = deployed(Match::join(invite, Player::default(), 0, &mut || [5; 32]));
    let wait = |session: &Session| session.live_view().unwrap().fleet_wait;
    assert_eq!((wait(&host), wait(&guest)), (None, Some(FleetWait::Unheard)));
    let next = deployed(agreed()[0].live().unwrap().next_round(0, &mut || [4; 32]).unwrap());
    assert_eq!(wait(&next), Some(FleetWait::Deploying));
}

/// Both have agreed to a rematch.
fn agreed() -> [Session; 2] {
    let [mut host, mut guest] = given_up();
    tell(&host, &mut guest);
    guest.apply(Action::Live(LiveAction::OfferRematch));
    tell(&guest, &mut host);
    host.apply(Action::Live(LiveAction::OfferRematch));
    tell(&host, &mut guest);
    [host, guest]
}

#[test]
fn an_invite_is_short_and_leads_to_the_latest_round() {
    let rules = "12x12:3,3,3,2,2,2,2,1,1,1,1,1:apart:silent:again".parse().unwrap();
    let wordy = Match::host(
        rules,
        Player { name: &"鱼".repeat(24), avatar: 8, ..Player::default() },
        0,
        &mut || [1; 32],
    );
    assert!(Link::Live(wordy.invite().clone()).to_payload().len() < 220);

    let [host, guest] = agreed();
    let link = duel::link_to_send(&host, Name::default()).unwrap();
    assert_eq!(duel::open(link.clone(), Id(1), &[]), None);
    let next = guest.next_round(0, &mut || [4; 32]).unwrap();
    let opened = duel::open(link, Id(1), &[next.clone(), guest]);
    assert_eq!(opened, Some(Opened::Game { session: Box::new(next), answered: None }));
}

#[test]
fn the_frozen_invite_save_and_event_still_open() {
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/live-v1.json")).unwrap();
    let mut guest: Session = stored::decode(&frozen["guest"].to_string()).unwrap();
    let Ok(Link::Live(invite)) = Link::from_payload(frozen["invite"].as_str().unwrap()) else {
        panic!("it is no invite")
    };
    assert_eq!(guest.live().unwrap().invite(), &invite);
    deliver(frozen["event"].as_str().unwrap(), &mut guest);
    assert_eq!(guest.live().unwrap().standing(), Standing::Verified);
    assert!(!guest.live_view().unwrap().allows_rematch);
}

#[test]
fn a_livery_is_sent_as_two_numbers_and_unknown_ones_are_plain() {
    let livery = Livery { hull: Some("navy".into()), flag: Some("royal".into()) };
    assert_eq!(livery.to_numbers(), [3, 10]);
    assert_eq!(Livery::from_numbers([3, 10]), livery);
    for plain in [[0, 0], [11, 255], [10, 3]] {
        assert_eq!(Livery::from_numbers(plain), Livery::default());
    }
}
