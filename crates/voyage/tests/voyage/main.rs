//! The Voyage, through its public interface.

mod attempts;
mod clues;
mod dodging;
mod goals;
mod lighthouses;
mod missions;

use battleship_core::{Fleet, Move};
use battleship_voyage::{Attempt, Kind, Mission, Outcome};

fn of_kind(kind: Kind) -> impl Iterator<Item = Mission> {
    Mission::all().filter(move |mission| mission.kind() == kind)
}

fn attempt(line: &str) -> Attempt {
    line.parse().unwrap()
}

fn outcome(line: &str) -> Outcome {
    attempt(line).view().outcome.expect("the try is over")
}

/// Learns where the fleet lies by playing a copy to its end.
fn fleet(attempt: &Attempt) -> Fleet {
    let mut copy = attempt.clone();
    loop {
        let view = copy.view();
        if let Some(outcome) = view.outcome {
            return outcome.fleet;
        }
        copy.play(&Move::shot(view.knowledge.unshot().next().unwrap())).unwrap();
    }
}
