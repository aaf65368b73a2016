//! How the scene menu comes in and goes out.

/// Seconds that either takes.
const FADE: f64 = 0.3;

/// How far it has come in, from 0 to 1, so many seconds later.
pub fn fade_menu(amount: f64, is_open: bool, seconds: f64) -> f64 {
    let change = if is_open { seconds } else { -seconds };
    (amount + change / FADE).clamp(0.0, 1.0)
}
