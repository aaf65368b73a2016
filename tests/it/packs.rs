//! `segue pack`, and packs as the other commands meet them. `web/tests` has the sites in a browser.

use std::fs;
use std::io::Read;

use crate::studio::*;

const PAINT: &str =
    "fn surface(s: Surface) -> Surface { var o = s; o.color = vec3f(0, 1, 0); return o; }";

/// Each file's name and bytes.
fn contents(studio: &Studio, pack: &str) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(fs::File::open(studio.path(pack)).unwrap()).unwrap();
    let count = zip.len();
    let entry = |index| {
        let mut file = zip.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes).into_owned();
        (file.name().unwrap().to_string(), text)
    };
    (0..count).map(entry).collect()
}

fn names(studio: &Studio, pack: &str) -> Vec<String> {
    let contents = contents(studio, pack).into_iter();
    contents.map(|(name, _)| name).collect()
}

fn painted_scene(material: &str) -> String {
    format!(
        "{PLAIN}{FRONT}lighting = 'unlit'\n\
         [[object]]\n\
         mesh = {{ shape = 'quad', size = 9 }}\n\
         material = {material}\n"
    )
}

fn write_picture(studio: &Studio, name: &str, color: [u8; 3]) {
    studio.write(name, "");
    let picture = image::RgbImage::from_pixel(2, 2, color.into());
    picture.save(studio.path(name)).unwrap();
}

#[track_caller]
fn assert_shows(studio: &Studio, show: &str, options: &str, color: [u8; 3]) {
    let picture = studio.render(show, &format!("--size 16x16 {options}"));
    assert_pixel(&picture, 0.5, 0.5, color);
}

#[test]
fn a_pack_lists_and_holds_just_what_the_show_reads() {
    let studio = Studio::new();
    studio.write("tide/scenes/show.toml", "[[cue]]\nscene = 'one.toml'");
    studio.write("tide/scenes/one.toml", painted_scene("'paint'"));
    studio.write("tide/scenes/unused.toml", "");
    studio.write("tide/shaders/material/paint.wgsl", PAINT);
    studio.write("tide/shaders/material/unused.wgsl", PAINT);
    let listed = studio.succeed(&["pack", "tide", "-o", "a.segue"]).stdout;
    fs::remove_dir_all(studio.path("tide")).unwrap();

    let wanted = [
        "scenes/one.toml",
        "scenes/show.toml",
        "segue-pack.toml",
        "shaders/material/paint.wgsl",
    ];
    assert_eq!(names(&studio, "a.segue"), wanted);
    let listed = String::from_utf8(listed).unwrap();
    assert!(wanted.iter().all(|name| listed.contains(name)), "{listed}");
    assert_shows(&studio, "a.segue", "", GREEN);
    studio.succeed(&["check", "a.segue"]);
    studio.succeed(&["bench", "a.segue", "--frames", "1", "--size", "16x16"]);
}

#[test]
fn the_same_show_gives_the_same_bytes_wherever_it_lies() {
    let studio = Studio::new();
    studio.succeed(&["new", "here"]);
    studio.succeed(&["pack", "here", "-o", "a.segue"]);
    fs::create_dir(studio.path("far")).unwrap();
    fs::rename(studio.path("here"), studio.path("far/away")).unwrap();
    let moved = studio.path("far/away");
    studio.succeed(&["pack", moved.to_str().unwrap(), "-o", "b.segue"]);
    studio.succeed(&["pack", "b.segue", "-o", "c.segue"]);
    let bytes = |name| fs::read(studio.path(name)).unwrap();
    assert!(bytes("a.segue") == bytes("b.segue"));
    assert!(bytes("a.segue") == bytes("c.segue"));
}

