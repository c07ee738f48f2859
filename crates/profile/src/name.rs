use serde::{Deserialize, Serialize};

/// What a player calls themselves: plain text of at most 24 characters, perhaps none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn new(text: &str) -> Self {
        let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let plain = text.trim_start().chars().filter(|&c| !c.is_control() && !reorders_text(c));
        Self(plain.take(Self::MAX_CHARS).collect::<String>().trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, or the fallback, ready to stand inside a sentence.
    pub fn or(&self, fallback: &str) -> String {
        let right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}');
        match self.as_str() {
            "" => fallback.to_owned(),
            // Isolated, or it would pull the numbers beside it out of order.
            name if name.contains(right_to_left) => format!("\u{2068}{name}\u{2069}"),
            name => name.to_owned(),
        }
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}
