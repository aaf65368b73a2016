//! Keeps a show playing: the last good one, its clock, and whoever is touching it.

#[cfg(test)]
mod control_tests;
mod controls;
mod gestures;
mod keys;
mod links;
mod listening;
mod loader;
mod menu;
mod message;
mod outlook;
mod pace;
mod picks;
mod playback;
mod remote;
#[cfg(test)]
pub mod rig;
#[cfg(test)]
mod signal_tests;
#[cfg(test)]
mod sound_tests;
mod soundtrack;
#[cfg(test)]
mod tests;
mod thumbnails;
mod touch;
mod waiting;
mod wings;
#[cfg(test)]
mod wings_tests;

pub use gestures::{Gesture, GestureTracker, PointerArea, PointerEvent, Source};
pub use keys::{Command, Key};
pub use loader::{Loader, Refusal};
pub use menu::fade_menu;
pub use message::{Message, Queue, Sender};
pub use outlook::{Outlook, cues_to_rehearse};
pub use pace::{Scaler, effort};
pub use picks::Picks;
pub use playback::Player;
#[cfg(target_family = "wasm")]
pub use remote::find_cue;
pub use remote::obey;
pub use soundtrack::{Score, Soundtrack};
pub use thumbnails::{Subject, Thumbnails};
pub use wings::Wings;
