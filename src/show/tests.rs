use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::anim::Sources;
use crate::diagnostic::{Errors, Source};
use crate::files::{Files, Memory};
use crate::native::thread;

/// Loads the first of these files, from memory.
pub fn load_texts(texts: &[(&str, &str)]) -> Result<Show, Errors> {
    load_texts_with(texts, &Options::default())
}

pub fn load_texts_with(texts: &[(&str, &str)], options: &Options) -> Result<Show, Errors> {
    let mut store = Memory::default();
    for (path, text) in texts {
        store.insert(path, text.as_bytes().to_vec());
    }
    let job = || load(&mut Files::new(store), Path::new(texts[0].0), options);
    thread::isolated("loading", job).unwrap()
}

pub fn load_scene(text: &str) -> Result<Show, Errors> {
    load_texts(&[("scene.toml", text)])
}

const SCENE: &str = r##"
camera = { fov = 40 }
colors = { ink = "#123" }

[[object]]
name = "ground"
mesh = { shape = "grid" }
position = [0, 0, 0]

[[object]]
mesh = { shape = "box" }
instances = { scatter = "ground" }

[[object]]
mesh = { shape = "box" }
scale = 2
material = [{ use = "pbr", roughness = 0.5 }]
"##;

fn tuned(show: &Show, old: &str, new: &str) -> Option<Sources> {
    assert!(SCENE.contains(old));
    let text = Source::new("scene.toml", SCENE.replace(old, new));
    Some(tune(show, &[text])?.sources)
}

#[test]
fn a_changed_value_needs_no_reload() {
    let show = load_scene(SCENE).unwrap();
    let camera = &show.scene(0).unwrap().cameras[0];
    let sources = tuned(
        &show,
        "fov = 40",
        "fov = { keys = [[0, 20], [2, 60]] }, up = [1, 0, 0]",
    )
    .unwrap();
    assert_eq!(sources.at(1.5).number(&camera.fov), 50.0);
    assert_eq!(sources.at(1.5).vector(&camera.up), glam::Vec3::X);
    assert_eq!(Sources::none().at(1.5).number(&camera.fov), 40.0);
    assert!(tuned(&show, "roughness = 0.5", "roughness = 1").is_some());
    assert_eq!(
        tuned(&show, "scale = 2", "scale = 2.0 # the same"),
        Some(Sources::default())
    );
}

#[test]
fn whatever_loading_decided_by_needs_a_reload() {
    let show = load_scene(SCENE).unwrap();
    let changes = [
        ("fov = 40", "fov = 400"),
        ("fov = 40", "fov = 40, ortho = 2"),
        ("fov = 40", ""),
        ("position = [0, 0, 0]", "position = [0, 1, 0]"),
        ("scale = 2", "scale = -2"),
        ("scale = 2", "scale = { object = 'ground' }"),
        ("roughness = 0.5", "roughness = 0.5, metallic = 1"),
        ("roughness = 0.5", "roughness = 0.5, opacity = 0.5"),
        ("roughness = 0.5", "roughness = 0.5, enabled = false"),
        ("\"grid\"", "\"disc\""),
    ];
    for (old, new) in changes {
        assert!(tuned(&show, old, new).is_none(), "{new}");
    }
}

#[test]
fn a_file_with_no_values_needs_a_reload_only_if_it_is_in_the_show_and_has_changed() {
    let included = "colors.paper = '#fff'";
    let show = load_texts(&[
        ("scene.toml", "include = 'part.toml'"),
        ("part.toml", included),
    ]);
    let show = show.unwrap();
    let needs_reload = |path: &str, text: &str| tune(&show, &[Source::new(path, text)]).is_none();
    assert!(needs_reload("part.toml", "colors.ink = '#eee'"));
    assert!(!needs_reload("part.toml", included));
    assert!(!needs_reload("removed.toml", SCENE));
}

#[test]
fn a_mistake_that_many_objects_share_hides_no_other() {
    let object = "[[object]]\nmesh = { shape = 'box' }\nmaterial = { stack = 'skin' }\n";
    let text = format!(
        "post = 'nosuch'\nstacks.skin = 'pbrr'\n{}",
        object.repeat(500)
    );
    let errors = load_scene(&text).unwrap_err().to_vec();
    assert_eq!(errors.len(), 2);
    assert!(
        errors
            .iter()
            .any(|error| error.message.contains("`nosuch`"))
    );
}

#[test]
fn each_scene_gets_the_engine_of_its_own_folder() {
    let version = include_str!("../../shaders/engine/VERSION");
    for [first, second] in [["a", "b"], ["b", "a"]] {
        let show =
            format!("cue = [{{ scene = '{first}/s.toml' }}, {{ scene = '{second}/s.toml' }}]");
        let loaded = load_texts(&[
            ("show.toml", &show),
            ("a/s.toml", SCENE),
            ("b/s.toml", SCENE),
            ("b/shaders/engine/VERSION", version),
            ("b/shaders/engine/hooks.wgsl", "not WGSL"),
        ]);
        assert!(loaded.unwrap_err().to_string().contains("hooks.wgsl:1"));
    }
}

