//! The Reef teaches bent ships and bombs.

use battleship_core::Weapon::{Bomb, Sonar, Torpedo};
use battleship_lighthouse::Grade;
use battleship_patrol::Instrument::Lookout;

use super::{MISSIONS_A_SEA, Play, Row};
use crate::{
    Goal::{BombHits, FewSteps, FollowUp, LargestFirst, Margin, NoHints, NoWaste, Spare},
    map::Map,
};

pub const ROWS: [Row; MISSIONS_A_SEA] = [
    // The line of a hit no longer runs straight on. One ship starts hit, to show it.
    Row {
        id: "3-1",
        fleet: "V,V,V",
        play: Play::Hunt { shells: 14, wounds: 1 },
        weapons: &[],
        goals: [Spare(5), NoWaste],
        map: Map("
            #......
            ...#...
            .....#.
            .#.....
            ....#..
            ..#....
            ......#"),
    },
    // A T is a bomb's cross with one arm missing, and the pools are drawn to that shape.
    Row {
        id: "3-2",
        fleet: "T,T,2",
        play: Play::Hunt { shells: 8, wounds: 0 },
        weapons: &[Bomb],
        goals: [Spare(4), BombHits(2)],
        map: Map("
            #..o..#
            .......
            ..#.#..
            o..#..o
            ..#.#..
            .......
            #.....#"),
    },
    // A U may curl round a coral head, or round a miss, where the lookout counts all of it.
    Row {
        id: "3-3",
        fleet: "U,U,V",
        play: Play::Clued { shells: 9, instrument: Lookout },
        weapons: &[Bomb],
        goals: [Spare(5), FollowUp],
        map: Map("
            .......
            .#...#.
            .......
            ...#...
            .......
            .#...#.
            ......."),
    },
    // With bends, a hit's diagonals are no longer sure to be water.
    Row {
        id: "3-4",
        fleet: "T,V,V,2:apart",
        play: Play::Lighthouse(Grade::Easy),
        weapons: &[],
        goals: [NoHints, FewSteps(30)],
        map: Map("
            #......
            .......
            .......
            ...#...
            .......
            .......
            ......#"),
    },
    // Three shapes tangle on either side of a barrier reef, and each hit names its ship.
    Row {
        id: "3-5",
        fleet: "U,T,V:named",
        play: Play::Hunt { shells: 9, wounds: 0 },
        weapons: &[Bomb, Torpedo, Sonar],
        goals: [Spare(3), LargestFirst],
        map: Map("
            ......##
            .....#..
            ........
            ...##...
            ..##....
            ........
            .#......
            ##......"),
    },
    // The first battle in which the host has weapons too. Pinch keeps every ship at claw's length.
    Row {
        id: "3-6",
        fleet: "U,T,V:apart",
        play: Play::Duel,
        weapons: &[Bomb, Torpedo, Sonar],
        goals: [Margin(3), NoHints],
        map: Map("
            #......#
            ........
            ..#..#..
            ........
            ........
            ..#..#..
            ........
            #......#"),
    },
];
