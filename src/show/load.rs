//! Loads a whole show: reads its script and its cues' scenes, and then plans their passes.

use std::path::Path;

use super::cues::{Cue, Show};
use super::locate::Start;
use super::output::Output;
use super::plan::cues::{self as planning, Demands};
use super::plan::linker::StackLinker;
use super::read::cues::CueReader;
use super::read::defaults::Defaults;
use super::read::head::{Head, Surroundings};
use super::read::links;
use super::read::reader::Reader;
use super::read::route::{self, Route};
use super::read::script::{self, WrittenScript};
use super::read::variants::Variants;
use super::read::{flow, include, lettering, settings, sounds, whole};
use super::setting::Setting;
use super::sound::Home;
use super::vocabulary::SHOW;
use crate::diagnostic::{Errors, Result};
use crate::director::Playhead;
use crate::files::toml_tree::{Content, Node};
use crate::files::{self, Files};

/// How to load a show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Keeps the whole G-buffer of every scene, to be looked at.
    pub all_channels: bool,
    /// The height of the picture, so that text can be drawn sharp enough for it.
    pub rows: u32,
    /// Loads only the scenes that are visible at this time, for a quick first picture.
    pub only_at: Option<f64>,
    pub route: Option<Route>,
    pub output: Output,
    /// Values for signals. Of several for one name, the last counts.
    pub settings: Vec<Setting>,
}

/// Loads and links everything, and fails with every mistake found.
///
/// Parsers recurse, so this needs a large stack for what the limits allow.
pub fn load(files: &mut Files, path: &Path, options: &Options) -> Result<Show, Errors> {
    let Start { file, settings } = Start::of(files, path, &options.settings)?;
    let options = Options {
        settings,
        ..options.clone()
    };
    let show = load_file(files, &file, &options)?;
    Ok(Show {
        path: path.to_owned(),
        ..show
    })
}

fn load_file(files: &mut Files, path: &Path, options: &Options) -> Result<Show, Errors> {
    let mut errors = Errors::default();
    let mut root = include::merged(files, path, None, &mut errors)?;
    let lone = !include::is_show(&root);
    if lone {
        keep_only_framing(&mut root);
    }
    let defaults = Defaults::open(files, path)?;
    let reader = &mut Reader::new(files, path, lettering::rows_for(&root, options.rows));
    reader.errors = errors;
    reader.names.are_of_show = true;
    let within = Surroundings {
        home: Home::Show,
        section: &SHOW,
        show: &Head::default(),
        set: &[],
        settings: &options.settings,
    };
    let head = Head::read(reader, &mut root, within);
    let table = reader.table(&root, &SHOW);
    reader.check_format(table);
    let title = table.get("title").map(|node| reader.words(node));
    let title = title.and_then(|title| reader.note(title));
    let input = settings::permissions(reader, table);
    let framing = settings::framing(reader, table);

    let mut written = if lone {
        WrittenScript::of_lone_scene(path, &root)
    } else {
        script::read(reader, table, input).ok_or_else(|| reader.errors.clone())?
    };
    let mut timeline = flow::timeline(&written, &mut reader.errors);
    flow::check(&written, &timeline, &mut reader.errors);
    if let Some(route) = &options.route
        && let Some(routed) =
            reader.attempt(|_| route::follow(route, &written, &timeline, defaults.cross_fade()))
    {
        written = routed;
        timeline = flow::timeline(&written, &mut reader.errors);
    }

    let link_sounds = sounds::of_links(reader, &written);
    let link_settings = links::settings(reader, &written.links);
    let click_sound = sounds::of_clicks(reader, table);
    let route_sounds = sounds::of_route(reader, &written, &timeline);
    let tool_entries = defaults.read_tools(reader);
    let plan_at = |time: f64| Playhead::at(&timeline, time).plan(&timeline);
    let variants = Variants::new(&head, &options.settings, &defaults);
    let read = CueReader::new(reader, table, &head, &written, variants)
        .read(reader, options.only_at.map(plan_at));
    whole::check(reader, &head, &written, &read, &options.settings);
    let fixed = whole::fixed_signals(reader, &root, &written, &read);
    let all_signals = whole::all_signals(&reader.names.signals, &read);

    let linker = &mut StackLinker::new(reader.files, path, options.output, &mut reader.errors);
    let demands = Demands::of(&timeline.script, &read, options.all_channels);
    let overlays = read.show_overlays.into_iter();
    let overlays = overlays.map(|it| planning::overlays(linker, it)).collect();
    let cue_file = written.cues[0].table.node.span.source.clone();
    let mut cues = Vec::new();
    for (cue, read) in written.cues.into_iter().zip(read.cues) {
        cues.push(Cue {
            name: cue.name,
            scene_path: cue.scene.unwrap_or_default(),
            click: cue.click,
            focus: cue.focus,
            loaded: read.and_then(|read| planning::cue(linker, read, &demands)),
        });
    }
    let links = read.links.into_iter();
    let link_transitions = links
        .map(|link| planning::transition(linker, link))
        .collect();
    let tools = tool_entries.and_then(|entries| planning::tools(linker, entries));

    let errors = std::mem::take(&mut reader.errors);
    let Some(tools) = tools.filter(|_| !errors.failed()) else {
        return Err(errors);
    };
    let show = Show {
        path: path.to_owned(),
        file: root.span.source.clone(),
        cue_file,
        texts: reader.files.texts().clone(),
        title: title.map_or_else(|| files::stem(path), str::to_owned),
        timeline,
        tempo: head.plains.tempo,
        lone,
        input,
        framing,
        cues,
        cue_names: written.names,
        link_transitions,
        link_sounds,
        link_settings,
        click_sound,
        overlays,
        sounds: [head.sounds, route_sounds].concat(),
        signal_and_sound_knobs: head.signal_and_sound_knobs,
        signals: reader.names.signals.clone(),
        all_signals,
        fixed,
        tools,
        warnings: errors,
    };
    let errors = show.check_link_settings();
    if errors.failed() {
        return Err(errors);
    }
    Ok(show)
}

/// A lone scene plays in a show that has its `framing`, and every other default.
fn keep_only_framing(scene: &mut Node) {
    if let Content::Table(members) = &mut scene.content {
        members.retain(|member| member.key == "framing");
    }
}
