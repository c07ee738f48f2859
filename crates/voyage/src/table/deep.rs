//! The Deep teaches fleets that dodge, and then asks for everything at once.

use battleship_core::Weapon::{Bomb, Sonar, Torpedo};
use battleship_lighthouse::Grade;

use super::{MISSIONS_A_SEA, Play, Row};
use crate::{
    Goal::{Margin, NoHints, NoTakeback, OpenWithHit, SmallestFirst, Spare, Streak, WeaponSinks},
    map::Map,
};

pub const ROWS: [Row; MISSIONS_A_SEA] = [
    // Three squares, one Destroyer and one miss to spare, so that the ship is seen to slip away. Its two
    // dares ask for the two ways to win.
    Row {
        id: "5-1",
        fleet: "2",
        play: Play::Dodging { shells: 2 },
        weapons: &[],
        goals: [OpenWithHit, Streak(2)],
        map: Map("
            ##oo##
            #oooo#
            oooooo
            o...oo
            #oooo#
            ##oo##"),
    },
    // A winding trench: firing at every second square leaves the ship nowhere to go.
    Row {
        id: "5-2",
        fleet: "2",
        play: Play::Dodging { shells: 5 },
        weapons: &[],
        goals: [Spare(2), Streak(2)],
        map: Map("
            ##ooo#
            #..ooo
            oo.o#o
            #o...o
            oo#o.o
            #ooo.#"),
    },
    // There is no hit to start from, but the rocks leave the Carrier few lines.
    Row {
        id: "5-3",
        fleet: "5,4,3,2,2:apart",
        play: Play::Lighthouse(Grade::Tricky),
        weapons: &[],
        goals: [NoHints, NoTakeback],
        map: Map("
            #......#
            ........
            ..#.....
            ....#...
            ...#....
            .....#..
            ........
            #......#"),
    },
    // Two ships dodge along a hook, and only perfect play leaves two shells.
    Row {
        id: "5-4",
        fleet: "3,2",
        play: Play::Dodging { shells: 5 },
        weapons: &[],
        goals: [Spare(2), SmallestFirst],
        map: Map("
            #ooooo#
            o.....o
            o.##.o#
            o.#o.oo
            o.oo#oo
            o.o###o
            #ooo###"),
    },
    // Before Arsenal, a ground for each weapon: an avenue for torpedoes, a square for bombs and
    // alleys for sonar.
    Row {
        id: "5-5",
        fleet: "4,V,2,2",
        play: Play::Hunt { shells: 10, wounds: 0 },
        weapons: &[Bomb, Torpedo, Sonar],
        goals: [Spare(3), WeaponSinks],
        map: Map("
            ........
            ######.#
            ....#...
            ....#.#.
            ......#.
            ....##..
            ##.#....
            ...#..#."),
    },
    // Arsenal, against the best that the engine has. Otto alone learns a player's habits.
    Row {
        id: "5-6",
        fleet: "5,4,3,3,2",
        play: Play::Duel,
        weapons: &[Bomb, Torpedo, Sonar],
        goals: [Margin(2), NoHints],
        map: Map("
            ..........
            ..........
            ..........
            ..........
            ..........
            ..........
            ..........
            ..........
            ..........
            .........."),
    },
];
