//! The things of a scene, each of which takes one draw, and what their objects and materials say of
//! them.

use std::sync::Arc;

use super::materials;
use crate::asset::model::{AlphaMode, Material, Part};
use crate::module::Usage;
use crate::show::entry::{Entry, usage_of};
use crate::show::object::Object;
use crate::show::scene::Scene;

/// What one draw shows: a part of an object, or a system's camera-facing particles.
pub struct Thing<'a> {
    pub(super) index: usize,
    pub(super) object: &'a Object,
    pub(super) part: Option<&'a Part>,
    /// Of its stacks.
    pub(super) usage: Usage,
}

pub fn things(scene: &Scene) -> Vec<Thing<'_>> {
    let mut things = Vec::new();
    for (index, object) in scene.objects.iter().enumerate() {
        let thing = |part| Thing::new(index, object, part);
        match (&object.geometry, &object.system) {
            (_, Some(system)) if system.count == 0 => {}
            (Some(geometry), _) => things.extend(geometry.parts.iter().map(Some).map(thing)),
            (None, Some(_)) => things.push(thing(None)),
            (None, None) => {}
        }
    }
    things
}

impl<'a> Thing<'a> {
    fn new(index: usize, object: &'a Object, part: Option<&'a Part>) -> Self {
        let mut thing = Self {
            index,
            object,
            part,
            usage: Usage::default(),
        };
        thing.usage = usage_of(&thing.entries());
        thing
    }

    /// The material from the model's file.
    pub fn material(&self) -> Option<&'a Material> {
        self.part?.material.as_deref()
    }

    pub fn alpha_mode(&self) -> AlphaMode {
        match self.written_alpha_mode() {
            own @ (AlphaMode::Transmit | AlphaMode::Add) => own,
            _ if self.has_motes() => AlphaMode::Blend,
            _ if materials::transmits(self.material(), &self.usage) => AlphaMode::Glass,
            written => written,
        }
    }

    pub fn has_layers(&self) -> bool {
        materials::has_layers(materials::layer_flags(self.material(), &self.usage))
    }

    pub fn tints_shadows(&self) -> bool {
        self.object.cast_shadows && self.alpha_mode() == AlphaMode::Glass
    }

    /// Whether it is a system's camera-facing particles, and those are thin.
    pub(super) fn has_motes(&self) -> bool {
        let transmits = self.written_alpha_mode() == AlphaMode::Transmit;
        self.object.thin && self.part.is_none() && !transmits
    }

    pub(super) fn written_alpha_mode(&self) -> AlphaMode {
        let of_model = self.material().map(|material| material.alpha_mode);
        self.object.alpha_mode.or(of_model).unwrap_or_default()
    }

    pub(super) fn is_two_sided(&self) -> bool {
        // The faces of a volume are its boundary, which has only an outside.
        let is_glass = self.alpha_mode() == AlphaMode::Glass;
        let is_volume = |material: &Material| is_glass && material.thickness.may_exceed(0.0);
        let of_model = self
            .material()
            .is_some_and(|it| it.two_sided && !is_volume(it));
        self.part.is_none() || self.object.two_sided.unwrap_or(of_model)
    }

    /// Whether its model ever turns it inside out.
    pub(super) fn may_mirror(&self) -> bool {
        self.part.is_some_and(|part| self.object.may_mirror(part))
    }

    /// The object's material stack, and then the one for this part's material.
    pub(super) fn entries(&self) -> Vec<Arc<Entry>> {
        let own = self
            .material()
            .and_then(|material| self.object.materials.get(&material.name));
        self.object
            .material
            .iter()
            .chain(own.into_iter().flatten())
            .cloned()
            .collect()
    }

    /// The vertices that it draws, counting every instance and particle.
    pub(super) fn vertex_count(&self) -> u64 {
        let particles = self.object.system.as_ref().map_or(1, |system| system.count);
        let copies = self.object.copy_count() * u64::from(particles);
        self.part
            .map_or(6, Part::vertex_count)
            .saturating_mul(copies)
    }
}
