//! Scenes as textures.

use crate::studio::*;

const DAWN: &str = "background = { keys = [[0, '#000'], [2, '#0f0']] }\n";
/// Half of green's light.
const HALF_GREEN: [u8; 3] = [0, 188, 0];

fn screen(texture: &str, more: &str) -> String {
    format!(
        "{PLAIN}{FRONT}background = '#f00'\n[[object]]\nmesh = {{ shape = 'quad' }}\n{more}\n\
         material = ['unlit', {{ use = 'map', map = {texture} }}]\n"
    )
}

#[test]
fn a_scene_shows_finished_on_the_clock_of_whatever_shows_it() {
    let studio = Studio::new();
    studio.write("dawn.toml", format!("{PLAIN}{DAWN}"));
    studio.write("middle.toml", picture_of("{ scene = 'dawn.toml' }"));
    let picture = studio.draw(&screen("{ scene = 'middle.toml', size = [8, 8] }", ""), 1.0);
    assert_pixel(&picture, 0.5, 0.5, HALF_GREEN);
    assert_pixel(&picture, 0.1, 0.5, RED);

    // A cue's overlays count from the start of its hold.
    let overlay = "[[cue.overlay]]\nuse = 'image'\nmap = { scene = 'dawn.toml' }\n";
    let picture = studio.draw(&(red_to_blue("use = 'mix', duration = 1") + overlay), 4.0);
    assert_pixel(&picture, 0.5, 0.5, HALF_GREEN);
}

#[test]
fn with_no_size_it_is_the_picture_that_the_scene_gives_alone() {
    let studio = Studio::new();
    let scene = root().join("tests/seeds/scene.toml");
    let scene = scene.to_str().unwrap();
    studio.write("a.toml", picture_of(&format!("{{ scene = '{scene}' }}")));
    let options = "--size 96x54 --at 1.5";
    let (most, _) = difference(
        &studio.render(scene, options),
        &studio.render("a.toml", options),
    );
    assert!(most <= 2, "{most}");
}

#[test]
fn it_has_its_own_cameras_and_follows_a_cues_signals() {
    let studio = Studio::new();
    let inner = format!(
        "{PLAIN}{FRONT}cameras.aside = {{ position = [9, 0, 5], target = [9, 0, 0] }}\n\
         background = {{ signal = 'ink' }}\nsignals.ink = '#00f'\n\
         [[object]]\nmesh = {{ shape = 'quad' }}\nmaterial = 'unlit'"
    );
    studio.write("inner.toml", inner);
    assert_pixel(
        &studio.draw(&screen("{ scene = 'inner.toml' }", ""), 0.0),
        0.5,
        0.5,
        WHITE,
    );
    studio.write(
        "outer.toml",
        screen("{ scene = 'inner.toml', camera = 'aside' }", ""),
    );
    let show = "[[cue]]\nscene = 'outer.toml'\nset = { ink = '#0f0' }";
    assert_pixel(&studio.draw(show, 0.0), 0.5, 0.5, GREEN);
}

#[test]
fn a_circle_of_scenes_is_an_error_that_names_them() {
    let studio = Studio::new();
    studio.write("other.toml", picture_of("{ scene = 'subject.toml' }"));
    let said = studio.errors(&picture_of("{ scene = 'other.toml' }"));
    assert!(
        said.contains("subject.toml shows other.toml shows subject.toml"),
        "{said}"
    );
    assert!(said.contains("other.toml:3"), "{said}");
}

#[test]
#[cfg(unix)]
fn one_that_is_out_of_view_is_not_drawn() {
    let studio = Studio::new();
    studio.ffmpeg(&["-f", "lavfi", "-i", "testsrc=s=32x32:d=2", "clip.mp4"]);
    studio.write("inner.toml", picture_of("'clip.mp4'"));
    // Only drawing it would need a frame that is not the first.
    let path = std::env::var("PATH").unwrap();
    let only_the_first =
        format!("case \"$*\" in *start_frame=0,*) PATH='{path}' exec ffmpeg \"$@\";; esac; exit 1");
    studio.write_script("bin/ffmpeg", &only_the_first);
    let renders = |place: &str| {
        studio.write("a.toml", screen("{ scene = 'inner.toml' }", place));
        let mut render = studio.command(&[
            "render", "a.toml", "--size", "8x8", "--at", "1", "-o", "a.png",
        ]);
        let output = render
            .env("PATH", format!("{}:{path}", studio.path("bin").display()))
            .output();
        output.unwrap().status.success()
    };
    assert_eq!(
        ["", "position = [9, 0, 0]", "visible = false"].map(renders),
        [false, true, true]
    );
}
