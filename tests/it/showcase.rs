//! The built-in showcase: its cut, its weight, and each scene against a small reference picture in
//! `tests/references`.
//!
//! After a change that is meant, run with `SEGUE_BLESS=1`, and look at the new pictures before
//! committing them.

use std::path::Path;

use image::RgbImage;

use crate::studio::*;

/// The share of a picture's pixels that may differ from its reference.
pub const TOLERANCE: f64 = 0.005;

/// At the film's tempo.
pub const BAR: f64 = 2.5;

fn cues_of(show: &Path) -> Vec<toml::Value> {
    let show: toml::Table = read(show).parse().unwrap();
    show["cue"].as_array().unwrap().clone()
}

/// The scene files of a show's cues, once for all the shots of each.
pub fn scenes_of(show: &Path) -> Vec<String> {
    let scene_of = |cue: &toml::Value| cue["scene"].as_str().unwrap().to_owned();
    let mut scenes: Vec<String> = cues_of(show).iter().map(scene_of).collect();
    scenes.dedup();
    scenes
}

fn seconds(time: &toml::Value) -> f64 {
    let Some(text) = time.as_str() else {
        return time.clone().try_into().unwrap();
    };
    let (count, unit) = text.split_once(' ').unwrap();
    let length = if unit.starts_with("bar") {
        BAR
    } else {
        BAR / 4.0
    };
    count.parse::<f64>().unwrap() * length
}

/// One cue of the film.
pub struct Shot {
    pub scene: String,
    /// The module that leads out of it.
    pub transition: Option<String>,
    /// When that begins and ends, on the lap's clock.
    pub leaves: f64,
    pub ends: f64,
}

pub fn shots() -> Vec<Shot> {
    let mut shots: Vec<Shot> = Vec::new();
    for cue in cues_of(Path::new("scenes/show.toml")) {
        let transition = cue.get("transition");
        let leaves = shots.last().map_or(0.0, |it| it.ends) + seconds(&cue["hold"]);
        shots.push(Shot {
            scene: cue["scene"].as_str().unwrap().to_owned(),
            transition: transition.map(|it| it["use"].as_str().unwrap().to_owned()),
            leaves,
            ends: leaves + transition.map_or(0.0, |it| seconds(&it["duration"])),
        });
    }
    shots
}

/// The last shot of each scene.
pub fn last_shots() -> Vec<Shot> {
    let mut shots = shots();
    shots.reverse();
    shots.dedup_by_key(|shot| shot.scene.clone());
    shots.reverse();
    shots
}

/// As the references are drawn.
pub fn portrait(studio: &Studio, scene: &str) -> RgbImage {
    studio.render(scene, "--size 256x144 --at 4")
}

pub fn reference(folder: &str, scene: &str) -> RgbImage {
    let path = root().join(folder).join(scene).with_extension("png");
    image::open(path).unwrap().into_rgb8()
}

#[test]
fn the_film_is_cut_on_the_beat_and_is_as_long_as_its_score() {
    let ends_on = |shot: &Shot, step: f64| (shot.ends / step).fract() < 1e-9;
    let shots = shots();
    for shot in &shots {
        assert!(ends_on(shot, BAR / 4.0), "a cut at {}", shot.ends);
    }
    for shot in last_shots() {
        assert!(ends_on(&shot, BAR), "{} ends at {}", shot.scene, shot.ends);
    }
    assert!((shots.last().unwrap().ends - 68.0 * BAR).abs() < 1e-9);

    let studio = Studio::new();
    let score = root().join("assets/score.ogg");
    studio.ffmpeg(&[
        "-i",
        score.to_str().unwrap(),
        "-ac",
        "1",
        "-f",
        "u8",
        "score.raw",
    ]);
    let samples = studio.path("score.raw").metadata().unwrap().len();
    assert_eq!(samples, 170 * 48_000);
}

#[test]
fn the_film_shows_the_built_in_transitions() {
    let used: Vec<String> = shots().into_iter().filter_map(|it| it.transition).collect();
    for wanted in ["mix", "wipe", "zoom_blur", "radial", "mask", "sphere"] {
        assert!(used.iter().any(|it| it == wanted), "no cue uses {wanted}");
    }
}

#[test]
fn the_assets_weigh_under_nine_megabytes() {
    let assets = root().join("assets").read_dir().unwrap();
    let sizes = assets.map(|file| file.unwrap().metadata().unwrap().len());
    let bytes: u64 = sizes.sum();
    assert!(bytes < 9_000_000, "{bytes}");
}

#[test]
fn every_scene_looks_as_it_did() {
    let studio = Studio::new();
    let scenes = scenes_of(Path::new("scenes/show.toml"));
    assert_eq!(scenes.len(), 13);
    for scene in scenes {
        let picture = portrait(&studio, &format!("<built-in>/scenes/{scene}"));
        if std::env::var_os("SEGUE_BLESS").is_some() {
            let path = root()
                .join("tests/references")
                .join(&scene)
                .with_extension("png");
            picture.save(path).unwrap();
        }
        let changed = share_changed(&picture, &reference("tests/references", &scene));
        assert!(changed < TOLERANCE, "{changed:.4} of {scene} has changed");
    }
}

#[test]
fn the_comparison_notices_when_the_ink_is_gone() {
    let studio = Studio::new();
    studio.write(
        "shaders/post/outline.wgsl",
        read("shaders/post/outline.wgsl").replace("fn effect", "fn unused") + NO_EFFECT,
    );
    for path in files("scenes", "toml")
        .into_iter()
        .chain(files("scenes", "wgsl"))
    {
        let within = path.strip_prefix(root()).unwrap().to_str().unwrap();
        studio.write(
            within,
            read(&path).replace("\"../assets", "\"<built-in>/assets"),
        );
    }
    for scene in ["pond.toml", "grove.toml"] {
        let changed = share_changed(
            &portrait(&studio, &format!("scenes/{scene}")),
            &reference("tests/references", scene),
        );
        assert!(
            changed > 2.0 * TOLERANCE,
            "only {changed:.4} of {scene} has changed"
        );
    }
}

const NO_EFFECT: &str = "fn effect(pixel: Pixel) -> Pixel { return pixel; }";

#[test]
fn no_field_forgets_so_much_that_a_split_export_would_have_a_seam() {
    let studio = Studio::new();
    let has_a_field = |shot: &Shot| read(format!("scenes/{}", shot.scene)).contains("[[field]]");
    for shot in last_shots().into_iter().filter(has_a_field) {
        let time = shot.ends - 0.1;
        let (_, said) =
            studio.render_saying("<built-in>", &format!("--size 256x144 --loop --at {time}"));
        assert_eq!(said, "", "in {}", shot.scene);
    }
}
