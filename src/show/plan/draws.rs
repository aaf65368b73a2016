//! Plans how each part of each object is drawn, and links its program.

use std::collections::HashSet;
use std::sync::Arc;

use glam::Vec3;

use super::linker::StackLinker;
use super::materials;
use super::thing::Thing;
use crate::asset::model::{AlphaMode, Part};
use crate::asset::{self, Coarse, Mesh, Picture};
use crate::files::Files;
use crate::limits;
use crate::module::{EngineFile, Flag, Flags, Hook, Member, Recipe, Service, Usage};
use crate::show::entry::{Entry, usage_of};
use crate::show::scene::Scene;
use crate::show::staging::Draw;

/// Below this many particles, drawing quads costs less than clearing a splat buffer.
const SPLAT_FROM: u32 = 2048;

/// The services whose results can change though a hook's parameters do not.
const CHANGING: [Service; 9] = [
    Service::Frame,
    Service::ViewDirection,
    Service::CoverUv,
    Service::FramedUv,
    Service::LightAt,
    Service::Ambient,
    Service::Environment,
    Service::EnvironmentDiffuse,
    Service::Panorama,
];

#[derive(Clone, Copy)]
pub enum Shading<'a> {
    /// Things are lit as they are drawn, and these effects follow in the same pass.
    Forward {
        effects: &'a [Arc<Entry>],
        flags: Flags,
    },
    Deferred,
}

/// `base` has what all of the scene's programs share.
pub fn plan(
    linker: &mut StackLinker<'_>,
    scene: &Scene,
    things: &[Thing<'_>],
    base: &Recipe,
    shading: Shading<'_>,
) -> Vec<Draw> {
    let mut vertices: u64 = 0;
    for thing in things {
        vertices = vertices.saturating_add(thing.vertex_count());
        if vertices > limits::FRAME_VERTICES {
            let message = format!(
                "with this, a frame is past the limit of {} vertices in all",
                limits::FRAME_VERTICES
            );
            linker.errors.push(thing.object.span.error(message));
            return Vec::new();
        }
    }
    let entries: Vec<Arc<Entry>> = things.iter().flat_map(Thing::entries).collect();
    let artworks = entries.iter().flat_map(|entry| entry.artworks());
    let artworks: HashSet<*const Picture> = artworks.map(Arc::as_ptr).collect();
    let planner = DrawPlanner {
        has_many_artworks: artworks.len() > limits::FULL_SIZE_ARTWORKS,
        scene,
        base,
        shading,
        mirrors: scene.may_mirror(),
        has_glass: things.iter().any(|it| it.alpha_mode() == AlphaMode::Glass),
    };
    let mut draws = Vec::with_capacity(things.len());
    draws.extend(things.iter().filter_map(|it| planner.draw(linker, it)));
    draws
}

struct DrawPlanner<'a> {
    scene: &'a Scene,
    base: &'a Recipe,
    shading: Shading<'a>,
    /// Whether each object may have a negative scale.
    mirrors: Vec<bool>,
    has_glass: bool,
    has_many_artworks: bool,
}

