//! Everything that is written down: documents, exports and links. `docs/formats.md` has the layouts.

pub mod export;
pub mod link;
pub mod stored;
