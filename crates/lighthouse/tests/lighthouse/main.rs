//! The Lighthouse, through its public interface.

mod dealing;
mod hints;
mod plain_search;
mod samples;
mod sheets;
mod solving;
mod text;
