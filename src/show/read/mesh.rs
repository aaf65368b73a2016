//! Reads `mesh = …`: a model, a node of one, or a built-in shape.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{UVec2, Vec3, Vec4Swizzles, uvec2};

use super::reader::Reader;
use super::table::Table;
use crate::asset::model::{self, Part, Pose};
use crate::asset::shapes::Shape;
use crate::asset::{Model, Vertex};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{ParamType, Scalar};
use crate::show::geometry::Geometry;
use crate::show::vocabulary::{MESH, SHAPES};

/// A mesh that is written as a path or a table.
pub fn read(
    reader: &mut Reader<'_>,
    node: &Node,
    animation: Option<&Node>,
) -> Result<Arc<Geometry>> {
    let table = match node.as_text() {
        Some(_) => Table::unchecked(node, &MESH),
        None => reader.table(node, &MESH),
    };
    geometry(reader, table, animation)
}

pub fn geometry(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    animation: Option<&Node>,
) -> Result<Arc<Geometry>> {
    let model = model(reader, table)?;
    let root = table
        .get("node")
        .map(|named| find_node(&model, named))
        .transpose()?;
    let clip = animation
        .map(|named| find_clip(&model, named))
        .transpose()?;
    let geometry = reader
        .files
        .memo((Arc::as_ptr(&model), root, clip), |files| {
            pick_parts(files, &model, root, clip).map_err(|error| error.at(&table.node.span))
        })?;
    reader
        .parts
        .add(geometry.parts.len() as u64, &table.node.span)?;
    Ok(geometry)
}

fn pick_parts(
    files: &mut Files,
    model: &Arc<Model>,
    root: Option<usize>,
    clip: Option<usize>,
) -> Result<Geometry> {
    let parts = model.parts_under(root);
    if parts.iter().map(Part::vertex_count).sum::<u64>() > limits::OBJECT_VERTICES {
        return Err(Diagnostic::new(format!(
            "the model draws more than the limit of {} vertices",
            limits::OBJECT_VERTICES
        )));
    }
    // Every object that picks from one model shares its pose.
    let rest = files.memo((Arc::as_ptr(model), clip), |files| {
        files.reserve((model.nodes.len() * size_of::<glam::Mat4>()) as u64)?;
        Ok::<_, Diagnostic>(Pose::new(model, clip, 0.0))
    })?;
    Ok(Geometry {
        bounds: rest.bounds(&parts),
        parts,
        clip,
        rest,
        triangles_at_rest: Default::default(),
    })
}

fn model(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Arc<Model>> {
    let file = match table.node.as_text() {
        Some(_) => Some(table.node),
        None => table.get("file"),
    };
    match (file, table.has("shape")) {
        (Some(file), false) => model_file(reader, file),
        (None, true) => {
            let shape = built_in_shape(reader, table)?;
            reader.files.memo(format!("{shape:?}"), |files| {
                let bytes_per_vertex = size_of::<Vertex>() + size_of::<[u32; 6]>();
                let reserved = files.reserve(shape.vertex_count() * bytes_per_vertex as u64);
                reserved.map_err(|error| error.at(&table.node.span))?;
                Ok(Model::from(shape.mesh()))
            })
        }
        _ => Err(table.node.error("a mesh needs either `file` or `shape`")),
    }
}

fn model_file(reader: &mut Reader<'_>, file: &Node) -> Result<Arc<Model>> {
    let name = file.text()?;
    if SHAPES.contains(&name) {
        let error = file.error(format!("`{name}` is a shape, not a file"));
        return Err(error.hint(format!("write {{ shape = \"{name}\" }}")));
    }
    let path = reader.files.named_by(file)?;
    let model = model::load(reader.files, &path).map_err(|error| error.at(&file.span))?;
    for warning in &model.warnings {
        reader.errors.push(Diagnostic::new(warning).warning());
    }
    Ok(model)
}

fn find_node(model: &Model, named: &Node) -> Result<usize> {
    match model.node_names.get(named.text()?) {
        Some(index) => Ok(*index),
        None => by_number(named, "node", model.nodes.len(), model.node_names.keys()),
    }
}

fn find_clip(model: &Model, named: &Node) -> Result<usize> {
    let name = named.text()?;
    let names = || model.clips.iter().map(|clip| &clip.name);
    match names().position(|known| known == name) {
        Some(index) => Ok(index),
        None => by_number(named, "animation", model.clips.len(), names()),
    }
}

/// A text that is none of the names may be an index.
fn by_number<'a>(
    named: &Node,
    what: &str,
    count: usize,
    names: impl Iterator<Item = &'a String>,
) -> Result<usize> {
    let name = named.text()?;
    if let Ok(index) = name.parse()
        && index < count
    {
        return Ok(index);
    }
    let known: BTreeSet<&String> = names.filter(|known| !known.is_empty()).collect();
    Err(named
        .error(format!("the model has no {what} `{name}`"))
        .suggest(name, known))
}

