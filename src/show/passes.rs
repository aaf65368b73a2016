//! Plans a scene's passes from what its modules can reach, and links a program for each.
//!
//! If nothing reads the G-buffer, there is none: geometry is shaded, and the first run of effects
//! applied, as it is drawn. Otherwise lighting and that run fuse into one pass over the G-buffer.

use std::sync::Arc;

use super::{Argument, Cloud, Entry, LightKind, Object, Scene, System};
use crate::asset::model::{AlphaMode, Material, Part};
use crate::asset::{Mesh, Topology};
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::files::Files;
use crate::module::{Library, Program, Recipe};

/// The members of `Pixel` that come from the G-buffer.
const GEOMETRY: [&str; 6] = [".depth", ".position", ".normal", ".outline", ".mask", ".sky"];
const DERIVATIVES: [&str; 9] = ["dpdx", "dpdy", "fwidth", "dpdxFine", "dpdyFine", "fwidthFine", "dpdxCoarse", "dpdyCoarse", "fwidthCoarse"];

/// Fewer particles than this are drawn as quads sooner than a splat buffer is cleared.
const SPLAT_FROM: u32 = 2048;

/// A program, and the entries whose values it reads.
#[derive(Clone, Debug)]
pub struct Stack {
    pub program: Arc<Program>,
    pub entries: Vec<Arc<Entry>>,
    /// The points of the entries' shapes, in order.
    pub clouds: Arc<Vec<Arc<Cloud>>>,
}

impl Stack {
    pub fn link(files: &mut Files, library: &Library, recipe: Recipe, entries: Vec<Arc<Entry>>) -> Result<Self> {
        let program = library.link(files, &Recipe { parts: entries.iter().map(|entry| entry.part.clone()).collect(), ..recipe })?;
        let shapes = entries
            .iter()
            .flat_map(|entry| &entry.arguments)
            .filter_map(|argument| if let Argument::Shape(cloud, _) = argument { Some(cloud.clone()) } else { None });
        let clouds: Vec<Arc<Cloud>> = shapes.collect();
        let clouds = files.memo(clouds.iter().map(Arc::as_ptr).collect::<Vec<_>>(), |_| Ok::<_, Diagnostic>(clouds.clone()))?;
        Ok(Self { program, entries, clouds })
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        mention(&self.entries, words)
    }
}

fn mention<'a>(entries: impl IntoIterator<Item = &'a Arc<Entry>>, words: &[&str]) -> bool {
    entries.into_iter().any(|entry| entry.part.module.mentions(words))
}

/// One fullscreen pass of fused effects.
#[derive(Clone, Debug)]
pub struct Stage {
    pub stack: Stack,
    /// It writes the finished, 8-bit picture rather than linear light.
    pub finished: bool,
}

impl Stage {
    pub fn blurs(&self) -> bool {
        self.stack.mentions(&["input_blurred"])
    }
}

/// Splits effects into runs. Only one that reads other pixels' colours starts a new run, so the first may be empty.
pub fn runs(effects: impl IntoIterator<Item = Arc<Entry>>) -> Vec<Vec<Arc<Entry>>> {
    let mut runs = vec![Vec::new()];
    for effect in effects {
        match runs.last_mut().filter(|_| !effect.part.module.mentions(&["input_color", "input_blurred"])) {
            Some(run) => run.push(effect),
            None => runs.push(vec![effect]),
        }
    }
    runs
}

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
}

/// What must be left in the G-buffer when a scene has been drawn.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Demand {
    pub gbuffer: bool,
    pub mask: bool,
}

/// A scene with its passes planned and its programs linked.
#[derive(Debug)]
pub struct Staging {
    pub scene: Arc<Scene>,
    pub gbuffer: bool,
    /// The G-buffer's second texture: emissive, mask and occlusion.
    pub extras: bool,
    pub shadows: bool,
    pub draws: Vec<Draw>,
    /// The first lights the G-buffer and fills in the background; each later one reads the one before.
    pub stages: Vec<Stage>,
    /// One for each of the scene's fields.
    pub fields: Vec<Stack>,
    /// Each particle system's object, and its simulation.
    pub systems: Vec<(usize, Stack)>,
}

struct Planner<'a> {
    files: &'a mut Files,
    library: Library,
    scene: &'a Scene,
    /// The flags and light count that all of the scene's programs share.
    base: Recipe,
    /// Lighting and the first run of effects, if geometry is shaded as it is drawn.
    forward: Option<(Vec<Arc<Entry>>, Vec<&'static str>)>,
    errors: Errors,
}

fn alpha_mode(object: &Object, part: Option<&Part>) -> AlphaMode {
    object.alpha_mode.or(part.and_then(|part| part.material.as_ref()).map(|material| material.alpha_mode)).unwrap_or_default()
}

/// An object's parts; for camera-facing particles, one `None`.
fn parts(object: &Object) -> Vec<Option<&Part>> {
    match (&object.geometry, &object.system) {
        (_, Some(system)) if system.count == 0 => Vec::new(),
        (Some(geometry), _) => geometry.parts.iter().map(Some).collect(),
        (None, system) => system.iter().map(|_| None).collect(),
    }
}

