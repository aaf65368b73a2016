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
