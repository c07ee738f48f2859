//! Odds from a population of fleets that are all laid together, one ship a round.
//!
//! Each ship goes only where there is room, so the fleets are weighted by how much room they had.
//! After each round the heavy ones are copied in place of the light, which keeps the work on
//! fleets that can be finished. At the end each ship in turn is lifted and laid again, and every
//! place open to it gets its share.

use battleship_core::Setup;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    cover_graph::{CoverGraph, Node, ShipsLeft},
    kind::Kind,
    weights::Weights,
};
use crate::{
    clashes::{Clashes, PlaceSet},
    place::PlaceId,
    position::Position,
    prior::{Footprint, Prior},
    random::{Random, pick, running_total},
    squares::Squares,
};

const MOST_SHIPS: usize = *Setup::SHIPS.end();
/// A round that leaves fewer effective fleets than this says too little about the rest.
const FEWEST_SURVIVORS: f64 = 12.0;

/// A fleet, laid in part or whole.
#[derive(Clone, Copy)]
struct Member {
    places: [PlaceId; MOST_SHIPS],
    kinds: [u8; MOST_SHIPS],
    node: Node,
    ships_left: ShipsLeft,
}

impl Member {
    /// The ships of one count are laid in the order of their squares. Lifting them in that order
    /// would make a ship's turn depend on where it lies, and bias the odds.
    fn shuffle(&mut self, ships: usize, random: &mut Random) {
        for ship in 1..ships {
            let other = random.random_range(0..=ship as u32) as usize;
            self.places.swap(ship, other);
            self.kinds.swap(ship, other);
        }
    }
}

/// `None` if the population dies out, or nearly.
pub fn sample(
    position: &Position,
    kinds: &[Kind],
    graph: &CoverGraph,
    prior: &Prior,
    size: usize,
    passes: usize,
) -> Option<Weights> {
    let mut sampler = Sampler::new(position, kinds, graph, prior);
    let (mut members, total) = sampler.grow(size)?;
    let mut found = Weights { total, is_exact: false, ..Weights::none(position.geometry) };
    let share = total / (members.len() * passes) as f64;
    for member in &mut members {
        if !position.soundings.is_empty() {
            member.shuffle(position.options.len(), &mut sampler.random);
        }
        for ship in (0..passes).flat_map(|_| 0..position.options.len()) {
            sampler.lay_again(member, ship, share, &mut found);
        }
    }
    Some(found)
}

/// The squares of about `size` fleets, all of one weight. `None` as for [`sample`].
pub fn draw(
    position: &Position,
    kinds: &[Kind],
    graph: &CoverGraph,
    prior: &Prior,
    size: usize,
) -> Option<Vec<Squares>> {
    let (members, _) = Sampler::new(position, kinds, graph, prior).grow(size)?;
    let squares = |member: &Member| {
        let places = member.places[..position.options.len()].iter();
        places.fold(Squares::default(), |all, &id| all | position.geometry.places[id].squares)
    };
    Some(members.iter().map(squares).collect())
}

/// As many members again, each copied in proportion to its weight, as nearly as can be.
fn resample(members: &[Member], weights: &[f64], random: &mut Random) -> Option<Vec<Member>> {
    let total: f64 = weights.iter().sum();
    if total * total <= FEWEST_SURVIVORS * weights.iter().map(|it| it * it).sum::<f64>() {
        return None;
    }
    let (mut copies, mut due) = (Vec::with_capacity(members.len()), random.random::<f64>());
    for (&member, weight) in members.iter().zip(weights) {
        due += weight / total * members.len() as f64;
        copies.resize(due as usize, member);
    }
    Some(copies)
}

struct Sampler<'a> {
    position: &'a Position<'a>,
    kinds: &'a [Kind],
    graph: &'a CoverGraph,
    prior: &'a Prior,
    is_uniform: bool,
    clashes: &'a Clashes,
    /// For each kind, its options over no clue.
    free: Vec<PlaceSet>,
    random: Random,
    /// The places open to the ship in hand, and the running total of their weights.
    choices: Vec<PlaceId>,
    totals: Vec<f32>,
}

