//! Where the result of a battle against the computer leads.

use battleship_engine::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    Opponent(Level),
    PlaneMode,
    Patrol,
    NewGame,
}

impl NextStep {
    /// A win leads up the ladder. A newcomer is shown what else there is, since they
    /// might never look. `games` counts all that they have finished, this one included.
    pub fn after(
        games: u32,
        beaten: Option<Level>,
        knows_planes: bool,
        knows_patrol: bool,
    ) -> Self {
        let stronger = beaten.and_then(|beaten| Level::ALL.iter().copied().find(|&it| it > beaten));
        match (games, stronger) {
            (2, _) if !knows_patrol => Self::Patrol,
            (1, None) | (3, _) if !knows_planes => Self::PlaneMode,
            (_, Some(level)) => Self::Opponent(level),
            (_, None) => Self::NewGame,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{NextStep::*, *};

    fn first_four(beaten: Option<Level>, knows_planes: bool) -> [NextStep; 4] {
        [1, 2, 3, 4].map(|games| NextStep::after(games, beaten, knows_planes, false))
    }

    #[test]
    fn a_newcomer_meets_patrol_and_planes_whether_they_win_or_lose() {
        let climb = Opponent(Level::Normal);
        assert_eq!(first_four(Some(Level::Casual), false), [climb, Patrol, PlaneMode, climb]);
        assert_eq!(first_four(None, false), [PlaneMode, Patrol, PlaneMode, NewGame]);
    }

    #[test]
    fn planes_are_not_offered_to_one_who_knows_them_and_the_ladder_has_a_top() {
        assert_eq!(first_four(Some(Level::Admiral), true), [NewGame, Patrol, NewGame, NewGame]);
    }

    #[test]
    fn patrol_is_not_offered_to_one_who_has_sailed() {
        assert_eq!(NextStep::after(2, None, true, true), NewGame);
    }
}
