//! Plans how each part of each object is drawn, and links its program.

use std::convert::Infallible;
use std::sync::Arc;

use super::passes::{Planner, Stack, mention};
use super::{Argument, Entry, Object, System};
use crate::asset::model::{AlphaMode, Material, Part};
use crate::asset::{Coarse, Mesh, Topology};
use crate::module::Recipe;

const DERIVATIVES: [&str; 9] = [
    "dpdx",
    "dpdy",
    "fwidth",
    "dpdxFine",
    "dpdyFine",
    "fwidthFine",
    "dpdxCoarse",
    "dpdyCoarse",
    "fwidthCoarse",
];

/// Fewer particles than this are drawn as quads sooner than a splat buffer is cleared.
const SPLAT_FROM: u32 = 2048;

/// One part of one object, or a system's camera-facing particles.
#[derive(Debug)]
pub struct Draw {
    pub object: usize,
    /// `None` for camera-facing particles.
    pub part: Option<Part>,
    pub stack: Stack,
    pub alpha_mode: AlphaMode,
    pub two_sided: bool,
    /// Which side is the front is known only as it is drawn, so the shader culls.
    pub may_mirror: bool,
    /// Whether a vertex hook moves it, so that its bounds say nothing.
    pub deforms: bool,
    /// Draws the particles that cover only a few pixels from compute.
    pub splat: Option<Stack>,
    /// What its instances may be drawn with instead, from fine to coarse.
    pub coarser: Arc<Vec<Coarse>>,
}

pub fn alpha_mode(object: &Object, part: Option<&Part>) -> AlphaMode {
    object
        .alpha_mode
        .or(part
            .and_then(|part| part.material.as_ref())
            .map(|material| material.alpha_mode))
        .unwrap_or_default()
}

/// An object's parts; for camera-facing particles, one `None`.
pub fn parts(object: &Object) -> Vec<Option<&Part>> {
    match (&object.geometry, &object.system) {
        (_, Some(system)) if system.count == 0 => Vec::new(),
        (Some(geometry), _) => geometry.parts.iter().map(Some).collect(),
        (None, system) => system.iter().map(|_| None).collect(),
    }
}

