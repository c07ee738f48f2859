/// Trouble that the player is told of, whatever screen is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Damaged,
    Newer,
    NotSaving,
    EngineDown,
    EngineDownloading,
    LanguageMissing,
    /// A link was meant for the player whose fleet this one is hunting.
    ForTheSender,
}
