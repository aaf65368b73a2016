//! Sound cards and MIDI ports. Each is served by a thread that opens it again whenever it goes away.

mod attempts;
mod feed;
mod microphone;
mod midi;
mod speaker;

pub use microphone::Microphone;
pub use midi::MidiPorts;
pub use speaker::Speaker;
