//! Brings an image's colours from its ICC profile to sRGB.

use image::{DynamicImage, ImageBuffer, Rgba};
use moxcms::{
    CmsError, ColorProfile, DataColorSpace, Layout, RenderingIntent, TransformExecutor,
    TransformOptions,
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
