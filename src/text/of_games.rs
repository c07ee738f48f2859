//! Sentences put together about players, shots and results.

use battleship_core::{Announce, Answer, Game, Hunt, Knowledge, Shot, Side};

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
        format!("{}, {}", shot.square, self.answer(shot.answer))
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

    /// How the game ended, in vital squares hit.
    pub fn margin(&self, game: &Game, names: &[String; 2]) -> String {
        let Some(outcome) = game.outcome() else { return String::new() };
        let known = |side| game.hunt(side).map(Hunt::knowledge);
        let hits =
            |side| known(side).map_or(game.rules().mode.vital_squares(), Knowledge::vital_hits);
        let (winner, loser) = (outcome.winner, !outcome.winner);
        match (outcome.by_surrender, known(winner), known(loser)) {
            (true, None, _) => {
                (self.gave_up)(&names[loser.index()], &format!("{}/{}", hits(loser), hits(winner)))
            }
            (true, ..) => {
                (self.gave_up)(&names[loser.index()], &format!("{}–{}", hits(loser), hits(winner)))
            }
            (false, Some(alone), None) => (self.cleared_in)(alone.shots().len()),
            (false, ..) => (self.won_by)(
                hits(winner) - hits(loser),
                &format!("{}–{}", hits(winner), hits(loser)),
            ),
        }
    }

    pub fn tally(&self, name: &str, knowledge: &Knowledge) -> String {
        let hits = (self.hits_of)(knowledge.vital_hits(), knowledge.mode().vital_squares());
        (self.labelled)(name, &[hits, (self.shots_fired)(knowledge.shots().len())].join(self.comma))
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
