//! A Lighthouse in words: its marks, its hints, and what can be wrong with one.

use battleship_core::{Grid, Square, Unit};
use battleship_lighthouse::{
    Conflict, Given, Grade, Hint, Line, Mark, NoHint, Puzzle, PuzzleError, Reason, Rule, Sheet,
    Size, Supposition, Tally, Verdict,
};

use super::{dotted, lettering, setup_error, sized, square, squares, t};

/// Longer lists of squares are only counted.
const MOST_SQUARES_NAMED: usize = 3;

pub fn given(given: Given) -> &'static str {
    t!(piece, id = given.id())
}

pub fn size(size: Size) -> String {
    format!("{0}×{0}", size.side())
}

pub fn size_and_grade(of: Size, grade: Grade) -> String {
    dotted(&[&size(of), t!(lighthouse_grade, id = grade.id())])
}

/// Where an endless kind of puzzle stands.
pub fn ladder(level: u32, best: u32) -> String {
    let best = (best > level).then(|| t!(best_level, number = best));
    dotted(&[&t!(level_number, number = level), &best.unwrap_or_default()])
}

/// What the squares now are.
pub fn changed_marks(sheet: &Sheet, changed: &[Square]) -> String {
    let grid = sheet.puzzle().setup().grid();
    let part = |mark| {
        let marked = changed.iter().copied().filter(|&it| sheet.mark_at(it) == mark);
        let label = match marked.collect::<Vec<_>>() {
            few if few.is_empty() => return None,
            few if few.len() <= MOST_SQUARES_NAMED => squares(grid, &few),
            many => t!(count_of_squares, count = many.len()),
        };
        Some(t!(labelled, label, value = mark_name(mark)))
    };
    Mark::ALL.into_iter().filter_map(part).collect::<Vec<_>>().join(" ")
}

pub fn line_standing(sheet: &Sheet, of: Line) -> String {
    let (puzzle, grid) = (sheet.puzzle(), sheet.puzzle().setup().grid());
    let (line, marked) = (line(grid, of), ships_in(sheet, of));
    match puzzle.total(of) {
        Some(total) => t!(line_standing, line, marked, total),
        None => t!(line_hidden, line, marked),
    }
}

fn ships_in(sheet: &Sheet, line: Line) -> usize {
    let is_ship =
        |&it: &Square| Line::through(it).contains(&line) && sheet.mark_at(it) == Mark::Ship;
    sheet.puzzle().setup().grid().squares().filter(is_ship).count()
}

pub fn all_totals(sheet: &Sheet) -> String {
    let lines = Line::all(sheet.puzzle().setup().grid());
    lines.map(|line| line_standing(sheet, line)).collect::<Vec<_>>().join(" ")
}

pub fn ships_not_found(sheet: &Sheet) -> String {
    let units = sheet.puzzle().setup().units().into_iter().zip(sheet.found());
    let left = units.filter(|(_, at)| at.is_none()).map(|(unit, _)| sized(unit));
    left.collect::<Vec<_>>().join(t!(semicolon))
}

/// The plainest way in which the marks break the rules.
pub fn sheet_trouble(sheet: &Sheet) -> Option<String> {
    let grid = sheet.puzzle().setup().grid();
    let with =
        |tally| Line::all(grid).find(|&it| sheet.tally(it) == tally).map(|it| line(grid, it));
    let is_all_met = Line::all(grid).all(|it| sheet.tally(it) == Tally::Met);
    (sheet.touching().first().map(|&at| t!(trouble_touching, square = square(grid, at))))
        .or_else(|| with(Tally::Exceeded).map(|line| t!(trouble_exceeded, line)))
        .or_else(|| is_all_met.then(|| t!(trouble_wrong_fleet).to_owned()))
}

/// The ways to mark, one after another, and then nothing.
pub fn marking_tip(sheet: &Sheet) -> &'static str {
    let mut lines = Line::all(sheet.puzzle().setup().grid());
    match sheet.steps() {
        ..=2 => t!(tip_dragging),
        3..=6 if lines.any(|line| sheet.clone().fill(line)) => t!(tip_totals),
        _ => "",
    }
}