#[test]
fn a_values_id_outlasts_a_reload() {
    let id = |text: &str| {
        load_scene(text).unwrap().scene(0).unwrap().cameras[0]
            .fov
            .id
            .unwrap()
    };
    assert_eq!(
        id(SCENE),
        id(&format!("background = '#fff'\n{SCENE}").replace("40", "50"))
    );
}

#[test]
fn things_that_each_pass_a_limit_are_refused_if_together_they_are_too_much() {
    let many = |count: usize, table: &str| -> String {
        (0..count)
            .map(|index| table.replace('N', &index.to_string()))
            .collect()
    };
    let wide_stack = format!("stacks = {{ wide = [{}] }}\n", "'wave', ".repeat(60));
    let scenes = [
        (
            "instances",
            many(
                200,
                "[[object]]\ninstances = { lattice = [1024, 1, 1024] }\n",
            ),
        ),
        (
            "vertices of shapes",
            many(
                50,
                "[[object]]\nmesh = { shape = 'grid', vertices = 4096, size = 1N }\n",
            ),
        ),
        ("particles", many(9, "[[particles]]\ncount = 16_000_000\n")),
        (
            "cells",
            many(64, "[[field]]\nname = 'fN'\nresolution = 2048\n"),
        ),
        (
            "vertices in all",
            many(
                1,
                "[[particles]]\ncount = 16_000_000\nmesh = { shape = 'sphere' }\n",
            ),
        ),
        (
            "parameters",
            wide_stack + &many(9000, "[[object]]\nmaterial = { stack = 'wide' }\n"),
        ),
    ];
    for (what, text) in scenes {
        let message = load_scene(&text).unwrap_err().to_string();
        assert!(
            message.contains(what) && message.contains("limit"),
            "{message}"
        );
        assert_eq!(message.matches("past the limit").count(), 1, "{message}");
    }
}

#[test]
fn the_search_for_mistakes_ends_after_a_hundred() {
    let object = |index: usize| format!("[[object]]\nname = 'a{index}'\nparent = 'b{index}'\n");
    let errors = load_scene(&(0..10_000).map(object).collect::<String>())
        .unwrap_err()
        .to_vec();
    assert_eq!(errors.len(), 101);
    assert!(errors[100].message.contains("there may be more"));
}

#[test]
fn objects_that_pick_from_one_model_share_it_and_its_pose() {
    let pick = |node: &str| format!("[[object]]\nmesh = {{ file = 'm.gltf', node = '{node}' }}\n");
    let model = include_str!("../../tests/seeds/model.gltf");
    let show = load_texts(&[
        ("scene.toml", &(pick("0") + &pick("Joint"))),
        ("m.gltf", model),
    ])
    .unwrap();
    let objects = &show.scene(0).unwrap().objects;
    let [first, second] = [0, 1].map(|index| objects[index].geometry.as_ref().unwrap());
    assert!(!Arc::ptr_eq(first, second));
    assert!(Arc::ptr_eq(&first.rest, &second.rest));
}

#[test]
fn many_texts_take_no_more_pixels_than_the_limit_of_sharp_ones() {
    let pixels_of = |count: usize| -> u32 {
        let label = |index: usize| {
            format!("[[object]]\nmaterial = {{ use = 'map', map = {{ text = '{index}' }} }}\n")
        };
        let show = load_scene(&(0..count).map(label).collect::<String>()).unwrap();
        let objects = &show.scene(0).unwrap().objects;
        let arguments = objects
            .iter()
            .flat_map(|object| &object.material[0].arguments);
        let sizes = arguments.filter_map(|argument| match argument {
            Argument::Texture(Texture::Picture(picture)) => Some(picture.size()),
            _ => None,
        });
        sizes.map(|size| size.element_product()).sum()
    };
    assert_eq!(pixels_of(2), 2 * 1920 * 1080);
    assert!(pixels_of(200) <= crate::limits::SHARP_TEXTS as u32 * 1920 * 1080);
}

#[test]
fn a_show_that_is_loaded_for_one_moment_says_which_cues_it_lacks() {
    let mut store = Memory::default();
    store.insert(
        "show.toml",
        b"cue = [{ scene = 'a.toml' }, { scene = 'broken.toml' }]".as_slice(),
    );
    store.insert("a.toml", b"# Blank.".as_slice());
    let options = Options {
        only_at: Some(1.0),
        ..Options::default()
    };
    let show = load(&mut Files::new(store), Path::new("show.toml"), &options).unwrap();
    assert!(show.loaded(0).is_ok() && show.loaded(1).is_err() && !show.is_fully_loaded());
    assert_eq!(show.cue_name(1), "broken");
}
