//! Clicking through a show, and editing it while it runs.

use crate::feedback::{AS_LIGHT, FADING, FLASH};
use crate::studio::*;
use crate::xvfb::Window;

const SMALL: [u32; 2] = [360, 180];
const PAINT: &str = "import package::lib::ink::INK;\n\
     fn effect(pixel: Pixel) -> Pixel {\n    var out = pixel;\n    out.color = \
     INK;\n    return out;\n\
     }\n";

fn three_cues(studio: &Studio) {
    let cues = ["red", "green", "blue"].map(|name| {
        format!("[[cue]]\nscene = '{name}.toml'\ntransition = {{ use = 'mix', duration = 0.2 }}\n")
    });
    studio.write("show.toml", format!("advance = 'click'\n{}", cues.concat()));
}

#[test]
fn clicks_keys_and_the_menu_move_between_cues() {
    let studio = Studio::new();
    three_cues(&studio);
    let mut window = Window::play(&studio, SMALL, 1.0, "--bare");
    window.shows(RED);
    window.xdotool("mousemove 100 50 click 1");
    window.shows(GREEN);
    for (key, color) in [("Right", BLUE), ("Left", GREEN), ("1", RED)] {
        window.key(key);
        window.shows(color);
    }
    window.key("m");
    let [x, y] = window.point_of("blue", 0.5);
    window.until(|window| near(window.picture()[(x as u32, y as u32)].0, BLUE));
    window.click("blue", 0.5);
    window.shows(BLUE);
}

#[test]
fn a_paused_window_refines_itself_to_the_png_through_resizing_and_a_lost_device() {
    let studio = Studio::new();
    let scene = root().join("tests/seeds/scene.toml");
    let first = studio.render(scene.to_str().unwrap(), "--size 360x180 --at 1.5");
    let still = studio.render(
        scene.to_str().unwrap(),
        "--size 360x180 --at 1.5 --samples 16",
    );
    let is_refined = |window: &Window<'_>| {
        let picture = window.picture();
        let (most, _) = difference(&picture, &still);
        most < difference(&first, &still).0 / 2 && most < difference(&picture, &first).0
    };
    let mut window = Window::play(
        &studio,
        SMALL,
        1.0,
        &format!("{} --bare --paused --at 1.5", scene.display()),
    );
    window.until(is_refined);
    window.xdotool("search --name segue windowsize 1 1 sleep 0.3 windowsize 317 3 sleep 0.3");
    window.key("F5");
    window.until(|window| window.log().contains("rebuilt"));
    window.xdotool("search --name segue windowsize 360 180");
    window.until(is_refined);
    assert!(!window.log().contains("still in use"), "{}", window.log());
    window.key("s");
    window.until(|_| studio.path("segue-scene.png").exists());
    assert_eq!(studio.open("segue-scene.png"), window.picture());
    window.xdotool("mousemove 100 90 mousedown 1 mousemove 130 100 mousemove 160 120 mouseup 1");
    window.until(|window| difference(&window.picture(), &still).1 > 1.0);
}

#[test]
fn the_pointer_is_right_at_any_scale_factor() {
    for scale in [1.5, 2.0] {
        let studio = Studio::new();
        studio.write(
            "at.wgsl",
            "fn effect(p: Pixel) -> Pixel { var o = p; o.color = \
             to_linear(vec3f(frame.pointer.uv, 0.0)); return o; }",
        );
        let mut window = Window::play(
            &studio,
            SMALL,
            scale,
            studio.write("scene.toml", format!("{PLAIN}post = 'at.wgsl'")),
        );
        window.until(|window| near(pixel(&window.picture(), 0.02, 0.02), [128, 128, 0]));
        window.xdotool("mousemove 10 10 sleep 0.1 mousemove 270 45");
        window.until(|window| near(pixel(&window.picture(), 0.02, 0.02), [191, 64, 0]));
        // Left alone, it eases back to the script.
        window.until(|window| near(pixel(&window.picture(), 0.02, 0.02), [128, 128, 0]));
    }
}

