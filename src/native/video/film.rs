//! What a video file holds, and how ffmpeg is asked for its frames as sRGB.

use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use glam::{DVec2, UVec2, Vec2Swizzles};
use serde::Deserialize;

use super::process::{self, Process, unplayable};
use crate::asset::video;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;
use crate::native::ffmpeg::as_file;

/// More than ffprobe writes of one packet.
const REPORTED_BYTES: usize = 256;
/// A picture with no word on its colours is taken for BT.709 if it is larger than this.
const STANDARD_DEFINITION: UVec2 = UVec2::new(1024, 576);
const WITH_ALPHA: [&str; 9] = [
    "yuva", "rgba", "bgra", "argb", "abgr", "gbrap", "ya8", "ya16", "pal8",
];
/// White is 203 nits, as in ITU-R BT.2408, and what is brighter rolls off.
const FROM_HIGH_RANGE: &str = "zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709,\
                               tonemap=mobius:param=0.6:desat=0,zscale=t=iec61966-2-1";
const FROM_WIDE_GAMUT: &str = "zscale=tin=iec61966-2-1:t=iec61966-2-1:p=bt709,format=gbrap";

#[derive(Deserialize)]
struct Report {
    #[serde(default)]
    packets: Vec<Packet>,
    #[serde(default)]
    streams: Vec<Track>,
    format: Container,
}

#[derive(Deserialize)]
struct Container {
    format_name: String,
}

#[derive(Deserialize)]
struct Packet {
    pts: Option<i64>,
    duration: Option<i64>,
    /// `K` for a key frame, and `D` for one that an edit has cut away.
    flags: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Track {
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
    /// With square pixels, and the right way up.
    fn shown_size(&self) -> UVec2 {
        let stretch = ratio(&self.sample_aspect_ratio).unwrap_or(1.0);
        let size = DVec2::new(f64::from(self.width) * stretch, self.height.into());
        let size = size.round().as_uvec2();
        let mut rotations = self.side_data_list.iter().filter_map(|it| it.rotation);
        let lies_on_its_side = rotations.any(|it| it.round().rem_euclid(180.0) == 90.0);
        if lies_on_its_side { size.yx() } else { size }
    }

    /// WebM keeps alpha beside the picture, where only libvpx looks for it.
    fn alpha_decoder(&self) -> Option<&'static str> {
        let mut tags = self.tags.iter();
        tags.find(|(name, value)| name.eq_ignore_ascii_case("alpha_mode") && *value == "1")?;
        match self.codec_name.as_str() {
            "vp8" => Some("libvpx"),
            "vp9" => Some("libvpx-vp9"),
            _ => None,
        }
    }

    fn filters(&self) -> String {
        let stored = UVec2::new(self.width.max(self.height), self.width.min(self.height));
        let matrix = match self.color_space.as_str() {
            "" | "unknown" if stored.cmpgt(STANDARD_DEFINITION).any() => "bt709",
            _ => "auto",
        };
        let conversion = match (&*self.color_transfer, &*self.color_primaries) {
            ("smpte2084" | "arib-std-b67", _) => FROM_HIGH_RANGE,
            (_, "bt2020" | "smpte431" | "smpte432") => FROM_WIDE_GAMUT,
            _ => "null",
        };
        let UVec2 { x, y } = self.shown_size();
        let flags = "bilinear+accurate_rnd+full_chroma_int";
        format!("{conversion},scale={x}:{y}:in_color_matrix={matrix}:flags={flags},format=rgba")
    }
}

pub struct Film {
    /// For messages.
    pub name: PathBuf,
    path: PathBuf,
    pub size: UVec2,
    pub has_alpha: bool,
    /// As `Clip` has them.
    pub times: Vec<f64>,
    pub length: f64,
    pub rounding: f64,
    /// Each frame's time in the file; empty if the file does not say.
    stamps: Vec<f64>,
    /// The frames that decoding can start from, besides the first.
    keys: Vec<usize>,
    /// A seek lands on the key frame that it asks for, and not somewhere near it.
    is_indexed: bool,
    decoder: Option<&'static str>,
    filters: String,
}

impl Film {
    pub fn probe(name: &Path, path: &Path) -> Result<Self> {
        let mut report = report(name, path)?;
        report.packets.retain(|packet| !packet.flags.contains('D'));
        let Some(track) = report.streams.pop().filter(|_| !report.packets.is_empty()) else {
            return Err(unplayable(name, "it has no picture"));
        };
        video::check_size(name, track.shown_size())?;
        let decoder = track.alpha_decoder();
        let container = report.format.format_name;
        let mut film = Self {
            name: name.to_owned(),
            path: path.to_owned(),
            size: track.shown_size(),
            has_alpha: decoder.is_some()
                || WITH_ALPHA.iter().any(|it| track.pix_fmt.starts_with(it)),
            times: Vec::new(),
            length: 0.0,
            rounding: 0.0,
            stamps: Vec::new(),
            keys: Vec::new(),
            is_indexed: container.contains("mov") || container.contains("matroska"),
            decoder,
            filters: track.filters(),
        };
        film.time_frames(report.packets, &track);
        // Each of their frames is painted over the one before.
        if matches!(container.as_str(), "gif" | "apng") {
            film.keys.clear();
        }
        Ok(film)
    }

