//! Reads the meshes that are made from outlines: solid texts and SVG.

use std::sync::Arc;

use super::reader::Reader;
use super::table::Table;
use super::{image, lettering};
use crate::asset::solid::{self, Figure, Relief};
use crate::asset::{Letter, Model, Vertex};
use crate::diagnostic::Result;
use crate::files::Files;
use crate::files::toml_tree::Node;
use crate::limits;

/// As a share of `size`.
const USUAL_BEVEL: f32 = 0.008;

pub fn text(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Arc<Model>> {
    let text = lettering::text(reader, table, table.require("text")?)?;
    let relief = relief(reader, table);
    let width = lettering::width(reader, table).map(|width| width / relief.scale);
    let shrinks = reader.flag(table, "shrink");
    if shrinks && width.is_none() {
        return Err(table.error("shrink", "this needs a `width` to fit"));
    }
    let layout = format!("{relief:?} {width:?} {shrinks}");
    let made = reader
        .files
        .memo((lettering::identity(&text), layout), |files| {
            let block = text.shaped().block(width.filter(|_| !shrinks));
            let [low, high] = block.ink();
            let relief = match width {
                Some(width) if shrinks && high.x - low.x > width => {
                    narrowed(relief, width / (high.x - low.x))
                }
                _ => relief,
            };
            let model = model(files, table.node, block.figures(), relief)?;
            Result::Ok((Arc::new(model), block.has_glyphs_with_no_outline()))
        })?;
    let (model, has_a_gap) = made.as_ref();
    if *has_a_gap {
        let warning = table.error(
            "text",
            "a solid leaves out emoji that are pictures or gradients",
        );
        let hint = "use a font whose emoji are outlines or plain layers";
        reader.errors.push(warning.warning().hint(hint));
    }
    Ok(model.clone())
}

pub fn svg(reader: &mut Reader<'_>, table: Table<'_>, file: &Node) -> Result<Arc<Model>> {
    let svg = image::svg(reader, file, table.get("font"))?;
    let relief = relief(reader, table);
    let key = (Arc::as_ptr(&svg), format!("{relief:?}"));
    // The key is an address, which holding the SVG keeps from going to another.
    let made = reader.files.memo(key, |files| {
        let (figures, left_out) = svg.figures();
        let model = model(files, table.node, figures.into_iter(), relief)?;
        Result::Ok((Arc::new(model), left_out, svg))
    })?;
    let (model, left_out, _) = made.as_ref();
    if !left_out.is_empty() {
        let message = format!("a solid does not show this SVG's {}", left_out.join(", "));
        reader.errors.push(file.error(message).warning());
    }
    Ok(model.clone())
}

fn relief(reader: &mut Reader<'_>, table: Table<'_>) -> Relief {
    let scale = reader.number(table, "size");
    let bevel = table.has("bevel").then(|| reader.number(table, "bevel"));
    Relief {
        scale,
        depth: reader.number(table, "depth"),
        bevel: bevel.unwrap_or(USUAL_BEVEL * scale),
    }
}

/// It keeps its depth.
fn narrowed(relief: Relief, factor: f32) -> Relief {
    Relief {
        scale: relief.scale * factor,
        bevel: relief.bevel * factor,
        ..relief
    }
}

fn model(
    files: &mut Files,
    node: &Node,
    figures: impl Iterator<Item = Figure>,
    relief: Relief,
) -> Result<Model> {
    let mesh = solid::extrude(figures, relief).ok_or_else(|| {
        node.error(format!(
            "the solid is past the limit of {} vertices",
            limits::VERTICES
        ))
    })?;
    let bytes_per_vertex = size_of::<Vertex>() + size_of::<Letter>() + size_of::<[u32; 6]>();
    let reserved = files.reserve((mesh.vertices.len() * bytes_per_vertex) as u64);
    reserved.map_err(|error| error.at(&node.span))?;
    Ok(Model::from(mesh))
}
