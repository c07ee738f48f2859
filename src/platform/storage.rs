//! The browser's two kinds of storage. Either may be full or blocked.

use battleship_profile::store::Storage;
use leptos::prelude::window;

/// Other sites of the same owner share this origin's storage.
const PREFIX: &str = "battleship.";

#[derive(Clone, Copy)]
pub enum Area {
    Local,
    /// Outlasts a reload of this tab, and no other tab sees it.
    Tab,
}

impl Storage for Area {
    fn get(&self, name: &str) -> Option<String> {
        self.open()?.get_item(&format!("{PREFIX}{name}")).ok()?
    }

    fn set(&self, name: &str, value: Option<&str>) -> bool {
        let key = format!("{PREFIX}{name}");
        self.open().is_some_and(|storage| match value {
            Some(value) => storage.set_item(&key, value).is_ok(),
            None => storage.remove_item(&key).is_ok(),
        })
    }

    fn names(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
    }
}

impl Area {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }
}

/// Asks the browser not to evict the site's storage. It may say no.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::has(&navigator, "storage")
        && let Ok(answer) = navigator.storage().persist()
    {
        leptos::task::spawn_local(async { drop(answer.await) });
    }
}
