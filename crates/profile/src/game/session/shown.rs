//! What screens are shown of a session. None of these types has room for a hidden fleet.

use battleship_core::{Battle, BySide, Fleet, Move, Rules, Side, Weapon};
use battleship_live::{Match, Phrase, Rematch, Standing};
use battleship_voyage::Mission;

use super::{DailyHunt, Invitation, Session, SessionKind, Slot};
use crate::{
    avatar::Avatar,
    game::{
        against::Against,
        deployment::Deployment,
        finished::Finished,
        game_kind::GameKind,
        memory::Recollection,
        race::{Ghost, RaceResult},
        tally::Tally,
    },
    id::Id,
    input::pencil::Pencil,
    name::Name,
    progress::{livery::Livery, series::Series},
};

/// Who is playing what: a [`SessionKind`] without its secrets.
#[derive(Clone, Debug, PartialEq)]
pub struct GameInfo {
    pub id: Id,
    pub rules: Rules,
    pub against: Against,
    pub names: BySide<Name>,
    pub avatars: BySide<Avatar>,
    /// Plain unless the other side is a friend in a live game.
    pub their_livery: Livery,
    pub series: Option<Series>,
    pub daily: Option<DailyHunt>,
    pub invitation: Option<Invitation>,
    pub mission: Option<Mission>,
    /// In a race, the friend to beat.
    pub ghost: Option<Ghost>,
    /// Whether Admiral will learn from it.
    pub is_remembered: bool,
}

/// What anyone may see.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub info: GameInfo,
    pub slot: Slot,
    /// `None` until both sides have deployed.
    pub battle: Option<Battle>,
    pub to_act: Option<Side>,
    pub live: Option<LiveView>,
    /// Whether a friend is waiting for a link that the player has yet to send.
    pub is_unsent: bool,
}

/// A battle as one side sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Perspective {
    pub side: Side,
    pub info: GameInfo,
    pub battle: Battle,
    /// `None` face up, where the other player is watching.
    pub own_fleet: Option<Fleet>,
    pub pencil: Pencil,
    /// A move that another device has yet to answer.
    pub called: Option<Move>,
}

/// A live game, besides its battle.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveView {
    pub id: Id,
    pub standing: Standing,
    pub friend: Name,
    /// How many phrases each side has said, and the last of them.
    pub said: BySide<Option<(u32, Phrase)>>,
    pub unread_phrase: Option<Phrase>,
    pub rematch: Rematch,
    /// Not so in protocol 1, where another game needs a new invite.
    pub allows_rematch: bool,
    /// Whether the relays have had all that the player has done.
    pub is_delivered: bool,
    /// No shot is sent until the friend's fleet is known to be fixed.
    pub fleet_wait: Option<FleetWait>,
    /// Who has won, even if that has yet to be checked.
    pub winner: Option<Side>,
    pub is_seen: bool,
    pub may_put_away: bool,
    /// Not so while a host is deploying for an invite that has yet to be sent.
    pub has_friend: bool,
    /// When either side last moved, in seconds since 1970.
    pub moved_at: u32,
}

/// Why the friend's fleet is not known to be fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FleetWait {
    Deploying,
    /// A host deploys before there is an invite, so it is only their word of it that has not come.
    Unheard,
}

impl Overview {
    pub fn is_due(&self) -> bool {
        self.is_unsent || self.live.as_ref().is_some_and(LiveView::is_due)
    }

    /// Discarding a daily would be a way to a second try, and a live battle a way out of a loss.
    pub fn may_be_discarded(&self, now: u32) -> bool {
        let has_yet_to_begin =
            |it| matches!(it, Standing::Deploying | Standing::Inviting | Standing::AwaitingFleet);
        let is_free = |it: &LiveView| has_yet_to_begin(it.standing) || it.has_lapsed(now);
        self.info.daily.is_none() && self.live.as_ref().is_none_or(is_free)
    }

    /// The turns of the first side, once the battle has begun.
    pub fn tally(&self) -> Option<Tally> {
        Some(Tally::after(self.battle.as_ref()?.knowledge(Side::One)?, self.info.given()))
    }
}

impl LiveView {
    /// Whether it waits for the player: to move, to answer an offer, or to hear who won.
    pub fn is_due(&self) -> bool {
        self.standing.is_due()
            || self.rematch == Rematch::OfferedByThem
            || self.winner.is_some() && !self.is_seen
    }

    /// Whether it ended unchecked so long ago that no relay can still bring the friend's fleet.
    pub fn has_lapsed(&self, now: u32) -> bool {
        self.standing == Standing::Unchecked
            && now.saturating_sub(self.moved_at) >= Match::REVEAL_SECONDS
    }

