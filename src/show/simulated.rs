//! Sums up the knobs that simulations read, so that an edit of any other need not replay them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::cues::{LoadedCue, Show};
use super::entry::{Argument, ShapePlace, usage_of};
use super::knob::Knob;
use super::scene::Scene;
use super::signal::Origin;
use crate::anim::Sources;
use crate::files::hash;
use crate::module::{Member, ParamType, Service};

/// By these, a simulation sees the camera, or the pointer that looks through it.
const VIEW: [Member; 5] = [
    Member::FrameCamera,
    Member::FramePointer,
    Member::FramePointers,
    Member::CellPointerDistance,
    Member::CellPointerMotion,
];

pub struct Simulated {
    /// By scene.
    digests: BTreeMap<PathBuf, u64>,
    /// Feedback reads the whole picture.
    has_feedback: bool,
}

impl Simulated {
    pub fn of(show: &Show, sources: &Sources, cues: impl IntoIterator<Item = usize>) -> Self {
        let mut simulated = Self {
            digests: BTreeMap::new(),
            has_feedback: false,
        };
        for cue in cues {
            let Ok(loaded) = show.loaded(cue) else {
                continue;
            };
            simulated.has_feedback |= show.feedback_memory(cue).is_some();
            for scene in loaded.stagings().map(|staging| &staging.scene) {
                let known = simulated.digests.entry(scene.path.clone());
                known.or_insert_with(|| digest(show, cue, loaded, scene, sources));
            }
        }
        simulated
    }

    pub fn differs_from(&self, earlier: &Self) -> bool {
        let has_changed = |(scene, digest): (&PathBuf, &u64)| {
            earlier.digests.get(scene).is_some_and(|it| it != digest)
        };
        self.has_feedback || self.digests.iter().any(has_changed)
    }
}

fn digest(show: &Show, cue: usize, loaded: &LoadedCue, scene: &Scene, sources: &Sources) -> u64 {
    let mut read = knobs_in(scene, groups_read(scene));
    let follows_signals = read.iter().any(|knob| !knob.signals.is_empty());
    let signals = || loaded.signals.signals();
    if follows_signals {
        // Any object may come between the pointer and one that it hovers over.
        if signals().any(|signal| matches!(signal.origin, Origin::Hover(_))) {
            read = scene.knobs.iter().collect();
        }
        let all = scene.knobs.iter().chain(&show.signal_and_sound_knobs);
        read.extend(all.filter(|knob| knob.is_under("signals")));
    }
    // What is fixed at loading may have no knob, and still have a signal's value.
    let may_be_read = |name: &str| follows_signals || scene.fixed.contains_key(name);
    let plain = signals().filter(|signal| may_be_read(&signal.name));
    read.extend(plain.flat_map(|signal| &signal.knob));

    let describe = |knob: &Knob| {
        let values = std::iter::once(&knob.value).chain(&knob.items);
        let now = values.map(|it| (sources.track(it), sources.formula(it), it.anchor));
        let Knob {
            entry,
            name,
            digest,
            ..
        } = knob;
        format!("{entry} {name} {digest} {:?}", Vec::from_iter(now))
    };
    let on_lap =
        follows_signals.then(|| format!("{:?} {:.6}", scene.tempo(), show.clock_zero(cue)));
    let described: Vec<String> = read.into_iter().map(describe).collect();
    hash(&(described, on_lap))
}

/// Those of the groups, and of all the objects that they follow, however far removed. Materials
/// only draw.
fn knobs_in<'a>(scene: &'a Scene, mut pending: Vec<&'a str>) -> Vec<&'a Knob> {
    let mut by_group: BTreeMap<&str, Vec<&Knob>> = BTreeMap::new();
    for knob in scene.knobs.iter().filter(|it| !it.is_of_a_material()) {
        by_group.entry(&knob.group).or_default().push(knob);
    }
    let objects = scene.objects.iter();
    let objects: BTreeMap<&str, _> = objects.map(|it| (it.label.as_str(), it)).collect();
    let mut read = Vec::new();
    while let Some(group) = pending.pop() {
        let Some(knobs) = by_group.remove(group) else {
            continue;
        };
        let anchors = knobs.iter().filter_map(|knob| knob.value.anchor);
        let leaders = objects.get(group).into_iter().flat_map(|it| it.leaders());
        let followed = anchors.map(|anchor| anchor.object).chain(leaders);
        pending.extend(followed.map(|object| scene.objects[object].label.as_str()));
        read.extend(knobs);
    }
    read
}

/// Fields and particle systems, the objects that they lie on or come from, and the view.
fn groups_read(scene: &Scene) -> Vec<&str> {
    let mut objects = BTreeSet::new();
    let mut entries = Vec::new();
    for field in &scene.fields {
        let pieces = field.over.iter().chain(&field.obstacles);
        objects.extend(pieces.map(|piece| piece.anchor.object));
        entries.extend(&field.modules);
    }
    for (index, object) in scene.objects.iter().enumerate() {
        if let Some(system) = &object.system {
            objects.insert(index);
            entries.extend(&system.modules);
        }
    }
    for argument in entries.iter().flat_map(|entry| &entry.arguments) {
        if let Argument::Shape(_, ShapePlace::Object(piece)) = argument {
            objects.insert(piece.anchor.object);
        }
    }
    let labels = objects.into_iter().map(|it| &scene.objects[it].label);
    let of_fields = scene.knobs.iter().filter(|knob| knob.is_under("field"));
    let groups = labels.chain(of_fields.map(|knob| &knob.group));
    let mut groups: Vec<&str> = groups.map(String::as_str).collect();

    let usage = usage_of(entries.iter().copied());
    let mut params = entries.iter().flat_map(|entry| entry.params());
    let sees_the_view = usage.names_any(&VIEW)
        || usage.calls(Service::ViewDirection)
        || scene.fields.iter().any(|field| field.over.is_none())
        || params.any(|(param, _)| param.ty == ParamType::Screen);
    if sees_the_view {
        let camera = &scene.cameras[0];
        groups.extend([camera.label.as_str(), "pointer"]);
        let model = camera.of_model.map(|it| &scene.objects[it.anchor.object]);
        groups.extend(model.map(|object| object.label.as_str()));
    }
    groups
}
