//! Reads a `Shape` parameter: an object's name, a mesh, a text or an image, whose surface particles
//! sample.

use std::any::Any;
use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::reader::Reader;
use super::table::Heading;
use super::{image, lettering, mesh, values};
use crate::anim::random::Random;
use crate::asset::Meaning;
use crate::asset::surface::{self, Sampler, Spread, SurfacePoint};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::files::{self, Files};
use crate::show::entry::{Argument, ShapePlace};
use crate::show::geometry::{Cloud, Geometry};
use crate::show::object::Object;
use crate::show::vocabulary::{PLACED_IMAGE, PLACED_MESH, PLACED_TEXT};

const NO_SURFACE: &str = "this has no surface for particles to lie on";

/// What a particle system's shapes are read for.
#[derive(Clone, Copy, Default)]
pub struct ShapeContext<'a> {
    /// The objects that a shape may name.
    pub objects: &'a [Object],
    /// How many particles will sample it.
    pub particles: usize,
}

impl ShapeContext<'_> {
    fn point_count(self) -> usize {
        self.particles.clamp(1 << 12, 1 << 20).next_power_of_two()
    }
}

/// What a shape that the scene does not give stands for.
pub fn origin() -> Argument {
    let point = SurfacePoint {
        position: Vec3::ZERO,
        normal: Vec3::Y,
    };
    let cloud = Cloud {
        points: vec![point.pack()],
        _source: None,
    };
    Argument::Shape(Arc::new(cloud), ShapePlace::Origin)
}

pub fn read(
    reader: &mut Reader<'_>,
    node: &Node,
    heading: Heading<'_>,
    context: ShapeContext<'_>,
) -> Result<Argument> {
    let count = context.point_count();
    if node.get("text").is_some() {
        return text(reader, node, heading, count);
    }
    if node.get("image").is_some() {
        return image(reader, node, heading, count);
    }
    if let Some(file) = mesh::svg_of(node) {
        let error = file.error("an SVG is an image here");
        return Err(error.hint(format!("write {{ image = {} }}", file.span.text())));
    }
    let (geometry, copies, place) = match node.as_text() {
        Some(name) if is_model(name) => {
            let table = mesh::table(reader, node);
            (mesh::geometry(reader, table)?, None, ShapePlace::Origin)
        }
        Some(_) => {
            let owner = context.objects.get(reader.object(node)?.object);
            let owner =
                owner.ok_or_else(|| node.error("particles cannot lie on other particles"))?;
            let piece = mesh::piece(reader, node, context.objects)?;
            (
                piece.geometry.clone(),
                owner.copies(),
                ShapePlace::Object(piece),
            )
        }
        None => {
            let table = reader.table(node, &PLACED_MESH).under(heading);
            let geometry = mesh::geometry(reader, table)?;
            let transform = values::transform(reader, table);
            (geometry, None, ShapePlace::Own(transform.into()))
        }
    };
    let copies = copies.unwrap_or_default();
    reader
        .sampled_triangles
        .add(geometry.triangle_count() + copies.len() as u64, &node.span)?;
    let cloud = mesh_cloud(reader.files, node, &geometry, &copies, count)?;
    Ok(Argument::Shape(cloud, place))
}

fn is_model(name: &str) -> bool {
    matches!(files::extension(name.as_ref()).as_str(), "glb" | "gltf")
}

fn text(
    reader: &mut Reader<'_>,
    node: &Node,
    heading: Heading<'_>,
    count: usize,
) -> Result<Argument> {
    let table = reader.table(node, &PLACED_TEXT).under(heading);
    let text = lettering::text(reader, table, table.require("text")?)?;
    let size = reader.number(table, "size");
    let width = lettering::width(reader, table).map(|width| width / size);
    let lengths = (size.to_bits(), width.map(f32::to_bits));
    let key = (lettering::identity(&text), lengths, count);
    let cloud = reader.files.memo(key, |files| {
        let (image, em) = text.shaped().block(width).picture();
        let is_of_a_color_glyph = |color: [u8; 3]| color != [u8::MAX; 3];
        let points = surface::image_points(&image, size / em, count, is_of_a_color_glyph);
        flat_cloud(files, node, points, None)
    })?;
    let transform = values::transform(reader, table);
    Ok(Argument::Shape(cloud, ShapePlace::Own(transform.into())))
}

fn image(
    reader: &mut Reader<'_>,
    node: &Node,
    heading: Heading<'_>,
    count: usize,
) -> Result<Argument> {
    let table = reader.table(node, &PLACED_IMAGE).under(heading);
    let named = table.require("image")?;
    let picture = image::read(reader, named, table.get("font"), Meaning::Color)?;
    let texel_side = reader.number(table, "size") / picture.size().y as f32;
    let key = (Arc::as_ptr(&picture), texel_side.to_bits(), count);
    let cloud = reader.files.memo(key, |files| {
        let points = picture.with_texels(|texels| {
            surface::image_points(&texels.to_bytes(), texel_side, count, |_| true)
        });
        flat_cloud(files, node, points, Some(picture))
    })?;
    let transform = values::transform(reader, table);
    Ok(Argument::Shape(cloud, ShapePlace::Own(transform.into())))
}

fn flat_cloud(
    files: &mut Files,
    node: &Node,
    points: Option<Vec<[u32; 4]>>,
    source: Option<Arc<dyn Any + Send + Sync>>,
) -> Result<Cloud> {
    let points = points.ok_or_else(|| node.error(NO_SURFACE))?;
    let reserved = files.reserve(size_of_val(points.as_slice()) as u64);
    reserved.map_err(|error| error.at(&node.span))?;
    Ok(Cloud {
        points,
        _source: source,
    })
}

fn mesh_cloud(
    files: &mut Files,
    node: &Node,
    geometry: &Arc<Geometry>,
    copies: &[Mat4],
    count: usize,
) -> Result<Arc<Cloud>> {
    let key = (
        Arc::as_ptr(geometry),
        bytemuck::cast_slice::<Mat4, u8>(copies),
        count,
    );
    files.memo(key, |files| {
        let points = sample(files, node, geometry.triangles(), copies, count)?;
        Ok(Cloud {
            points,
            _source: Some(geometry.clone()),
        })
    })
}

fn sample(
    files: &mut Files,
    node: &Node,
    triangles: Vec<[Vec3; 3]>,
    copies: &[Mat4],
    count: usize,
) -> Result<Vec<[u32; 4]>> {
    let sampler = Sampler::new(triangles).ok_or_else(|| node.error(NO_SURFACE))?;
    let bytes = count * size_of::<[u32; 4]>();
    files
        .reserve(bytes as u64)
        .map_err(|error| error.at(&node.span))?;
    let spread = Spread::new(copies);
    let mut random = Random(0);
    let mut points = Vec::with_capacity(count);
    for _ in 0..count {
        let point = sampler.sample(&mut random);
        points.push(spread.place(point, &mut random).pack());
    }
    Ok(points)
}
