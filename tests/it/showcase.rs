//! Each scene of the built-in showcase against a small reference picture in `tests/references`.
//!
//! After a change that is meant, run with `SEGUE_BLESS=1`, and look at the new pictures before committing them.

use image::imageops::{FilterType, resize};

use crate::studio::*;

#[test]
fn every_scene_looks_as_it_did() {
    let (studio, show): (Studio, toml::Table) =
        (Studio::new(), read("scenes/show.toml").parse().unwrap());
    let cues = show["cue"].as_array().unwrap();
    assert_eq!(cues.len(), 8);
    for scene in cues.iter().map(|cue| cue["scene"].as_str().unwrap()) {
        let picture = studio.render(
            &format!("<built-in>/scenes/{scene}"),
            "--size 256x144 --at 4",
        );
        let path = root()
            .join("tests/references")
            .join(scene)
            .with_extension("png");
        if std::env::var_os("SEGUE_BLESS").is_some() {
            picture.save(&path).unwrap();
        }
        // Rasterisers differ in single pixels, so the pictures are compared as seen from further off.
        let [now, before] = [picture, image::open(&path).unwrap().into_rgb8()]
            .map(|picture| resize(&picture, 32, 18, FilterType::Triangle));
        let (most, mean) = difference(&now, &before);
        assert!(
            most <= 24 && mean <= 2.0,
            "{scene} differs by up to {most}, and by {mean:.2} on average"
        );
    }
}
