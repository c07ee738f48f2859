use battleship_core::*;

fn read(text: &str) -> Result<Command, NotationError> {
    Mode::Classic.setup().grid().parse_command(text)
}

fn square(column: u8, row: u8) -> Square {
    Square::new(column, row).unwrap()
}

#[test]
fn a_square_may_be_written_many_ways() {
    for text in ["B7", "b7", "B 7", "7b", "b-7", "B07", "Ｂ７", "ｂ　７", "  b7\t", "b7."] {
        assert_eq!(read(text), Ok(Command::Square(square(1, 6))), "{text}");
    }
}

#[test]
fn a_ship_is_its_ends_in_either_order() {
    for text in ["A1 A5", "a1-a5", "A5,A1", "a1a5", "5a 1a", "Ａ１，Ａ５"] {
        assert_eq!(read(text), Ok(Command::Ends(square(0, 0), square(0, 4))), "{text}");
    }
}

#[test]
fn a_plane_is_its_nose_and_facing() {
    for text in ["C1 up", "c1u", "1c north", "C1上"] {
        let placement = Placement::new(square(2, 0), Facing::Up);
        assert_eq!(read(text), Ok(Command::Heading(placement)), "{text}");
    }
}

#[test]
fn three_qs_give_up() {
    assert_eq!(read(" qqq "), Ok(Command::GiveUp));
}

#[test]
fn anything_else_gets_its_cause() {
    assert_eq!(read(" "), Err(NotationError::Empty));
    for (text, name) in [("k1", "K1"), ("A11", "A11"), ("a00", "A0"), ("A1 A12", "A12")] {
        assert_eq!(read(text), Err(NotationError::OffBoard(name.to_owned())));
    }
    for text in ["B", "7", "BB7", "7 7", "B7 sideways", "é7", "B99999999999", "<b>", "QQ"] {
        assert_eq!(read(text), Err(NotationError::Unreadable), "{text}");
    }
}
