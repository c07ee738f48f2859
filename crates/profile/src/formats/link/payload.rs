//! A payload's way through chat apps: how it is written for them, and found again afterwards.

use percent_encoding::percent_decode_str;

use super::{LinkError, envelope};

/// iMessage breaks a link after 301 characters without a hyphen. This leaves room for the address.
const LONGEST_RUN: usize = 200;
/// A hyphen that is no part of the payload.
const JOINT: &str = "/-/";

pub fn with_joints(payload: &str) -> String {
    let (mut jointed, mut run) = (String::new(), 0);
    for letter in payload.chars() {
        if run == LONGEST_RUN {
            jointed.push_str(JOINT);
            run = 0;
        }
        run = if letter == '-' { 0 } else { run + 1 };
        jointed.push(letter);
    }
    jointed
}

/// Picks the payload out of an address or a pasted message. A message may hold a shortened preview
/// as well as the link, so it takes the first that is whole, or else the longest.
pub fn find_payload(text: &str) -> Result<String, LinkError> {
    if text.len() > envelope::MAX_CHARS {
        return Err(LinkError::TooLong);
    }
    let mut text = as_sent(text);
    text.retain(|letter| !is_added_in_transit(letter));

    let payloads: Vec<_> = text.split("#/link").skip(1).map(leading_payload).collect();
    let whole = payloads.iter().find(|payload| envelope::decode(payload).is_ok());
    let longest = payloads.iter().max_by_key(|payload| payload.len());
    whole.or(longest).cloned().ok_or(LinkError::NotALink)
}

/// Without any escapes. A link that was wrapped in a redirect has been encoded twice.
pub fn as_sent(text: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decode(&decode(text))
}

fn leading_payload(text: &str) -> String {
    let is_base64 = |&letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    text.replace(JOINT, "").trim_start_matches('/').chars().take_while(is_base64).collect()
}

/// Line breaks, the quoting of replies, and the invisible marks that let a long word wrap.
fn is_added_in_transit(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '>' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        )
}
