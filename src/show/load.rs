//! Loads a whole show: reads its cues' scenes and transitions, and then plans their passes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cues::{Cue, LoadedCue, Show, Tools};
use super::entry::Entry;
use super::knob::Knob;
use super::plan::linker::StackLinker;
use super::plan::passes::{self, Run};
use super::read::entry::{self, Slot};
use super::read::reader::Reader;
use super::read::script::{self, Script, WrittenCue};
use super::read::table::Table;
use super::read::{self, include, values};
use super::scene::{Names, Scene};
use super::staging::{EffectPass, GbufferNeed, Stack};
use super::vocabulary::SHOW;
use crate::diagnostic::{Errors, Result};
use crate::director::{Playhead, Timeline};
use crate::files::toml_tree::{Content, Node};
use crate::files::{self, Files};
use crate::module::{EngineFile, Flag, Flags, Kind, Library, Member, Recipe, Role, Service};

/// How to load a show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Keeps the whole G-buffer of every scene, to be looked at.
    pub all_channels: bool,
    /// The height of the picture, so that text can be drawn sharp enough for it.
    pub rows: u32,
    /// Loads only what is visible at this time, for a quick first picture.
    pub only_at: Option<f64>,
}

/// `engine/defaults.toml`, which names the modules that the engine uses unless told otherwise.
struct Defaults {
    path: PathBuf,
    root: Node,
}

/// A cue whose scene and transition have been read, but not planned.
struct ReadCue {
    scene: Arc<Scene>,
    transition: Option<Arc<Entry>>,
    transition_knobs: Vec<Knob>,
}

/// Loads and links everything, and fails with every mistake found.
///
/// Parsers recurse, so this needs a large stack for what the limits allow.
pub fn load(files: &mut Files, path: &Path, options: &Options) -> Result<Show, Errors> {
    let mut root = include::open(files, path, None)?;
    let lone = !include::is_show(&root);
    if lone {
        // A lone scene plays in a show that has every default.
        root.content = Content::Table(Vec::new());
    }
    let defaults = open_defaults(files, path)?;
    let reader = &mut Reader::new(files, path, script::text_rows(&root, options.rows));
    let table = reader.table(&root, &SHOW);
    reader.check_format(table);
    values::palette(reader, table);
    let script = if lone {
        Script::of_lone_scene(path)
    } else {
        script::read(reader, table).ok_or_else(|| reader.errors.clone())?
    };
    let input = script::permissions(reader, table);
    let title = reader
        .text(table, "title")
        .map_or_else(|| files::stem(path), str::to_owned);
    let waits = reader.word(table, "advance") == "click";
    let overlay_slot = Slot::new(Kind::Post, "overlays").in_role(Role::Finish);
    let overlays = entry::stack(reader, table.get("overlay"), overlay_slot);
    let overlay_knobs = reader.take_knobs();
    let tool_entries = read_tools(reader, &defaults);
    let read_cues = read_cues(reader, &script, &defaults, options);

    let linker = &mut StackLinker::new(reader.files, path, &mut reader.errors);
    let overlay_runs = passes::runs(overlays)
        .into_iter()
        .filter(|run| !run.is_empty());
    let overlays = overlay_runs
        .filter_map(|run| link_overlay(linker, run))
        .collect();
    let demands = demands(&script.timeline, &read_cues, options);
    let mut cues = Vec::new();
    for (written, read) in script.cues.iter().zip(read_cues) {
        cues.push(Cue {
            scene_path: written.scene.clone().unwrap_or_default(),
            loaded: read.and_then(|cue| plan_cue(linker, cue, &demands)),
        });
    }
    let tools = tool_entries.and_then(|entries| link_tools(linker, entries));

    let errors = std::mem::take(&mut reader.errors);
    match tools {
        Some(tools) if !errors.failed() => Ok(Show {
            file: root.span.source.clone(),
            texts: reader.files.texts().clone(),
            title,
            timeline: script.timeline,
            lone,
            waits,
            input,
            cues,
            overlays,
            overlay_knobs,
            tools,
            warnings: errors,
        }),
        _ => Err(errors),
    }
}

fn open_defaults(files: &mut Files, show: &Path) -> Result<Defaults, Errors> {
    let library = Library::of(files, show);
    let path = library
        .find(files, "engine/defaults.toml")
        .unwrap_or_default();
    let root = include::open(files, &path, None)?;
    Ok(Defaults { path, root })
}

/// `None` for each cue that is not wanted, or whose scene has failed.
fn read_cues(
    reader: &mut Reader<'_>,
    script: &Script<'_>,
    defaults: &Defaults,
    options: &Options,
) -> Vec<Option<ReadCue>> {
    let timeline = &script.timeline;
    let only_plan = options
        .only_at
        .map(|time| Playhead::at(timeline, time).plan(timeline));
    let own_names = reader.names.clone();
    // Each scene is read once, even if it fails, with the names that its transitions see.
    let mut scenes: HashMap<&Path, Option<(Arc<Scene>, Names)>> = HashMap::new();
    let mut cues = Vec::new();
    for (index, written) in script.cues.iter().enumerate() {
        let is_wanted = only_plan.is_none_or(|plan| plan.shots().any(|shot| shot.cue == index));
        let path = match &written.scene {
            Some(path) if is_wanted && !reader.errors.is_full() => path,
            _ => {
                cues.push(None);
                continue;
            }
        };
        let found = scenes.entry(path).or_insert_with(|| {
            let scene = read_scene(reader, path, written, defaults)?;
            let names = transition_names(&own_names, &scene.names);
            Some((scene, names))
        });
        reader.names = found
            .as_ref()
            .map_or(&own_names, |(_, names)| names)
            .clone();
        let slot = Slot::new(Kind::Transition, "transition");
        let transition = written
            .transition
            .and_then(|node| entry::read(reader, node, slot));
        let transition_knobs = reader.take_knobs();
        cues.push(found.as_ref().map(|(scene, _)| ReadCue {
            scene: scene.clone(),
            transition,
            transition_knobs,
        }));
    }
    cues
}

