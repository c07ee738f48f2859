//! Gives each sentence in `locales/en.json` a type whose fields are its arguments, and refuses any
//! language that lacks a sentence or names other arguments.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs,
    path::Path,
};

use battleship_core::Preset;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// The arguments of each key, with its plural forms taken together.
type Signatures = BTreeMap<String, BTreeSet<String>>;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn keys_as_rust(folder: &Path) -> Result<String> {
    let english = read(&folder.join("en.json"))?;
    for preset in Preset::ALL {
        if !english.contains_key(&format!("game.{}", preset.id())) {
            return Err(format!("en.json lacks `game.{}`", preset.id()).into());
        }
    }
    for file in fs::read_dir(folder)? {
        let file = file?.path();
        if let Some(fault) = difference(&english, &read(&file)?) {
            return Err(format!("{}: {fault}", file.display()).into());
        }
    }

    // Keys with a dot are one family, and what follows the dot is chosen at run time.
    let mut families = Signatures::new();
    // The rest are for the page before it has the app.
    for (key, arguments) in
        english.iter().filter(|(key, _)| !key.starts_with("boot_") && *key != "language_name")
    {
        let family = families.entry(key.split('.').next().unwrap_or(key).to_owned()).or_default();
        family.extend(arguments.iter().cloned().chain(key.contains('.').then(|| "id".to_owned())));
    }
    Ok(families.iter().map(|(key, arguments)| declare(key, arguments)).collect())
}

fn read(file: &Path) -> Result<Signatures> {
    let sentences: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string(file)?)
        .map_err(|error| format!("{}: {error}", file.display()))?;
    let mut signatures = Signatures::new();
    for (key, sentence) in &sentences {
        let plural = key
            .rsplit_once('_')
            .filter(|(_, form)| PLURAL_FORMS.contains(form))
            .map(|(stem, _)| stem);
        if let Some(stem) = plural.filter(|stem| !sentences.contains_key(&format!("{stem}_other")))
        {
            return Err(format!("{}: `{stem}_other` is missing", file.display()).into());
        }
        let named = sentence.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
        let arguments = named.chain(plural.map(|_| "count")).map(str::to_owned);
        signatures.entry(plural.unwrap_or(key).to_owned()).or_default().extend(arguments);
    }
    Ok(signatures)
}

fn difference(english: &Signatures, other: &Signatures) -> Option<String> {
    english.keys().chain(other.keys()).find_map(|key| match (english.get(key), other.get(key)) {
        (Some(wanted), Some(found)) if wanted == found => None,
        (Some(wanted), Some(found)) => Some(format!("`{key}` takes {wanted:?}, not {found:?}")),
        (_, None) => Some(format!("`{key}` is missing")),
        (None, _) => Some(format!("`{key}` is not in English")),
    })
}

fn declare(key: &str, arguments: &BTreeSet<String>) -> String {
    // A square's name depends on the language and the grid, so a bare `Square` must not compile.
    let kind = |name| if name == "square" { "String" } else { "dyn Display" };
    let fields: String =
        arguments.iter().map(|name| format!("pub {name}: &'a {},", kind(name))).collect();
    let values: String = arguments.iter().map(|name| format!("({name:?}, self.{name}),")).collect();
    let (generics, inferred, returns, call) = match Vec::from_iter(arguments)[..] {
        [] => ("", "", "&'static str", format!("plain({key:?})")),
        [only] if only == "id" => {
            ("<'a>", "<'_>", "&'static str", format!("member({key:?}, self.id)"))
        }
        _ => ("<'a>", "<'_>", "String", format!("filled({key:?}, &[{values}])")),
    };
    format!(
        "pub struct {key}{generics} {{ {fields} }}\nimpl {key}{inferred} {{ pub fn say(self) -> {returns} {{ {call} }} }}\n"
    )
}
