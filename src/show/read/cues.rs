//! Reads what a show's cues and links draw: their scenes, transitions and overlays.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::entry::{self, Slot};
use super::head::Head;
use super::inner::{InnerReader, ReadInner};
use super::plains::{self, Plains};
use super::reader::{Reader, camera_among};
use super::scene::ReadScene;
use super::script::{WrittenCue, WrittenScript};
use super::signals;
use super::table::Table;
use super::variants::{self, Outline, Variants, Wanted};
use crate::director::{FramePlan, Script};
use crate::files::toml_tree::{Member, Node};
use crate::module::{Kind, Role};
use crate::show::entry::Entry;
use crate::show::knob::Knob;
use crate::show::scene::{Names, Scene};
use crate::show::signal::{Declared, Scope};

/// Entries that have been read but not linked, with their knobs.
#[derive(Default)]
pub struct ReadStack {
    pub entries: Vec<Arc<Entry>>,
    pub knobs: Vec<Knob>,
}

pub struct ReadCue {
    pub scene: Arc<Scene>,
    pub camera: usize,
    pub transition: ReadStack,
    pub overlays: ReadStack,
    /// Among the show's.
    pub show_overlays: usize,
    pub signals: Scope,
    pub set: Arc<Declared>,
    pub inner: BTreeMap<u64, ReadInner>,
}

#[derive(Default)]
pub struct ReadCues {
    /// `None` for each cue that is not wanted, or whose scene has failed.
    pub cues: Vec<Option<ReadCue>>,
    /// The transition of each link.
    pub links: Vec<ReadStack>,
    /// The show's overlays, once for each way that cues set the signals which those follow.
    pub show_overlays: Vec<ReadStack>,
}

/// Reads cue after cue. Between two, the reader has the show's own names.
pub struct CueReader<'r, 'a> {
    show: Table<'a>,
    head: &'a Head,
    written: &'a WrittenScript<'a>,
    variants: Variants<'r>,
    show_names: Names,
    /// The signals that the show's overlays follow, and which of those overlays each `set` has.
    of_overlays: BTreeSet<String>,
    overlay_numbers: HashMap<u64, usize>,
    read: ReadCues,
}

impl<'r, 'a> CueReader<'r, 'a> {
    pub fn new(
        reader: &Reader<'_>,
        show: Table<'a>,
        head: &'a Head,
        written: &'a WrittenScript<'a>,
        variants: Variants<'r>,
    ) -> Self {
        Self {
            show,
            head,
            written,
            variants,
            show_names: reader.names.clone(),
            of_overlays: show
                .get("overlay")
                .map(plains::mentioned)
                .unwrap_or_default(),
            overlay_numbers: HashMap::new(),
            read: ReadCues::default(),
        }
    }

    /// With `only`, just the cues that a show opens with in that plan are read.
    pub fn read(mut self, reader: &mut Reader<'_>, only: Option<FramePlan>) -> ReadCues {
        let written = self.written;
        self.read
            .links
            .resize_with(written.links.len(), ReadStack::default);
        for link in written.script.shared_links.clone() {
            self.read_link(reader, link, &self.head.plains);
        }
        let wanted = only.map(|plan| opening_cues(&written.script, plan));
        for (number, cue) in written.cues.iter().enumerate() {
            let is_wanted = wanted.as_ref().is_none_or(|cues| cues.contains(&number));
            let mut read = None;
            if is_wanted && !reader.errors.is_full() {
                read = self.read_cue(reader, number, cue);
                reader.rename(self.show_names.clone());
            }
            self.read.cues.push(read);
        }
        self.read
    }

    /// With no scene, it is still read for its mistakes.
    fn read_cue(
        &mut self,
        reader: &mut Reader<'_>,
        number: usize,
        cue: &WrittenCue<'_>,
    ) -> Option<ReadCue> {
        let set = signals::members(reader, cue.table, "set");
        let show_overlays = self.read_show_overlays(reader, set);
        let wanted = Wanted {
            path: cue.scene.as_ref()?,
            named_at: cue.table.get("scene").map(|node| &node.as_written().span),
        };
        let found = self.variants.get(reader, wanted, set);
        let scene = found.as_ref().map(|(scene, _)| scene.as_ref());
        reader.rename(self.names_in_cue(scene));
        let scope = reader.names.signals.clone();
        let values = Arc::new(signals::set(reader, set));
        reader.names.signals = scope.under(values.clone());
        let plains = match scene {
            Some(scene) => self.head.plains.over(&scene.plains).with_set(set),
            None => self.head.plains.with_set(set),
        };

        let transition = transition(reader, cue.transition, "transition", &plains);
        let overlays = overlays(reader, cue.table, "this cue's overlays", &plains);
        for link in self.written.script.cues[number].links.clone() {
            if let (Some(object), Some(_)) = (self.written.links[link].get("object"), scene) {
                reader.attempt(|reader| reader.object(object));
            }
            self.read_link(reader, link, &plains);
        }
        let (read, outline) = found?;
        let scene = read.scene.clone();

        let mut inner = InnerReader::new(&mut self.variants, self.head, set);
        inner.add_of_scene(reader, &scene);
        let links = self.written.script.links_in(number);
        let of_links = links.map(|(link, _)| &self.read.links[link]);
        let stacks = [
            &transition,
            &overlays,
            &self.read.show_overlays[show_overlays],
        ];
        for stack in of_links.chain(stacks) {
            inner.add(reader, stack.entries.iter());
        }
        let inner = inner.found;
        let outlines = inner.values().map(|it| &it.outline).chain([&outline]);
        self.check_set(reader, cue.table, set, &scope, outlines);

        let named = cue.table.get("camera");
        let camera =
            named.and_then(|node| reader.attempt(|reader| camera_among(&reader.names, node)));
        Some(ReadCue {
            scene,
            camera: camera.unwrap_or(0),
            transition,
            overlays,
            show_overlays,
            signals: scope,
            set: values,
            inner,
        })
    }

