//! Making a film in the inspector, with no text editor.

use crate::studio::*;
use crate::xvfb::Window;

const SHOW: &str = r#"title = "Film"

# The only cue.
[[cue]]
scene = "scene.toml"
hold = 4
"#;

const SCENE: &str = r##"lighting = "unlit"
tone_map = "none"

[colors]
rust = "#ff0000"

[camera]
position = [0, 0, 5]

[[object]]
name = "ball"
mesh = { shape = "sphere", radius = 1 }
material = [
  { use = "color", color = "rust" }, # red
]
"##;

struct Author<'a> {
    studio: &'a Studio,
    window: Window<'a>,
}

impl<'a> Author<'a> {
    /// With the ball picked.
    fn open(studio: &'a Studio, show: &str, scene: &str) -> Self {
        studio.write("show.toml", show);
        studio.write("scene.toml", scene);
        let mut window = Window::play(studio, [960, 720], 1.0, "show.toml --bare --paused");
        window.shows(RED);
        window.key("Tab");
        window.click("picture", 0.5);
        let mut author = Self { studio, window };
        author.sees("gizmo");
        author
    }

    #[track_caller]
    fn sees(&mut self, name: &str) {
        self.window.until(|window| window.find(name).is_some());
    }

    /// A popup is laid out once before it is shown, so a widget is clicked once it has settled.
    #[track_caller]
    fn place(&mut self, name: &str) -> [f64; 2] {
        loop {
            let place = self.window.point_of(name, 0.5);
            self.window.xdotool("sleep 0.15");
            if self.window.point_of(name, 0.5) == place {
                return place;
            }
        }
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        let place = self.place(name);
        self.window.move_to(place);
        self.window.xdotool("click 1");
    }

    #[track_caller]
    fn drag(&mut self, name: &str, by: [f64; 2]) {
        let place = self.place(name);
        self.window.drag_by(1, place, by);
    }

    fn enter(&self, text: &str) {
        self.window.xdotool(&format!("type {text}"));
        self.window.xdotool("key Return");
    }

    /// Clicks this share of the way along the ruler.
    fn go_to(&mut self, share: f64) {
        self.window.click("timeline", share);
    }

    /// Saves until a file has this text.
    #[track_caller]
    fn saves(&mut self, file: &str, wanted: &str) {
        self.saves_so_that(file, |text| text == wanted);
    }

