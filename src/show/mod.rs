//! Turns TOML into a checked `Show`, with every program linked and every pass planned. No GPU is
//! needed.
//!
//! The files here say what a show is. `read` makes scenes from TOML, `plan` passes them, and `load`
//! does both for a whole show.

mod assign;
mod belongings;
pub mod camera;
mod camera_script;
mod captions;
mod cue_names;
mod cues;
mod entry;
pub mod form;
mod framing;
mod geometry;
mod hover;
mod knob;
mod light;
mod live;
mod load;
mod locate;
mod memory;
mod motion;
mod object;
mod output;
mod particles;
mod plan;
mod read;
mod scene;
pub mod schema;
mod setting;
mod signal;
mod signals;
mod simulated;
mod sound;
mod staging;
mod tempo;
#[cfg(test)]
pub mod tests;
mod tune;
pub mod vocabulary;
mod voices;
mod world;

#[cfg(target_family = "wasm")]
pub use captions::captions;
pub use cue_names::CueNames;
#[cfg(target_family = "wasm")]
pub use cues::Cue;
pub use cues::{InnerScene, LoadedCue, Overlays, Show, Tools};
pub use entry::{Argument, Entry, ShapePlace, Texture};
pub use framing::Area;
pub use geometry::{Geometry, Piece};
pub use knob::{Knob, Spot, StackSpot};
pub use light::{Light, LightKind, Shadows, Shine};
pub use live::{Live, Pointing};
pub use load::{Options, load};
pub use locate::{Start, locate};
pub use memory::Memory;
pub use object::Object;
pub use output::{Output, Precision};
pub use particles::{Schedule, System};
#[cfg(feature = "window")]
pub use read::flow::CLOCK_KEYS;
pub use read::route::Route;
pub use scene::{Field, Scene};
pub use setting::{Setter, Setting, SignalValue};
pub use signal::{Midi, MidiControl, Origin, Signal, Slot, Sort};
pub use signals::{Conditions, Dial, Signals};
pub use simulated::Simulated;
pub use sound::Sound;
pub use staging::{Draw, EffectPass, GbufferNeed, Stack, Staging};
pub use tempo::Tempo;
pub use tune::{Tuned, tune};
pub use voices::voices;
pub use world::World;