    /// Whether the friend has done or said something that the player should look at.
    pub fn has_news(&self) -> bool {
        self.has_friend
            && (self.is_due() || self.unread_phrase.is_some() || self.rematch == Rematch::Declined)
    }
}

impl GameInfo {
    pub fn is_shared(&self) -> bool {
        self.against == Against::PassAndPlay
    }

    pub fn kind(&self) -> GameKind {
        match self.ghost {
            Some(_) => GameKind::of_hunt(self.rules.setup()),
            None => GameKind::of(self.rules),
        }
    }

    /// How many moves were on the board before the player began.
    fn given(&self) -> usize {
        self.ghost.as_ref().map_or(0, |ghost| ghost.given)
    }

    /// Those that the player may use, if the game has any.
    pub fn weapons(&self) -> &[Weapon] {
        self.ghost.as_ref().map_or(&Weapon::ALL, |ghost| &ghost.weapons)
    }
}

impl Session {
    pub fn info(&self) -> GameInfo {
        let avatar = |side| self.live()?.avatar(side).map(Avatar);
        let livery = self.live().and_then(|game| game.livery(Side::Two));
        GameInfo {
            id: self.id,
            rules: self.rules,
            against: self.kind.against(),
            names: self.kind.names(),
            avatars: BySide::from_fn(|side| avatar(side).unwrap_or_default()),
            their_livery: livery.map(Livery::from_numbers).unwrap_or_default(),
            series: self.kind.series(),
            daily: self.daily_hunt(),
            invitation: if let SessionKind::Invitation(it) = self.kind { Some(it) } else { None },
            mission: self.computer().and_then(|computer| computer.mission),
            ghost: if let SessionKind::Race(race) = &self.kind { Some(race.ghost()) } else { None },
            is_remembered: self.computer().is_some_and(|computer| computer.memory.is_some()),
        }
    }

    /// What Admiral can say that it remembers.
    pub fn recollection(&self) -> Option<Recollection> {
        self.computer()?.memory.as_ref()?.recollection(self.rules.setup())
    }

    pub fn overview(&self) -> Overview {
        let (info, battle) = (self.info(), self.battle().cloned());
        Overview {
            info,
            slot: self.slot(),
            battle,
            to_act: self.to_act(),
            live: self.live_view(),
            is_unsent: self.is_unsent,
        }
    }

    /// The game, if it has ended and nobody has seen its result.
    pub fn unseen_result(&self) -> Option<Overview> {
        self.is_result_due.then(|| self.overview())
    }

    pub fn own_deployment(&self, side: Side) -> Option<Deployment> {
        self.deployment(side).cloned()
    }

    /// `None` for any side that is not at this device.
    pub fn own_fleet(&self, side: Side) -> Option<Fleet> {
        self.fleet(side).filter(|_| self.kind.is_here(side)).cloned()
    }

    pub fn perspective(&self, side: Side, face_up: bool) -> Option<Perspective> {
        Some(Perspective {
            side,
            info: self.info(),
            battle: self.battle()?.clone(),
            own_fleet: self.own_fleet(side).filter(|_| !face_up),
            pencil: if face_up { Pencil::default() } else { self.pencils[side].clone() },
            called: self.live().and_then(Match::called),
        })
    }

    pub fn live_view(&self) -> Option<LiveView> {
        let SessionKind::Live(live) = &self.kind else { return None };
        let game = &live.game;
        let is_invited = !game.is_host() && game.round() == 0;
        let fleet_wait = if is_invited { FleetWait::Unheard } else { FleetWait::Deploying };
        Some(LiveView {
            id: self.id,
            standing: game.standing(),
            friend: Name::new(game.their_name()),
            said: BySide::from_fn(|side| game.said(side)),
            unread_phrase: live.unread_phrase(),
            rematch: game.rematch(),
            allows_rematch: game.allows_rematch(),
            is_delivered: game.is_delivered(),
            fleet_wait: (!game.has_their_commitment()).then_some(fleet_wait),
            winner: self.settled_winner().or(game.battle().outcome().map(|it| it.winner)),
            is_seen: live.is_seen,
            may_put_away: game.may_put_away(),
            has_friend: game.standing() != Standing::Deploying || game.needs_relays(),
            moved_at: game.moved_at(),
        })
    }

    /// Both fleets, once the game is over.
    pub fn finished(&self) -> Option<Finished> {
        let info = self.info();
        let (given, game) = (info.given(), self.game()?.clone());
        Some(Finished::new(game, info.against, info.names, self.hinted)?.with_given(given))
    }

    pub fn race_result(&self) -> Option<RaceResult> {
        let SessionKind::Race(race) = &self.kind else { return None };
        let finished = self.finished()?;
        let is_won = finished.outcome().winner == Side::One;
        Some(race.result(self.id, is_won.then(|| finished.tally(Side::One).turns() as u16)))
    }
}
