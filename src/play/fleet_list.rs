use battleship_core::Knowledge;
use leptos::prelude::*;

use crate::{
    remount::RemountedText,
    skin::{Silhouette, Skin},
    text::{self, t},
};

/// A fleet's units, with those that have been destroyed struck off. It is the only health bar.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn FleetList(
    /// The fire that the fleet has taken.
    knowledge: Memo<Knowledge>,
    /// Leaves out whatever was destroyed before the player's first shot.
    #[prop(optional)]
    without: Vec<usize>,
) -> impl IntoView {
    let setup = knowledge.read().setup();
    let item = |nth| {
        let is_gone = move || knowledge.read().is_destroyed(nth);
        let name = move || text::unit(setup, nth) + if is_gone() { t!(destroyed) } else { "" };
        view! {
            <li class:gone=is_gone class:bent=!setup.unit(nth).is_straight() style=("--size", setup.unit(nth).size().to_string())>
                <Silhouette skin=Skin::of(setup) unit=setup.unit(nth) is_tagged=setup.names_hits() />
                <span class="unseen"><RemountedText text=name /></span>
            </li>
        }
    };
    let items = (0..setup.unit_count()).filter(|nth| !without.contains(nth)).map(item);
    let shape = setup.has_planes().then(|| text::plane_shape(setup.unit(0)));
    view! { <ul class="fleet-list" aria-label=shape>{items.collect_view()}</ul> }
}
