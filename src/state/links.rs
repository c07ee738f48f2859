//! Opening a link from a friend.

use super::{App, Notice};
use crate::{
    model::{
        duel::{self, Opened},
        link::Link,
    },
    platform::random,
};

/// Why a link has opened no game.
#[derive(Clone, Copy, PartialEq)]
pub enum Unopened {
    /// It would show the challenger's fleet, so the player must first say that they are that.
    MustAsk,
    NoGameHere,
}

impl App {
    /// The address stays as it is, so that the player can still take it to another browser.
    pub fn open_link(&'static self, link: Link, is_challenger: bool) -> Result<(), Unopened> {
        let saves: Vec<_> = self.store.saves().into_iter().map(|(_, save)| save).collect();
        let session = match duel::open(link, random::id(), &saves).ok_or(Unopened::NoGameHere)? {
            Opened::Game { session, answered } => {
                if let Some(invitation) = answered {
                    self.create(*invitation);
                }
                session
            }
            Opened::NotForThem(own) => {
                self.store.tell(Notice::ForTheSender);
                own
            }
            Opened::IfChallenger(duel) if is_challenger => duel,
            Opened::IfChallenger(_) => return Err(Unopened::MustAsk),
        };
        self.show(Some(self.create(*session)));
        Ok(())
    }
}
