//! Writes one picture: PNG of 8 or 16 bits, or OpenEXR.

use std::io::Cursor;
use std::path::Path;

use exr::prelude::{Encoding, Image, SpecificChannels, Vec2, WritableImage};
use half::f16;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, Rgba32FImage};

use crate::diagnostic::{Diagnostic, Result};
use crate::native::save::Pending;

/// A picture of floats becomes OpenEXR, and any other PNG.
pub fn save_picture(picture: DynamicImage, has_alpha: bool, path: &Path) -> Result<()> {
    let failed = |cause: &dyn std::fmt::Display| Diagnostic::about(path, cause);
    let bytes = match picture {
        DynamicImage::ImageRgba32F(light) => exr(&light).map_err(|error| failed(&error))?,
        encoded => png(encoded, has_alpha).map_err(|error| failed(&error))?,
    };
    let pending = Pending::with_bytes(path, &bytes)?;
    // Waiting for the disk is slow, and worth it only if an old file is at stake.
    if path.exists() {
        pending.flush()?;
    }
    pending.commit()
}

fn png(picture: DynamicImage, has_alpha: bool) -> image::ImageResult<Vec<u8>> {
    let stored = match picture {
        _ if has_alpha => picture,
        DynamicImage::ImageRgba16(_) => picture.into_rgb16().into(),
        _ => picture.into_rgb8().into(),
    };
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Adaptive);
    stored.write_with_encoder(encoder)?;
    Ok(bytes)
}

fn exr(light: &Rgba32FImage) -> exr::error::Result<Vec<u8>> {
    let channels = SpecificChannels::rgba(|Vec2(x, y): Vec2<usize>| {
        <(f16, f16, f16, f16)>::from(light[(x as u32, y as u32)].0.map(f16::from_f32))
    });
    let size = (light.width() as usize, light.height() as usize);
    // Blocks of 16 lines under ZIP, which every compositor reads.
    let image = Image::from_encoded_channels(size, Encoding::SMALL_LOSSLESS, channels);
    let mut bytes = Cursor::new(Vec::new());
    image.write().to_buffered(&mut bytes)?;
    Ok(bytes.into_inner())
}
