//! A picture's smaller levels, averaged in linear light. Colours are weighted by alpha, so that no
//! fringe appears.

use std::sync::LazyLock;

use glam::{UVec2, Vec4};
use half::f16;

use crate::anim::color;
use crate::asset::{Picture, Texels};

static TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| color::to_linear(byte as f64 / 255.0) as f32));
/// Indexed by the square root of linear light, which spaces the entries about evenly.
static TO_BYTE: LazyLock<[u8; 4096]> = LazyLock::new(|| {
    std::array::from_fn(|root| {
        (color::to_srgb((root as f64 / 4095.0).powi(2)) * 255.0).round() as u8
    })
});

/// What a shader takes a picture's bytes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    /// sRGB, decoded to linear light as it is sampled.
    Color,
    /// The same, with an alpha that is no coverage, and so does not weight the colours.
    SolidColor,
    /// sRGB, left encoded.
    Encoded,
    Data,
}

pub struct Level {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

/// Every level, the largest first: half floats for a picture of floats, else bytes.
pub fn levels(picture: &Picture, reading: Reading) -> Vec<Level> {
    let bytes = match &picture.texels {
        Texels::Floats(image) => bytemuck::cast_slice(image).to_vec(),
        Texels::Bytes(image) => image.to_vec(),
        Texels::Coverage(image) if reading == Reading::Data => {
            image.iter().flat_map(|share| [*share; 4]).collect()
        }
        Texels::Coverage(image) => image
            .iter()
            .flat_map(|share| [255, 255, 255, *share])
            .collect(),
    };
    let first = Level {
        size: picture.size().into(),
        bytes,
    };
    match (&picture.texels, reading) {
        (Texels::Floats(_), _) => chain(first, &HalfFloats),
        (_, Reading::Data) => chain(first, &PlainBytes),
        _ => chain(
            first,
            &Srgb {
                to_linear: &TO_LINEAR,
                to_byte: &TO_BYTE,
                is_solid: reading == Reading::SolidColor,
            },
        ),
    }
}

/// How a texel of `N` bytes stands for linear values.
trait Encoding<const N: usize> {
    fn read(&self, texel: [u8; N]) -> Vec4;

    fn write(&self, value: Vec4) -> [u8; N];

    /// How much a texel's colour counts in an average.
    fn weight(&self, _value: Vec4) -> f32 {
        1.0
    }
}

struct HalfFloats;

impl Encoding<8> for HalfFloats {
    fn read(&self, texel: [u8; 8]) -> Vec4 {
        bytemuck::cast::<_, [f16; 4]>(texel).map(f32::from).into()
    }

    fn write(&self, value: Vec4) -> [u8; 8] {
        bytemuck::cast(value.to_array().map(f16::from_f32))
    }
}

struct PlainBytes;

impl Encoding<4> for PlainBytes {
    fn read(&self, texel: [u8; 4]) -> Vec4 {
        Vec4::from(texel.map(f32::from)) / 255.0
    }

    fn write(&self, value: Vec4) -> [u8; 4] {
        (value * 255.0 + 0.5)
            .to_array()
            .map(|channel| channel as u8)
    }
}

struct Srgb {
    to_linear: &'static [f32; 256],
    to_byte: &'static [u8; 4096],
    is_solid: bool,
}

impl Encoding<4> for Srgb {
    fn read(&self, [r, g, b, a]: [u8; 4]) -> Vec4 {
        let [r, g, b] = [r, g, b].map(|byte| self.to_linear[usize::from(byte)]);
        Vec4::new(r, g, b, f32::from(a) / 255.0)
    }

    fn write(&self, value: Vec4) -> [u8; 4] {
        let byte = |light: f32| self.to_byte[((light.sqrt() * 4095.0 + 0.5) as usize).min(4095)];
        let alpha = (value.w * 255.0 + 0.5) as u8;
        [byte(value.x), byte(value.y), byte(value.z), alpha]
    }

    fn weight(&self, value: Vec4) -> f32 {
        if self.is_solid { 1.0 } else { value.w + 1e-4 }
    }
}

fn chain<const N: usize>(first: Level, encoding: &impl Encoding<N>) -> Vec<Level> {
    let mut levels = vec![first];
    while let Some(above) = levels.last()
        && above.size != UVec2::ONE
    {
        levels.push(halve(above, encoding));
    }
    levels
}

fn halve<const N: usize>(above: &Level, encoding: &impl Encoding<N>) -> Level {
    let size = (above.size / 2).max(UVec2::ONE);
    let mut bytes = Vec::with_capacity(size.element_product() as usize * N);
    for y in 0..size.y {
        for x in 0..size.x {
            // With an odd side, one block takes three texels, so that none is dropped.
            let low = UVec2::new(x, y) * above.size / size;
            let high = UVec2::new(x + 1, y + 1) * above.size / size;
            bytes.extend(encoding.write(average(above, low, high, encoding)));
        }
    }
    Level { size, bytes }
}

/// The average of the block of texels from `low` up to `high`.
fn average<const N: usize>(
    level: &Level,
    low: UVec2,
    high: UVec2,
    encoding: &impl Encoding<N>,
) -> Vec4 {
    let (texels, _) = level.bytes.as_chunks::<N>();
    let mut sum = Vec4::ZERO;
    let mut total_weight = 0.0;
    for y in low.y..high.y {
        let row = &texels[(y * level.size.x) as usize..];
        for texel in &row[low.x as usize..high.x as usize] {
            let value = encoding.read(*texel);
            let weight = encoding.weight(value);
            sum += (value * weight).with_w(value.w);
            total_weight += weight;
        }
    }
    let alpha = sum.w / (high - low).element_product() as f32;
    (sum / total_weight).with_w(alpha)
}
