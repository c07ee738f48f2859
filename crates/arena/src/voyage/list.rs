//! The missions as they ship.

use battleship_voyage::Mission;
use serde::Serialize;

use crate::report::{Report, Table};

#[derive(Serialize)]
pub struct Listing(Vec<Listed>);

#[derive(Serialize)]
struct Listed {
    id: &'static str,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shells: Option<usize>,
    kind: &'static str,
    weapons: Vec<&'static str>,
}

pub fn missions() -> Listing {
    let listed = |mission: Mission| Listed {
        id: mission.id(),
        rules: mission.rules().to_string(),
        shells: mission.shells(),
        kind: mission.kind().id(),
        weapons: mission.weapons().iter().map(|weapon| weapon.id()).collect(),
    };
    Listing(Mission::all().map(listed).collect())
}

impl Report for Listing {
    fn table(&self) -> Table {
        let mut table = Table::new(&["Mission", "Kind", "Shells", "Weapons", "Rules"]);
        for it in &self.0 {
            let shells = it.shells.map(|shells| shells.to_string()).unwrap_or_default();
            table.add(it.id, [it.kind.to_owned(), shells, it.weapons.join(" "), it.rules.clone()]);
        }
        table
    }
}
