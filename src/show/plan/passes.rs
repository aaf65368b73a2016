//! Plans a scene's passes from what its modules use.
//!
//! If nothing reads the G-buffer, there is none: geometry is shaded, and the first run of effects
//! applied, as it is drawn. Otherwise lighting and that run fuse into one pass over the G-buffer.

use std::sync::Arc;

use glam::Vec3;

use super::draws::{self, Shading};
use super::linker::StackLinker;
use crate::diagnostic::Errors;
use crate::files::Files;
use crate::module::{EngineFile, Flag, Flags, Member, Recipe, Service, Usage};
use crate::show::entry::{Entry, usage_of};
use crate::show::scene::{LightKind, Scene};
use crate::show::staging::{EffectPass, GbufferNeed, Stack, Staging};

/// The members of `Pixel` that come from the G-buffer.
const GEOMETRY: [Member; 6] = [
    Member::PixelDepth,
    Member::PixelPosition,
    Member::PixelNormal,
    Member::PixelOutline,
    Member::PixelMask,
    Member::PixelSky,
];

/// Effects that fuse into one pass.
pub type Run = Vec<Arc<Entry>>;

/// Splits effects into runs. Only one that reads other pixels' colours starts a new run, so the
/// first may be empty.
pub fn runs(effects: impl IntoIterator<Item = Arc<Entry>>) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut run = Vec::new();
    for effect in effects {
        if effect
            .module()
            .usage
            .calls_any(&[Service::InputColor, Service::InputBlurred])
        {
            runs.push(std::mem::take(&mut run));
        }
        run.push(effect);
    }
    runs.push(run);
    runs
}

/// A scene's effects, its tone map and its antialiasing, as passes. There is at least one.
struct Effects {
    runs: Vec<Run>,
    /// The run that encodes the picture as sRGB.
    encoder: usize,
}

impl Effects {
    fn of(scene: &Scene, has_transparency: bool) -> Self {
        let mut all = runs(scene.posts.iter().chain(&scene.tone_map).cloned());
        // Transparent things are drawn after the first pass, so that must do nothing but light.
        if has_transparency && (all.len() == 1 || !all[0].is_empty()) {
            all.insert(0, Vec::new());
        }
        let encoder = all.len() - 1;
        let mut finishing = runs(scene.antialias.clone());
        all[encoder].append(&mut finishing.remove(0));
        all.append(&mut finishing);
        Self { runs: all, encoder }
    }

    /// How a run's pass stores its colours.
    fn flags(&self, run: usize) -> Flags {
        Flags::default()
            .with_if(Flag::Encode, run == self.encoder)
            .with_if(Flag::Finished, run >= self.encoder)
    }
}

/// What a scene's modules use.
struct Usages {
    materials: Usage,
    lighting: Usage,
    /// With the background.
    effects: Usage,
    /// Only the effects that come after the first pass.
    later_effects: Usage,
}

impl Usages {
    fn of(scene: &Scene, effects: &Effects) -> Self {
        let materials = scene.objects.iter().flat_map(|object| {
            object
                .material
                .iter()
                .chain(object.materials.values().flatten())
        });
        Self {
            materials: usage_of(materials),
            lighting: usage_of(&scene.lighting),
            effects: usage_of(effects.runs.iter().flatten().chain(&scene.sky)),
            later_effects: usage_of(effects.runs[1..].iter().flatten()),
        }
    }

    fn read_the_gbuffer(&self) -> bool {
        self.effects.calls(Service::PixelAt) || self.later_effects.names_any(&GEOMETRY)
    }

    fn need_extras(&self) -> bool {
        self.effects.names(Member::PixelMask)
            || self.materials.writes(Member::SurfaceEmissive)
            || self.materials.writes(Member::SurfaceOcclusion)
    }

    fn read_shadows(&self) -> bool {
        [&self.materials, &self.lighting, &self.effects]
            .iter()
            .any(|usage| usage.calls(Service::Shadow))
    }
}

