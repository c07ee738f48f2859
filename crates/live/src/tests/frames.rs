//! The pool's frames, with the test standing in for one relay.

use super::*;
use crate::{Delivery, RelayPool, SocketCommand, channel::Channel, log::Reveal};

const END_OF_STORED: &str = r#"["EOSE","games-1"]"#;

struct Line {
    pool: RelayPool,
    game: Match,
    rng: Rng,
}

impl Line {
    /// Connected, with the first event sent and not yet answered.
    fn open() -> (Self, String) {
        let mut rng = rng(1);
        let [_, game] = pair("classic", &mut rng);
        let mut line = Self { pool: RelayPool::new(1), game, rng };
        assert_eq!(line.commands(), [SocketCommand::Open(0)]);
        line.pool.opened(0);
        let request = line.sent();
        assert!(request.starts_with(r##"["REQ","games-1",{"kinds":[32068],"#d":[""##));
        assert!(request.ends_with(r#""],"limit":10}]"#));
        assert_eq!(line.commands(), [], "it looks before it speaks");
        line.pool.receive(0, END_OF_STORED);
        let sent = line.sent();
        (line, sent)
    }

    fn commands(&mut self) -> Vec<SocketCommand> {
        self.pool.take_news().iter().for_each(|log| self.game.receive(log, NOW));
        self.pool.set_games([&self.game]);
        self.pool.commands(NOW, &mut || self.rng.random())
    }

    fn sent(&mut self) -> String {
        let [SocketCommand::Send(0, frame)] = &self.commands()[..] else {
            panic!("nothing was sent")
        };
        frame.clone()
    }

    fn news_in(&mut self, frame: &str) -> Vec<SignedLog> {
        self.pool.receive(0, frame);
        self.pool.take_news()
    }

    fn wait(&mut self, seconds: u32) -> Vec<SocketCommand> {
        let mut second = || {
            self.pool.pass_time(1);
            self.commands()
        };
        (0..seconds).flat_map(|_| second()).collect()
    }

    fn refuse(&mut self, sent: &str, reason: &str) {
        let id = &sent[sent.find(r#""id":""#).unwrap() + 6..][..64];
        self.pool.receive(0, &format!(r#"["OK","{id}",false,"{reason}"]"#));
    }

    fn delivery(&self) -> Delivery {
        self.pool.delivery(self.game.id()).unwrap()
    }
}

pub(super) fn served(sent: &str) -> String {
    sent.replacen(r#""EVENT","#, r#""EVENT","games-1","#, 1)
}

#[test]
fn a_move_is_sent_once_the_relay_serves_it_back_and_then_a_hidden_page_says_nothing_more() {
    let (mut line, sent) = Line::open();
    assert_eq!(line.delivery(), Delivery::Sending);
    assert_eq!(line.news_in(&served(&sent))[0].log, line.game.log());
    line.pool.set_shown(false);
    assert_eq!((line.delivery(), line.wait(3600)), (Delivery::Sent, vec![]));

    assert!(fire_at_random(&mut line.game, &mut line.rng));
    assert!(line.sent().contains(&format!(r#""created_at":{}"#, NOW + 1)), "time strictly rises");
    line.pool.set_games([]);
    assert_eq!(line.pool.commands(NOW, &mut || [0; 32]), [SocketCommand::Close(0)]);
}

#[test]
fn a_silent_socket_is_tested_with_a_small_request() {
    let (mut line, sent) = Line::open();
    line.pool.receive(0, &served(&sent));
    assert_eq!(line.wait(17), []);
    line.pool.pass_time(1);
    let [SocketCommand::Send(0, end), SocketCommand::Send(0, test)] = &line.commands()[..] else {
        panic!("it was not tested")
    };
    assert_eq!(end, r#"["CLOSE","games-1"]"#);
    assert!(test.starts_with(r#"["REQ","games-2""#) && test.ends_with(r#""limit":4}]"#));
    line.pool.receive(0, r#"["CLOSED","games-1",""]"#);
    line.pool.receive(0, r#"["EOSE","games-2"]"#);
    assert_eq!(line.wait(17), []);
}

#[test]
fn only_the_latest_subscription_can_answer_a_test_or_be_closed_by_the_relay() {
    for (frame, seconds) in [(END_OF_STORED, 5), (r#"["CLOSED","games-2","error: no"]"#, 1)] {
        let (mut line, sent) = Line::open();
        line.pool.receive(0, &served(&sent));
        line.wait(18);
        line.pool.receive(0, frame);
        assert_eq!(line.wait(seconds), [SocketCommand::Close(0)]);
    }
}

#[test]
fn a_repeated_event_is_neither_opened_again_nor_news() {
    let (mut line, sent) = Line::open();
    let [mut host, _] = pair("classic", &mut rng(1));
    host.say(crate::Phrase::GoodLuck);
    let event = Channel::of(&host).unwrap().sign(&host.log().unwrap(), NOW, &mut || [1; 32]);
    let frames = [served(&sent), served(&event.publication())];
    frames.iter().for_each(|frame| line.pool.receive(0, frame));
    line.commands();
    assert!(line.game.said(Side::Two).is_some());
    let opened = crate::channel::EVENTS_OPENED.get();
    for frame in frames.iter().cycle().take(10) {
        assert!(line.news_in(frame).is_empty());
        line.pool.pass_time(1);
    }
    assert_eq!((opened, crate::channel::EVENTS_OPENED.get()), (1, 1));
}

#[test]
fn a_silent_relay_is_given_up_within_ten_seconds_and_tried_again() {
    let (mut line, _) = Line::open();
    assert_eq!(line.wait(9), [SocketCommand::Close(0), SocketCommand::Open(0)]);
    assert_eq!(line.delivery(), Delivery::Offline);
}

#[test]
fn a_refusal_is_respected_and_its_cause_is_told() {
    let (mut line, sent) = Line::open();
    line.pool.set_shown(false);
    line.refuse(&sent, "rate-limited: slow down");
    assert_eq!((line.delivery(), line.wait(9)), (Delivery::Busy, vec![]));
    line.pool.pass_time(1);
    let again = line.sent();
    line.refuse(&again, "invalid: created_at too late");
    assert_eq!((line.delivery(), line.wait(19)), (Delivery::WrongClock, vec![]));
    line.pool.pass_time(1);
    let again = line.sent();
    line.refuse(&again, "blocked: members only");
    assert_eq!((line.delivery(), line.wait(299)), (Delivery::Offline, vec![]));
}

#[test]
fn an_event_that_is_altered_or_too_long_is_dropped() {
    let (mut line, sent) = Line::open();
    let frame = served(&sent);
    let altered = frame.replace(&NOW.to_string(), &(NOW + 1).to_string());
    let padded = frame.clone() + &" ".repeat(RelayPool::MOST_FRAME_BYTES);
    for bad in [&altered, &padded, &frame[..frame.len() / 2], "", "[]", r#"["EVENT"]"#] {
        assert!(line.news_in(bad).is_empty());
    }
    assert!(!line.news_in(&frame).is_empty());
}

#[test]
fn a_relay_that_floods_is_dropped() {
    let (mut line, sent) = Line::open();
    let read = (0..10_000).filter(|_| !line.news_in(&served(&sent)).is_empty()).count();
    assert!(read <= 200);
    assert_eq!(line.commands(), [SocketCommand::Close(0)]);
    assert_eq!(line.wait(299), []);
}

#[test]
fn the_longest_game_of_classic_fits_in_a_kilobyte() {
    let game = Line::open().0.game;
    let mut log = game.log().unwrap();
    (log.calls, log.answers) = (vec![vec![99]; 100], vec![vec![1]; 100]);
    (log.name, log.guest) = ("𠀀".repeat(24), Some([1; 32]));
    log.reveal = Some(Reveal { fleet: vec![0; 15], salt: [0; 16] });
    assert!(Channel::of(&game).unwrap().sign(&log, NOW, &mut || [0; 32]).content.len() < 1000);
}
