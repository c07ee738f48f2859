use battleship_core::{Answer, Fleet, Hunt, Knowledge, Move, Shot, ShotError};
use battleship_lighthouse::{Stroke, Work};
use battleship_patrol::Readings;
use battleship_puzzles::Dodging;

use crate::{
    Advice, Mission, Outcome, Rack, View, advice, dealing::Dealer, lighthouse::Lighthouse,
    log::Log, table::Play,
};

/// One try at a mission that is not a duel.
///
/// It is written as its mission, its seed and its moves, such as `1-1 7: shot A1`, and is read by
/// playing them again. A Lighthouse has its [`Work`] in place of moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    mission: Mission,
    seed: u32,
    moves: Vec<Move>,
    /// How many moves were there from the start.
    given: usize,
    quarry: Quarry,
}

#[derive(Clone, Debug, PartialEq)]
enum Quarry {
    Hidden {
        hunt: Box<Hunt>,
        shells: usize,
        spent: usize,
    },
    Dodging(Box<Dodging>),
    /// Its knowledge stays blank.
    Lighthouse(Box<Lighthouse>, Box<Knowledge>),
}

impl Attempt {
    /// A try with the fleet that this seed gives. `None` for a duel.
    pub fn new(mission: Mission, seed: u32) -> Option<Self> {
        let hidden = |shells, wounds| {
            let hunt = Box::new(Dealer::new(mission, seed).hunt(wounds));
            Quarry::Hidden { hunt, shells, spent: 0 }
        };
        let quarry = match mission.row().play {
            Play::Hunt { shells, wounds } => hidden(shells, wounds),
            Play::Clued { shells, .. } => hidden(shells, 0),
            Play::Lighthouse(grade) => {
                return Some(Self::at_lighthouse(
                    mission,
                    seed,
                    Lighthouse::deal(mission, seed, grade),
                ));
            }
            Play::Dodging { shells } => {
                Quarry::Dodging(Box::new(Dodging::new(position(mission), Vec::new(), shells)?))
            }
            Play::Duel => return None,
        };
        let given = quarry.knowledge().shots().len();
        Some(Self { mission, seed, moves: Vec::new(), given, quarry })
    }

    pub(crate) fn at_lighthouse(mission: Mission, seed: u32, lighthouse: Lighthouse) -> Self {
        let quarry = Quarry::Lighthouse(Box::new(lighthouse), Box::new(position(mission)));
        Self { mission, seed, moves: Vec::new(), given: 0, quarry }
    }

    /// What it is a try at.
    pub fn mission(&self) -> Mission {
        self.mission
    }

    /// What its fleet was drawn from.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Whether a move or a mark has been made, or a hint taken.
    pub fn has_begun(&self) -> bool {
        self.step_count() > 0
    }

    /// How many moves and marks have been made, and hints taken.
    pub fn step_count(&self) -> usize {
        self.work().map_or(self.moves.len(), |work| work.sheet.steps() + usize::from(work.hints))
    }

    /// The marks, if it is at a Lighthouse.
    pub fn work(&self) -> Option<&Work> {
        self.lighthouse().map(|lighthouse| &lighthouse.work)
    }

