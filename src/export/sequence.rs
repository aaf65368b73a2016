//! Writes PNG files, one or a numbered run.

use std::path::{Path, PathBuf};

use image::buffer::ConvertBuffer;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, RgbaImage};
use regex_lite::Regex;

use super::film::Sink;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::save::Pending;

pub fn save_png(picture: &RgbaImage, path: &Path) -> Result<()> {
    let opaque: RgbImage = picture.convert();
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Adaptive);
    opaque
        .write_with_encoder(encoder)
        .map_err(|error| Diagnostic::about(path, error))?;
    let pending = Pending::with_bytes(path, &bytes)?;
    // Waiting for the disk is slow, and worth it only if an old file is at stake.
    if path.exists() {
        pending.flush()?;
    }
    pending.commit()
}

/// Files whose names have the frame's number between `before` and `after`.
pub struct Sequence {
    folder: PathBuf,
    before: String,
    digits: usize,
    after: String,
}

impl Sequence {
    /// `None` if the file's name has no `%d` or `%04d` in it.
    pub fn new(pattern: &Path) -> Option<Self> {
        let numbered = Regex::new(r"^(?<before>.*)%(?:0(?<digits>\d{1,2}))?d(?<after>.*)$")
            .expect("valid pattern");
        let found = numbered.captures(pattern.file_name()?.to_str()?)?;
        let digits = found
            .name("digits")
            .and_then(|digits| digits.as_str().parse().ok());
        Some(Self {
            folder: pattern.parent()?.to_owned(),
            before: found["before"].into(),
            digits: digits.unwrap_or(0),
            after: found["after"].into(),
        })
    }
}

impl Sink for Sequence {
    fn take(&mut self, number: u64, picture: RgbaImage) -> Result<()> {
        let name = format!(
            "{}{number:0digits$}{}",
            self.before,
            self.after,
            digits = self.digits
        );
        save_png(&picture, &self.folder.join(name))
    }
}
