//! Decodes images: PNG, JPEG, WebP, KTX2, Radiance HDR and OpenEXR.

use std::io::Cursor;

use half::f16;
use image::codecs::hdr::HdrDecoder;
use image::{
    DynamicImage, GrayImage, ImageBuffer, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage,
};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::files::Files;
use crate::limits;

#[derive(Debug)]
pub enum Texels {
    /// As stored: whether they are sRGB-encoded is up to whoever uses them.
    Bytes(RgbaImage),
    /// Linear light, as the bits of half floats.
    Floats(ImageBuffer<Rgba<u16>, Vec<u16>>),
    /// How much a text covers each texel. As a colour it is white with this alpha, and as data it
    /// has this in every channel.
    Coverage(GrayImage),
}

#[derive(Debug)]
pub struct Picture {
    /// For messages.
    pub name: String,
    pub texels: Texels,
    /// What it says, if it is a text.
    pub words: Option<String>,
}

/// Why an image cannot be decoded.
type Fault = Box<dyn std::error::Error>;

impl Picture {
    pub fn swatch(texel: [u8; 4]) -> Self {
        Self {
            name: "plain texture".into(),
            texels: Texels::Bytes(RgbaImage::from_pixel(1, 1, texel.into())),
            words: None,
        }
    }

    /// The format is told from the bytes, whatever the file is called.
    pub fn decode(files: &mut Files, name: String, bytes: &[u8]) -> Result<Self, String> {
        let image =
            decode(files, bytes).map_err(|cause| format!("cannot decode the image: {cause}"))?;
        let texels = match image {
            DynamicImage::ImageRgb32F(_) | DynamicImage::ImageRgba32F(_) => {
                let full = image.into_rgba32f();
                let texel = |x: u32, y: u32| Rgba(full[(x, y)].0.map(to_half));
                Texels::Floats(ImageBuffer::from_fn(full.width(), full.height(), texel))
            }
            _ => Texels::Bytes(image.into_rgba8()),
        };
        Ok(Self {
            name,
            texels,
            words: None,
        })
    }

    pub fn size(&self) -> (u32, u32) {
        match &self.texels {
            Texels::Bytes(image) => image.dimensions(),
            Texels::Floats(image) => image.dimensions(),
            Texels::Coverage(image) => image.dimensions(),
        }
    }
}

/// A real sun is brighter than a half float can say. NaN becomes 0.
fn to_half(light: f32) -> u16 {
    let within_range = if light > 0.0 {
        light.min(65_000.0)
    } else {
        0.0
    };
    f16::from_f32(within_range).to_bits()
}

fn decode(files: &mut Files, bytes: &[u8]) -> Result<DynamicImage, Fault> {
    if bytes.starts_with(b"\xabKTX") {
        return match files.use_extra() {
            Ok(()) => transcode(files, bytes),
            Err(cause) => Err(cause.into()),
        };
    }
    if bytes.starts_with(b"#?") {
        // Strict decoding refuses the common `#?RGBE` header.
        return read(files, HdrDecoder::new_nonstrict(bytes)?);
    }
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.no_limits();
    if reader.format() == Some(ImageFormat::OpenExr) {
        files.use_extra()?;
    }
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let decoder = reader.into_decoder()?;
    check_size(decoder.dimensions())?;
    if is_jpeg && is_cut_short(bytes, decoder.dimensions()) {
        return Err("it is cut short".into());
    }
    read(files, decoder)
}

fn check_size((width, height): (u32, u32)) -> Result<(), Fault> {
    let pixels = u64::from(width) * u64::from(height);
    if width.max(height) > limits::IMAGE_SIDE || pixels > limits::IMAGE_PIXELS {
        let limit = format!(
            "{} pixels a side and {} in all",
            limits::IMAGE_SIDE,
            limits::IMAGE_PIXELS
        );
        return Err(format!("at {width}×{height} it is past the limit of {limit}").into());
    }
    if pixels == 0 {
        return Err("it has no pixels".into());
    }
    Ok(())
}

/// The `image` crate fills in what a JPEG lacks with grey, and says nothing.
fn is_cut_short(jpeg: &[u8], (width, height): (u32, u32)) -> bool {
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Even a blank picture takes a bit for each block of 8 × 8 pixels.
    let blocks = u64::from(width / 8) * u64::from(height / 8);
    if (jpeg.len() as u64) < blocks / 8 {
        return true;
    }
    if jpeg.ends_with(&END_OF_IMAGE) {
        return false;
    }
    // Cameras put data of their own after the end, so only decoding can tell.
    let any_side = limits::IMAGE_SIDE as usize;
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(any_side)
        .set_max_height(any_side);
    let decoded = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(jpeg), options).decode();
    matches!(
        decoded,
        Err(DecodeErrors::ExhaustedData | DecodeErrors::IoErrors(_))
    )
}

fn reserve(
    files: &mut Files,
    (width, height): (u32, u32),
    bytes_per_pixel: u8,
) -> Result<(), Fault> {
    check_size((width, height))?;
    let bytes = u64::from(width) * u64::from(height) * u64::from(bytes_per_pixel.max(4));
    files.reserve(bytes).map_err(|error| error.message.into())
}

fn read(files: &mut Files, mut decoder: impl ImageDecoder) -> Result<DynamicImage, Fault> {
    reserve(
        files,
        decoder.dimensions(),
        decoder.color_type().bytes_per_pixel(),
    )?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn transcode(files: &mut Files, bytes: &[u8]) -> Result<DynamicImage, Fault> {
    let failed = |error: basisu::Error| format!("it is not Basis Universal KTX2 ({error:?})");
    let texture = basisu::Transcoder::new(bytes).map_err(failed)?;
    let (width, height) = texture.base_dimensions();
    reserve(files, (width, height), 4)?;
    let texels = texture
        .transcode(0, basisu::TargetFormat::Rgba32, basisu::DecodeFlags::NONE)
        .map_err(failed)?;
    let image = RgbaImage::from_raw(width, height, texels).ok_or("it is cut short")?;
    Ok(image.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::anim::random::Random;
    use crate::files::Memory;

    fn noise(format: ImageFormat) -> Vec<u8> {
        let mut random = Random(1);
        let image =
            image::Rgb32FImage::from_fn(96, 96, |_, _| [(); 3].map(|()| random.next()).into());
        let image = match format {
            ImageFormat::Hdr | ImageFormat::OpenExr => DynamicImage::from(image),
            _ => DynamicImage::from(image).into_rgb8().into(),
        };
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn decodes(bytes: &[u8]) -> bool {
        Picture::decode(&mut Files::new(Memory::default()), String::new(), bytes).is_ok()
    }

    #[test]
    fn an_image_that_is_cut_short_is_refused_in_every_format() {
        use ImageFormat::{Hdr, Jpeg, OpenExr, Png, WebP};
        for format in [Png, Jpeg, WebP, Hdr, OpenExr] {
            let whole = noise(format);
            assert!(decodes(&whole), "{format:?}");
            for percent in [10, 50, 90, 99] {
                assert!(
                    !decodes(&whole[..whole.len() * percent / 100]),
                    "{percent}% of {format:?}"
                );
            }
        }
    }

    #[test]
    fn a_jpeg_may_have_data_after_its_end() {
        let with_trailer = [
            noise(ImageFormat::Jpeg),
            b"a camera's own \xff\xda data".to_vec(),
        ]
        .concat();
        assert!(decodes(&with_trailer));
    }
}
