//! Writes one picture: PNG of 8 or 16 bits, or OpenEXR.

use std::io::Cursor;
use std::path::Path;

use exr::prelude::{AnyChannel, AnyChannels, Encoding, FlatSamples, Image, WritableImage};
use half::f16;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, Rgba32FImage};

use crate::diagnostic::{Diagnostic, Result};
use crate::native::save::Pending;

/// A picture of floats becomes OpenEXR, and any other PNG.
pub fn save_picture(picture: DynamicImage, has_alpha: bool, path: &Path) -> Result<()> {
    let failed = |cause: &dyn std::fmt::Display| Diagnostic::about(path, cause);
    let bytes = match picture {
        DynamicImage::ImageRgba32F(light) => {
            exr(&light, has_alpha).map_err(|error| failed(&error))?
        }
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

fn exr(light: &Rgba32FImage, has_alpha: bool) -> exr::error::Result<Vec<u8>> {
    let names = if has_alpha { "RGBA" } else { "RGB" };
    let channel = |(index, name): (usize, char)| {
        let samples = light.pixels().map(|pixel| f16::from_f32(pixel[index]));
        AnyChannel::new(
            name.to_string().as_str(),
            FlatSamples::F16(samples.collect()),
        )
    };
    let channels = AnyChannels::sort(names.chars().enumerate().map(channel).collect());
    let size = (light.width() as usize, light.height() as usize);
    // Blocks of 16 lines under ZIP, which every compositor reads.
    let image = Image::from_encoded_channels(size, Encoding::SMALL_LOSSLESS, channels);
    let mut bytes = Cursor::new(Vec::new());
    image.write().to_buffered(&mut bytes)?;
    Ok(bytes.into_inner())
}
