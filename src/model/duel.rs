//! A duel's three legs, and the links between them.

use battleship_core::Side;

use super::{
    id::Id,
    link::Link,
    name::Name,
    occasion::{Occasion, Slot},
    session::Session,
};

/// What opening a link comes to.
pub struct Opened {
    pub session: Session,
    /// The invitation that it answers, to be saved again.
    pub answered: Option<Session>,
}

/// The link that this player must send for a duel to go on, once there is one.
pub fn link_to_send(session: &Session, name: Name) -> Option<Link> {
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

/// The session that a link leads to: one that is `saved` already, or a new one.
pub fn open(link: Link, new_id: Id, saved: &dyn Fn(Slot) -> Option<Session>) -> Option<Opened> {
    let just = |session| Opened { session, answered: None };
    match link {
        Link::Challenge { id, name, rules, fleet } => {
            Some(just(saved(Slot::Duel(id)).unwrap_or_else(|| {
                Session::challenge(new_id, rules, id, name).with_fleet(Side::Two, fleet)
            })))
        }
        Link::Reply { id, name, rules, fleet, challenge, hunt } => {
            let answered = match saved(Slot::Duel(challenge)) {
                // The sender has opened their own reply.
                Some(hunter) if hunter.id == id => return Some(just(hunter)),
                // Another friend's reply would show the fleet that this player is hunting.
                Some(hunter) if hunter.game().is_some() && !hunter.is_over() => {
                    return Some(just(hunter));
                }
                Some(invitation @ Session { occasion: Occasion::Invitation { .. }, .. }) => {
                    Some(Session {
                        occasion: Occasion::Invitation { answered: true },
                        ..invitation
                    })
                }
                _ => None,
            };
            let session = saved(Slot::Duel(id)).or_else(|| {
                let own = hunt.fleet(Side::Two)?.clone();
                let duel = Session::duel(id, rules, name, hunt)?;
                Some(duel.with_fleet(Side::One, own).with_fleet(Side::Two, fleet))
            })?;
            Some(Opened { session, answered })
        }
        Link::Game(_) => None,
    }
}
