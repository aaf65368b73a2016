//! Loads a whole show: its cues, their scenes and transitions, and the overlays.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::Purpose;
use super::passes::{self, Demand};
use super::reader::{Fields, Reader};
use super::vocabulary::{CUE, INPUT, SHOW, TRANSITION_ENTRY};
use super::{
    Cue, Entry, Input, Knob, Options, Scene, Show, Stack, Stage, Tools, include, read_scene,
};
use crate::anim::Ease;
use crate::diagnostic::{Diagnostic, Errors, Result, Span};
use crate::director::{Playhead, Timeline, Timing};
use crate::files::toml_tree::{Node, Value};
use crate::files::{self, Files};
use crate::limits;
use crate::module::{Kind, Library, Recipe, Role};

/// A cue as it is written.
struct Written<'a> {
    scene: Option<(PathBuf, Option<&'a Span>)>,
    transition: Option<&'a Node>,
}

/// A cue whose scene and transition have been read.
struct Read {
    scene: Arc<Scene>,
    transition: Option<Arc<Entry>>,
    knobs: Vec<Knob>,
}

/// Loads and links everything, and fails with every mistake found.
pub fn load(files: &mut Files, path: &Path, options: &Options) -> Result<Show, Errors> {
    // Parsers recurse, and a thread's default stack is too small for what the limits allow.
    std::thread::scope(|scope| {
        let loader = std::thread::Builder::new()
            .name("loader".into())
            .stack_size(256 << 20)
            .spawn_scoped(scope, || read(files, path, options));
        let joined = loader
            .map_err(|error| Diagnostic::about(path, error))?
            .join();
        joined.unwrap_or_else(|_| {
            Err(Diagnostic::about(path, "loading this met a fault in Segue").into())
        })
    })
}

fn read(files: &mut Files, path: &Path, options: &Options) -> Result<Show, Errors> {
    let mut root = include::open(files, path, None)?;
    let lone = !include::is_show(&root);
    if lone {
        root.value = Value::Table(Vec::new());
    }
    let library = Library::of(path);
    let defaults_path = library
        .find(files, "engine/defaults.toml")
        .unwrap_or_default();
    let defaults = include::open(files, &defaults_path, None)?;
    let mut reader = Reader::new(files, path, options.rows);
    let fields = reader.fields(&root, &SHOW);
    reader.whole(fields, "format");
    reader.read_palette(fields);
    let (timeline, written) = if lone {
        (
            Timeline::new(vec![Timing::default()], false),
            vec![Written {
                scene: Some((path.to_owned(), None)),
                transition: None,
            }],
        )
    } else {
        reader.script(fields).ok_or_else(|| reader.errors.clone())?
    };
    let input_node = fields.table("input");
    let input = reader.fields(&input_node, &INPUT);
    let input = Input {
        click: reader.flag(input, "click"),
        orbit: reader.flag(input, "orbit"),
        idle: reader.fixed(input, "idle").x,
    };
    let (title, waits) = (
        reader
            .text(fields, "title")
            .map_or_else(|| files::stem(path), str::to_owned),
        reader.whole(fields, "advance") == 1,
    );
    reader.enter("overlays");
    let overlays = reader.stack(
        fields.get("overlay"),
        Purpose {
            role: Role::Finish,
            ..Kind::Post.into()
        },
    );
    let overlay_knobs = std::mem::take(&mut reader.knobs);
    let runs = passes::runs(overlays)
        .into_iter()
        .filter(|run| !run.is_empty());
    let overlays = runs
        .filter_map(|run| reader.overlay(&library, run))
        .collect();

    let visible = options
        .only_at
        .map(|time| Playhead::at(&timeline, time).plan(&timeline));
    let wanted = |cue: usize| {
        visible.is_none_or(|plan| {
            plan.from.cue == cue || plan.crossing.is_some_and(|crossing| crossing.to.cue == cue)
        })
    };
    let read: Vec<Option<Read>> = written
        .iter()
        .enumerate()
        .map(|(index, cue)| {
            wanted(index)
                .then(|| reader.cue(cue, &defaults, &defaults_path))
                .flatten()
        })
        .collect();
    let cues = reader.stage(&library, &timeline, read, options);
    let tools = reader.tools(&library, &defaults);
    let (Some(tools), Some(first), false) = (
        tools,
        cues.iter().flatten().next().map(|cue| cue.staging.clone()),
        reader.errors.failed(),
    ) else {
        return Err(reader.errors);
    };
    // A cue that was not asked for is never drawn; any scene will do to keep its number taken.
    let cues = cues
        .into_iter()
        .zip(&written)
        .map(|(cue, written)| {
            cue.unwrap_or_else(|| Cue {
                name: written
                    .scene
                    .iter()
                    .map(|(path, _)| files::stem(path))
                    .collect(),
                staging: first.clone(),
                transition: None,
                knobs: Vec::new(),
            })
        })
        .collect();
    Ok(Show {
        path: path.to_owned(),
        title,
        timeline,
        lone,
        waits,
        input,
        cues,
        overlays,
        overlay_knobs,
        tools,
        warnings: reader.errors,
    })
}

