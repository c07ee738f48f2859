//! What each view of a game puts on the board. The enemy's side is built from [`Knowledge`] alone.

use battleship_core::{
    Answer, Class, Fleet, Knowledge, Move, Placement, Setup, Sounding, Square, SquareSet, Unit,
};
use battleship_engine::Advice;
use battleship_profile::{
    game::{deployment::Deployment, settling::settled_water},
    input::pencil::{Kit, Pencil, Trial},
};

use crate::{
    board::{Figure, Look, Scene},
    skin::{Mark, Skin},
    text::{self, percent, t},
};

impl Scene {
    /// The other side's waters, as the shooter knows them.
    pub fn enemy(knowledge: &Knowledge) -> Self {
        Self::with_known_wrecks(knowledge, &knowledge.wrecks())
    }

    /// The same, where the answers are known to leave these wrecks only one place.
    pub fn with_known_wrecks(knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> Self {
        let mut scene = Self::of(knowledge.setup(), t!(unknown)).with_wrecks(wrecks);
        (scene.is_theirs, scene.unknown) = (true, knowledge.unshot().collect());
        for shot in knowledge.shots() {
            scene.say(shot.square, text::answer(knowledge.setup(), shot.answer));
        }
        for shot in knowledge.shots() {
            let Some(class) = shot.answer.class() else { continue };
            if shot.answer.wounded() {
                scene.say(shot.square, text::class(class));
            }
            if scene.look_at(shot.square).is_none() {
                scene.cell_mut(shot.square).note = Some(text::class_tag(class).to_owned());
            }
        }
        for square in knowledge.setup().grid().squares().filter(|&it| knowledge.is_water(it)) {
            scene.say(square, t!(water));
        }
        scene.with_shots(knowledge).with_soundings(knowledge)
    }

    /// The other side's waters once the game is over.
    pub fn revealed(knowledge: &Knowledge, fleet: &Fleet) -> Self {
        let mut scene = Self::of(fleet.setup(), text::empty(fleet.setup()));
        scene.is_theirs = true;
        for shot in knowledge.shots() {
            scene.say(shot.square, text::answer(knowledge.setup(), shot.answer));
        }
        scene.with_fleet(fleet, knowledge).with_shots(knowledge)
    }

    /// A player's own waters under the enemy's fire, with the fleet if it may be shown.
    pub fn own(incoming: &Knowledge, fleet: Option<&Fleet>) -> Self {
        let setup = incoming.setup();
        let mut scene = match fleet {
            Some(fleet) => Self::of(setup, text::empty(setup)).with_fleet(fleet, incoming),
            None => Self::of(setup, t!(hidden)).with_wrecks(&incoming.wrecks()),
        };
        for shot in incoming.shots() {
            let plain = if shot.answer.struck() { Answer::Hit } else { Answer::Miss };
            scene.say(shot.square, text::answer(setup, plain));
        }
        scene.with_shots(incoming).with_soundings(incoming)
    }

    pub fn deploying(deployment: &Deployment) -> Self {
        let (draft, hand) = (deployment.draft(), deployment.hand());
        let setup = draft.setup();
        let mut scene = Self::of(setup, text::empty(setup));
        for (index, (&unit, &place)) in setup.units().iter().zip(draft.places()).enumerate() {
            let Some(at) = place else { continue };
            let is_held = hand.is_some_and(|hand| hand.unit == index);
            scene.add_unit(unit, at, if is_held { Look::Held } else { Look::Whole });
            for square in unit.squares(setup.grid(), at) {
                scene.cell_mut(square).has_grip = true;
                if is_held {
                    scene.say(square, t!(in_hand));
                }
            }
        }
        let claimed = deployment.claimed_water();
        for &square in &claimed {
            scene = scene.with_mark(square, Mark::Water, t!(beside_a_ship));
        }
        if let Some((index, at)) = hand.and_then(|hand| Some((hand.unit, hand.refused?))) {
            let unit = setup.unit(index);
            scene.figures.push(Figure { unit, at, look: Look::Refused });
            let is_taken = |&square: &Square| {
                draft.unit_at(square).is_some_and(|it| it != index)
                    || claimed.contains(&square)
                    || setup.is_island(square)
            };
            scene.marks.extend(
                unit.squares(setup.grid(), at).filter(is_taken).map(|it| (it, Mark::Clash)),
            );
        }
        scene
    }

    /// How many times something was on each square, row by row.
    pub fn tally(setup: Setup, times: &[u16]) -> Self {
        Self::of(setup, "0").with_heat(times, |times| times.to_string(), Self::say)
    }

    /// Settles the water where nothing can fit. The squares keep their names.
    pub fn with_settled_water(
        mut self,
        knowledge: &Knowledge,
        wrecks: &[(Unit, Placement)],
    ) -> Self {
        self.marks.extend(settled_water(knowledge, wrecks).iter().map(|it| (it, Mark::Shade)));
        self
    }

    /// Lights an unknown square on which the fleet could lie.
    pub fn light(&mut self, square: Square) {
        self.marks.push((square, Mark::Possible));
        self.add_detail(square, t!(possible));
    }

    /// Shades each square by its chance, and marks all that the engine's move would reach.
    pub fn with_advice(self, advice: &Advice, knowledge: &Knowledge) -> Self {
        let reach = advice.best_move().and_then(|action| knowledge.footprint(&action).ok());
        self.with_odds(advice, &reach.unwrap_or_default())
    }

    pub fn with_odds(self, advice: &Advice, best: &[Square]) -> Self {
        let shaded = self.with_heat(&advice.vital, percent, Self::add_detail);
        best.iter()
            .fold(shaded, |scene, &square| scene.with_mark(square, Mark::Best, t!(suggested)))
    }

    /// `editing` selects the last trial and lets them all be dragged.
    pub fn with_pencil(
        mut self,
        pencil: &Pencil,
        kit: &Kit,
        knowledge: &Knowledge,
        editing: bool,
    ) -> Self {
        self.is_sketched_on = editing;
        let notes = [
            (&pencil.suspected, Mark::Suspected, t!(suspected)),
            (&pencil.ruled_out, Mark::RuledOut, t!(ruled_out)),
        ];
        for (squares, mark, word) in notes {
            for &square in squares.iter().filter(|&&square| knowledge.check(square).is_ok()) {
                self = self.with_mark(square, mark, word);
            }
        }
        for (index, &Trial { unit, at }) in pencil.trials.iter().enumerate() {
            let unit = kit.setup.unit(unit);
            let is_held = editing && index + 1 == pencil.trials.len();
            let look = if is_held { Look::SketchedAndHeld } else { Look::Sketched };
            self.figures.push(Figure { unit, at, look });
            for square in unit.squares(self.grid, at) {
                self.cell_mut(square).has_grip = editing;
                self.add_detail(square, t!(trial, id = text::craft(kit.setup)));
            }
            for square in pencil.clashes(index, kit, knowledge) {
                self = self.with_mark(square, Mark::Clash, t!(contradicted));
            }
        }
        self
    }

    /// The row in words, passing over the squares that there is nothing to say about.
    pub fn read_row(&self, row: u8) -> String {
        let in_row = self.grid.squares().filter(|square| square.row() == row);
        let notable = in_row.filter(|&square| self.cell(square).words.is_some());
        let names: Vec<_> = notable.map(|square| self.name(square)).collect();
        let (row, blank) = (row + 1, self.blank);
        if names.is_empty() {
            t!(blank_row_reading, row, blank)
        } else {
            t!(row_reading, row, notable = names.join(t!(semicolon)), blank)
        }
    }

    fn of(setup: Setup, blank: &'static str) -> Self {
        Self::new(setup.grid(), Skin::of(setup), blank).with_islands(setup.islands())
    }

    pub fn with_islands(mut self, islands: SquareSet) -> Self {
        islands.iter().for_each(|square| self.say(square, t!(island)));
        self.islands = islands;
        self
    }

    /// Shows what a move would reach, with `mark` where it is aimed.
    pub fn with_move(
        mut self,
        action: &Move,
        knowledge: &Knowledge,
        mark: Mark,
        word: &str,
    ) -> Self {
        let (aim, mark) = match *action {
            Move::Bomb(centre) | Move::Sonar(centre) => (centre, mark),
            Move::Torpedo(from, way) => (from, Mark::Heading(way)),
            _ => {
                return action
                    .targets()
                    .iter()
                    .fold(self, |scene, &it| scene.with_mark(it, mark, word));
            }
        };
        for square in knowledge.footprint(action).unwrap_or_default() {
            self = self.with_mark(square, Mark::Reach, t!(in_reach));
        }
        self.with_mark(aim, mark, word)
    }

    /// Each count falls as its squares are hit. At zero the rest of its block settles.
    fn with_soundings(mut self, knowledge: &Knowledge) -> Self {
        for Sounding { centre, unfound, .. } in knowledge.soundings() {
            self.counts.retain(|&(older, _)| older != centre);
            self.counts.push((centre, unfound));
            let near = t!(sonar_counts, square = text::square(self.grid, centre), number = unfound);
            for square in self.grid.block(centre).filter(|&it| knowledge.check(it).is_ok()) {
                self.add_detail(square, &near);
                self.marks.extend((unfound == 0).then_some((square, Mark::Shade)));
            }
        }
        self
    }

    fn with_wrecks(mut self, wrecks: &[(Unit, Placement)]) -> Self {
        self.figures.extend(wrecks.iter().map(|&(unit, at)| Figure {
            unit,
            at,
            look: Look::Wrecked,
        }));
        self
    }

    fn look_at(&self, square: Square) -> Option<Look> {
        self.figures.iter().find(|it| it.unit.covers(it.at, square)).map(|figure| figure.look)
    }

    /// Comes after the figures, since a hit looks as what lies beneath it does.
    fn with_shots(mut self, knowledge: &Knowledge) -> Self {
        for shot in knowledge.shots() {
            let mark = match (shot.answer, self.look_at(shot.square)) {
                (answer, Some(Look::Wrecked)) if answer.wounded() => Mark::Spent,
                (answer, Some(_)) if answer.wounded() => Mark::Wound,
                (answer, _) => Mark::of(answer),
            };
            self.marks.push((shot.square, mark));
        }
        let water = self.grid.squares().filter(|&square| knowledge.is_water(square));
        self.marks.extend(water.map(|square| (square, Mark::Water)));
        self.marks.extend(knowledge.shots().last().map(|last| (last.square, Mark::Last)));
        self
    }

    /// A unit looks wrecked only if its end was announced, which in 1986 it never is.
    fn with_fleet(mut self, fleet: &Fleet, knowledge: &Knowledge) -> Self {
        for (unit, at) in fleet.units() {
            let is_fatal = |square| knowledge.answer_at(square).is_some_and(Answer::destroyed);
            let is_wrecked = unit.squares(self.grid, at).any(is_fatal);
            self.add_unit(unit, at, if is_wrecked { Look::Wrecked } else { Look::Whole });
        }
        self
    }

    fn add_unit(&mut self, unit: Unit, at: Placement, look: Look) {
        self.figures.push(Figure { unit, at, look });
        for square in unit.squares(self.grid, at) {
            let is_nose = square == at.head && unit.class() == Class::Plane;
            self.say(square, if is_nose { t!(plane_nose) } else { text::class(unit.class()) });
        }
    }
}
