//! Protocol 1, against samples that the last build with only that protocol wrote (483fbd5).

use sha2::{Digest, Sha256};

use super::{frames::served, simulation::as_seen, *};
use crate::{Invite, Phrase, RelayPool, channel::Channel};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../tests/fixtures/", $name)).trim_end()
    };
}

/// Nothing hosts in protocol 1 any more.
pub fn downgraded(mut host: Match) -> Match {
    (host.state.invite.protocol, host.state.invite.avatar) = (Protocol::One, None);
    host.state.ours.added = Default::default();
    host
}

pub fn finished() -> [Match; 2] {
    let mut both = mid_battle();
    exchange(&mut both);
    play_out(&mut both, &mut rng(1));
    both
}

fn mid_battle() -> [Match; 2] {
    [fixture!("host.save"), fixture!("guest.save")].map(|save| Match::restore(save).unwrap())
}

fn event(game: &Match) -> String {
    Channel::of(game).unwrap().sign(&game.log().unwrap(), NOW, &mut || [1; 32]).publication()
}

fn fire_at_first_open_square(game: &mut Match) -> bool {
    let open = game.battle().knowledge(Side::One).unwrap().unshot();
    let volley = Move::Volley(open.take(game.battle().volley_size()).collect());
    fire(game, &volley)
}

#[test]
fn frozen_saves_and_events_are_written_again_byte_for_byte() {
    let samples = [
        (fixture!("host.save"), Some(fixture!("host.event"))),
        (fixture!("guest.save"), Some(fixture!("guest.event"))),
        (fixture!("salvo.save"), Some(fixture!("salvo.event"))),
        (fixture!("inviting.save"), None),
        (fixture!("host-finished.save"), None),
        (fixture!("guest-finished.save"), None),
    ];
    for (save, frozen_event) in samples {
        let game = Match::restore(save).unwrap();
        assert_eq!((game.protocol(), &*game.save()), (Protocol::One, save));
        frozen_event.inspect(|&frozen| assert_eq!(event(&game), frozen));
    }
}

#[test]
fn a_frozen_invite_is_joined_as_the_old_build_joined_it() {
    let bytes = hex::decode(fixture!("invite.hex")).unwrap();
    let invite = Invite::from_bytes(&bytes).unwrap();
    assert_eq!((invite.protocol(), invite.name(), invite.avatar()), (Protocol::One, "Ann", None));
    assert_eq!(invite.to_bytes(), bytes);
    assert_eq!(Match::restore(fixture!("inviting.save")).unwrap().invite(), &invite);
    let guest = Match::join(invite, player("Bob"), NOW, &mut || [2; 32]);
    assert_eq!(guest.save(), fixture!("joined.save"));
}

#[test]
fn a_frozen_event_comes_through_the_pool() {
    let [mut host, guest] = mid_battle();
    let mut pool = RelayPool::new(1);
    pool.set_games([&host]);
    pool.commands(NOW, &mut || [0; 32]);
    pool.opened(0);
    pool.commands(NOW, &mut || [0; 32]);
    pool.receive(0, &served(fixture!("guest.event")));
    pool.take_news().iter().for_each(|log| host.receive(log, NOW));
    assert_eq!(host.standing(), Standing::OurTurn);
    assert_eq!(guest.said(Side::Two), Some((1, Phrase::NiceShot)));
}

/// Each line of the sample has the digests of both saves and both events, after one step.
#[test]
fn a_frozen_game_and_its_rematch_go_on_exactly_as_in_the_old_build() {
    let mut lines = fixture!("continuation.txt").lines();
    let mut compare = |both: &[Match; 2]| {
        let digest = |text: String| hex::encode(&Sha256::digest(text)[..6]);
        let row: Vec<_> = both.iter().flat_map(|it| [it.save(), event(it)].map(digest)).collect();
        assert_eq!(Some(&*row.join(" ")), lines.next());
    };
    let mut both = mid_battle();
    exchange(&mut both);
    compare(&both);
    while both.iter_mut().any(fire_at_first_open_square) {
        compare(&both);
        exchange(&mut both);
        compare(&both);
    }
    let [ours, theirs] = both.each_ref().map(|game| game.game().unwrap());
    assert_eq!(as_seen(&ours, Side::One), as_seen(&theirs, Side::Two));

    // No rematch can be agreed in protocol 1 now, but one that was begun may still be in a save.
    both.iter_mut().for_each(|game| game.state.ours.wants_rematch = true);
    exchange(&mut both);
    compare(&both);
    let mut next = both.each_ref().map(|game| game.following(NOW, &mut || [3; 32]));
    compare(&next);
    for (next, last) in next.iter_mut().zip(&both) {
        assert!(next.deploy(last.fleet().unwrap().clone()));
    }
    exchange(&mut next);
    compare(&next);
    for _ in 0..5 {
        assert!(next.iter_mut().any(fire_at_first_open_square));
        exchange(&mut next);
        compare(&next);
    }
    assert!(next[1].play(&Move::GiveUp));
    exchange(&mut next);
    compare(&next);
    assert_eq!(lines.next(), None);
}

#[test]
fn what_only_this_build_knows_comes_after_all_that_the_old_build_reads() {
    use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

    let mut both = mid_battle();
    exchange(&mut both);
    let before = BASE64.decode(both[0].save()).unwrap();
    let volley = random_move(&both[0], &mut rng(1));
    assert!(both[0].play(&volley));
    let after = BASE64.decode(both[0].save()).unwrap();
    assert!(after.len() > before.len() && after.starts_with(&before));
    assert!(
        BASE64.decode(host("classic", &mut rng(1)).save()).is_err(),
        "protocol 2 is not misread"
    );
}
