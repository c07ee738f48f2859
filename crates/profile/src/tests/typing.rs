//! The command field and keys on the board, with the real language files.

use std::{collections::BTreeMap, fs};

use battleship_core::{Command as Notation, Facing, Mode, Placement, Setup, Square};

use crate::{
    game::game_kind::GameKind,
    input::{
        command::{Command, Misread, Reader},
        key_input::{KeyInput, Keyed, meaning},
        lettering::Lettering,
    },
};

const CLASSIC: Setup = Mode::Classic.setup();
const RETRO: Setup = Mode::Retro.setup();
const GIVE_UP: Keyed = Keyed::Command(Command::Notation(Notation::GiveUp));

fn sentence(tag: &str, key: &str) -> &'static str {
    let file = fs::read(format!("../../locales/{tag}.json")).unwrap();
    serde_json::from_slice::<BTreeMap<String, String>>(&file).unwrap().remove(key).unwrap().leak()
}

fn tags() -> impl Iterator<Item = String> {
    let files = fs::read_dir("../../locales").unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned())
}

fn reader(tag: &str, setup: Setup) -> Reader {
    let lettering = Lettering::new(setup.grid(), sentence(tag, "column_letters"));
    Reader { lettering, words: sentence(tag, "typed_words") }
}

fn at(text: &str) -> Square {
    text.parse().unwrap()
}

fn square(text: &str) -> Result<Command, Misread> {
    Ok(Command::Notation(Notation::Square(at(text))))
}

/// What the last key does. A space stands for Enter.
fn keyed(reader: Reader, keys: &str) -> Keyed {
    let mut key_input = KeyInput::default();
    keys.chars().fold(None, |_, key| key_input.press(reader, &key.to_string(), true)).unwrap()
}

#[test]
fn keys_on_the_board_spell_squares() {
    let (classic, retro) = (reader("en", CLASSIC), reader("en", RETRO));
    assert_eq!(keyed(classic, "b10"), Keyed::Select(at("B10")));
    assert_eq!(keyed(classic, "b7d4"), Keyed::Select(at("D4")));
    assert_eq!(keyed(classic, "b7z"), Keyed::Pending);
    assert_eq!(keyed(retro, "7r"), Keyed::Select(at("R7")));
    assert_eq!(keyed(retro, "b7r"), Keyed::Command(Command::Rotate));
    assert_eq!(keyed(retro, "b7qqq"), GIVE_UP);
}

#[test]
fn enter_after_half_a_square_fires_at_nothing() {
    for keys in [&["7"][..], &["b"], &["b", "7", "d"], &["ж", "7"]] {
        let (mut key_input, reader) = (KeyInput::default(), reader("en", CLASSIC));
        keys.iter().for_each(|key| _ = key_input.press(reader, key, false));
        let unreadable = Some(Keyed::Misread(Misread::Unreadable));
        assert_eq!(key_input.press(reader, "Enter", false), unreadable, "{keys:?}");
    }
}

#[test]
fn a_key_of_another_script_means_what_a_us_keyboard_has_there() {
    for (key, code, meant) in [
        ("и", "KeyB", "B"),
        ("è", "Digit7", "7"),
        ("ю", "Period", "."),
        ("Process", "KeyB", "B"),
        // French and German layouts move letters about, and those stand.
        ("a", "KeyQ", "a"),
        ("/", "Digit7", "/"),
        ("Enter", "Enter", "Enter"),
    ] {
        assert_eq!(meaning(reader("en", CLASSIC), key, code), meant);
    }
    assert_eq!(meaning(reader("ru", CLASSIC), "и", "KeyB"), "и");
}

