//! A picture that is made of outlines, and so can be drawn at any size.

use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use crate::asset::canvas;
use crate::asset::svg::Svg;
use crate::asset::text::Label;
use crate::files::Extras;

#[derive(Debug)]
pub enum Artwork {
    Label(Label),
    Svg(Arc<Svg>),
}

impl Artwork {
    /// With straight alpha. Where a text has no ink it is clear white.
    pub fn colors(&self, size: UVec2) -> RgbaImage {
        let ground = match self {
            Self::Label(_) => canvas::CLEAR_WHITE,
            Self::Svg(_) => [0; 4],
        };
        canvas::straightened(self.on_black(size), ground)
    }

    /// With colours times alpha, so that a text has its coverage in every channel.
    pub fn on_black(&self, size: UVec2) -> RgbaImage {
        Extras::Type.assume();
        canvas::painted(size, |pixmap| match self {
            Self::Label(label) => label.paint(pixmap),
            Self::Svg(svg) => svg.paint(pixmap),
        })
    }
}
