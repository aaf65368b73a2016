//! Objects and particle systems as things in a scene: their meshes, their materials and where they stand.

use std::sync::Arc;

use glam::{EulerRot, Mat4, Quat, Vec3};

use super::entry::{Entry, Purpose};
use super::instances::Instances;
use super::reader::{Fields, Reader};
use super::{Geometry, System};
use crate::anim::Track;
use crate::asset::model::AlphaMode;
use crate::diagnostic::Span;
use crate::module::Kind;

#[derive(Clone, Debug)]
pub struct Transform {
    pub position: Track,
    pub rotation: Track,
    pub scale: Track,
}

impl Transform {
    /// `anchor` is the point that an anchored position is an offset from.
    pub fn at(&self, time: f64, anchor: Vec3) -> Mat4 {
        let [position, degrees, scale] =
            [&self.position, &self.rotation, &self.scale].map(|track| track.at(time).truncate());
        let radians = degrees.map(|angle| (angle % 360.0).to_radians()).as_vec3();
        Mat4::from_scale_rotation_translation(
            scale.as_vec3(),
            Quat::from_euler(EulerRot::XYZEx, radians.x, radians.y, radians.z),
            anchor + position.as_vec3(),
        )
    }

    pub fn may_mirror(&self) -> bool {
        self.scale
            .keys()
            .iter()
            .any(|key| key.value.truncate().min_element() < 0.0)
    }
}

#[derive(Debug)]
pub struct Object {
    /// Its name or, with none, its place in the file and its mesh. It is also its knobs' group.
    pub label: String,
    pub span: Span,
    pub transform: Transform,
    pub parent: Option<usize>,
    pub visible: Track,
    pub geometry: Option<Arc<Geometry>>,
    pub instances: Option<Instances>,
    pub system: Option<System>,
    pub material: Vec<Arc<Entry>>,
    /// Further entries for the model's materials, by name.
    pub materials: Vec<(String, Vec<Arc<Entry>>)>,
    /// These three override what the model says.
    pub alpha_mode: Option<AlphaMode>,
    pub alpha_cutoff: Option<Track>,
    pub two_sided: Option<bool>,
    pub cast_shadows: bool,
}

impl Object {
    /// The object that it is scattered over.
    pub fn ground(&self) -> Option<usize> {
        self.instances.as_ref()?.ground.map(|(index, _)| index)
    }

    /// Each instance's place, at time 0, within the space that `Scene::place` gives it.
    pub fn copies(&self) -> Vec<Mat4> {
        let own = if self.ground().is_some() {
            self.transform.at(0.0, Vec3::ZERO)
        } else {
            Mat4::IDENTITY
        };
        self.instances
            .iter()
            .flat_map(|instances| instances.list.iter().map(|instance| *instance * own))
            .collect()
    }

    /// The objects whose places its own depends on.
    pub fn leaders(&self) -> impl Iterator<Item = usize> {
        [self.parent, self.transform.position.anchor, self.ground()]
            .into_iter()
            .flatten()
    }
}

impl Reader<'_> {
    pub fn transform(&mut self, fields: Fields<'_>) -> Transform {
        Transform {
            position: self.track(fields, "position"),
            rotation: self.track(fields, "rotation"),
            scale: self.track(fields, "scale"),
        }
    }

    /// All that objects and particle systems have in common.
    pub fn thing(
        &mut self,
        fields: Fields<'_>,
        unnamed: String,
        stacks: Option<&crate::files::toml_tree::Node>,
    ) -> Object {
        let mesh = fields.get("mesh").and_then(|mesh| {
            ["node", "shape", "file"]
                .iter()
                .find_map(|key| mesh.get(key))
                .unwrap_or(mesh)
                .as_text()
        });
        let unnamed = unnamed
            + &mesh
                .and_then(|mesh| mesh.rsplit(['/', '\\']).next())
                .map(|mesh| format!(" ({mesh})"))
                .unwrap_or_default();
        let label = fields
            .get("name")
            .and_then(|name| name.as_text())
            .map_or(unnamed, str::to_owned);
        self.enter(&label);
        let geometry = fields
            .get("mesh")
            .map(|mesh| self.mesh(mesh, fields.get("animation")))
            .and_then(|read| self.note(read));
        let (transform, visible) = (self.transform(fields), self.track(fields, "visible"));
        let alpha_cutoff = fields
            .get("alpha_cutoff")
            .map(|_| self.track(fields, "alpha_cutoff"));
        let purpose = Purpose {
            stacks,
            ..Kind::Material.into()
        };
        let material = self.stack(fields.get("material"), purpose);
        let mut materials = Vec::new();
        for member in fields
            .get("materials")
            .and_then(|node| self.note(node.table()))
            .unwrap_or(&[])
        {
            let parts = geometry.iter().flat_map(|geometry| &geometry.parts);
            let known: std::collections::BTreeSet<&String> = parts
                .filter_map(|part| Some(&part.material.as_ref()?.name))
                .collect();
            if !known.contains(&member.key) && (geometry.is_some() || fields.get("mesh").is_none())
            {
                self.errors.push(
                    member
                        .key_span
                        .error(format!("the mesh has no material `{}`", member.key))
                        .suggest(&member.key, known),
                );
            }
            materials.push((member.key.clone(), self.stack(Some(&member.node), purpose)));
        }
        Object {
            label,
            span: fields.node.span.clone(),
            parent: fields
                .get("parent")
                .map(|node| self.object(node))
                .and_then(|found| self.note(found)),
            alpha_mode: fields
                .get("alpha_mode")
                .map(|_| AlphaMode::ALL[self.whole(fields, "alpha_mode")]),
            two_sided: fields
                .get("two_sided")
                .map(|_| self.flag(fields, "two_sided")),
            cast_shadows: self.flag(fields, "cast_shadows"),
            instances: None,
            system: None,
            transform,
            visible,
            alpha_cutoff,
            geometry,
            material,
            materials,
        }
    }
}
