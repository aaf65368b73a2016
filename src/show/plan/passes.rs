//! Plans a scene's passes from what its modules use.
//!
//! If nothing reads the G-buffer, there is none: geometry is shaded, and the first run of effects
//! applied, as it is drawn. Otherwise lighting and that run fuse into one pass over the G-buffer.

use std::sync::Arc;

use super::draws::{self, Shading};
use super::lights;
use super::linker::StackLinker;
use super::thing::{self, Thing};
use crate::asset::model::{AlphaMode, MapKind};
use crate::diagnostic::Errors;
use crate::files::Files;
use crate::module::{EngineFile, Flag, Flags, Member, Recipe, Service, Usage};
use crate::show::entry::{Entry, usage_of};
use crate::show::object::Object;
use crate::show::output::{Output, Precision};
use crate::show::scene::Scene;
use crate::show::staging::{Averaging, Draw, EffectPass, GbufferNeed, Stack, Staging};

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

/// Splits effects into runs. One that reads other pixels' colours starts a new run, so the first
/// may be empty. One with feedback also ends its run, so the last may be, too.
pub fn runs(effects: impl IntoIterator<Item = Arc<Entry>>) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut run = Vec::new();
    for effect in effects {
        let usage = effect.module().usage.clone();
        if usage.reads_neighbors() && (runs.is_empty() || !run.is_empty()) {
            runs.push(std::mem::take(&mut run));
        }
        run.push(effect);
        if usage.feeds_back() {
            runs.push(std::mem::take(&mut run));
        }
    }
    runs.push(run);
    runs
}

/// For each run, its number among those that have feedback.
pub fn feedback_numbers(runs: &[Run]) -> Vec<Option<usize>> {
    let mut numbers = 0..;
    let number = |run: &Run| usage_of(run).feeds_back().then(|| numbers.next()).flatten();
    runs.iter().map(number).collect()
}

/// A scene's effects, its tone map and its antialiasing, as passes. There is at least one.
struct Effects {
    runs: Vec<Run>,
    /// The run that encodes the picture as sRGB.
    encoder: usize,
    /// That run holds the tone map alone, so that drawings can be averaged before it.
    tone_maps_apart: bool,
}

impl Effects {
    fn of(scene: &Scene, has_transparency: bool, output: Output) -> Self {
        let mut all = runs(scene.posts.clone());
        // A highlight that is out of focus must be spread before it is clipped, even in a window.
        let has_lens = scene.cameras.iter().any(|camera| camera.has_aperture);
        let tone_maps_apart = output.is_sampled || has_lens;
        let is_tone_mapped = output.precision != Precision::Linear;
        let mut toning = runs(scene.tone_map.clone().filter(|_| is_tone_mapped));
        if tone_maps_apart {
            if all.len() > 1 {
                all.pop_if(|run| run.is_empty());
            }
            all.push(toning.concat());
        } else {
            let last = all.len() - 1;
            all[last].append(&mut toning.remove(0));
            all.append(&mut toning);
        }
        // Transparent things are drawn after the first pass, so that must do nothing but light.
        if has_transparency && (all.len() == 1 || !all[0].is_empty()) {
            all.insert(0, Vec::new());
        }
        let encoder = all.len() - 1;
        let mut finishing = runs(scene.antialias.clone());
        all[encoder].append(&mut finishing.remove(0));
        all.append(&mut finishing);
        Self {
            runs: all,
            encoder,
            tone_maps_apart,
        }
    }

