use battleship_core::{Game, Mode, Rules, Side};
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    formats::link::{Link, LinkError, encode, find_payload, with_joints},
    game::{against::Against, duel::link_to_send, finished::Finished},
};

const SITE: &str = "https://a-rather-long-user-name.github.io/battleship/#/link/";

fn open(text: &str) -> Result<Link, LinkError> {
    Link::from_payload(&find_payload(text)?)
}

fn address(link: &Link) -> String {
    format!("{SITE}{}", with_joints(&link.to_payload()))
}

fn any_link() -> impl Strategy<Value = Link> {
    (any::<u64>(), any_rules(), 0..3, "[a-z 海<é]{0,24}").prop_map(|(seed, rules, kind, name)| {
        let (id, name) = (Id(seed), Name::new(&name));
        let duel_rules = Rules::of(rules.setup()).with_fire_again(seed % 2 == 0);
        match kind {
            0 => link_to_send(
                &played(Session::invitation(id, duel_rules, false, None), seed, 0),
                name,
            )
            .unwrap(),
            1 => link_to_send(
                &finished(Session::challenge(id, duel_rules, Id(1), name.clone())),
                name,
            )
            .unwrap(),
            _ => Link::Game(finished(friends(seed, rules, name.as_str())).finished().unwrap()),
        }
    })
}

#[test]
fn links_sent_by_version_1_open_for_ever() {
    let golden: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/links-v1.json")).unwrap();
    let link = |kind: &str| open(golden[kind].as_str().unwrap()).unwrap();

    let Link::Challenge { id, name, fleet, .. } = link("challenge") else {
        panic!("not a challenge")
    };
    assert_eq!(
        (name.as_str(), fleet.units().next().unwrap().1.to_string()),
        ("Ann", "A1 left".into())
    );
    let Link::Reply { challenge, name, hunt, .. } = link("reply") else { panic!("not a reply") };
    assert_eq!((challenge, name.as_str(), hunt.battle().shots().len()), (id, "小波", 19));
    let Link::Game(game) = link("game") else { panic!("not a game") };
    assert_eq!((game.against(), game.outcome().winner), (Against::Duel, Side::One));
}

#[test]
fn links_that_hold_a_record_of_version_2_open_for_ever() {
    let golden: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/links-v2.json")).unwrap();
    let rules_of = |kind: &str| match open(golden[kind].as_str().unwrap()).unwrap() {
        Link::Challenge { rules, .. } | Link::Reply { rules, .. } => rules.to_string(),
        Link::Game(finished) => finished.kind().to_string(),
        other => panic!("not of version 2: {other:?}"),
    };
    assert_eq!(["challenge", "game"].map(rules_of), ["sea-battle", "quick"]);
}

#[test]
fn the_longest_possible_links_keep_within_their_limits() {
    for (mode, limit) in [(Mode::Classic, 600), (Mode::Planes, 600), (Mode::Retro, 1200)] {
        let fleet = fleet(mode.setup(), 1);
        let last = fleet.squares().next().unwrap();
        let mut game = Game::new(Rules::new(mode), [fleet.clone(), fleet], Side::One).unwrap();
        for square in mode.setup().grid().squares().filter(|&square| square != last) {
            Side::BOTH
                .into_iter()
                .for_each(|side| _ = game.play(side, &Move::shot(square)).unwrap());
        }
        game.play(Side::One, &Move::shot(last)).unwrap();
        let names = BySide::new("😀", "海").map(|letter| Name::new(&letter.repeat(24)));
        let link =
            address(&Link::Game(Finished::new(game, Against::PassAndPlay, names, true).unwrap()));
        assert!(link.len() < limit && open(&link).is_ok(), "{mode}: {}", link.len());
    }
}

#[test]
fn no_link_runs_on_far_enough_for_imessage_to_break_it() {
    let mut jointed = 0;
    for seed in 0..200 {
        let link =
            Link::Game(finished(friends(seed, Rules::new(Mode::Retro), "Ann")).finished().unwrap());
        let sent = address(&link);
        assert!(sent.split('-').all(|run| run.len() <= 260), "{sent}");
        assert_eq!(open(&sent), Ok(link));
        jointed += usize::from(sent.contains("/-/"));
    }
    assert!(jointed > 0);
}

#[test]
fn each_fault_is_named() {
    assert_eq!(open("https://example.com/"), Err(LinkError::NotALink));
    assert_eq!(open(&format!("{SITE}{}", "a".repeat(8200))), Err(LinkError::TooLong));
    assert_eq!(Link::from_payload(&encode(5, vec![9; 20])), Err(LinkError::Newer));
    let record = played(friends(1, CLASSIC, ""), 1, 3).game().unwrap().to_bytes();
    let unfinished = [&[2, 5, 0, 0, 0, 0, 0, record.len() as u8, 0], &record[..]].concat();
    assert_eq!(Link::from_payload(&encode(1, unfinished)), Err(LinkError::Illegal));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_survives_what_chat_apps_do(link in any_link()) {
        let sent = address(&link);
        let encoded = sent.replace('#', "%23").replace('/', "%2F").replace('-', "%2d").replace('_', "%5F");
        for received in [
            sent.clone(),
            encoded.replace('%', "%25"),
            encoded,
            sent.replace("/#", "/?utm_source=chat#"),
            format!("{sent}?from=groupmessage&x=1"),
            format!("Your move ({sent})."),
            format!("_{sent}_ have fun"),
            format!("{}\r\n{}", &sent[..76], &sent[76..]),
            format!("> {}\n> > {}\n> ", &sent[..76], &sent[76..]),
            format!("{}… {sent}", &sent[..76]),
            format!("{} {sent} {}...", &sent[..76], &sent[..70]),
            sent.chars().flat_map(|letter| [letter, '\u{200b}']).collect(),
        ] {
            prop_assert_eq!(open(&received), Ok(link.clone()), "{}", received);
        }
    }

    #[test]
    fn a_cut_off_link_says_so(link in any_link(), cut: Index) {
        let payload = link.to_payload();
        let received = format!("{SITE}{}", &payload[..cut.index(payload.len())]);
        prop_assert_eq!(open(&received), Err(LinkError::CutOff));
    }

    #[test]
    fn an_altered_link_never_opens_as_another(link in any_link(), at: Index, letter in "[a-zA-Z0-9]") {
        let mut payload = link.to_payload();
        let at = at.index(payload.len());
        payload.replace_range(at..=at, &letter);
        match Link::from_payload(&payload) {
            Ok(opened) => prop_assert_eq!(opened, link),
            Err(error) => prop_assert!(matches!(error, LinkError::Altered | LinkError::CutOff)),
        }
    }

    #[test]
    fn a_forged_body_is_refused_or_is_legal(kind in 0..4u8, mut body: Vec<u8>) {
        body.insert(0, kind);
        if let Ok(link) = Link::from_payload(&encode(1, body)) {
            prop_assert_eq!(open(&address(&link)), Ok(link));
        }
    }
}