/// Where to look.
pub fn hint_clues(puzzle: &Puzzle, hint: &Hint) -> String {
    let grid = puzzle.setup().grid();
    match (&hint.reason, &hint.clues.lines[..], &hint.clues.squares[..]) {
        (Reason::WrongMark, _, wrong) => t!(clue_wrong, squares = squares(grid, wrong)),
        (Reason::Supposing(guess), ..) => {
            t!(clue_suppose, id = mark_id(guess.mark), square = square(grid, guess.square))
        }
        (Reason::Rule(Rule::OnlyPlace(unit) | Rule::EveryPlace(unit)), ..) => {
            t!(clue_ship, ship = ship(puzzle.setup().unit(*unit)))
        }
        (Reason::Rule(Rule::HiddenTotals(_)), ..) => t!(clue_hidden).to_owned(),
        (_, &[lit], _) => t!(clue_line, line = line(grid, lit)),
        (.., lit) => t!(clue_squares, squares = squares(grid, lit)),
    }
}

/// Why, and what follows.
pub fn hint_explained(sheet: &Sheet, hint: &Hint) -> String {
    let (puzzle, grid) = (sheet.puzzle(), sheet.puzzle().setup().grid());
    let why = match &hint.reason {
        Reason::WrongMark => t!(why_wrong_mark).to_owned(),
        Reason::Rule(it) => rule(sheet, *it, hint),
        Reason::Supposing(guess) => supposing(grid, guess, &conflict(puzzle, guess.conflict)),
        Reason::Revealed => t!(why_revealed).to_owned(),
        Reason::Chosen => t!(why_chosen).to_owned(),
    };
    let settled = [(&hint.ships, "ship"), (&hint.water, "water")];
    let settled = settled.into_iter().filter(|(list, _)| !list.is_empty());
    let settled = settled.map(|(list, id)| match list.len() {
        ..=MOST_SQUARES_NAMED => t!(settled, id, squares = squares(grid, list)),
        count => t!(settled, id, squares = t!(count_of_squares, count)),
    });
    [why].into_iter().chain(settled).collect::<Vec<_>>().join(" ")
}

/// The step with that number, counted from one. The first also says what is supposed.
pub fn supposition_step(sheet: &Sheet, guess: &Supposition, number: usize) -> String {
    let step = format!("({number}) {}", hint_explained(sheet, &guess.steps[number - 1]));
    if number == 1 { supposing(sheet.puzzle().setup().grid(), guess, &step) } else { step }
}

fn supposing(grid: Grid, guess: &Supposition, conflict: &str) -> String {
    t!(why_supposing, id = mark_id(guess.mark), square = square(grid, guess.square), conflict)
}

pub fn no_hint(cause: NoHint) -> &'static str {
    match cause {
        NoHint::Solved => t!(fleet_found),
        NoHint::NoAnswer => t!(no_hint_no_answer),
        NoHint::TooOpen => t!(no_hint_too_open),
    }
}

pub fn answers(verdict: Verdict) -> String {
    match verdict {
        Verdict::NoAnswer => t!(answers_none).to_owned(),
        Verdict::One(Some(grade)) => {
            t!(answers_graded, grade = t!(lighthouse_grade, id = grade.id()))
        }
        Verdict::One(None) => t!(answers_beyond_grades).to_owned(),
        Verdict::Several => t!(answers_several).to_owned(),
        Verdict::TooOpen => t!(answers_too_open).to_owned(),
    }
}

/// `grid` names the squares and lines, where it is known.
pub fn puzzle_error(error: PuzzleError, grid: Option<Grid>) -> String {
    let name = |at: Square| grid.map_or(at.to_string(), |grid| square(grid, at));
    match error {
        PuzzleError::Unreadable => t!(paper_unreadable).to_owned(),
        PuzzleError::Rules(error) => setup_error(error),
        PuzzleError::ShipsMayTouch => t!(paper_may_touch).to_owned(),
        PuzzleError::UnreadableTotal(text) => t!(paper_bad_total, text),
        PuzzleError::TotalCount { axis, lines, totals } => {
            t!(paper_total_count, id = axis, lines, totals)
        }
        PuzzleError::TotalTooLarge { line: at, total, room } => {
            let line = match (at, grid) {
                (Line::Column(nth), None) => t!(line, id = at.id(), name = char::from(b'A' + nth)),
                (Line::Row(nth), None) => t!(line, id = at.id(), name = nth + 1),
                (_, Some(grid)) => line(grid, at),
            };
            t!(paper_total_too_large, line, total, room)
        }
        PuzzleError::TotalsDisagree { axis, sum, fleet } => {
            t!(paper_totals_disagree, id = axis, sum, fleet)
        }
        PuzzleError::UnreadableGiven(text) | PuzzleError::UnknownGiven(text) => {
            t!(paper_bad_given, text)
        }
        PuzzleError::GivenOffGrid(square) => t!(paper_given_off_grid, square),
        PuzzleError::GivenOnIsland(at) => t!(paper_given_on_island, square = name(at)),
        PuzzleError::GivenTwice(at) | PuzzleError::GivenUntrue(at) => {
            t!(paper_given_twice, square = name(at))
        }
    }
}

