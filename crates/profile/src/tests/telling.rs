//! What is said of a game: the computer's remarks, and the story of the result.

use super::*;
use crate::game::{
    remarks::{Moment, remarks},
    standings::{self, Mood},
    story::{Story, story},
};

fn classic(ours: &str, theirs: &str) -> Session {
    scripted(1, CLASSIC, Level::Easy, ours, theirs)
}

#[test]
fn the_story_is_the_most_notable_true_thing() {
    let plodding = "..H".repeat(17);
    for (ours, theirs, told) in [
        (hits(15), hits(17), Story::FellShort(2)),
        (hits(5), hits(17), Story::NeverFound(4)),
        (hits(8), ".".repeat(8) + &hits(17), Story::LetALeadSlip(8)),
        (hits(17), hits(16), Story::TheyWereShort(1)),
        (plodding, hits(12), Story::CameFromBehind(8)),
        (hits(17), hits(4), Story::LostNothing),
        (hits(17), hits(5), Story::HitsRunning(17)),
    ] {
        assert_eq!(story(&classic(&ours, &theirs).finished().unwrap()), Some(told));
    }
}

#[test]
fn faces_follow_the_latest_exchange() {
    let moods = |ours, theirs| {
        let session = classic(ours, theirs);
        Side::BOTH.map(|side| standings::mood(session.battle().unwrap(), side))
    };
    assert_eq!(moods("H", "."), [Mood::Glad, Mood::Hurt]);
    assert_eq!(moods("H", "H"), [Mood::Hurt, Mood::Glad]);
    assert_eq!(moods("H.", ".."), [Mood::Calm, Mood::Calm]);
}

#[test]
fn every_character_has_a_line_for_every_moment() {
    let english = include_str!("../../../../locales/en.json");
    let sessions = (0..40).map(|seed| finished(admiral(seed, CLASSIC, Memory::default())));
    let said = sessions.flat_map(|session| remarks(session.battle().unwrap(), session.id));
    for moment in said.map(|(_, moment)| moment).chain([Moment::Wins, Moment::Loses]) {
        for level in Level::ALL {
            assert!(
                english.contains(&format!("\"remark.{level}.{}\"", moment.id())),
                "{level} {moment:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_computer_never_repeats_itself_or_takes_a_remark_back(seed: u64, rules in any_rules(), volleys in 0..80usize) {
        let said = |volleys| {
            let session = played(admiral(seed, rules, Memory::default()), seed, volleys);
            remarks(session.battle().unwrap(), session.id)
        };
        let all = said(usize::MAX);
        prop_assert!(all.starts_with(&said(volleys)));
        for (index, (_, moment)) in all.iter().enumerate() {
            prop_assert!(all[..index].iter().all(|(_, earlier)| earlier != moment));
        }
    }
}