impl Planner<'_> {
    pub fn draws(&mut self) -> Vec<Draw> {
        let (scene, mirrors) = (self.scene, self.scene.may_mirror());
        let each = scene
            .objects
            .iter()
            .enumerate()
            .flat_map(|(index, object)| parts(object).into_iter().map(move |part| (index, part)));
        each.filter_map(|(index, part)| self.draw(index, part, mirrors[index]))
            .collect()
    }

    fn draw(&mut self, index: usize, part: Option<&Part>, mirrors: bool) -> Option<Draw> {
        let object = &self.scene.objects[index];
        let (material, alpha_mode) = (
            part.and_then(|part| part.material.as_deref()),
            alpha_mode(object, part),
        );
        let own = object
            .materials
            .iter()
            .filter(|(name, _)| material.is_some_and(|material| material.name == *name))
            .flat_map(|(_, stack)| stack);
        let mut entries: Vec<Arc<Entry>> = object.material.iter().chain(own).cloned().collect();
        let (deforms, wire) = (
            entries
                .iter()
                .any(|entry| entry.part.module.hook("vertex").is_some()),
            mention(&entries, &[".edge"]),
        );
        // A splatted pixel's neighbours belong to other particles, so nothing may take differences between them.
        let textured = entries.iter().any(|entry| {
            entry
                .given()
                .zip(&entry.part.given)
                .any(|((_, argument), given)| {
                    *given && matches!(argument, Argument::Texture(super::Texture::Picture(_)))
                })
        });
        let many = object
            .system
            .as_ref()
            .is_some_and(|system| system.count >= SPLAT_FROM);
        let splats = many
            && part.is_none()
            && alpha_mode == AlphaMode::Opaque
            && !(deforms || wire || textured || mention(&entries, &DERIVATIVES));
        let may_mirror = mirrors
            || object
                .geometry
                .as_ref()
                .zip(part)
                .is_some_and(|(geometry, part)| {
                    let placed = geometry
                        .model
                        .matrices(part, &geometry.rest)
                        .into_iter()
                        .chain([geometry.rest.matrices[part.node]]);
                    geometry
                        .clip
                        .is_some_and(|clip| geometry.model.clips[clip].mirrors())
                        || placed.into_iter().any(|matrix| matrix.determinant() < 0.0)
                });
        let two_sided = part.is_none()
            || object
                .two_sided
                .or(material.map(|material| material.two_sided))
                .unwrap_or(false);
        let mapped = material.is_some_and(|material| material.slots.iter().any(Option::is_some))
            || part.is_none()
            || mention(
                entries.iter().chain(&self.scene.lighting),
                &[".uv", ".mesh_uv"],
            );
        let mut recipe = Recipe::default()
            .flag("cutout", alpha_mode == AlphaMode::Mask)
            .flag("transmit", alpha_mode == AlphaMode::Transmit)
            .flag(
                "translucent",
                matches!(alpha_mode, AlphaMode::Blend | AlphaMode::Add),
            )
            .flag("additive", alpha_mode == AlphaMode::Add)
            .flag("two_sided", two_sided && part.is_some())
            .flag("mirrors", may_mirror && part.is_some())
            .flag(
                "colored",
                entries
                    .iter()
                    .filter_map(|entry| entry.part.module.hook("vertex"))
                    .any(|hook| hook.mentions(&[".color=", "&", "Vertex("])),
            )
            .flag("wire", wire)
            .flag("mapped", mapped)
            .flag("local", mention(&entries, &[".local"]))
            .flag("instanced", object.instances.is_some())
            .flag("billboard", part.is_none())
            .flag("splats", splats);
        if let Some(system) = &object.system {
            recipe = recipe
                .flag("particles", true)
                .flag("disc", system.disc && part.is_none());
            recipe.flags.extend(system.layout().0);
        }
        if let (Some(part), Some(material)) = (part, material) {
            recipe = model_flags(recipe, part, material);
        }
        match &self.forward {
            Some((shading, flags)) => {
                entries.extend(shading.iter().cloned());
                recipe.flags.extend(flags);
            }
            None => entries.extend(
                self.scene
                    .lighting
                    .iter()
                    .filter(|_| !alpha_mode.is_solid())
                    .cloned(),
            ),
        }
        let splat = if splats {
            self.link(
                "splat",
                &recipe
                    .clone()
                    .flag("resolving", true)
                    .flag(
                        "crowded",
                        object.system.as_ref().is_some_and(System::is_crowded),
                    )
                    .flags,
                entries.clone(),
            )
        } else {
            None
        };
        let rigid = |part: &&Part| {
            !(deforms
                || wire
                || part.skin.is_some()
                || part.mesh.morph_count > 0
                || part.mesh.faceted)
        };
        let repeated = part.filter(rigid).filter(|part| {
            object.instances.is_some() && part.copies.is_empty() && alpha_mode.is_solid()
        });
        let coarser = repeated
            .map(|part| self.derived(&part.mesh, Some(mapped), |mesh| mesh.coarser(mapped)))
            .unwrap_or_default();
        let part = part.map(|part| {
            if wire {
                part.with_mesh(self.derived(&part.mesh, None, Mesh::with_corners))
            } else {
                part.clone()
            }
        });
        Some(Draw {
            object: index,
            part,
            stack: self.link("draw", &recipe.flags, entries)?,
            alpha_mode,
            two_sided,
            may_mirror,
            deforms,
            splat,
            coarser,
        })
    }

    /// Makes something from a mesh once for each variant, however often the show is reloaded.
    fn derived<T: Send + Sync + 'static>(
        &mut self,
        mesh: &Arc<Mesh>,
        variant: Option<bool>,
        make: impl Fn(&Mesh) -> T,
    ) -> Arc<T> {
        // The mesh is kept with it, so that its address is not reused for another.
        let Ok(pair) = self.files.memo((Arc::as_ptr(mesh), variant), |_| {
            Ok::<_, Infallible>((mesh.clone(), Arc::new(make(mesh))))
        });
        pair.1.clone()
    }
}

fn model_flags(recipe: Recipe, part: &Part, material: &Material) -> Recipe {
    let triangles = part.mesh.topology == Topology::Triangles;
    let recipe = Material::SLOTS
        .iter()
        .zip(&material.slots)
        .fold(recipe, |recipe, ((name, _), slot)| {
            recipe.flag(name, slot.is_some())
        });
    recipe
        .flag("model", true)
        .flag("faceted", part.mesh.faceted && triangles)
        .flag("unlit", material.unlit || part.mesh.faceted && !triangles)
        .flag("skinned", part.skin.is_some())
        .flag("copied", !part.copies.is_empty())
        .flag("morphed", part.mesh.morph_count > 0)
}