/// The keys that a shape takes.
fn keys_of(shape: &str) -> &'static [&'static str] {
    match shape {
        "grid" => &["size", "vertices"],
        "quad" | "box" => &["size"],
        "cylinder" => &["radius", "top_radius", "height", "segments"],
        "cone" => &["radius", "height", "segments"],
        "torus" => &["radius", "thickness", "segments"],
        "ring" => &["radius", "inner_radius", "segments"],
        _ => &["radius", "segments"],
    }
}

pub fn built_in_shape(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Shape> {
    let name = reader.word(table, "shape");
    let radius = reader.number(table, "radius");
    let inner_radius = reader.number(table, "inner_radius");
    let top_radius = if table.has("top_radius") {
        reader.number(table, "top_radius")
    } else {
        radius
    };
    let thickness = reader.number(table, "thickness");
    let height = reader.number(table, "height");
    let vertices = reader.fixed(table, "vertices").as_uvec4().xy();
    let size = size(reader, table, name);
    let segments = segments(reader, table, name);
    let shape = match name {
        "grid" => Shape::Grid {
            size: size.truncate(),
            vertices,
        },
        "quad" => Shape::Quad {
            size: size.truncate(),
        },
        "box" => Shape::Box { size },
        "sphere" => Shape::Sphere { radius, segments },
        "cylinder" => Shape::Cylinder {
            radius,
            top_radius,
            height,
            segments,
        },
        "cone" => Shape::Cylinder {
            radius,
            top_radius: 0.0,
            height,
            segments,
        },
        "torus" => Shape::Torus {
            radius,
            thickness,
            segments,
        },
        "disc" => Shape::Ring {
            radius,
            inner_radius: 0.0,
            segments,
        },
        _ => Shape::Ring {
            radius,
            inner_radius,
            segments,
        },
    };
    // A name that is no shape has had its error, and its keys cannot be judged.
    if table.place("shape").as_text() == Some(name) {
        check_shape_keys(table, name)?;
    }
    let count = shape.vertex_count();
    if count > limits::VERTICES as u64 {
        return Err(table.node.error(format!(
            "the shape has {count} vertices, past the limit of {}",
            limits::VERTICES
        )));
    }
    Ok(shape)
}

fn check_shape_keys(table: Table<'_>, shape: &str) -> Result<()> {
    let takes = keys_of(shape);
    for key in MESH.keys().map(|key| key.name) {
        if table.has(key) && key != "shape" && !takes.contains(&key) {
            return Err(table
                .error(key, format!("a {shape} has no `{key}`"))
                .suggest(key, takes));
        }
    }
    Ok(())
}

fn size(reader: &mut Reader<'_>, table: Table<'_>, shape: &str) -> Vec3 {
    if !table.has("size") {
        return Vec3::splat(if shape == "grid" { 2.0 } else { 1.0 });
    }
    let width = if shape == "box" { 3 } else { 2 };
    let ty = ParamType::Numbers(Scalar::Float, width);
    reader.fixed_as(table, "size", &ty).as_vec4().xyz()
}

/// Round the shape, and along it.
fn segments(reader: &mut Reader<'_>, table: Table<'_>, shape: &str) -> UVec2 {
    let is_curved_along = matches!(shape, "sphere" | "torus");
    let usual = |round: u32| uvec2(round, if is_curved_along { round / 2 } else { 1 });
    let given = reader.fixed(table, "segments").as_uvec4().xy();
    let segments = match table.get("segments") {
        Some(node) if node.as_list().is_some() => given,
        Some(_) => usual(given.x),
        None => usual(32),
    };
    segments.max(usual(4).with_x(3))
}
