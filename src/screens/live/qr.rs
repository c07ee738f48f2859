use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::text::t;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Black on white in any theme, since some scanners cannot read the reverse.
pub fn qr_code(text: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let (start, side) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    let picture = view! {
        <svg class="qr" role="img" aria-label=t!(qr_code) viewBox=format!("{start} {start} {side} {side}")>
            <path d=path />
        </svg>
    };
    Some(picture.into_any())
}
