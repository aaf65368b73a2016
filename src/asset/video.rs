//! A video as a show plays it, and numbered images as its frames.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use half::f16;

use super::picture::{Meaning, Texels};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::files::Files;
use crate::files::footage::{Clip, Decoder, Depth, Footage, Frame, Projector, Reel};
use crate::limits;

pub struct Video {
    pub footage: Arc<Box<dyn Footage>>,
    /// Where on its clock it begins.
    pub start: f64,
    pub speed: f64,
    pub loops: bool,
    /// A simulation reads it. That may lag behind what is drawn, and so has a reel of its own.
    pub is_simulated: bool,
    /// Where it is named.
    pub span: Span,
}

impl fmt::Debug for Video {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the video {}", self.span.text())
    }
}

impl Video {
    /// Seconds into its footage. Until it begins, the first frame stays.
    pub fn position(&self, clock: f64) -> f64 {
        (clock - self.start).max(0.0) * self.speed
    }
}

/// What a shader is to get from frames of more than 8 bits.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Wanted {
    Values(Meaning),
    /// Colours that are sRGB-encoded.
    Encoded,
}

impl Wanted {
    pub fn meaning(self) -> Meaning {
        match self {
            Self::Values(meaning) => meaning,
            Self::Encoded => Meaning::Color,
        }
    }
}

pub struct NumberedFrames {
    clip: Arc<Clip>,
    paths: Arc<[PathBuf]>,
    wanted: Wanted,
    files: Files,
    projector: &'static dyn Projector,
}

impl NumberedFrames {
    /// There is at least one. Where a number is missing, the frame before it stays.
    pub fn new(
        files: &mut Files,
        by_number: BTreeMap<u64, PathBuf>,
        rate: f64,
        wanted: Wanted,
    ) -> Result<Self> {
        let lowest = by_number.keys().next().copied().unwrap_or(0);
        let time_of = |number: &u64| (number - lowest) as f64 / rate;
        let times: Vec<f64> = by_number.keys().map(time_of).collect();
        let paths: Arc<[PathBuf]> = by_number.into_values().collect();
        let clip = Clip {
            first: Arc::new(read_frame(files, &paths[0], wanted)?),
            length: times[times.len() - 1] + 1.0 / rate,
            rounding: 0.0,
            times,
        };
        Ok(Self {
            clip: Arc::new(clip),
            paths,
            wanted,
            files: files.apart(),
            projector: files.projector()?,
        })
    }
}

impl Footage for NumberedFrames {
    fn reel(&self, loops: bool) -> Result<Box<dyn Reel>> {
        let decoder = FrameReader {
            paths: self.paths.clone(),
            wanted: self.wanted,
            files: self.files.apart(),
        };
        self.projector.reel(&self.clip, Box::new(decoder), loops)
    }
}

struct FrameReader {
    paths: Arc<[PathBuf]>,
    wanted: Wanted,
    files: Files,
}

impl Decoder for FrameReader {
    fn frame(&mut self, index: usize) -> Result<Arc<Frame>> {
        read_frame(&mut self.files.apart(), &self.paths[index], self.wanted).map(Arc::new)
    }

    fn gains_by_skipping(&self, _next: usize, _wanted: usize) -> bool {
        true
    }
}

fn read_frame(files: &mut Files, path: &Path, wanted: Wanted) -> Result<Frame> {
    let bytes = files.bytes(path)?;
    let picture = Texels::decode(files, &bytes, wanted.meaning(), &mut Vec::new());
    let picture = picture.map_err(|cause| Diagnostic::about(path, cause))?;
    let size = picture.size();
    check_size(path, size)?;
    if let Wanted::Values(meaning) = wanted
        && !matches!(picture, Texels::Bytes(_))
    {
        let halves = picture
            .values(meaning)
            .map(|it| it.to_array().map(f16::from_f32));
        let halves: Vec<[f16; 4]> = halves.collect();
        return Ok(Frame {
            size,
            depth: Depth::HalfFloats,
            has_alpha: halves.iter().any(|[.., alpha]| *alpha < f16::ONE),
            texels: bytemuck::pod_collect_to_vec(&halves),
        });
    }
    let image = picture.to_bytes().into_owned();
    Ok(Frame {
        size,
        depth: Depth::Bytes,
        has_alpha: image.pixels().any(|texel| texel[3] < u8::MAX),
        texels: image.into_raw(),
    })
}

/// Of a video's frames.
pub fn check_size(path: &Path, size: glam::UVec2) -> Result<()> {
    if size.min_element() > 0 && size.max_element() <= limits::MOVING_SIDE {
        return Ok(());
    }
    let cause = format!(
        "a frame of {}×{} is outside the limit of 1 to {} pixels a side",
        size.x,
        size.y,
        limits::MOVING_SIDE
    );
    Err(Diagnostic::about(path, cause))
}
