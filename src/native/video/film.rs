//! When a video file's frames show, and how ffmpeg is asked for one of them.

use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use glam::UVec2;
use serde::Deserialize;

use super::process::{self, Process, unplayable};
use super::track::Track;
use crate::asset::video;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;
use crate::native::ffmpeg::as_file;

/// More than ffprobe writes of one packet.
const REPORTED_BYTES: usize = 256;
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
    dts: Option<i64>,
    duration: Option<i64>,
    /// `K` for a key frame, and `D` for one that an edit has cut away.
    flags: String,
}

impl Packet {
    fn is_a_key(&self) -> bool {
        self.flags.contains('K')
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
    /// What ffprobe has found wrong with it.
    pub complaint: Option<String>,
    /// Each frame's time in the file, in ticks of so many seconds; empty if the file does not say.
    stamps: Vec<i64>,
    tick: f64,
    /// The frames that decoding can start from, besides the first.
    keys: Vec<usize>,
    /// A seek lands on the key frame that it asks for, and not somewhere near it.
    is_indexed: bool,
    decoder: Option<&'static str>,
    filters: String,
}

impl Film {
    pub fn probe(name: &Path, path: &Path) -> Result<Self> {
        let (mut report, complaint) = report(name, path)?;
        report.packets = shown(report.packets);
        let Some(track) = report.streams.pop().filter(|_| !report.packets.is_empty()) else {
            return Err(unplayable(name, "it has no picture"));
        };
        video::check_size(name, track.shown_size())?;
        let container = report.format.format_name;
        let mut film = Self {
            name: name.to_owned(),
            path: path.to_owned(),
            size: track.shown_size(),
            has_alpha: track.has_alpha(),
            times: Vec::new(),
            length: 0.0,
            rounding: 0.0,
            complaint,
            stamps: Vec::new(),
            tick: track.tick(),
            keys: Vec::new(),
            is_indexed: container.contains("mov") || container.contains("matroska"),
            decoder: track.alpha_decoder(),
            filters: track.filters(),
        };
        film.time_frames(report.packets, &track);
        // Each of their frames is painted over the one before.
        if matches!(container.as_str(), "gif" | "apng") {
            film.keys.clear();
        }
        Ok(film)
    }

    /// `packets` are in the order of decoding.
    fn time_frames(&mut self, mut packets: Vec<Packet>, track: &Track) {
        let period = track.period();
        self.times = (0..packets.len()).map(|it| it as f64 * period).collect();
        self.length = packets.len() as f64 * period;
        // Where recordings have been joined, their times start again.
        if !packets.iter().filter_map(|packet| packet.dts).is_sorted() {
            return;
        }
        let can_seek = packets.iter().all(|packet| packet.pts.is_some());
        let stamp_of = |packet: &Packet| if can_seek { packet.pts } else { packet.dts };
        packets.sort_by_key(stamp_of);
        let Some(stamps) = packets.iter().map(stamp_of).collect::<Option<Vec<i64>>>() else {
            return;
        };

        let since_first = |stamp: &i64| stamp.saturating_sub(stamps[0]) as f64 * self.tick;
        let stored: Vec<f64> = stamps.iter().map(since_first).collect();
        let last_lasts = packets
            .last()
            .and_then(|it| it.duration.filter(|it| *it > 0));
        let end = stored[stored.len() - 1] + last_lasts.map_or(period, |it| it as f64 * self.tick);
        // Matroska counts milliseconds, in which 30 frames a second are uneven.
        let rounding = self.tick.min(period / 4.0);
        let is_near = |(a, b): (&f64, &f64)| (a - b).abs() <= 2.0 * rounding;
        let is_steady =
            stored.iter().zip(&self.times).all(is_near) && is_near((&end, &self.length));
        if !is_steady {
            self.times = stored;
            self.length = end;
            self.rounding = rounding.min(0.001) / 2.0;
        }
        if can_seek {
            self.keys = (1..packets.len())
                .filter(|it| packets[*it].is_a_key())
                .collect();
            self.stamps = stamps;
        }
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
        let key = self.key_before(index);
        let mut trim = format!("trim=start_frame={index}");
        if key > 0 {
            let microseconds = (self.stamps[key] as f64 * self.tick * 1e6).ceil();
            command.args(["-seek_timestamp", "1", "-noaccurate_seek"]);
            command.args(["-ss", &format!("{microseconds}us")]);
            trim = format!("trim=start_pts={}", self.stamps[index]);
        }
        command.arg("-i").arg(as_file(&self.path));
        command.args(["-map", "0:V:0", "-fps_mode", "passthrough"]);
        command.arg("-vf").arg(format!("{trim},{}", self.filters));
        command.args(["-f", "rawvideo", "pipe:1"]);
        command
    }
}

/// Those that give a frame. A recording may begin with some that lack what they build on.
fn shown(mut packets: Vec<Packet>) -> Vec<Packet> {
    if let Some(first_key) = packets.iter().position(Packet::is_a_key) {
        let start = packets[first_key].pts;
        packets.drain(..first_key);
        let leading = packets
            .iter()
            .skip(1)
            .take_while(|it| it.pts < start)
            .count();
        packets.drain(1..=leading);
    }
    packets.retain(|packet| !packet.flags.contains('D'));
    packets
}

fn report(name: &Path, path: &Path) -> Result<(Report, Option<String>)> {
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
        "format=format_name:packet=pts,dts,duration,flags",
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
    let report = report.map_err(|cause| unplayable(name, &cause.to_string()))?;
    Ok((report, process.complaint()))
}
