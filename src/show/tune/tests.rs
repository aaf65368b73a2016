use std::sync::Arc;

use super::*;
use crate::anim::Sources;
use crate::diagnostic::Source;
use crate::player::rig;
use crate::show::{Argument, Show, Simulated};

const SHOW: &str = "tempo = 120
[[cue]]
scene = 'scene.toml'
hold = '2 bars'
transition = 'mix'";

const SCENE: &str = "background = 'sky'
signals.level = 0.5
signals.swell = { keys = [[0, 0], [4, 1]], osc = '/swell' }
camera = { target = { object = 'ball' }, fov = { signal = 'level', range = [20, 40] } }
light = [{ intensity = 2, color = 'ink' }]
colors = { rust = '#a52', ink = 'rust' }
post = [{ use = 'vignette', amount = 0.25 }]

[[object]]
name = 'ball'
mesh = { shape = 'sphere' }
position = { keys = [[0, [0, 0, 0]], ['1 bar', [1, 0, 0]]], add = [0, 3, 0] }
material = { use = 'gradient', stops = [[0, 'rust'], [1, '#fff']] }

[[object]]
name = 'stand'
scale = 7

[[particles]]
parent = 'stand'
count = 10
modules = { use = 'drag', strength = 6 }
material = { use = 'color', color = '#123' }";

fn texts(old: &str, new: &str) -> [(&'static str, String); 2] {
    assert!(old.is_empty() || SHOW.contains(old) || SCENE.contains(old));
    [("show.toml", SHOW), ("scene.toml", SCENE)].map(|(name, text)| (name, text.replace(old, new)))
}

fn load(old: &str, new: &str) -> Arc<Show> {
    let texts = texts(old, new);
    let texts = texts.each_ref().map(|(name, text)| (*name, text.as_str()));
    rig::load(&mut rig::stock(), &texts, &[]).unwrap()
}

fn tuned(show: &Show, old: &str, new: &str) -> Option<Tuned> {
    tune(
        show,
        &texts(old, new).map(|(name, text)| Source::new(name, text)),
    )
}

/// All that the scene's knobs and lists give at one time.
fn values(show: &Show, sources: &Sources) -> Vec<glam::DVec4> {
    let scene = show.scene(0).unwrap();
    let arguments = scene.entries().flat_map(|(_, entry)| &entry.arguments);
    let items = arguments.flat_map(|argument| match argument {
        Argument::List(items) => items.as_slice(),
        _ => &[],
    });
    let all = scene.knobs.iter().map(|knob| &knob.value).chain(items);
    all.map(|value| sources.at(1.0).read(value)).collect()
}

#[test]
fn what_a_drag_changes_plays_as_if_it_had_been_loaded() {
    let show = load("", "");
    for (old, new) in [
        ("'2 bars'", "'3 beats'"),
        ("'mix'", "{ use = 'mix', duration = 2.5, ease = 'quad_in' }"),
        ("'1 bar'", "'3 beats'"),
        ("add = [0, 3, 0]", "add = [0, 4, 0]"),
        ("[20, 40]", "[20, 60]"),
        ("object = 'ball' }", "object = 'ball', offset = [0, 1, 0] }"),
        ("[1, '#fff']", "[0.5, '#0ff']"),
        ("'#a52'", "'#25a'"),
        ("[4, 1]]", "[2, 0.8]]"),
    ] {
        let tuned = tuned(&show, old, new).unwrap_or_else(|| panic!("{new} reloads"));
        let loaded = load(old, new);
        assert_eq!(tuned.timeline, loaded.timeline, "{new}");
        let wanted = values(&loaded, Sources::none());
        assert_eq!(values(&show, &tuned.sources), wanted, "{new}");
    }
}

#[test]
fn any_other_change_reloads() {
    let show = load("", "");
    for (old, new) in [
        ("'2 bars'", "-1"),
        ("'mix'", "{ use = 'wipe', duration = 2 }"),
        ("signal = 'level'", "signal = 'beat'"),
        ("object = 'ball' }", "object = 'stand' }"),
        ("[1, '#fff']", "[0.5, '#0ff'], [1, '#fff']"),
        ("ink = 'rust'", "ink = '#000'"),
        ("scale = 7", "scale = -7"),
        ("[4, 1]]", "[4, 2]]"),
        ("'/swell'", "'/other'"),
        ("amount = 0.25", "amount = { signal = 'level' }"),
    ] {
        assert!(tuned(&show, old, new).is_none(), "{new}");
    }
}

#[test]
fn only_what_a_simulation_reads_replays_it() {
    let of = |show: &Show, sources: &Sources| Simulated::of(show, sources, [0]);
    let show = load("", "");
    let before = of(&show, Sources::none());
    for (old, new, replays) in [
        ("strength = 6", "strength = 5", true),
        ("scale = 7", "scale = 8", true),
        ("{ use = 'drag', strength = 6 }", "['drag', 'vortex']", true),
        ("'#123'", "'#321'", false),
        ("[20, 40]", "[20, 60]", false),
        ("add = [0, 3, 0]", "add = [0, 4, 0]", false),
        ("amount = 0.25 }", "amount = 0.5 }, 'bloom'", false),
        ("amount = 0.25 }", "amount = 0.5 }, 'trails'", true),
    ] {
        let reloaded = of(&load(old, new), Sources::none());
        assert_eq!(reloaded.differs_from(&before), replays, "{new}");
        if let Some(tuned) = tuned(&show, old, new) {
            assert_eq!(of(&show, &tuned.sources).differs_from(&before), replays);
        }
    }
}
