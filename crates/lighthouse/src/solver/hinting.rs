//! Chooses a hint, and words it as types.

use battleship_core::Square;

use super::{
    Budget, TooOpen,
    chart::Chart,
    count_on,
    hard::Refutation,
    position::{Finding, Position, Step},
    search::search,
};
use crate::{
    Clues, Conflict, Grade, Hint, Line, Mark, NoHint, Reason, Rule, Sheet, Supposition, bits::Bits,
    marks::Marks,
};

/// A wrong mark if there is one, or else the simplest thing that follows from the marks. Where
/// nothing does, it gives away a ship square.
pub fn hint(sheet: &Sheet) -> Result<Hint, NoHint> {
    if sheet.is_solved() {
        return Err(NoHint::Solved);
    }
    let (chart, marks) = (Chart::new(sheet.puzzle()), sheet.marks());
    let count = count_on(&chart, 2, Budget::BRIEF)?;
    let mut answer: Bits = count.fleet.ok_or(NoHint::NoAnswer)?.squares().collect();
    if count.answers > 1 {
        answer = nearest_answer(&chart, marks, answer)?;
    }
    if let Some(square) = first_mistake(marks, answer) {
        return Ok(told(Reason::WrongMark, square, answer));
    }
    let position = Position::new(&chart, marks);
    if let Ok(Some(step)) = position.next_step(Grade::Tricky) {
        return Ok(explain_step(&chart, &step));
    }
    if let Some(refutation) = position.shortest_refutation() {
        return Ok(explain_refutation(&position, &refutation));
    }
    let square = (answer & marks.open).first().ok_or(NoHint::Solved)?;
    Ok(told(if count.answers > 1 { Reason::Chosen } else { Reason::Revealed }, square, answer))
}

impl From<TooOpen> for NoHint {
    fn from(_: TooOpen) -> Self {
        Self::TooOpen
    }
}

/// A false ship comes first, since it is often the cause of false water.
fn first_mistake(marks: Marks, answer: Bits) -> Option<Square> {
    (marks.ships - answer).first().or((answer - marks.unruled()).first())
}

/// Moves to answers that agree with more and more of the marks. In the end either all agree, or no
/// answer has the [`first_mistake`] together with those that do.
fn nearest_answer(chart: &Chart, marks: Marks, mut answer: Bits) -> Result<Bits, TooOpen> {
    let mut budget = Budget::BRIEF;
    while let Some(square) = first_mistake(marks, answer) {
        let doubted = (marks.ships - answer) | (answer - marks.unruled());
        let kept = Position::new(chart, marks.with(doubted - Bits::of(square), Mark::Unknown));
        match search(&kept, 1, &mut budget)?.first {
            Some(nearer) => answer = nearer,
            None => break,
        }
    }
    Ok(answer)
}

/// One square, as the answer has it.
fn told(reason: Reason, square: Square, answer: Bits) -> Hint {
    let own = Bits::of(square);
    let finding = Finding { ships: own & answer, water: own - answer, lit: own, unit: None };
    worded(reason, Vec::new(), &finding)
}

fn worded(reason: Reason, lines: Vec<Line>, finding: &Finding) -> Hint {
    let [ships, water, squares] =
        [finding.ships, finding.water, finding.lit].map(|squares| squares.iter().collect());
    Hint { reason, clues: Clues { lines, squares, unit: finding.unit }, ships, water }
}

fn explain_step(chart: &Chart, (rule, finding): &Step) -> Hint {
    let lines = match *rule {
        Rule::LineFull(line) | Rule::LineNeedsAll(line) | Rule::EveryFilling(line) => vec![line],
        Rule::HiddenTotals(axis) => chart.puzzle.hidden(axis).0,
        _ => Vec::new(),
    };
    worded(Reason::Rule(*rule), lines, finding)
}

fn explain_refutation(position: &Position, refutation: &Refutation) -> Hint {
    let &Refutation { square, mark, ref steps, conflict } = refutation;
    let guessed = position.after(&Finding::marking(Bits::of(square), mark));
    let end = steps.iter().fold(guessed, |position, (_, finding)| position.after(finding));
    let at = |squares: Bits| Clues { squares: squares.iter().collect(), ..Clues::default() };
    let clues = match conflict {
        Conflict::TooMany(line) | Conflict::TooFew(line) => {
            Clues { lines: vec![line], ..Clues::default() }
        }
        Conflict::Touching(square) => {
            let own = Bits::of(square);
            at(own | (end.barred_corners(own) & end.marks.ships))
        }
        Conflict::BrokenGiven(square) => at(Bits::of(square)),
        Conflict::NoSuchShip(square) => at(end.run_at(Bits::of(square))),
        Conflict::NoPlace(unit) => Clues { unit: Some(unit), ..Clues::default() },
    };
    let steps = steps.iter().map(|step| explain_step(position.chart, step)).collect();
    let (lines, finding) =
        (clues.lines.clone(), Finding { unit: clues.unit, ..refutation.finding() });
    worded(Reason::Supposing(Supposition { square, mark, steps, conflict, clues }), lines, &finding)
}