    #[track_caller]
    fn saves_so_that(&mut self, file: &str, holds: impl Fn(&str) -> bool) {
        let path = self.studio.path(file);
        let before = read(&path);
        self.window.key("ctrl+s");
        self.window.until(|_| read(&path) != before);
        assert!(holds(&read(&path)), "{}", read(&path));
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let pattern = regex_lite::escape(pattern).replace('N', r"-?\d+(\.\d{1,2})?");
    let pattern = regex_lite::Regex::new(&format!("^{pattern}$"));
    pattern.unwrap().is_match(text)
}

#[test]
fn a_module_eased_keys_and_a_second_shot_are_written_as_a_person_would() {
    let studio = Studio::new();
    let mut author = Author::open(&studio, SHOW, SCENE);
    author.click("Add a module after color");
    author.sees("use fresnel");
    author.enter("fres");
    author.sees("Remove fresnel");

    author.click("Set a tempo");
    author.sees("tempo");
    author.window.key("k");
    author.go_to(0.255);
    let [x, y] = author.place("gizmo");
    author.window.drag_by(1, [x + 50.0, y], [40.0, 0.0]);
    author.click("ball position key 1");
    author.click("key ease");
    author.click("ease sine_in_out");

    let beside = author.window.point_of("picture", 0.1);
    author.window.drag_by(1, beside, [40.0, 0.0]);
    author.click("as a key");
    author.click("camera position key 2");
    author.click("key ease");
    author.drag("ease handle 1", [20.0, 20.0]);
    author.window.key("Escape");

    author.go_to(0.62);
    author.click("Split");
    author.sees("cue 2");
    author.window.drag_by(3, beside, [0.0, 30.0]);
    author.click("as a new camera");
    author.sees("camera name");
    author.enter("high");
    author.sees("camera high");

    let shots = "hold = \"5 beats\"\n\n[[cue]]\nscene = \"scene.toml\"\ncamera = \"high\"\n\
                 continue = true\nhold = \"3 beats\"\n";
    let show = SHOW.replace("hold = 4\n", shots);
    author.saves(
        "show.toml",
        &show.replace("Film\"\n", "Film\"\ntempo = 120\n"),
    );
    let cameras = "{ keys = [[0, [0, 0, 5], [N, N, N, N]], [\"2 beats\", [N, 0, N]]] }\n\n\
                   [cameras.high]\nposition = [N, N, N]\ntarget = [0, N, 0]";
    let keys = "position = { keys = [[0, [0, 0, 0], \"sine_in_out\"], [\"2 beats\", [N, 0, 0]]] }";
    let scene = SCENE
        .replace("[0, 0, 5]", cameras)
        .replace("material =", &format!("{keys}\nmaterial ="))
        .replace("# red\n", "# red\n  \"fresnel\",\n");
    author
        .window
        .until(|window| window.find("All changes are saved").is_some());
    let saved = read(studio.path("scene.toml"));
    assert!(matches(&scene, &saved), "{saved}");

    // The camera and the cue's look through it were one step.
    author.window.key("ctrl+z");
    author.sees("Unsaved: scene.toml, show.toml");
}

#[test]
fn keys_are_boxed_dragged_copied_and_deleted_in_the_unit_of_their_file() {
    let keyed = |keys: &str| {
        let scale = format!("scale = {{ keys = [{keys}] }} # grows\nmaterial =");
        SCENE.replace("material =", &scale)
    };
    let studio = Studio::new();
    let show = format!("tempo = 120\n{SHOW}");
    let scene = keyed(r#"[0, 1], ["1 beat", 2, "hold"], ["2 beats", 3], [3, 4]"#);
    let mut author = Author::open(&studio, &show, &scene);
    let [first, y] = author.place("ball scale key 2");
    let beat = author.place("ball scale key 3")[0] - first;
    author
        .window
        .drag_by(1, [first - 20.0, y + 20.0], [beat + 40.0, -22.0]);
    author.drag("ball scale key 2", [5.0 * beat, 0.0]);
    author.window.key("ctrl+c");
    author.go_to(0.25);
    author.window.key("ctrl+v");
    author.sees("ball scale key 6");
    author.click("ball scale key 1");
    author.window.key("Delete");
    let pasted = r#"["2 beats", 2, "hold"], ["3 beats", 3], "#;
    let moved = r#"["6 beats", 2, "hold"], [3, 4], ["7 beats", 3]"#;
    author.saves("scene.toml", &keyed(&format!("{pasted}{moved}")));
}

#[test]
fn a_named_colour_changes_at_its_source_and_a_typed_one_in_its_place() {
    let studio = Studio::new();
    let mut author = Author::open(&studio, SHOW, SCENE);
    author.sees("rust");
    author.click("color colour");
    let [_, y] = author.place("hue");
    let [x, _] = author.window.point_of("hue", 1.0 / 3.0);
    author.window.move_to([x, y]);
    author.window.xdotool("click 1");
    author.window.key("Escape");
    author.saves_so_that("scene.toml", |text| {
        let (before, after) = SCENE.split_once("ff0000").unwrap();
        let new = text
            .strip_prefix(before)
            .and_then(|it| it.strip_suffix(after));
        new.is_some_and(|hex| hex.starts_with('0') && hex[2..].starts_with("ff0"))
    });

    author.click("color text");
    author.window.until(|window| window.has_focus("color text"));
    author.enter("00f");
    author.window.shows(BLUE);
    author.click("Bind color to a signal");
    author.click("A new signal with this value");
    author.sees("follows color");
    author.saves_so_that("scene.toml", |text| {
        text.contains("color = { signal = \"color\" } }, # red\n")
            && text.ends_with("]\n\n[signals]\ncolor = \"#0000ff\"\n")
    });
}

#[test]
fn cues_are_moved_and_given_a_transition_and_one_off_the_lap_is_reached() {
    let studio = Studio::new();
    studio.write("blue.toml", "background = '#00f'\ntone_map = 'none'");
    studio.write("green.toml", "background = '#0f0'\ntone_map = 'none'");
    let cue = |scene: &str, rest: &str| format!("[[cue]]\nscene = '{scene}.toml'\n{rest}\n");
    let link = "link = [{ key = 'g', to = 'green' }]\n\n";
    let last = cue("blue", "name = 'last'\nnext = 'last'\n") + &cue("green", "next = 'last'");
    let show = [link, &cue("scene", ""), &cue("blue", "hold = 3\n"), &last].concat();
    let mut author = Author::open(&studio, &show, SCENE);
    author.click("cue transition");
    author.sees("use wipe");
    author.enter("wipe");
    author.sees("wipe seconds");
    author.click("key g");
    author.window.shows(GREEN);

    let [from, _] = author.place("cue 2");
    let [to, _] = author.window.point_of("cue 1", 0.05);
    author.drag("cue 2", [to - from, 0.0]);
    let second = cue("scene", "transition = \"wipe\"\n");
    author.saves(
        "show.toml",
        &[link, &cue("blue", "hold = 3\n"), &second, &last].concat(),
    );
}

#[test]
fn the_gizmo_turns_and_scales_and_handles_move_lights_and_places() {
    let studio = Studio::new();
    let light = "[[light]]\nname = 'lamp'\ntype = 'point'\nposition = [-2, 1, 0]\n";
    let show = SHOW.replace(
        "hold = 4",
        "transition = { use = 'zoom_blur', center = [0.5, 0.5] }",
    );
    let scene = format!("{SCENE}{light}");
    let mut author = Author::open(&studio, &show, &scene);
    let [x, y] = author.place("gizmo");
    author.window.key("e");
    author.window.drag_by(1, [x + 30.0, y], [40.0, 0.0]);
    author.window.key("r");
    author.window.drag_by(1, [x, y - 50.0], [0.0, -25.0]);
    author.drag("lamp position handle", [0.0, 50.0]);
    author.click("Transition");
    author.drag("zoom_blur center handle", [100.0, 0.0]);
    let placed = "rotation = [0, N, 0]\nscale = [1, N, 1]\nmaterial =";
    let wanted = scene
        .replace("material =", placed)
        .replace("-2, 1, 0", "-2, 0.N, 0");
    author.saves_so_that("scene.toml", |text| matches(&wanted, text));
    let show_file = studio.path("show.toml");
    author
        .window
        .until(|_| read(&show_file).contains("center = [0.6"));
}

#[test]
fn what_is_typed_counts_at_a_tab_or_a_save_and_a_loop_stays_closed() {
    let looped = |end: &str| {
        let keys = format!("[[0, {end}], [1, [0, 0, 1]], [2, {end}]]");
        SCENE.replace(
            "material =",
            &format!("position = {{ loop = true, keys = {keys} }}\nmaterial ="),
        )
    };
    let studio = Studio::new();
    let show = format!("tempo = 120\n{SHOW}overlay = 'caption'\n");
    let mut author = Author::open(&studio, &show, &looped("[0, 0, 0]"));
    author.go_to(0.5);
    author.click("position x");
    author.window.xdotool("type 0.5");
    author.window.xdotool("key Tab");
    author.window.until(|window| window.has_focus("position y"));
    author.window.xdotool("type 0.25");
    author.saves("scene.toml", &looped("[0.5, 0.25, 0]"));

    author.click("hold seconds");
    author.enter("2bars");
    author.click("Overlays");
    author.click("text text");
    author.enter("\"Hi\"");
    let captioned = show.replace("'caption'", "{ use = 'caption', text = '\"Hi\"' }");
    author.saves(
        "show.toml",
        &captioned.replace("hold = 4", "hold = \"2bars\""),
    );
}
