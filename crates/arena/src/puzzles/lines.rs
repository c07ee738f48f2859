//! Two whole tries at one puzzle.

use battleship_core::Square;
use battleship_puzzles::{Collection, Dodging, Weekday};
use clap::Args;
use serde::Serialize;

use crate::report::{Report, Table};

#[derive(Args)]
pub struct Lines {
    /// The Julian day of a daily puzzle, or how many practice puzzles came before this one
    number: i32,
    /// Take the practice puzzle of this grade, from 0 for Monday's
    #[arg(long, value_parser = clap::value_parser!(u8).range(..7))]
    practice: Option<u8>,
}

#[derive(Serialize)]
pub struct Tries {
    winning: Vec<Square>,
    losing: Vec<Square>,
}

impl Lines {
    pub fn run(&self) -> Tries {
        let start = match self.practice {
            Some(grade) => Collection::shipped().for_practice(
                Weekday::ALL[usize::from(grade)],
                self.number.unsigned_abs() as usize,
            ),
            None => Collection::shipped().of_day(self.number),
        }
        .begin();
        Tries { winning: play_out(start.clone(), false), losing: play_out(start, true) }
    }
}

/// Always fires a shot that throws the win away, or one that does not, as long as there is one.
fn play_out(mut game: Dodging, slips: bool) -> Vec<Square> {
    while !game.is_lost() && !game.knowledge().is_won() {
        let after = |square| game.clone().with_shots(&[game.squares(), vec![square]].concat());
        let possible = game.possible();
        let wanted = possible.iter().map(after).find(|it| it.defence().slip.is_some() == slips);
        let Some(next) = wanted.or_else(|| possible.iter().next().map(after)) else { break };
        game = next;
    }
    game.squares()
}

impl Report for Tries {
    fn table(&self) -> Table {
        let mut table = Table::new(&["Try", "Shots"]);
        for (name, squares) in [("Winning", &self.winning), ("Losing", &self.losing)] {
            table.add(name, [squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")]);
        }
        table
    }
}
