//! The courier, with the test standing in for one relay.

use super::*;
use crate::{Courier, Delivery, Order};

const NOW: u32 = 1_800_000_000;

struct Line {
    courier: Courier,
    game: Match,
    rng: Rng,
}

impl Line {
    /// Connected, with the first event sent and not yet answered.
    fn open() -> (Self, String) {
        let mut rng = rng(1);
        let [_, game] = pair("classic", &mut rng);
        let mut line = Self { courier: Courier::new(1), game, rng };
        assert_eq!(line.orders(), [Order::Open(0)]);
        line.courier.opened(0);
        assert!(line.sent().starts_with(r##"["REQ","games",{"kinds":[32068],"#d":[""##));
        assert_eq!(line.orders(), [], "it looks before it speaks");
        line.courier.hear(0, r#"["EOSE","games"]"#);
        let sent = line.sent();
        (line, sent)
    }

    fn orders(&mut self) -> Vec<Order> {
        self.courier.carry([&self.game]);
        self.courier.orders(NOW, &mut || self.rng.random())
    }

    fn sent(&mut self) -> String {
        let [Order::Send(0, frame)] = &self.orders()[..] else { panic!("nothing was sent") };
        frame.clone()
    }

    fn wait(&mut self, seconds: u32) -> Vec<Order> {
        let mut second = || {
            self.courier.tick();
            self.orders()
        };
        (0..seconds).flat_map(|_| second()).collect()
    }

    fn refuse(&mut self, sent: &str, reason: &str) {
        let id = &sent[sent.find(r#""id":""#).unwrap() + 6..][..64];
        self.courier.hear(0, &format!(r#"["OK","{id}",false,"{reason}"]"#));
    }

    fn delivery(&self) -> Delivery {
        self.courier.delivery(self.game.id()).unwrap()
    }
}

fn served(sent: &str) -> String {
    sent.replacen(r#""EVENT","#, r#""EVENT","games","#, 1)
}

#[test]
fn a_move_is_sent_once_the_relay_serves_it_back_and_then_nothing_more_is_said() {
    let (mut line, sent) = Line::open();
    assert_eq!(line.delivery(), Delivery::Sending);
    assert_eq!(line.courier.hear(0, &served(&sent)).unwrap().log, line.game.log());
    assert_eq!((line.delivery(), line.wait(3600)), (Delivery::Sent, vec![]));

    assert!(fire_at_random(&mut line.game, &mut line.rng));
    assert!(line.sent().contains(&format!(r#""created_at":{}"#, NOW + 1)), "time strictly rises");
    line.courier.carry([]);
    assert_eq!(line.courier.orders(NOW, &mut || [0; 32]), [Order::Close(0)]);
}

#[test]
fn a_silent_relay_is_given_up_within_ten_seconds_and_tried_again() {
    let (mut line, _) = Line::open();
    assert_eq!(line.wait(9), [Order::Close(0), Order::Open(0)]);
    assert_eq!(line.delivery(), Delivery::Offline);
}

#[test]
fn a_refusal_is_respected_and_a_wrong_clock_is_told_apart() {
    let (mut line, sent) = Line::open();
    line.refuse(&sent, "rate-limited: slow down");
    assert_eq!((line.delivery(), line.wait(9)), (Delivery::Offline, vec![]));
    line.courier.tick();
    let again = line.sent();
    line.refuse(&again, "invalid: created_at too late");
    assert_eq!((line.delivery(), line.wait(19)), (Delivery::WrongClock, vec![]));
}

#[test]
fn an_event_that_is_altered_or_too_long_is_dropped() {
    let (mut line, sent) = Line::open();
    let frame = served(&sent);
    let altered = frame.replace(&NOW.to_string(), &(NOW + 1).to_string());
    let padded = frame.clone() + &" ".repeat(Courier::MOST_FRAME_BYTES);
    for bad in [&altered, &padded, &frame[..frame.len() / 2], "", "[]", r#"["EVENT"]"#] {
        assert!(line.courier.hear(0, bad).is_none());
    }
    assert!(line.courier.hear(0, &frame).is_some());
}

#[test]
fn a_relay_that_floods_is_dropped() {
    let (mut line, sent) = Line::open();
    let read = (0..10_000).filter(|_| line.courier.hear(0, &served(&sent)).is_some()).count();
    assert!(read <= 200);
    assert_eq!(line.orders(), [Order::Close(0)]);
    assert_eq!(line.wait(29), []);
}

#[test]
fn the_longest_game_of_classic_fits_in_a_kilobyte() {
    let mut log = Line::open().0.game.log().unwrap();
    (log.calls, log.answers) = (vec![vec![99]; 100], vec![vec![1]; 100]);
    (log.name, log.guest) = ("𠀀".repeat(24), Some([1; 32]));
    log.reveal = Some(crate::log::Reveal { fleet: vec![0; 15], salt: [0; 16] });
    let channel = crate::channel::Channel::of(&Line::open().0.game).unwrap();
    assert!(channel.encrypt(&log.to_bytes(), &mut || [0; 32]).len() < 1000);
}
