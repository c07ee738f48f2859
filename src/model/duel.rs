//! A duel's three legs, and the links between them.

use battleship_core::{Game, Side};
use battleship_live::Match;

use super::{
    finished::Finished,
    id::Id,
    link::Link,
    name::Name,
    occasion::{Against, Occasion, Slot},
    session::Session,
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
    match session.occasion {
        Occasion::Invitation { .. } => Some(Link::Challenge { id, name, rules, fleet }),
        Occasion::Challenge(challenge) => {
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
                (
                    Some(
                        mut invitation @ Session {
                            occasion: Occasion::Invitation { date, .. }, ..
                        },
                    ),
                    begun,
                ) => {
                    invitation.occasion = Occasion::Invitation { answered: true, date };
                    let session = Box::new(begun.or_else(duel)?);
                    Opened::Game { session, answered: Some(Box::new(invitation)) }
                }
                // It is their own reply, or their duel has been decided.
                (Some(own), _) if own.id == id || own.occasion == Occasion::Duel => just(own),
                (Some(own), _) => Opened::NotForThem(Box::new(own)),
                (None, Some(begun)) => just(begun),
                (None, None) => Opened::IfChallenger(Box::new(duel()?)),
            })
        }
        Link::Game(finished) => saves.iter().find_map(|save| sent_back(&finished, save)),
        Link::Live(invite) => {
            let own = saves.iter().filter(|save| save.live().is_some_and(|it| it.is_from(&invite)));
            own.max_by_key(|save| save.live().map(Match::round)).cloned().map(just)
        }
    }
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
    match save.occasion {
        Occasion::Challenge(_) if !save.is_over() => Side::BOTH
            .into_iter()
            .any(|side| game.fleet(side) == Some(hunted))
            .then(|| Opened::NotForThem(Box::new(save.clone()))),
        Occasion::Challenge(_) if is_theirs => {
            let name = save.seats[Side::Two].name();
            let duel = Session::duel(slot, save.rules, name, hunt_by_one(game)?)?;
            duel.resumed(from_the_other_side(game)?, None).map(just)
        }
        Occasion::Duel if is_theirs => Some(just(save.clone())),
        _ => None,
    }
}

fn hunt_by_one(game: &Game) -> Option<Game> {
    let mut hunt = Game::solo(game.fleet(Side::Two)?.clone());
    for shot in game.battle().knowledge(Side::One)?.shots() {
        hunt.fire(shot.square).ok()?;
    }
    Some(hunt)
}

fn from_the_other_side(game: &Game) -> Option<Game> {
    let fleets = [game.fleet(Side::Two)?.clone(), game.fleet(Side::One)?.clone()];
    let mut turned = Game::new(game.rules(), fleets, !game.battle().first())?;
    for (_, shot) in game.shots() {
        turned.fire(shot.square).ok()?;
    }
    if let Some(outcome) = game.outcome().filter(|outcome| outcome.by_surrender) {
        turned.surrender(outcome.winner).ok()?;
    }
    Some(turned)
}
