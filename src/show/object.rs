//! Objects and particle systems as things in a scene: their meshes, their materials and where they
//! stand.

use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::entry::Entry;
use super::geometry::{Geometry, Ground, Instances, Transform};
use super::motion::Motion;
use super::particles::System;
use crate::anim::{Anchor, Clock, Sources, Value};
use crate::asset::Bounds;
use crate::asset::model::{AlphaMode, Part};
use crate::diagnostic::Span;

#[derive(Debug)]
pub struct Object {
    /// Its name or, with none, its place in the file and its mesh. It is also its knobs' group.
    pub label: String,
    pub span: Span,
    pub transform: Transform,
    pub parent: Option<Anchor>,
    pub visible: Value,
    pub geometry: Option<Arc<Geometry>>,
    /// What its mesh says, if that is a solid text.
    pub words: Option<String>,
    pub motion: Motion,
    pub instances: Option<Instances>,
    pub system: Option<System>,
    pub material: Vec<Arc<Entry>>,
    /// Further entries for the model's materials, by name.
    pub materials: std::collections::BTreeMap<String, Vec<Arc<Entry>>>,
    /// These three override what the model says.
    pub alpha_mode: Option<AlphaMode>,
    pub alpha_cutoff: Option<Value>,
    pub two_sided: Option<bool>,
    pub cast_shadows: bool,
    pub thin: bool,
}

impl Object {
    /// Of its own stack, and of those for its model's materials.
    pub fn material_entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.material
            .iter()
            .chain(self.materials.values().flatten())
    }

    /// What it is scattered over.
    pub fn ground(&self) -> Option<Ground> {
        self.instances.as_ref()?.ground
    }

    /// In its own space. With no mesh, it is the origin.
    pub fn bounds(&self) -> Bounds {
        self.geometry
            .as_ref()
            .map(|geometry| geometry.bounds)
            .unwrap_or_default()
    }

    /// How often its mesh is drawn, not counting particles.
    pub fn copy_count(&self) -> u64 {
        self.instances
            .as_ref()
            .map_or(1, |instances| instances.list.len() as u64)
    }

    /// What each instance's matrix is multiplied by. A scattered object's own transform applies to
    /// each instance.
    pub fn within_instance(&self, clock: Clock<'_>) -> Mat4 {
        match self.ground() {
            Some(_) => self.transform.at(clock, Vec3::ZERO),
            None => Mat4::IDENTITY,
        }
    }

    /// Each instance's place, at time 0, within the space that `Scene::place` gives it. `None` if
    /// it has no instances.
    pub fn copies(&self) -> Option<Vec<Mat4>> {
        let own = self.within_instance(Sources::none().at(0.0));
        let instances = &self.instances.as_ref()?.list;
        Some(instances.iter().map(|instance| *instance * own).collect())
    }

    /// The objects whose places its own depends on.
    pub fn leaders(&self) -> impl Iterator<Item = usize> + use<> {
        let ground = self.ground().map(|ground| ground.anchor);
        [self.parent, self.transform.position.anchor, ground]
            .into_iter()
            .flatten()
            .map(|anchor| anchor.object)
    }

    /// Whether its model ever turns a part inside out.
    pub fn may_mirror(&self, part: &Part) -> bool {
        let rest = self.geometry.as_ref().map(|geometry| &geometry.rest);
        rest.is_some_and(|rest| self.motion.may_mirror(&rest.model) || rest.mirrors(part))
    }
}
