use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Home,
    Sound,
    Copy,
    Hint,
    Pencil,
    Flag,
    Fire,
    Rotate,
    Random,
    Clear,
    Suspect,
    RuleOut,
    Plane,
    Done,
    Paused,
    Close,
    Undo,
    Redo,
    Previous,
    Next,
    Minus,
    Plus,
    Share,
    Review,
    Keys,
    Menu,
    Say,
    Bell,
    Chart,
    Bomb,
    Torpedo,
    Sonar,
    TwoPhones,
    Daily,
    Friend,
    Games,
    Solver,
    Record,
    Rules,
    Settings,
}

#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=icon.path() /></svg> }
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Home => "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
            Self::Sound => "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Hint => "M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Flag => "M5 21V4h14l-3 4 3 4H5",
            Self::Fire => "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6m0 8v6M2 12h6m8 0h6",
            Self::Rotate => "M19 9a7.5 7.5 0 1 0 .5 5M20 4v5h-5",
            Self::Random => {
                "M4 4h16v16H4zM8.5 8.5h.1M15.5 15.5h.1M12 12h.1M15.5 8.5h.1M8.5 15.5h.1"
            }
            Self::Clear => "M9 20l-5-5L15 4l6 6-10 10h9M9 10l6 6",
            Self::Suspect => "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.1",
            Self::RuleOut => "M4 12l8-8M5 19L19 5M12 20l8-8",
            Self::Plane => "M12 3v17M3 12l9-3 9 3M8 21l4-2 4 2",
            Self::Bell => "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
            Self::TwoPhones => "M1 5h7v14H1zM16 5h7v14h-7zM11 12h2",
            Self::Bomb => {
                "M3 14.5a7 7 0 1 0 14 0a7 7 0 1 0-14 0M14.5 9l2.5-2.5q1.5-1.5 3 0M21 3v.1M6.5 14q0-3 3-3.5"
            }
            Self::Torpedo => "M7 9h11a3 3 0 0 1 0 6H7l-2-3zM5 12H2m0-4v8M17 9v6M9 9 7 5M9 15l-2 4",
            Self::Sonar => "M21 12a9 9 0 1 1-4.5-7.8M16.5 12A4.5 4.5 0 1 1 12 7.5M12 12l7.5-6",
            Self::Chart => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14",
            Self::Done => "M4 13l5 5L20 6",
            Self::Paused => "M9 7v10m6-10v10",
            Self::Close => "M6 6l12 12m0-12L6 18",
            Self::Undo => "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
            Self::Redo => "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
            Self::Previous => "M15 5l-7 7 7 7",
            Self::Next => "M9 5l7 7-7 7",
            Self::Minus => "M6 12h12",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
            Self::Review => "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15 15l6 6",
            Self::Keys => "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
            Self::Daily => "M4 6h16v14H4zM4 11h16M8 3v5m8-5v5",
            Self::Say => "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::Friend => {
                "M5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20q0-6 6.5-6t6.5 6M16 4.5a3.5 3.5 0 0 1 0 7M18 14.5q4 1 4 5.5"
            }
            Self::Games => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6m-3-3h6",
            Self::Solver => "M4 4h16v16H4zM4 12h16M12 4v16M15 7l2 2m0-2-2 2",
            Self::Record => "M4 4v16h16M8 9l4 5 3-3 5 4",
            Self::Rules => "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
            Self::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
        }
    }
}
