//! A patrol played as text, by giving all its actions so far.

use std::io::{self, Write};

use anyhow::{Context, Result};
use battleship_core::Move;
use battleship_patrol::{Action, Boat, Course, Gear, Orders, Patrol, Rank};
use clap::Args;

use super::{drawing, table::read_rank};

#[derive(Args)]
pub struct Play {
    /// The boat, named by its instrument
    #[arg(long, default_value = "hydrophone", value_parser = read_boat)]
    boat: Boat,
    /// From 1 to 8
    #[arg(long, default_value = "1", value_parser = read_rank)]
    rank: Rank,
    /// The same seed gives the same seas and offers
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many of the last actions to tell the events of
    #[arg(long, default_value_t = 1)]
    tell: usize,
    /// Parted by commas: B4, bomb B4, torpedo A4 right, sonar B4, take cat, take cat for net,
    /// shells, calm, rough or give up
    actions: Vec<String>,
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let mut out = io::stdout().lock();
        let mut patrol = Patrol::new(Orders { boat: self.boat, rank: self.rank, seed: self.seed });
        let text = self.actions.join(" ");
        let actions: Vec<_> = text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
        for (nth, text) in actions.iter().enumerate() {
            let events = read_action(text).and_then(|action| Ok(patrol.apply(&action)?));
            let events = events.with_context(|| format!("action {}, `{text}`", nth + 1))?;
            if actions.len() - nth <= self.tell {
                let events: Vec<_> = events.iter().map(drawing::event).collect();
                writeln!(out, "> {text}: {}", events.join("; "))?;
            }
        }
        Ok(writeln!(out, "{}", drawing::view(&patrol.view()))?)
    }
}

fn read_boat(id: &str) -> Result<Boat> {
    let ids = || Boat::all().map(Boat::id).collect::<Vec<_>>().join(", ");
    Boat::from_id(id).with_context(|| format!("the boats are {}", ids()))
}

fn read_action(text: &str) -> Result<Action> {
    let piece = |id| Gear::from_id(id).with_context(|| format!("there is no gear `{id}`"));
    Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["take", id] => Action::Take { gear: piece(id)?, replacing: None },
        ["take", id, "for", old] => Action::Take { gear: piece(id)?, replacing: Some(piece(old)?) },
        ["shells"] => Action::TakeShells,
        [word] if let Some(course) = Course::from_id(word) => Action::Sail(course),
        [square] => Action::Play(Move::shot(square.parse()?)),
        _ => Action::Play(text.parse()?),
    })
}
