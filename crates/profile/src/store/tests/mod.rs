//! The store over a disk that several tabs share, and that can be full.

mod friends;
mod full;
mod imports;
mod lighthouses;
mod links;
mod patrols;
mod solo;
mod tabs;
mod unreadable;
mod voyage;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use battleship_core::{Fleet, Move, Setup, Side, SplitMix};
use battleship_engine::Level;

use super::{Key, Storage, Store, Surroundings};
use crate::{
    date::Date,
    game::session::{Action, Session},
    id::Id,
    progress::player_record::PlayerRecord,
    store::notice::Notice,
    tests::{CLASSIC, date, fleet},
};

type Texts = BTreeMap<String, String>;

#[derive(Clone, Default)]
struct Disk {
    texts: Rc<RefCell<Texts>>,
    /// There is no room for a name that holds this.
    full_for: Rc<Cell<Option<&'static str>>>,
    writes: Rc<Cell<usize>>,
    /// A tab hears of the others' writes a moment late. Until then it reads this.
    lagging: Rc<RefCell<Option<Texts>>>,
}

impl Disk {
    fn fill(&self) {
        self.full_for.set(Some(""));
    }

    fn free(&self) {
        self.full_for.set(None);
    }

    /// How many games a new tab would find in the record.
    fn recorded(&self) -> usize {
        let copy = Self { texts: Rc::new((*self.texts).clone()), ..Self::default() };
        Tab::on(&copy).store.load_or_default::<PlayerRecord>(Key::Record).games().len()
    }
}

impl Storage for Disk {
    fn get(&self, name: &str) -> Option<String> {
        self.lagging.borrow().as_ref().unwrap_or(&self.texts.borrow()).get(name).cloned()
    }

    fn set(&self, name: &str, value: Option<&str>) -> bool {
        if value.is_some() && self.full_for.get().is_some_and(|part| name.contains(part)) {
            return false;
        }
        self.writes.update(|count| count + 1);
        for texts in self.lagging.borrow_mut().iter_mut().chain([&mut *self.texts.borrow_mut()]) {
            match value {
                Some(value) => texts.insert(name.to_owned(), value.to_owned()),
                None => texts.remove(name),
            };
        }
        true
    }

    fn names(&self) -> Vec<String> {
        self.lagging.borrow().as_ref().unwrap_or(&self.texts.borrow()).keys().cloned().collect()
    }
}

#[derive(Clone, Default)]
struct World {
    told: Rc<RefCell<Vec<Notice>>>,
}

thread_local! {
    static NUMBERS: RefCell<SplitMix> = const { RefCell::new(SplitMix(1)) };
}

impl Surroundings for World {
    fn now(&self) -> u32 {
        1000
    }

    fn today(&self) -> Date {
        date("2027-01-31")
    }

    fn new_id(&self) -> Id {
        Id(NUMBERS.with_borrow_mut(SplitMix::draw))
    }

    fn secret(&self) -> [u8; 32] {
        std::array::from_fn(|_| self.new_id().0 as u8)
    }

    fn random_fleet(&self, setup: Setup) -> Fleet {
        fleet(setup, self.new_id().0)
    }

    fn ask_to_persist(&self) {}

    fn changed(&self, _: Key) {}

    fn tell(&self, notice: Notice) {
        self.told.borrow_mut().push(notice);
    }
}

struct Tab {
    store: Store,
    disk: Disk,
    own: Disk,
    surroundings: World,
}

impl Tab {
    fn on(disk: &Disk) -> Self {
        Self::open(Disk { lagging: Rc::default(), ..disk.clone() }, Disk::default())
    }

    fn open(disk: Disk, own: Disk) -> Self {
        let surroundings = World::default();
        let store = Store::open(
            Box::new(disk.clone()),
            Box::new(own.clone()),
            Box::new(surroundings.clone()),
        );
        Self { store, disk, own, surroundings }
    }

    fn reloaded(self) -> Self {
        self.store.flush();
        Self::open(self.disk, self.own)
    }

    fn lag(&self) {
        self.disk.lagging.borrow_mut().get_or_insert_with(|| self.disk.texts.borrow().clone());
    }

    /// As on a `storage` event.
    fn hear_others(&self) {
        self.disk.lagging.take();
        self.store.reconcile();
    }

    fn told(&self) -> Vec<Notice> {
        self.surroundings.told.take()
    }

    /// Begins a battle against the computer.
    fn battle(&self) -> Session {
        let begun = self.store.begin(self.store.against_computer(CLASSIC, Level::Hard));
        let deploy = Action::Deploy(Side::One, fleet(CLASSIC.setup(), 1));
        self.store.act_as_seen(&begun, deploy).unwrap()
    }

    fn fire(&self, seen: &Session, square: &str) -> Option<Session> {
        let shot = Move::shot(square.parse().unwrap());
        self.store.act_as_seen(seen, Action::Play(seen.to_act().unwrap(), shot))
    }

    fn give_up(&self, seen: &Session) -> Session {
        self.store.act_as_seen(seen, Action::Play(Side::One, Move::GiveUp)).unwrap()
    }
}
