//! Reads `mesh = …`, and the shapes that particles sample.

use std::sync::Arc;

use glam::{Mat4, UVec2, Vec3, uvec2};

use super::entry::Purpose;
use super::object::Transform;
use super::reader::{Fields, Reader};
use super::vocabulary::{MESH, PLACED_MESH, PLACED_TEXT, SHAPES};
use crate::anim::random::Random;
use crate::asset::model::{self, Part, Pose};
use crate::asset::shapes::Shape;
use crate::asset::surface::{self, Sampler};
use crate::asset::{Bounds, Model};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;
use crate::limits;

/// The parts of a model that one object shows.
#[derive(Debug)]
pub struct Geometry {
    pub model: Arc<Model>,
    pub parts: Vec<Part>,
    pub clip: Option<usize>,
    /// The pose at time 0, and the bounds in that pose.
    pub rest: Pose,
    pub bounds: Bounds,
}

impl Geometry {
    pub fn triangles(&self) -> Vec<[Vec3; 3]> {
        self.model.triangles(&self.parts, &self.rest)
    }
}

/// Points spread evenly over a surface; their number is a power of two.
#[derive(Debug)]
pub struct Cloud {
    pub points: Vec<[u32; 4]>,
    /// Held so that its address, which the cloud is remembered by, stays its own.
    _source: Option<Arc<Geometry>>,
}

#[derive(Clone, Debug)]
pub enum ShapePlace {
    /// It moves with this object.
    Object(usize),
    /// Within the particle system's space.
    Own(Box<Transform>),
    Nowhere,
}

