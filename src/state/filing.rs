//! What happens once a game is over. Every step can safely be repeated.

use battleship_core::Side;

use super::{App, Key};
use crate::{
    model::{
        daily::{Attempt, Dailies},
        logbook::Logbook,
        memory::Memory,
        rival::Rival,
        session::Session,
    },
    platform::{clock, random, storage},
};

pub fn file(app: &App, session: &mut Session) {
    let mode = session.rules.mode;
    let Some(game) = session.game() else { return };

    // Par may arrive after the last shot, so this is done even for a game already filed.
    if let (&Rival::Daily { date, par }, Some(hunt)) = (&session.rival, game.hunt(Side::One)) {
        let (shots, solved) = (hunt.knowledge().shots().len() as u16, hunt.knowledge().is_won());
        let attempt = Attempt { date, mode, shots, solved, par };
        app.store.update(Key::Dailies, |dailies: &mut Dailies| dailies.add(attempt));
    }
    if session.filed {
        return;
    }

    let is_recorded = app.store.update(Key::Record, |logbook: &mut Logbook| {
        // Firefox asks the player, so wait until there is something to lose, and ask once.
        if logbook.games().is_empty() {
            storage::ask_to_persist();
        }
        logbook.file(session, clock::now(), random::id());
    });
    let settings = app.settings_now();
    if matches!(session.rival, Rival::Computer { memory: Some(_), .. })
        && settings.admiral_remembers
    {
        app.store.update(Key::Memory(mode), |memory: &mut Memory| memory.learn(session.id, game));
    }
    if settings.tips {
        app.change_settings(|settings| settings.tips = false);
    }
    session.filed = is_recorded;
}
