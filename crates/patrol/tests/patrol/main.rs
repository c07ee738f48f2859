//! Seeded properties of whole patrols, and examples of each rule.

mod dealing;
mod gear;
mod keeping;
mod known_sea;
mod sailing;
mod tricks;
mod truth;
