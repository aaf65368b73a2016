//! Brings an image's colours from its profile to sRGB.

use glam::{DMat3, Mat3};
use image::{DynamicImage, ImageBuffer, Rgba};
use moxcms::{
    Chromaticity, CicpProfile, CmsError, ColorPrimaries, ColorProfile, DataColorSpace, Layout,
    MatrixCoefficients, RenderingIntent, TransformExecutor, TransformOptions,
};

/// How far from sRGB's a profile's primaries and curves may be, and it still count as sRGB.
const TOLERANCE: f32 = 0.002;

pub struct Profile(ColorProfile);

impl Profile {
    /// `None` if it is sRGB, as most are.
    pub fn parse(bytes: &[u8]) -> Result<Option<Self>, String> {
        let profile = ColorProfile::new_from_slice(bytes).map_err(|_| "it is damaged")?;
        match profile.color_space {
            DataColorSpace::Rgb if is_srgb(&profile) => Ok(None),
            DataColorSpace::Rgb | DataColorSpace::Gray => Ok(Some(Self(profile))),
            _ => Err("it is neither RGB nor grey".into()),
        }
    }

    /// What a PNG's `cICP` chunk says, which counts before its ICC profile.
    pub fn of_code_points(png: &[u8]) -> Option<Self> {
        let &[primaries, curve, ..] = chunk(png, b"cICP")? else {
            return None;
        };
        let mut profile = ColorProfile::new_from_cicp(CicpProfile {
            color_primaries: primaries.try_into().ok()?,
            transfer_characteristics: curve.try_into().ok()?,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        });
        profile.cicp = None;
        // Screens show video's curve as sRGB, and high range is left to the ICC profile.
        const SRGB: u8 = 13;
        (curve == SRGB && !is_srgb(&profile)).then_some(Self(profile))
    }

    /// What its `gAMA` chunk says, unless that stands for sRGB, as it mostly does.
    pub fn of_gamma(png: &[u8]) -> Option<Self> {
        let stored = u32::from_be_bytes(*chunk(png, b"gAMA")?.first_chunk()?);
        let gamma = 100_000.0 / stored as f32;
        let is_of_its_own = (0.1..10.0).contains(&gamma) && (gamma - 2.2).abs() > 0.1;
        let curve = Some(moxcms::curve_from_gamma(gamma));
        let mut profile = ColorProfile::new_srgb();
        profile.cicp = None;
        (profile.red_trc, profile.green_trc, profile.blue_trc) =
            (curve.clone(), curve.clone(), curve);
        (is_of_its_own && chunk(png, b"sRGB").is_none()).then_some(Self(profile))
    }

    /// Colours that sRGB lacks are clipped.
    pub fn to_srgb(&self, image: &DynamicImage) -> Result<DynamicImage, CmsError> {
        let is_grey = self.0.color_space == DataColorSpace::Gray;
        let from = if is_grey {
            Layout::GrayAlpha
        } else {
            Layout::Rgba
        };
        let srgb = ColorProfile::new_srgb();
        let options = TransformOptions {
            rendering_intent: RenderingIntent::RelativeColorimetric,
            ..TransformOptions::default()
        };
        let source = if is_grey {
            image.to_luma_alpha16().into_raw()
        } else {
            image.to_rgba16().into_raw()
        };
        let transform = (self.0).create_transform_16bit(from, &srgb, Layout::Rgba, options)?;
        let mut words = ImageBuffer::<Rgba<u16>, _>::new(image.width(), image.height());
        TransformExecutor::transform(transform.as_ref(), &source, &mut words)?;

        let converted = DynamicImage::from(words);
        let color = image.color();
        Ok(if color.bytes_per_pixel() > color.channel_count() {
            converted
        } else {
            converted.into_rgba8().into()
        })
    }
}

/// `None` also if the file is no PNG.
fn chunk<'a>(png: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = png.strip_prefix(b"\x89PNG\r\n\x1a\n")?;
    loop {
        let (length, named) = rest.split_first_chunk()?;
        let (own_name, after) = named.split_first_chunk()?;
        let (data, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if own_name == name {
            return Some(data);
        }
        let (_checksum, after) = after.split_first_chunk::<4>()?;
        rest = after;
    }
}

/// What takes linear light to sRGB's primaries, from those with these x and y. `None` if they are
/// no real ones.
pub fn to_srgb_primaries(primaries_and_white: [[f32; 2]; 4]) -> Option<Mat3> {
    let [red, green, blue, white] = primaries_and_white.map(|[x, y]| Chromaticity::new(x, y));
    let mut profile = ColorProfile::new_srgb();
    profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
    let rows = profile.transform_matrix(&ColorProfile::new_srgb()).v;
    let matrix = DMat3::from_cols_array_2d(&rows).transpose().as_mat3();
    matrix.is_finite().then_some(matrix)
}

fn is_srgb(profile: &ColorProfile) -> bool {
    let [theirs, ours] = [profile, &ColorProfile::new_srgb()].map(fingerprint);
    let (Some(theirs), Some(ours)) = (theirs, ours) else {
        return false;
    };
    let mut pairs = theirs.iter().zip(ours);
    pairs.all(|(theirs, ours)| (theirs - ours).abs() < TOLERANCE)
}

/// Its primaries, and some points of each curve. `None` for a profile that is made of tables.
fn fingerprint(profile: &ColorProfile) -> Option<Vec<f32>> {
    let mut numbers = Vec::new();
    for (primary, curve) in [
        (profile.red_colorant, &profile.red_trc),
        (profile.green_colorant, &profile.green_trc),
        (profile.blue_colorant, &profile.blue_trc),
    ] {
        numbers.extend([primary.x, primary.y, primary.z].map(|it| it as f32));
        let curve = curve.as_ref()?.make_linear_evaluator().ok()?;
        numbers.extend([0.1, 0.5, 0.75].map(|value| curve.evaluate_value(value)));
    }
    Some(numbers)
}
