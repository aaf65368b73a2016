//! Shows, scenes and modules that were saved for a release still open, and look as they did in it.
//!
//! `tests/released` has each format's own files in an archive, and that release's pictures of its
//! scenes.
//! None of these is ever made again.

use std::process::Command;

use crate::showcase::{TOLERANCE, portrait, reference, scenes_of};
use crate::studio::*;

/// The release's `scenes`, `assets`, `template` and `shaders`.
fn format_1() -> Studio {
    let studio = Studio::new();
    let mut tar = Command::new("tar");
    tar.arg("-xzf")
        .arg(root().join("tests/released/format-1.tar.gz"));
    assert!(tar.current_dir(studio.path("")).status().unwrap().success());
    studio
}

#[test]
fn a_whole_copy_of_the_release_looks_as_it_did_with_its_own_modules() {
    let studio = format_1();
    let said = String::from_utf8(studio.succeed(&["check"]).stderr).unwrap();
    assert_eq!(said.matches("warning").count(), 1, "{said}");
    assert!(said.contains("the built-in engine is used"), "{said}");
    let scenes = scenes_of(&studio.path("scenes/show.toml"));
    assert_eq!(scenes.len(), 8);
    for scene in scenes {
        let picture = portrait(&studio, &format!("scenes/{scene}"));
        let changed = share_changed(&picture, &reference("tests/released", &scene));
        assert!(changed < TOLERANCE, "{changed:.4} of {scene} has changed");
    }
}

#[test]
fn the_releases_shows_open_with_todays_modules() {
    let studio = format_1();
    std::fs::remove_dir_all(studio.path("shaders")).unwrap();
    for show in ["scenes", "template"] {
        let said = String::from_utf8(studio.succeed(&["check", show]).stderr).unwrap();
        assert!(
            said.ends_with("has no errors\n") && !said.contains("warning"),
            "{said}"
        );
    }
}

#[test]
fn a_module_that_builds_a_struct_which_has_grown_since_still_links() {
    let studio = Studio::new();
    studio.write(
        "old.wgsl",
        "fn off_axis(x: f32) -> f32 { return x; }
        fn effect(p: Pixel) -> Pixel {
            let c = frame.camera;
            let camera = Camera(
                c.position, c.focus, c.forward, c.near, c.right, c.far, c.up, c.orthographic,
                2.0 * c.half_size, c.clip_from_world, c.world_from_clip,
            );
            let own = Frame(off_axis(1.0), frame.step, frame.size, camera, frame.pointer);
            var o = p;
            o.color = to_linear(vec3f(project(own.camera, vec3f(1, 0, 0)).xy, own.time));
            return o;
        }",
    );
    let picture = studio.draw(&format!("{PLAIN}{FRONT}post = 'old.wgsl'"), 0.0);
    assert_pixel(&picture, 0.5, 0.5, [191, 128, 255]);
}
