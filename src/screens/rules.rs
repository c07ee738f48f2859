use battleship_core::Mode;
use battleship_engine::Level;
use leptos::prelude::*;

use crate::{
    board::Silhouette,
    text::{Chapter, text},
    widgets::{Page, paragraph},
};

#[component]
pub fn Rules() -> AnyView {
    let manual = &text().manual;
    let level = |&level: &Level| {
        view! { <dt>{(text().level)(level)}</dt> <dd>{(text().about_opponent)(Some(level))}</dd> }
    };
    let levels = view! { <dl>{Level::ALL.iter().map(level).collect_view()}</dl> };
    view! {
        <Page title=text().rules>
            {chapter(&manual.basics, None)}
            {chapter(&manual.classic, Some(fleets(&[Mode::Classic])))}
            {chapter(&manual.planes, Some(fleets(&[Mode::Planes, Mode::Planes10])))}
            {chapter(&manual.retro, Some(fleets(&[Mode::Retro])))}
            {chapter(&manual.computer, Some(levels.into_any()))}
            {chapter(&manual.advice, None)}
            {chapter(&manual.about, None)}
        </Page>
    }
    .into_any()
}

fn chapter(chapter: &Chapter, figure: Option<AnyView>) -> AnyView {
    let paragraphs = chapter.paragraphs.iter().map(|&body| paragraph("", body)).collect_view();
    view! { <section class="chapter"><h2>{chapter.title}</h2>{figure}{paragraphs}</section> }
        .into_any()
}

fn fleets(modes: &[Mode]) -> AnyView {
    let kinds = modes.iter().flat_map(|&mode| {
        mode.units().chunk_by(PartialEq::eq).map(move |alike| {
            let unit = alike[0];
            let caption =
                (text().fleet_entry)(alike.len(), (text().class)(unit.class()), unit.size());
            view! { <li><Silhouette mode unit /> <span>{caption}</span></li> }
        })
    });
    view! { <ul class="fleet" data-skin=modes[0].id()>{kinds.collect_view()}</ul> }.into_any()
}
