use battleship_core::{BySide, Knowledge, Side};
use battleship_voyage::Mission;

use super::totals::{Row, Totals};
use crate::{
    date::Date,
    game::{
        against::Against, finished::Finished, game_kind::GameKind, session::Session, tally::Tally,
    },
    id::Id,
    name::Name,
};

/// A finished game. The summary is kept beside the record, so that listing needs no replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: Id,
    /// Seconds since 1970.
    pub time: u32,
    pub kind: GameKind,
    pub against: Against,
    pub won: bool,
    /// The player's [turns](Tally::turns); in Pass & Play, the winner's.
    pub shots: u16,
    pub names: BySide<Name>,
    pub hinted: bool,
    pub by_surrender: bool,
    /// The day whose daily this was.
    pub date: Option<Date>,
    /// The duel of the Voyage that this was. Records up to version 3 do not say.
    pub mission: Option<Mission>,
    /// The invite that a live game came from. Records up to version 3 do not say.
    pub(crate) invite: Option<Id>,
    pub(crate) recall: Option<Recall>,
    /// The device whose totals count it, where that is known.
    pub(crate) device: Option<Id>,
    pub(crate) record: String,
}

/// What Admiral remembered during a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recall {
    /// The last game that it had learned from.
    pub latest: Id,
    pub games: usize,
}

impl Entry {
    /// `None` while the game goes on, or its result may yet change.
    pub fn of(session: &Session, time: u32) -> Option<Self> {
        let (winner, battle) = (session.settled_winner()?, session.battle()?);
        let (info, finished) = (session.info(), session.finished());
        let main_side = finished.as_ref().map_or(Side::One, Finished::main_side);
        let memory = session.computer().and_then(|computer| computer.memory.as_ref());
        Some(Self {
            id: session.id,
            time,
            kind: finished.as_ref().map_or(info.kind(), Finished::kind),
            against: info.against,
            won: winner == Side::One,
            shots: Tally::of(battle.knowledge(main_side)?).turns() as u16,
            hinted: session.hinted,
            by_surrender: !battle.knowledge(winner).is_some_and(Knowledge::is_won),
            date: info.daily.map(|hunt| hunt.daily.date),
            mission: info.mission,
            invite: session.live().map(|game| Id(game.invite().id())),
            recall: memory.and_then(|memory| {
                let games = memory.habits.games_in(battle.setup()).count();
                Some(Recall { latest: memory.latest?, games })
            }),
            device: None,
            record: finished.map(|finished| finished.game().to_string()).unwrap_or_default(),
            names: info.names,
        })
    }

    /// Replays the record, unless it is damaged.
    pub fn finished(&self) -> Option<Finished> {
        let finished =
            Finished::new(self.record.parse().ok()?, self.against, self.names.clone(), self.hinted);
        finished.filter(|finished| finished.kind() == self.kind)
    }

    /// A live game whose other fleet never checked out has a result, but nothing to replay.
    pub fn is_unchecked(&self) -> bool {
        self.against == Against::Live && self.record.is_empty()
    }

    /// Whether it was a duel of the Voyage, or had the same rules and opponent as one.
    pub fn is_like_a_voyage_duel(&self) -> bool {
        let duel = self.mission.or_else(|| self.kind.voyage_duel());
        duel.is_some_and(|duel| self.against == Against::Computer(duel.sea().host()))
    }

    pub fn is_damaged(&self) -> bool {
        !self.is_unchecked() && self.finished().is_none()
    }

    /// Whether [`Entry::shots`] destroyed a whole fleet.
    pub fn is_cleared(&self) -> bool {
        !self.by_surrender && (self.won || self.against == Against::PassAndPlay)
    }

    /// What it adds to the totals.
    pub(super) fn row(&self) -> Row {
        let best = self.is_cleared().then_some(self.shots);
        let totals = Totals {
            games: 1,
            wins: self.won.into(),
            cleared: best.is_some().into(),
            shots: best.unwrap_or(0).into(),
            best,
        };
        Row { device: self.device, kind: self.kind, against: self.against, totals }
    }
}