#[test]
fn absolute_paths_and_settings_come_along_and_tell_nothing_of_their_folders() {
    let studio = Studio::new();
    write_picture(&studio, "private/library/one.png", BLUE);
    write_picture(&studio, "private/client/two.png", RED);
    let one = studio.path("private/library/one.png");
    let scene = painted_scene("{ use = 'map', map = { signal = 'logo' } }");
    let signals = format!("[signals]\nlogo = '{}'\n", one.display());
    let show = studio.write("private/job/show.toml", scene + &signals);
    studio.succeed(&["pack", show, "-o", "a.segue"]);
    let setting = "logo=private/client/two.png";
    studio.succeed(&["pack", show, "--set", setting, "-o", "b.segue"]);
    fs::remove_dir_all(studio.path("private")).unwrap();

    for (pack, color) in [("a.segue", BLUE), ("b.segue", RED)] {
        assert_shows(&studio, pack, "", color);
        let all = format!("{:?}", contents(&studio, pack));
        for folder in ["private", "library", "client", "job"] {
            assert!(!all.contains(folder), "{all}");
        }
    }
    write_picture(&studio, "three.png", GREEN);
    assert_shows(&studio, "b.segue", "--set logo=three.png", GREEN);
}

#[test]
fn a_path_that_stays_in_a_pack_gets_a_warning() {
    let studio = Studio::new();
    studio.write(
        "show.toml",
        "# From /home/ada/sketches\nsignals = { spare = '/gone/logo.png' }",
    );
    let mut command = studio.command(&["pack", "show.toml", "-o", "a.segue"]);
    let said = command.env("HOME", "/home/ada").output().unwrap().stderr;
    let said = String::from_utf8(said).unwrap();
    assert!(said.contains("can read this path"), "{said}");
    assert!(said.contains("`show.toml` mentions /home/ada/"), "{said}");
}

#[test]
fn the_showcase_and_a_packs_sound_are_as_from_their_files() {
    let studio = Studio::new();
    studio.succeed(&["pack", "-o", "a.segue"]);
    let scenes = root().join("scenes");
    let options = "--size 96x54 --at 2";
    let from_files = studio.render(scenes.to_str().unwrap(), options);
    assert!(studio.render("a.segue", options) == from_files);

    studio.write_sound("tone.flac", "0.5*sin(2*PI*440*t)", 1.0);
    studio.write("tone.toml", "[[sound]]\nfile = 'tone.flac'\n");
    studio.succeed(&["pack", "tone.toml", "-o", "b.segue"]);
    let mix = |show| {
        studio.succeed(&["render", show, "--to", "1", "-o", "mix.wav"]);
        fs::read(studio.path("mix.wav")).unwrap()
    };
    assert!(mix("b.segue") == mix("tone.toml"));
}

#[test]
fn a_broken_show_leaves_the_old_pack_as_it_is() {
    let studio = Studio::new();
    studio.succeed(&["pack", "red.toml", "-o", "a.segue"]);
    studio.write("red.toml", "backgrund = '#f00'");
    let said = Studio::refusal(&mut studio.command(&["pack", "red.toml", "-o", "a.segue"]));
    assert!(said.contains("red.toml:1"), "{said}");
    assert_shows(&studio, "a.segue", "", RED);
}

/// Stands in for what `scripts/web` builds.
pub fn write_player(studio: &Studio) {
    let page = r#"<meta name="generator" content="Segue" /><title>{{title}}</title>"#;
    let engine = read("shaders/engine/VERSION");
    let version = format!("{} {engine}", env!("CARGO_PKG_VERSION"));
    studio.write("web/VERSION", version);
    studio.write("web/player/index.html", page);
    studio.write("web/player/segue.wasm", "whole");
    studio.write("web/medium-player/index.html", page);
    studio.write("web/medium-player/segue.wasm", "medium");
    studio.write("web/small-player/index.html", page);
    studio.write("web/small-player/segue.wasm", "smaller");
    studio.write("web/editor/edit.html", page);
}

#[test]
fn a_site_gets_the_whole_player_only_if_it_needs_that() {
    let studio = Studio::new();
    write_player(&studio);
    studio.write_sound("tone.wav", "sin(999*t)", 0.1);
    let light = image::Rgb32FImage::new(2, 2);
    light.save(studio.path("light.exr")).unwrap();
    studio.write(
        "cut.glsl",
        "vec4 transition(vec2 uv) { return getToColor(uv); }",
    );
    for (show, wanted) in [
        ("post = 'bloom'", "smaller"),
        ("sound = [{ file = 'tone.wav' }]", "medium"),
        ("post = { use = 'image', map = { text = 'A' } }", "whole"),
        ("post = { use = 'image', map = 'light.exr' }", "medium"),
        (&red_to_blue("use = 'cut.glsl'"), "medium"),
    ] {
        studio.write("show.toml", show);
        studio.succeed(&["pack", "--web", "--player", "web", "-o", "site"]);
        assert_eq!(read(studio.path("site/segue.wasm")), wanted, "{show}");
    }
}

