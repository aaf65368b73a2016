//! Damaged shows, scenes and modules.

use std::collections::BTreeSet;
use std::path::Path;

use super::damage::mutate;
use super::stock::{SEEDS, Stock, seed};
use super::{fuzz, no_files};
use crate::diagnostic::Source;
use crate::files::toml_tree::Node;
use crate::module::{Kind, Library};
use crate::native::thread;
use crate::player::rig::{self, Rig};
use crate::show::schema::schema;

fn toml(name: &str) {
    let mut stock = Stock::new();
    let text = seed(name);
    assert!(stock.loads(&text));
    fuzz(150, |random| stock.loads(&mutate(&text, random)));
}

#[test]
fn shows() {
    toml("show.toml");
}

#[test]
fn scenes() {
    toml("scene.toml");
}

#[test]
fn scenes_with_a_model_and_lights() {
    toml("model.toml");
}

#[test]
fn scenes_with_text_and_textures() {
    toml("media.toml");
}

#[test]
fn signals_and_sounds() {
    let files = &mut rig::stock();
    let text = seed("signals.toml");
    fuzz(400, |random| {
        let text = mutate(&text, random);
        let show = match rig::load(files, &[("show.toml", &text)], &[]) {
            Ok(show) => show,
            Err(errors) => {
                assert!(errors.to_string().contains(".toml:"), "{errors}");
                return false;
            }
        };
        let mut rig = Rig::of_show(show.clone());
        for time in [0.0, 1.5, 1e6] {
            let heard = rig.seek(time).hear(0.03);
            assert!(heard.as_flattened().iter().all(|sample| !sample.is_nan()));
            for name in show.signals.names() {
                assert!(!rig.value(name).is_nan());
            }
        }
        true
    });
}

#[test]
fn the_seeds_have_every_key() {
    let mut written = BTreeSet::new();
    for file in std::fs::read_dir(SEEDS).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".toml") {
            let top = Node::parse(&Source::new(&name, seed(&name))).unwrap();
            let members = top.descendants().flat_map(Node::members);
            written.extend(members.map(|member| member.key.clone()));
        }
    }

    let mut known = BTreeSet::new();
    let schema = schema(&[]);
    let mut pending = vec![&schema];
    while let Some(part) = pending.pop() {
        let keys = part["properties"].as_object().into_iter().flatten();
        known.extend(keys.map(|(key, _)| key.clone()));
        pending.extend(part.as_array().into_iter().flatten());
        pending.extend(part.as_object().into_iter().flat_map(|it| it.values()));
    }
    assert!(known.contains("cascades"));
    let missing: Vec<_> = known.difference(&written).collect();
    assert!(missing.is_empty(), "no seed has {missing:?}");
}

fn modules(kind: Kind, name: &str, rounds: u64) {
    let files = &mut no_files();
    let library = Library::of(files, Path::new("scene.toml"));
    let text = seed(name);
    fuzz(rounds, |random| {
        files.begin(&[Source::new(name, mutate(&text, random))]);
        let read = || library.module(files, kind, name).is_ok();
        thread::isolated("reading it", read).unwrap()
    });
}

#[test]
fn parameter_declarations() {
    modules(Kind::Particle, "module.wgsl", 1000);
}

#[test]
fn gl_transitions() {
    modules(Kind::Transition, "transition.glsl", 1000);
}

#[test]
fn shadertoy_shaders() {
    modules(Kind::Post, "idioms.glsl", 300);
}
