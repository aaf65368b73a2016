//! Reads image files and SVG.

use std::sync::Arc;

use glam::{UVec2, vec2};

use super::lettering::{self, LEAST_ROWS};
use super::reader::Reader;
use crate::asset::svg::{self, Svg};
use crate::asset::{Artwork, Meaning, Picture, Texels};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Extras;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::ParamType;

/// An SVG has the texels to cover a picture of this shape.
const USUAL_ASPECT: f32 = 16.0 / 9.0;

/// A file, or a plain texture by its name. `font` is for the texts of an SVG.
pub fn read(
    reader: &mut Reader<'_>,
    named: &Node,
    font: Option<&Node>,
    meaning: Meaning,
) -> Result<Arc<Picture>> {
    if let Some(texel) = ParamType::swatch(named.text()?) {
        return reader.files.memo(texel, |_| Ok(Picture::swatch(texel)));
    }
    let path = reader.files.named_by(named)?;
    let name = path.display().to_string();
    let picture = if svg::is_svg(&path) {
        let svg = svg(reader, named, font)?;
        let size = svg_size(svg.aspect(), reader.rows.picture.max(LEAST_ROWS));
        reader.files.memo((Arc::as_ptr(&svg), size), |files| {
            let checked = svg.check_effort(size);
            checked.map_err(|cause| Diagnostic::about(&path, cause).hint("export it as a PNG"))?;
            files.reserve(4 * u64::from(size.element_product()))?;
            Ok(Picture::new(name, Texels::Drawn(Artwork::Svg(svg), size)))
        })
    } else {
        reader.files.memo((&path, meaning), |files| {
            let bytes = files.bytes(&path)?;
            Picture::of_file(files, name, bytes, meaning)
                .map_err(|cause| Diagnostic::about(&path, cause))
        })
    };
    let picture = picture.map_err(|error| error.at(&named.span))?;
    for warning in &picture.warnings {
        let warning = Diagnostic::about(&path, warning).at(&named.span);
        reader.errors.push(warning.warning());
    }
    Ok(picture)
}

fn svg_size(aspect: f32, rows: u32) -> UVec2 {
    let covering = vec2(aspect, 1.0) * rows as f32 * (USUAL_ASPECT / aspect).max(1.0);
    let within_limit = (limits::ARTWORK_SIDE as f32 / covering.max_element()).min(1.0);
    (covering * within_limit).round().as_uvec2().max(UVec2::ONE)
}

pub fn svg(reader: &mut Reader<'_>, named: &Node, font: Option<&Node>) -> Result<Arc<Svg>> {
    if let Err(cause) = reader.files.use_extras(Extras::Type) {
        return Err(named.error(cause));
    }
    let path = reader.files.named_by(named)?;
    let fonts = lettering::fonts(reader.files, font)?;
    let identities: Vec<u64> = fonts.iter().map(|font| font.identity).collect();
    let svg = reader
        .files
        .memo((&path, identities), |files| Svg::load(files, &path, &fonts));
    let svg = svg.map_err(|error| error.at(&named.span))?;
    if !svg.left_out.is_empty() {
        let message = format!("Segue cannot draw this SVG's {}", svg.left_out.join(", "));
        reader.errors.push(named.error(message).warning());
    }
    if svg.has_text() && font.is_none() {
        let warning = named.error("this SVG has text, which is set in the built-in font");
        let hint = "turn the text into paths, or name its `font` in a table with the file";
        reader.errors.push(warning.warning().hint(hint));
    }
    Ok(svg)
}