fn read_scene(
    reader: &mut Reader<'_>,
    path: &Path,
    cue: &WrittenCue<'_>,
    defaults: &Defaults,
) -> Option<Arc<Scene>> {
    let rows = reader.rows.picture;
    let scene = reader.files.memo((path, &defaults.path, rows), |files| {
        files.depend_on(&defaults.path);
        let root = include::open(files, path, cue.named_at)?;
        if let Some(span) = cue.named_at
            && root.get("cue").is_some()
        {
            let message = format!("{} is a show, and a cue needs a scene", path.display());
            return Err(span.error(message).into());
        }
        read::scene::read(files, path, root, &defaults.root, rows)
    });
    scene.map_err(|errors| reader.errors.extend(errors)).ok()
}

/// A transition sees the outgoing scene's objects, fields and colours. The show's own colours
/// override the scene's.
fn transition_names(show: &Names, scene: &Names) -> Names {
    let mut palette = scene.palette.as_ref().clone();
    palette.extend(show.palette.as_ref().clone());
    Names {
        palette: Arc::new(palette),
        ..scene.clone()
    }
}

/// What must be left of each scene's G-buffer, for the transitions on either side of it to read.
type Demands = HashMap<*const Scene, GbufferNeed>;

fn demands(timeline: &Timeline, cues: &[Option<ReadCue>], options: &Options) -> Demands {
    let mut demands = Demands::new();
    let mut demand = |cue: usize, need: GbufferNeed| {
        if let Some(cue) = &cues[cue] {
            let known = demands.entry(Arc::as_ptr(&cue.scene)).or_default();
            *known = need.max(*known);
        }
    };
    for (index, cue) in cues.iter().enumerate() {
        if options.all_channels {
            demand(index, GbufferNeed::WithExtras);
        }
        let Some(transition) = cue.as_ref().and_then(|cue| cue.transition.as_ref()) else {
            continue;
        };
        let usage = &transition.module().usage;
        let need = if usage.names(Member::PixelMask) {
            GbufferNeed::WithExtras
        } else {
            GbufferNeed::Main
        };
        if usage.calls(Service::FromPixel) {
            demand(index, need);
        }
        if usage.calls(Service::ToPixel)
            && let Some(next) = timeline.next(index)
        {
            demand(next, need);
        }
    }
    demands
}

fn plan_cue(linker: &mut StackLinker<'_>, cue: ReadCue, demands: &Demands) -> Option<LoadedCue> {
    if linker.errors.is_full() {
        return None;
    }
    let address = Arc::as_ptr(&cue.scene);
    let demand = demands.get(&address).copied().unwrap_or_default();
    let planned = linker.files.memo((address, demand), |files| {
        passes::plan(files, &cue.scene, demand)
    });
    let transition = cue
        .transition
        .and_then(|entry| link_transition(linker, entry));
    let staging = planned
        .map_err(|errors| linker.errors.extend(errors))
        .ok()?;
    linker.errors.extend(staging.warnings.clone());
    Some(LoadedCue {
        staging,
        transition,
        transition_knobs: cue.transition_knobs,
    })
}

fn link_transition(linker: &mut StackLinker<'_>, entry: Arc<Entry>) -> Option<Stack> {
    let reads_the_mask = entry.module().usage.names(Member::PixelMask);
    let flags = Flags::default()
        .with(Flag::Finished)
        .with_if(Flag::Extras, reads_the_mask);
    linker.stack(Recipe::new(EngineFile::Transition, flags), vec![entry])
}

fn link_overlay(linker: &mut StackLinker<'_>, run: Run) -> Option<EffectPass> {
    let recipe = Recipe::new(EngineFile::Effects, Flags::default().with(Flag::Finished));
    Some(EffectPass {
        stack: linker.stack(recipe, run)?,
        finished: true,
    })
}

/// The modules of the engine's own programs.
struct ToolEntries {
    cross_fade: Arc<Entry>,
    menu: Arc<Entry>,
}

fn read_tools(reader: &mut Reader<'_>, defaults: &Defaults) -> Option<ToolEntries> {
    let table = Table::unchecked(&defaults.root, &SHOW);
    let cross_fade = entry::read(
        reader,
        &table.get_or_empty("cross_fade"),
        Slot::new(Kind::Transition, ""),
    );
    let menu = entry::read(
        reader,
        &table.get_or_empty("menu"),
        Slot::new(Kind::Post, "").in_role(Role::Finish),
    );
    // The inspector does not show these.
    reader.knobs.clear();
    Some(ToolEntries {
        cross_fade: cross_fade?,
        menu: menu?,
    })
}

fn link_tools(linker: &mut StackLinker<'_>, entries: ToolEntries) -> Option<Tools> {
    let recipe = |file: EngineFile| Recipe::new(file, Flags::default().with(Flag::Extras));
    Some(Tools {
        cross_fade: link_transition(linker, entries.cross_fade)?,
        menu: link_overlay(linker, vec![entries.menu])?,
        blur: linker.program(&recipe(EngineFile::Blur))?,
        copy: linker.program(&recipe(EngineFile::Copy))?,
        inspect: linker.program(&recipe(EngineFile::Inspect))?,
        prefilter: linker.program(&recipe(EngineFile::Prefilter))?,
    })
}
