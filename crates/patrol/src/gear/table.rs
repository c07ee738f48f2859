//! Every piece of gear. Offers are shuffled from this order.

use battleship_core::Weapon::{Bomb, Sonar, Torpedo};

use super::{Effect::*, Moment::*, Row, Rule, Zone::*, common, on, rare};

#[rustfmt::skip]
pub const GEAR: &[Row] = &[
    // More to read.
    common("spyglass",     &[on(Miss(Edge), SpareClue)]),
    common("beacon",       &[on(Miss(Coast), SpareClue)]),
    common("bell",         &[on(Miss(Nth(3)), SpareClue), on(Miss(Nth(3)), Return(1))]),
    common("sextant",      &[on(Miss(Far), SpareClue)]),
    common("diver",        &[on(Sinking, OwnClue), on(Sinking, SpareClue)]),
    common("keeper",       &[on(HuntBegins, OwnClue), on(HuntBegins, SpareClue)]),
    common("tracer",       &[on(FirstHit, AxisClue), on(Miss(BesideHit), Return(1)).at_most(1)]),
    common("net",          &[on(Sinking, ClearRound)]),
    common("fog-lamp",     &[on(Always, SeeInFog), on(Miss(Fog), Return(1)).at_most(3)]),
    rare("parrot",         &[on(Miss(Nth(1)), SpareClue), on(TwoClues, Return(1)).at_most(3)]),

    // Weapons.
    common("bomb-rack",    &[on(HuntBegins, Load(Bomb))]),
    common("torpedo-tube", &[on(HuntBegins, Load(Torpedo))]),
    common("pinger",       &[on(Sinking, Load(Sonar))]),
    common("kettle",       &[on(Miss(SecondRunning), Load(Bomb))]),
    common("crane",        &[on(SmallestSunk, Load(Bomb))]),
    rare("magazine",       &[on(Sinking, Load(Bomb))]),
    rare("long-lance",     &[on(HuntBegins, Load(Torpedo)), on(Always, Pierce)]),
    rare("star-shell",     &[on(Sinking, Load(Bomb)).at_most(1), on(Always, BombClues)]),
    rare("harpoon",        &[on(FirstHit, Sink)]),

    // Shells for style.
    common("medal",        &[on(CleanSinking, Return(1))]),
    common("trophy",       &[on(LargestFirst, Return(3))]),
    common("domino",       &[on(HitAfterSinking, Return(1)).at_most(1)]),
    common("dice",         &[on(UnlitHit, Return(2)).at_most(1)]),
    common("fender",       &[on(Miss(Edge), Return(1)).at_most(1)]),
    rare("cat",            &[on(Miss(Corner), Return(1))]),
    common("ruler",        &[on(Miss(InLine), Return(1)).at_most(2)]),
    common("horseshoe",    &[on(NearMiss, Return(1)).at_most(2)]),
    common("salvage-hook", &[on(DecoyFound, Return(3))]),
    rare("bounty",         &[on(WeaponHit, Return(1)).at_most(3)]),

    // Bargains.
    common("sea-chest",    &[on(Always, Stow(6))]),
    common("twin-dials",   &[on(Miss(Anywhere), SpareClue), on(Always, ExtraWhale)]),
    rare("powder-keg",     &[on(Sinking, Return(1)), on(Miss(BesideHit), Charge(2))]),
];

impl Rule {
    const fn at_most(self, times: u8) -> Self {
        Self { limit: Some(times), ..self }
    }
}
