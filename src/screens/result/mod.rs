//! The end of a game: who won and how, both fleets, and what to do next.

mod actions;
mod fleets;
mod hunt;
mod report;
mod scene;
mod sharing;

use battleship_core::Side;
use battleship_profile::game::{
    against::Against,
    finished::Finished,
    race::RaceResult,
    session::{Action, shown::GameInfo},
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{App, use_app},
    platform::clock,
    text::{self, t},
    widgets::{Bar, Status, UpdateOffer, place_of, set_place},
};
use actions::Actions;
use fleets::Fleets;
use report::Report;
use scene::ResultScene;

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Ended {
    /// A daily's par may come after the screen has opened.
    info: Memo<GameInfo>,
    finished: StoredValue<Finished>,
    race: StoredValue<Option<RaceResult>>,
    status: Status,
}

#[component]
pub fn ResultScreen(
    /// What a friend at another device says.
    #[prop(optional, into)]
    last_word: ViewFn,
    /// The ways to go on with that friend.
    #[prop(optional, into)]
    rematch: ViewFn,
) -> impl IntoView {
    let app = use_app();
    let (overview, game) = (app.overview(), Ended::new(app)?);
    let (info, slot) = (game.info.get(), overview.read().slot);
    set_place(place_of(&info));
    // The result is also drawn as the page is closed, and nobody sees that one.
    spawn_local(async move {
        clock::painted().await;
        app.act_on(slot, Action::SeeResult);
    });
    let (title, outcome) = (game.title(), game.outcome());
    Some(view! {
        <main class="stage result">
            <div class="payoff">
                <div class="scenery">
                    <Bar title shows_title=true lines=move || vec![game.status.or(|| outcome.clone())] />
                    <ResultScene game>{last_word.run()}</ResultScene>
                </div>
                <Report game />
                <Fleets game />
                <UpdateOffer />
                <Actions game>{rematch.run()}</Actions>
            </div>
        </main>
    })
}

impl Ended {
    fn new(app: &'static App) -> Option<Self> {
        let overview = app.overview();
        Some(Self {
            info: Memo::new(move |_| overview.read().info.clone()),
            finished: StoredValue::new(app.finished()?),
            race: StoredValue::new(app.race_result()),
            status: Status::default(),
        })
    }

    /// A challenge is half a duel, so it has no verdict yet.
    fn is_half_a_duel(self) -> bool {
        self.info.read().against == Against::Challenge && self.race.read_value().is_none()
    }

    /// Whether the player won. At a shared device that is always so. `None` if nobody has.
    fn is_won(self) -> Option<bool> {
        let (finished, race) = (self.finished.read_value(), self.race.read_value());
        let winner = race.as_ref().map_or(Some(finished.outcome().winner), RaceResult::winner);
        winner.filter(|_| !self.is_half_a_duel()).map(|it| it == finished.main_side())
    }

    fn verdict(self) -> String {
        let info = self.info.read();
        match self.is_won() {
            Some(_) if info.is_shared() => {
                t!(wins, name = text::players(&info)[self.finished.read_value().main_side()])
            }
            Some(true) => t!(victory).to_owned(),
            Some(false) => t!(defeat).to_owned(),
            None => t!(tie).to_owned(),
        }
    }

    fn title(self) -> String {
        let (info, finished) = (self.info.read(), self.finished.read_value());
        match info.mission {
            Some(mission) => text::mission(mission),
            None if !self.is_half_a_duel() => text::game_of(&info),
            None if finished.outcome().winner == Side::Two => t!(challenge).to_owned(),
            None => {
                let count = finished.tally(Side::One).turns();
                t!(can_they_beat, id = text::counted_in(info.rules.setup()), count)
            }
        }
    }

    /// Who beat whom, in a sentence.
    fn outcome(self) -> String {
        let (info, finished) = (self.info.read(), self.finished.read_value());
        let names = text::players(&info);
        if let Some(result) = &*self.race.read_value() {
            return text::race_verdict(result, &names, Some(Side::One));
        }
        let outcome = text::outcome(finished.battle(), &names, !info.is_shared());
        match info.against {
            Against::Live => t!(fleet_verified, outcome),
            // Its shots are among the figures.
            Against::Daily if self.is_won() == Some(true) => t!(banner_won).to_owned(),
            Against::Daily => t!(given_up).to_owned(),
            _ => outcome,
        }
    }
}