fn rule(sheet: &Sheet, rule: Rule, hint: &Hint) -> String {
    let puzzle = sheet.puzzle();
    let (setup, grid) = (puzzle.setup(), puzzle.setup().grid());
    let name = |at| square(grid, at);
    match rule {
        Rule::GivenShape(at) => match puzzle.given(at) {
            Some(Given::Single) => t!(why_given_single, square = name(at)),
            Some(Given::Middle) => t!(why_given_middle, square = name(at)),
            _ => t!(why_given_end, square = name(at)),
        },
        Rule::LineFull(at) if puzzle.total(at) == Some(0) => {
            t!(why_line_empty, line = line(grid, at))
        }
        Rule::LineFull(at) => t!(why_line_full, line = line(grid, at)),
        Rule::NoTouching(at) => t!(why_no_touching, square = name(at)),
        Rule::LineNeedsAll(at) => t!(why_line_needs_all, line = line(grid, at)),
        Rule::Whole(at) => t!(why_whole, square = name(at)),
        Rule::TooLong(at) => t!(why_too_long, square = name(at)),
        Rule::MustGrow(at) => t!(why_must_grow, square = name(at)),
        Rule::TooSmall(at) => t!(why_too_small, square = name(at)),
        Rule::OnlyPlace(unit) => t!(why_only_place, ship = ship(setup.unit(unit))),
        Rule::HiddenTotals(axis) => {
            let shown: usize =
                axis.lines(grid).filter_map(|it| puzzle.total(it)).map(usize::from).sum();
            let fleet = setup.vital_squares();
            let sum = t!(hidden_share, id = axis, fleet, shown, rest = fleet - shown);
            let so =
                if hint.ships.is_empty() { t!(why_hidden_full) } else { t!(why_hidden_needs_all) };
            format!("{sum} {so}")
        }
        Rule::EveryWay(at) => t!(why_every_way, square = name(at)),
        Rule::EveryPlace(unit) => t!(why_every_place, ship = ship(setup.unit(unit))),
        Rule::NoRoom(_) => t!(why_no_room).to_owned(),
        Rule::EveryFilling(at) => {
            let number =
                usize::from(puzzle.total(at).unwrap_or(0)).saturating_sub(ships_in(sheet, at));
            t!(why_every_filling, line = line(grid, at), number)
        }
    }
}

fn conflict(puzzle: &Puzzle, conflict: Conflict) -> String {
    let grid = puzzle.setup().grid();
    match conflict {
        Conflict::TooMany(at) => t!(conflict_exceeded, line = line(grid, at)),
        Conflict::TooFew(at) => t!(conflict_starved, line = line(grid, at)),
        Conflict::Touching(at) => t!(conflict_touching, square = square(grid, at)),
        Conflict::BrokenGiven(at) => t!(conflict_broken_given, square = square(grid, at)),
        Conflict::NoSuchShip(at) => t!(conflict_no_such_ship, square = square(grid, at)),
        Conflict::NoPlace(unit) => t!(conflict_no_place, ship = ship(puzzle.setup().unit(unit))),
    }
}

/// A fleet has one shape of each size, and its size is what a solver sees.
fn ship(unit: Unit) -> String {
    t!(ships_of, count = unit.size())
}

fn line(grid: Grid, line: Line) -> String {
    let name = match line {
        Line::Row(row) => (row + 1).to_string(),
        Line::Column(column) => lettering(grid).letters().skip(column.into()).take(1).collect(),
    };
    t!(line, id = line.id(), name)
}

fn mark_id(mark: Mark) -> &'static str {
    if mark == Mark::Ship { "ship" } else { "water" }
}

fn mark_name(mark: Mark) -> &'static str {
    if mark == Mark::Unknown { t!(unknown) } else { t!(piece, id = mark_id(mark)) }
}
