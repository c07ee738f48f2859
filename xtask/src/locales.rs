//! The files in `locales/`, one a language, named by its tag.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};

use crate::shell::root;

type Sentences = BTreeMap<String, String>;

/// What a browser gets when there is no file for any of its languages.
const FALLBACK: &str = "en";
/// These are written into the HTML itself.
const WITHOUT_SCRIPTS: [&str; 2] = ["boot_no_javascript", "boot_not_found"];

pub struct Locales(BTreeMap<String, Sentences>);

impl Locales {
    pub fn read() -> Result<Self> {
        let mut by_tag = BTreeMap::new();
        for entry in fs::read_dir(root().join("locales"))? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(tag) = name.strip_suffix(".json") else { continue };
            let sentences = serde_json::from_slice(&fs::read(&path)?)
                .with_context(|| format!("locales/{name} is not a flat JSON object of strings"))?;
            by_tag.insert(tag.to_owned(), sentences);
        }
        Ok(Self(by_tag))
    }

    pub fn tags(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    pub fn write(&self, site: &Path) -> Result<()> {
        for (tag, sentences) in &self.0 {
            fs::write(site.join(format!("language-{tag}.json")), serde_json::to_vec(sentences)?)?;
        }
        Ok(())
    }

    /// What the page must be able to say before any file has arrived, as JSON fit for a `script`.
    pub fn boot_sentences(&self) -> Result<String> {
        let for_boot = |sentences: &Sentences| {
            let mut sentences = sentences.clone();
            sentences.retain(|key, _| {
                let is_for_scripts = key.starts_with("boot_") && !WITHOUT_SCRIPTS.contains(&&**key);
                is_for_scripts || key == "title" || key == "language_name"
            });
            sentences
        };
        let by_tag: BTreeMap<_, _> = self.0.iter().map(|(tag, all)| (tag, for_boot(all))).collect();
        Ok(serde_json::to_string(&by_tag)?.replace('<', r"\u003c"))
    }

    /// The game's name, as HTML, until a script can choose the language.
    pub fn title(&self) -> Result<String> {
        self.html(FALLBACK, "title")
    }

    /// One sentence in every language, as HTML, for where no script chooses among them.
    pub fn paragraphs(&self, key: &str) -> Result<String> {
        let paragraph = |tag| Ok(format!(r#"<p lang="{tag}">{}</p>"#, self.html(tag, key)?));
        self.tags().into_iter().map(paragraph).collect()
    }

    fn html(&self, tag: &str, key: &str) -> Result<String> {
        let sentence = self.0.get(tag).and_then(|sentences| sentences.get(key));
        let sentence = sentence.with_context(|| format!("locales/{tag}.json lacks {key}"))?;
        Ok(sentence.replace('&', "&amp;").replace('<', "&lt;"))
    }
}
