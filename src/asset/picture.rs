//! Decodes images: PNG, JPEG, WebP, KTX2, Radiance HDR and OpenEXR.

use std::io::Cursor;

use half::f16;
use image::{DynamicImage, ImageBuffer, ImageDecoder, Rgba, RgbaImage};

use crate::limits;

#[derive(Debug)]
pub enum Texels {
    /// As stored: whether they are sRGB-encoded is up to whoever uses them.
    Bytes(RgbaImage),
    /// Linear light, as the bits of half floats.
    Floats(ImageBuffer<Rgba<u16>, Vec<u16>>),
}

#[derive(Debug)]
pub struct Picture {
    /// For messages.
    pub name: String,
    pub texels: Texels,
}

/// The most pixels in one image: 16,384 × 8,192.
const MOST_PIXELS: u64 = 1 << 27;

fn check_size((width, height): (u32, u32)) -> Result<(), String> {
    if width.max(height) > limits::IMAGE_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS
    {
        return Err(format!(
            "at {width}×{height} it is past the limit of {} pixels a side and {MOST_PIXELS} in all",
            limits::IMAGE_SIDE
        ));
    }
    if width.min(height) == 0 {
        Err("it has no pixels".into())
    } else {
        Ok(())
    }
}

impl Picture {
    pub fn swatch(texel: [u8; 4]) -> Self {
        Self {
            name: "plain texture".into(),
            texels: Texels::Bytes(RgbaImage::from_pixel(1, 1, texel.into())),
        }
    }

    /// The format is told from the bytes, whatever the file is called.
    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, String> {
        let image = if bytes.starts_with(b"\xabKTX") {
            transcode(bytes)
        } else if bytes.starts_with(b"#?") {
            // Strict decoding refuses the common `#?RGBE` header.
            image::codecs::hdr::HdrDecoder::new_nonstrict(bytes)
                .map_err(|error| error.to_string())
                .and_then(read)
        } else {
            let mut reader = image::ImageReader::new(Cursor::new(bytes))
                .with_guessed_format()
                .map_err(|error| error.to_string())?;
            reader.no_limits();
            reader
                .into_decoder()
                .map_err(|error| error.to_string())
                .and_then(read)
        };
        let texels = match image.map_err(|cause| format!("cannot decode the image: {cause}"))? {
            image @ (DynamicImage::ImageRgb32F(_) | DynamicImage::ImageRgba32F(_)) => {
                // A real sun is brighter than a half float can say.
                let half = |value: f32| {
                    f16::from_f32(if value > 0.0 {
                        value.min(65_000.0)
                    } else {
                        0.0
                    })
                    .to_bits()
                };
                let full = image.into_rgba32f();
                Texels::Floats(ImageBuffer::from_fn(full.width(), full.height(), |x, y| {
                    Rgba(full[(x, y)].0.map(half))
                }))
            }
            image => Texels::Bytes(image.into_rgba8()),
        };
        Ok(Self { name, texels })
    }

    pub fn size(&self) -> (u32, u32) {
        match &self.texels {
            Texels::Bytes(image) => image.dimensions(),
            Texels::Floats(image) => image.dimensions(),
        }
    }
}

fn read(mut decoder: impl ImageDecoder) -> Result<DynamicImage, String> {
    check_size(decoder.dimensions())?;
    let orientation = decoder.orientation().map_err(|error| error.to_string())?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| error.to_string())?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn transcode(bytes: &[u8]) -> Result<DynamicImage, String> {
    let failed = |error: basisu::Error| format!("it is not Basis Universal KTX2 ({error:?})");
    let texture = basisu::Transcoder::new(bytes).map_err(failed)?;
    let (width, height) = texture.base_dimensions();
    check_size((width, height))?;
    let texels = texture
        .transcode(0, basisu::TargetFormat::Rgba32, basisu::DecodeFlags::NONE)
        .map_err(failed)?;
    RgbaImage::from_raw(width, height, texels)
        .map(DynamicImage::from)
        .ok_or_else(|| "it is cut short".into())
}
