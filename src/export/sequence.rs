//! Writes PNG files, one or a numbered run.

use std::path::{Path, PathBuf};

use image::buffer::ConvertBuffer;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, RgbaImage};
use regex_lite::Regex;

use super::Sink;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Pending;

pub fn save_png(picture: &RgbaImage, path: &Path) -> Result<()> {
    let (opaque, mut bytes): (RgbImage, Vec<u8>) = (picture.convert(), Vec::new());
    opaque
        .write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Fast,
            FilterType::Adaptive,
        ))
        .map_err(|error| Diagnostic::about(path, error))?;
    Pending::new(path)?.write(&bytes)
}

pub struct Sequence {
    folder: PathBuf,
    before: String,
    digits: usize,
    after: String,
}

impl Sequence {
    /// `None` if the file's name has no `%d` or `%04d` in it.
    pub fn new(pattern: &Path) -> Option<Self> {
        let parts = Regex::new(r"^(.*)%(?:0(\d{1,2}))?d(.*)$")
            .expect("valid pattern")
            .captures(pattern.file_name()?.to_str()?)?;
        let digits = parts
            .get(2)
            .and_then(|digits| digits.as_str().parse().ok())
            .unwrap_or(0);
        Some(Self {
            folder: pattern.parent()?.to_owned(),
            before: parts[1].into(),
            digits,
            after: parts[3].into(),
        })
    }
}

impl Sink for Sequence {
    fn take(&mut self, number: u64, picture: RgbaImage) -> Result<()> {
        let Self {
            folder,
            before,
            digits,
            after,
        } = &*self;
        save_png(
            &picture,
            &folder.join(format!("{before}{number:0digits$}{after}")),
        )
    }
}
