//! What a friend's link comes to in this browser.

use battleship_core::Side;
use battleship_live::Invite;

use super::{Key, Store, notice::Notice};
use crate::{
    formats::link::Link,
    game::{
        against::Against,
        duel::{self, Opened},
        finished::Finished,
        race::RaceResult,
        session::{Session, Slot},
    },
    id::Id,
    progress::{
        player_record::PlayerRecord,
        races::{Races, Run},
    },
};

/// Why a link that has no save here begins no game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    /// The player sent this race.
    SentRace,
    RanRace(Run),
    /// The duel is in the record, under that id.
    FoughtDuel(Id),
    /// The invite was played. Its latest game is in the record, where it may be reviewed if it was
    /// checked.
    PlayedLive {
        review: Option<Id>,
    },
}

impl Store {
    /// The game of this browser's that a link leads to. Two kinds wait until they are `confirmed`:
    /// a race that the player sent, and a reply where there is no trace of its challenge, since it
    /// shows the challenger's fleet.
    pub fn open_link(&self, link: Link, confirmed: bool) -> Option<Session> {
        if self.recognise(&link).is_some_and(|known| known != Known::SentRace || !confirmed) {
            return None;
        }
        let session = match duel::open(link, self.surroundings.new_id(), &self.sessions())? {
            Opened::Game { session, answered } => {
                answered.map(|invitation| self.create(*invitation));
                session
            }
            Opened::NotForThem(own) => {
                self.surroundings.tell(Notice::ForTheSender);
                own
            }
            Opened::IfChallenger(duel) => confirmed.then_some(duel)?,
        };
        Some(self.create(*session))
    }

    pub fn recognise(&self, link: &Link) -> Option<Known> {
        let is_unsaved = |id| !self.has(Key::Save(Slot::Duel(id)));
        let fought = |id| {
            let record: PlayerRecord = is_unsaved(id).then(|| self.load(Key::Record))??;
            record.entry(id).filter(|it| it.against == Against::Duel).map(|_| Known::FoughtDuel(id))
        };
        match *link {
            Link::Race(id, _) if is_unsaved(id) => {
                let sent = || self.has_sent_race(id).then_some(Known::SentRace);
                self.races().run(id).map(Known::RanRace).or_else(sent)
            }
            Link::Challenge { id, .. } => fought(id),
            Link::Reply { id, challenge, .. } => fought(id).or_else(|| fought(challenge)),
            Link::Live(ref invite) => self.played_live(invite),
            _ => None,
        }
    }

    /// The side that the player was on in that race, if this browser had a part in it.
    pub fn side_in_race(&self, result: &RaceResult) -> Option<Side> {
        let id = result.course?.id;
        // One link can go to a whole group, so the same race may have other results.
        let ran = self.races().run(id).is_some_and(|run| run.turns == result.turns)
            && result.names[Side::One] == self.settings().own_name;
        self.has_sent_race(id).then_some(Side::Two).or(ran.then_some(Side::One))
    }

    pub fn note_race_sent(&self, id: Id) {
        self.update(Key::Races, |races: &mut Races| races.send(id));
    }

    /// Whether to ask before showing a game that came by link.
    pub fn could_spoil_a_duel(&self, finished: &Finished) -> bool {
        duel::could_spoil(finished, &self.sessions(), &self.load_or_default(Key::Record))
    }

    pub(super) fn races(&self) -> Races {
        self.load_or_default(Key::Races)
    }

    /// Keeps the result, if the session is a race that has ended.
    pub(super) fn note_race_run(&self, session: &Session, time: u32) {
        if let Some(RaceResult { turns, .. }) = session.race_result() {
            let run = Run { time, id: session.id, turns };
            self.update(Key::Races, |races: &mut Races| races.add(run));
        }
    }

    fn played_live(&self, invite: &Invite) -> Option<Known> {
        if self.sessions().iter().filter_map(Session::live).any(|game| game.is_from(invite)) {
            return None;
        }
        let (record, id) = (self.load::<PlayerRecord>(Key::Record)?, Id(invite.id()));
        let latest = record.games().iter().rfind(|it| it.invite == Some(id) || it.id == id)?;
        Some(Known::PlayedLive { review: (!latest.is_unchecked()).then_some(latest.id) })
    }

    /// A race from a battle has that battle's id.
    fn has_sent_race(&self, id: Id) -> bool {
        self.races().has_sent(id)
            || self.load_or_default::<PlayerRecord>(Key::Record).entry(id).is_some()
    }
}
