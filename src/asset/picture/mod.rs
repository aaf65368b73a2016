//! Still pictures: decoded images, and texts and SVG that are drawn when they are needed.

mod artwork;
mod decode;
mod exr;
mod profile;
#[cfg(test)]
pub(super) mod tests;
mod texels;

use glam::UVec2;
use image::RgbaImage;

use crate::files::{Files, Memory};

pub use artwork::Artwork;
pub use texels::{Meaning, Texels};

#[derive(Debug)]
pub struct Picture {
    /// For messages.
    pub name: String,
    content: Content,
    /// What its file has that it does not show.
    pub warnings: Vec<String>,
}

#[derive(Debug)]
enum Content {
    Texels(Texels),
    /// An image's file is far smaller than its texels, which are needed only to upload them.
    File {
        bytes: Vec<u8>,
        meaning: Meaning,
        size: UVec2,
    },
}

impl Picture {
    pub fn new(name: impl Into<String>, texels: Texels) -> Self {
        Self {
            name: name.into(),
            content: Content::Texels(texels),
            warnings: Vec::new(),
        }
    }

    pub fn swatch(texel: [u8; 4]) -> Self {
        let image = RgbaImage::from_pixel(1, 1, texel.into());
        Self::new("plain texture", Texels::Bytes(image))
    }

    /// It is decoded once now, to find any fault in it.
    pub fn of_file(
        files: &mut Files,
        name: String,
        bytes: Vec<u8>,
        meaning: Meaning,
    ) -> Result<Self, String> {
        let mut warnings = Vec::new();
        let size = Texels::decode(files, &bytes, meaning, &mut warnings)?.size();
        Ok(Self {
            name,
            content: Content::File {
                bytes,
                meaning,
                size,
            },
            warnings,
        })
    }

    pub fn size(&self) -> UVec2 {
        match &self.content {
            Content::Texels(texels) => texels.size(),
            Content::File { size, .. } => *size,
        }
    }

    /// What it is drawn from, if it is a text or an SVG.
    pub fn artwork(&self) -> Option<&Artwork> {
        match &self.content {
            Content::Texels(Texels::Drawn(artwork, _)) => Some(artwork),
            _ => None,
        }
    }

    /// What it says, if it is a text.
    pub fn words(&self) -> Option<&str> {
        match self.artwork()? {
            Artwork::Label(label) => Some(&label.words),
            _ => None,
        }
    }

    pub fn with_texels<T>(&self, read: impl FnOnce(&Texels) -> T) -> T {
        match &self.content {
            Content::Texels(texels) => read(texels),
            Content::File { bytes, meaning, .. } => {
                let apart = &mut Files::new(Memory::default());
                let texels = Texels::decode(apart, bytes, *meaning, &mut Vec::new());
                read(&texels.expect("these bytes have been decoded before"))
            }
        }
    }
}