#[test]
fn a_broken_save_keeps_the_show_under_a_banner_until_it_is_mended() {
    let studio = Studio::new();
    studio.write("shaders/post/paint.wgsl", PAINT);
    studio.write("shaders/lib/ink.wgsl", "const INK = vec3f(1, 0, 0);");
    let mut window = Window::play(
        &studio,
        [640, 720],
        1.0,
        studio.write("scene.toml", format!("{PLAIN}post = 'paint'")),
    );
    window.shows(RED);
    let rename_in = |text: &str| {
        std::fs::rename(
            studio.path(studio.write("shaders/lib/.swap", text)),
            studio.path("shaders/lib/ink.wgsl"),
        )
        .unwrap()
    };
    rename_in("\nconst INK = nothing;");
    window.until(|window| {
        window.log().contains("ink.wgsl:2:13") && !near(pixel(&window.picture(), 0.9, 0.01), RED)
    });
    window.shows(RED);
    for (ink, color) in [("0, 1, 0", GREEN), ("0, 0, 1", BLUE)] {
        rename_in(&format!("const INK = vec3f({ink});"));
        window.until(|window| near(pixel(&window.picture(), 0.9, 0.01), color));
    }
    studio.write("scene.toml", "");
    window.until(|window| window.log().contains("the file is empty"));
    window.shows(BLUE);
    assert_eq!(window.log().matches("ink.wgsl:2:13").count(), 1);

    studio.write(
        "scene.toml",
        format!("{PLAIN}post = [{{ use = 'image', map = 'later/new.png' }}]"),
    );
    window.until(|window| window.log().contains("new.png"));
    std::fs::create_dir(studio.path("later")).unwrap();
    for color in [GREEN, WHITE] {
        image::RgbImage::from_pixel(2, 2, color.into())
            .save(studio.path("later/new.png"))
            .unwrap();
        window.shows(color);
    }
}

#[test]
fn retiming_keeps_the_moment() {
    let studio = Studio::new();
    studio.write("show.toml", red_to_blue("use = 'mix', duration = 2"));
    let mut window = Window::play(&studio, SMALL, 1.0, "--bare --paused --at 3");
    window.shows([128, 0, 128]);
    studio.write("show.toml", red_to_blue("use = 'mix', duration = 4"));
    window.shows([191, 0, 64]);
}

#[test]
fn with_no_display_it_points_to_render() {
    assert!(Studio::refusal(&mut Studio::new().command(&["red.toml"])).contains("segue render"));
}

#[test]
fn a_swapped_link_to_the_folder_reloads() {
    let studio = Studio::new();
    studio.write("v1/show.toml", "cue = [{ scene = '../red.toml' }]");
    studio.write("v2/show.toml", "cue = [{ scene = '../blue.toml' }]");
    let deploy = |version: &str| {
        std::os::unix::fs::symlink(version, studio.path("next")).unwrap();
        std::fs::rename(studio.path("next"), studio.path("current")).unwrap();
    };
    deploy("v1");
    let mut window = Window::play(&studio, SMALL, 1.0, "current --bare");
    window.shows(RED);
    deploy("v2");
    window.shows(BLUE);
    studio.write("v2/show.toml", "cue = [{ scene = '../green.toml' }]");
    window.shows(GREEN);
}

/// A software driver takes many minutes to compile this, which is longer than any test waits.
const SLOW: &str = "fn effect(pixel: Pixel) -> Pixel {
    var table: array<f32, 16000>;
    for (var i = 0u; i < u32(frame.size.x); i++) {
        table[i * 7u] = table[i] + pixel.uv.x;
    }
    var out = pixel;
    out.color = vec3f(table[u32(pixel.uv.y * 9000.0)]);
    return out;
}";

#[test]
fn a_shader_that_is_slow_to_compile_holds_up_neither_the_next_save_nor_quitting() {
    let studio = Studio::new();
    let paint = |color: &str| {
        PAINT.replace(
            "import package::lib::ink::INK;",
            &format!("const INK = vec3f({color});"),
        )
    };
    studio.write("paint.wgsl", paint("1, 0, 0"));
    let scene = studio.write("scene.toml", format!("{PLAIN}post = 'paint.wgsl'"));
    let mut window = Window::play(&studio, SMALL, 1.0, &format!("{scene} --bare"));
    window.shows(RED);
    let start_compiling = || {
        studio.write("paint.wgsl", SLOW);
        std::thread::sleep(std::time::Duration::from_secs(2));
    };
    start_compiling();
    studio.write("paint.wgsl", paint("0, 1, 0"));
    window.shows(GREEN);
    start_compiling();
    signal(&window.player, "-TERM");
    assert_eq!(exit_code(&mut window.player), Some(0));
}

