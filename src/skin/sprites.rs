//! The pictures that cues move about.

use super::{Drawing, Skin, drawing::drawing};

impl Skin {
    /// The picture for a cue of that class. Plain shapes are left to the styles.
    pub fn sprite(self, class: &str) -> Option<Drawing> {
        Some(match (self, class.split(' ').next()?) {
            (_, "handle") => drawing!("sprites/turn"),
            (_, "pointer") => drawing!("sprites/arrow"),
            (_, "bomb") => drawing!("sprites/bomb"),
            (_, "torpedo") => drawing!("sprites/torpedo"),
            (_, "falling") => drawing!("ships/fighter"),
            (Self::Sea, "fire") => drawing!("sprites/flame"),
            (Self::Sea, "miss") => drawing!("sprites/splash"),
            (Self::Sea, "hit" | "sunk" | "blast" | "echo") => drawing!("sprites/burst"),
            (Self::Paper, "shell") => drawing!("sprites/pencil"),
            (Self::Paper, "hit" | "sunk" | "nose" | "blast" | "echo") => {
                drawing!("sprites/scribble")
            }
            (Self::Pixels, "miss") => drawing!("pixels/splash"),
            (Self::Pixels, "hit" | "echo") => drawing!("pixels/burst"),
            _ => return None,
        })
    }
}
