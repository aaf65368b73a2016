//! Plans a scene's passes from what its modules can reach, and links a program for each.
//!
//! If nothing reads the G-buffer, there is none: geometry is shaded, and the first run of effects
//! applied, as it is drawn. Otherwise lighting and that run fuse into one pass over the G-buffer.

use std::sync::Arc;

use super::draws::{Draw, alpha_mode, parts};
use super::{Argument, Cloud, Entry, LightKind, Scene};
use crate::asset::model::Material;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::files::Files;
use crate::module::{Library, Program, Recipe};

/// The members of `Pixel` that come from the G-buffer.
const GEOMETRY: [&str; 6] = [
    ".depth",
    ".position",
    ".normal",
    ".outline",
    ".mask",
    ".sky",
];

/// A program, and the entries whose values it reads.
#[derive(Clone, Debug)]
pub struct Stack {
    pub program: Arc<Program>,
    pub entries: Vec<Arc<Entry>>,
    /// The points of the entries' shapes, in order.
    pub clouds: Arc<Vec<Arc<Cloud>>>,
}

impl Stack {
    pub fn link(
        files: &mut Files,
        library: &Library,
        recipe: Recipe,
        entries: Vec<Arc<Entry>>,
    ) -> Result<Self> {
        let program = library.link(
            files,
            &Recipe {
                parts: entries.iter().map(|entry| entry.part.clone()).collect(),
                ..recipe
            },
        )?;
        let shapes = entries
            .iter()
            .flat_map(|entry| &entry.arguments)
            .filter_map(|argument| {
                if let Argument::Shape(cloud, _) = argument {
                    Some(cloud.clone())
                } else {
                    None
                }
            });
        let clouds: Vec<Arc<Cloud>> = shapes.collect();
        let clouds = files.memo(clouds.iter().map(Arc::as_ptr).collect::<Vec<_>>(), |_| {
            Ok::<_, Diagnostic>(clouds.clone())
        })?;
        Ok(Self {
            program,
            entries,
            clouds,
        })
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        mention(&self.entries, words)
    }
}

pub(super) fn mention<'a>(
    entries: impl IntoIterator<Item = &'a Arc<Entry>>,
    words: &[&str],
) -> bool {
    entries
        .into_iter()
        .any(|entry| entry.part.module.mentions(words))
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
        match runs.last_mut().filter(|_| {
            !effect
                .part
                .module
                .mentions(&["input_color", "input_blurred"])
        }) {
            Some(run) => run.push(effect),
            None => runs.push(vec![effect]),
        }
    }
    runs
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

pub(super) struct Planner<'a> {
    pub files: &'a mut Files,
    library: Library,
    pub scene: &'a Scene,
    /// The flags and light count that all of the scene's programs share.
    base: Recipe,
    /// Lighting and the first run of effects, if geometry is shaded as it is drawn.
    pub forward: Option<(Vec<Arc<Entry>>, Vec<&'static str>)>,
    errors: Errors,
}

