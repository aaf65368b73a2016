//! Writes a numbered run of pictures.

use std::path::{Path, PathBuf};

use image::DynamicImage;

use super::film::Sink;
use super::picture::save_picture;
use crate::diagnostic::Result;
use crate::pattern::pattern;

/// Files whose names have the frame's number between `before` and `after`.
pub struct Sequence {
    folder: PathBuf,
    before: String,
    digits: usize,
    after: String,
    pub has_alpha: bool,
}

impl Sequence {
    /// `None` if the file's name has no `%d` or `%04d` in it.
    pub fn new(path: &Path) -> Option<Self> {
        let numbered = pattern(r"^(?<before>.*)%(?:0(?<digits>\d{1,2}))?d(?<after>.*)$");
        let found = numbered.captures(path.file_name()?.to_str()?)?;
        let digits = found
            .name("digits")
            .and_then(|digits| digits.as_str().parse().ok());
        Some(Self {
            folder: path.parent()?.to_owned(),
            before: found["before"].into(),
            digits: digits.unwrap_or(0),
            after: found["after"].into(),
            has_alpha: false,
        })
    }
}

impl Sink for Sequence {
    fn take(&mut self, number: u64, picture: DynamicImage) -> Result<()> {
        let name = format!(
            "{}{number:0digits$}{}",
            self.before,
            self.after,
            digits = self.digits
        );
        save_picture(picture, self.has_alpha, &self.folder.join(name))
    }
}
