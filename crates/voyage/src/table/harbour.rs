//! The Harbour teaches following a hit, sonar and the checkerboard.

use battleship_core::Weapon::Sonar;

use super::{MISSIONS_A_SEA, Play, Row};
use crate::{
    Goal::{FollowUp, Margin, NoHints, NoWaste, OneColour, SonarCount, Spare},
    map::Map,
};

pub const ROWS: [Row; MISSIONS_A_SEA] = [
    // The Cruiser is hit already, so the very first shot has something to go on.
    Row {
        id: "1-1",
        fleet: "3,2",
        play: Play::Hunt { shells: 24, wounds: 1 },
        weapons: &[],
        goals: [Spare(12), FollowUp],
        map: Map("
            ......
            ......
            ......
            ......
            ......
            ......"),
    },
    // Two jetties cut the harbour into basins about the size of a sonar's block.
    Row {
        id: "1-2",
        fleet: "3,2",
        play: Play::Hunt { shells: 16, wounds: 0 },
        weapons: &[Sonar],
        goals: [Spare(9), SonarCount(2)],
        map: Map("
            ..#...
            ..#...
            ......
            ......
            ...#..
            ...#.."),
    },
    // Nothing but the smallest boats, which a checkerboard finds in half the shots.
    Row {
        id: "1-3",
        fleet: "2,2,2",
        play: Play::Hunt { shells: 17, wounds: 0 },
        weapons: &[],
        goals: [Spare(5), OneColour],
        map: Map("
            #....#
            ......
            ......
            ......
            ......
            #....#"),
    },
    // Berths two squares wide make ships lie side by side, so a row of hits may be two ships.
    Row {
        id: "1-4",
        fleet: "3,3,2,2",
        play: Play::Hunt { shells: 12, wounds: 0 },
        weapons: &[Sonar],
        goals: [Spare(5), FollowUp],
        map: Map("
            ..#..#..
            ..#..#..
            ..#..#..
            ..#..#..
            ........
            ##....##"),
    },
    // A ship of one square slips through any checkerboard, and only sonar narrows it down.
    Row {
        id: "1-5",
        fleet: "3,1",
        play: Play::Hunt { shells: 10, wounds: 0 },
        weapons: &[Sonar],
        goals: [Spare(5), NoWaste],
        map: Map("
            ##oo##
            #..o.#
            ......
            ......
            ......
            #....#"),
    },
    // A short first battle, inside the breakwater. Pip blurts out the name of each ship that is hit.
    Row {
        id: "1-6",
        fleet: "3,2,2:named",
        play: Play::Duel,
        weapons: &[],
        goals: [Margin(3), NoHints],
        map: Map("
            ##..##
            ......
            ......
            ......
            ......
            ......"),
    },
];