/// `demand` is what must be left of the G-buffer when the scene has been drawn.
pub fn plan(files: &mut Files, scene: &Arc<Scene>, demand: GbufferNeed) -> Result<Staging, Errors> {
    let things = draws::things(scene);
    let has_transparency = things.iter().any(|thing| !thing.alpha_mode().is_solid());
    let effects = Effects::of(scene, has_transparency);
    let usages = Usages::of(scene, &effects);

    let mut gbuffer = demand;
    if has_transparency || usages.read_the_gbuffer() {
        gbuffer = gbuffer.max(GbufferNeed::Main);
    }
    let mut materials = things.iter().filter_map(|thing| thing.material());
    let models_need_extras = materials
        .any(|material| material.emissive != Vec3::ZERO || material.occlusion_map.is_some());
    if gbuffer == GbufferNeed::Main && (usages.need_extras() || models_need_extras) {
        gbuffer = GbufferNeed::WithExtras;
    }
    let has_casting_sun = scene.lights.iter().any(|light| {
        matches!(
            light.kind,
            LightKind::Sun {
                shadows: Some(_),
                ..
            }
        )
    });
    let shadows = has_casting_sun && usages.read_shadows();
    let base = base_recipe(scene, gbuffer, shadows);

    let mut errors = scene.errors.clone();
    let linker = &mut StackLinker::new(files, &scene.path, &mut errors);
    let mut passes = passes(linker, scene, &base, &effects);
    let shading = match gbuffer {
        GbufferNeed::None => Shading::Forward {
            effects: &effects.runs[0],
            flags: effects.flags(0),
        },
        _ => Shading::Deferred,
    };
    let draws = draws::plan(linker, scene, &things, &base, shading);
    let fields = fields(linker, scene);
    let systems = systems(linker, scene);
    if errors.failed() {
        return Err(errors);
    }
    Ok(Staging {
        scene: scene.clone(),
        gbuffer,
        shadows,
        draws,
        first_pass: passes.remove(0),
        effects: passes,
        fields,
        systems,
        warnings: errors,
    })
}

/// The flags and the light count that all programs which draw the scene share.
fn base_recipe(scene: &Scene, gbuffer: GbufferNeed, shadows: bool) -> Recipe {
    let mut cameras = scene.cameras.iter();
    let may_be_orthographic = cameras.any(|camera| camera.may_be_orthographic);
    let flags = Flags::default()
        .with_if(Flag::Gbuffer, gbuffer != GbufferNeed::None)
        .with_if(Flag::Extras, gbuffer == GbufferNeed::WithExtras)
        .with_if(Flag::Shadows, shadows)
        .with_if(Flag::Environment, scene.environment.is_some())
        .with_if(Flag::Perspective, !may_be_orthographic);
    let mut recipe = Recipe::new(EngineFile::Draw, flags);
    for light in &scene.lights {
        match &light.kind {
            LightKind::Sun { .. } => recipe.light_count += 1,
            LightKind::Local { .. } => {
                recipe.light_count += 1;
                recipe.flags = recipe.flags.with(Flag::LocalLights);
            }
            LightKind::Ambient { ground } => {
                recipe.flags = recipe
                    .flags
                    .with(Flag::Ambient)
                    .with_if(Flag::Hemisphere, ground.is_some());
            }
        }
    }
    recipe
}

/// One for each run of effects. The first also lights the G-buffer and fills in the background.
fn passes(
    linker: &mut StackLinker<'_>,
    scene: &Scene,
    base: &Recipe,
    effects: &Effects,
) -> Vec<EffectPass> {
    let mut passes = Vec::new();
    for (index, run) in effects.runs.iter().enumerate() {
        let mut file = EngineFile::Effects;
        let mut entries = Vec::new();
        if index == 0 {
            file = EngineFile::Lighting;
            entries.extend_from_slice(&scene.sky);
            if base.flags.has(Flag::Gbuffer) {
                entries.extend(scene.lighting.clone());
            }
        }
        entries.extend_from_slice(run);
        let recipe = Recipe {
            file,
            flags: base.flags.union(effects.flags(index)),
            ..base.clone()
        };
        if let Some(stack) = linker.stack(recipe, entries) {
            passes.push(EffectPass {
                stack,
                finished: index >= effects.encoder,
            });
        }
    }
    passes
}

fn fields(linker: &mut StackLinker<'_>, scene: &Scene) -> Vec<Stack> {
    let mut stacks = Vec::new();
    for field in &scene.fields {
        let flags = Flags::default().with_if(Flag::Obstacles, !field.obstacles.is_empty());
        stacks.extend(linker.stack(Recipe::new(EngineFile::Field, flags), field.modules.clone()));
    }
    stacks
}

fn systems(linker: &mut StackLinker<'_>, scene: &Scene) -> Vec<(usize, Stack)> {
    let mut stacks = Vec::new();
    for (index, object) in scene.objects.iter().enumerate() {
        let Some(system) = &object.system else {
            continue;
        };
        let recipe = Recipe::new(
            EngineFile::Particles,
            system.layout.flags.with(Flag::Simulating),
        );
        if let Some(stack) = linker.stack(recipe, system.modules.clone()) {
            stacks.push((index, stack));
        }
    }
    stacks
}
