//! Still pictures: decoded images, and texts and SVG that are drawn when they are needed.

mod artwork;
mod decode;
mod exr;
mod profile;
#[cfg(test)]
mod tests;
mod texels;

use std::borrow::Cow;

use glam::{UVec2, Vec4};
use image::{DynamicImage, RgbaImage};

use crate::anim::color;
use crate::files::Files;

pub use artwork::Artwork;
pub use texels::{Meaning, Texels};

#[derive(Debug)]
pub struct Picture {
    /// For messages.
    pub name: String,
    pub texels: Texels,
    /// What its file has that it does not show.
    pub warnings: Vec<String>,
}

impl Picture {
    pub fn new(name: impl Into<String>, texels: Texels) -> Self {
        Self {
            name: name.into(),
            texels,
            warnings: Vec::new(),
        }
    }

    pub fn swatch(texel: [u8; 4]) -> Self {
        let image = RgbaImage::from_pixel(1, 1, texel.into());
        Self::new("plain texture", Texels::Bytes(image))
    }

    /// The format is told from the bytes, whatever the file is called.
    pub fn decode(
        files: &mut Files,
        name: String,
        bytes: &[u8],
        meaning: Meaning,
    ) -> Result<Self, String> {
        let mut warnings = Vec::new();
        let image = decode::decode(files, bytes, meaning, &mut warnings)
            .map_err(|cause| format!("cannot decode the image: {cause}"))?;
        Ok(Self {
            name,
            texels: Texels::of(image, meaning),
            warnings,
        })
    }

    pub fn size(&self) -> UVec2 {
        match &self.texels {
            Texels::Bytes(image) => image.dimensions().into(),
            Texels::Words(image) | Texels::Halves(image) => image.dimensions().into(),
            Texels::Floats(image) => image.dimensions().into(),
            Texels::Drawn(_, size) => *size,
        }
    }

    /// What it says, if it is a text.
    pub fn words(&self) -> Option<&str> {
        match &self.texels {
            Texels::Drawn(Artwork::Label(label), _) => Some(&label.words),
            _ => None,
        }
    }

    /// Row by row: linear light for colours, and else the numbers as they are stored.
    pub fn values(&self, meaning: Meaning) -> Box<dyn Iterator<Item = Vec4> + '_> {
        match &self.texels {
            Texels::Floats(image) => Box::new(image.pixels().map(|it| it.0.into())),
            Texels::Halves(image) => {
                Box::new(image.pixels().map(|it| it.0.map(texels::from_half).into()))
            }
            Texels::Words(image) => Box::new(image.pixels().map(move |it| meaning.value_of(it.0))),
            Texels::Bytes(_) | Texels::Drawn(..) => {
                let bytes = self.to_bytes();
                let words = move |index: usize| {
                    bytes.as_chunks::<4>().0[index].map(|byte| 257 * u16::from(byte))
                };
                let count = self.size().element_product() as usize;
                Box::new((0..count).map(words).map(move |it| meaning.value_of(it)))
            }
        }
    }

    /// As sRGB, with light above white clipped.
    pub fn to_bytes(&self) -> Cow<'_, RgbaImage> {
        let light = match &self.texels {
            Texels::Bytes(image) => return Cow::Borrowed(image),
            Texels::Words(image) => return Cow::Owned(DynamicImage::from(image.clone()).into()),
            Texels::Drawn(artwork, size) => return Cow::Owned(artwork.colors(*size)),
            Texels::Halves(image) => Cow::Owned(texels::widened(image)),
            Texels::Floats(image) => Cow::Borrowed(image),
        };
        Cow::Owned(RgbaImage::from_fn(light.width(), light.height(), |x, y| {
            let linear = Vec4::from(light[(x, y)].0).as_dvec4();
            let encoded = color::encode(linear).to_array();
            encoded.map(|share| (share * 255.0).round() as u8).into()
        }))
    }
}