impl Reader<'_> {
    /// The timeline and the cues; `None` if there are none.
    fn script<'n>(&mut self, show: Fields<'n>) -> Option<(Timeline, Vec<Written<'n>>)> {
        let (mut timings, mut written) = (Vec::new(), Vec::new());
        let nodes = self.tables(show, "cue", limits::CUES);
        for node in nodes {
            let fields = self.fields(node, &CUE);
            let mut timing = Timing {
                hold: self.fixed(fields, "hold").x,
                ..Timing::default()
            };
            if let Some(transition) = fields.get("transition").map(|node| Fields {
                node,
                section: &TRANSITION_ENTRY,
            }) {
                timing.ease = transition
                    .get("ease")
                    .and_then(|ease| self.note(Ease::read(ease)))
                    .unwrap_or_default();
                timing.duration = self.fixed(transition, "duration").x
                    * f64::from(self.flag(transition, "enabled"));
            }
            timings.push(timing);
            written.push(Written {
                scene: self.note(
                    fields
                        .require("scene")
                        .and_then(|named| Ok((named.path()?, Some(&named.span)))),
                ),
                transition: fields.get("transition"),
            });
        }
        let Some(first) = nodes.first() else {
            if !self.errors.failed() {
                self.errors
                    .push(show.node.error("a show needs at least one `[[cue]]`"));
            }
            return None;
        };
        let looped = self.flag(show, "loop");
        let too_short = looped
            && timings
                .iter()
                .map(|timing| timing.hold + timing.duration)
                .sum::<f64>()
                < 1e-3;
        if too_short {
            self.errors.push(
                first
                    .get("hold")
                    .unwrap_or(first)
                    .error("the loop takes no time")
                    .hint("give a cue a `hold` or a transition"),
            );
        }
        Some((Timeline::new(timings, looped && !too_short), written))
    }

    fn cue(
        &mut self,
        written: &Written<'_>,
        defaults: &Node,
        defaults_path: &Path,
    ) -> Option<Read> {
        let rows = self.rows;
        let scene = written.scene.as_ref().and_then(|(path, named_at)| {
            let read = self.files.memo((path, rows), |files| {
                files.exists(defaults_path);
                let root = include::open(files, path, *named_at)?;
                match named_at.filter(|_| root.get("cue").is_some()) {
                    Some(span) => Err(span
                        .error(format!(
                            "{} is a show, and a cue needs a scene",
                            path.display()
                        ))
                        .into()),
                    None => Ok(read_scene::read(files, path, root, defaults, rows)),
                }
            });
            read.map_err(|errors| self.errors.extend(errors)).ok()
        });
        // A transition sees the outgoing scene's objects, fields and colours, and the show's colours.
        let mut names = scene
            .as_ref()
            .map(|scene| scene.names.clone())
            .unwrap_or_default();
        names
            .palette
            .splice(0..0, self.names.palette.iter().cloned());
        let own = std::mem::replace(&mut self.names, names);
        self.enter("transition");
        let transition = written
            .transition
            .and_then(|node| self.entry(node, Kind::Transition.into()));
        self.names = own;
        let knobs = std::mem::take(&mut self.knobs);
        Some(Read {
            scene: scene?,
            transition,
            knobs,
        })
    }

    /// Plans each scene for what the transitions on either side of it read.
    fn stage(
        &mut self,
        library: &Library,
        timeline: &Timeline,
        cues: Vec<Option<Read>>,
        options: &Options,
    ) -> Vec<Option<Cue>> {
        let mut demands: HashMap<*const Scene, Demand> = HashMap::new();
        for (index, cue) in cues.iter().enumerate() {
            let Some(module) = cue
                .as_ref()
                .and_then(|cue| Some(&cue.transition.as_ref()?.part.module))
            else {
                continue;
            };
            for (side, service) in [
                (Some(index), "from_pixel"),
                (timeline.next(index), "to_pixel"),
            ] {
                if let Some(read) = side
                    .and_then(|side| cues[side].as_ref())
                    .filter(|_| module.mentions(&[service]))
                {
                    let demand = demands.entry(Arc::as_ptr(&read.scene)).or_default();
                    *demand = Demand {
                        gbuffer: true,
                        mask: demand.mask || module.mentions(&[".mask"]),
                    };
                }
            }
        }
        let stage = |cue: Option<Read>| {
            let Read {
                scene,
                transition,
                knobs,
            } = cue?;
            let demand = if options.all_channels {
                Demand {
                    gbuffer: true,
                    mask: true,
                }
            } else {
                demands
                    .get(&Arc::as_ptr(&scene))
                    .copied()
                    .unwrap_or_default()
            };
            let staging = self.files.memo((Arc::as_ptr(&scene), demand), |files| {
                passes::plan(files, &scene, demand)
            });
            let transition = transition.and_then(|entry| self.transition(library, entry));
            self.errors.extend(
                staging
                    .as_ref()
                    .map_or_else(Errors::clone, |_| scene.errors.clone()),
            );
            Some(Cue {
                name: files::stem(&scene.path),
                staging: staging.ok()?,
                transition,
                knobs,
            })
        };
        cues.into_iter().map(stage).collect()
    }

    fn transition(&mut self, library: &Library, entry: Arc<Entry>) -> Option<Stack> {
        let recipe = Recipe::new("transition")
            .flag("finished", true)
            .flag("extras", entry.part.module.mentions(&[".mask"]));
        let linked = Stack::link(self.files, library, recipe, vec![entry]);
        self.note(linked)
    }

    fn overlay(&mut self, library: &Library, run: Vec<Arc<Entry>>) -> Option<Stage> {
        let linked = Stack::link(
            self.files,
            library,
            Recipe::new("effects").flag("finished", true),
            run,
        );
        Some(Stage {
            stack: self.note(linked)?,
            finished: true,
        })
    }

    fn tools(&mut self, library: &Library, defaults: &Node) -> Option<Tools> {
        let defaults = Fields {
            node: defaults,
            section: &SHOW,
        };
        let cross_fade = self.entry(&defaults.table("cross_fade"), Kind::Transition.into())?;
        let menu = self.entry(
            &defaults.table("menu"),
            Purpose {
                role: Role::Finish,
                ..Kind::Post.into()
            },
        )?;
        let [blur, copy, inspect, prefilter] =
            ["blur", "copy", "inspect", "prefilter"].map(|entry| {
                let linked: Result<_> =
                    library.link(self.files, &Recipe::new(entry).flag("extras", true));
                self.note(linked)
            });
        Some(Tools {
            cross_fade: self.transition(library, cross_fade)?,
            menu: self.overlay(library, vec![menu])?,
            blur: blur?,
            copy: copy?,
            inspect: inspect?,
            prefilter: prefilter?,
        })
    }
}
