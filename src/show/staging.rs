//! A scene with its passes planned and its programs linked.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use glam::Vec3;

use super::entry::Entry;
use super::geometry::Cloud;
use super::particles::System;
use super::scene::Scene;
use crate::anim::Anchor;
use crate::asset::Coarse;
use crate::asset::model::{AlphaMode, Material, Part};
use crate::diagnostic::Errors;
use crate::module::{Hook, Program, Service};

/// A program, and the entries whose values it reads.
#[derive(Clone, Debug)]
pub struct Stack {
    pub program: Arc<Program>,
    /// For a simulation that reads pointers, the program for when there are several. It is slower.
    pub with_fingers: Option<Arc<Program>>,
    pub entries: Vec<Arc<Entry>>,
    /// The points of the entries' shapes, in order.
    pub clouds: Arc<Vec<Arc<Cloud>>>,
}

impl Stack {
    pub fn program_for(&self, pointer_count: usize) -> &Arc<Program> {
        match &self.with_fingers {
            Some(program) if pointer_count > 1 => program,
            _ => &self.program,
        }
    }

    pub fn calls(&self, service: Service) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.module().usage.calls(service))
    }

    pub fn has(&self, hook: Hook) -> bool {
        self.entries.iter().any(|entry| entry.module().has(hook))
    }

    pub fn reads_a_field(&self) -> bool {
        self.entries.iter().any(|entry| entry.reads_a_field())
    }
}

/// One fullscreen pass of fused effects.
#[derive(Clone, Debug)]
pub struct EffectPass {
    pub stack: Stack,
    /// It writes the finished picture rather than linear light.
    pub finished: bool,
    /// If it reads what it gave a step ago, its number among such passes.
    pub feedback: Option<usize>,
}

impl EffectPass {
    /// Whether it reads blur levels of its input.
    pub fn blurs(&self) -> bool {
        self.stack.calls(Service::InputBlurred) || self.stack.calls(Service::InputWithAlpha)
    }
}

/// One part of one object, or a system's camera-facing particles.
#[derive(Debug)]
pub struct Draw {
    pub object: usize,
    /// `None` for camera-facing particles.
    pub part: Option<Part>,
    pub stack: Stack,
    /// Draws only where it is, if its stack has no say in that. Many draws share one.
    pub bare: Option<Arc<Program>>,
    pub alpha_mode: AlphaMode,
    /// Whether it leaves out some pixels of its triangles, so that even its shadow needs shading.
    pub discards: bool,
    pub two_sided: bool,
    /// It is glass that may blur what lies behind it.
    pub is_frosted: bool,
    /// Which side is the front is known only as it is drawn, so the shader culls.
    pub may_mirror: bool,
    /// Whether a vertex hook moves it, so that its bounds say nothing.
    pub deforms: bool,
    /// Whether a hook that shapes it reads anything besides its own values.
    pub moves_by_itself: bool,
    /// Draws the particles that cover only a few pixels from compute.
    pub splat: Option<Stack>,
    /// Lines that are drawn with a thin mesh, so that it never falls between pixels.
    pub spines: Option<Arc<Vec<u32>>>,
    /// Its particles are drawn by the share of each pixel that they cover.
    pub has_motes: bool,
    /// What its instances may be drawn with instead, from fine to coarse.
    pub coarser: Arc<Vec<Coarse>>,
    /// `Mesh::uv_reach`, if its texts and SVG are drawn only as large as they are seen.
    pub uv_reach: Option<[Vec3; 2]>,
    /// Kept once a ray has needed them.
    pub(super) triangles_at_rest: OnceLock<Vec<[Vec3; 3]>>,
}

impl Draw {
    /// Its object, and its part's node.
    pub fn anchor(&self) -> Anchor {
        Anchor {
            object: self.object,
            node: self.part.as_ref().map(|part| part.node),
        }
    }

    /// The material from the model's file.
    pub fn material(&self) -> Option<&Material> {
        self.part.as_ref()?.material.as_deref()
    }
}

/// How much of a G-buffer there is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GbufferNeed {
    #[default]
    None,
    Main,
    /// Also the second texture: emissive, mask and occlusion.
    WithExtras,
}

/// Where among a scene's `effects` the drawings of one frame are averaged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Averaging {
    /// So many passes run for each drawing, and the rest once, on the mean.
    pub each: usize,
    /// The passes from this one on are the antialiasing.
    pub antialias: usize,
}

impl Averaging {
    /// Whether the mean is taken before the tone map.
    pub fn is_of_light(self) -> bool {
        self.each < self.antialias
    }
}

#[derive(Debug)]
pub struct Staging {
    pub scene: Arc<Scene>,
    pub gbuffer: GbufferNeed,
    pub shadows: bool,
    /// Glass colours those shadows.
    pub tinted_shadows: bool,
    /// What works out the ambient occlusion, if there is any.
    pub occlusion: Option<Arc<Program>>,
    pub averaging: Averaging,
    pub draws: Vec<Draw>,
    /// Those of the draws that show another scene.
    pub screens: Vec<usize>,
    /// The entries that play a video, as `Scene::entries` gives them.
    pub with_videos: Vec<(Option<usize>, Arc<Entry>)>,
    /// Lights the G-buffer and fills in the background, and may run the first effects.
    pub first_pass: EffectPass,
    /// Each reads the picture that the pass before it left.
    pub effects: Vec<EffectPass>,
    /// One for each of the scene's fields.
    pub fields: Vec<Stack>,
    /// Each particle system's object, and its simulation.
    pub systems: Vec<(usize, Stack)>,
    pub(super) warnings: Errors,
}

impl Staging {
    /// Whether a pointer can be over a draw: it answers one, or it is a mesh that hides
    /// those. `answering` is from `Show::answering`.
    pub fn meets_pointer(&self, draw: &Draw, answering: &BTreeSet<Anchor>) -> bool {
        let is_a_system = self.scene.objects[draw.object].system.is_some();
        let hides = draw.alpha_mode.is_solid() || draw.alpha_mode == AlphaMode::Glass;
        (hides && !is_a_system) || self.answers(draw, answering)
    }

    /// Whether a draw is part of something that answers the pointer.
    pub fn answers(&self, draw: &Draw, answering: &BTreeSet<Anchor>) -> bool {
        let mut lineage = self.scene.lineage(draw.anchor());
        lineage.any(|anchor| answering.contains(&anchor))
    }

    /// The stacks of the fields, and then those of the particle systems.
    pub fn simulation_stacks(&self) -> impl Iterator<Item = &Stack> {
        let of_systems = self.systems.iter().map(|(_, stack)| stack);
        self.fields.iter().chain(of_systems)
    }

    /// Each particle system, with its object's index and its simulation.
    pub fn simulated_systems(&self) -> impl Iterator<Item = (usize, &System, &Stack)> {
        self.systems.iter().filter_map(|(object, stack)| {
            let system = self.scene.objects[*object].system.as_ref()?;
            Some((*object, system, stack))
        })
    }
}
