//! Reads `instances = …`: a lattice, a list of places, or a scattering over another object.

use glam::{DVec4, Mat4, Quat, UVec3, Vec3, Vec3Swizzles};

use super::Object;
use super::reader::{Fields, Reader};
use crate::anim::random::Random;
use crate::asset::surface::{Sampler, Spread};
use crate::diagnostic::Result;
use crate::limits;

#[derive(Debug, Default)]
pub struct Instances {
    pub list: Vec<Mat4>,
    /// For a scattering, which is laid out in the world at time 0: the object that it lies on, and
    /// the inverse of that object's matrix then.
    pub ground: Option<(usize, Mat4)>,
}

impl Reader<'_> {
    /// `world` holds each object's matrix at time 0.
    pub fn instances(
        &mut self,
        fields: Fields<'_>,
        objects: &[Object],
        world: &[Mat4],
    ) -> Result<Instances> {
        let mut random = Random(self.whole(fields, "seed") as u64);
        let mut instances = match ["lattice", "at", "scatter"].map(|key| fields.get(key)) {
            [Some(_), None, None] => Instances {
                list: self.lattice(fields)?,
                ground: None,
            },
            [None, Some(rows), None] => Instances {
                list: rows.list()?.iter().map(placed).collect::<Result<_>>()?,
                ground: None,
            },
            [None, None, Some(named)] => {
                let ground = self.object(named)?;
                Instances {
                    list: self.scatter(fields, &objects[ground], world[ground], &mut random)?,
                    ground: Some((ground, world[ground].inverse())),
                }
            }
            _ => {
                return Err(fields
                    .node
                    .error("`instances` needs one of `lattice`, `at` and `scatter`"));
            }
        };
        let turn = if instances.ground.is_some() && fields.get("turn").is_none() {
            360.0
        } else {
            self.fixed(fields, "turn").x as f32
        };
        let scale = self.fixed(fields, "scale").as_vec4();
        for instance in &mut instances.list {
            let size = Vec3::splat(scale.x + (scale.y - scale.x) * random.next());
            *instance *= Mat4::from_rotation_y((turn * (random.next() - 0.5)).to_radians())
                * Mat4::from_scale(size);
        }
        Ok(instances)
    }

    fn lattice(&mut self, fields: Fields<'_>) -> Result<Vec<Mat4>> {
        let (counts, spacing) = (
            self.fixed(fields, "lattice").truncate(),
            self.fixed(fields, "spacing").as_vec4().truncate(),
        );
        if counts.element_product() > limits::INSTANCES as f64 {
            return Err(fields.place("lattice").error(format!(
                "the lattice is past the limit of {} instances",
                limits::INSTANCES
            )));
        }
        let counts = counts.as_uvec3();
        let cell = |index: u32| {
            UVec3::new(
                index % counts.x,
                index / counts.x % counts.y,
                index / (counts.x * counts.y),
            )
        };
        Ok((0..counts.element_product())
            .map(|index| {
                Mat4::from_translation(
                    (cell(index).as_vec3() - (counts - 1).as_vec3() / 2.0) * spacing,
                )
            })
            .collect())
    }

    fn scatter(
        &mut self,
        fields: Fields<'_>,
        ground: &Object,
        world: Mat4,
        random: &mut Random,
    ) -> Result<Vec<Mat4>> {
        let (count, align) = (
            self.whole(fields, "count"),
            self.fixed(fields, "align").x as f32,
        );
        let (center, radius) = (
            self.fixed(fields, "center").as_vec4().truncate().truncate(),
            self.fixed(fields, "radius").as_vec4(),
        );
        let ring = if fields
            .get("radius")
            .is_some_and(|node| node.as_list().is_none())
        {
            0.0..=radius.y
        } else {
            radius.x..=radius.y
        };
        let copies: Vec<Mat4> = if ground.instances.is_some() {
            ground.copies().iter().map(|copy| world * *copy).collect()
        } else {
            vec![world]
        };
        let mut triangles = ground
            .geometry
            .as_ref()
            .map(|geometry| geometry.triangles())
            .unwrap_or_default();
        if let [only] = copies[..] {
            // Far triangles are dropped first, or a small ring on a wide ground would hardly ever be hit.
            triangles.retain(|corners| {
                let [a, b, c] = corners.map(|corner| only.transform_point3(corner).xz());
                a.distance(center) - a.distance(b).max(a.distance(c)) <= *ring.end()
            });
        }
        let nowhere = || {
            fields
                .place("scatter")
                .error("there is no surface to scatter over")
                .hint("the object needs a mesh that reaches within `radius` of `center`")
        };
        let (sampler, spread) = (
            Sampler::new(triangles).ok_or_else(nowhere)?,
            Spread::new(&copies),
        );
        let tries =
            (0..(1 << 20) + 16 * count).map(|_| spread.place(sampler.sample(random), random));
        let stand = |(position, normal): (Vec3, Vec3)| {
            Mat4::from_rotation_translation(
                Quat::IDENTITY.slerp(Quat::from_rotation_arc(Vec3::Y, normal), align),
                position,
            )
        };
        let list: Vec<Mat4> = tries
            .filter(|(position, _)| ring.contains(&position.xz().distance(center)))
            .take(count)
            .map(stand)
            .collect();
        if list.len() < count {
            Err(nowhere())
        } else {
            Ok(list)
        }
    }
}

fn placed(row: &crate::files::toml_tree::Node) -> Result<Mat4> {
    let numbers: Vec<f64> = row
        .list()?
        .iter()
        .map(|item| item.number())
        .collect::<Result<_>>()?;
    let [x, y, z, ref rest @ ..] = numbers[..numbers.len() * usize::from(numbers.len() <= 5)]
    else {
        return Err(row.expected("[x, y, z], then perhaps a turn and a scale"));
    };
    let (turn, scale) = (
        rest.first().unwrap_or(&0.0).to_radians() as f32,
        *rest.get(1).unwrap_or(&1.0) as f32,
    );
    Ok(Mat4::from_scale_rotation_translation(
        Vec3::splat(scale),
        Quat::from_rotation_y(turn),
        DVec4::new(x, y, z, 0.0).truncate().as_vec3(),
    ))
}