pub fn plan(files: &mut Files, scene: &Arc<Scene>, demand: Demand) -> Result<Staging, Errors> {
    let materials = || {
        scene.objects.iter().flat_map(|object| {
            object
                .material
                .iter()
                .chain(object.materials.iter().flat_map(|(_, stack)| stack))
        })
    };
    let all_parts = || {
        scene
            .objects
            .iter()
            .flat_map(|object| parts(object).into_iter().map(move |part| (object, part)))
    };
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
    let gbuffer = demand.gbuffer
        || layered
        || mention(effects(), &["pixel_at"])
        || mention(runs[1..].iter().flatten(), &GEOMETRY);
    let glows =
        |material: &Material| material.emissive != glam::Vec3::ZERO || material.slots[3].is_some();
    let extras = gbuffer
        && (demand.mask
            || mention(effects(), &[".mask"])
            || mention(materials(), &[".emissive=", ".occlusion=", "Surface(", "&"])
            || all_parts().any(|(_, part)| {
                part.and_then(|part| part.material.as_deref())
                    .is_some_and(glows)
            }));
    let lit = || scene.lights.iter().map(|light| &light.kind);
    let shadows = lit().any(|kind| {
        matches!(
            kind,
            LightKind::Sun {
                shadows: Some(_),
                ..
            }
        )
    }) && mention(
        effects().chain(materials()).chain(&scene.lighting),
        &["shadow("],
    );
    let base = Recipe {
        light_count: lit()
            .filter(|kind| !matches!(kind, LightKind::Ambient { .. }))
            .count(),
        ..Recipe::default()
    }
    .flag("gbuffer", gbuffer)
    .flag("extras", extras)
    .flag("shadows", shadows)
    .flag("environment", scene.environment.is_some())
    .flag("perspective", !scene.camera.may_be_orthographic)
    .flag(
        "ambient",
        lit().any(|kind| matches!(kind, LightKind::Ambient { .. })),
    )
    .flag(
        "hemisphere",
        lit().any(|kind| matches!(kind, LightKind::Ambient { ground: Some(_) })),
    )
    .flag(
        "local_lights",
        lit().any(|kind| matches!(kind, LightKind::Local { .. })),
    );

    let finish = |index: usize| {
        Recipe::default()
            .flag("encode", index == encoder)
            .flag("finished", index >= encoder)
            .flags
    };
    let forward = (!gbuffer).then(|| {
        (
            scene.lighting.iter().chain(&runs[0]).cloned().collect(),
            finish(0),
        )
    });
    let mut planner = Planner {
        files,
        library: Library::of(&scene.path),
        scene,
        base,
        forward,
        errors: scene.errors.clone(),
    };
    let stages: Vec<Option<Stage>> = (runs.iter().enumerate())
        .map(|(index, run)| {
            let first = scene
                .sky
                .iter()
                .chain(scene.lighting.iter().filter(|_| gbuffer))
                .filter(|_| index == 0);
            let stack = planner.link(
                if index == 0 { "lighting" } else { "effects" },
                &finish(index),
                first.chain(run).cloned().collect(),
            )?;
            Some(Stage {
                stack,
                finished: index >= encoder,
            })
        })
        .collect();
    let (draws, fields, systems) = (planner.draws(), planner.fields(), planner.systems());
    match (stages.into_iter().collect(), planner.errors) {
        (Some(stages), errors) if !errors.failed() => Ok(Staging {
            scene: scene.clone(),
            gbuffer,
            extras,
            shadows,
            draws,
            stages,
            fields,
            systems,
        }),
        (_, errors) => Err(errors),
    }
}

impl Planner<'_> {
    pub fn link(
        &mut self,
        entry: &'static str,
        flags: &[&'static str],
        entries: Vec<Arc<Entry>>,
    ) -> Option<Stack> {
        let shared = if matches!(entry, "field" | "particles") {
            Recipe::default()
        } else {
            self.base.clone()
        };
        let recipe = Recipe {
            entry,
            flags: [&shared.flags, flags].concat(),
            ..shared
        };
        Stack::link(self.files, &self.library, recipe, entries)
            .map_err(|error| self.errors.push(error))
            .ok()
    }

    fn fields(&mut self) -> Vec<Stack> {
        let scene = self.scene;
        let link = |field: &super::Field| {
            self.link(
                "field",
                &Recipe::default()
                    .flag("obstacles", !field.obstacles.is_empty())
                    .flags,
                field.modules.clone(),
            )
        };
        scene.fields.iter().filter_map(link).collect()
    }

    fn systems(&mut self) -> Vec<(usize, Stack)> {
        let systems = self
            .scene
            .objects
            .iter()
            .enumerate()
            .filter_map(|(index, object)| Some((index, object.system.as_ref()?)));
        systems
            .filter_map(|(index, system)| {
                Some((
                    index,
                    self.link(
                        "particles",
                        &[system.layout().0, vec!["simulating"]].concat(),
                        system.modules.clone(),
                    )?,
                ))
            })
            .collect()
    }
}
