//! Sentences put together about players, shots and results.

use battleship_core::{Announce, Answer, Game, Knowledge, Shot, Side};

use super::Text;
use crate::model::{
    logbook::Entry,
    name::Name,
    rival::{Against, Rival},
    session::Session,
};

impl Text {
    pub fn answer(&self, answer: Answer) -> String {
        match answer {
            Answer::Miss => self.miss.to_owned(),
            Answer::Hit => self.hit.to_owned(),
            Answer::Sunk(class) => (self.sunk)((self.class)(class)),
            Answer::Nose => self.nose.to_owned(),
        }
    }

    pub fn shot(&self, shot: Shot) -> String {
        format!("{}{}{}", shot.square, self.pause, self.answer(shot.answer))
    }

    pub fn shots_by(&self, name: &str, shots: &[Shot]) -> String {
        let shots: Vec<_> = shots.iter().map(|&shot| self.shot(shot)).collect();
        (self.labelled)(name, &shots.join(self.semicolon))
    }

    pub fn against(&self, against: Against) -> &'static str {
        match against {
            Against::Computer(level) => (self.level)(level),
            Against::Friend => self.pass_and_play,
            Against::Daily => self.daily,
            Against::Challenge => self.challenge,
            Against::Duel => self.duel,
        }
    }

    /// What to call each side during play.
    pub fn players(&self, rival: &Rival) -> [String; 2] {
        match rival {
            Rival::Computer { .. } => [self.you, self.computer].map(str::to_owned),
            _ => self.participants(rival.against(), &rival.names(), true),
        }
    }

    /// What to call each side afterwards. In someone else's game, neither is "you".
    pub fn participants(
        &self,
        against: Against,
        [one, two]: &[Name; 2],
        is_own: bool,
    ) -> [String; 2] {
        let first = if is_own && against != Against::Friend {
            self.you.to_owned()
        } else {
            one.or(&(self.player)(1))
        };
        let second = match against {
            Against::Friend => two.or(&(self.player)(2)),
            Against::Challenge | Against::Duel => two.or(self.friend),
            Against::Computer(_) | Against::Daily => self.against(against).to_owned(),
        };
        [first, second]
    }

    pub fn opponent(&self, rival: &Rival, of: Side) -> String {
        self.participants(rival.against(), &rival.names(), true)[(!of).index()].clone()
    }

    /// The headings of the enemy's roster, and of this side's.
    pub fn roster_titles(&self, session: &Session, side: Side) -> [String; 2] {
        if session.rules.mode.announce() == Announce::Nothing {
            // With no sinkings to list, each roster is a score, and goes by who made the hits.
            [side, !side].map(|side| self.players(&session.rival)[side.index()].clone())
        } else if session.is_shared() {
            [side, !side].map(|side| self.opponent(&session.rival, side))
        } else {
            [self.enemy, self.yours].map(str::to_owned)
        }
    }

    pub fn score(&self, [one, two]: &[String; 2], [first, second]: [u32; 2]) -> String {
        format!("{one} {first} – {second} {two}")
    }

    /// How the game ended, in vital squares hit. The first side's come first.
    pub fn margin(&self, game: &Game, names: &[String; 2]) -> String {
        let (Some(outcome), Some(first)) = (game.outcome(), game.hunt(Side::One)) else {
            return String::new();
        };
        let (mode, ours) = (game.rules().mode, first.knowledge().vital_hits());
        let theirs = game.hunt(Side::Two).map(|hunt| hunt.knowledge().vital_hits());
        let score = match theirs {
            Some(theirs) => format!("{ours}–{theirs}"),
            None => format!("{ours}/{}", mode.vital_squares()),
        };
        let noun = (self.vital_noun)(mode);
        match theirs {
            _ if outcome.by_surrender => {
                (self.gave_up)(&names[(!outcome.winner).index()], noun, &score)
            }
            Some(theirs) => (self.won_by)(ours.abs_diff(theirs), noun, &score),
            None => (self.cleared_in)(first.knowledge().shots().len()),
        }
    }

    pub fn progress(&self, knowledge: &Knowledge) -> String {
        let mode = knowledge.mode();
        (self.hits_of)(knowledge.vital_hits(), mode.vital_squares(), (self.vital_noun)(mode))
    }

    pub fn tally(&self, name: &str, knowledge: &Knowledge) -> String {
        let shots = (self.shots_fired)(knowledge.shots().len());
        (self.labelled)(name, &[self.progress(knowledge), shots].join(self.pause))
    }

    pub fn against_par(&self, shots: usize, par: Option<u16>) -> String {
        (self.shots_and_par)(shots, &par.map_or("…".to_owned(), |par| par.to_string()))
    }

    /// An unfinished game, in a line.
    pub fn session(&self, session: &Session) -> String {
        let progress = match session.game().and_then(|game| game.hunt(Side::One)) {
            _ if session.to_act().is_none() && !session.needs_engine() => {
                self.awaiting_reply.to_owned()
            }
            Some(hunt) => (self.shots_fired)(hunt.knowledge().shots().len()),
            None => self.deploying.to_owned(),
        };
        let which = match &session.rival {
            Rival::Daily { date, .. } => date.to_string(),
            Rival::Challenger { name, .. } | Rival::Recorded { name, .. } => name.or(""),
            _ => String::new(),
        };
        dotted(&[
            (self.mode)(session.rules.mode),
            self.against(session.rival.against()),
            &which,
            &progress,
        ])
    }

    /// A finished game, in a line.
    pub fn entry(&self, entry: &Entry) -> String {
        let names =
            self.participants(entry.against, &entry.names.clone().unwrap_or_default(), true);
        let result = match (entry.against, entry.won) {
            (Against::Friend, won) => &(self.wins)(&names[usize::from(!won)]),
            (_, true) => self.victory,
            (_, false) if entry.by_surrender => self.given_up,
            (_, false) => self.defeat,
        };
        let is_duel = matches!(entry.against, Against::Challenge | Against::Duel);
        dotted(&[
            result,
            self.against(entry.against),
            if is_duel { &names[1] } else { "" },
            &(self.shots_fired)(entry.shots.into()),
            if entry.hinted { self.with_hints } else { "" },
        ])
    }
}

fn dotted(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
