//! How a picture is kept.

use std::borrow::Cow;
use std::sync::LazyLock;

use glam::{UVec2, Vec4};
use half::f16;
use image::{ColorType, DynamicImage, ImageBuffer, Rgba, Rgba32FImage, RgbaImage};

use super::artwork::Artwork;
use crate::anim::color;

pub type Rgba16Image = ImageBuffer<Rgba<u16>, Vec<u16>>;

/// The most that a half float can safely say. A real sun is brighter.
const MOST_LIGHT: f32 = 65_000.0;

/// What an image's numbers stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    /// Colours, in the file's own profile. They become sRGB.
    Color,
    /// Anything else. They stay as they are stored.
    Data,
}

impl Meaning {
    fn value_of(self, words: [u16; 4]) -> Vec4 {
        static TO_LINEAR: LazyLock<Vec<f32>> = LazyLock::new(|| {
            let light = |word: u16| color::to_linear(f64::from(word) / 65_535.0) as f32;
            (0..=u16::MAX).map(light).collect()
        });
        let stored = Vec4::from(words.map(f32::from)) / 65_535.0;
        match self {
            Self::Color => Vec4::from(words.map(|it| TO_LINEAR[usize::from(it)])).with_w(stored.w),
            Self::Data => stored,
        }
    }
}

#[derive(Debug)]
pub enum Texels {
    /// Whether these two are sRGB-encoded is up to whoever uses them.
    Bytes(RgbaImage),
    Words(Rgba16Image),
    /// Linear light, as the bits of half floats.
    Halves(Rgba16Image),
    /// Data.
    Floats(Rgba32FImage),
    /// It takes no memory until it is drawn, at this size or smaller.
    Drawn(Artwork, UVec2),
}

impl Texels {
    pub(super) fn of(image: DynamicImage, meaning: Meaning) -> Self {
        match (image.color(), meaning) {
            (ColorType::Rgb32F | ColorType::Rgba32F, Meaning::Color) => {
                let full = image.into_rgba32f();
                let texel = |x: u32, y: u32| Rgba(full[(x, y)].0.map(to_half));
                Self::Halves(ImageBuffer::from_fn(full.width(), full.height(), texel))
            }
            (ColorType::Rgb32F | ColorType::Rgba32F, Meaning::Data) => {
                let mut full = image.into_rgba32f();
                for value in full.iter_mut() {
                    *value = within_range(*value);
                }
                Self::Floats(full)
            }
            (color, _) if color.bytes_per_pixel() > color.channel_count() => {
                Self::Words(image.into_rgba16())
            }
            _ => Self::Bytes(image.into_rgba8()),
        }
    }

    pub fn size(&self) -> UVec2 {
        match self {
            Self::Bytes(image) => image.dimensions().into(),
            Self::Words(image) | Self::Halves(image) => image.dimensions().into(),
            Self::Floats(image) => image.dimensions().into(),
            Self::Drawn(_, size) => *size,
        }
    }

    /// Row by row: linear light for colours, and else the numbers as they are stored.
    pub fn values(&self, meaning: Meaning) -> Box<dyn Iterator<Item = Vec4> + '_> {
        match self {
            Self::Floats(image) => Box::new(image.pixels().map(|it| it.0.into())),
            Self::Halves(image) => Box::new(image.pixels().map(|it| it.0.map(from_half).into())),
            Self::Words(image) => Box::new(image.pixels().map(move |it| meaning.value_of(it.0))),
            Self::Bytes(_) | Self::Drawn(..) => {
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
        let light = match self {
            Self::Bytes(image) => return Cow::Borrowed(image),
            Self::Words(image) => return Cow::Owned(DynamicImage::from(image.clone()).into()),
            Self::Drawn(artwork, size) => return Cow::Owned(artwork.colors(*size)),
            Self::Halves(image) => Cow::Owned(widened(image)),
            Self::Floats(image) => Cow::Borrowed(image),
        };
        Cow::Owned(RgbaImage::from_fn(light.width(), light.height(), |x, y| {
            let linear = Vec4::from(light[(x, y)].0).as_dvec4();
            let encoded = color::encode(linear).to_array();
            encoded.map(|share| (share * 255.0).round() as u8).into()
        }))
    }
}

/// NaN becomes 0.
fn within_range(value: f32) -> f32 {
    if value.is_nan() {
        return 0.0;
    }
    value.clamp(-MOST_LIGHT, MOST_LIGHT)
}

fn to_half(light: f32) -> u16 {
    f16::from_f32(within_range(light).max(0.0)).to_bits()
}

fn from_half(bits: u16) -> f32 {
    f16::from_bits(bits).to_f32()
}

fn widened(halves: &Rgba16Image) -> Rgba32FImage {
    ImageBuffer::from_fn(halves.width(), halves.height(), |x, y| {
        Rgba(halves[(x, y)].0.map(from_half))
    })
}
