use crate::{Battle, Fleet, Hunt, Move, Outcome, Phase, Report, Rules, ShotError, Side};

/// A [`Battle`] with a referee, who sees the fleets and gives the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    battle: Battle,
    /// The referee's own notes, indexed by the side that fires.
    hunts: Vec<Hunt>,
}

impl Game {
    /// A battle between each side's own fleet, or `None` if a fleet is of another setup.
    pub fn new(rules: Rules, fleets: [Fleet; 2], first: Side) -> Option<Self> {
        let hunts: Vec<_> = fleets.into_iter().rev().map(Hunt::new).collect();
        let agree = hunts.iter().all(|hunt| hunt.fleet().setup() == rules.setup());
        agree.then(|| Self { battle: Battle::new(rules, first), hunts })
    }

    /// A puzzle: [`Side::One`] hunts this fleet and nobody fires back.
    pub fn solo(target: Fleet) -> Self {
        Self { battle: Battle::solo(target.setup()), hunts: vec![Hunt::new(target)] }
    }

    /// All of it that both sides may see.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The fleet that this side hid. In a solo game only [`Side::Two`] has one.
    pub fn fleet(&self, owner: Side) -> Option<&Fleet> {
        self.hunt(!owner).map(Hunt::fleet)
    }

    /// This side's shots at the other's fleet. In a solo game only [`Side::One`] has any.
    pub fn hunt(&self, shooter: Side) -> Option<&Hunt> {
        self.hunts.get(shooter.index())
    }

    /// As [`Battle::rules`].
    pub fn rules(&self) -> Rules {
        self.battle.rules()
    }

    /// As [`Battle::phase`].
    pub fn phase(&self) -> Phase {
        self.battle.phase()
    }

    /// As [`Battle::outcome`].
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    /// Plays a side's move and gives its reports, in order. Squares that were called after the
    /// winning shot are never struck. On an error nothing changes.
    pub fn play(&mut self, side: Side, action: &Move) -> Result<Vec<Report>, ShotError> {
        self.battle.check_move(side, action)?;
        self.replay(side, action)
    }

    /// Also takes a winning volley that was cut short. A player must not be offered this, or a
    /// refusal would tell them what a short volley hits.
    pub(crate) fn replay(&mut self, side: Side, action: &Move) -> Result<Vec<Report>, ShotError> {
        let mut hunt = self.hunt(side).ok_or(ShotError::GameOver)?.clone();
        let reports = hunt.play(action)?;
        self.battle.record_move(side, action, &reports)?;
        self.hunts[side.index()] = hunt;
        Ok(reports)
    }
}
