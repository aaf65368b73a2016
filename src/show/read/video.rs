//! Reads a video texture: a file, or numbered frames.

use std::path::Path;
use std::sync::Arc;

use super::reader::Reader;
use super::table::Table;
use crate::asset::video::{NumberedFrames, Video, Wanted};
use crate::diagnostic::Result;
use crate::files::footage::Footage;
use crate::files::numbered::Pattern;
use crate::files::{self, Extras, Files, toml_tree::Node};
use crate::limits;

/// A path with one of these is a video with no table round it.
const EXTENSIONS: [&str; 17] = [
    "mp4", "m4v", "mov", "webm", "mkv", "avi", "mxf", "ts", "mts", "m2ts", "mpg", "mpeg", "ogv",
    "wmv", "flv", "3gp", "gif",
];

fn is_one_file(path: &str) -> bool {
    EXTENSIONS.contains(&files::extension(Path::new(path)).as_str())
}

/// Whether a path by itself means a video or numbered frames.
pub fn is_video(files: &mut Files, node: &Node) -> bool {
    let written = node.as_text().unwrap_or_default();
    let is_numbered = Pattern::of(written).is_some() && {
        let path = files.beside(&node.span.source.path, written);
        !files.is_file(&path)
    };
    is_numbered || is_one_file(written)
}

pub fn read(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    named: &Node,
    wanted: Wanted,
    is_simulated: bool,
) -> Result<Arc<Video>> {
    if let Err(cause) = reader.files.use_extras(Extras::Media) {
        return Err(named.error(cause));
    }
    let written = named.text()?;
    let path = reader.files.named_by(named)?;
    let footage = match Pattern::of(written).filter(|_| !is_one_file(written)) {
        Some(pattern) => numbered(reader, table, named, &pattern, wanted),
        None if table.has("fps") => {
            let error = table.error("fps", "only numbered frames take `fps`");
            Err(error.hint("write their number as in `frames/%04d.png`; for a video, use `speed`"))
        }
        None => reader.files.memo(&path, |files| files.footage(&path)),
    };
    let footage = footage.map_err(|error| error.at(&named.span))?;
    if let Some(warning) = footage.warning() {
        reader.errors.push(named.error(warning).warning());
    }
    Ok(Arc::new(Video {
        footage,
        start: reader.fixed(table, "start").x,
        speed: reader.fixed(table, "speed").x,
        loops: reader.flag(table, "loop"),
        is_simulated,
        span: named.span.clone(),
    }))
}

fn numbered(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    named: &Node,
    pattern: &Pattern<'_>,
    wanted: Wanted,
) -> Result<Arc<Box<dyn Footage>>> {
    let rate = reader.fixed(table, "fps").x;
    let found = reader.files.numbered(&named.span.source.path, pattern);
    if found.is_empty() {
        let error = named.error("there is no file with a number in this place");
        return Err(error.hint("`%04d` stands for 0001, 0002 and so on, and `%d` for 1, 2"));
    }
    if found.len() > limits::VIDEO_FRAMES {
        let most = limits::VIDEO_FRAMES;
        return Err(named.error(format!("these are past the limit of {most} frames")));
    }
    let mut pairs = found.keys().zip(found.keys().skip(1));
    if let Some((before, _)) = pairs.find(|(before, after)| **before + 1 < **after) {
        let message = format!(
            "frame {} is missing, so the one before it stays",
            before + 1
        );
        reader.errors.push(named.error(message).warning());
    }
    let key = (files::hash(&found), rate.to_bits(), wanted);
    reader.files.memo(key, |files| {
        for path in found.values() {
            files.depend_on(path);
        }
        let frames = NumberedFrames::new(files, found, rate, wanted)?;
        Ok(Box::new(frames) as Box<dyn Footage>)
    })
}
