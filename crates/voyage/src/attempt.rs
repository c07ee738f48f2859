use battleship_core::{Answer, Hunt, Knowledge, Move, Shot, ShotError, Square};
use battleship_engine::{Defence, Request};

use crate::{
    Advice, Kind, Mission, Outcome, Rack, Stars, Totals, View, advice, dealing::Dealer,
    lighthouse::Hints, log::Log, table::Play,
};

/// One try at a mission that is not a duel.
///
/// It is written as its mission, its seed and its steps, such as `2-3 7: hint, shot A1`, and is
/// read by playing them again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    mission: Mission,
    seed: u32,
    steps: Vec<Step>,
    /// This field and those below follow from those above.
    start: Knowledge,
    /// `None` if the fleet dodges, and so lies nowhere yet.
    hunt: Option<Hunt>,
    shells: usize,
    spent: usize,
    hints: Hints,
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
        let hunt = match mission.row().play {
            Play::Hunt { wounds, .. } => Some(dealer.hunt(wounds)),
            Play::Lighthouse { wounds, ref insights } => Some(dealer.lighthouse(wounds, insights)),
            Play::Dodging { .. } | Play::Duel => None,
        };
        let start = hunt.as_ref().map_or_else(|| position(mission), |it| it.knowledge().clone());
        let (steps, hints) = Default::default();
        Some(Self { mission, seed, steps, start, hunt, shells, spent: 0, hints })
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

    /// Whether the move may be made. Only the engine can tell that a dodging fleet has sunk with
    /// shells to spare, so make no move while the [`View`] is waiting or has an outcome.
    pub fn check(&self, action: &Move) -> Result<(), ShotError> {
        match (action.weapon(), action.targets()) {
            _ if self.spent == self.shells => Err(ShotError::GameOver),
            (Some(weapon), _) if !self.mission.weapons().contains(&weapon) => {
                Err(ShotError::NotArmed)
            }
            (_, &[square]) => match &self.hunt {
                Some(hunt) => hunt.knowledge().check_move(action),
                None if self.targets().contains(&square) => Err(ShotError::Repeated(square)),
                None => self.start.check(square),
            },
            _ => Err(ShotError::VolleySize(1)),
        }
    }

    /// Makes the move. On an error nothing changes.
    pub fn play(&mut self, action: &Move) -> Result<(), ShotError> {
        self.check(action)?;
        let costs_a_shell = match &mut self.hunt {
            Some(hunt) => {
                let shot = hunt.play(action)?.first().and_then(|report| report.shot());
                self.hints.strike_off(hunt.knowledge());
                action.weapon().is_none() && shot.is_some_and(|shot| !shot.answer.struck())
            }
            None => true,
        };
        self.spent += usize::from(costs_a_shell);
        self.steps.push(Step::Move(action.clone()));
        Ok(())
    }

    /// Puts a Lighthouse's next deduction in the [`View`], and tells whether there is one. While the
    /// last still names a ship square to fire at, it stands and is not counted again.
    pub fn hint(&mut self) -> bool {
        let Some(hunt) = &self.hunt else { return false };
        let is_over = self.spent == self.shells || hunt.knowledge().is_won();
        let Some(totals) = self.totals().filter(|_| !is_over) else { return false };
        if self.hints.advance(hunt.knowledge(), &totals) {
            self.steps.push(Step::Hint);
        }
        self.hints.latest.is_some()
    }

    /// What to ask the engine, if the fleet dodges. Its [`Defence`] goes to [`Attempt::view`].
    pub fn question(&self) -> Option<Request> {
        self.hunt.is_none().then(|| Request::Defend {
            position: self.start.clone(),
            shells: self.shells,
            squares: self.targets(),
        })
    }

    /// How it stands. A defence may lag behind the shots, and one from another try is ignored.
    pub fn view(&self, defence: Option<&Defence>) -> View {
        let (given, defence) = (self.start.shots().len(), defence.filter(|it| self.is_own(it)));
        let (knowledge, spent) = match (&self.hunt, defence) {
            (Some(hunt), _) => (hunt.knowledge(), self.spent),
            (None, Some(defence)) => (&defence.knowledge, defence.knowledge.turns() - given),
            (None, None) => (&self.start, 0),
        };
        let rack = Rack::new(self.shells, spent, knowledge);
        let fleet = self.hunt.as_ref().map(Hunt::fleet).or(defence.map(|it| &it.fleet));
        let outcome = match fleet {
            Some(fleet) if knowledge.is_won() => {
                Some(Outcome::won(fleet, self.stars(knowledge, rack)))
            }
            Some(fleet) if rack.left == 0 => Some(Outcome::failed(fleet, self.advice(defence))),
            _ => None,
        };
        View {
            knowledge: knowledge.clone(),
            own_moves: knowledge.moves().len() - given,
            given_shots: given,
            is_waiting: spent < self.spent,
            rack,
            totals: self.totals(),
            water: self.hints.water,
            hint: self.hints.latest.clone(),
            hints: self.steps.iter().filter(|&step| *step == Step::Hint).count(),
            outcome,
        }
    }

    fn targets(&self) -> Vec<Square> {
        let targets = self.steps.iter().flat_map(|step| match step {
            Step::Move(action) => action.targets(),
            Step::Hint => &[],
        });
        targets.copied().collect()
    }

    fn is_own(&self, defence: &Defence) -> bool {
        let Some(shots) = defence.knowledge.shots().strip_prefix(self.start.shots()) else {
            return false;
        };
        let squares: Vec<_> = shots.iter().map(|shot| shot.square).collect();
        defence.knowledge.setup() == self.start.setup() && self.targets().starts_with(&squares)
    }

    fn totals(&self) -> Option<Totals> {
        let hunt = self.hunt.as_ref().filter(|_| self.mission.kind() == Kind::Lighthouse)?;
        Some(Totals::of(hunt.fleet()))
    }

    fn log(&self, knowledge: &Knowledge) -> Log {
        Log::of(knowledge, self.start.shots().len())
    }

    fn stars(&self, knowledge: &Knowledge, rack: Rack) -> Stars {
        let hinted = self.steps.contains(&Step::Hint);
        self.mission.stars(&Log { shells_left: rack.left, hinted, ..self.log(knowledge) })
    }

    fn advice(&self, defence: Option<&Defence>) -> Advice {
        let advice = match (&self.hunt, self.totals()) {
            (Some(hunt), None) => Some(advice::on_hunt(&self.log(hunt.knowledge()), hunt.fleet())),
            (Some(hunt), Some(totals)) => (self.log(hunt.knowledge()).entries.last())
                .and_then(|miss| {
                    let square = hunt.knowledge().shots().last()?.square;
                    let shown = totals.rule_out(&miss.before, square);
                    shown.or_else(|| self.hints.next(&miss.before, &totals))
                })
                .map(Advice::Deducible),
            (None, _) => defence
                .and_then(|defence| defence.slip)
                .map(|slip| Advice::Slip { fired: self.targets()[slip.shot], better: slip.better }),
        };
        advice.unwrap_or(Advice::Unlucky)
    }
}

/// Where a dodging mission starts.
fn position(mission: Mission) -> Knowledge {
    let misses = mission.row().map.misses().map(|square| Shot { square, answer: Answer::Miss });
    Knowledge::with_reports(mission.rules().setup(), misses.map(Shot::into))
        .expect("a map's misses are open and distinct")
}
