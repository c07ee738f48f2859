use battleship_core::Move;

use crate::{
    Action, Course, Effect, Event, Feat, Gear, HUNTS, Heading, Mark, Offer, Orders, Refusal, Slot,
    Stage, Tally, View,
    dealing::deal,
    hunt::{Hunt, Opening},
    rank::Hardship,
    route::{HUNTS_A_HOST, SHELLS_INSTEAD, TOLL},
};

/// A patrol, from its first shot to its end. It holds the hidden fleet, so a screen takes a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patrol {
    pub(crate) orders: Orders,
    /// This and the next four are as they were when the hunt began.
    pub(crate) marks: Vec<Mark>,
    pub(crate) shells: u8,
    pub(crate) gear: Vec<Gear>,
    /// The pieces that were held and have been replaced.
    pub(crate) replaced: Vec<Gear>,
    pub(crate) feats: Vec<Feat>,
    /// `None` while a sea is being chosen.
    pub(crate) hunt: Option<Hunt>,
}

/// How far a patrol has gone. Every action makes it greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    hunt: usize,
    moves: Option<usize>,
}

impl Patrol {
    /// Sets sail, straight into the first hunt.
    pub fn new(orders: Orders) -> Self {
        Self::fitted(orders, &[], orders.boat.shells())
    }

    /// Sets sail with this gear and these shells, to test or measure the gear.
    pub fn fitted(orders: Orders, gear: &[Gear], shells: u8) -> Self {
        let (marks, replaced, feats) = Default::default();
        let gear = gear.to_vec();
        let mut patrol = Self { orders, marks, shells, gear, replaced, feats, hunt: None };
        patrol.begin(patrol.opening(Course::Calm));
        patrol
    }

