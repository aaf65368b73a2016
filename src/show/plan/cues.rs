//! Plans the scenes of a show's cues, and links its transitions, overlays and tools.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::linker::StackLinker;
use super::passes::{self, Run};
use crate::director::Script;
use crate::module::{EngineFile, Flag, Flags, Member, Recipe, Service};
use crate::show::cues::{InnerScene, LoadedCue, Overlays, Tools, Transition};
use crate::show::entry::{Entry, usage_of};
use crate::show::output::Output;
use crate::show::read::cues::{ReadCue, ReadCues, ReadStack};
use crate::show::read::defaults::ToolEntries;
use crate::show::scene::Scene;
use crate::show::staging::{EffectPass, GbufferNeed, Stack, Staging};

/// What must be left of each scene's G-buffer, for the transitions on either side of it to read.
pub struct Demands {
    of_all: GbufferNeed,
    of_scenes: HashMap<*const Scene, GbufferNeed>,
}

impl Demands {
    pub fn of(script: &Script, read: &ReadCues, all_channels: bool) -> Self {
        let mut demands = Self {
            of_all: GbufferNeed::None,
            of_scenes: HashMap::new(),
        };
        if all_channels {
            demands.of_all = GbufferNeed::WithExtras;
        }
        for (cue, written) in read.cues.iter().zip(&script.cues) {
            let Some(cue) = cue else { continue };
            let links = written.links.clone();
            let links = links.filter_map(|link| Some((&read.links[link], script.links[link].to?)));
            for (transition, to) in links.chain(written.next.map(|next| (&cue.transition, next))) {
                let [of_outgoing, of_incoming] = needs(transition);
                demands.add(Some(cue), of_outgoing);
                demands.add(read.cues[to].as_ref(), of_incoming);
            }
        }
        for link in script.shared_links.clone() {
            let Some(to) = script.links[link].to else {
                continue;
            };
            let [of_outgoing, of_incoming] = needs(&read.links[link]);
            demands.of_all = demands.of_all.max(of_outgoing);
            demands.add(read.cues[to].as_ref(), of_incoming);
        }
        demands
    }

    fn add(&mut self, cue: Option<&ReadCue>, need: GbufferNeed) {
        if let Some(cue) = cue {
            let known = self.of_scenes.entry(Arc::as_ptr(&cue.scene)).or_default();
            *known = need.max(*known);
        }
    }

    fn on(&self, scene: &Arc<Scene>) -> GbufferNeed {
        let own = self.of_scenes.get(&Arc::as_ptr(scene));
        own.copied().unwrap_or_default().max(self.of_all)
    }
}

/// What a transition reads of its outgoing scene's G-buffer, and of its incoming one's.
fn needs(transition: &ReadStack) -> [GbufferNeed; 2] {
    let usage = usage_of(&transition.entries);
    let need = if usage.names(Member::PixelMask) {
        GbufferNeed::WithExtras
    } else {
        GbufferNeed::Main
    };
    [Service::FromPixel, Service::ToPixel].map(|service| {
        if usage.calls(service) {
            need
        } else {
            GbufferNeed::None
        }
    })
}

pub fn cue(linker: &mut StackLinker<'_>, cue: ReadCue, demands: &Demands) -> Option<LoadedCue> {
    if linker.errors.is_full() {
        return None;
    }
    let staging = staging(linker, &cue.scene, demands.on(&cue.scene), linker.output);
    let transition = transition(linker, cue.transition);
    let overlays = overlays(linker, cue.overlays);
    let mut inner = BTreeMap::new();
    for (key, read) in cue.inner {
        let output = linker.output.of_inner_scenes();
        let scene = InnerScene {
            staging: self::staging(linker, &read.scene, GbufferNeed::None, output)?,
            camera: read.camera,
            size: read.size,
            signals: read.signals,
        };
        inner.insert(key, scene);
    }
    Some(LoadedCue {
        staging: staging?,
        camera: cue.camera,
        transition,
        overlays,
        show_overlays: cue.show_overlays,
        signals: cue.signals,
        set: cue.set,
        inner,
    })
}

fn staging(
    linker: &mut StackLinker<'_>,
    scene: &Arc<Scene>,
    demand: GbufferNeed,
    output: Output,
) -> Option<Arc<Staging>> {
    let key = (Arc::as_ptr(scene), demand, output);
    let planned = linker.files.memo(key, |files| {
        files.ration.check()?;
        passes::plan(files, scene, demand, output)
    });
    let staging = planned
        .map_err(|errors| linker.errors.extend(errors))
        .ok()?;
    linker.errors.extend(staging.warnings.clone());
    Some(staging)
}

pub fn transition(linker: &mut StackLinker<'_>, mut read: ReadStack) -> Transition {
    let entry = read.entries.pop();
    Transition {
        stack: entry.and_then(|entry| transition_stack(linker, entry)),
        knobs: read.knobs,
    }
}

fn transition_stack(linker: &mut StackLinker<'_>, entry: Arc<Entry>) -> Option<Stack> {
    let reads_the_mask = entry.module().usage.names(Member::PixelMask);
    let flags = Flags::default()
        .with(Flag::Finished)
        .with_if(Flag::Extras, reads_the_mask);
    linker.stack(Recipe::new(EngineFile::Transition, flags), vec![entry])
}

pub fn overlays(linker: &mut StackLinker<'_>, read: ReadStack) -> Overlays {
    let mut runs = passes::runs(read.entries);
    runs.retain(|run| !run.is_empty());
    let numbers = passes::feedback_numbers(&runs);
    let passes = runs.into_iter().zip(numbers);
    let passes = passes.filter_map(|(run, feedback)| overlay(linker, run, feedback));
    Overlays {
        passes: passes.collect(),
        knobs: read.knobs,
    }
}

fn overlay(linker: &mut StackLinker<'_>, run: Run, feedback: Option<usize>) -> Option<EffectPass> {
    let flags = Flags::default()
        .with(Flag::Finished)
        .with_if(Flag::Deep, feedback.is_some());
    let recipe = Recipe::new(EngineFile::Effects, flags);
    Some(EffectPass {
        stack: linker.stack(recipe, run)?,
        finished: true,
        feedback,
    })
}

pub fn tools(linker: &mut StackLinker<'_>, entries: ToolEntries) -> Option<Tools> {
    let recipe = |file: EngineFile| Recipe::new(file, Flags::default().with(Flag::Extras));
    Some(Tools {
        output: linker.output,
        cross_fade: transition_stack(linker, entries.cross_fade)?,
        menu: overlay(linker, vec![entries.menu], None)?,
        blur: linker.program(&recipe(EngineFile::Blur))?,
        copy: linker.program(&recipe(EngineFile::Copy))?,
        inspect: linker.program(&recipe(EngineFile::Inspect))?,
        prefilter: linker.program(&recipe(EngineFile::Prefilter))?,
    })
}
