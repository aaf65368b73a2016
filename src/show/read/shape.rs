//! Reads a `Shape` parameter: an object's name, a mesh or a text, whose surface particles sample.

use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::reader::Reader;
use super::table::Heading;
use super::texture::{Lettering, lettering};
use super::{mesh, values};
use crate::anim::random::Random;
use crate::asset::surface::{Sampler, Spread, SurfacePoint};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::files::{self, Files};
use crate::show::entry::{Argument, ShapePlace};
use crate::show::geometry::{Cloud, Geometry};
use crate::show::object::Object;
use crate::show::vocabulary::{PLACED_MESH, PLACED_TEXT};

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
    let Lettering { text, identity } = lettering(reader, table)?;
    let size = reader.number(table, "size");
    let cloud = reader
        .files
        .memo((identity, size.to_bits(), count), |files| {
            let points = sample(files, node, text.triangles(size), &[], count);
            points.map(|points| Cloud {
                points,
                _source: None,
            })
        })?;
    let transform = values::transform(reader, table);
    Ok(Argument::Shape(cloud, ShapePlace::Own(transform.into())))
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
    let sampler = Sampler::new(triangles)
        .ok_or_else(|| node.error("this has no surface for particles to lie on"))?;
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