    /// Does what the player asks, and tells what came of it, in order.
    pub fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        match (action, &mut self.hunt) {
            (Action::Play(action), Some(hunt)) => {
                let mut events = hunt.play(action)?;
                events.extend(hunt.is_won().then_some(Event::HuntWon));
                events.extend(self.new_feats().into_iter().map(Event::Feat));
                events.extend(self.tally().map(|_| Event::Over));
                Ok(events)
            }
            (&Action::Take { gear, replacing }, _) => self.take(gear, replacing),
            (Action::TakeShells, _) => {
                let offer = self.offer().ok_or(Refusal::NotNow)?;
                Ok(self.end_hunt(offer.shells))
            }
            (&Action::Sail(course), None) => Ok(self.sail(course)),
            _ => Err(Refusal::NotNow),
        }
    }

    /// All that the player may see.
    pub fn view(&self) -> View {
        let stage = match (&self.hunt, self.offer()) {
            (None, _) => {
                Stage::ChoosingSea(Course::ALL.iter().map(|&it| self.heading(it)).collect())
            }
            (Some(hunt), Some(offer)) => Stage::ChoosingGear(hunt.view(), offer),
            (Some(hunt), None) if self.mark().is_some() => Stage::Over(hunt.view()),
            (Some(hunt), None) => Stage::Hunting(hunt.view()),
        };
        let hunt = self.hunt.as_ref().filter(|_| self.mark().is_none());
        let slot = |&gear: &Gear| hunt.map_or(Slot::idle(gear), |hunt| hunt.slot(gear));
        let marks = self.all_marks();
        let host = (!matches!(stage, Stage::Over(_))).then(|| {
            ((marks.len() + 1).next_multiple_of(HUNTS_A_HOST), self.orders.next_trick(marks.len()))
        });
        let slots = self.gear.iter().map(slot).collect();
        let (orders, hunt, shells) = (self.orders, self.marks.len() + 1, self.rack());
        View { orders, hunt, marks, shells, slots, host, stage }
    }

    /// The moves of the hunt that is shown, each with what it caused there.
    pub fn moves(&self) -> impl Iterator<Item = (&Move, &[Event])> {
        self.hunt
            .iter()
            .flat_map(|hunt| hunt.moves.iter().zip(hunt.log[1..].iter().map(|it| &it[..])))
    }

    /// What that hunt's latest move caused, or else what happened as it began.
    pub fn latest_events(&self) -> &[Event] {
        self.hunt.as_ref().and_then(|hunt| hunt.log.last()).map_or(&[], |events| events)
    }

    /// What it began from.
    pub fn orders(&self) -> Orders {
        self.orders
    }

    /// Its result, once it is over.
    pub fn tally(&self) -> Option<Tally> {
        Tally::new(self.all_marks(), self.rack())
    }

    /// For choosing between two saves of one patrol.
    pub fn progress(&self) -> Progress {
        Progress { hunt: self.marks.len(), moves: self.hunt.as_ref().map(|hunt| hunt.moves.len()) }
    }

    pub(crate) fn begin(&mut self, opening: Opening) -> Vec<Event> {
        let (hunt, events) = Hunt::begin(self.orders, opening, &self.gear, self.shells);
        self.hunt = Some(hunt);
        events
    }

    /// The feats of the hunt that has just been won, but for those done before.
    pub(crate) fn new_feats(&self) -> Vec<Feat> {
        let Some(hunt) = self.hunt.as_ref().filter(|hunt| hunt.is_won()) else { return Vec::new() };
        let is_done = |feat: &Feat| match feat {
            Feat::FirstHost => self.marks.len() + 1 == HUNTS_A_HOST,
            Feat::SharpEye => hunt.misses <= 1,
            Feat::Demolition => hunt.sunk_by_weapons >= 2,
            Feat::HomePort => self.marks.len() + 1 == HUNTS,
        };
        Feat::ALL.iter().copied().filter(is_done).filter(|it| !self.feats.contains(it)).collect()
    }

    fn sail(&mut self, course: Course) -> Vec<Event> {
        let toll = self.toll();
        self.shells -= toll;
        let paid = (toll > 0).then_some(Event::Spent(toll));
        paid.into_iter().chain(self.begin(self.opening(course))).collect()
    }

    /// It never takes the last shell.
    fn toll(&self) -> u8 {
        let is_due = self.orders.rank.has(Hardship::Toll) && self.marks.len() >= HUNTS_A_HOST;
        if is_due { TOLL.min(self.shells.saturating_sub(1)) } else { 0 }
    }

    fn take(&mut self, gear: Gear, replacing: Option<Gear>) -> Result<Vec<Event>, Refusal> {
        if !self.offer().ok_or(Refusal::NotNow)?.gear.contains(&gear) {
            return Err(Refusal::NotOffered(gear));
        }
        let is_full = self.gear.len() >= self.orders.rank.slots();
        match replacing {
            None if is_full => return Err(Refusal::SlotsFull),
            Some(old) if !is_full || !self.gear.contains(&old) || old.stowed_shells().is_some() => {
                return Err(Refusal::NotReplaceable(old));
            }
            _ => {}
        }
        self.gear.retain(|&held| Some(held) != replacing);
        self.gear.push(gear);
        self.replaced.extend(replacing);
        Ok(self.end_hunt(gear.stowed_shells().unwrap_or(0)))
    }

    fn end_hunt(&mut self, shells: u8) -> Vec<Event> {
        let shells = shells.min(u8::MAX - self.rack());
        self.feats.extend(self.new_feats());
        (self.marks, self.shells, self.hunt) = (self.all_marks(), self.rack() + shells, None);
        Vec::from_iter((shells > 0).then_some(Event::Returned(shells)))
    }

    fn offer(&self) -> Option<Offer> {
        let hunt = self.hunt.as_ref().filter(|it| it.is_won() && self.marks.len() + 1 < HUNTS)?;
        let mut gear = self.orders.offer(self.marks.len(), hunt.opening.course);
        // Only a patrol that was fitted out, or begun before the table grew, can hold one of them.
        gear.retain(|piece| !self.gear.contains(piece));
        Some(Offer { gear, shells: SHELLS_INSTEAD })
    }

    fn heading(&self, course: Course) -> Heading {
        let prize = self.orders.prize(self.marks.len(), course);
        Heading { course, sea: self.opening(course).sea, prize, toll: self.toll() }
    }

    fn opening(&self, course: Course) -> Opening {
        let extra_whale = self.gear.iter().any(|gear| gear.has(Effect::ExtraWhale));
        let (sea, layout) = deal(self.orders, self.marks.len(), course, extra_whale);
        Opening { course, sea, layout }
    }

    fn rack(&self) -> u8 {
        self.hunt.as_ref().map_or(self.shells, |hunt| hunt.shells)
    }

    /// The mark of the hunt that is shown, if it is over.
    fn mark(&self) -> Option<Mark> {
        let hunt = self.hunt.as_ref()?;
        let won = hunt.is_won().then(|| Mark::of_win(self.shells, hunt.shells));
        won.or(hunt.is_lost().then_some(Mark::Lost))
    }

    fn all_marks(&self) -> Vec<Mark> {
        self.marks.iter().copied().chain(self.mark()).collect()
    }
}