#[test]
fn a_site_has_a_poster_and_its_title_stays_text() {
    let studio = Studio::new();
    write_player(&studio);
    let title = "title = '</title><b x=\"&'\n";
    studio.write(
        "show.toml",
        format!("{title}{}", red_to_blue("use = 'mix'")),
    );
    let pack = ["pack", "--web", "--player", "web", "-o", "site"];
    studio.succeed(&pack);
    let page = read(studio.path("site/index.html"));
    assert!(page.contains("&lt;b x=&quot;&amp;</title>"), "{page}");
    assert_pixel(&studio.open("site/poster.jpg"), 0.5, 0.5, RED);
    assert!(!studio.path("site/edit.html").exists());

    studio.succeed(&[&pack[..], &["--editor", "--poster-at", "4"]].concat());
    assert_pixel(&studio.open("site/poster.jpg"), 0.5, 0.5, BLUE);
    assert!(studio.path("site/edit.html").exists());
    studio.succeed(&pack);
    assert!(!studio.path("site/edit.html").exists());
}

#[test]
fn a_site_needs_the_player_and_replaces_nobodys_page() {
    let studio = Studio::new();
    let pack = ["pack", "red.toml", "--web", "--player", "web", "-o", "site"];
    let said = Studio::refusal(&mut studio.command(&pack));
    assert!(said.contains("run `scripts/web "), "{said}");

    write_player(&studio);
    studio.write("site/index.html", "mine");
    let said = Studio::refusal(&mut studio.command(&pack));
    assert!(said.contains("Segue did not make this page"), "{said}");
    assert_eq!(studio.count("site"), 1);
    assert_eq!(read(studio.path("site/index.html")), "mine");
}

#[cfg(target_os = "linux")]
mod in_a_window {
    use super::*;
    use crate::xvfb::Window;

    #[test]
    fn a_replaced_pack_reloads_and_a_damaged_one_leaves_the_show_playing() {
        let studio = Studio::new();
        studio.succeed(&["pack", "red.toml", "-o", "a.segue"]);
        let mut window = Window::play(&studio, [160, 160], 1.0, "a.segue --bare");
        window.shows(RED);
        studio.succeed(&["pack", "green.toml", "-o", "a.segue"]);
        window.shows(GREEN);

        // As a slow copy writes it.
        studio.succeed(&["pack", "blue.toml", "-o", "b.segue"]);
        let bytes = fs::read(studio.path("b.segue")).unwrap();
        studio.write("a.segue", &bytes[..bytes.len() / 2]);
        window.until(|window| window.log().contains("damaged or cut short"));
        window.shows(GREEN);
        studio.write("a.segue", &bytes);
        window.shows(BLUE);
    }

    #[test]
    fn an_app_plays_its_pack_from_wherever_it_is_started() {
        let studio = Studio::new();
        studio.succeed(&["pack", "blue.toml", "--app", "-o", "lobby"]);
        fs::rename(studio.path("lobby"), studio.path("at the venue")).unwrap();
        let mut app = std::process::Command::new(studio.path("at the venue/lobby"));
        Window::start(&studio, [160, 160], app.current_dir("/")).shows(BLUE);
    }
}

#[test]
fn a_pack_plays_as_a_zip_but_no_zip_is_written_over() {
    let studio = Studio::new();
    studio.succeed(&["pack", "green.toml", "-o", "a.segue"]);
    std::fs::rename(studio.path("a.segue"), studio.path("a.zip")).unwrap();
    let over_it = studio
        .command(&["pack", "red.toml", "-o", "a.zip"])
        .output();
    assert_eq!(over_it.unwrap().status.code(), Some(2));
    assert_shows(&studio, "a.zip", "", GREEN);
}