pub fn plan(files: &mut Files, scene: &Arc<Scene>, demand: Demand) -> Result<Staging, Errors> {
    let materials =
        || scene.objects.iter().flat_map(|object| object.material.iter().chain(object.materials.iter().flat_map(|(_, stack)| stack)));
    let all_parts = || scene.objects.iter().flat_map(|object| parts(object).into_iter().map(move |part| (object, part)));
    let layered = all_parts().any(|(object, part)| !alpha_mode(object, part).is_solid());

    let mut runs = runs(scene.posts.iter().chain(&scene.tone_map).cloned());
    if layered && (runs.len() == 1 || !runs[0].is_empty()) {
        // Transparent things are drawn between the lighting and the first effect.
        runs.insert(0, Vec::new());
    }
    let encoder = runs.len() - 1;
    let mut finishing = self::runs(scene.antialias.clone()).into_iter();
    runs[encoder].extend(finishing.next().into_iter().flatten());
    runs.extend(finishing);
    let effects = || runs.iter().flatten().chain(&scene.sky);
    let gbuffer = demand.gbuffer || layered || mention(effects(), &["pixel_at"]) || mention(runs[1..].iter().flatten(), &GEOMETRY);
    let glows = |material: &Material| material.emissive != glam::Vec3::ZERO || material.slots[3].is_some();
    let extras = gbuffer
        && (demand.mask
            || mention(effects(), &[".mask"])
            || mention(materials(), &[".emissive=", ".occlusion=", "Surface(", "&"])
            || all_parts().any(|(_, part)| part.and_then(|part| part.material.as_deref()).is_some_and(glows)));
    let lit = || scene.lights.iter().map(|light| &light.kind);
    let shadows = lit().any(|kind| matches!(kind, LightKind::Sun { shadows: Some(_), .. }))
        && mention(effects().chain(materials()).chain(&scene.lighting), &["shadow("]);
    let base = Recipe { light_count: lit().filter(|kind| !matches!(kind, LightKind::Ambient { .. })).count(), ..Recipe::default() }
        .flag("gbuffer", gbuffer)
        .flag("extras", extras)
        .flag("shadows", shadows)
        .flag("environment", scene.environment.is_some())
        .flag("perspective", !scene.camera.may_be_orthographic)
        .flag("ambient", lit().any(|kind| matches!(kind, LightKind::Ambient { .. })))
        .flag("hemisphere", lit().any(|kind| matches!(kind, LightKind::Ambient { ground: Some(_) })))
        .flag("local_lights", lit().any(|kind| matches!(kind, LightKind::Local { .. })));

    let finish = |index: usize| Recipe::default().flag("encode", index == encoder).flag("finished", index >= encoder).flags;
    let forward = (!gbuffer).then(|| (scene.lighting.iter().chain(&runs[0]).cloned().collect(), finish(0)));
    let mut planner = Planner { files, library: Library::of(&scene.path), scene, base, forward, errors: scene.errors.clone() };
    let stages: Vec<Option<Stage>> = (runs.iter().enumerate())
        .map(|(index, run)| {
            let first = scene.sky.iter().chain(scene.lighting.iter().filter(|_| gbuffer)).filter(|_| index == 0);
            let stack =
                planner.link(if index == 0 { "lighting" } else { "effects" }, &finish(index), first.chain(run).cloned().collect())?;
            Some(Stage { stack, finished: index >= encoder })
        })
        .collect();
    let (draws, fields, systems) = (planner.draws(), planner.fields(), planner.systems());
    match (stages.into_iter().collect(), planner.errors) {
        (Some(stages), errors) if !errors.failed() => {
            Ok(Staging { scene: scene.clone(), gbuffer, extras, shadows, draws, stages, fields, systems })
        }
        (_, errors) => Err(errors),
    }
}

