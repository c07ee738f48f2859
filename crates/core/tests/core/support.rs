use battleship_core::{Game, Move, Phase, ShotError, Square};

/// Fires a volley such as `A1 B2` for the side whose turn it is, and gives its answers as text.
pub fn fire(game: &mut Game, volley: &str) -> Result<String, ShotError> {
    fire_at(game, volley.split(' ').map(|square| square.parse().unwrap()).collect())
}

pub fn fire_at(game: &mut Game, squares: Vec<Square>) -> Result<String, ShotError> {
    let side = match game.phase() {
        Phase::Turn(side) => side,
        Phase::Over(outcome) => outcome.winner,
    };
    let reports = game.play(side, &Move::Volley(squares))?;
    let answers = reports.iter().map(|report| report.shot().unwrap().answer.to_string());
    Ok(answers.collect::<Vec<_>>().join(", "))
}
