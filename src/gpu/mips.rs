//! A picture's smaller levels, averaged in linear light. Colours are weighted by alpha, so that no fringe appears.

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
    let size = UVec2::from(picture.size());
    match &picture.texels {
        Texels::Floats(image) => chain(
            Level {
                size,
                bytes: bytemuck::cast_slice(image).to_vec(),
            },
            false,
            |texel| {
                bytemuck::cast::<[u8; 8], [f16; 4]>(texel)
                    .map(f32::from)
                    .into()
            },
            |texel| bytemuck::cast(texel.to_array().map(f16::from_f32)),
        ),
        Texels::Bytes(image) if reading != Reading::Data => {
            let (to_linear, to_byte) = (&*TO_LINEAR, &*TO_BYTE);
            let read = |[r, g, b, a]: [u8; 4]| {
                Vec4::new(
                    to_linear[usize::from(r)],
                    to_linear[usize::from(g)],
                    to_linear[usize::from(b)],
                    f32::from(a) / 255.0,
                )
            };
            let byte = |value: f32| to_byte[((value.sqrt() * 4095.0 + 0.5) as usize).min(4095)];
            chain(
                Level {
                    size,
                    bytes: image.to_vec(),
                },
                true,
                read,
                |texel| {
                    [
                        byte(texel.x),
                        byte(texel.y),
                        byte(texel.z),
                        (texel.w * 255.0 + 0.5) as u8,
                    ]
                },
            )
        }
        Texels::Bytes(image) => chain(
            Level {
                size,
                bytes: image.to_vec(),
            },
            false,
            |texel| Vec4::from(texel.map(f32::from)) / 255.0,
            |texel| (texel * 255.0 + 0.5).to_array().map(|value| value as u8),
        ),
    }
}

fn chain<const N: usize>(
    first: Level,
    weighted: bool,
    read: impl Fn([u8; N]) -> Vec4,
    write: impl Fn(Vec4) -> [u8; N],
) -> Vec<Level> {
    let halve = |above: &Level| {
        let (size, texels) = (
            (above.size / 2).max(UVec2::ONE),
            above.bytes.as_chunks::<N>().0,
        );
        let mut bytes = Vec::with_capacity(size.element_product() as usize * N);
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            // With an odd side, one block takes three texels, so that none is dropped.
            let [low, high] = [0, 1].map(|end| (UVec2::new(x, y) + end) * above.size / size);
            let (mut sum, mut weight) = (Vec4::ZERO, 0.0);
            for texel in (low.y..high.y)
                .flat_map(|y| {
                    &texels
                        [(y * above.size.x + low.x) as usize..(y * above.size.x + high.x) as usize]
                })
                .map(|texel| read(*texel))
            {
                let share = if weighted { texel.w + 1e-4 } else { 1.0 };
                sum += (texel * share).with_w(texel.w);
                weight += share;
            }
            bytes.extend(write(
                (sum / weight).with_w(sum.w / (high - low).element_product() as f32),
            ));
        }
        Level { size, bytes }
    };
    std::iter::successors(Some(first), |level| {
        (level.size != UVec2::ONE).then(|| halve(level))
    })
    .collect()
}