#[test]
fn russian_columns_are_cyrillic_up_to_twelve() {
    let widest = "12x12:4,3,2".parse::<GameKind>().unwrap().setup();
    let letters = |setup| reader("ru", setup).lettering.letters().collect::<String>();
    assert_eq!(letters(widest), "АБВГДЕЖЗИКЛМ");
    assert_eq!(letters(RETRO), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

#[test]
fn every_square_is_read_as_it_is_written() {
    let widest = "12x12:4,3,2".parse::<GameKind>().unwrap().setup();
    for (tag, setup) in tags().flat_map(|tag| [(tag.clone(), widest), (tag, RETRO)]) {
        let reader = reader(&tag, setup);
        for own in setup.grid().squares() {
            let name = reader.lettering.name(own);
            for typed in [name.to_lowercase(), name] {
                assert_eq!(reader.read(&typed), square(&own.to_string()), "{tag} {typed}");
            }
        }
    }
}

#[test]
fn a_letter_of_the_other_alphabet_is_never_guessed_at() {
    let (classic, retro) = (reader("ru", CLASSIC), reader("ru", RETRO));
    for typed in ["B7", "e7", "7K", "M1", "D4", "Ｂ７", "А1 B1", "C1 вверх"] {
        assert_eq!(classic.read(typed), Err(Misread::OtherAlphabet), "{typed}");
    }
    for typed in ["В7", "е7", "К1", "С1", "Х1", "п7"] {
        assert_eq!(retro.read(typed), Err(Misread::OtherAlphabet), "{typed}");
    }
    assert_eq!((classic.read("A7"), retro.read("А7")), (square("A7"), square("A7")));
    assert_eq!(keyed(classic, "b7 "), Keyed::Misread(Misread::OtherAlphabet));
    assert_eq!(keyed(classic, "b7г4"), Keyed::Select(at("D4")));
}

#[test]
fn russian_is_typed_without_changing_layout() {
    let reader = reader("ru", CLASSIC);
    assert_eq!(reader.read("в1-Е1"), Ok(Command::Notation(Notation::Ends(at("C1"), at("F1")))));
    assert_eq!(reader.read("л5"), Err(Misread::OffBoard("Л5".to_owned())));
    assert_eq!(keyed(reader, "б11"), Keyed::Misread(Misread::OffBoard("Б11".to_owned())));
    assert_eq!(keyed(reader, "к10"), Keyed::Select(at("J10")));
    assert_eq!(keyed(reader, "б7п"), Keyed::Command(Command::Rotate));
    assert_eq!(keyed(reader, "б7ййй"), GIVE_UP);
}

#[test]
fn each_facing_is_typed_in_each_language() {
    for (tag, words) in [
        ("en", ["u", "right", "DOWN", "w"]),
        ("zh-Hans", ["上", "右", "下", "左"]),
        ("ru", ["u", "вправо", "Вниз", "влево"]),
        ("de", ["oben", "rechts", "unten", "links"]),
        ("es", ["arriba", "derecha", "abajo", "izquierda"]),
    ] {
        for (word, facing) in
            words.into_iter().zip([Facing::Up, Facing::Right, Facing::Down, Facing::Left])
        {
            let heading = Command::Notation(Notation::Heading(Placement::new(at("A1"), facing)));
            assert_eq!(reader(tag, CLASSIC).read(&format!("A1 {word}")), Ok(heading), "{word}");
        }
    }
}

#[test]
fn typed_words_are_true_to_each_key_list_and_its_buttons() {
    let orders = |tag: &str| {
        let keys = sentence(tag, "key_list").lines().map(|line| line.split_once('\t').unwrap().0);
        let quoted = keys.flat_map(|keys| keys.split(['“', '”', '„', '«', '»']).skip(1).step_by(2));
        let named = ["rotate", "random", "clear", "start", "fire"].map(|key| sentence(tag, key));
        let heading = sentence(tag, "key_list").lines().nth(10).unwrap().split('\t').take(1);
        let reader = reader(tag, CLASSIC);
        let read = |word| reader.read(word).unwrap_or_else(|_| panic!("{tag} cannot read {word}"));
        quoted.chain(named).chain(heading).map(read).collect::<Vec<_>>()
    };
    assert_eq!(orders("en").len(), 14);
    for tag in tags() {
        assert_eq!(orders(&tag), orders("en"), "{tag}");
    }
}
