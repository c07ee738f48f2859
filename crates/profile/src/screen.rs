//! Which screen the state calls for. This alone decides when the curtain is up.

use crate::{game::session::Session, id::Id};
use battleship_core::Side;
use battleship_live::Standing;

use crate::route::Route;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Page(Route),
    /// Waiting for this player to press Ready.
    Curtain(Side),
    Game(Id, GameScreen),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameScreen {
    Deploy(Side),
    /// The player has deployed and the computer has not.
    Waiting,
    /// The player has deployed, and must send a friend the link.
    Inviting,
    /// As that side sees it. Face up, it sees no fleet, not even its own.
    Battle {
        side: Side,
        face_up: bool,
    },
    Result,
    /// The screens of a live game that no other game has.
    Live(LiveScreen),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LiveScreen {
    Invite,
    Battle,
    Result,
    /// It has ended without a fleet that checks out.
    Ending,
}

impl Screen {
    pub fn of(session: &Session, viewer: Option<Side>, face_up: bool) -> Self {
        if let Some(game) = session.live() {
            return Self::Game(session.id, GameScreen::of_live(game.standing(), viewer.is_some()));
        }
        let is_shared = session.is_shared();
        let face_up = face_up && is_shared;
        let screen = match (session.battle(), session.to_act(), viewer) {
            (None, None, _) if session.computer().is_some() => GameScreen::Waiting,
            (None, None, _) => GameScreen::Inviting,
            (None, Some(side), _) if viewer == Some(side) || !is_shared => GameScreen::Deploy(side),
            (Some(_), _, Some(side)) => GameScreen::Battle { side, face_up },
            (Some(_), None, None) => GameScreen::Result,
            (Some(_), Some(_), None) if !is_shared => {
                GameScreen::Battle { side: Side::One, face_up }
            }
            (Some(_), Some(side), None) if face_up => GameScreen::Battle { side, face_up },
            (_, Some(side), _) => return Self::Curtain(side),
        };
        Self::Game(session.id, screen)
    }
}

impl GameScreen {
    fn of_live(standing: Standing, is_watching: bool) -> Self {
        match standing {
            Standing::Deploying => Self::Deploy(Side::One),
            Standing::Inviting => Self::Live(LiveScreen::Invite),
            Standing::Verified if !is_watching => Self::Live(LiveScreen::Result),
            Standing::Unchecked if !is_watching => Self::Live(LiveScreen::Ending),
            Standing::Foul(_) | Standing::CalledOff(_) | Standing::SeatTaken => {
                Self::Live(LiveScreen::Ending)
            }
            _ => Self::Live(LiveScreen::Battle),
        }
    }
}

#[cfg(test)]
mod tests {
    use battleship_core::{BySide, Move};

    use super::*;
    use crate::{
        game::session::Action,
        input::pencil::Pencil,
        progress::series::Series,
        tests::{CLASSIC, against_computer, fleet},
    };

    const ID: Id = Id(1);

    fn shared(deployed: &[Side]) -> Session {
        let mut session = Session::pass_and_play(ID, CLASSIC, BySide::default(), Series::default())
            .dealt(&mut |setup| fleet(setup, 1));
        for &side in deployed {
            assert!(session.apply(Action::Deploy(side, fleet(CLASSIC.setup(), 2))));
        }
        session
    }

    fn battle(side: Side, face_up: bool) -> Screen {
        Screen::Game(ID, GameScreen::Battle { side, face_up })
    }

    #[test]
    fn a_shared_deployment_is_shown_only_to_its_owner() {
        let session = shared(&[Side::One]);
        for face_up in [false, true] {
            for viewer in [None, Some(Side::One)] {
                assert_eq!(Screen::of(&session, viewer, face_up), Screen::Curtain(Side::Two));
            }
            let deploy = Screen::Game(ID, GameScreen::Deploy(Side::Two));
            assert_eq!(Screen::of(&session, Some(Side::Two), face_up), deploy);
        }
    }

    #[test]
    fn the_curtain_falls_for_whoever_is_next_once_nobody_is_known_to_be_looking() {
        let mut session = shared(&Side::BOTH);
        assert_eq!(Screen::of(&session, None, false), Screen::Curtain(Side::One));
        assert!(session.apply(Action::Play(Side::One, Move::shot("A1".parse().unwrap()))));
        assert_eq!(Screen::of(&session, Some(Side::One), false), battle(Side::One, false));
        assert_eq!(Screen::of(&session, None, false), Screen::Curtain(Side::Two));
        assert_eq!(Screen::of(&session, None, true), battle(Side::Two, true));
    }

    #[test]
    fn face_up_shows_neither_fleet_nor_notes() {
        let mut session = shared(&Side::BOTH);
        let notes = Pencil { suspected: vec!["B2".parse().unwrap()], ..Pencil::default() };
        assert!(session.apply(Action::Sketch(Side::One, notes.clone())));
        let [hidden, open] = [true, false].map(|it| session.perspective(Side::One, it).unwrap());
        assert_eq!(
            (hidden.own_fleet, hidden.pencil, open.pencil),
            (None, Pencil::default(), notes)
        );
    }

    #[test]
    fn a_result_waits_for_the_last_shot_to_be_seen() {
        let mut session = against_computer(CLASSIC);
        let screen = |session: &Session, viewer| match Screen::of(session, viewer, true) {
            Screen::Game(_, screen) => screen,
            other => panic!("{other:?}"),
        };
        let fighting = GameScreen::Battle { side: Side::One, face_up: false };
        assert_eq!(screen(&session, None), fighting);
        assert!(session.apply(Action::Play(Side::One, Move::GiveUp)));
        assert_eq!(screen(&session, Some(Side::One)), fighting);
        assert_eq!(screen(&session, None), GameScreen::Result);
    }
}
