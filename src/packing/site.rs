//! A static site that plays a show: the browser's player, its pages, the pack and a poster.

use std::fs;
use std::path::{Path, PathBuf};

use glam::{UVec2, Vec2};
use image::codecs::jpeg::JpegEncoder;

use super::app::this_program;
use super::contents::Contents;
use crate::diagnostic::{Diagnostic, Result};
use crate::export::{Exporter, Finish};
use crate::files::{self, Store};
use crate::limits;
use crate::native::save::{self, Pending};
use crate::native::{adapter, terminal};
use crate::show::Show;

/// Every page of the player has this. A page that lacks it is somebody's own.
const MARK: &str = r#"<meta name="generator" content="Segue""#;
/// Stands for the show's title in a page.
const TITLE: &str = "{{title}}";
/// Stands among the attributes of the element, in a page that can be scrolled through.
const SCROLL: &str = " {{scroll}}";
/// As many pixels as 1280 × 720, in the shape of the show's frame.
const POSTER_PIXELS: f32 = 1280.0 * 720.0;
const POSTER_QUALITY: u8 = 82;

/// A folder within that of `scripts/web`.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Player,
    /// It lacks `Extras::Type`.
    MediumPlayer,
    /// It lacks all `Extras`.
    SmallPlayer,
    Editor,
}

/// How a site's first page begins.
#[derive(Clone, Copy)]
pub struct Front {
    pub poster_at: Option<f64>,
    /// The page's scroll position gives the time.
    pub scrolls: bool,
}

pub struct Site {
    /// What `scripts/web` has built.
    player: PathBuf,
}

fn unreadable(path: &Path, cause: std::io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot read {}: {cause}", path.display()))
}

/// Differs between two builds of Segue that would not draw alike.
fn version() -> String {
    let engine = files::built_in().read(&files::built_in_shaders().join("engine/VERSION"));
    let engine = engine.unwrap_or_default();
    let engine = String::from_utf8_lossy(&engine);
    format!("{} {}", env!("CARGO_PKG_VERSION"), engine.trim())
}

impl Site {
    /// With no folder, the player is in `web/` beside the program.
    pub fn with_player(folder: Option<&Path>) -> Result<Self> {
        let folder = match folder {
            Some(folder) => folder.to_owned(),
            None => this_program()?.with_file_name("web"),
        };
        let hint = format!(
            "in a copy of Segue's repository, run `scripts/web {}`",
            folder.display()
        );
        let Ok(built_for) = fs::read_to_string(folder.join("VERSION")) else {
            let error = Diagnostic::about(&folder, "the browser's player is not here");
            return Err(error.hint(hint));
        };
        if built_for.trim() != version() {
            let warning = Diagnostic::about(&folder, "this is from another version of Segue");
            terminal::report(&warning.warning().hint(hint));
        }
        Ok(Self { player: folder })
    }

    fn files_of(&self, parts: &[Part]) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for part in parts {
            let part = self.player.join(part.to_string());
            for entry in part.read_dir().map_err(|it| unreadable(&part, it))? {
                files.push(entry.map_err(|it| unreadable(&part, it))?.path());
            }
        }
        Ok(files)
    }

    /// Other files in the folder stay.
    pub fn write(
        &self,
        contents: &Contents,
        parts: &[Part],
        folder: &Path,
        front: Front,
    ) -> Result<()> {
        let mut written = Vec::new();
        for file in &self.files_of(parts)? {
            let destination = folder.join(file.file_name().unwrap_or_default());
            written.push(match files::extension(file).as_str() {
                "html" => page(file, &contents.show.title, front, &destination)?,
                _ => Pending::with_copy(&destination, file)?,
            });
        }
        let pack = contents.write(&folder.join("show.segue"))?;
        check_size(pack.path())?;
        written.push(pack);
        let poster = poster(&contents.show, front.poster_at)?;
        written.push(Pending::with_bytes(&folder.join("poster.jpg"), &poster)?);
        save::commit_all(written)?;
        if !parts.contains(&Part::Editor) {
            self.remove_editor(folder)?;
        }
        Ok(())
    }

    /// That of an earlier site in the folder.
    fn remove_editor(&self, folder: &Path) -> Result<()> {
        let files = self.files_of(&[Part::Editor])?;
        let names = files.iter().filter_map(|file| file.file_name());
        let old: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
        let mut pages = old.iter().filter(|it| files::extension(it) == "html");
        if !pages.all(|page| has_mark(page) == Some(true)) {
            return Ok(());
        }
        for file in old.iter().filter(|file| file.exists()) {
            fs::remove_file(file).map_err(|error| save::failed(file, error))?;
        }
        Ok(())
    }
}

fn check_size(pack: &Path) -> Result<()> {
    let metadata = pack.metadata().map_err(|error| unreadable(pack, error))?;
    if metadata.len() > limits::BROWSER_PACK_BYTES {
        let most = limits::BROWSER_PACK_BYTES >> 30;
        let message = format!("the pack is past a browser's limit of {most} GiB");
        return Err(Diagnostic::new(message));
    }
    Ok(())
}

/// `None` if there is no such page.
fn has_mark(page: &Path) -> Option<bool> {
    Some(String::from_utf8_lossy(&fs::read(page).ok()?).contains(MARK))
}

fn page(template: &Path, title: &str, front: Front, destination: &Path) -> Result<Pending> {
    if has_mark(destination) == Some(false) {
        let cause = "Segue did not make this page, so nothing was written";
        return Err(Diagnostic::about(destination, cause).hint("name a new folder"));
    }
    let text = fs::read_to_string(template).map_err(|error| unreadable(template, error))?;
    let text = text.replace(SCROLL, if front.scrolls { " scroll" } else { "" });
    let text = text.replace(TITLE, &html_escape::encode_quoted_attribute(title));
    Pending::with_bytes(destination, text.as_bytes())
}

/// With no time, it shows the middle of the first cue's hold.
fn poster(show: &Show, time: Option<f64>) -> Result<Vec<u8>> {
    let aspect = show.framing.map_or(16.0 / 9.0, |framing| framing.aspect);
    let height = (POSTER_PIXELS / aspect).sqrt();
    let size = Vec2::new(height * aspect, height).round().as_uvec2();
    let gpu = adapter::headless()?;
    let mut exporter = Exporter::new(gpu, show, size.max(UVec2::ONE), Finish::default())?;
    let middle = show.timeline.script.cues[0].hold.min(show.length()) / 2.0;
    let picture = exporter.still(time.unwrap_or(middle))?.into_rgb8();
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, POSTER_QUALITY)
        .encode_image(&picture)
        .map_err(|error| Diagnostic::new(format!("cannot make the poster: {error}")))?;
    Ok(bytes)
}
