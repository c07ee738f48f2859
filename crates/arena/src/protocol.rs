//! The line protocol: one command a line, one line in answer. See `docs/engine.md`.

use std::{
    io::{BufRead, Write},
    num::NonZeroUsize,
};

use anyhow::{Context, Result, bail, ensure};
use battleship_core::{AnsweredMove, Knowledge, Report, Rules, ShotError, Square};
use battleship_engine::Habits;

use crate::{
    fleet_text,
    player::{ENGINE, Player},
};

/// Makes the seed for deploying from the seed for aiming, so that they draw unrelated numbers.
const DEPLOYING: u64 = u64::from_be_bytes(*b"deployed");
const NOTHING_LEFT: &str = "every square has been fired at";

pub fn serve(input: impl BufRead, mut output: impl Write) -> Result<()> {
    let mut session = Session::default();
    for line in input.split(b'\n') {
        let answer = session.run_command(&String::from_utf8_lossy(&line?));
        writeln!(output, "{}", answer.unwrap_or_else(|reason| format!("error {reason}")))?;
        output.flush()?;
    }
    Ok(())
}

#[derive(Default)]
struct Session {
    /// What the next game will start with.
    learned: Habits,
    game: Option<Game>,
}

struct Game {
    /// With its habits as they were when the game began.
    player: Player,
    seed: u64,
    knowledge: Knowledge,
    incoming: Vec<Square>,
}

impl Session {
    /// An error leaves the session as it was.
    fn run_command(&mut self, line: &str) -> Result<String> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["new", rules, level, seed] => {
                self.game = Some(Game {
                    knowledge: Knowledge::blank(rules.parse::<Rules>()?.setup()),
                    player: Player { level: level.parse()?, habits: self.learned.clone() },
                    seed: seed.parse().context("a seed is a whole number below 2^64")?,
                    incoming: Vec::new(),
                });
            }
            ["shot"] => return self.game()?.volley(1),
            ["volley", size] => {
                let size: NonZeroUsize = size.parse().context("a volley has one shot or more")?;
                return self.game()?.volley(size.get());
            }
            ["move"] => return self.game()?.next_move(),
            ["odds"] => return Ok(self.game()?.odds()),
            ["deploy"] => return Ok(self.game()?.deploy()),
            ["result", ref words @ ..] => self.game()?.record_shot(&words.join(" "))?,
            ["report", ref words @ ..] => self.game()?.record_weapon(&words.join(" "))?,
            ["incoming", square] => self.game()?.receive(square)?,
            ["reveal", ref fleet @ ..] => self.learned = self.game()?.habits_after(fleet)?,
            ["forget"] => {
                self.learned = Habits::default();
                if let Some(game) = &mut self.game {
                    game.player.habits = Habits::default();
                }
            }
            _ => bail!(
                "expected `new RULES LEVEL SEED`, `shot`, `volley N`, `move`, \
                 `result SQUARE ANSWER`, `report WEAPON: REPORTS`, `odds`, `deploy`, \
                 `incoming SQUARE`, `reveal FLEET` or `forget`"
            ),
        }
        Ok("ok".to_owned())
    }

    fn game(&mut self) -> Result<&mut Game> {
        self.game.as_mut().context("no game has begun: send `new RULES LEVEL SEED`")
    }
}

impl Game {
    fn volley(&self, size: usize) -> Result<String> {
        let squares = self.player.volley(&self.knowledge, self.seed, size);
        ensure!(!squares.is_empty(), NOTHING_LEFT);
        Ok(squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" "))
    }

    fn next_move(&self) -> Result<String> {
        let action = self.player.choose(&self.knowledge, self.seed, 1);
        Ok(action.context(NOTHING_LEFT)?.to_string())
    }

    fn record_shot(&mut self, text: &str) -> Result<()> {
        let report: Report = text.parse()?;
        ensure!(report.shot().is_some(), "a result is a plain shot: send `report` for a weapon");
        Ok(self.knowledge.record_report(report)?)
    }

    fn record_weapon(&mut self, text: &str) -> Result<()> {
        let AnsweredMove { action, reports } = text.parse()?;
        ensure!(action.weapon().is_some(), "a report is of a weapon: send `result` for a shot");
        Ok(self.knowledge.record_move(&action, &reports)?)
    }

    fn odds(&self) -> String {
        let Some(cover) = ENGINE.with_borrow_mut(|engine| engine.cover(&self.knowledge)) else {
            return "0".to_owned();
        };
        let fleets = cover.fleets.map_or("-".to_owned(), |count| count.to_string());
        cover.chances.iter().fold(fleets, |line, chance| format!("{line} {chance:.7}"))
    }

    fn deploy(&self) -> String {
        fleet_text::write(&self.player.deploy(self.knowledge.setup(), self.seed ^ DEPLOYING))
    }

    fn receive(&mut self, square: &str) -> Result<()> {
        let square = self.knowledge.setup().grid().parse_square(square)?;
        ensure!(!self.incoming.contains(&square), ShotError::Repeated(square));
        self.incoming.push(square);
        Ok(())
    }

    fn habits_after(&self, fleet: &[&str]) -> Result<Habits> {
        let mut player = self.player.clone();
        player.learn(&fleet_text::read(self.knowledge.setup(), fleet)?, self.incoming.clone());
        Ok(player.habits)
    }
}
