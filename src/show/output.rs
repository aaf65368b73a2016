//! What a show's pictures must be fit for. It shapes every program that makes them.

use crate::module::{Flag, Flags};

/// How a finished picture is kept until it is delivered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Precision {
    /// Dithered in each pass.
    #[default]
    Bytes,
    HalfFloats,
    /// Half floats with no tone map, and no limit at white.
    Linear,
}

/// The default is what a screen on a GPU needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Output {
    pub precision: Precision,
    /// It is transparent in place of the background.
    pub has_alpha: bool,
    /// Each frame is the mean of several drawings, taken before the tone map.
    pub is_sampled: bool,
    /// The programs are made to be fast on a software rasteriser.
    pub is_for_software: bool,
}

impl Output {
    pub fn is_deep(self) -> bool {
        self.precision != Precision::Bytes
    }

    /// A scene that is a texture is opaque and tone mapped, and drawn once.
    pub(super) fn of_inner_scenes(self) -> Self {
        let precision = match self.precision {
            Precision::Linear => Precision::HalfFloats,
            other => other,
        };
        Self {
            precision,
            is_for_software: self.is_for_software,
            ..Self::default()
        }
    }

    pub(super) fn flags(self) -> Flags {
        Flags::default()
            .with_if(Flag::Software, self.is_for_software)
            .with_if(Flag::Alpha, self.has_alpha)
            .with_if(Flag::Deep, self.is_deep())
            .with_if(Flag::Linear, self.precision == Precision::Linear)
    }
}
