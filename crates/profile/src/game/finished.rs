use battleship_core::{Answer, Battle, BySide, Class, Game, Outcome, Placement, Side, Unit};

use super::{against::Against, game_kind::GameKind, tally::Tally};
use crate::name::Name;

/// A game that is over, so that its fleets are no longer secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    game: Game,
    outcome: Outcome,
    against: Against,
    /// In a race, how many moves were on the board before the player began.
    given: usize,
    pub names: BySide<Name>,
    pub hinted: bool,
}

impl Finished {
    /// `None` if the game goes on, or could not have been played against that opponent.
    pub fn new(game: Game, against: Against, names: BySide<Name>, hinted: bool) -> Option<Self> {
        let outcome = game.outcome().filter(|_| game.battle().is_solo() == against.is_solo())?;
        Some(Self { game, outcome, against, given: 0, names, hinted })
    }

    pub(crate) fn with_given(self, given: usize) -> Self {
        Self { given, ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn battle(&self) -> &Battle {
        self.game.battle()
    }

    pub fn kind(&self) -> GameKind {
        let battle = self.battle();
        if battle.is_solo() {
            GameKind::of_hunt(battle.setup())
        } else {
            GameKind::of(battle.rules())
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn against(&self) -> Against {
        self.against
    }

    /// Whose game it counts as: the player's, or in Pass & Play the winner's.
    pub fn main_side(&self) -> Side {
        if self.against == Against::PassAndPlay { self.outcome.winner } else { Side::One }
    }

    pub fn tally(&self, side: Side) -> Tally {
        self.battle().knowledge(side).map(|it| Tally::after(it, self.given)).unwrap_or_default()
    }

    /// How many of the side's units came through, whether or not sinkings were announced.
    pub fn units_left(&self, owner: Side) -> usize {
        let is_vital = |answer: &Answer| self.battle().setup().is_vital(*answer);
        self.count_units(owner, &|unit, answers| {
            let needed = if unit.class() == Class::Plane { 1 } else { unit.size() };
            answers.iter().filter(|answer| is_vital(answer)).count() < needed
        })
    }

    pub fn untouched_units(&self, owner: Side) -> usize {
        self.count_units(owner, &|_, answers| answers.is_empty())
    }

    /// Counts the side's units by the answers given on their squares, oldest first.
    pub fn count_units(&self, owner: Side, test: &dyn Fn(Unit, &[Answer]) -> bool) -> usize {
        let (Some(fleet), Some(incoming)) =
            (self.game.fleet(owner), self.battle().knowledge(!owner))
        else {
            return 0;
        };
        let passes = |&(unit, at): &(Unit, Placement)| {
            let on_it = incoming.shots().iter().filter(|shot| unit.covers(at, shot.square));
            test(unit, &on_it.map(|shot| shot.answer).collect::<Vec<_>>())
        };
        fleet.units().filter(passes).count()
    }

    /// For sending to others, to whom the player is not "you".
    pub fn signed(mut self, name: Name) -> Self {
        if self.against != Against::PassAndPlay {
            self.names[Side::One] = name;
        }
        self
    }
}
