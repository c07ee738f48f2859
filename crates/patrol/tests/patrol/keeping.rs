//! Saves, links and the logbook.

use battleship_core::Move;
use battleship_patrol::{
    Action, Boat, Challenge, LinkError, Logbook, Orders, Patrol, Rank, SaveError,
};

use crate::sailing::{Hidden, Random, choose, orders, play, sail, won};

#[test]
fn a_save_reloads_to_the_same_state_after_every_action() {
    for seed in 0..32 {
        sail(seed, |step| {
            let json = serde_json::to_string(step.after).unwrap();
            assert_eq!(&serde_json::from_str::<Patrol>(&json).unwrap(), step.after);
        });
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let (mut random, mut refused, mut played) = (Random(1), 0, 0);
    for seed in 0..24 {
        sail(seed, |step| {
            let mut text: Vec<_> = step.after.to_string().chars().collect();
            let place = random.pick(0..text.len());
            match random.pick(0..4) {
                0 => text.truncate(place),
                1 => _ = text.remove(place),
                _ => text[place] = random.pick("|,- 01589AHZgl:é".chars()),
            }
            let Ok(mut patrol) = String::from_iter(text).parse::<Patrol>() else {
                return refused += 1;
            };
            let is_hunting = patrol.clone().apply(&Action::Play(Move::GiveUp)).is_ok();
            let hidden = is_hunting.then(|| Hidden::of(&patrol));
            if let Some(action) =
                choose(&patrol, hidden.as_ref().unwrap_or(step.hidden), &mut random)
            {
                patrol.apply(&action).unwrap();
                played += 1;
            }
        });
    }
    assert!(refused > 1000 && played > 50, "{refused} refused, {played} played");
}

#[test]
fn a_save_keeps_its_own_sea_and_names_its_damage() {
    let save = "hydrophone-1-7|g|9|cat|||calm|6x6:3,2:islands=C3|none|F5,F6|\
        smuggler B2 C2 D2,none A5 A6|mine F1|shot A1,shot F1,shot B2";
    let patrol: Patrol = save.parse().unwrap();
    assert_eq!(patrol.to_string(), save);
    assert_eq!(patrol.view().hunt, 2);
    let damaged = |from, to| save.replacen(from, to, 1).parse::<Patrol>().unwrap_err();
    assert_eq!(damaged("-1-", "-9-"), SaveError::Damaged("orders"));
    assert_eq!(damaged("|g|", "|ggggggggg|"), SaveError::Damaged("marks"));
    assert_eq!(damaged("|9|", "|0|"), SaveError::Damaged("shells"));
    assert_eq!(damaged("cat", "cat,cat"), SaveError::Damaged("gear"));
    for (from, to) in
        [("smuggler", "skulker"), ("mine F1", "mine A5"), ("A6", "B6"), ("6x6", "9x9")]
    {
        assert_eq!(damaged(from, to), SaveError::Damaged("sea"));
    }
    let repeated = damaged("shot F1", "shot A1").to_string();
    assert_eq!(repeated, "a saved move is refused: A1 was already fired at");
}

#[test]
fn a_link_reads_back_and_names_its_fault() {
    let patrol = won(orders(4_000_000_007));
    let challenge = Challenge { orders: patrol.orders(), tally: patrol.tally().unwrap() };
    let code = challenge.to_string();
    assert_eq!(code.parse(), Ok(challenge));
    for end in 0..code.len() {
        assert_eq!(code[..end].parse::<Challenge>(), Err(LinkError::CutShort));
    }
    for (code, error) in [
        ("raft-1-7-0-l", LinkError::UnknownBoat),
        ("compass-9-7-0-l", LinkError::UnknownRank),
        ("compass-1-123456789-0-l", LinkError::BadSeed),
        ("compass-1-7-300-l", LinkError::BadResult),
        ("compass-1-7-0-glg", LinkError::BadResult),
        ("compass-1-7-0-gggggggggl", LinkError::BadResult),
        ("compass-1-7-0-gé", LinkError::BadResult),
    ] {
        assert_eq!(code.parse::<Challenge>(), Err(error), "{code}");
    }
}

#[test]
fn logbooks_merge_in_either_order_and_reload() {
    let mut whole = Logbook::default();
    let mut books = vec![Logbook::default(); 3];
    for seed in 0..18 {
        sail(seed, |step| {
            books[seed as usize % 3].record(step.after);
            whole.record(step.after);
        });
    }
    for order in [[0, 1, 2], [2, 1, 0], [1, 0, 2]] {
        let mut merged = Logbook::default();
        order.iter().chain(&order).for_each(|&nth| merged.merge(&books[nth]));
        assert_eq!(merged, whole);
    }
    assert_eq!(whole.to_string().parse(), Ok(whole));
    assert_eq!("gear:oar".parse::<Logbook>(), Err(SaveError::Damaged("logbook")));
}

#[test]
fn feats_earn_boats_and_only_a_win_opens_a_rank() {
    let mut logbook = Logbook::default();
    let earned = |logbook: &Logbook| {
        Boat::all().filter(|&boat| logbook.has_earned(boat)).map(Boat::id).collect::<Vec<_>>()
    };
    assert_eq!(earned(&logbook), ["hydrophone"]);
    logbook.record(&won(orders(0)));
    assert_eq!(earned(&logbook), ["hydrophone", "lookout", "searchlight", "compass"]);

    let mut lost = Patrol::new(Orders { rank: Rank::LAST, ..orders(0) });
    play(&mut lost, Move::GiveUp);
    logbook.record(&lost);
    assert_eq!(
        Boat::all().map(|it| logbook.open_rank(it).number()).collect::<Vec<_>>(),
        [2, 1, 1, 1, 1]
    );
    logbook.record(&won(lost.orders()));
    assert_eq!(logbook.open_rank(Boat::FIRST), Rank::LAST);
}

#[test]
fn a_day_counts_only_its_first_try() {
    let (day, mut logbook) = (2_461_406, Logbook::default());
    let (mut first, second) = (Patrol::new(Orders::of_day(day)), won(Orders::of_day(day)));
    logbook.record_day(day, &first);
    logbook.record_day(day + 1, &second);
    assert_eq!(logbook, Logbook::default());

    play(&mut first, Move::GiveUp);
    logbook.record_day(day, &first);
    logbook.record_day(day, &second);
    assert_eq!(logbook.day(day).map(|it| it.tally.clone()), first.tally());

    let mut other = Logbook::default();
    other.record_day(day, &second);
    let mut merged = [logbook.clone(), other.clone()];
    merged[0].merge(&other);
    merged[1].merge(&logbook);
    assert_eq!(merged, [other.clone(), other.to_string().parse().unwrap()]);
    assert!(other.days().eq([day]));
}