impl DrawPlanner<'_> {
    fn draw(&self, linker: &mut StackLinker<'_>, thing: &Thing<'_>) -> Option<Draw> {
        let mut entries = thing.entries();
        let alpha_mode = thing.alpha_mode();
        let may_mirror = self.mirrors[thing.index] || thing.may_mirror();
        let deforms = entries.iter().any(|entry| entry.module().has(Hook::Vertex));
        let moves_by_itself = entries
            .iter()
            .any(|entry| moves_by_itself(entry, alpha_mode));
        let mut flags = self
            .base
            .flags
            .union(coverage_flags(thing, may_mirror))
            .union(self.varying_flags(thing, &entries))
            .union(self.surface_flags(thing))
            .union(source_flags(thing));
        let uv_reach = self.uv_reach(linker.files, thing, &entries);
        let material_can_splat = !deforms && can_splat(thing, &entries);
        // What is even is worked out at the vertices, which pays only in software.
        let is_even = linker.output.is_for_software && has_even_substance(&entries, flags);

        match self.shading {
            Shading::Forward {
                effects,
                flags: output_flags,
            } => {
                entries.extend(self.scene.lighting.clone());
                entries.extend_from_slice(effects);
                let stays_even = effects.iter().all(|it| it.module().only_maps_colors());
                flags = flags
                    .union(output_flags)
                    .with_if(
                        Flag::EvenIfUnlit,
                        material_can_splat && is_even && stays_even,
                    )
                    .with_if(Flag::Derivatives, usage_of(effects).takes_derivatives);
            }
            Shading::Deferred if alpha_mode.is_solid() && thing.has_layers() => {
                entries.extend(self.scene.lighting.clone());
                flags = flags.with(Flag::Preshaded);
            }
            Shading::Deferred if alpha_mode.is_solid() => {
                flags = flags.with_if(Flag::EvenSubstance, is_even);
            }
            Shading::Deferred => entries.extend(self.scene.lighting.clone()),
        }
        // The lighting and the effects that have joined the stack run on splats too.
        let splats = material_can_splat
            && !usage_of(&entries).takes_derivatives
            && !flags.has(Flag::AmongGlass);
        flags = flags.with_if(Flag::Splats, splats);

        let recipe = |file: EngineFile, flags: Flags| Recipe {
            file,
            flags,
            ..self.base.clone()
        };
        let mut splat = None;
        if let Some(system) = &thing.object.system
            && splats
        {
            let flags = flags
                .with(Flag::Resolving)
                .with_if(Flag::Crowded, system.is_crowded());
            splat = linker.stack(recipe(EngineFile::Splat, flags), entries.clone());
        }
        let part = thing.part.map(|part| drawn_part(linker.files, part, flags));
        let has_spines = thing.object.thin && alpha_mode.is_solid();
        let spines = match &part {
            Some(part) if has_spines => Some(linker.files.derive(&part.mesh, (), asset::spines)),
            _ => None,
        };
        let stack = linker.stack(recipe(EngineFile::Draw, flags), entries)?;
        let is_shaped_by_its_stack = deforms || stack.program.may_discard;
        let mut bare = None;
        if part.is_some() && !is_shaped_by_its_stack {
            bare = linker.program(&bare_recipe(thing, flags));
        }
        Some(Draw {
            object: thing.index,
            stack,
            bare,
            part,
            spines,
            has_motes: thing.has_motes(),
            alpha_mode,
            discards: flags.has(Flag::Cutout) || flags.has(Flag::Disc),
            two_sided: thing.is_two_sided(),
            is_frosted: flags.has(Flag::Frosted),
            triangles_at_rest: Default::default(),
            may_mirror,
            deforms,
            moves_by_itself,
            splat,
            uv_reach,
            coarser: if deforms {
                Arc::default()
            } else {
                coarser(linker.files, thing, flags)
            },
        })
    }

    /// `None` unless its texts and SVG are to be drawn only as large as they are seen.
    fn uv_reach(
        &self,
        files: &mut Files,
        thing: &Thing<'_>,
        entries: &[Arc<Entry>],
    ) -> Option<[Vec3; 2]> {
        let shows_them_plainly = |entry: &Arc<Entry>| {
            let usage = &entry.module().usage;
            let reads_at_its_uv = usage.names(Member::SurfaceUv) || entry.artworks().count() == 0;
            reads_at_its_uv && !usage.writes(Member::SurfaceUv)
        };
        let is_worth_it = self.has_many_artworks
            && entries.iter().any(|entry| entry.artworks().count() > 0)
            && entries.iter().all(shows_them_plainly);
        let part = thing.part.filter(|_| is_worth_it)?;
        Some(*files.derive(&part.mesh, (), Mesh::uv_reach))
    }

    /// What its surface is made of.
    fn surface_flags(&self, thing: &Thing<'_>) -> Flags {
        let flags = materials::layer_flags(thing.material(), &thing.usage);
        match thing.alpha_mode() {
            AlphaMode::Glass => {
                let knows_glass = usage_of(&self.scene.lighting).calls(Service::Transmitted);
                flags
                    .union(materials::glass_flags(thing.material(), &thing.usage))
                    .with_if(Flag::Faded, thing.written_alpha_mode() == AlphaMode::Blend)
                    .with_if(Flag::GlassLighting, knows_glass)
            }
            mode => flags.with_if(Flag::AmongGlass, self.has_glass && mode.is_translucent()),
        }
    }

    /// What the vertices must hand on to the stack.
    fn varying_flags(&self, thing: &Thing<'_>, entries: &[Arc<Entry>]) -> Flags {
        let usage = usage_of(entries);
        let vertex_hooks = entries
            .iter()
            .filter_map(|entry| entry.module().hook(Hook::Vertex));
        let vertex_usage: Usage = vertex_hooks.map(|function| &function.usage).collect();
        let uvs = [Member::SurfaceUv, Member::SurfaceMeshUv];
        let is_mapped = thing.part.is_none()
            || thing.material().is_some_and(|it| !it.maps.is_empty())
            || materials::layer_flags(thing.material(), &usage).has(Flag::Anisotropy)
            || usage.names_any(&uvs)
            || usage_of(&self.scene.lighting).names_any(&uvs);
        Flags::default()
            .with_if(Flag::Colored, vertex_usage.writes(Member::VertexColor))
            .with_if(Flag::Wire, knows_triangles(&usage))
            .with_if(Flag::Mapped, is_mapped)
            .with_if(
                Flag::Tilted,
                thing.material().is_some() || usage.writes(Member::SurfaceNormal),
            )
            .with_if(Flag::Local, usage.names(Member::SurfaceLocal))
    }
}