#[test]
fn a_paused_window_replays_feedback_and_finds_a_videos_frame_and_then_plays_on() {
    let studio = Studio::new();
    studio.write("fading.wgsl", FADING);
    let three_colors = "color=lime:s=32x32:d=0.8[a];color=red:s=32x32:d=0.4[b];\
                           color=blue:s=32x32:d=0.4[c];[a][b][c]concat=n=3";
    studio.ffmpeg(&["-f", "lavfi", "-i", three_colors, "clip.mp4"]);
    let video = "{ use = 'image', map = { video = 'clip.mp4', loop = false }, size = 0.2 }";
    studio.write(
        "a.toml",
        format!("{PLAIN}{FLASH}post = ['fading.wgsl', {video}]"),
    );
    let mut window = Window::play(&studio, SMALL, 1.0, "a.toml --bare --paused --at 1");
    window.shows(RED);
    window.until(|window| near(pixel(&window.picture(), 0.1, 0.5), AS_LIGHT));
    window.key("space");
    window.shows(BLUE);
    window.until(|window| near(pixel(&window.picture(), 0.1, 0.5), BLACK));
}

#[test]
fn a_frame_that_cannot_be_read_stops_an_export_but_not_the_window() {
    let studio = Studio::new();
    for (number, color) in [(1, RED), (3, BLUE)] {
        let frame = image::RgbImage::from_pixel(2, 1, color.into());
        frame.save(studio.path(&format!("{number}.png"))).unwrap();
    }
    studio.write("2.png", "half written");
    studio.write(
        "a.toml",
        picture_of("{ video = '%d.png', fps = 1, loop = false }"),
    );
    let mut export = studio.command(&["render", "a.toml", "--size", "8x8", "-o", "f/%d.png"]);
    assert!(Studio::refusal(&mut export).contains("2.png: cannot decode"));

    let mut window = Window::play(&studio, SMALL, 1.0, "a.toml --bare --at 1");
    window.shows(BLUE);
    assert!(!window.log().contains("device"), "{}", window.log());
}

#[test]
fn a_paused_window_gives_feedback_and_fields_the_frames_that_an_export_does() {
    let studio = Studio::new();
    studio.write("fading.wgsl", FADING);
    let red_for_a_moment = "color=s=32x32:r=25:d=9,format=gbrp,geq=r='255*eq(N,172)':g=0:b=0";
    studio.ffmpeg(&[
        "-f",
        "lavfi",
        "-i",
        red_for_a_moment,
        "-c:v",
        "png",
        "clip.mov",
    ]);
    studio.write(
        "most.wgsl",
        "var map: texture_2d<f32>; // = \"black\"
        fn cell(c: Cell) -> Cell {
            var o = c;
            o.value = max(c.value, textureSampleLevel(map, linear_clamp, c.uv, 0.0));
            return o;
        }",
    );
    let field = "field = [{ name = 'f', resolution = 4, memory = 1, \
                 modules = { use = 'most.wgsl', map = 'clip.mov' } }]";
    for rest in [
        "memory = 0.2\npost = [{ use = 'image', map = 'clip.mov' }, 'fading.wgsl']".to_owned(),
        format!("{field}\npost = {{ use = 'image', map = {{ field = 'f' }} }}"),
    ] {
        studio.write("a.toml", format!("{PLAIN}{rest}"));
        let wanted = pixel(&studio.render("a.toml", "--size 8x8 --at 7"), 0.5, 0.5);
        assert!(wanted[0] > 150, "{wanted:?}");
        Window::play(&studio, SMALL, 1.0, "a.toml --bare --paused --at 7").shows(wanted);
    }
}
