//! Sound with no device: decoding, resampling, mixing and analysis.
//!
//! A `Recording` is a file that has been checked. It is never held decoded: whoever wants its
//! samples plays a `Tape` of it.

mod analysis;
mod container;
mod decoder;
mod downmix;
mod drift;
mod frame;
mod mixer;
mod priming;
mod recording;
mod resampler;
#[cfg(test)]
pub mod samples;
mod spectrogram;
mod tape;
#[cfg(test)]
mod tests;
mod waveform;

pub use analysis::{Analyser, Band, Excerpt, TEXTURE_SIZE, silent_texture};
pub use drift::{Correction, Drift};
pub use frame::{Frame, RATE, SILENCE};
pub use mixer::{BLOCK, BLOCK_SECONDS, Mixer, Voice};
pub use recording::Recording;
pub use resampler::Resampler;
pub use spectrogram::Levels;
pub use tape::Tape;
pub use waveform::Waveform;