    pub(crate) fn lighthouse(&self) -> Option<&Lighthouse> {
        if let Quarry::Lighthouse(lighthouse, _) = &self.quarry { Some(lighthouse) } else { None }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether it has been won, or its rack is empty.
    pub fn is_over(&self) -> bool {
        match self.work() {
            Some(work) => work.sheet.is_solved(),
            None => self.quarry.knowledge().is_won() || self.quarry.rack().left == 0,
        }
    }

    /// Makes the move. On an error nothing changes.
    pub fn play(&mut self, action: &Move) -> Result<(), ShotError> {
        if self.is_over() {
            return Err(ShotError::GameOver);
        }
        if action.weapon().is_some_and(|weapon| !self.mission.weapons().contains(&weapon)) {
            return Err(ShotError::NotArmed);
        }
        let &[square] = action.targets() else { return Err(ShotError::VolleySize(1)) };
        match &mut self.quarry {
            Quarry::Hidden { hunt, spent, .. } => {
                hunt.play(action)?;
                let is_miss = hunt.knowledge().answer_at(square) == Some(Answer::Miss);
                *spent += usize::from(action.weapon().is_none() && is_miss);
            }
            Quarry::Dodging(dodging) => dodging.fire(square)?,
            Quarry::Lighthouse(..) => return Err(ShotError::OutOfTurn),
        }
        self.moves.push(action.clone());
        Ok(())
    }

    /// Marks a Lighthouse, and tells whether that changed anything.
    pub fn mark(&mut self, stroke: &Stroke) -> bool {
        let Quarry::Lighthouse(lighthouse, _) = &mut self.quarry else { return false };
        lighthouse.work.apply(stroke)
    }

    /// How it stands.
    pub fn view(&self) -> View {
        let knowledge = self.quarry.knowledge();
        View {
            mission: self.mission,
            knowledge: knowledge.clone(),
            own_moves: knowledge.moves().len() - self.given,
            given_shots: self.given,
            rack: self.quarry.rack(),
            dodging: match &self.quarry {
                Quarry::Dodging(dodging) => Some(Dodging::clone(dodging)),
                Quarry::Hidden { .. } | Quarry::Lighthouse(..) => None,
            },
            readings: match (&self.quarry, self.mission.instrument()) {
                (Quarry::Hidden { hunt, .. }, Some(instrument)) => {
                    Readings::taken(instrument, hunt.fleet(), knowledge)
                }
                _ => Readings::default(),
            },
            outcome: self.outcome(),
        }
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let fleet = match &self.quarry {
            Quarry::Hidden { hunt, .. } => hunt.fleet(),
            // It is any that fits the answers.
            Quarry::Dodging(dodging) => &dodging.defence().fleet,
            Quarry::Lighthouse(lighthouse, _) => return lighthouse.outcome(self.mission),
        };
        self.is_over().then(|| match self.quarry.knowledge().is_won() {
            true => Outcome::won(fleet, self.mission.stars(&self.log())),
            false => Outcome::failed(fleet, self.advice(fleet).unwrap_or(Advice::Unlucky)),
        })
    }

    fn log(&self) -> Log {
        Log { shells_left: self.quarry.rack().left, ..Log::of(self.quarry.knowledge(), self.given) }
    }

    fn advice(&self, fleet: &Fleet) -> Option<Advice> {
        if self.mission.instrument().is_some() {
            return Some(Advice::CrossClues);
        }
        let Quarry::Dodging(dodging) = &self.quarry else {
            return Some(advice::on_hunt(&self.log(), fleet));
        };
        let slip = dodging.defence().slip?;
        Some(Advice::Slip { fired: dodging.shots()[slip.shot].square, better: slip.better })
    }
}

impl Quarry {
    fn knowledge(&self) -> &Knowledge {
        match self {
            Self::Hidden { hunt, .. } => hunt.knowledge(),
            Self::Dodging(dodging) => dodging.knowledge(),
            Self::Lighthouse(_, blank) => blank,
        }
    }

    fn rack(&self) -> Rack {
        let (shells, left) = match self {
            Self::Hidden { shells, spent, .. } => (*shells, shells - spent),
            Self::Dodging(dodging) => (dodging.shells(), dodging.shells_left()),
            Self::Lighthouse(..) => (0, 0),
        };
        Rack::new(shells, left, self.knowledge())
    }
}

/// What the mission's map shows.
fn position(mission: Mission) -> Knowledge {
    let misses = mission.row().map.misses().map(|square| Shot { square, answer: Answer::Miss });
    Knowledge::with_reports(mission.rules().setup(), misses.map(Shot::into))
        .expect("a map's misses are open and distinct")
}
