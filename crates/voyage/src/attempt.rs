use battleship_core::{Answer, Fleet, Hunt, Knowledge, Move, Shot, ShotError};
use battleship_puzzles::Dodging;

use crate::{
    Advice, Kind, Mission, Outcome, Rack, Totals, View, advice, dealing::Dealer, lighthouse::Hints,
    log::Log, table::Play,
};

/// One try at a mission that is not a duel.
///
/// It is written as its mission, its seed and its steps, such as `2-3 7: hint, shot A1`, and is
/// read by playing them again.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    mission: Mission,
    seed: u32,
    steps: Vec<Step>,
    /// How many moves were there from the start. This field and those below follow from those above.
    given: usize,
    quarry: Quarry,
    hints: Hints,
}

#[derive(Clone, Debug, PartialEq)]
enum Quarry {
    Hidden { hunt: Box<Hunt>, shells: usize, spent: usize },
    Dodging(Box<Dodging>),
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    Hint,
}

impl Attempt {
    /// A try with the fleet that this seed gives, in every release. `None` for a duel.
    pub fn new(mission: Mission, seed: u32) -> Option<Self> {
        let (shells, mut dealer) = (mission.shells()?, Dealer::new(mission, seed));
        let hidden = |hunt| Quarry::Hidden { hunt: Box::new(hunt), shells, spent: 0 };
        let quarry = match mission.row().play {
            Play::Hunt { wounds, .. } => hidden(dealer.hunt(wounds)),
            Play::Lighthouse { wounds, ref insights } => {
                hidden(dealer.lighthouse(wounds, insights))
            }
            Play::Dodging { .. } => {
                Quarry::Dodging(Box::new(Dodging::new(position(mission), Vec::new(), shells)?))
            }
            Play::Duel => return None,
        };
        let given = quarry.knowledge().shots().len();
        Some(Self { mission, seed, steps: Vec::new(), given, quarry, hints: Hints::default() })
    }

    /// What it is a try at.
    pub fn mission(&self) -> Mission {
        self.mission
    }

    /// What its fleet was drawn from.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Whether a move has been made or a hint taken.
    pub fn has_begun(&self) -> bool {
        !self.steps.is_empty()
    }

    /// How many moves have been made and hints taken.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether it has been won, or its rack is empty.
    pub fn is_over(&self) -> bool {
        self.quarry.knowledge().is_won() || self.quarry.rack().left == 0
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
                self.hints.strike_off(hunt.knowledge());
            }
            Quarry::Dodging(dodging) => dodging.fire(square)?,
        }
        self.steps.push(Step::Move(action.clone()));
        Ok(())
    }

    /// Puts a Lighthouse's next deduction in the [`View`], and tells whether there is one. While the
    /// last still names a ship square to fire at, it stands and is not counted again.
    pub fn hint(&mut self) -> bool {
        let Some(totals) = self.totals().filter(|_| !self.is_over()) else { return false };
        if self.hints.advance(self.quarry.knowledge(), &totals) {
            self.steps.push(Step::Hint);
        }
        self.hints.latest.is_some()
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
                Quarry::Hidden { .. } => None,
            },
            totals: self.totals(),
            water: self.hints.water,
            hint: self.hints.latest.clone(),
            hints: self.steps.iter().filter(|&step| *step == Step::Hint).count(),
            outcome: self.outcome(),
        }
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let fleet = self.quarry.fleet();
        self.is_over().then(|| match self.quarry.knowledge().is_won() {
            true => Outcome::won(fleet, self.mission.stars(&self.log())),
            false => Outcome::failed(fleet, self.advice().unwrap_or(Advice::Unlucky)),
        })
    }

    fn totals(&self) -> Option<Totals> {
        (self.mission.kind() == Kind::Lighthouse).then(|| Totals::of(self.quarry.fleet()))
    }

    fn log(&self) -> Log {
        let (shells_left, hinted) = (self.quarry.rack().left, self.steps.contains(&Step::Hint));
        Log { shells_left, hinted, ..Log::of(self.quarry.knowledge(), self.given) }
    }

    fn advice(&self) -> Option<Advice> {
        match (&self.quarry, self.totals()) {
            (Quarry::Hidden { hunt, .. }, None) => Some(advice::on_hunt(&self.log(), hunt.fleet())),
            (Quarry::Hidden { hunt, .. }, Some(totals)) => {
                let (miss, log) = (hunt.knowledge().shots().last()?.square, self.log());
                let before = &log.entries.last()?.before;
                let shown = totals.rule_out(before, miss);
                shown.or_else(|| self.hints.next(before, &totals)).map(Advice::Deducible)
            }
            (Quarry::Dodging(dodging), _) => {
                let slip = dodging.defence().slip?;
                Some(Advice::Slip { fired: dodging.shots()[slip.shot].square, better: slip.better })
            }
        }
    }
}

impl Quarry {
    fn knowledge(&self) -> &Knowledge {
        match self {
            Self::Hidden { hunt, .. } => hunt.knowledge(),
            Self::Dodging(dodging) => dodging.knowledge(),
        }
    }

    /// One that dodges is any that fits the answers.
    fn fleet(&self) -> &Fleet {
        match self {
            Self::Hidden { hunt, .. } => hunt.fleet(),
            Self::Dodging(dodging) => &dodging.defence().fleet,
        }
    }

    fn rack(&self) -> Rack {
        let (shells, left) = match self {
            Self::Hidden { shells, spent, .. } => (*shells, shells - spent),
            Self::Dodging(dodging) => (dodging.shells(), dodging.shells_left()),
        };
        Rack::new(shells, left, self.knowledge())
    }
}

/// Where a dodging mission starts.
fn position(mission: Mission) -> Knowledge {
    let misses = mission.row().map.misses().map(|square| Shot { square, answer: Answer::Miss });
    Knowledge::with_reports(mission.rules().setup(), misses.map(Shot::into))
        .expect("a map's misses are open and distinct")
}
