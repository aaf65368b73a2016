//! Tuning and saving in a real window. Widgets are found by their names.

use crate::studio::*;
use crate::xvfb::Window;

const LAMP: &str = "struct Params {
    level: f32, // = 0 range(0, 1)
    blue: f32, // = 0 range(0, 1)
}
fn surface(s: Surface, params: Params) -> Surface {
    var o = s;
    o.color = vec3f(1.0 - params.level, params.level, params.blue);
    return o;
}";

const SCENE: &str = "# A lamp.\r
lighting = 'unlit'\r
tone_map  =  'none'\r
camera = { position = [0, 0, 5], ortho = 2 }\r
\r
[[object]]   # the only one\r
mesh = { shape = 'quad', size = 1.5 }\r
position = [0, 0.01234567, -0.5765432109876]\r
material = [{ use = 'lamp.wgsl', level = 0.0 }] # red\r
";

fn open<'a>(studio: &'a Studio, show: &str) -> Window<'a> {
    studio.write("lamp.wgsl", LAMP);
    studio.write("scene.toml", SCENE);
    let mut window = Window::play(studio, [800, 600], 1.0, &format!("{show} --bare --paused"));
    window.shows(RED);
    window.key("Tab");
    window.until(|window| window.find("Save").is_some());
    window
}

/// Clicks the middle of the picture, which opens the lamp's values and closes the camera's.
fn pick_lamp(window: &mut Window<'_>) {
    window.click("picture", 0.5);
    window.until(|window| window.find("level slider").is_some() && window.find("fov").is_none());
}

fn turn_green(window: &mut Window<'_>) {
    pick_lamp(window);
    window.click("level slider", 0.99);
    window.shows(GREEN);
}

#[test]
fn a_saved_value_is_all_that_changes_and_can_be_undone() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    turn_green(&mut window);
    assert_eq!(read(studio.path("scene.toml")), SCENE);
    window.click("Save", 0.5);
    window.until(|window| {
        window.find("All changes are saved").is_some() && read(studio.path("scene.toml")) != SCENE
    });
    assert_eq!(
        read(studio.path("scene.toml")),
        SCENE.replace("level = 0.0", "level = 1")
    );
    assert!(!studio.path("scene.unsaved.toml").exists());
    window.key("ctrl+z");
    window.shows(RED);
}

#[test]
fn a_value_changes_with_no_reload_and_a_new_parameter_with_one() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    // The watcher does not see a write through a second link, but any reload would.
    std::fs::hard_link(
        studio.path("lamp.wgsl"),
        studio
            .path(studio.write("other/file", ""))
            .with_extension("link"),
    )
    .unwrap();
    studio.write("other/file.link", LAMP.replace("1.0 - params.level", "1.0"));
    turn_green(&mut window);
    window.click("blue slider", 0.99);
    window.shows(WHITE);
}

#[test]
fn dragging_one_component_leaves_the_others_to_the_digit() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    pick_lamp(&mut window);
    let [x, _] = window.point_of("position x", 0.5);
    window.drag("position x", x + 30.0);
    window.until(|window| window.find("Unsaved: scene.toml").is_some());
    window.xdotool("mouseup 1");
    window.key("ctrl+s");
    window.until(|_| read(studio.path("scene.toml")) != SCENE);
    let saved = read(studio.path("scene.toml"));
    assert!(
        saved.contains(", 0.01234567, -0.5765432109876]\r\n"),
        "{saved}"
    );
}

#[test]
fn a_number_is_rounded_to_what_its_field_shows_only_by_enter() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    pick_lamp(&mut window);
    for field in ["position y", "position z"] {
        window.click(field, 0.5);
        window.until(|window| window.has_focus(field));
    }
    window.key("Return");
    window.until(|window| window.find("Unsaved: scene.toml").is_some());
    window.key("ctrl+s");
    window.until(|_| read(studio.path("scene.toml")) != SCENE);
    assert_eq!(
        read(studio.path("scene.toml")),
        SCENE.replace("-0.5765432109876", "-0.577")
    );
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
    signal(&window.player, "-TERM");
    assert_eq!(exit_code(&mut window.player), Some(0));
    assert_eq!(read(studio.path("scene.toml")), theirs);
    assert!(read(studio.path("scene.unsaved.toml")).contains("level = 1 "));
}

#[test]
fn unsaved_edits_outlast_the_display() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    turn_green(&mut window);
    signal(&window.server, "-TERM");
    assert_eq!(exit_code(&mut window.player), Some(1));
    assert_eq!(
        read(studio.path("scene.unsaved.toml")),
        SCENE.replace("level = 0.0", "level = 1")
    );
}

#[test]
fn no_click_is_lost_or_overtaken_while_a_frame_takes_long() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    pick_lamp(&mut window);
    let places = ["level slider", "visible value", "Undo"].map(|name| window.point_of(name, 0.99));
    signal(&window.player, "-STOP");
    for [x, y] in places {
        window.move_to([x - 1.0, y]);
        window.xdotool("click 1");
    }
    window.xdotool("key ctrl+s");
    signal(&window.player, "-CONT");
    window.until(|_| read(studio.path("scene.toml")) != SCENE);
    let saved = read(studio.path("scene.toml"));
    assert_eq!(saved, SCENE.replace("level = 0.0", "level = 1"));

    window.xdotool("mousedown 1 sleep 1.2 mouseup 1");
    window.shows(RED);
}

#[test]
fn the_picture_fits_beside_the_panels_in_any_shape() {
    let studio = Studio::new();
    let mut window = open(&studio, "scene.toml");
    let has_shape = |window: &Window<'_>, aspect: f64| {
        let [left, top, right, bottom] = window.find("picture").unwrap();
        let [side, ..] = window.find("Scene").unwrap();
        let [_, timeline, ..] = window.find("Loop cue").unwrap();
        let is_free = left >= 0.0 && top >= 0.0 && right < side && bottom < timeline;
        is_free && ((right - left) / (bottom - top) - aspect).abs() < 0.01
    };
    window.until(|window| has_shape(window, 4.0 / 3.0));
    window.click("shape of the picture", 0.5);
    window.click("9:16", 0.5);
    window.until(|window| has_shape(window, 9.0 / 16.0));
    window.shows(RED);

    let [_, top, ..] = window.find("Loop cue").unwrap();
    window.drag_by(1, [300.0, top - 7.0], [0.0, -100.0]);
    window.until(|window| window.find("picture").unwrap()[3] < top - 100.0);
    window.until(|window| has_shape(window, 9.0 / 16.0));
}

#[test]
fn the_timeline_scrubs_and_its_edges_retime() {
    let studio = Studio::new();
    let show = red_to_blue("use = 'mix', duration = 1");
    let mut window = open(&studio, studio.write("show.toml", &show));
    // The strip spans five seconds, with the middle of the transition at its own.
    let [left, top, right, bottom] = window.find("timeline").unwrap();
    assert!(bottom <= 600.0, "the strip ends at {bottom}");
    window.move_to([left.midpoint(right), top + 8.0]);
    window.xdotool("click 1");
    window.shows([128, 0, 128]);

    let one_second = left + (right - left) / 5.0;
    window.drag("end of hold 1", one_second);
    window.until(|window| {
        window
            .find("end of hold 1")
            .is_some_and(|[edge, ..]| edge < one_second)
    });
    window.xdotool("mouseup 1");
    window.key("ctrl+s");
    window.until(|_| read(studio.path("show.toml")) != show);
    assert_eq!(
        read(studio.path("show.toml")),
        show.replacen("hold = 2", "hold = 1", 1)
    );
}
