//! Links, taps and fields in a real window, as a kiosk's visitors meet them.

use crate::studio::*;
use crate::xvfb::Window;

const WIDE: [u32; 2] = [320, 160];
const TALL: [u32; 2] = [160, 320];

/// Three squares in a frame of 2:1. The second is a child of a group, and a vertex module has moved
/// the third from the middle to the right. A veil lies over them all.
const HALL: &str = "
[[object]]
name = 'first'
mesh = { shape = 'quad' }
position = [-1.4, 0, 0]

[[object]]
name = 'second'

[[object]]
parent = 'second'
mesh = { shape = 'quad' }

[[object]]
name = 'third'
mesh = { shape = 'quad' }
position = [0, 0, 1]
material = 'aside.wgsl'

[[object]]
mesh = { shape = 'quad', size = 9 }
position = [0, 0, 2]
alpha_mode = 'add'
material = { use = 'color', color = '#000' }
";
const KIOSK: &str = "
advance = 'click'
framing = { aspect = 2, fit = 'FIT' }
input = { keys = false }
link = [{ idle = 1, to = 'hall' }, { key = 'F2', to = 'blue' }]

[[cue]]
scene = 'hall.toml'
click = false
link = [
  { object = 'first', to = 'red' },
  { object = 'second', to = 'green', transition = { use = 'radial', duration = 0.3 } },
  { object = 'third', to = 'blue' },
]

[[cue]]
scene = 'red.toml'
click = false

[[cue]]
scene = 'green.toml'
click = false

[[cue]]
scene = 'blue.toml'
click = false
";

fn open_kiosk<'a>(studio: &'a Studio, size: [u32; 2], fit: &str) -> Window<'a> {
    studio.write(
        "aside.wgsl",
        "fn vertex(v: Vertex) -> Vertex { var o = v; o.position.x += 1.4; return o; }",
    );
    studio.write(
        "hall.toml",
        format!("{PLAIN}{FRONT}lighting = 'unlit'\n{HALL}"),
    );
    studio.write("show.toml", KIOSK.replace("FIT", fit));
    let mut window = Window::play(studio, size, 1.0, "--bare");
    window.shows(WHITE);
    window
}

#[test]
fn a_hall_leads_to_three_chapters_and_returns_on_a_wide_and_a_tall_screen() {
    for (size, fit) in [(WIDE, "expand"), (TALL, "expand"), (TALL, "contain")] {
        let studio = Studio::new();
        let mut window = open_kiosk(&studio, size, fit);
        for (across, chapter) in [(0.15, RED), (0.5, GREEN), (0.85, BLUE)] {
            window.move_to([across * f64::from(size[0]), f64::from(size[1] / 2)]);
            // While the button is down, the chapter stays however slow the machine is.
            window.xdotool("click 1 mousedown 1");
            window.shows(chapter);
            window.xdotool("mouseup 1");
            window.shows(WHITE);
        }
    }
}

#[test]
fn locked_keys_and_clicks_beside_the_links_do_nothing_but_a_links_key_works() {
    let studio = Studio::new();
    let mut window = open_kiosk(&studio, WIDE, "expand");
    // Had the show been paused, it would never return.
    window.key("space");
    window.xdotool("mousemove 160 5 mousedown 1");
    window.key("F2");
    window.shows(BLUE);
    window.xdotool("mouseup 1");
    window.shows(WHITE);
    window.xdotool("click 1 mousedown 1");
    window.key("Right");
    window.key("F2");
    window.until(|window| {
        let [red, green, blue] = pixel(&window.picture(), 0.5, 0.5);
        assert!(red <= blue.saturating_add(3) && green <= blue.saturating_add(3));
        near([red, green, blue], BLUE)
    });
}

#[test]
fn a_long_press_does_not_advance() {
    let studio = Studio::new();
    studio.write(
        "show.toml",
        "advance = 'click'\nloop = false\n\
         cue = [{ scene = 'red.toml' }, { scene = 'green.toml' }, { scene = 'blue.toml' }]",
    );
    let mut window = Window::play(&studio, WIDE, 1.0, "--bare");
    window.shows(RED);
    window.key("Right");
    window.shows(GREEN);
    window.xdotool("mousemove 100 50 mousedown 1 sleep 3 mouseup 1");
    // From the third cue, this would go back only to the second.
    window.key("Left");
    window.shows(RED);
}

/// Red from its seed, and green for ever once the pointer has been down.
fn open_stamp<'a>(studio: &'a Studio, size: [u32; 2]) -> Window<'a> {
    studio.write(
        "stamp.wgsl",
        "fn seed(c: Cell) -> Cell { var o = c; o.value = vec4f(1, 0, 0, 1); return o; }
        fn cell(c: Cell) -> Cell {
            var o = c;
            o.value = select(c.value, vec4f(0, 1, 0, 1), frame.pointer.down);
            return o;
        }",
    );
    let scene = "field = [{ name = 'f', resolution = 32, memory = 0.5, modules = 'stamp.wgsl' }]\n\
        post = { use = 'image', map = { field = 'f' }, size = 9 }";
    studio.write("scene.toml", format!("{PLAIN}{scene}"));
    let mut window = Window::play(studio, size, 1.0, "scene.toml --bare");
    window.shows(RED);
    window
}

#[test]
fn the_shortest_tap_marks_a_field_which_outlasts_a_resize_and_a_new_device() {
    let studio = Studio::new();
    let mut window = open_stamp(&studio, [320, 320]);
    window.xdotool("mousemove 100 100 mousedown 1 mouseup 1");
    window.shows(GREEN);
    let is_green_at = |window: &Window<'_>, u: f64| near(pixel(&window.picture(), u, 0.3), GREEN);
    window.xdotool("search --name segue windowsize 200 320 sleep 0.5");
    window.until(|window| !is_green_at(window, 0.9));
    window.key("F5");
    window.until(|window| window.log().contains("rebuilt"));
    window.xdotool("search --name segue windowsize 320 160");
    window.until(|window| is_green_at(window, 0.9));
}

#[test]
fn overlays_stay_sharp_under_a_lowered_render_scale() {
    let studio = Studio::new();
    studio.write(
        "show.toml",
        "overlay = { use = 'image', map = { text = 'Of the show' } }\n\
         [[cue]]\nscene = 'blue.toml'\n\
         overlay = { use = 'image', map = { text = 'Of the cue' }, position = [0.5, 0.8] }",
    );
    let still = studio.render("show.toml", "--size 320x160");
    let mut window = Window::play(&studio, WIDE, 1.0, "--bare --scale 0.3");
    window.until(|window| difference(&window.picture(), &still).0 <= 2);
}

#[test]
fn an_unknown_monitor_is_refused_with_the_choices() {
    let studio = Studio::new();
    let mut window = Window::play(&studio, WIDE, 1.0, "red.toml --monitor 2");
    assert_eq!(exit_code(&mut window.player), Some(1));
    assert!(
        window.log().contains("the choices are 1 ("),
        "{}",
        window.log()
    );
    Window::play(
        &studio,
        WIDE,
        1.0,
        "red.toml --bare --fullscreen --monitor 1",
    )
    .shows(RED);
}
