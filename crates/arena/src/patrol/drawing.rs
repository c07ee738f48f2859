//! A patrol's view and events, as text.

use battleship_core::{Facing, Grid, Square};
use battleship_patrol::{
    Clue, Decoy, Event, Finding, HUNTS, Heading, HuntView, Reading, Sea, Slot, SquareState, Stage,
    View,
};

const KEY: &str =
    ". open  ? lit  ~ fog  ! lit fog  ^ island  o miss  X hit  # wreck  M mine  W whale";

pub fn view(view: &View) -> String {
    let mut lines = vec![format!("Hunt {} of {HUNTS}, {} shells", view.hunt, view.shells)];
    lines.extend(list("Gear", view.slots.iter().map(slot)));
    lines.extend(view.host.map(|(hunt, trick)| format!("Trick of hunt {hunt}: {}", trick.id())));
    match &view.stage {
        Stage::Hunting(shown) => lines.extend(hunt(shown)),
        Stage::ChoosingGear(_, offer) => {
            let gear = offer.gear.iter().map(|gear| gear.id().to_owned());
            lines.extend(list("Take", gear.chain([format!("or {} shells", offer.shells)])));
        }
        Stage::ChoosingSea(seas) => lines.extend(seas.iter().flat_map(heading)),
        Stage::Over(shown) => {
            lines.extend(hunt(shown));
            let fleet = shown.tags.iter().filter_map(|it| Some((it.unit.size(), it.place?)));
            lines.extend(list("The fleet", fleet.map(|(size, at)| format!("{size} at {at}"))));
            lines.extend(list("Over", view.marks.iter().map(|mark| mark.id().to_owned())));
        }
    }
    lines.join("\n")
}

pub fn event(event: &Event) -> String {
    match event {
        Event::Struck(square, Finding::Miss) => format!("{square} miss"),
        Event::Struck(square, Finding::Hit) => format!("{square} hit"),
        Event::Struck(square, Finding::Sunk(unit, _)) => format!("{square} sunk {}", unit.size()),
        Event::Struck(square, Finding::Decoy(decoy)) => format!("{square} {}", decoy.id()),
        Event::Clue(given) => clue(given),
        Event::Muffled(_) => "fog".to_owned(),
        Event::Settled(_, squares) => format!("{} settle", squares.len()),
        Event::Gear(gear) => format!("[{}]", gear.id()),
        Event::Trick(trick) => format!("[{}]", trick.id()),
        Event::Fogged(squares) => format!("{} turn to fog", squares.len()),
        Event::Spent(shells) => format!("-{shells}"),
        Event::Returned(shells) => format!("+{shells}"),
        Event::Loaded(weapon) => format!("{} loaded", weapon.id()),
        Event::HuntWon => "hunt won".to_owned(),
        Event::Feat(feat) => format!("feat {}", feat.id()),
        Event::Over => "patrol over".to_owned(),
    }
}

fn hunt(hunt: &HuntView) -> Vec<String> {
    let mut lines = board(hunt.sea.setup().grid(), |square| match hunt.state(square) {
        SquareState::Open if hunt.fog.contains(square) => '~',
        SquareState::Lit if hunt.fog.contains(square) => '!',
        SquareState::Open => '.',
        SquareState::Lit => '?',
        SquareState::Island => '^',
        SquareState::Settled => ' ',
        SquareState::Miss => 'o',
        SquareState::Hit => 'X',
        SquareState::Sunk(_) => '#',
        SquareState::Decoy(Decoy::Mine) => 'M',
        SquareState::Decoy(Decoy::Whale) => 'W',
    });
    lines.push(KEY.to_owned());
    lines.extend(hidden(&hunt.sea, |ship| !hunt.tags[ship].is_sunk));
    lines.extend(list("Clues", hunt.clues.iter().filter(|it| !it.is_spent()).map(clue)));
    lines.extend(list("Loaded", hunt.loaded.iter().map(|weapon| weapon.id().to_owned())));
    lines.extend(hunt.due_trick.map(|trick| format!("On a miss: {}", trick.id())));
    lines
}

fn heading(Heading { course, sea, prize, toll }: &Heading) -> Vec<String> {
    let toll = if *toll > 0 { format!(", at a toll of {toll}") } else { String::new() };
    let prize = prize.map(|gear| format!(", for {}", gear.id())).unwrap_or_default();
    let map = board(sea.setup().grid(), |square| match square {
        _ if sea.setup().is_island(square) => '^',
        _ if sea.fog().contains(square) => '~',
        _ => '.',
    });
    [format!("{}{prize}{toll}", course.id())]
        .into_iter()
        .chain(map)
        .chain(hidden(sea, |_| true))
        .collect()
}

/// The ships that are asked for, and the decoys that the sea began with.
fn hidden(sea: &Sea, is_listed: impl Fn(usize) -> bool) -> Option<String> {
    let ships =
        sea.habits().iter().enumerate().filter(|it| is_listed(it.0)).map(|(ship, habit)| {
            let habit = habit.map(|habit| format!(" {}", habit.id())).unwrap_or_default();
            format!("{}{habit}", sea.setup().unit(ship).size())
        });
    let decoys = Decoy::ALL.iter().flat_map(|&it| vec![it.id().to_owned(); sea.count(it)]);
    list("Hidden", ships.chain(decoys))
}

fn board(grid: Grid, symbol: impl Fn(Square) -> char) -> Vec<String> {
    let squares: Vec<_> = grid.squares().collect();
    let rows = || squares.chunks(grid.width().into());
    let line = |label: String, row: &[Square], symbol: &dyn Fn(Square) -> char| {
        row.iter().fold(label, |line, &square| format!("{line} {}", symbol(square)))
    };
    let letters = rows().take(1).map(|row| line(" ".to_owned(), row, &Square::letter));
    letters.chain(rows().map(|row| line((row[0].row() + 1).to_string(), row, &symbol))).collect()
}

fn clue(clue: &Clue) -> String {
    let reading = match clue.reading {
        Reading::Steps(1) => "1 step".to_owned(),
        Reading::Steps(steps) => format!("{steps} steps"),
        Reading::Around(count) => format!("{count} around"),
        Reading::Lines(row, column) => format!("row {row} column {column}"),
        Reading::Sightings(ways) => {
            let seen = Facing::ALL.into_iter().zip(ways).filter(|it| it.1);
            seen.fold("sees".to_owned(), |text, (way, _)| format!("{text} {}", way.id()))
        }
        Reading::Bearing(right, down) => {
            let word = |sign: i8, words: [&'static str; 3]| words[(sign + 1) as usize];
            format!("to the {}{}", word(down, ["N", "", "S"]), word(right, ["W", "", "E"]))
        }
        Reading::Across => "lies across".to_owned(),
        Reading::Down => "lies down".to_owned(),
    };
    format!("{} {reading}", clue.square)
}

fn slot(slot: &Slot) -> String {
    match slot.uses_left {
        _ if slot.is_pinched => format!("{} (pinched)", slot.gear.id()),
        Some(uses) => format!("{} ({uses} left)", slot.gear.id()),
        None => slot.gear.id().to_owned(),
    }
}

fn list(title: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| format!("{title}: {}", items.join(", ")))
}
