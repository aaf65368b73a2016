//! A show that is too large to stay on the device whole, in a window.

use crate::studio::*;
use crate::xvfb::Window;

const CUES: usize = 90;

fn paint(studio: &Studio, number: usize, [red, green, blue]: [u8; 3]) {
    let effect = format!(
        "fn effect(pixel: Pixel) -> Pixel {{
            var out = pixel;
            out.color = vec3f({red}, {green}, {blue}) + {number}.0 * 1e-9;
            return out;
        }}"
    );
    studio.write(&format!("{number}.wgsl"), effect);
}

/// Each cue has a program of its own. They are red, green and blue in turn.
fn large_show(studio: &Studio) {
    let mut show = String::from("advance = 'click'\n");
    for (number, color) in (0..CUES).zip([RED, GREEN, BLUE].into_iter().cycle()) {
        paint(studio, number, color);
        let scene = format!("{PLAIN}post = '{number}.wgsl'");
        studio.write(&format!("{number}.toml"), scene);
        show += &format!("[[cue]]\nscene = '{number}.toml'\n");
    }
    studio.write("show.toml", show);
}

#[test]
fn it_is_clicked_through_jumped_about_in_and_edited_on_a_gpu_and_in_software() {
    for is_as_gpu in [false, true] {
        let studio = Studio::new();
        large_show(&studio);
        let mut command = studio.command(&["play", "--size", "360x180", "--bare"]);
        command.envs(is_as_gpu.then_some(("SEGUE_AS_GPU", "1")));
        let mut window = Window::start(&studio, [360, 180], &mut command);
        window.shows(RED);
        for (key, color) in [("Right", GREEN), ("9", BLUE), ("Left", GREEN), ("1", RED)] {
            window.key(key);
            window.shows(color);
        }
        paint(&studio, 0, WHITE);
        window.shows(WHITE);
        window.key("F5");
        window.until(|window| window.log().contains("rebuilt"));
        window.key("6");
        window.shows(BLUE);
        assert_eq!(window.log().trim(), "The device has been rebuilt.");
    }
}

#[test]
fn a_far_cue_that_the_device_refuses_is_reported_and_the_rest_plays() {
    let studio = Studio::new();
    large_show(&studio);
    studio.write(
        "4.toml",
        "[[particles]]\ncount = 16_777_216\nmodules = 'spin'",
    );
    let mut window = Window::play(&studio, [360, 720], 1.0, "--bare");
    window.shows(RED);
    window.key("5");
    window.until(|window| window.log().contains("4.toml:1"));
    window.key("3");
    window.shows(BLUE);
}

#[test]
fn the_menu_has_its_thumbnails() {
    let studio = Studio::new();
    large_show(&studio);
    let mut window = Window::play(&studio, [960, 540], 1.0, "--bare");
    window.shows(RED);
    window.key("m");
    let [x, y] = window.point_of("5", 0.5);
    window.until(|window| near(window.picture()[(x as u32, y as u32)].0, BLUE));
}
