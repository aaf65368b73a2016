//! Reads texts: their words and fonts, and the labels and paragraphs that are set from them.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;

use glam::{UVec2, Vec4Swizzles, uvec2};

use super::reader::{Reader, TextRows};
use super::table::Table;
use crate::asset::text::{Font, Label, Paragraph, Placing, Text};
use crate::asset::{Artwork, Picture, Texels};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;
use crate::files::{self, Extras, Files};
use crate::limits;

/// Texts and SVG are drawn for a picture at least this tall.
pub const LEAST_ROWS: u32 = 1080;
/// Of the letters that no font has, a warning names so many.
const NAMED_LETTERS: usize = 8;

/// Stands for a text's words, fonts and settings.
pub fn identity(text: &Text) -> u64 {
    let fonts: Vec<u64> = text.fonts.iter().map(|font| font.identity).collect();
    let language = text.language.as_ref().map(ToString::to_string);
    let numbers = [text.weight, text.align, text.tracking, text.leading];
    files::hash(&(&text.words, fonts, language, numbers.map(f32::to_bits)))
}

/// `words` is the text itself, and the table has its font and the rest.
pub fn text(reader: &mut Reader<'_>, table: Table<'_>, words: &Node) -> Result<Text> {
    let written = reader.words(words)?;
    if let Err(cause) = reader.files.use_extras(Extras::Type) {
        return Err(words.error(cause));
    }
    if written.chars().count() > limits::TEXT_CHARACTERS {
        return Err(words.error(format!(
            "the text is past the limit of {} characters",
            limits::TEXT_CHARACTERS
        )));
    }
    let text = Text {
        words: written.into(),
        fonts: fonts(reader.files, table.get("font"))?,
        weight: reader.number(table, "weight"),
        language: table.get("language").map(language).transpose()?,
        align: reader.integer(table, "align") as f32 / 2.0,
        tracking: reader.number(table, "tracking"),
        leading: reader.number(table, "leading"),
    };
    warn_of_missing_letters(reader, &text, words);
    Ok(text)
}

fn language(node: &Node) -> Result<parley::Language> {
    let parsed = node.text()?.parse();
    parsed.map_err(|_| node.expected("a language such as \"en\", \"tr\" or \"zh-Hant\""))
}

fn warn_of_missing_letters(reader: &mut Reader<'_>, text: &Text, words: &Node) {
    let find =
        |_: &mut Files| Ok::<BTreeSet<String>, Infallible>(text.shaped().block(None).missing);
    let Ok(missing) = reader.files.memo(identity(text), find);
    if missing.is_empty() {
        return;
    }
    let named = missing.iter().take(NAMED_LETTERS);
    let named: Vec<String> = named.map(|letter| format!("`{letter}`")).collect();
    let mut message = match text.fonts.len() {
        1 => format!("the font has no {}", named.join(", ")),
        _ => format!("none of the fonts has {}", named.join(", ")),
    };
    if missing.len() > named.len() {
        message += &format!(", nor {} more", missing.len() - named.len());
    }
    let hint = "add one that has to `font`, as in `font = [\"a.ttf\", \"b.ttf\"]`";
    reader
        .errors
        .push(words.error(message).warning().hint(hint));
}

/// Those that a `font` names, or else the built-in one.
pub fn fonts(files: &mut Files, named: Option<&Node>) -> Result<Vec<Arc<Font>>> {
    let Some(named) = named else {
        return Ok(vec![
            files.memo((), |_| Ok::<_, Diagnostic>(Font::built_in()))?,
        ]);
    };
    if !(1..=limits::FONTS).contains(&named.items().len()) {
        return Err(named.expected(&format!("from 1 to {} fonts", limits::FONTS)));
    }
    let font = |item: &Node| font(files, item).map_err(|error| error.at(&item.span));
    named.items().iter().map(font).collect()
}

fn font(files: &mut Files, named: &Node) -> Result<Arc<Font>> {
    let path = files.named_by(named)?;
    files.memo(&path, |files| {
        let bytes = files.bytes(&path)?;
        files.reserve(Font::unpacked_size(&bytes))?;
        Font::new(bytes).map_err(|cause| Diagnostic::about(&path, cause))
    })
}

/// The `width` at which a table's text wraps, if it has one.
pub fn width(reader: &mut Reader<'_>, table: Table<'_>) -> Option<f32> {
    table.has("width").then(|| reader.number(table, "width"))
}

/// For a text parameter. Unless the table has `align`, the lines line up on the side that `anchor`
/// ends in.
pub fn paragraph(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    words: &Node,
    anchor: &str,
    shrinks: bool,
) -> Result<Arc<Paragraph>> {
    let mut text = text(reader, table, words)?;
    match anchor.rsplit(['_', '-']).next() {
        _ if table.has("align") => {}
        Some("left") => text.align = 0.0,
        Some("right") => text.align = 1.0,
        _ => {}
    }
    let em = reader.number(table, "size");
    let width = width(reader, table);
    let key = (
        identity(&text),
        em.to_bits(),
        width.map(f32::to_bits),
        shrinks,
    );
    reader.files.memo(key, |_| {
        Ok(Paragraph {
            text,
            em,
            width,
            shrinks,
        })
    })
}

/// For a text texture.
pub fn label(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Arc<Picture>> {
    let words = table.require("text")?;
    let text = text(reader, table, words)?;
    let aspect = reader.fixed(table, "aspect").x;
    let rows = label_rows(reader).min(f64::from(limits::ARTWORK_SIDE) / aspect.max(1.0));
    let size = uvec2((rows * aspect).round() as u32, rows as u32).max(UVec2::ONE);
    let mut placing = Placing {
        aspect: size.x as f32 / size.y as f32,
        em: reader.number(table, "size"),
        position: reader.fixed(table, "position").as_vec4().xy(),
        width: width(reader, table),
        shrinks: reader.flag(table, "shrink"),
    };
    if !table.has("position") {
        placing.position.x = 0.05 + 0.9 * text.align;
    }
    let key = (identity(&text), size, format!("{placing:?}"));
    let picture = reader.files.memo(key, |files| {
        let reserved = files.reserve(size.element_product().into());
        reserved.map_err(|error| error.at(&table.node.span))?;
        let label = Label::new(&text, placing);
        let cut_off = label.is_cut_off().then(|| "the text is cut off".to_owned());
        let mut picture = Picture::new("a text", Texels::Drawn(Artwork::Label(label), size));
        picture.warnings.extend(cut_off);
        Ok::<_, Diagnostic>(picture)
    })?;
    for warning in &picture.warnings {
        let hint = "wrap it with `width = 0.9`, or make it fit with `shrink = true`";
        reader
            .errors
            .push(words.error(warning).warning().hint(hint));
    }
    Ok(picture)
}

/// For the text textures of a tree, in a picture with this many rows.
pub fn rows_for(root: &Node, picture: u32) -> TextRows {
    let mut written = std::collections::HashSet::new();
    for node in root.descendants() {
        let is_a_label = node.get("use").is_none() && node.nearest_key() != Some("mesh");
        if let Some(text) = node.get("text").filter(|_| is_a_label) {
            written.insert((node.span.text(), text.as_text()));
        }
    }
    TextRows {
        picture,
        texts: written.len(),
    }
}

/// Past `limits::SHARP_TEXTS`, texts are drawn smaller so that together they take no more memory.
fn label_rows(reader: &mut Reader<'_>) -> f64 {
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
