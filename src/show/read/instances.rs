//! Reads `instances = …`: a lattice, a list of places, or a scattering over another object.

use std::ops::RangeInclusive;

use glam::{DVec3, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles, uvec3};

use super::mesh;
use super::reader::Reader;
use super::table::Table;
use crate::anim::random::Random;
use crate::asset::surface::{Sampler, Spread};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::geometry::{Geometry, Ground, Instances};
use crate::show::object::Object;
use crate::show::world::World;

/// How many the table asks for.
pub fn count(reader: &mut Reader<'_>, table: Table<'_>) -> Result<usize> {
    match ["lattice", "at", "scatter"].map(|key| table.get(key)) {
        [Some(lattice), None, None] => {
            let count = reader.fixed(table, "lattice").xyz().element_product();
            if count > limits::INSTANCES as f64 {
                return Err(lattice.error(format!(
                    "the lattice is past the limit of {} instances",
                    limits::INSTANCES
                )));
            }
            Ok(count as usize)
        }
        [None, Some(rows), None] => Ok(rows.list()?.len()),
        [None, None, Some(_)] => Ok(reader.integer(table, "count")),
        _ => Err(table
            .node
            .error("`instances` needs one of `lattice`, `at` and `scatter`")),
    }
}

/// `world` has, at time 0, each object that they may be scattered over.
pub fn read(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    objects: &[Object],
    world: &World,
) -> Result<Instances> {
    let count = count(reader, table)?;
    let reserved = reader.files.reserve((count * size_of::<Mat4>()) as u64);
    reserved.map_err(|error| error.at(&table.node.span))?;
    let mut random = Random(reader.integer(table, "seed") as u64);
    let mut ground = None;
    let mut list = if let Some(named) = table.get("scatter") {
        let anchor = reader.object(named)?;
        let piece = mesh::piece(reader, named, objects).map_err(|_| no_surface(table))?;
        ground = Some(Ground {
            anchor,
            ground_from_world: world.matrix(anchor).inverse(),
        });
        let (owner, matrix) = (&objects[anchor.object], world[anchor.object]);
        scatter(reader, table, owner, &piece.geometry, matrix, &mut random)?
    } else if let Some(rows) = table.get("at") {
        rows.list()?.iter().map(listed).collect::<Result<_>>()?
    } else {
        lattice(reader, table)
    };

    let turn = if ground.is_some() && !table.has("turn") {
        360.0
    } else {
        reader.number(table, "turn")
    };
    let [least, most] = reader.fixed(table, "scale").as_vec4().xy().to_array();
    for instance in &mut list {
        let scale = Vec3::splat(least + (most - least) * random.next());
        let degrees = turn * (random.next() - 0.5);
        *instance *= Mat4::from_rotation_y(degrees.to_radians()) * Mat4::from_scale(scale);
    }
    Ok(Instances { list, ground })
}

fn lattice(reader: &mut Reader<'_>, table: Table<'_>) -> Vec<Mat4> {
    let counts = reader.fixed(table, "lattice").xyz().as_uvec3();
    let spacing = reader.fixed(table, "spacing").xyz().as_vec3();
    let middle = (counts - 1).as_vec3() / 2.0;
    let mut list = Vec::with_capacity(counts.element_product() as usize);
    for z in 0..counts.z {
        for y in 0..counts.y {
            for x in 0..counts.x {
                list.push(Mat4::from_translation(
                    (uvec3(x, y, z).as_vec3() - middle) * spacing,
                ));
            }
        }
    }
    list
}

/// One row of `at`.
fn listed(row: &Node) -> Result<Mat4> {
    let numbers: Vec<f64> = row
        .list()?
        .iter()
        .map(Node::number)
        .collect::<Result<_>>()?;
    if !(3..=5).contains(&numbers.len()) {
        return Err(row.expected("[x, y, z], then perhaps a turn and a scale"));
    }
    let position = DVec3::from_slice(&numbers).as_vec3();
    let turn = numbers.get(3).map_or(0.0, |degrees| degrees.to_radians());
    let scale = numbers.get(4).copied().unwrap_or(1.0);
    Ok(Mat4::from_scale_rotation_translation(
        Vec3::splat(scale as f32),
        Quat::from_rotation_y(turn as f32),
        position,
    ))
}

/// The part of the XZ plane that a scattering keeps to.
struct Ring {
    center: Vec2,
    radii: RangeInclusive<f32>,
}

impl Ring {
    fn read(reader: &mut Reader<'_>, table: Table<'_>) -> Self {
        let center = reader.fixed(table, "center").as_vec4().xy();
        let radii = reader.fixed(table, "radius").as_vec4();
        let is_one_number = table
            .get("radius")
            .is_some_and(|node| node.as_list().is_none());
        let inner = if is_one_number { 0.0 } else { radii.x };
        Self {
            center,
            radii: inner..=radii.y,
        }
    }

    fn contains(&self, point: Vec3) -> bool {
        self.radii.contains(&point.xz().distance(self.center))
    }

    fn may_touch(&self, triangle: [Vec3; 3]) -> bool {
        let [a, b, c] = triangle.map(Vec3::xz);
        let reach = a.distance(b).max(a.distance(c));
        a.distance(self.center) - reach <= *self.radii.end()
    }
}

fn scatter(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    ground: &Object,
    geometry: &Geometry,
    world: Mat4,
    random: &mut Random,
) -> Result<Vec<Mat4>> {
    let count = reader.integer(table, "count");
    let align = reader.number(table, "align");
    let ring = Ring::read(reader, table);
    reader.sampled_triangles.add(
        geometry.triangle_count() + ground.copy_count(),
        &table.node.span,
    )?;
    let copies: Vec<Mat4> = match ground.copies() {
        Some(copies) => copies.into_iter().map(|copy| world * copy).collect(),
        None => vec![world],
    };
    let mut triangles = geometry.triangles();
    if let [only] = copies[..] {
        // Far triangles are dropped first, or a small ring on a wide ground would hardly ever be
        // hit.
        triangles
            .retain(|corners| ring.may_touch(corners.map(|corner| only.transform_point3(corner))));
    }
    let sampler = Sampler::new(triangles).ok_or_else(|| no_surface(table))?;
    let spread = Spread::new(&copies);

    let mut list = Vec::with_capacity(count);
    let mut tries_left = (1 << 20) + 16 * count;
    while list.len() < count {
        tries_left = tries_left.checked_sub(1).ok_or_else(|| no_surface(table))?;
        let point = spread.place(sampler.sample(random), random);
        if ring.contains(point.position) {
            let along_normal = Quat::from_rotation_arc(Vec3::Y, point.normal);
            let rotation = Quat::IDENTITY.slerp(along_normal, align);
            list.push(Mat4::from_rotation_translation(rotation, point.position));
        }
    }
    Ok(list)
}

fn no_surface(table: Table<'_>) -> Diagnostic {
    let error = table.error("scatter", "there is no surface to scatter over");
    error.hint("the object needs a mesh that reaches within `radius` of `center`")
}
