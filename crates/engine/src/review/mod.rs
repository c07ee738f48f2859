//! Grades a move against what was known before it, never by what it hit.

mod weapons;

use battleship_core::{Announce, Knowledge, Move, Setup, Square};

use crate::{
    Advice, Grade, Judgement, Reason, WeaponOdds,
    aim::{admiral, planes, ships::ShotCosts, volley::PartialVolley},
    geometry::Symmetry,
    odds::Odds,
    oriented::Oriented,
    position::Position,
    squares::Squares,
    weapons::Strike,
};

/// A loss up to this scores 100, and a loss of [`WORTHLESS`] or more scores 0.
const NEAR_BEST: f32 = 0.05;
const WORTHLESS: f32 = 0.55;
/// A square with at least this share of the best square's chance is about as likely.
const AS_LIKELY: f32 = 0.8;
/// A hit this likely counts as sure, since sampled odds reach 1 only with a proof.
const SURE: f32 = 0.99999;

/// A position in which some fleet fits.
pub struct Review<'a> {
    knowledge: &'a Knowledge,
    oriented: &'a Oriented<'a>,
    odds: &'a Odds,
    /// Admiral's plain shot, unless the game is won.
    best: Option<usize>,
    /// The weapon that it would use instead.
    weapon: Option<(Strike, WeaponOdds)>,
}

#[derive(Clone, Copy)]
struct Verdict {
    score: u8,
    reason: Reason,
    best: Option<usize>,
}

impl<'a> Review<'a> {
    /// `odds` must be fine ones. `best` and `weapon` are Admiral's.
    pub fn new(
        knowledge: &'a Knowledge,
        oriented: &'a Oriented<'a>,
        odds: &'a Odds,
        best: Option<usize>,
        weapon: Option<Move>,
    ) -> Self {
        let review = Self { knowledge, oriented, odds, best, weapon: None };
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
        // This is left to any shot that the rules would refuse.
        let mut verdicts =
            vec![Verdict { score: 0, reason: Reason::NothingToLearn, best }; volley.len()];
        let mut partial: Option<PartialVolley> = None;
        while let Some(best_now) = best {
            let (position, odds) = partial
                .as_ref()
                .map_or((&oriented.position, self.odds), |it| (&it.position, &it.odds));
            let open = waiting.iter().enumerate().filter_map(|(nth, &square)| Some((nth, square?)));
            let open = open.filter(|&(_, square)| position.unshot.contains(square));
            let judged = open
                .map(|(nth, square)| (nth, square, self.verdict(position, odds, best_now, square)));
            let Some((nth, square, verdict)) = judged
                .max_by_key(|&(_, square, verdict)| (verdict.score, square == best_now, square))
            else {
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

    /// `position` and `odds` allow for the squares called already.
    fn verdict(&self, position: &Position, odds: &Odds, best: usize, fired: usize) -> Verdict {
        let (cover, vital) = (self.odds.cover[fired], self.odds.vital[fired]);
        let (score, reason) = if cover == 0.0 {
            (0, Reason::NothingFits)
        } else if cover >= 1.0 && vital == 0.0 {
            (0, Reason::NothingToLearn)
        } else if vital >= SURE {
            // A sure hit has to be made sooner or later.
            (100, Reason::Sound)
        } else {
            match score(loss(position, odds, best, fired)) {
                100 => (100, Reason::Sound),
                score => (score, fault(position, odds, best, fired)),
            }
        };
        Verdict { score, reason, best: Some(best) }
    }

    fn judgement(&self, Verdict { score, reason, best }: Verdict) -> Judgement {
        let grade = match score {
            100.. => Grade::Best,
            70.. => Grade::Good,
            35.. => Grade::Inaccuracy,
            _ => Grade::Mistake,
        };
        let advice =
            Advice { best: best.map(|square| self.oriented.real(square)), ..self.advice() };
        Judgement { advice, score, grade, reason, weapon: None }
    }
}

/// A chance in parts of [`Advice::CERTAIN`], never rounded to impossible or to certain.
fn parts(chance: f32) -> u16 {
    let rounded = (chance * f32::from(Advice::CERTAIN)).round() as u16;
    rounded.clamp((chance > 0.0).into(), Advice::CERTAIN - u16::from(chance < 1.0))
}

fn score(loss: f32) -> u8 {
    (100.0 * ((WORTHLESS - loss) / (WORTHLESS - NEAR_BEST)).clamp(0.0, 1.0)).round() as u8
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
    (costs.of(fired) - costs.of(best)).max(odds.vital[best] - odds.vital[fired])
}

fn fault(position: &Position, odds: &Odds, best: usize, fired: usize) -> Reason {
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
    if odds.vital[fired] >= AS_LIKELY * odds.vital[best] {
        Reason::LessTelling
    } else if is_ships
        && follows_up(best, beside_best.collect())
        && !follows_up(fired, position.hits)
    {
        Reason::LeftAHit
    } else {
        Reason::LessLikely
    }
}