impl<'a> Sampler<'a> {
    fn new(
        position: &'a Position<'a>,
        kinds: &'a [Kind],
        graph: &'a CoverGraph,
        prior: &'a Prior,
    ) -> Self {
        Self {
            position,
            kinds,
            graph,
            prior,
            is_uniform: prior.is_uniform(),
            clashes: position.geometry.clashes(),
            free: kinds.iter().map(|kind| PlaceSet::new(&kind.free)).collect(),
            // A fixed seed makes the odds depend on the position alone.
            random: Random::seed_from_u64(0),
            choices: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// Whole fleets, and the weight of all the fleets that they stand for.
    fn grow(&mut self, size: usize) -> Option<(Vec<Member>, f64)> {
        let (node, ships_left) = (self.graph.root, self.graph.whole_fleet());
        let mut members = vec![Member { places: [0; _], kinds: [0; _], node, ships_left }; size];
        let mut total = f64::from(self.graph.total());
        for ship in 0..self.position.options.len() {
            let lay = |member: &mut Member| self.lay(member, ship).unwrap_or(0.0).into();
            let weights: Vec<f64> = members.iter_mut().map(lay).collect();
            total *= weights.iter().sum::<f64>() / size as f64;
            members = resample(&members, &weights, &mut self.random)?;
        }
        Some((members, total))
    }

    /// Lays a member's next ship. Returns the weight of its choices, as a share of what the graph
    /// expected, or `None` if it had none.
    fn lay(&mut self, member: &mut Member, ship: usize) -> Option<f32> {
        let (graph, laid) = (self.graph, &member.places[..ship]);
        let (kind, place, room, expected);
        if member.node == CoverGraph::COVERED {
            kind = (0..self.kinds.len()).find(|&kind| graph.left(member.ships_left, kind) > 0)?;
            self.clashes.list_clear(&self.free[kind], laid, &mut self.choices);
            (place, room) = self.choose(laid)?;
            expected = graph.open_water[kind];
        } else {
            let (steps, footprint) = (graph.steps(member.node), self.footprint(laid));
            self.totals.clear();
            self.totals.extend(running_total(steps.iter().map(|step| {
                let left = graph.take(member.ships_left, step.kind);
                let left = left.filter(|_| self.clashes.is_clear(step.place, laid));
                let rest = left.map_or(0.0, |left| graph.weight(step.next, left));
                rest * weight(self.position, self.prior, footprint.as_ref(), step.place)
            })));
            let step = steps[pick(&self.totals, &mut self.random)?];
            (kind, place, room) = (step.kind, step.place, *self.totals.last()?);
            expected = graph.weight(member.node, member.ships_left);
            member.node = step.next;
        }
        (member.places[ship], member.kinds[ship]) = (place, kind as u8);
        member.ships_left = graph.take(member.ships_left, kind)?;
        Some(room / expected)
    }

    /// Moves a ship to any place that suits the others, and shares `share` among those places.
    fn lay_again(&mut self, member: &mut Member, ship: usize, share: f64, found: &mut Weights) {
        let (places, last) = (&self.position.geometry.places, self.position.options.len() - 1);
        let kind = usize::from(member.kinds[ship]);
        if self.kinds[kind].is_sunk {
            found.places[member.places[ship]] += share;
            return;
        }
        member.places.swap(ship, last);
        let others = &member.places[..last];
        let (lifted, Kind { covering, sounded, .. }) = (member.places[last], &self.kinds[kind]);
        let is_clear = |&&id: &&PlaceId| self.clashes.is_clear(id, others);
        self.choices.clear();
        if let Some(hit) = (places[lifted].squares & self.position.hits).first() {
            let is_alike = |&&id: &&PlaceId| {
                self.position.explain_alike(places[id].squares, places[lifted].squares)
            };
            self.choices.extend(covering[hit].iter().filter(is_alike).filter(is_clear));
        } else if let Some(alike) = sounded.iter().find(|group| group.contains(&lifted)) {
            self.choices.extend(alike.iter().filter(is_clear));
        } else {
            self.clashes.list_clear(&self.free[kind], others, &mut self.choices);
        }
        // The draw fails only by rounding, since the ship has room where it was.
        let (place, room) = self
            .choose(others)
            .unwrap_or_else(|| (member.places[last], self.totals[self.totals.len() - 1]));
        member.places[last] = place;
        member.places.swap(ship, last);

        let (share, mut before) = (share / f64::from(room), 0.0);
        if self.is_uniform {
            return self.choices.iter().for_each(|&id| found.places[id] += share);
        }
        for (&id, &total) in self.choices.iter().zip(&self.totals) {
            found.places[id] += share * f64::from(total - before);
            before = total;
        }
    }

    /// Picks one of the choices. Also gives the weight of them all.
    fn choose(&mut self, others: &[PlaceId]) -> Option<(PlaceId, f32)> {
        if self.is_uniform {
            return Some((*self.choices.choose(&mut self.random)?, self.choices.len() as f32));
        }
        let footprint = self.footprint(others);
        let weigh = |&id: &PlaceId| weight(self.position, self.prior, footprint.as_ref(), id);
        self.totals.clear();
        self.totals.extend(running_total(self.choices.iter().map(weigh)));
        Some((self.choices[pick(&self.totals, &mut self.random)?], *self.totals.last()?))
    }

    /// `None` where it would make no difference.
    fn footprint(&self, laid: &[PlaceId]) -> Option<Footprint> {
        self.prior.weighs_contact().then(|| Footprint::of(self.position.geometry, laid))
    }
}

fn weight(position: &Position, prior: &Prior, others: Option<&Footprint>, id: PlaceId) -> f32 {
    let contact = |others| prior.contact(others, position.geometry.places[id].squares);
    prior.places[id] * others.map_or(1.0, contact)
}