    /// Its numbers count the passes after the first.
    fn averaging(&self) -> Averaging {
        Averaging {
            each: self.encoder - usize::from(self.tone_maps_apart),
            antialias: self.encoder,
        }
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
        let materials = scene.objects.iter().flat_map(Object::material_entries);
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
pub fn plan(
    files: &mut Files,
    scene: &Arc<Scene>,
    demand: GbufferNeed,
    output: Output,
) -> Result<Staging, Errors> {
    let things = thing::things(scene);
    let has_transparency = things.iter().any(|thing| !thing.alpha_mode().is_solid());
    let effects = Effects::of(scene, has_transparency, output);
    let usages = Usages::of(scene, &effects);

    let gbuffer = gbuffer_need(scene, &things, &usages, demand);
    let base = base_recipe(scene, &things, &usages, gbuffer);

    let mut errors = scene.errors.clone();
    let linker = &mut StackLinker::new(files, &scene.path, output, &mut errors);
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
    let mut occlusion = None;
    if scene.ambient_occlusion.is_some() {
        occlusion = linker.program(&Recipe::new(EngineFile::Occlusion, Flags::default()));
    }
    if errors.failed() {
        return Err(errors);
    }
    let shows_a_scene = |draw: &Draw| {
        let mut entries = draw.stack.entries.iter();
        entries.any(|entry| entry.scenes().next().is_some())
    };
    let with_videos = scene.entries().filter(|(_, entry)| entry.has_a_video());
    Ok(Staging {
        screens: (0..draws.len())
            .filter(|it| shows_a_scene(&draws[*it]))
            .collect(),
        with_videos: with_videos
            .map(|(object, entry)| (object, entry.clone()))
            .collect(),
        scene: scene.clone(),
        gbuffer,
        shadows: base.flags.has(Flag::Shadows),
        tinted_shadows: base.flags.has(Flag::TintedShadows),
        occlusion,
        averaging: effects.averaging(),
        draws,
        first_pass: passes.remove(0),
        effects: passes,
        fields,
        systems,
        warnings: errors,
    })
}

fn gbuffer_need(
    scene: &Scene,
    things: &[Thing<'_>],
    usages: &Usages,
    demand: GbufferNeed,
) -> GbufferNeed {
    let reads_depth = |thing: &Thing<'_>| {
        let mode = thing.alpha_mode();
        mode.is_translucent() || mode == AlphaMode::Transmit
    };
    // With the shadows of lamps, it pays to light each pixel only once.
    let is_costly =
        usages.read_shadows() && lights::shadow_flags(&scene.lights).has(Flag::LampShadows);
    let mut need = demand;
    if things.iter().any(reads_depth) || usages.read_the_gbuffer() || is_costly {
        need = need.max(GbufferNeed::Main);
    }
    let needs_extras = |thing: &Thing<'_>| {
        let is_preshaded = thing.alpha_mode().is_solid() && thing.has_layers();
        let mut material = thing.material().into_iter();
        is_preshaded || material.any(|it| it.emissive.may_exceed(0.0) || it.has(MapKind::Occlusion))
    };
    if need == GbufferNeed::Main && (usages.need_extras() || things.iter().any(needs_extras)) {
        need = GbufferNeed::WithExtras;
    }
    need
}

/// The flags and the light count that all programs which draw the scene share.
fn base_recipe(
    scene: &Scene,
    things: &[Thing<'_>],
    usages: &Usages,
    gbuffer: GbufferNeed,
) -> Recipe {
    let mut cameras = scene.cameras.iter();
    let may_be_orthographic = cameras.any(|camera| camera.may_be_orthographic);
    let mut flags = lights::flags(&scene.lights)
        .with_if(Flag::Gbuffer, gbuffer != GbufferNeed::None)
        .with_if(Flag::Extras, gbuffer == GbufferNeed::WithExtras)
        .with_if(Flag::Environment, scene.environment.is_some())
        .with_if(Flag::Occluded, scene.ambient_occlusion.is_some())
        .with_if(Flag::Derivatives, usages.lighting.takes_derivatives)
        .with_if(Flag::Perspective, !may_be_orthographic);
    if usages.read_shadows() {
        flags = flags.union(lights::shadow_flags(&scene.lights));
    }
    let is_tinted = flags.has(Flag::Shadows) && things.iter().any(Thing::tints_shadows);
    let lamps = scene.lights.iter().filter_map(|light| light.lamp_kind());
    Recipe {
        light_count: lamps.count(),
        ..Recipe::new(
            EngineFile::Draw,
            flags.with_if(Flag::TintedShadows, is_tinted),
        )
    }
}

/// One for each run of effects. The first also lights the G-buffer and fills in the background.
fn passes(
    linker: &mut StackLinker<'_>,
    scene: &Scene,
    base: &Recipe,
    effects: &Effects,
) -> Vec<EffectPass> {
    let mut passes = Vec::new();
    let feedback = feedback_numbers(&effects.runs);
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
        let mut on_the_sky = scene.sky.iter().chain(run);
        let has_even_sky = index == 0 && on_the_sky.all(|it| it.module().only_maps_colors());
        let flags = base.flags.union(effects.flags(index));
        let recipe = Recipe {
            file,
            flags: flags.with_if(Flag::EvenSky, has_even_sky),
            ..base.clone()
        };
        if let Some(stack) = linker.stack(recipe, entries) {
            passes.push(EffectPass {
                stack,
                finished: index >= effects.encoder,
                feedback: feedback[index],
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
