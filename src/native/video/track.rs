//! What ffprobe says of a video's picture, and the filters that make upright sRGB of it.

use glam::{DVec2, UVec2, Vec2Swizzles};
use serde::Deserialize;

/// A picture with no word on its colours is taken for BT.709 if it is larger than this.
const STANDARD_DEFINITION: UVec2 = UVec2::new(1024, 576);
const WITH_ALPHA: [&str; 9] = [
    "yuva", "rgba", "bgra", "argb", "abgr", "gbrap", "ya8", "ya16", "pal8",
];
const HIGH_RANGES: [&str; 2] = ["smpte2084", "arib-std-b67"];
const WIDE_GAMUTS: [&str; 3] = ["bt2020", "smpte431", "smpte432"];
const SRGB: &str = "iec61966-2-1";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Track {
    codec_name: String,
    width: u32,
    height: u32,
    sample_aspect_ratio: String,
    pix_fmt: String,
    color_space: String,
    color_transfer: String,
    color_primaries: String,
    r_frame_rate: String,
    time_base: String,
    side_data_list: Vec<SideData>,
    tags: serde_json::Map<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct SideData {
    rotation: Option<f64>,
}

/// Such as `30000/1001` or `4:3`, if it is above 0.
fn ratio(text: &str) -> Option<f64> {
    let (above, below) = text.split_once(['/', ':'])?;
    let ratio = above.parse::<f64>().ok()? / below.parse::<f64>().ok()?;
    (ratio.is_finite() && ratio > 0.0).then_some(ratio)
}

impl Track {
    /// The seconds of a frame, if its rate is steady.
    pub fn period(&self) -> f64 {
        1.0 / ratio(&self.r_frame_rate).unwrap_or(25.0)
    }

    /// The seconds that its times are counted in.
    pub fn tick(&self) -> f64 {
        ratio(&self.time_base).unwrap_or(self.period())
    }

    /// With square pixels, and the right way up.
    pub fn shown_size(&self) -> UVec2 {
        let stretch = ratio(&self.sample_aspect_ratio).unwrap_or(1.0);
        let size = DVec2::new(f64::from(self.width) * stretch, self.height.into());
        let size = size.round().as_uvec2();
        let mut rotations = self.side_data_list.iter().filter_map(|it| it.rotation);
        let lies_on_its_side = rotations.any(|it| it.round().rem_euclid(180.0) == 90.0);
        if lies_on_its_side { size.yx() } else { size }
    }

    pub fn has_alpha(&self) -> bool {
        let mut formats = WITH_ALPHA.iter();
        formats.any(|it| self.pix_fmt.starts_with(it)) || self.alpha_decoder().is_some()
    }

    /// WebM keeps alpha beside the picture, where only libvpx looks for it.
    pub fn alpha_decoder(&self) -> Option<&'static str> {
        let mut tags = self.tags.iter();
        tags.find(|(name, value)| name.eq_ignore_ascii_case("alpha_mode") && *value == "1")?;
        match self.codec_name.as_str() {
            "vp8" => Some("libvpx"),
            "vp9" => Some("libvpx-vp9"),
            _ => None,
        }
    }

    pub fn filters(&self) -> String {
        let high_range = HIGH_RANGES
            .into_iter()
            .find(|it| *it == self.color_transfer);
        let wide_gamut = WIDE_GAMUTS
            .into_iter()
            .find(|it| *it == self.color_primaries);
        let stored = UVec2::new(self.width.max(self.height), self.width.min(self.height));
        let matrix = match self.color_space.as_str() {
            "" | "unknown" if high_range.is_some() => "bt2020",
            "" | "unknown" if stored.cmpgt(STANDARD_DEFINITION).any() => "bt709",
            _ => "auto",
        };
        let UVec2 { x, y } = self.shown_size();
        let flags = "bilinear+accurate_rnd+full_chroma_int";
        let to_rgb = format!("scale={x}:{y}:in_color_matrix={matrix}:flags={flags}");
        let stated = |format: &str, curve: &str| {
            let primaries = wide_gamut.unwrap_or("bt2020");
            format!(
                "{to_rgb},format={format},setparams=colorspace=gbr:range=pc:color_trc={curve}:\
                 color_primaries={primaries}"
            )
        };
        match (high_range, wide_gamut) {
            // White is 203 nits, as in ITU-R BT.2408, and what is brighter rolls off.
            (Some(curve), _) => format!(
                "{},zscale=t=linear:npl=203:agamma=0,format=gbrpf32le,zscale=p=bt709,\
                 tonemap=mobius:param=0.6:desat=0,zscale=t={SRGB},format=gbrp,format=rgba",
                stated("gbrp10le", curve)
            ),
            (None, Some(_)) => format!(
                "{},zscale=p=bt709,format=gbrap,format=rgba",
                stated("gbrap", SRGB)
            ),
            (None, None) => format!("{to_rgb},format=rgba"),
        }
    }
}
