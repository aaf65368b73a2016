//! How the bytes of a texel stand for linear values.

use std::sync::LazyLock;

use glam::Vec4;
use half::f16;
use wgpu::TextureFormat;

use crate::anim::color;

static TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| color::to_linear(byte as f64 / 255.0) as f32));
/// Indexed by the square root of linear light, which spaces the entries about evenly.
static TO_BYTE: LazyLock<[u8; 4096]> = LazyLock::new(|| {
    std::array::from_fn(|root| {
        (color::to_srgb((root as f64 / 4095.0).powi(2)) * 255.0).round() as u8
    })
});

/// For texels of `N` bytes.
pub trait Encoding<const N: usize> {
    /// The one whose samples are those values.
    const FORMAT: TextureFormat;

    fn read(&self, texel: [u8; N]) -> Vec4;

    fn write(&self, value: Vec4) -> [u8; N];
}

pub struct Floats;

impl Encoding<16> for Floats {
    const FORMAT: TextureFormat = TextureFormat::Rgba32Float;

    fn read(&self, texel: [u8; 16]) -> Vec4 {
        bytemuck::cast(texel)
    }

    fn write(&self, value: Vec4) -> [u8; 16] {
        bytemuck::cast(value)
    }
}

pub struct Halves;

impl Encoding<8> for Halves {
    const FORMAT: TextureFormat = TextureFormat::Rgba16Float;

    fn read(&self, texel: [u8; 8]) -> Vec4 {
        bytemuck::cast::<_, [f16; 4]>(texel).map(f32::from).into()
    }

    fn write(&self, value: Vec4) -> [u8; 8] {
        bytemuck::cast(value.to_array().map(f16::from_f32))
    }
}

pub struct Words;

impl Encoding<8> for Words {
    const FORMAT: TextureFormat = TextureFormat::Rgba16Unorm;

    fn read(&self, texel: [u8; 8]) -> Vec4 {
        Vec4::from(bytemuck::cast::<_, [u16; 4]>(texel).map(f32::from)) / 65_535.0
    }

    fn write(&self, value: Vec4) -> [u8; 8] {
        let rounded = (value * 65_535.0 + 0.5).to_array();
        bytemuck::cast(rounded.map(|channel| channel as u16))
    }
}

pub struct PlainBytes;

impl Encoding<4> for PlainBytes {
    const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    fn read(&self, texel: [u8; 4]) -> Vec4 {
        Vec4::from(texel.map(f32::from)) / 255.0
    }

    fn write(&self, value: Vec4) -> [u8; 4] {
        let rounded = (value * 255.0 + 0.5).to_array();
        rounded.map(|channel| channel as u8)
    }
}

pub struct Srgb {
    to_linear: &'static [f32; 256],
    to_byte: &'static [u8; 4096],
}

impl Srgb {
    pub fn new() -> Self {
        Self {
            to_linear: &TO_LINEAR,
            to_byte: &TO_BYTE,
        }
    }
}

impl Encoding<4> for Srgb {
    const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

    fn read(&self, [r, g, b, a]: [u8; 4]) -> Vec4 {
        let [r, g, b] = [r, g, b].map(|byte| self.to_linear[usize::from(byte)]);
        Vec4::new(r, g, b, f32::from(a) / 255.0)
    }

    fn write(&self, value: Vec4) -> [u8; 4] {
        let byte = |light: f32| self.to_byte[((light.sqrt() * 4095.0 + 0.5) as usize).min(4095)];
        let alpha = (value.w * 255.0 + 0.5) as u8;
        [byte(value.x), byte(value.y), byte(value.z), alpha]
    }
}
