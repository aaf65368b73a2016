//! A picture's smaller levels, averaged in linear light. Colours are weighted by alpha, and spread
//! into the clear texels beside them, so that no fringe appears.

use glam::{UVec2, Vec4};

use super::encoding::{Encoding, Floats, Halves, PlainBytes, Srgb, Words};
use crate::anim::color;
use crate::asset::{Artwork, Meaning, Texels};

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

impl Reading {
    pub fn is_covered_by_alpha(self) -> bool {
        matches!(self, Self::Color | Self::Encoded)
    }

    pub fn format_of_bytes(self) -> wgpu::TextureFormat {
        match self {
            Self::Color | Self::SolidColor => wgpu::TextureFormat::Rgba8UnormSrgb,
            Self::Encoded | Self::Data => wgpu::TextureFormat::Rgba8Unorm,
        }
    }
}

pub struct Level {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

pub struct Levels {
    pub format: wgpu::TextureFormat,
    /// The largest first.
    pub levels: Vec<Level>,
}

impl Levels {
    /// Data of more than 8 bits keeps as many of them as a device with these features can filter.
    pub fn of(texels: &Texels, reading: Reading, features: wgpu::Features) -> Self {
        let size = texels.size();
        let keeps_words = features.contains(wgpu::Features::TEXTURE_FORMAT_16BIT_NORM);
        let keeps_floats = features.contains(wgpu::Features::FLOAT32_FILTERABLE);
        match (texels, reading) {
            (Texels::Bytes(image), _) => Self::of_bytes(size, image.to_vec(), reading),
            (Texels::Drawn(artwork, _), _) => Self::of_artwork(artwork, size, reading),
            (Texels::Words(_), Reading::Data) if keeps_words => deep(texels, reading, &Words),
            (_, Reading::Data) if keeps_floats => deep(texels, reading, &Floats),
            (_, Reading::Encoded) => deep(texels, reading, &Halves).encoded(),
            _ => deep(texels, reading, &Halves),
        }
    }

    pub fn of_artwork(artwork: &Artwork, size: UVec2, reading: Reading) -> Self {
        let image = match reading {
            Reading::Data => artwork.on_black(size),
            _ => artwork.colors(size),
        };
        Self::of_bytes(size, image.into_raw(), reading)
    }

    pub fn of_bytes(size: UVec2, bytes: Vec<u8>, reading: Reading) -> Self {
        let first = Level { size, bytes };
        Self {
            format: reading.format_of_bytes(),
            levels: match reading {
                Reading::Data => chain(first, reading, &PlainBytes),
                _ => chain(first, reading, &Srgb::new()),
            },
        }
    }

    /// Applies the sRGB curve to half floats.
    fn encoded(mut self) -> Self {
        for level in &mut self.levels {
            for texel in level.bytes.as_chunks_mut().0 {
                *texel = Halves.write(color::encode(Halves.read(*texel).as_dvec4()).as_vec4());
            }
        }
        self
    }
}

fn deep<const N: usize, E: Encoding<N>>(texels: &Texels, reading: Reading, to: &E) -> Levels {
    let values = texels.values(reading.into());
    let first = Level {
        size: texels.size(),
        bytes: values.flat_map(|value| to.write(value)).collect(),
    };
    Levels {
        format: E::FORMAT,
        levels: chain(first, reading, to),
    }
}

impl From<Reading> for Meaning {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Data => Self::Data,
            _ => Self::Color,
        }
    }
}

fn chain<const N: usize>(
    first: Level,
    reading: Reading,
    encoding: &impl Encoding<N>,
) -> Vec<Level> {
    let is_weighted = reading.is_covered_by_alpha();
    let mut levels = vec![first];
    while let Some(above) = levels.last_mut() {
        if is_weighted {
            bleed(above, encoding);
        }
        if above.size == UVec2::ONE {
            break;
        }
        let next = halve(above, is_weighted, encoding);
        levels.push(next);
    }
    levels
}

/// Gives each clear texel the colour of its neighbours that are not, as a filter mixes it with
/// them.
fn bleed<const N: usize>(level: &mut Level, encoding: &impl Encoding<N>) {
    /// In texels: as far as a filter mixes them with the cover of the next smaller level.
    const REACH: usize = 3;
    let width = level.size.x as usize;
    let is_covered = |texel: &[u8; N]| encoding.read(*texel).w > 0.0;
    let covered: Vec<bool> = level.bytes.as_chunks().0.iter().map(is_covered).collect();
    if !covered.contains(&false) {
        return;
    }
    let rows: Vec<&[bool]> = covered.chunks(width).collect();
    for (y, row) in rows.iter().enumerate() {
        let near = &rows[y.saturating_sub(REACH)..rows.len().min(y + REACH + 1)];
        let mut columns = vec![false; width];
        for row in near {
            columns
                .iter_mut()
                .zip(*row)
                .for_each(|(any, it)| *any |= it);
        }
        for x in (0..width).filter(|x| !row[*x]) {
            if columns[x.saturating_sub(REACH)..width.min(x + REACH + 1)].contains(&true) {
                let at = UVec2::new(x as u32, y as u32);
                let reach = UVec2::splat(REACH as u32);
                let block = [at.saturating_sub(reach), level.size.min(at + reach + 1)];
                let mean = average(level, block, true, encoding);
                level.bytes.as_chunks_mut().0[y * width + x] = encoding.write(mean.with_w(0.0));
            }
        }
    }
}

fn halve<const N: usize>(above: &Level, is_weighted: bool, encoding: &impl Encoding<N>) -> Level {
    let size = (above.size / 2).max(UVec2::ONE);
    let mut bytes = Vec::with_capacity(size.element_product() as usize * N);
    for y in 0..size.y {
        for x in 0..size.x {
            // With an odd side, one block takes three texels, so that none is dropped.
            let low = UVec2::new(x, y) * above.size / size;
            let high = UVec2::new(x + 1, y + 1) * above.size / size;
            bytes.extend(encoding.write(average(above, [low, high], is_weighted, encoding)));
        }
    }
    Level { size, bytes }
}

/// The average of the block of texels from `low` up to `high`.
fn average<const N: usize>(
    level: &Level,
    [low, high]: [UVec2; 2],
    is_weighted: bool,
    encoding: &impl Encoding<N>,
) -> Vec4 {
    /// So that a block with no cover at all still has a colour.
    const LEAST_WEIGHT: f32 = 1e-6;
    let (texels, _) = level.bytes.as_chunks::<N>();
    let mut sum = Vec4::ZERO;
    let mut total_weight = 0.0;
    for y in low.y..high.y {
        let row = &texels[(y * level.size.x) as usize..];
        for texel in &row[low.x as usize..high.x as usize] {
            let value = encoding.read(*texel);
            let weight = LEAST_WEIGHT + if is_weighted { value.w } else { 1.0 };
            sum += (value * weight).with_w(value.w);
            total_weight += weight;
        }
    }
    let alpha = sum.w / (high - low).element_product() as f32;
    (sum / total_weight).with_w(alpha)
}
