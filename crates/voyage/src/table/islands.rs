//! The Islands teach reading where a ship can fit, and torpedoes.

use battleship_core::Weapon::{Sonar, Torpedo};
use battleship_lighthouse::Grade;
use battleship_patrol::Instrument::Hydrophone;

use super::{MISSIONS_A_SEA, Play, Row};
use crate::{
    Goal::{
        LargestFirst, Margin, MarkLargestFirst, NoHints, NoWeapon, Spare, TorpedoHits, WeaponSinks,
    },
    map::Map,
};

pub const ROWS: [Row; MISSIONS_A_SEA] = [
    // Few channels are long enough for the Carrier, and the coves between are decoys.
    Row {
        id: "2-1",
        fleet: "5,3",
        play: Play::Hunt { shells: 8, wounds: 0 },
        weapons: &[],
        goals: [Spare(4), LargestFirst],
        map: Map("
            ..#..#.
            .......
            #.#..#.
            ..#.##.
            #...#..
            ..#....
            ....#.#"),
    },
    // Long lanes open to the edge, where one torpedo does the work of many shells.
    Row {
        id: "2-2",
        fleet: "3,3,2",
        play: Play::Hunt { shells: 8, wounds: 0 },
        weapons: &[Torpedo],
        goals: [Spare(4), TorpedoHits(2)],
        map: Map("
            ........
            .##oo##.
            ........
            ###o.###
            ........
            .##..##.
            ........"),
    },
    // The first Lighthouse falls to counting alone.
    Row {
        id: "2-3",
        fleet: "3,2,2:apart",
        play: Play::Lighthouse(Grade::Easy),
        weapons: &[],
        goals: [NoHints, MarkLargestFirst],
        map: Map("
            ......
            ......
            ..#...
            ......
            ......
            .....#"),
    },
    // Torpedoes sweep the moat but hardly reach the lagoon, which is work for sonar.
    Row {
        id: "2-4",
        fleet: "4,3,2",
        play: Play::Hunt { shells: 11, wounds: 0 },
        weapons: &[Torpedo, Sonar],
        goals: [Spare(4), WeaponSinks],
        map: Map("
            ........
            .###.##.
            .#....#.
            .#......
            ......#.
            .#....#.
            .##.###.
            ........"),
    },
    // The hydrophone hears through the maze's walls, which leave few squares at each distance.
    Row {
        id: "2-5",
        fleet: "4,3,2,2",
        play: Play::Clued { shells: 11, instrument: Hydrophone },
        weapons: &[Torpedo, Sonar],
        goals: [Spare(6), NoWeapon],
        map: Map("
            ....#...
            .##.#.#.
            .#....#.
            .#.##...
            ...##.#.
            .#....#.
            .#.#.##.
            ...#...."),
    },
    // Milo would rather nap than take many turns, so each turn is a volley.
    Row {
        id: "2-6",
        fleet: "4,3,2:salvo",
        play: Play::Duel,
        weapons: &[],
        goals: [Margin(3), NoHints],
        map: Map("
            .......
            .##....
            .#...#.
            ...#...
            .#...#.
            ....##.
            ......."),
    },
];
