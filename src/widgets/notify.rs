//! Asking to be told of a friend's move while the page is in the background.

use leptos::{prelude::*, task::spawn_local};

use super::{Status, Switch};
use crate::{
    app::{App, use_app},
    platform::notifications,
    remount::RemountedText,
    text::t,
};

/// Only this asks the browser for permission, so call it only from a tap that means just that.
pub fn ask_to_notify(app: &'static App, status: Status) {
    spawn_local(async move {
        let is_allowed = notifications::ask_permission().await;
        app.change_settings(|settings| settings.notifies = is_allowed);
        status.say(if is_allowed { t!(will_notify) } else { t!(may_not_notify) });
    });
}

/// It is drawn only where a page in the background can keep its word.
#[component]
pub fn NotifySwitch() -> impl IntoView {
    let (app, status) = (use_app(), Status::default());
    let on_change = move |is_on: bool| {
        status.clear();
        if is_on {
            ask_to_notify(app, status);
        } else {
            app.change_settings(|it| it.notifies = false);
        }
    };
    notifications::are_possible().then(|| {
        view! {
            <div>
                <Switch label=t!(notify_me) detail=t!(about_notifying) is_on=move || app.is_notifying() on_change />
                <p class="quiet" aria-live="polite"><RemountedText text=move || status.or(String::new) /></p>
            </div>
        }
    })
}
