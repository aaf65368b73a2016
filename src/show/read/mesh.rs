//! Reads `mesh = …`: a model, a node of one, a built-in shape, or a solid.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{UVec2, Vec3, Vec4Swizzles, uvec2};

use super::reader::{Reader, no_such_node};
use super::solid;
use super::table::Table;
use crate::anim::Sources;
use crate::asset::model::{self, Part, Pose};
use crate::asset::shapes::Shape;
use crate::asset::{Model, Vertex, svg};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{ParamType, Scalar};
use crate::show::geometry::{Geometry, Piece};
use crate::show::motion::Motion;
use crate::show::object::Object;
use crate::show::vocabulary::{MESH, SHAPES, SOLID_SVG, SOLID_TEXT};

/// A mesh that is written as a path or a table.
pub fn table<'a>(reader: &mut Reader<'_>, node: &'a Node) -> Table<'a> {
    let section = match (node.get("text"), svg_of(node)) {
        (Some(_), _) => &SOLID_TEXT,
        (_, Some(_)) => &SOLID_SVG,
        _ => &MESH,
    };
    match node.as_text() {
        Some(_) => Table::unchecked(node, section),
        None => reader.table(node, section),
    }
}

/// Its file, if that is an SVG.
pub fn svg_of(mesh: &Node) -> Option<&Node> {
    file_of(mesh).filter(|file| file.as_text().is_some_and(|it| svg::is_svg(it.as_ref())))
}

/// At rest, and in its own materials.
pub fn geometry(reader: &mut Reader<'_>, mesh: Table<'_>) -> Result<Arc<Geometry>> {
    let model = model(reader, mesh)?;
    posed_geometry(reader, mesh, &model, &Motion::default(), None)
}

/// As its motion has it at time 0.
pub fn posed_geometry(
    reader: &mut Reader<'_>,
    mesh: Table<'_>,
    model: &Arc<Model>,
    motion: &Motion,
    variant: Option<usize>,
) -> Result<Arc<Geometry>> {
    let span = &mesh.node.span;
    let root = mesh.get("node").map(|named| {
        let name = named.text()?;
        let found = model.node_named(name);
        found.ok_or_else(|| no_such_node(model, name, &named.span))
    });
    let rest = first_pose(reader.files, model, motion).map_err(|error| error.at(span))?;
    let geometry = pick_parts(reader.files, &rest, root.transpose()?, variant);
    let geometry = geometry.map_err(|error| error.at(span))?;
    reader.parts.add(geometry.parts.len() as u64, span)?;
    Ok(geometry)
}

/// Every object that begins in one pose shares it.
fn first_pose(files: &mut Files, model: &Arc<Model>, motion: &Motion) -> Result<Arc<Pose>> {
    let clock = Sources::none().at(0.0);
    let plays = motion.plays(model, clock);
    let edits = motion.edits(clock);
    let bytes = (model.nodes.len() * size_of::<glam::Mat4>()) as u64;
    if !motion.is_still() {
        // Only those that also move alike go on sharing one.
        let script = (Arc::as_ptr(model), format!("{motion:?}"));
        files.memo(script, |files| files.reserve(bytes))?;
    }
    files.memo(
        (Arc::as_ptr(model), &plays, format!("{edits:?}")),
        |files| {
            files.reserve(bytes)?;
            Ok(Pose::new(model, &plays, &edits))
        },
    )
}

fn pick_parts(
    files: &mut Files,
    rest: &Arc<Pose>,
    root: Option<usize>,
    variant: Option<usize>,
) -> Result<Arc<Geometry>> {
    files.memo((Arc::as_ptr(rest), root, variant), |_| {
        let model = &rest.model;
        let mut parts = model.parts_under(root);
        if parts.iter().map(Part::vertex_count).sum::<u64>() > limits::OBJECT_VERTICES {
            return Err(Diagnostic::new(format!(
                "the model draws more than the limit of {} vertices",
                limits::OBJECT_VERTICES
            )));
        }
        for part in &mut parts {
            if let Some(material) = variant.and_then(|variant| part.variants.get(&variant)) {
                part.material = Some(material.clone());
            }
        }
        let mut nodes = model.nodes_under(root);
        let has_camera = nodes.iter().any(|node| model.nodes[*node].lens.is_some());
        nodes.retain(|node| model.nodes[*node].lamp.is_some());
        Ok(Geometry {
            bounds: rest.bounds(&parts),
            parts,
            lamps: nodes,
            has_camera,
            rest: rest.clone(),
        })
    })
}

/// The mesh of the object or the node that a text names.
pub fn piece(reader: &mut Reader<'_>, named: &Node, objects: &[Object]) -> Result<Piece> {
    let anchor = reader.object(named)?;
    let whole = objects[anchor.object].geometry.clone();
    let mut geometry = whole.ok_or_else(|| named.error("that object has no mesh"))?;
    if let Some(node) = anchor.node {
        if geometry.rest.matrices[node].determinant() == 0.0 {
            let error = named.error("that node has a scale of 0 at time 0, so it has no shape");
            return Err(error.hint("begin it at a small scale, such as 0.001"));
        }
        let picked = pick_parts(reader.files, &geometry.rest, anchor.node, None);
        geometry = picked.map_err(|error| error.at(&named.span))?;
        if geometry.parts.is_empty() {
            return Err(named.error("that node has no mesh"));
        }
    }
    Ok(Piece { anchor, geometry })
}

/// The models of the objects that have a name, so that their nodes can be named before the objects
/// are read. Mistakes are left for that reading to find.
pub fn named_models(files: &mut Files, objects: &[Node]) -> HashMap<usize, Arc<Model>> {
    let mut load = |object: &Node| {
        object.get("name")?;
        let mesh = object.get("mesh").filter(|mesh| svg_of(mesh).is_none())?;
        let path = files.named_by(file_of(mesh)?).ok()?;
        model::load(files, &path).ok()
    };
    let numbered = objects.iter().enumerate();
    numbered
        .filter_map(|(index, object)| Some((index, load(object)?)))
        .collect()
}

fn file_of(mesh: &Node) -> Option<&Node> {
    match mesh.as_text() {
        Some(_) => Some(mesh),
        None => mesh.get("file"),
    }
}

pub fn model(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Arc<Model>> {
    if table.has("text") {
        return solid::text(reader, table);
    }
    if let Some(file) = svg_of(table.node) {
        return solid::svg(reader, table, file);
    }
    match (file_of(table.node), table.has("shape")) {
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
        _ => Err(table
            .node
            .error("a mesh needs either `file`, `shape` or `text`")),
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
