//! Summaries of samples.

use std::fmt;

use serde::Serialize;

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub standard_error: f64,
}

impl Estimate {
    /// The games of one match are not independent, so the error is taken over whole matches.
    pub fn of(games: impl IntoIterator<Item = f64>, match_length: usize) -> Self {
        let games: Vec<_> = games.into_iter().collect();
        let mean = games.iter().sum::<f64>() / games.len() as f64;
        let matches = games.chunks(match_length);
        let correction = matches.len() as f64 / (matches.len() - 1).max(1) as f64;
        let excess = |games: &[f64]| games.iter().map(|game| game - mean).sum::<f64>();
        let squares: f64 = matches.map(|games| excess(games).powi(2)).sum();
        Self { mean, standard_error: (correction * squares).sqrt() / games.len() as f64 }
    }
}

/// Two decimals unless a precision is given. An exact figure shows no error.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(2);
        write!(f, "{:.decimals$}", self.mean)?;
        if self.standard_error > 0.0 {
            write!(f, " ± {:.decimals$}", self.standard_error)?;
        }
        Ok(())
    }
}

/// The least value that at least `percent` of the values do not exceed.
pub fn percentile<T: Copy + Ord>(values: &[T], percent: usize) -> T {
    let rank = (values.len() * percent).div_ceil(100).max(1);
    *values.to_vec().select_nth_unstable(rank - 1).1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_over_matches() {
        let games = [1.0, 1.0, 3.0, 3.0];
        assert_eq!(Estimate::of(games, 1).to_string(), "2.00 ± 0.58");
        assert_eq!(Estimate::of(games, 2).to_string(), "2.00 ± 1.00");
    }

    #[test]
    fn percentiles_are_by_rank() {
        let values: Vec<_> = (1..=200).rev().collect();
        assert_eq!([50, 99, 100].map(|percent| percentile(&values, percent)), [100, 198, 200]);
    }
}
