/// Orders two endings of one game: any win above any loss, then the quicker win or the longer loss.
pub fn ending_rank(won: bool, shots: u16) -> (bool, u16) {
    (won, if won { u16::MAX - shots } else { shots })
}
