//! Grades a move against what was known before it, never by what it hit.

mod scale;
mod weapons;

use battleship_core::{Announce, Knowledge, Move, Setup, Square};

use crate::{
    Advice, Judgement, Reason, WeaponOdds,
    aim::{
        admiral, planes,
        ships::ShotCosts,
        volley::{self, PartialVolley},
    },
    geometry::Symmetry,
    odds::Odds,
    oriented::Oriented,
    position::Position,
    squares::Squares,
    weapons::Strike,
};

/// The turns lost in an armed game by a move that can find nothing. A miss does help to load.
const WASTED_TURN: f32 = 0.8;
/// A square with at least this share of the best square's chance is about as likely.
const AS_LIKELY: f32 = 0.8;
/// A lead in chance that whole percentages always show, and one that matters at any odds.
const SHOWN_LEAD: u16 = Advice::CERTAIN / 100;
const CLEAR_LEAD: u16 = Advice::CERTAIN / 20;
/// A hit this likely counts as sure, since sampled odds reach 1 only with a proof.
const SURE: f32 = 0.99999;

/// A position in which some fleet fits.
pub struct Review<'a> {
    knowledge: &'a Knowledge,
    oriented: &'a Oriented<'a>,
    odds: &'a Odds,
    /// Those that Admiral aims by, which are rougher where they are sampled.
    rough_odds: &'a Odds,
    /// Admiral's plain shot, unless the game is won.
    best: Option<usize>,
    /// The weapon that it would use instead.
    weapon: Option<(Strike, WeaponOdds)>,
}

#[derive(Clone, Copy)]
struct Verdict {
    loss: f32,
    /// What was wrong, should the loss be enough to count.
    reason: Reason,
    best: Option<usize>,
}

impl Verdict {
    fn sound(best: Option<usize>) -> Self {
        Self { loss: 0.0, reason: Reason::Sound, best }
    }

    /// On a move that the rules would refuse.
    fn refused(best: Option<usize>) -> Self {
        Self { loss: f32::INFINITY, reason: Reason::NothingToLearn, best }
    }
}

impl<'a> Review<'a> {
    /// `odds` must be fine ones. `best` and `weapon` are Admiral's.
    pub fn new(
        knowledge: &'a Knowledge,
        oriented: &'a Oriented<'a>,
        odds: &'a Odds,
        rough_odds: &'a Odds,
        best: Option<usize>,
        weapon: Option<Move>,
    ) -> Self {
        let review = Self { knowledge, oriented, odds, rough_odds, best, weapon: None };
        Self { weapon: weapon.and_then(|action| review.strike(action)), ..review }
    }

    pub fn advice(&self) -> Advice {
        let mut vital: Vec<_> = self.oriented.restore(&self.odds.vital).map(parts).collect();
        // Sampling proves nothing, but as many possible squares as hits still to be made does.
        let left = self.knowledge.setup().vital_squares() - self.knowledge.vital_hits();
        if vital.iter().filter(|&&chance| chance > 0).count() == left {
            vital.iter_mut().filter(|chance| **chance > 0).for_each(|it| *it = Advice::CERTAIN);
        }
        Advice {
            fleets: self.odds.fleets(&self.oriented.position),
            vital,
            best: self.best.map(|square| self.oriented.real(square)),
            weapon: self.weapon.as_ref().map(|(_, odds)| odds.clone()),
        }
    }

    /// One for a weapon, or one for each shot.
    pub fn judge(&self, action: &Move) -> Vec<Judgement> {
        if action.weapon().is_some() {
            return vec![self.judge_weapon(action)];
        }
        let verdicts = action.targets().iter().zip(self.volley(action.targets()));
        verdicts.map(|(&at, verdict)| self.judgement(self.for_keeping(at, verdict))).collect()
    }

    /// The order of a volley's shots makes no difference in play, so it makes none here: the best
    /// of them is judged first, and each of the rest as an addition to those better than it.
    fn volley(&self, volley: &[Square]) -> Vec<Verdict> {
        let Self { oriented, mut best, .. } = *self;
        let grid = oriented.position.geometry.setup.grid();
        let turned = |&square| grid.contains(square).then(|| oriented.turned(square));
        let mut waiting: Vec<_> = volley.iter().take(*Setup::SHIPS.end()).map(turned).collect();
        if waiting.len() == volley.len() && self.is_admirals_volley(&waiting) {
            return waiting.into_iter().map(Verdict::sound).collect();
        }
        let mut verdicts = vec![Verdict::refused(best); volley.len()];
        let mut partial: Option<PartialVolley> = None;
        while let Some(best_now) = best {
            let (position, odds) = partial
                .as_ref()
                .map_or((&oriented.position, self.odds), |it| (&it.position, &it.odds));
            let open = waiting.iter().enumerate().filter_map(|(nth, &square)| Some((nth, square?)));
            let open = open.filter(|&(_, square)| position.unshot.contains(square));
            let judged = open
                .map(|(nth, square)| (nth, square, self.verdict(position, odds, best_now, square)));
            let Some((nth, square, verdict)) = judged.max_by_key(|&(_, square, verdict)| {
                (self.score(verdict), square == best_now, square)
            }) else {
                break;
            };
            (verdicts[nth], waiting[nth]) = (verdict, None);
            if waiting.iter().all(Option::is_none) {
                break;
            }
            let next = PartialVolley::after(position, odds, square);
            best = admiral::by_odds(&next.position, &next.odds);
            partial = Some(next);
        }
        verdicts
    }