impl Planner<'_> {
    fn link(&mut self, entry: &'static str, flags: &[&'static str], entries: Vec<Arc<Entry>>) -> Option<Stack> {
        let shared = if matches!(entry, "field" | "particles") { Recipe::default() } else { self.base.clone() };
        let recipe = Recipe { entry, flags: [&shared.flags, flags].concat(), ..shared };
        Stack::link(self.files, &self.library, recipe, entries).map_err(|error| self.errors.push(error)).ok()
    }

    fn fields(&mut self) -> Vec<Stack> {
        let scene = self.scene;
        let link = |field: &super::Field| {
            self.link("field", &Recipe::default().flag("obstacles", !field.obstacles.is_empty()).flags, field.modules.clone())
        };
        scene.fields.iter().filter_map(link).collect()
    }

    fn systems(&mut self) -> Vec<(usize, Stack)> {
        let systems = self.scene.objects.iter().enumerate().filter_map(|(index, object)| Some((index, object.system.as_ref()?)));
        systems
            .filter_map(|(index, system)| {
                Some((index, self.link("particles", &[system.layout().0, vec!["simulating"]].concat(), system.modules.clone())?))
            })
            .collect()
    }

    fn draws(&mut self) -> Vec<Draw> {
        let (scene, mirrors) = (self.scene, self.scene.may_mirror());
        let each = scene.objects.iter().enumerate().flat_map(|(index, object)| parts(object).into_iter().map(move |part| (index, part)));
        each.filter_map(|(index, part)| self.draw(index, part, mirrors[index])).collect()
    }

    fn draw(&mut self, index: usize, part: Option<&Part>, mirrors: bool) -> Option<Draw> {
        let object = &self.scene.objects[index];
        let (material, alpha_mode) = (part.and_then(|part| part.material.as_deref()), alpha_mode(object, part));
        let own = object
            .materials
            .iter()
            .filter(|(name, _)| material.is_some_and(|material| material.name == *name))
            .flat_map(|(_, stack)| stack);
        let mut entries: Vec<Arc<Entry>> = object.material.iter().chain(own).cloned().collect();
        let (deforms, wire) = (entries.iter().any(|entry| entry.part.module.hook("vertex").is_some()), mention(&entries, &[".edge"]));
        // A splatted pixel's neighbours belong to other particles, so nothing may take differences between them.
        let textured = entries.iter().any(|entry| {
            entry
                .given()
                .zip(&entry.part.given)
                .any(|((_, argument), given)| *given && matches!(argument, Argument::Texture(super::Texture::Picture(_))))
        });
        let many = object.system.as_ref().is_some_and(|system| system.count >= SPLAT_FROM);
        let splats =
            many && part.is_none() && alpha_mode == AlphaMode::Opaque && !(deforms || wire || textured || mention(&entries, &DERIVATIVES));
        let may_mirror = mirrors
            || object.geometry.as_ref().zip(part).is_some_and(|(geometry, part)| {
                let placed = geometry.model.matrices(part, &geometry.rest).into_iter().chain([geometry.rest.matrices[part.node]]);
                geometry.clip.is_some_and(|clip| geometry.model.clips[clip].mirrors())
                    || placed.into_iter().any(|matrix| matrix.determinant() < 0.0)
            });
        let two_sided = part.is_none() || object.two_sided.or(material.map(|material| material.two_sided)).unwrap_or(false);
        let materials = entries.iter().chain(&self.scene.lighting);
        let mut recipe = Recipe::default()
            .flag("cutout", alpha_mode == AlphaMode::Mask)
            .flag("transmit", alpha_mode == AlphaMode::Transmit)
            .flag("translucent", matches!(alpha_mode, AlphaMode::Blend | AlphaMode::Add))
            .flag("additive", alpha_mode == AlphaMode::Add)
            .flag("two_sided", two_sided && part.is_some())
            .flag("mirrors", may_mirror && part.is_some())
            .flag(
                "colored",
                entries.iter().filter_map(|entry| entry.part.module.hook("vertex")).any(|hook| hook.mentions(&[".color=", "&", "Vertex("])),
            )
            .flag("wire", wire)
            .flag(
                "mapped",
                material.is_some_and(|material| material.slots.iter().any(Option::is_some))
                    || part.is_none()
                    || mention(materials, &[".uv", ".mesh_uv"]),
            )
            .flag("local", mention(&entries, &[".local"]))
            .flag("instanced", object.instances.is_some())
            .flag("billboard", part.is_none())
            .flag("splats", splats);
        if let Some(system) = &object.system {
            recipe = recipe.flag("particles", true).flag("disc", system.disc && part.is_none());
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
            None => entries.extend(self.scene.lighting.iter().filter(|_| !alpha_mode.is_solid()).cloned()),
        }
        let splat = if splats {
            self.link(
                "splat",
                &recipe.clone().flag("resolving", true).flag("crowded", object.system.as_ref().is_some_and(System::is_crowded)).flags,
                entries.clone(),
            )
        } else {
            None
        };
        let part = part.map(|part| if wire { self.with_corners(part) } else { part.clone() });
        Some(Draw {
            object: index,
            part,
            stack: self.link("draw", &recipe.flags, entries)?,
            alpha_mode,
            two_sided,
            may_mirror,
            deforms,
            splat,
        })
    }

    fn with_corners(&mut self, part: &Part) -> Part {
        // The original is kept with the copy, so that its address is not reused for another mesh.
        let pair = self.files.memo(Arc::as_ptr(&part.mesh), |_| {
            Ok::<(Arc<Mesh>, Arc<Mesh>), std::convert::Infallible>((part.mesh.clone(), Arc::new(part.mesh.with_corners())))
        });
        let Ok(pair) = pair;
        part.with_mesh(pair.1.clone())
    }
}

fn model_flags(recipe: Recipe, part: &Part, material: &Material) -> Recipe {
    let triangles = part.mesh.topology == Topology::Triangles;
    let recipe = Material::SLOTS.iter().zip(&material.slots).fold(recipe, |recipe, ((name, _), slot)| recipe.flag(name, slot.is_some()));
    recipe
        .flag("model", true)
        .flag("faceted", part.mesh.faceted && triangles)
        .flag("unlit", material.unlit || part.mesh.faceted && !triangles)
        .flag("skinned", part.skin.is_some())
        .flag("copied", !part.copies.is_empty())
        .flag("morphed", part.mesh.morph_count > 0)
}
