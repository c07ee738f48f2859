//! Where a patrol begins: the player's own, today's, or a friend's.

use battleship_patrol::{Boat, Challenge, Orders, Rank};
use battleship_profile::{
    date::Date,
    progress::patrols::PatrolSave,
    route::{PatrolPage, Route},
};
use leptos::prelude::*;

use super::{
    ending::shared,
    parts::{BoatPicture, Emblem, Score},
};
use crate::{
    app::{follow_date, use_app},
    remount::remounted,
    text::{self, t},
    widgets::{Button, Choice, Choices, MessagePage, Page, ShareButton},
};

#[component]
pub fn Dock() -> impl IntoView {
    let app = use_app();
    let logbook = StoredValue::new(app.logbook());
    let is_earned = move |boat| logbook.read_value().has_earned(boat);
    let open_rank = move |boat| logbook.read_value().open_rank(boat);
    let (boat, rank) = (RwSignal::new(Boat::FIRST), RwSignal::new(open_rank(Boat::FIRST)));
    let pick_boat = move |nth: usize| {
        boat.set(Boat::all().nth(nth).unwrap_or(Boat::FIRST));
        rank.set(open_rank(boat.get()));
    };
    let boats = Boat::all().map(|boat| {
        let picture = view! { <span class:unearned=!is_earned(boat)><BoatPicture boat /></span> };
        Choice { picture: Some(picture.into_any()), ..text::boat(boat).into() }
    });
    let boats: Vec<_> = boats.collect();
    let under_way: Vec<_> =
        app.patrols().into_iter().filter(|it| !it.is_over() && !it.is_untouched()).collect();
    let class = if under_way.is_empty() { "primary large" } else { "large" };
    let about_boat = move || {
        let boat = boat.get();
        let feat = boat.feat().filter(|_| !is_earned(boat));
        view! {
            <Instrument boat />
            {feat.map(|feat| view! { <p class="strong warning">{t!(to_earn, sentence = t!(about_feat, id = feat.id()))}</p> })}
            {(feat.is_none() && open_rank(boat) > Rank::FIRST).then(|| view! { <RankChoice rank open=open_rank(boat) /> })}
        }
    };
    view! {
        <Page title=t!(patrol) class="patrol-page dock">
            {under_way.into_iter().enumerate().map(|(nth, save)| view! { <Resume save is_first={nth == 0} /> }).collect_view()}
            <section class="card">
                <p class="strong">{t!(patrol_in_brief)}</p>
                <Choices legend=t!(boats) class="boat-choice" choices=boats selected=move || Boat::all().position(|it| it == boat.get()) on_pick=pick_boat />
                <div class="about-boat" aria-live="polite">{remounted(about_boat)}</div>
                <Button label=t!(set_sail) class unavailable=move || !is_earned(boat.get()) on_press=move || app.set_sail(boat.get(), rank.get()) />
            </section>
            <nav class="actions" aria-label=t!(more)>
                <a class="button" href=Route::Patrol(PatrolPage::Today).to_string()>{t!(todays_patrol)}</a>
                <a class="button" href=Route::Patrol(PatrolPage::Logbook).to_string()>{t!(logbook)}</a>
            </nav>
        </Page>
    }
}

#[component]
fn Resume(save: PatrolSave, is_first: bool) -> impl IntoView {
    let view = save.patrol.view();
    let whose = match (save.day, &save.rival) {
        (Some(_), _) => t!(daily_patrol),
        (_, Some(_)) => t!(friends_patrol),
        _ => "",
    };
    let detail =
        text::dotted(&[whose, text::boat(view.orders.boat), &text::hunt_number(view.hunt)]);
    view! {
        <a class="button large" class:primary=is_first href=Route::Patrol(PatrolPage::Sailing(save.id)).to_string()>
            <span>{t!(resume)} " " <small>{detail}</small></span>
        </a>
    }
}

