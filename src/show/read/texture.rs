//! Reads what a texture parameter takes: an image, a field, a text or a sound.

use std::sync::Arc;

use ab_glyph::FontArc;
use glam::{Vec4Swizzles, uvec2};

use super::reader::{Reader, TextRows};
use super::sounds;
use super::table::Table;
use crate::asset::text::{self, Text};
use crate::asset::{Picture, Texels};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;
use crate::files::{self, Files};
use crate::limits;
use crate::module::ParamType;
use crate::show::entry::Texture;
use crate::show::vocabulary::TEXT;

/// Texts are drawn for a picture at least this tall, and no wider or taller than that.
const LEAST_ROWS: u32 = 1080;
const MOST_TEXT_SIDE: f64 = 8192.0;

pub fn read(reader: &mut Reader<'_>, node: &Node) -> Result<Texture> {
    if let Some(field) = node.get("field") {
        node.only_keys(&["field"], "a field texture")?;
        return reader.field(field).map(Texture::Field);
    }
    if let Some(sound) = node.get("sound") {
        node.only_keys(&["sound"], "a sound's texture")?;
        sounds::find(reader, sound)?;
        return Ok(Texture::Sound(sound.text()?.into()));
    }
    if node.get("text").is_some() {
        let table = reader.table(node, &TEXT);
        return text_picture(reader, table).map(Texture::Picture);
    }
    if node.get("signal").is_none() {
        node.only_keys(&["field", "text", "sound"], "a texture")?;
    }
    if node.as_text().is_none() {
        return Err(node.expected("a path, { field = … }, { text = … } or { sound = … }"));
    }
    picture(reader.files, node).map(Texture::Picture)
}

/// An image file, or a plain texture by its name.
pub fn picture(files: &mut Files, node: &Node) -> Result<Arc<Picture>> {
    if let Some(texel) = ParamType::swatch(node.text()?) {
        return files.memo(texel, |_| Ok(Picture::swatch(texel)));
    }
    let path = files.named_by(node)?;
    let decoded = files.memo(&path, |files| {
        let bytes = files.bytes(&path)?;
        Picture::decode(files, path.display().to_string(), &bytes)
            .map_err(|cause| Diagnostic::about(&path, cause))
    });
    decoded.map_err(|error| error.at(&node.span))
}

/// For the texts of a tree, in a picture with this many rows.
pub fn rows_for(root: &Node, picture: u32) -> TextRows {
    let mut written = std::collections::HashSet::new();
    for node in root.descendants() {
        if let Some(text) = node.get("text") {
            written.insert((node.span.text(), text.as_text()));
        }
    }
    TextRows {
        picture,
        texts: written.len(),
    }
}

fn text_picture(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Arc<Picture>> {
    let Lettering { text, identity } = lettering(reader, table)?;
    let height = reader.number(table, "size");
    let aspect = reader.fixed(table, "aspect").x;
    let mut position = reader.fixed(table, "position").as_vec4().xy();
    if !table.has("position") {
        position.x = 0.05 + 0.9 * text.align;
    }
    let rows = text_rows(reader).min(MOST_TEXT_SIDE / aspect.max(1.0));
    let size = uvec2((rows * aspect).round() as u32, rows as u32).max(glam::UVec2::ONE);
    let key = (
        identity,
        size,
        [height, position.x, position.y].map(f32::to_bits),
    );
    reader.files.memo(key, |files| {
        files
            .reserve(size.element_product().into())
            .map_err(|error| error.at(&table.node.span))?;
        Ok(Picture {
            name: "text".into(),
            texels: Texels::Coverage(text.coverage(size, height, position)),
            words: Some(text.text.clone()),
        })
    })
}

/// Past `limits::SHARP_TEXTS`, texts are drawn smaller so that together they take no more memory.
fn text_rows(reader: &mut Reader<'_>) -> f64 {
    let texts = reader.rows.texts;
    let share = (limits::SHARP_TEXTS as f64 / texts as f64).min(1.0);
    let rows = f64::from(reader.rows.picture.max(LEAST_ROWS)) * share.sqrt();
    if rows < f64::from(reader.rows.picture) {
        let cause = format!(
            "its {texts} texts are past the limit of {} at full size, so each is drawn \
             {rows:.0} pixels tall",
            limits::SHARP_TEXTS
        );
        reader
            .errors
            .push(Diagnostic::about(&reader.home, cause).warning());
    }
    rows
}

pub struct Lettering {
    pub text: Text,
    /// Stands for the words, the font and the settings.
    pub identity: u64,
}

struct Font {
    font: FontArc,
    identity: u64,
}

pub fn lettering(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Lettering> {
    let node = table.require("text")?;
    let words = reader.words(node)?;
    if let Err(cause) = reader.files.use_extra() {
        return Err(node.error(cause));
    }
    if words.chars().count() > limits::TEXT_CHARACTERS {
        return Err(node.error(format!(
            "the text is past the limit of {} characters",
            limits::TEXT_CHARACTERS
        )));
    }
    let font = match table.get("font") {
        Some(named) => font(reader.files, named).map_err(|error| error.at(&named.span))?,
        None => Arc::new(Font {
            font: text::default_font(),
            identity: 0,
        }),
    };
    let align = reader.integer(table, "align");
    let tracking = reader.number(table, "tracking");
    let text = Text {
        text: words.into(),
        font: font.font.clone(),
        align: align as f32 / 2.0,
        tracking,
    };
    if let Some(character) = text.missing_character() {
        let warning = node
            .error(format!("the font has no `{character}`"))
            .warning();
        reader
            .errors
            .push(warning.hint("name one that has with `font`"));
    }
    let identity = files::hash(&(words, font.identity, align, tracking.to_bits()));
    Ok(Lettering { text, identity })
}

fn font(files: &mut Files, named: &Node) -> Result<Arc<Font>> {
    let path = files.named_by(named)?;
    files.memo(&path, |files| {
        let bytes = files.bytes(&path)?;
        files.reserve(bytes.len() as u64)?;
        let identity = files::hash(&bytes);
        let font = FontArc::try_from_vec(bytes)
            .map_err(|_| Diagnostic::about(&path, "this is not a TrueType or OpenType font"))?;
        Ok(Font { font, identity })
    })
}
