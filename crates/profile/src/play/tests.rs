use battleship_core::{Move, Rules, ShotError, Side, Square, Weapon};
use battleship_voyage::{Attempt, Sea};

use super::{Playable, Playback, aim::Aim};
use crate::{
    game::{
        pace::{Pace, Then},
        session::{Action, Session, shown::Perspective},
    },
    tests::{CLASSIC, against_computer},
};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn shot(name: &str) -> Move {
    Move::shot(square(name))
}

fn seen(session: &Session) -> Perspective {
    session.perspective(Side::One, false).unwrap()
}

fn play(session: &mut Session, side: Side, action: Move) -> Perspective {
    assert!(session.apply(Action::Play(side, action)));
    seen(session)
}

/// Each beat's length, and how many moves had landed as it began.
fn beats<P: Playable>(playback: &mut Playback<P>, pace: Pace) -> Vec<(u32, usize)> {
    let mut beats = Vec::new();
    while let Some(beat) = playback.beat() {
        beats.push((beat.ms, playback.landed().len()));
        playback.advance(pace);
    }
    beats
}

#[test]
fn a_shot_and_its_reply_land_one_after_the_other() {
    let mut session = against_computer(CLASSIC);
    let mut playback = Playback::new(seen(&session));
    play(&mut session, Side::One, shot("A1"));
    let both = play(&mut session, Side::Two, shot("B2"));
    let mut quick = playback.clone();

    playback.follow(both.clone(), Pace::Show);
    assert_eq!(
        playback.flight().map(|(side, it)| (side, it.action)),
        Some((Side::One, shot("A1")))
    );
    assert_eq!(beats(&mut playback, Pace::Show), [(200, 0), (220, 1), (380, 1)]);
    assert_eq!((playback.shown(), playback.resting_before()), (&both, Some(Then::OwnShot)));

    quick.follow(both, Pace::Quick);
    assert_eq!(beats(&mut quick, Pace::Quick), [(350, 1)]);
}

#[test]
fn an_early_shot_waits_for_the_reply_and_then_lands_everything() {
    let mut session = against_computer(CLASSIC);
    let mut playback = Playback::new(seen(&session));
    playback.follow(play(&mut session, Side::One, shot("A1")), Pace::Show);
    playback.call(shot("C3"));
    assert_eq!((playback.release(Pace::Show), playback.unanswered()), (None, Some(shot("C3"))));

    playback.follow(play(&mut session, Side::Two, shot("B2")), Pace::Show);
    assert_eq!(playback.release(Pace::Show), Some(Ok(shot("C3"))));
    assert_eq!((playback.landed().len(), playback.beat(), playback.unanswered()), (2, None, None));
}

#[test]
fn a_move_that_goes_and_comes_back_has_its_beat_once() {
    let mut session = against_computer(CLASSIC);
    let before = seen(&session);
    let after = play(&mut session, Side::One, shot("A1"));
    let mut playback = Playback::new(before.clone());
    for truth in [after.clone(), before, after] {
        playback.follow(truth, Pace::Quick);
    }
    assert_eq!(beats(&mut playback, Pace::Quick), [(350, 1)]);
}

#[test]
fn a_held_shot_is_refused_if_its_square_has_gone() {
    let mut session = against_computer(CLASSIC);
    let mut playback = Playback::new(seen(&session));
    playback.call(shot("A1"));
    play(&mut session, Side::One, shot("A1"));
    playback.follow(play(&mut session, Side::Two, shot("B2")), Pace::Show);
    assert_eq!(playback.release(Pace::Show), Some(Err(ShotError::Repeated(square("A1")).into())));
}

#[test]
fn moves_from_before_the_screen_opened_are_not_played_again() {
    let mut session = against_computer(CLASSIC);
    let playback = Playback::new(play(&mut session, Side::One, shot("A1")));
    assert_eq!((playback.landed(), playback.beat()), (Vec::new(), None));
}

#[test]
fn a_last_shot_has_its_moment_even_if_it_is_hurried() {
    let mut attempt = Attempt::new(Sea::Deep.missions()[0], 0).unwrap();
    let mut playback = Playback::new(attempt.view());
    for name in ["C4", "B4", "D4"] {
        playback.call(shot(name));
        attempt.play(&playback.release(Pace::Show).unwrap().unwrap()).unwrap();
        playback.follow(attempt.view(), Pace::Show);
    }
    playback.finish(Pace::Show);
    assert_eq!((playback.shown().winner(), playback.resting_before()), (Some(Side::One), None));
    assert_eq!(beats(&mut playback, Pace::Show), [(1100, 3)]);
    assert_eq!(playback.resting_before(), Some(Then::Result));
}

#[test]
fn a_restored_aim_keeps_only_what_can_still_be_fired() {
    let mut session = against_computer("10x10:5,4,3,3,2:armed".parse::<Rules>().unwrap());
    let view = play(&mut session, Side::One, shot("A1"));
    let stale = Aim {
        squares: vec![square("A1"), square("B1")],
        weapon: Some(Weapon::Bomb),
        weapon_use: Some((square("E5"), Move::Bomb(square("E5")))),
        pencil: None,
    };
    assert_eq!(stale.within(&view), Aim { squares: vec![square("B1")], ..Aim::default() });
}
