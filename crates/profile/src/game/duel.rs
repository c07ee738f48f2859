//! A duel's three legs, and the links between them.

use battleship_core::{Game, Move, Side};
use battleship_live::Match;

use super::{
    against::Against,
    finished::Finished,
    session::{Invitation, Session, SessionKind, Slot},
};
use crate::{
    formats::link::Link,
    id::Id,
    name::Name,
    progress::player_record::{Entry, PlayerRecord},
};

/// What opening a link comes to.
#[derive(Debug, PartialEq)]
pub enum Opened {
    /// The game to show, and the invitation that it answers, which is to be saved again.
    Game { session: Box<Session>, answered: Option<Box<Session>> },
    /// The link would show the fleet that this player is hunting. This is their own game.
    NotForThem(Box<Session>),
    /// A reply shows the challenger's fleet, and this browser cannot tell whether they are here.
    IfChallenger(Box<Session>),
}

/// The link that this player must send for a game with a friend to go on, once there is one.
pub fn link_to_send(session: &Session, name: Name) -> Option<Link> {
    if let Some(game) = session.live() {
        return Some(Link::Live(game.invite().clone()));
    }
    let (id, rules, fleet) = (session.id, session.rules, session.own_fleet(Side::One)?);
    match session.kind {
        SessionKind::Invitation(_) => Some(Link::Challenge { id, name, rules, fleet }),
        SessionKind::Challenge { invitation: challenge, .. } => {
            let hunt = session.finished()?.game().clone();
            Some(Link::Reply { id, name, rules, fleet, challenge, hunt })
        }
        _ => None,
    }
}

/// `None` for an invite that has yet to be accepted, and for someone else's finished game.
pub fn open(link: Link, new_id: Id, saves: &[Session]) -> Option<Opened> {
    let saved = |id| saves.iter().find(|save| save.slot() == Slot::Duel(id)).cloned();
    match link {
        Link::Challenge { id, name, rules, fleet } => Some(just(saved(id).unwrap_or_else(|| {
            Session::challenge(new_id, rules, id, name).with_fleet(Side::Two, fleet)
        }))),
        Link::Reply { id, name, rules, fleet, challenge, hunt } => {
            let duel = || {
                let own = hunt.fleet(Side::Two)?.clone();
                let duel = Session::duel(id, rules, name, hunt)?;
                Some(duel.with_fleet(Side::One, own).with_fleet(Side::Two, fleet))
            };
            Some(match (saved(challenge), saved(id)) {
                (Some(mut invitation), begun)
                    if let SessionKind::Invitation(sent) = invitation.kind =>
                {
                    invitation.kind =
                        SessionKind::Invitation(Invitation { answered: true, ..sent });
                    invitation.is_unsent = false;
                    let session = Box::new(begun.or_else(duel)?);
                    Opened::Game { session, answered: Some(Box::new(invitation)) }
                }
                // It is their own reply, or their duel has been decided.
                (Some(own), _) if own.id == id || matches!(own.kind, SessionKind::Duel { .. }) => {
                    just(own)
                }
                (Some(own), _) => Opened::NotForThem(Box::new(own)),
                (None, Some(begun)) => just(begun),
                (None, None) => Opened::IfChallenger(Box::new(duel()?)),
            })
        }
        Link::Game(finished) => saves.iter().find_map(|save| sent_back(&finished, save)),
        Link::Race(id, race) => saved(id).or_else(|| Session::race(id, race)).map(just),
        Link::RaceResult(_) => None,
        Link::Live(invite) => {
            let own = saves.iter().filter(|save| save.live().is_some_and(|it| it.is_from(&invite)));
            own.max_by_key(|save| save.live().map(Match::round)).cloned().map(just)
        }
    }
}

/// Whether the game shows the fleet of a challenge that this player may have yet to hunt. One link
/// can go to a whole group, so that is any duel in which this browser had no part.
pub fn could_spoil(finished: &Finished, saves: &[Session], record: &PlayerRecord) -> bool {
    let fleets = Side::BOTH.map(|side| finished.game().fleet(side));
    let has_seen_one = |game: &Game| {
        Side::BOTH
            .into_iter()
            .any(|side| game.fleet(side).is_some_and(|it| fleets.contains(&Some(it))))
    };
    let duels = record.games().iter().filter(|entry| entry.against == Against::Duel);
    let mut played =
        saves.iter().filter_map(Session::finished).chain(duels.filter_map(Entry::finished));
    let is_being_raced = |save: &Session| {
        let is_race = matches!(save.kind, SessionKind::Race(_));
        is_race && !save.is_over() && save.game().is_some_and(has_seen_one)
    };
    saves.iter().any(is_being_raced)
        || matches!(finished.against(), Against::Duel | Against::Challenge)
            && !played.any(|own| has_seen_one(own.game()))
}

fn just(session: Session) -> Opened {
    Opened::Game { session: Box::new(session), answered: None }
}

/// What a finished game means for a duel in which this player was the one challenged.
fn sent_back(finished: &Finished, save: &Session) -> Option<Opened> {
    let (Slot::Duel(slot), game) = (save.slot(), finished.game()) else { return None };
    let hunted = save.fleet(Side::Two)?;
    let is_theirs = finished.against() == Against::Duel
        && game.fleet(Side::One) == Some(hunted)
        && game.fleet(Side::Two) == save.fleet(Side::One);
    match &save.kind {
        SessionKind::Challenge { .. } if !save.is_over() => Side::BOTH
            .into_iter()
            .any(|side| game.fleet(side) == Some(hunted))
            .then(|| Opened::NotForThem(Box::new(save.clone()))),
        SessionKind::Challenge { name, .. } if is_theirs => {
            let duel = Session::duel(slot, save.rules, name.clone(), hunt_by_one(game)?)?;
            duel.resumed(from_the_other_side(game)?, None).map(just)
        }
        SessionKind::Duel { .. } if is_theirs => Some(just(save.clone())),
        _ => None,
    }
}

fn hunt_by_one(game: &Game) -> Option<Game> {
    let mut hunt = Game::solo(game.fleet(Side::Two)?.clone());
    let own = game.battle().moves().iter().filter(|it| it.side == Side::One);
    for played in own.filter(|it| it.action != Move::GiveUp) {
        hunt.play(Side::One, &played.action).ok()?;
    }
    Some(hunt)
}

fn from_the_other_side(game: &Game) -> Option<Game> {
    let fleets = [game.fleet(Side::Two)?.clone(), game.fleet(Side::One)?.clone()];
    let mut turned = Game::new(game.rules(), fleets, !game.battle().first())?;
    for played in game.battle().moves() {
        turned.play(!played.side, &played.action).ok()?;
    }
    Some(turned)
}
