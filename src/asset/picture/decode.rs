//! Decodes images: PNG, JPEG, WebP, KTX2, Radiance HDR and OpenEXR.

use std::io::Cursor;

use image::codecs::hdr::HdrDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::exr;
use super::profile::Profile;
use super::texels::{Meaning, Texels};
use crate::files::{Extras, Files};
use crate::limits;

/// Why an image cannot be decoded.
type Fault = Box<dyn std::error::Error>;

impl Texels {
    /// The format is told from the bytes, whatever the file is called.
    pub fn decode(
        files: &mut Files,
        bytes: &[u8],
        meaning: Meaning,
        warnings: &mut Vec<String>,
    ) -> Result<Self, String> {
        let image = decode(files, bytes, meaning, warnings)
            .map_err(|cause| format!("cannot decode the image: {cause}"))?;
        Ok(Self::of(image, meaning))
    }
}

fn decode(
    files: &mut Files,
    bytes: &[u8],
    meaning: Meaning,
    warnings: &mut Vec<String>,
) -> Result<DynamicImage, Fault> {
    if bytes.starts_with(b"\xabKTX") {
        return match files.use_extras(Extras::Media) {
            Ok(()) => transcode(files, bytes),
            Err(cause) => Err(cause.into()),
        };
    }
    if bytes.starts_with(&exr::MAGIC) {
        return match files.use_extras(Extras::Media) {
            Ok(()) => read_exr(files, bytes, meaning, warnings),
            Err(cause) => Err(cause.into()),
        };
    }
    if bytes.starts_with(b"\x1f\x8b") {
        return Err("it is compressed with gzip, as an .svgz is; save it as a plain .svg".into());
    }
    if bytes.starts_with(b"#?") {
        // Strict decoding refuses the common `#?RGBE` header.
        return read(files, HdrDecoder::new_nonstrict(bytes)?);
    }
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.no_limits();
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder()?;
    check_size(decoder.dimensions())?;
    if is_jpeg && is_cut_short(bytes, decoder.dimensions()) {
        return Err("it is cut short".into());
    }
    if meaning == Meaning::Data {
        return read(files, decoder);
    }
    let profile = match (Profile::of_code_points(bytes), decoder.icc_profile()?) {
        (Some(stated), _) => Ok(Some(stated)),
        (None, Some(icc)) => Profile::parse(&icc),
        (None, None) => Ok(Profile::of_gamma(bytes)),
    };
    let image = read(files, decoder)?;
    let converted = match profile {
        Ok(None) => return Ok(image),
        Ok(Some(profile)) => match files.use_extras(Extras::Media) {
            Ok(()) => profile.to_srgb(&image).map_err(|error| error.to_string()),
            Err(cause) => Err(cause.into()),
        },
        Err(cause) => Err(cause),
    };
    Ok(converted.unwrap_or_else(|cause| {
        warnings.push(format!("its colour profile is ignored: {cause}"));
        image
    }))
}

fn read_exr(
    files: &mut Files,
    bytes: &[u8],
    meaning: Meaning,
    warnings: &mut Vec<String>,
) -> Result<DynamicImage, Fault> {
    let choice = exr::choose(bytes)?;
    reserve(files, choice.size.into(), size_of::<[f32; 4]>() as u8)?;
    if choice.bytes > limits::EXR_BYTES {
        let most = limits::EXR_BYTES >> 30;
        return Err(format!("unpacked, its channels are past the limit of {most} GiB").into());
    }
    if let Some(layer) = &choice.one_of_many {
        warnings.push(format!("of its layers, only `{layer}` is shown"));
    }
    Ok(exr::decode(bytes, &choice, meaning)?.into())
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
    let bytes = u64::from(width) * u64::from(height) * u64::from(bytes_per_pixel);
    files.reserve(bytes).map_err(|error| error.message.into())
}

fn read(files: &mut Files, mut decoder: impl ImageDecoder) -> Result<DynamicImage, Fault> {
    let color = decoder.color_type();
    let bytes_per_channel = color.bytes_per_pixel() / color.channel_count();
    reserve(files, decoder.dimensions(), 4 * bytes_per_channel)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn transcode(files: &mut Files, bytes: &[u8]) -> Result<DynamicImage, Fault> {
    let failed = |_: basisu::Error| "this KTX2 file is damaged, or is not Basis Universal";
    let texture = basisu::Transcoder::new(bytes).map_err(failed)?;
    let (width, height) = texture.base_dimensions();
    reserve(files, (width, height), 4)?;
    let texels = texture
        .transcode(0, basisu::TargetFormat::Rgba32, basisu::DecodeFlags::NONE)
        .map_err(failed)?;
    let image = RgbaImage::from_raw(width, height, texels).ok_or("it is cut short")?;
    Ok(image.into())
}