    fn time_frames(&mut self, mut packets: Vec<Packet>, track: &Track) {
        let period = 1.0 / ratio(&track.r_frame_rate).unwrap_or(25.0);
        self.times = (0..packets.len()).map(|it| it as f64 * period).collect();
        self.length = packets.len() as f64 * period;

        packets.sort_by_key(|packet| packet.pts);
        let tick = ratio(&track.time_base).unwrap_or(period);
        let stamps = packets.iter().map(|it| Some(it.pts? as f64 * tick));
        let Some(stamps) = stamps.collect::<Option<Vec<f64>>>() else {
            return;
        };
        let is_key = |index: &usize| packets[*index].flags.contains('K');
        self.keys = (1..packets.len()).filter(is_key).collect();

        let stored: Vec<f64> = stamps.iter().map(|stamp| stamp - stamps[0]).collect();
        let last_lasts = packets
            .last()
            .and_then(|it| it.duration.filter(|it| *it > 0));
        let end = stored[stored.len() - 1] + last_lasts.map_or(period, |it| it as f64 * tick);
        // Matroska counts milliseconds, in which 30 frames a second are uneven.
        let rounding = tick.min(period / 4.0);
        let is_near = |(a, b): (&f64, &f64)| (a - b).abs() <= 2.0 * rounding;
        let is_steady =
            stored.iter().zip(&self.times).all(is_near) && is_near((&end, &self.length));
        if !is_steady {
            self.times = stored;
            self.length = end;
            self.rounding = rounding.min(0.001) / 2.0;
        }
        self.stamps = stamps;
    }

    /// The frame from which decoding leads to this one.
    pub fn key_before(&self, index: usize) -> usize {
        let passed = self.keys.partition_point(|key| *key <= index);
        let further_back = if self.is_indexed { 1 } else { 2 };
        passed
            .checked_sub(further_back)
            .map_or(0, |it| self.keys[it])
    }

    /// What writes the frames from this one on, as RGBA.
    pub fn command_from(&self, index: usize) -> Command {
        let mut command = process::command("ffmpeg");
        command.args(["-nostdin", "-copyts"]);
        command.args(self.decoder.iter().flat_map(|name| ["-c:v", name]));
        let between = |a: usize, b: usize| {
            self.stamps[a].midpoint(*self.stamps.get(b).unwrap_or(&self.stamps[a]))
        };
        let key = self.key_before(index);
        let mut trim = format!("trim=start_frame={index}");
        if key > 0 {
            command.args(["-seek_timestamp", "1", "-noaccurate_seek", "-ss"]);
            command.arg(format!("{:.6}", between(key, key + 1)));
            trim = format!("trim=start={:.6}", between(index - 1, index));
        }
        command.arg("-i").arg(as_file(&self.path));
        command.args(["-map", "0:V:0", "-fps_mode", "passthrough"]);
        command.arg("-vf").arg(format!("{trim},{}", self.filters));
        command.args(["-f", "rawvideo", "pipe:1"]);
        command
    }
}

fn report(name: &Path, path: &Path) -> Result<Report> {
    let mut command = process::command("ffprobe");
    command.args([
        "-select_streams",
        "V:0",
        "-show_streams",
        "-of",
        "json=compact=1",
    ]);
    command.args([
        "-show_entries",
        "format=format_name:packet=pts,duration,flags",
    ]);
    let mut process = Process::start(command.arg(as_file(path)), name)?;
    let most_bytes = (limits::VIDEO_FRAMES * REPORTED_BYTES) as u64;
    let mut output = BufReader::new(&mut process.output).take(most_bytes);
    let report = serde_json::from_reader::<_, Report>(&mut output);
    let frames = report.as_ref().map_or(0, |report| report.packets.len());
    if output.limit() == 0 || frames > limits::VIDEO_FRAMES {
        let cause = format!("it is past the limit of {} frames", limits::VIDEO_FRAMES);
        return Err(Diagnostic::about(name, cause));
    }
    // With output left unread, it might never end.
    let _ = std::io::copy(&mut output, &mut std::io::sink());
    process.finish()?;
    report.map_err(|cause| unplayable(name, &cause.to_string()))
}
