use std::{fmt, str::FromStr};

use battleship_puzzles::Weekday;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A day of the calendar, in no time zone, written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

#[derive(Debug, Error)]
#[error("not a date")]
pub struct NotADate;

impl Date {
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let month = u8::try_from(month).ok()?.try_into().ok()?;
        time::Date::from_calendar_date(year, month, day.try_into().ok()?).ok().map(Self)
    }

    /// The latest day that has begun anywhere on Earth, at that many seconds since 1970.
    pub fn latest_begun(time: u32) -> Self {
        const EASTMOST_ZONE: time::Duration = time::Duration::hours(14);
        let now = time::OffsetDateTime::UNIX_EPOCH + time::Duration::seconds(time.into());
        Self((now + EASTMOST_ZONE).date())
    }

    /// That many days later, unless the calendar has ended by then.
    pub fn plus(self, days: i32) -> Option<Self> {
        Self::numbered(self.number() + days)
    }

    /// The inverse of [`Date::number`].
    pub fn numbered(number: i32) -> Option<Self> {
        time::Date::from_julian_day(number).ok().map(Self)
    }

    /// The year, and the month and the day counted from one.
    pub fn parts(self) -> (i32, i32, i32) {
        let (year, month, day) = self.0.to_calendar_date();
        (year, u8::from(month).into(), day.into())
    }

    /// The first of the month that is so many after this one.
    pub fn start_of_month(self, months_on: i32) -> Option<Self> {
        let (year, month, _) = self.parts();
        let months = 12 * year + month - 1 + months_on;
        Self::new(months.div_euclid(12), months.rem_euclid(12) + 1, 1)
    }

    pub fn weekday(self) -> Weekday {
        Weekday::of(self.number())
    }

    /// The days of its week, from Monday.
    pub fn week(self) -> impl Iterator<Item = Self> {
        (0..7).filter_map(move |day| self.plus(day - self.weekday().index() as i32))
    }

    /// The Julian day number, in which consecutive days differ by one.
    pub fn number(self) -> i32 {
        self.0.to_julian_day()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, '-').map(str::parse);
        let mut next = || parts.next().and_then(Result::ok).ok_or(NotADate);
        Self::new(next()?, next()?, next()?).ok_or(NotADate)
    }
}

impl TryFrom<String> for Date {
    type Error = NotADate;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