#[component]
fn Instrument(boat: Boat) -> impl IntoView {
    view! { <div class="captioned"><Emblem name=boat.id() /> <p>{t!(about_boat, id = boat.id())}</p></div> }
}

#[component]
fn RankChoice(rank: RwSignal<Rank>, open: Rank) -> impl IntoView {
    let choices =
        Rank::all().filter(|&it| it <= open).map(|it| it.number().to_string().into()).collect();
    view! {
        <Choices
            legend=t!(rank_legend)
            class="compact titled"
            choices
            selected=move || Rank::all().position(|it| it == rank.get())
            on_pick=move |nth: usize| rank.set(Rank::all().nth(nth).unwrap_or(Rank::FIRST))
        />
        {remounted(move || view! { <Hardships rank=rank.get() /> })}
    }
}

/// A rank's name, and all that it and the ranks before it add.
#[component]
fn Hardships(rank: Rank) -> impl IntoView {
    let added = Rank::all().filter(|&it| it <= rank && (it > Rank::FIRST || rank == Rank::FIRST));
    let lines = added.map(|it| view! { <li>{t!(about_rank, id = it.number())}</li> });
    view! { <div><b>{text::rank(rank)}</b> <ul class="quiet">{lines.collect_view()}</ul></div> }
}

#[component]
pub fn TodaysPatrol() -> impl IntoView {
    let today = follow_date();
    view! {
        <Page title=t!(todays_patrol) class="patrol-page dock">
            {remounted(move || view! { <DaysPatrol day=today.get() /> })}
        </Page>
    }
}

#[component]
fn DaysPatrol(day: Date) -> impl IntoView {
    let result = use_app().logbook().day(day.number()).cloned();
    let standing = match result {
        None => view! { <p>{t!(about_todays_patrol)}</p> }.into_any(),
        Some(result) => view! {
            <Score tally=result.tally.clone() />
            <ShareButton label=t!(share) class="" message=Signal::stored(shared(&result, Some(day))) />
            <p class="quiet">{t!(todays_patrol_counted)}</p>
        }
        .into_any(),
    };
    view! { <LentBoat orders=Orders::of_day(day.number())><h2>{text::date(day)}</h2> {standing}</LentBoat> }
}

#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn FriendsPatrol(code: String) -> impl IntoView {
    match code.parse::<Challenge>() {
        Err(error) => {
            view! { <MessagePage title=t!(patrol) text=text::patrol_link_error(error) /> }
                .into_any()
        }
        Ok(rival) => {
            let Challenge { orders, tally } = rival.clone();
            view! {
                <Page title=t!(friends_patrol) class="patrol-page dock">
                    <LentBoat orders rival>
                        <h2>{t!(result_to_beat)}</h2>
                        <Score tally />
                        <p>{t!(patrol_in_brief)} " " {t!(same_seas)}</p>
                    </LentBoat>
                </Page>
            }
            .into_any()
        }
    }
}

/// A patrol whose boat and seas are given. Its children say why.
#[component]
fn LentBoat(
    orders: Orders,
    #[prop(optional)] rival: Option<Challenge>,
    children: Children,
) -> impl IntoView {
    let app = use_app();
    let is_begun = |save: &PatrolSave| {
        save.patrol.orders() == orders && !save.is_over() && !save.is_untouched()
    };
    let label = if app.patrols().iter().any(is_begun) { t!(resume) } else { t!(set_sail) };
    view! {
        <div class="herald"><div class="host bobs"><BoatPicture boat=orders.boat /></div> <h2 class="speech">{text::boat(orders.boat)}</h2></div>
        <section class="card">
            {children()}
            <Instrument boat=orders.boat />
            <Button label class="primary large" on_press=move || app.sail_under(orders, rival.clone()) />
            {(orders.rank > Rank::FIRST).then(|| view! { <Hardships rank=orders.rank /> })}
        </section>
    }
}
