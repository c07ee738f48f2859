//! Gets bytes through a chat app: a version, a length, a scrambled body and a checksum.
//!
//! The length tells a link that was cut off from one that was altered, and lets whatever was stuck
//! on the end be ignored. The checksum comes last so that a link never ends in punctuation.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use battleship_core::SplitMix;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::LinkError;

pub const MAX_CHARS: usize = 8 * 1024;

/// Version 2 adds live games, version 3 races and the invites of protocol 2, and version 4 a race's
/// mission and course.
const VERSION: u32 = 4;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn encode(version: u32, mut body: Vec<u8>) -> String {
    let checksum = checksum(version, &body);
    scramble(&mut body, checksum);
    let body = BASE64_URL_SAFE_NO_PAD.encode(body);
    format!("{version:x}{:03x}{body}{checksum:08x}", body.len())
}

pub fn decode(payload: &str) -> Result<Vec<u8>, LinkError> {
    if payload.len() > MAX_CHARS {
        return Err(LinkError::TooLong);
    }
    let mut rest = payload.as_bytes();
    let mut take = |count| rest.split_off(..count).ok_or(LinkError::CutOff);
    let number = |digits: &[u8]| {
        let digits = str::from_utf8(digits).map_err(|_| LinkError::Altered)?;
        u32::from_str_radix(digits, 16).map_err(|_| LinkError::Altered)
    };
    let (version, length) = (number(take(1)?)?, number(take(3)?)?);
    let (body, expected) = (take(length as usize)?, number(take(8)?)?);

    let mut body = BASE64_URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Altered)?;
    scramble(&mut body, expected);
    match version {
        _ if checksum(version, &body) != expected => Err(LinkError::Altered),
        1..=VERSION => Ok(body),
        0 => Err(LinkError::Illegal),
        _ => Err(LinkError::Newer),
    }
}

fn checksum(version: u32, body: &[u8]) -> u32 {
    let mut digest = CHECKSUM.digest();
    digest.update(&[version as u8]);
    digest.update(body);
    digest.finalize()
}

/// Its own inverse. It defeats a glance and nothing more: the key is in the link.
fn scramble(body: &mut [u8], key: u32) {
    let mut stream = SplitMix(key.into());
    body.iter_mut().for_each(|byte| *byte ^= stream.draw() as u8);
}