    fn read_link(&mut self, reader: &mut Reader<'_>, link: usize, plains: &Plains) {
        let written = self.written;
        let Some(to) = written.script.links[link].to else {
            return;
        };
        let group = format!("link to {}", written.cues[to].name);
        let node = written.links[link].get("transition");
        self.read.links[link] = transition(reader, node, &group, plains);
    }

    fn read_show_overlays(&mut self, reader: &mut Reader<'_>, set: &[Member]) -> usize {
        let is_followed = |member: &&Member| self.of_overlays.contains(&member.key);
        let set: Vec<&Member> = set.iter().filter(is_followed).collect();
        let known = self.overlay_numbers.entry(variants::digest(&set));
        *known.or_insert_with(|| {
            let values = Arc::new(signals::set(reader, set.iter().copied()));
            reader.names.signals = reader.names.signals.under(values);
            let plains = self.head.plains.with_set(set);
            let mut read = overlays(reader, self.show, "overlays", &plains);
            read.knobs.splice(..0, self.head.color_knobs.clone());
            self.read.show_overlays.push(read);
            self.read.show_overlays.len() - 1
        })
    }

    /// A cue sees all that its scene has named. The show's own colours and signals override the
    /// scene's.
    fn names_in_cue(&self, scene: Option<&ReadScene>) -> Names {
        let show = &self.show_names;
        let Some(ReadScene { scene, .. }) = scene else {
            return Names {
                are_of_show: false,
                ..show.clone()
            };
        };
        let mut palette = scene.names.palette.clone();
        let mut color_spots = scene.names.color_spots.clone();
        if !show.palette.is_empty() {
            Arc::make_mut(&mut color_spots).extend(show.color_spots.as_ref().clone());
            Arc::make_mut(&mut palette).extend(show.palette.as_ref().clone());
        }
        Names {
            palette,
            color_spots,
            signals: scene.signals.under(self.head.signals.clone()),
            sounds: scene.sounds.iter().chain(&*show.sounds).cloned().collect(),
            ..scene.names.clone()
        }
    }

    /// A cue may set a signal that no file declares, if something in that cue follows it.
    fn check_set<'o>(
        &self,
        reader: &mut Reader<'_>,
        cue: Table<'_>,
        set: &[Member],
        known: &Scope,
        scenes: impl Iterator<Item = &'o Arc<Outline>>,
    ) {
        let mut unknown = set
            .iter()
            .filter(|it| known.get(&it.key).is_none())
            .peekable();
        if unknown.peek().is_none() {
            return;
        }
        let of_cue = plains::mentioned(cue.node);
        let mut followed = vec![&of_cue, &self.of_overlays];
        for scene in scenes {
            followed.push(&scene.mentioned);
        }
        for Member { key, key_span, .. } in unknown {
            if !followed.iter().any(|names| names.contains(key)) && !reader.errors.is_full() {
                let mut names: BTreeSet<&str> = known.names().into_iter().map(|it| &**it).collect();
                names.extend(followed.iter().copied().flatten().map(String::as_str));
                let error = key_span.error(format!("there is no signal named `{key}`"));
                reader.errors.push(error.suggest(key, names));
            }
        }
    }
}

/// Those on screen, and some further shots of that set, which play while the rest loads.
fn opening_cues(script: &Script, plan: FramePlan) -> Vec<usize> {
    const MOST_SHOTS: usize = 8;
    let next_shot = |cue: &usize| {
        let next = script.cues[*cue].next;
        next.filter(|next| script.keeps_set(*cue, *next))
    };
    let shots = std::iter::successors(Some(plan.last_shot().cue), next_shot);
    shots.take(MOST_SHOTS).chain([plan.from.cue]).collect()
}

fn transition(
    reader: &mut Reader<'_>,
    node: Option<&Node>,
    group: &str,
    plains: &Plains,
) -> ReadStack {
    let slot = Slot::new(Kind::Transition, group);
    let node = node.map(|node| plains.resolved(reader, node));
    let entry = node.and_then(|node| entry::read(reader, &node, slot));
    ReadStack {
        entries: Vec::from_iter(entry),
        knobs: reader.take_knobs(),
    }
}

/// `holder` is a show or a cue.
fn overlays(reader: &mut Reader<'_>, holder: Table<'_>, group: &str, plains: &Plains) -> ReadStack {
    let slot = Slot::new(Kind::Post, group).in_role(Role::Finish);
    let node = holder
        .get("overlay")
        .map(|node| plains.resolved(reader, node));
    ReadStack {
        entries: entry::stack(reader, node.as_ref(), slot),
        knobs: reader.take_knobs(),
    }
}
