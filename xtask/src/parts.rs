//! Decides which files carry the pieces that a cut leaves, and writes them.
//!
//! Each set of parts that has code in common gets a piece, so there are dozens. They travel in a
//! few packs. A pack is a WebAssembly module with one piece in each custom section, which a browser
//! can take apart by itself.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs,
    path::Path,
};

use anyhow::{Result, ensure};
use wasm_encoder::{CustomSection, Module};

/// A first game needs this part, so its pack holds nothing that it does not use.
const GAME: &str = "game";
/// These read JSON. A returning player waits for the first, so theirs holds nothing else either.
const READING: [&str; 2] = ["reading", "replies"];
/// These hold the cryptography, which only those who play live should wait for.
const LIVE: [&str; 2] = ["live", "hosting"];

#[derive(Debug, PartialEq)]
pub enum Place {
    /// A part's own code, in a file of this name.
    Alone(String),
    /// Shared code, in the pack of this name.
    Packed(&'static str),
}

/// Takes the pieces that each lazy function needs, and gives the place of each piece.
pub fn plan(needs: &HashMap<String, Vec<String>>) -> Result<BTreeMap<&str, Place>> {
    let mut parts = BTreeSet::new();
    let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (function, pieces) in needs {
        // Leptos adds a hash of the function's place in the source.
        let part = function.rsplit_once('_').map_or(&**function, |(name, _)| name);
        ensure!(parts.insert(part), "two lazy functions are named `{part}`");
        for piece in pieces {
            users.entry(piece).or_default().push(part);
        }
    }
    let place = |users: &[&str]| match (
        users.contains(&GAME),
        users.iter().any(|part| READING.contains(part)),
        users,
    ) {
        (true, true, _) => Place::Packed("part-common"),
        (true, false, _) => Place::Packed("part-game"),
        (false, true, _) => Place::Packed("part-reading"),
        _ if users.iter().all(|part| LIVE.contains(part)) => Place::Packed("part-live"),
        (false, false, [part]) => Place::Alone(format!("part-{part}")),
        (false, false, _) => Place::Packed("part-shared"),
    };
    Ok(users.into_iter().map(|(piece, users)| (piece, place(&users))).collect())
}

pub fn write(plan: &BTreeMap<&str, Place>, pieces: &Path, site: &Path) -> Result<()> {
    let mut packs: BTreeMap<&str, Module> = BTreeMap::new();
    for (&piece, place) in plan {
        let code = fs::read(pieces.join(format!("{piece}.wasm")))?;
        match place {
            Place::Alone(name) => fs::write(site.join(format!("{name}.wasm")), code)?,
            Place::Packed(name) => {
                let section = CustomSection { name: piece.into(), data: code.into() };
                packs.entry(name).or_default().section(&section);
            }
        }
    }
    for (name, pack) in packs {
        fs::write(site.join(format!("{name}.wasm")), pack.finish())?;
    }
    Ok(())
}

impl Place {
    /// The call to `public/boot/parts.js` that gives the piece, compiled.
    pub fn request(&self, piece: &str) -> String {
        match self {
            Self::Alone(name) => format!(r#"battleship.part("{name}")"#),
            Self::Packed(name) => format!(r#"battleship.part("{name}", "{piece}")"#),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needs(table: &[(&str, &str)]) -> HashMap<String, Vec<String>> {
        let row = |&(function, pieces): &(&str, &str)| {
            (function.to_owned(), pieces.split(' ').map(str::to_owned).collect())
        };
        table.iter().map(row).collect()
    }

    #[test]
    fn the_game_gets_no_piece_that_only_others_need() {
        let needs = needs(&[
            ("game_1", "a ab"),
            ("review_2", "ab bc"),
            ("my_record_3", "bc c cd"),
            ("reading_4", "cd"),
        ]);
        let expected = BTreeMap::from([
            ("a", Place::Packed("part-game")),
            ("ab", Place::Packed("part-game")),
            ("bc", Place::Packed("part-shared")),
            ("c", Place::Alone("part-my_record".to_owned())),
            ("cd", Place::Packed("part-reading")),
        ]);
        assert_eq!(plan(&needs).unwrap(), expected);
    }

    #[test]
    fn two_parts_cannot_share_a_name() {
        assert!(plan(&needs(&[("load_1", "a"), ("load_2", "b")])).is_err());
    }
}
