use battleship_core::{Answer, Class, Facing, Mode};
use battleship_engine::{Grade, Level};

use super::catalogue::{Chapter, Manual, Text};
use crate::{
    model::{archive::ImportError, link::LinkError, pencil::Tool},
    state::Notice,
};

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub static ENGLISH: Text = Text {
    // Everywhere
    language_tag: "en",
    title: "Battleship",
    comma: ", ",
    pause: ", ",
    semicolon: "; ",
    labelled: |label, value| format!("{label}: {value}."),
    home: "Home",
    close: "Close",
    dismiss: "Dismiss",
    loading: "Loading",
    reload: "Reload",
    retry: "Retry",
    mode: |mode| match mode {
        Mode::Classic => "Classic",
        Mode::Planes => "Planes 12",
        Mode::Planes10 => "Planes 10",
        Mode::Retro => "1986",
    },
    level: |level| match level {
        Level::Easy => "Easy",
        Level::Casual => "Casual",
        Level::Normal => "Normal",
        Level::Hard => "Hard",
        Level::Admiral => "Admiral",
    },
    class: |class| match class {
        Class::Carrier => "Carrier",
        Class::Battleship => "Battleship",
        Class::Cruiser => "Cruiser",
        Class::Submarine => "Submarine",
        Class::Destroyer => "Destroyer",
        Class::Frigate => "Frigate",
        Class::Plane => "Plane",
    },
    facing: |facing| match facing {
        Facing::Up => "facing up",
        Facing::Right => "facing right",
        Facing::Down => "facing down",
        Facing::Left => "facing left",
    },
    across: "across",
    down: "down",
    you: "You",
    computer: "Computer",
    friend: "Friend",
    player: |number| format!("Player {number}"),
    notice: |notice| match notice {
        Notice::Damaged => "A save was damaged and has been set aside. You can start afresh.",
        Notice::Newer => {
            "A save comes from a newer version and has been left untouched. Update the game to open it."
        }
        Notice::NotSaving => "Storage is full or blocked, so your play is not being saved.",
        Notice::EngineDown => "The computer is not answering. Your game is safe.",
    },
    update_ready: "A new version is ready.",
    update: "Update",

    // Home
    resume: "Continue",
    play: "Play",
    mode_legend: "Mode",
    outline_legend: "Outline",
    opponent_legend: "Opponent",
    cards: ["Classic", "Plane Mode", "1986"],
    outlines: ["12 squares", "10 squares, traditional"],
    pass_and_play: "Pass & Play",
    about_opponent: |level| match level {
        Some(Level::Easy) => "Fires at random. Good for a first game.",
        Some(Level::Casual) => "Fires at random, then pokes around a hit.",
        Some(Level::Normal) => "Aims where your units fit most often.",
        Some(Level::Hard) => "Weighs whole fleets, and follows up every hit.",
        Some(Level::Admiral) => {
            "Exact odds, a well-hidden fleet, and it remembers your habits from finished games."
        }
        None => "Two players, one device, a curtain between turns.",
    },
    confirm_replacing: ["Replace the game in progress?", "Replace it", "Keep it"],
    confirm_removing: ["Remove this duel?", "Remove it", "Keep it"],
    more: "More",
    open_games: "Open duels and puzzles",
    remove: "Remove",
    paste_link: "Paste a link from a friend",
    open: "Open",
    deploying: "deploying",
    awaiting_reply: "waiting for a reply",

    // Squares
    unknown: "unknown",
    hidden: "hidden",
    water: "water",
    sky: "sky",
    miss: "miss",
    hit: "hit",
    nose: "nose",
    plane_nose: "Plane nose",
    in_hand: "in hand",
    aimed: "aimed at",
    selected: "selected",
    suggested: "suggested",
    suspected: "suspected",
    ruled_out: "ruled out",
    unmarked: "unmarked",
    trial_plane: "trial plane",
    contradicted: "contradiction",
    shot_taken: "shot taken",
    sunk: |ship| format!("sunk {ship}"),
    row_reading: |row, notable, blank| match notable {
        "" => format!("Row {row}: all {blank}."),
        _ => format!("Row {row}: {notable}. The rest {blank}."),
    },

    // Typing
    command: "Command",
    square_example: "Type B7",
    ship_example: "Type A1 A5",
    plane_example: "Type C1 up",
    type_a_square: "Type a letter and a number, such as B7.",
    off_board: |square| format!("{square} is off the board."),
    keys: "Keys",
    key_list: &[
        ["Arrows, Home, End", "Move over the board"],
        ["B7", "Select that square"],
        ["Enter", "Fire, pick up or put down"],
        ["R", "Rotate"],
        ["Escape", "Let go of a unit, the aim or the pencil"],
        [". or “last”", "Repeat the last exchange"],
        [", or “row 7”", "Read out a row"],
        ["= or “fleet”", "Say what is left of each fleet"],
        ["/", "Go to the command field"],
        ["A1 A5", "In the field: place a ship by its ends"],
        ["C1 up", "In the field: place a plane by its nose and facing"],
        ["“random”, “clear”, “start”", "In the field: the buttons of the same names"],
        ["QQQ", "Give up"],
        ["? or “help”", "This list"],
    ],

    // Deploy
    deploy: "Deploy your fleet",
    deploy_for: |name| format!("{name}, deploy"),
    deploy_tip: "Tap or drag a unit to move it.",
    your_fleet: "Your fleet",
    tray: "Units",
    rotate: "Rotate",
    random: "Random",
    clear: "Clear",
    start: "Start",
    not_placed: "not placed",
    shuffled: "A new random fleet is in place.",
    fleet_unfinished: "Place every unit first.",
    fleet_ready: "The fleet is ready.",
    cleared: |unit| format!("Cleared. Place the {unit}."),
    holding: |unit, lie| format!("{unit} in hand, {lie}. Tap a square."),
    next_unit: |unit, size| format!("Next: {unit}, {size} squares."),
    nothing_in_hand: "Tap a unit to pick it up first.",
    leaves_board: "That would go off the board.",
    overlaps: |unit| format!("That overlaps the {unit}."),
    not_straight: "That is not straight: go across or down.",
    wrong_length: |unit, needs, got| format!("The {unit} needs {needs} squares, not {got}."),
    type_ends: "Type a ship’s two ends, such as A1 A5.",
    type_heading: "Type a nose and a facing, such as C1 up.",
    admiral_deploys: "Admiral is hiding its fleet…",

    // Battle
    battle: "Battle",
    enemy_waters: "Enemy waters",
    enemy: "Enemy",
    yours: "Yours",
    waters_of: |name| format!("Enemy waters · {name}"),
    your_turn: "Your turn to fire.",
    turn_of: |name| format!("{name}, your turn."),
    no_shots_yet: "No shots fired.",
    already_fired: |square| format!("{square} was already fired at."),
    aiming_at: |square| format!("Aiming at {square}. Tap again to fire."),
    aim_at_something: "Tap a square to aim first.",
    fire: "Fire",
    hint: "Hint",
    pencil: "Pencil",
    give_up: "Give up",
    confirm_giving_up: ["Give up this game?", "Give up", "Keep going"],
    destroyed: ", destroyed",
    planes_left: |count| format!("{} left", counted(count, "plane")),
    squares_left: |count| format!("{} not yet hit", counted(count, "square")),
    hits_of: |hits, all, noun| format!("{hits}/{all} {noun}s"),
    shots_fired: |count| counted(count, "shot"),
    last_square: |square| format!("Last {square}"),
    plane_shape: |mode| match mode {
        Mode::Planes10 => {
            "A plane: a nose, wings of five squares, a body of one and a tail of three."
        }
        _ => "A plane: a nose, wings of five squares, then two rows of three.",
    },
    ship_chance: "Chance of a ship",
    nose_chance: "Chance of a nose",
    try_ship: |square, chance| format!("Try {square}: {chance} to hit."),
    try_nose: |square, chance| format!("Try {square}: it tells most ({chance} a nose)."),
    tip_fire: "Tap a square in enemy waters to fire.",
    tip_aim: "Tap to aim, and again to fire.",
    tip_checkerboard: "Spread your shots like a checkerboard.",
    tip_neighbours: "A hit! Try the squares next to it.",
    tip_leftovers: "Hits left over belong to another ship.",
    tip_noses: "Only a nose brings a plane down.",
    tip_sketch: "Use Pencil to try planes over a hit.",
    tip_wrecks: "A wreck still answers “hit”.",

    // Pencil
    suspect: "Suspect",
    rule_out: "Rule out",
    add_plane: "Add",
    turn: "Turn",
    erase: "Erase",
    done: "Done",
    restored: "Your notes are back.",
    erased: "Erased.",
    pencil_tip: |tool| match tool {
        Tool::Suspect => "Pencil: tap squares you suspect.",
        Tool::RuleOut => "Pencil: tap squares to rule out.",
        Tool::NewPlane => "Pencil: tap where a nose might be.",
        Tool::MovePlane => "Pencil: tap or drag to move a plane.",
    },
    sketch_fits: |place| format!("{place} fits every shot."),
    sketch_clashes: |place, squares| format!("{place} clashes at {squares}."),

    // Curtain
    pass_to: |name| format!("Pass to {name}"),
    look_away: "No peeking.",
    time_to_deploy: "Time to deploy.",
    first_shot: "Both fleets are ready.",
    ready: "Ready",
    leave_for_now: "Leave for now",

    // Result
    victory: "Victory",
    defeat: "Defeat",
    wins: |name| format!("{name} wins"),
    fleet_of: |name| format!("{name}’s fleet"),
    vital_noun: |mode| if mode.has_planes() { "nose" } else { "hit" },
    won_by: |margin, noun, score| format!("By a margin of {}, {score}.", counted(margin, noun)),
    gave_up: |name, noun, score| format!("{name} gave up ({noun}s {score})."),
    cleared_in: |shots| format!("Fleet destroyed in {shots} shots."),
    last_shot: |shot| format!("Last shot – {shot}"),
    hints_used: "Hints were used.",
    admiral_has_seen: "Same positions? Admiral has seen this fleet.",
    same_positions: "Same positions",
    new_game: "New game",
    share: "Share",
    copy: "Copy",
    text_to_copy: "Text to copy",
    copy_by_hand: "The browser refused. Select the text and copy it.",
    copied: "Copied to the clipboard.",

    // Daily
    daily: "Daily puzzle",
    confirm_giving_up_daily: ["Give up your only try at this puzzle?", "Give up", "Keep going"],
    share_result: "Share result",
    shots_and_par: |shots, par| format!("{} · par {par}", counted(shots, "shot")),
    daily_of: |date, streak| match streak {
        0 => format!("Daily {date}"),
        _ => format!("Daily {date} · streak {streak}"),
    },
    streak: |days| format!("Daily streak: {}", counted(days, "day")),
    gave_up_after: |score| format!("Gave up after {score}"),
    already_played: |score| format!("You have had your try at this puzzle: {score}."),
    only_today: "A puzzle can be started only on its own day.",

    // Duels and links
    duel: "Duel by link",
    challenge: "Challenge",
    link: "Link",
    your_name: "Your name",
    invite_next: "Deploy, then send a link for a friend to hunt this fleet.",
    challenged_by: |name| {
        format!("{name} challenges you. Deploy, hunt their fleet, then send a link back.")
    },
    will_answer: |name| format!("{name}’s shots will answer yours."),
    send_to_friend: "Send this link to a friend.",
    send_link: "Send link",
    send_link_back: "Send link back",
    send_game_back: "Send the game back",
    after_invite: "Your friend hunts this fleet and sends a link back. Open that to fight their shots turn by turn.",
    after_reply: "Your friend will now hunt your fleet, with your shots answering turn by turn.",
    trust: "A link hides its fleet from a glance, not from a determined cheat. A duel rests on trust.",
    duel_missing: "This browser does not have that duel. Open the link that your friend sent.",
    bad_link: "This link does not open",
    link_error: |error| match error {
        LinkError::NotALink => "That is not a link to a duel or a game.",
        LinkError::TooLong => "The link is too long: none of ours is over 8 KB.",
        LinkError::CutOff => "The link was cut off. Ask for the whole of it again.",
        LinkError::Altered => {
            "The link was altered on its way: its checksum is wrong. Ask for it again."
        }
        LinkError::Illegal => "The link holds an illegal fleet or game.",
        LinkError::Newer => "The link comes from a newer version. Update the game to open it.",
    },

    // Review
    review: "Review",
    shot_slider: "Shot",
    previous: "Previous",
    next: "Next",
    side_legend: "Side",
    analysing: "Analysing…",
    game_missing: "That game is not in this browser’s record.",
    accuracy: |percent| format!("{percent} accuracy"),
    step_of: |step, all, shot| format!("{step}/{all} · {shot} ·"),
    grade: |grade| match grade {
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Inaccuracy => "Inaccuracy",
        Grade::Mistake => "Mistake",
    },
    sound_shot: "Nothing was clearly better.",
    no_ship_fits: |square| format!("No ship left could fit at {square}."),
    no_plane_fits: |square| format!("No plane could fit at {square}."),
    nothing_to_learn: |square| format!("The answer at {square} was known already."),
    left_a_hit: |best| format!("A hit was waiting to be followed up at {best}."),
    less_likely: |best, theirs, ours| format!("{best} was likelier: {theirs} against {ours}."),
    less_telling: |best| format!("{best} would have ruled out more."),
    costly_shot: |number, square, why| format!("Shot {number} ({square}): {why}"),
    costliest: "Costliest shots",
    flawless: "Every shot was as good as the best.",
    skill_and_luck: |luck| format!("Bars: skill. Line: luck, {luck} hits in all."),
    admirals_memory: "What Admiral remembered",
    remembered: |games, squares, times| {
        format!(
            "Besides its answers it had {} of yours to go on, where you hid most at {squares} ({}).",
            counted(games, "earlier game"),
            counted(times.into(), "time")
        )
    },

    // Solver
    solver: "Solver",
    undo: "Undo",
    about_solver: "For a game on paper or in another app. Tap a square, then its answer; an answer alone goes to the suggested square. Answer a square again to correct it.",
    answer_button: |answer| match answer {
        Answer::Miss => "Miss".to_owned(),
        Answer::Hit => "Hit".to_owned(),
        Answer::Nose => "Nose".to_owned(),
        Answer::Sunk(class) => format!("Sunk {}", (ENGLISH.class)(class)),
    },
    what_was_at: |square| format!("What was the answer at {square}?"),
    choose_a_square: "Tap a square first.",
    all_destroyed: "The whole fleet is destroyed.",
    fleets_fit: |count| {
        if count == "1" { "1 fleet fits.".to_owned() } else { format!("{count} fleets fit.") }
    },
    odds_sampled: "Fleets are not counted: odds are sampled.",
    impossible_since: |number, shot| format!("Impossible from answer {number}: {shot}."),
    confirm_clearing: ["Clear every answer?", "Clear them", "Keep them"],

    // Record
    record: "Record",
    no_games: "No finished games in this mode yet.",
    record_columns: ["Opponent", "Games", "Wins", "Best", "Mean"],
    shots_over_time: "Shots over time",
    about_trend: "Oldest game on the left. A dot is a win, a cross a loss, and a line the mean that a level needs.",
    past_games: "Past games",
    show_more: "Show more",
    given_up: "Gave up",
    with_hints: "with hints",
    backup: "Backup",
    about_backup: "Totals are kept for ever, and the last 1,000 games in full, in this browser only. Export everything to keep it safe or to take it elsewhere. Importing merges, and never removes.",
    export_started: "The browser was asked to save the file. If none appears, share or copy the text below.",
    paste_export: "Or paste exported text",
    about_home_screen: "An iPhone keeps a Home Screen app’s storage apart from Safari’s, and Safari clears its own after a week without a visit. To move your record, export it in Safari and import it in the app.",
    bring_record_over: "Played in Safari? This app has storage of its own. Export from Record there, and import it here.",
    export: "Export",
    import: "Import",
    export_failed: "The browser would not save the file.",
    imported: |games| format!("Imported {}.", counted(games, "new game")),
    import_error: |error| {
        let cause = match error {
            ImportError::TooLarge => "the file is too large, over 10 MB",
            ImportError::Unopenable => "the file could not be opened",
            ImportError::NotAnExport => "that is not an export of this game",
            ImportError::Damaged => "the file is damaged or cut short",
            ImportError::Newer => "the file comes from a newer version",
            ImportError::NoRoom => "storage is full or blocked",
            ImportError::IllegalGame(number) => {
                &format!("game {number} in the file breaks the rules")
            }
        };
        format!("Nothing was imported: {cause}.")
    },

    // Settings
    settings: "Settings",
    language: "Language",
    automatic: "Automatic",
    always: "Always",
    never: "Never",
    aim_first: "Aim first",
    about_aiming: "A tap aims, and Fire or a second tap shoots. Automatic does this only for 1986 by touch.",
    sound: ["Sound", ""],
    vibration: ["Vibration", ""],
    tips: ["Tips", "A line of advice in battle, until a game ends."],
    fire_again: ["Fire again after a hit", "A house rule, for new games."],
    face_up: [
        "Face up",
        "For a device lying between you: both fleets hidden, no curtain between shots.",
    ],
    admiral_remembers: [
        "Admiral’s memory",
        "It learns where you hide and look, from finished games only.",
    ],
    games_remembered: |games| format!("It remembers {}.", counted(games, "game")),
    clear_memory: "Clear memory",
    confirm_forgetting: ["Clear Admiral’s memory?", "Clear it", "Keep it"],

    // Rules
    rules: "Rules",
    fleet_entry: |count, class, size| format!("{count} × {class}, {size} squares"),
    manual: Manual {
        basics: Chapter {
            title: "How to play",
            paragraphs: &[
                "Each side hides a fleet on its own grid. Units may touch, but never overlap or leave the grid. Then you take turns, one shot each, and the first to destroy the other fleet wins at once.",
                "A square is a letter and a number, with A1 at the top left. You cannot fire at one twice, and trying costs no turn. Against the computer you fire first. With the house rule, any shot that is not a miss earns another.",
            ],
        },
        classic: Chapter {
            title: "Classic",
            paragraphs: &[
                "Ships lie across or down on a 10 × 10 sea. You are told miss, hit, or sunk with the ship’s name. A hit does not say which ship it struck, and a sinking does not say which hits it used. Hit all 17 squares to win.",
            ],
        },
        planes: Chapter {
            title: "Plane Mode",
            paragraphs: &[
                "Three planes face up, right, down or left in a 10 × 10 sky. You are told miss, hit, or nose. A nose destroys its plane at once and reveals only that square; the rest of the wreck still answers “hit”. Find all three noses to win.",
                "The plane of 10 squares is the traditional one. That of 12 is our reading of a plane described only as a fat cross.",
            ],
        },
        retro: Chapter {
            title: "1986",
            paragraphs: &[
                "Nine ships hide in a 26 × 9 sea. You are told hit or miss, and nothing more: no sinking is ever announced. The first to 32 hits wins.",
                "It follows the Timex Sinclair 2068 program by Robert H. Mitchell (1984), as modified by Algis Gedris (1986). Its Level 1 is our Easy and its Level 2 our Casual. Ours differs in three ways: the computer never looks at your ships before it probes, its probes do not wrap from one row to the next, and a repeated shot costs no turn.",
            ],
        },
        computer: Chapter {
            title: "The computer",
            paragraphs: &[
                "It never sees your fleet during a game. It plans from the same answers that you would get.",
            ],
        },
        advice: Chapter {
            title: "Advice",
            paragraphs: &[
                "No ship is shorter than two, so search on one colour of a checkerboard, starting near the centre, where more ships fit. After a hit, try its neighbours. If hits are left over after a sinking, they belong to another ship.",
                "When you wound a plane, test each of the four facings against your misses, then go for the nose. Waste no shots on wrecks.",
                "When you deploy, avoid symmetry and tidy lines. Cluster ships away from the centre, and interlock planes so that their outlines can be read more than one way.",
            ],
        },
        about: Chapter {
            title: "About",
            paragraphs: &[
                "Battleship began as a pencil game in the early 20th century, and Milton Bradley sold it with plastic pegs from 1967. It was among the first board games to be played on computers and over telephone lines. Plane Mode is the Chinese classroom game Bomb Plane (炸飞机).",
                "This is an unofficial, fan-made game. Battleship is a trademark of its owner.",
            ],
        },
    },
};
