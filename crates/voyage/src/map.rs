//! Reads the maps of the table.

use battleship_core::{Rules, Square};

/// A board drawn as text, a row to a line: `.` is open, `#` is an island, and `o` is a miss that is
/// there from the start. Misses load a weapon here as anywhere, so three start it loaded.
pub struct Map(pub &'static str);

impl Map {
    /// `fleet` is what follows the size in the text of [`Rules`], but for islands and weapons.
    pub fn rules(&self, fleet: &str, is_armed: bool) -> Rules {
        let (width, height) = (self.rows().next().map_or(0, str::len), self.rows().count());
        let mut text = format!("{width}x{height}:{fleet}");
        let islands: Vec<_> = self.marked(b'#').map(|square| square.to_string()).collect();
        if !islands.is_empty() {
            text += &format!(":islands={}", islands.join(","));
        }
        if is_armed {
            text += ":armed";
        }
        text.parse().expect("the tests read every map")
    }

    pub fn misses(&self) -> impl Iterator<Item = Square> {
        self.marked(b'o')
    }

    fn rows(&self) -> impl Iterator<Item = &'static str> {
        self.0.split_whitespace()
    }

    fn marked(&self, wanted: u8) -> impl Iterator<Item = Square> {
        (0..).zip(self.rows()).flat_map(move |(row, marks)| {
            let columns = (0..).zip(marks.bytes()).filter(move |&(_, mark)| mark == wanted);
            columns.filter_map(move |(column, _)| Square::new(column, row))
        })
    }
}