impl Reader<'_> {
    /// A mesh that is written as a path or a table.
    pub fn mesh(&mut self, node: &Node, animation: Option<&Node>) -> Result<Arc<Geometry>> {
        let fields = if node.as_text().is_some() {
            Fields {
                node,
                section: &MESH,
            }
        } else {
            self.fields(node, &MESH)
        };
        self.geometry(fields, animation)
    }

    fn geometry(&mut self, fields: Fields<'_>, animation: Option<&Node>) -> Result<Arc<Geometry>> {
        let model = match (
            fields
                .node
                .as_text()
                .map(|_| fields.node)
                .or(fields.get("file")),
            fields.get("shape"),
        ) {
            (Some(file), None) => {
                if let Some(name) = file.as_text().filter(|name| SHAPES.contains(name)) {
                    return Err(file
                        .error(format!("`{name}` is a shape, not a file"))
                        .hint(format!("write {{ shape = \"{name}\" }}")));
                }
                let model =
                    model::load(self.files, &file.path()?).map_err(|error| error.at(&file.span))?;
                model
                    .warnings
                    .iter()
                    .for_each(|warning| self.errors.push(Diagnostic::new(warning).warning()));
                model
            }
            (None, Some(_)) => {
                let shape = self.built_in_shape(fields)?;
                self.files.memo(format!("{shape:?}"), |_| {
                    Ok::<Model, Diagnostic>(shape.mesh().into())
                })?
            }
            _ => return Err(fields.node.error("a mesh needs either `file` or `shape`")),
        };
        let find = |node: &Node, what: &str, names: Vec<&String>| {
            let name = node.text()?;
            let error = || {
                node.error(format!("the model has no {what} `{name}`"))
                    .suggest(name, names.iter().filter(|name| !name.is_empty()))
            };
            names
                .iter()
                .position(|known| *known == name)
                .or(name.parse().ok().filter(|index| *index < names.len()))
                .ok_or_else(error)
        };
        let root = fields
            .get("node")
            .map(|node| {
                find(
                    node,
                    "node",
                    model.nodes.iter().map(|node| &node.name).collect(),
                )
            })
            .transpose()?;
        let clip = animation
            .map(|node| {
                find(
                    node,
                    "animation",
                    model.clips.iter().map(|clip| &clip.name).collect(),
                )
            })
            .transpose()?;
        self.files.memo((Arc::as_ptr(&model), root, clip), |_| {
            let (parts, rest) = (model.parts_under(root), model.pose(clip, 0.0));
            if parts
                .iter()
                .map(|part| {
                    part.mesh
                        .vertices
                        .len()
                        .saturating_mul(part.copies.len().max(1))
                })
                .fold(0, usize::saturating_add)
                > 16 * limits::VERTICES
            {
                return Err(fields.node.error(format!(
                    "the model draws more than the limit of {} vertices",
                    16 * limits::VERTICES
                )));
            }
            Ok(Geometry {
                bounds: model.bounds(&parts, &rest),
                model: model.clone(),
                parts,
                clip,
                rest,
            })
        })
    }

    fn built_in_shape(&mut self, fields: Fields<'_>) -> Result<Shape> {
        let name = SHAPES[self.whole(fields, "shape")];
        let [radius, inner_radius, thickness, height] =
            ["radius", "inner_radius", "thickness", "height"]
                .map(|key| self.fixed(fields, key).x as f32);
        let top_radius = fields
            .get("top_radius")
            .map_or(radius, |_| self.fixed(fields, "top_radius").x as f32);
        let vertices = self
            .fixed(fields, "vertices")
            .as_uvec4()
            .truncate()
            .truncate();
        let usual_size = Vec3::splat(if name == "grid" { 2.0 } else { 1.0 });
        let size = fields.get("size").map_or(usual_size, |_| {
            self.fixed_as(fields, "size", Some(if name == "box" { 3 } else { 2 }))
                .as_vec4()
                .truncate()
        });
        let along = |round: u32| {
            if matches!(name, "sphere" | "torus") {
                round / 2
            } else {
                1
            }
        };
        let segments = match (
            fields.get("segments"),
            self.fixed(fields, "segments").as_uvec4(),
        ) {
            (Some(node), given) if node.as_list().is_some() => uvec2(given.x, given.y),
            (Some(_), given) => uvec2(given.x, along(given.x)),
            (None, _) => uvec2(32, along(32)),
        };
        let segments = segments.max(UVec2::new(3, along(4)));
        let (shape, takes): (Shape, &[&str]) = match name {
            "grid" => (
                Shape::Grid {
                    size: size.truncate(),
                    vertices,
                },
                &["size", "vertices"],
            ),
            "quad" => (
                Shape::Quad {
                    size: size.truncate(),
                },
                &["size"],
            ),
            "box" => (Shape::Box { size }, &["size"]),
            "sphere" => (Shape::Sphere { radius, segments }, &["radius", "segments"]),
            "cylinder" => (
                Shape::Cylinder {
                    radius,
                    top_radius,
                    height,
                    segments,
                },
                &["radius", "top_radius", "height", "segments"],
            ),
            "cone" => (
                Shape::Cylinder {
                    radius,
                    top_radius: 0.0,
                    height,
                    segments,
                },
                &["radius", "height", "segments"],
            ),
            "torus" => (
                Shape::Torus {
                    radius,
                    thickness,
                    segments,
                },
                &["radius", "thickness", "segments"],
            ),
            "disc" => (
                Shape::Ring {
                    radius,
                    inner_radius: 0.0,
                    segments,
                },
                &["radius", "segments"],
            ),
            _ => (
                Shape::Ring {
                    radius,
                    inner_radius,
                    segments,
                },
                &["radius", "inner_radius", "segments"],
            ),
        };
        let misplaced = MESH
            .keys()
            .map(|key| key.name)
            .find(|key| *key != "shape" && !takes.contains(key) && fields.get(key).is_some());
        if let Some(key) = misplaced.filter(|_| fields.place("shape").as_text() == Some(name)) {
            return Err(fields
                .place(key)
                .error(format!("a {name} has no `{key}`"))
                .suggest(key, takes));
        }
        if shape.vertex_count() > limits::VERTICES as u64 {
            return Err(fields.node.error(format!(
                "the shape has {} vertices, past the limit of {}",
                shape.vertex_count(),
                limits::VERTICES
            )));
        }
        Ok(shape)
    }

    /// A `Shape` parameter: an object's name, a mesh or a text.
    pub fn shape(
        &mut self,
        node: Option<&Node>,
        purpose: Purpose<'_>,
    ) -> Result<(Arc<Cloud>, ShapePlace)> {
        let Some(node) = node else {
            return Ok((
                Arc::new(Cloud {
                    points: vec![surface::pack((Vec3::ZERO, Vec3::Y))],
                    _source: None,
                }),
                ShapePlace::Nowhere,
            ));
        };
        let count = purpose.samples.clamp(1 << 12, 1 << 20).next_power_of_two();
        let sample = |triangles: Vec<[Vec3; 3]>, copies: &[Mat4], source: Option<Arc<Geometry>>| {
            let (sampler, mut random) = (
                Sampler::new(triangles)
                    .ok_or_else(|| node.error("this has no surface for particles to lie on"))?,
                Random(0),
            );
            let spread = surface::Spread::new(copies);
            let points = (0..count)
                .map(|_| surface::pack(spread.place(sampler.sample(&mut random), &mut random)))
                .collect();
            Ok(Cloud {
                points,
                _source: source,
            })
        };
        if node.get("text").is_some() {
            let fields = self.fields(node, &PLACED_TEXT);
            let ((text, identity), size) =
                (self.lettering(fields)?, self.fixed(fields, "size").x as f32);
            let cloud = self.files.memo((identity, size.to_bits(), count), |_| {
                sample(text.triangles(size), &[], None)
            })?;
            return Ok((cloud, ShapePlace::Own(self.transform(fields).into())));
        }
        let is_model = node
            .path()
            .is_ok_and(|path| matches!(crate::files::extension(&path).as_str(), "glb" | "gltf"));
        let (geometry, copies, place) = if is_model {
            (self.mesh(node, None)?, Vec::new(), ShapePlace::Nowhere)
        } else if node.as_text().is_some() {
            let index = self.object(node)?;
            let object = purpose
                .objects
                .get(index)
                .ok_or_else(|| node.error("particles cannot lie on other particles"))?;
            (
                object
                    .geometry
                    .clone()
                    .ok_or_else(|| node.error("that object has no mesh"))?,
                object.copies(),
                ShapePlace::Object(index),
            )
        } else {
            let fields = self.fields(node, &PLACED_MESH);
            (
                self.geometry(fields, None)?,
                Vec::new(),
                ShapePlace::Own(self.transform(fields).into()),
            )
        };
        let key = (
            Arc::as_ptr(&geometry),
            bytemuck::cast_slice::<Mat4, u8>(&copies),
            count,
        );
        Ok((
            self.files.memo(key, |_| {
                sample(geometry.triangles(), &copies, Some(geometry.clone()))
            })?,
            place,
        ))
    }
}
