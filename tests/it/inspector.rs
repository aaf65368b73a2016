//! Tuning and saving in a real window of 800×500, whose panel is the right 360 pixels.

use crate::studio::*;
use crate::xvfb::Window;

const LAMP: &str = "struct Params {\n    level: f32, // = 0 range(0, 1)\n}\n\
    fn surface(s: Surface, params: Params) -> Surface { var o = s; o.color = vec3f(1.0 - params.level, params.level, 0.0); return o; }";
const SCENE: &str = "# A lamp.\r\nlighting = 'unlit'\r\ntone_map  =  'none'\r\ncamera = { position = [0, 0, 5], ortho = 2 }\r\n\r\n\
    [[object]]   # the only one\r\nmesh = { shape = 'quad', size = 1.5 }\r\nmaterial = [{ use = 'lamp.wgsl', level = 0.0 }] # red\r\n";

fn open<'a>(studio: &'a Studio, show: &str) -> Window<'a> {
    studio.write("lamp.wgsl", LAMP);
    studio.write("scene.toml", SCENE);
    let mut window = Window::play(studio, [800, 500], 1.0, &format!("{show} --bare --paused"));
    window.shows(RED);
    let closed = pixel(&window.picture(), 0.57, 0.5);
    window.key("Tab");
    window.until(|window| pixel(&window.picture(), 0.57, 0.5) != closed);
    window
}

/// Picks the lamp, and clicks the far end of its slider.
fn turn_green(window: &mut Window<'_>) {
    window.xdotool("mousemove 390 240 mousemove 400 250 click 1");
    // The picked object's name, in the accent colour, heads the panel.
    let is_accent = |(x, y, pixel): (u32, u32, &image::Rgb<u8>)| {
        x > 460 && (92..108).contains(&y) && pixel[0].saturating_sub(pixel[2]) > 60
    };
    window.until(|window| window.picture().enumerate_pixels().any(is_accent));
    window.xdotool("mousemove 698 253 click 1");
    window.shows(GREEN);
}

#[test]
fn a_saved_value_is_all_that_changes_and_can_be_undone() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    turn_green(&mut window);
    assert_eq!(read(studio.path("scene.toml")), SCENE);
    window.key("ctrl+s");
    window.until(|_| read(studio.path("scene.toml")) != SCENE);
    assert_eq!(
        read(studio.path("scene.toml")),
        SCENE.replace("level = 0.0", "level = 1")
    );
    window.key("ctrl+z");
    window.shows(RED);
}

#[test]
fn an_outside_edit_is_not_overwritten_and_closing_keeps_what_is_unsaved() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    turn_green(&mut window);
    let theirs = format!("{SCENE}# Theirs.\r\n");
    studio.write("scene.toml", &theirs);
    window.key("ctrl+s");
    window.until(|window| window.log().contains("changed elsewhere"));
    std::process::Command::new("kill")
        .arg(window.player.id().to_string())
        .status()
        .unwrap();
    assert!(window.player.wait().unwrap().success());
    assert_eq!(read(studio.path("scene.toml")), theirs);
    assert!(read(studio.path("scene.unsaved.toml")).contains("level = 1 "));
}

#[test]
fn the_timeline_scrubs_and_its_edges_retime() {
    let studio = Studio::new();
    let show = red_to_blue("use = 'mix', duration = 1");
    let mut window = open(&studio, studio.write("show.toml", &show));
    // Five seconds span the 776 pixels from x = 12.
    window.xdotool("mousemove 400 447 click 1");
    window.shows([128, 0, 128]);
    window.xdotool(
        "mousemove 322 474 sleep 0.5 mousedown 1 sleep 0.5 mousemove 200 474 mousemove 167 474",
    );
    window.until(|window| pixel(&window.picture(), 0.22, 0.97)[1] > 100);
    window.xdotool("mouseup 1");
    window.key("ctrl+s");
    window.until(|_| read(studio.path("show.toml")) != show);
    assert_eq!(
        read(studio.path("show.toml")),
        show.replacen("hold = 2", "hold = 1", 1)
    );
}
