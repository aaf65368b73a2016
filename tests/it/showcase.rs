//! Each scene of the built-in showcase against a small reference picture in `tests/references`.
//!
//! After a change that is meant, run with `SEGUE_BLESS=1`, and look at the new pictures before
//! committing them.

use std::path::Path;

use image::RgbImage;

use crate::studio::*;

/// The share of a picture's pixels that may differ from its reference.
pub const TOLERANCE: f64 = 0.005;

/// The scene files of a show's cues.
pub fn scenes_of(show: &Path) -> Vec<String> {
    let show: toml::Table = read(show).parse().unwrap();
    let cues = show["cue"].as_array().unwrap();
    cues.iter()
        .map(|cue| cue["scene"].as_str().unwrap().to_owned())
        .collect()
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
fn every_scene_looks_as_it_did() {
    let studio = Studio::new();
    let scenes = scenes_of(Path::new("scenes/show.toml"));
    assert_eq!(scenes.len(), 8);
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
    for scene in ["pond.toml", "winter.toml"] {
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
    // The last moments of the two scenes that have a field, in the second lap.
    for time in [11.4, 55.4] {
        let (_, said) =
            studio.render_saying("<built-in>", &format!("--size 256x144 --loop --at {time}"));
        assert_eq!(said, "");
    }
}