    /// Whether these are the squares that it would call together, or a mirror image of them.
    fn is_admirals_volley(&self, called: &[Option<usize>]) -> bool {
        let position = &self.oriented.position;
        called.len() > 1 && {
            let own = volley::choose(position, self.rough_odds, called.len(), &admiral::by_odds);
            let is_called =
                |turn: &Symmetry| own.iter().all(|&at| called.contains(&Some(turn[at])));
            own.len() == called.len() && position.symmetries().any(is_called)
        }
    }

    /// `position` and `odds` allow for the squares called already.
    fn verdict(&self, position: &Position, odds: &Odds, best: usize, fired: usize) -> Verdict {
        let (cover, vital) = (self.odds.cover[fired], self.odds.vital[fired]);
        let wasted = if self.knowledge.setup().is_armed() { WASTED_TURN } else { f32::INFINITY };
        // A sure hit has to be made sooner or later, and a volley's spare shots must go somewhere.
        let (loss, reason) = if fired == best || vital >= SURE || self.odds.cover[best] == 0.0 {
            (0.0, Reason::Sound)
        } else if cover == 0.0 {
            (wasted, Reason::NothingFits)
        } else if cover >= 1.0 && vital == 0.0 {
            (wasted, Reason::NothingToLearn)
        } else if !is_clearly_likelier(parts(self.odds.vital[best]), parts(vital)) {
            (loss(position, odds, best, fired), Reason::LessTelling)
        } else if leaves_a_hit(position, odds, best, fired) {
            (loss(position, odds, best, fired), Reason::LeftAHit)
        } else {
            (loss(position, odds, best, fired), Reason::LessLikely)
        };
        Verdict { loss, reason, best: Some(best) }
    }

    fn score(&self, verdict: Verdict) -> u8 {
        scale::score(self.knowledge.setup(), verdict.loss)
    }

    fn judgement(&self, verdict: Verdict) -> Judgement {
        let (score, best) = (self.score(verdict), verdict.best.map(|at| self.oriented.real(at)));
        Judgement {
            advice: Advice { best, ..self.advice() },
            score,
            grade: scale::grade(score),
            reason: if score == 100 { Reason::Sound } else { verdict.reason },
            weapon: None,
        }
    }
}

/// A chance in parts of [`Advice::CERTAIN`], never rounded to impossible or to certain.
fn parts(chance: f32) -> u16 {
    let rounded = (chance * f32::from(Advice::CERTAIN)).round() as u16;
    rounded.clamp((chance > 0.0).into(), Advice::CERTAIN - u16::from(chance < 1.0))
}

/// Both are in parts of [`Advice::CERTAIN`].
fn is_clearly_likelier(chance: u16, other: u16) -> bool {
    let lead = chance.saturating_sub(other);
    lead >= CLEAR_LEAD || lead >= SHOWN_LEAD && f32::from(other) < AS_LIKELY * f32::from(chance)
}

/// Roughly how many shots were thrown away.
fn loss(position: &Position, odds: &Odds, best: usize, fired: usize) -> f32 {
    // A mirror image of the best shot is as good, if the squares called so far are symmetric too.
    let keeps_unshot =
        |turn: &Symmetry| position.unshot.iter().all(|at| position.unshot.contains(turn[at]));
    if position.symmetries().any(|turn| turn[fired] == best && keeps_unshot(turn)) {
        return 0.0;
    }
    if position.geometry.setup.announce() == Announce::Noses {
        return 1.0 - planes::merit(odds, fired) / planes::merit(odds, best);
    }
    let costs = ShotCosts::new(position, odds);
    let extra = costs.of(fired) - costs.of(best);
    // With weapons a hit can wait: the misses meanwhile load a bomb that will finish its ship.
    if position.geometry.setup.is_armed() {
        extra
    } else {
        extra.max(odds.vital[best] - odds.vital[fired])
    }
}

fn leaves_a_hit(position: &Position, odds: &Odds, best: usize, fired: usize) -> bool {
    let geometry = position.geometry;
    let follows_up = |square: usize, hits: Squares| {
        let places = geometry.places.iter().zip(&odds.places);
        let over = places
            .filter(|(place, _)| place.squares.contains(square) && place.squares.intersects(hits));
        over.map(|(_, chance)| chance).sum::<f32>() > 0.5 * odds.cover[square]
    };
    // A square further along a wounded ship may be best, but nobody would call that a follow-up.
    let beside_best = position.hits.iter().filter(|&hit| geometry.distance(hit, best) == 1);
    let is_ships = geometry.setup.announce() != Announce::Noses;
    is_ships && follows_up(best, beside_best.collect()) && !follows_up(fired, position.hits)
}