/// How it covers what is behind it.
fn coverage_flags(thing: &Thing<'_>, may_mirror: bool) -> Flags {
    let alpha_mode = thing.alpha_mode();
    let is_mesh = thing.part.is_some();
    Flags::default()
        .with_if(Flag::Cutout, thing.written_alpha_mode() == AlphaMode::Mask)
        .with_if(Flag::Transmit, alpha_mode == AlphaMode::Transmit)
        .with_if(Flag::Translucent, alpha_mode.is_translucent())
        .with_if(Flag::Additive, alpha_mode == AlphaMode::Add)
        .with_if(Flag::TwoSided, is_mesh && thing.is_two_sided())
        .with_if(Flag::Mirrors, is_mesh && may_mirror)
}

/// Where its vertices come from.
fn source_flags(thing: &Thing<'_>) -> Flags {
    let mut flags = Flags::default()
        .with_if(Flag::Instanced, thing.object.instances.is_some())
        .with_if(
            Flag::Letters,
            thing.part.is_some_and(|it| !it.mesh.letters.is_empty()),
        )
        .with_if(Flag::Billboard, thing.part.is_none());
    if let Some(system) = &thing.object.system {
        flags = flags
            .union(system.layout.flags)
            .with(Flag::Particles)
            .with_if(Flag::Motes, thing.has_motes())
            .with_if(Flag::Disc, system.disc && thing.part.is_none());
    }
    if let (Some(part), Some(material)) = (thing.part, thing.material()) {
        flags = flags.union(materials::model_flags(part, material));
    }
    flags
}

/// With only those of a thing's flags that say where its vertices go.
fn bare_recipe(thing: &Thing<'_>, all_flags: Flags) -> Recipe {
    let placing = [
        Flag::Instanced,
        Flag::Letters,
        Flag::Particles,
        Flag::Model,
        Flag::Skinned,
        Flag::MoreWeights,
        Flag::Copied,
        Flag::Morphed,
    ];
    let of_particles = thing.object.system.as_ref().map(|it| it.layout.flags);
    let mut flags = of_particles.unwrap_or_default().with(Flag::Gbuffer);
    for flag in placing {
        flags = flags.with_if(flag, all_flags.has(flag));
    }
    Recipe::new(EngineFile::Draw, flags)
}

/// Whether colour, roughness and the like are the same all over a draw with these flags.
fn has_even_substance(entries: &[Arc<Entry>], flags: Flags) -> bool {
    let colored_by_vertices = [Flag::Model, Flag::Color, Flag::Colored, Flag::Letters];
    !colored_by_vertices.iter().any(|flag| flags.has(*flag))
        && entries.iter().all(|it| it.module().keeps_substance_even())
}

fn knows_triangles(usage: &Usage) -> bool {
    usage.names(Member::SurfaceEdge) || usage.calls(Service::TriangleRadius)
}

fn can_splat(thing: &Thing<'_>, entries: &[Arc<Entry>]) -> bool {
    let is_large_system = thing
        .object
        .system
        .as_ref()
        .is_some_and(|system| system.count >= SPLAT_FROM);
    // A splatted pixel's neighbours belong to other particles, so nothing may take differences
    // between them.
    let usage = usage_of(entries);
    let takes_differences =
        knows_triangles(&usage) || entries.iter().any(|entry| entry.is_given_a_picture());
    is_large_system
        && thing.part.is_none()
        && (thing.alpha_mode() == AlphaMode::Opaque || thing.has_motes())
        && !takes_differences
}

/// Whether an entry may change a thing's silhouette with no change of its values. The shadow map of
/// such a thing cannot be kept from frame to frame.
fn moves_by_itself(entry: &Entry, alpha_mode: AlphaMode) -> bool {
    let shaping: &[Hook] = match alpha_mode {
        AlphaMode::Mask | AlphaMode::Glass => &[Hook::Vertex, Hook::Surface],
        _ => &[Hook::Vertex],
    };
    let mut functions = shaping.iter().filter_map(|hook| entry.module().hook(*hook));
    functions.any(|function| entry.has_a_moving_texture() || function.usage.calls_any(&CHANGING))
}

/// A wireframe needs the corners of its triangles numbered.
fn drawn_part(files: &mut Files, part: &Part, flags: Flags) -> Part {
    let mut part = part.clone();
    if flags.has(Flag::Wire) {
        part.mesh = files.derive(&part.mesh, (), Mesh::with_corners);
    }
    part
}

/// Only the instances of a solid, smooth mesh that keeps its shape can be drawn coarser.
fn coarser(files: &mut Files, thing: &Thing<'_>, flags: Flags) -> Arc<Vec<Coarse>> {
    let Some(part) = thing.part else {
        return Arc::default();
    };
    let need_the_exact_mesh = [
        Flag::Wire,
        Flag::Skinned,
        Flag::Morphed,
        Flag::Copied,
        Flag::Letters,
    ];
    let can_simplify = flags.has(Flag::Instanced)
        && thing.alpha_mode().is_solid()
        && !thing.object.thin
        && !part.mesh.faceted
        && !need_the_exact_mesh.iter().any(|flag| flags.has(*flag));
    if !can_simplify {
        return Arc::default();
    }
    let mapped = flags.has(Flag::Mapped);
    files.derive(&part.mesh, mapped, |mesh| asset::coarser(mesh, mapped))
}
