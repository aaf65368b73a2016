//! Shots, routes, a cue's own overlays, and shows that include shows, as exports have them.

use crate::studio::*;

/// Its grey, in linear light, is a tenth of its clock.
const DAWN: &str = "background = { keys = [[0, '#000'], [10, '#fff']] }\n";
const SQUARE: &str = "[[object]]\nname = 'square'\nmesh = { shape = 'quad', size = 0.5 }\n\
    material = 'unlit'\n";

fn cue(scene: &str, hold: f64, more: &str) -> String {
    format!("[[cue]]\nscene = '{scene}.toml'\nhold = {hold}\n{more}\n")
}

fn grey(linear: f64) -> [u8; 3] {
    [(255.0 * (1.055 * linear.powf(1.0 / 2.4) - 0.055)).round() as u8; 3]
}

#[test]
fn continue_keeps_the_clock_and_start_moves_it() {
    let studio = Studio::new();
    studio.write("dawn.toml", format!("{PLAIN}{DAWN}"));
    let show = [
        cue("dawn", 2.0, "start = 3"),
        cue("dawn", 2.0, "continue = true"),
        cue("dawn", 2.0, ""),
    ];
    for (time, clock) in [(1.0, 4.0), (3.0, 6.0), (5.0, 1.0)] {
        let picture = studio.draw(&show.concat(), time);
        assert_pixel(&picture, 0.5, 0.5, grey(clock / 10.0));
    }
}

#[test]
fn a_simulation_is_the_same_from_every_shot() {
    let studio = Studio::new();
    // Had the particles followed the shot's camera, they would fill its picture.
    let scene = format!(
        "{PLAIN}lighting = 'unlit'\n\
             [[particles]]\ncount = 200\nlifetime = 9\nprewarm = true\nsize = 0.1\n\
             modules = ['emit_sphere', 'pointer_force', {{ use = 'follow_camera', size = 2 }}]\n\
             [camera]\nposition = [0, 0, 4]\n\
             [cameras.aside]\nposition = [9, 0, 0]\nfov = 20"
    );
    studio.write("set.toml", scene);
    let shots = |first: &str| {
        cue("set", 1.0, first) + &cue("set", 2.0, "continue = true\ncamera = 'aside'")
    };
    let after_main = studio.draw(&shots(""), 2.0);
    assert_eq!(after_main, studio.draw(&shots("camera = 'aside'"), 2.0));
    let [left, _, right, _] = bounds(&after_main);
    assert!(left > 0.1 && right < 0.9, "{left} {right}");

    studio.write("show.toml", shots("transition = 'mix'"));
    let film = [
        "render",
        "show.toml",
        "--size",
        "64x64",
        "--fps",
        "4",
        "-o",
        "f/%d.png",
    ];
    studio.succeed(&film);
    assert_eq!(
        studio.open("f/6.png"),
        studio.render("show.toml", "--size 64x64 --at 1.5")
    );
}

#[test]
fn a_camera_rolls_and_shifts_and_its_named_ones_start_from_it() {
    let studio = Studio::new();
    let cameras = "[camera]\nposition = [0, 0, 2]\nfov = 53.13\nroll = 90\n\
        [cameras.shifted]\nshift = [0.25, -0.125]\n";
    studio.write(
        "set.toml",
        format!("{PLAIN}{cameras}{SQUARE}position = [0.5, 0, 0]"),
    );
    let rolled = studio.draw(&cue("set", 1.0, ""), 0.0);
    assert_bounds(&rolled, [0.375, 0.625, 0.625, 0.875]);
    let shifted = studio.draw(&cue("set", 1.0, "camera = 'shifted'"), 0.0);
    assert_bounds(&shifted, [0.125, 0.5, 0.375, 0.75]);
}

#[test]
fn positions_from_the_gbuffer_and_splats_follow_a_shift() {
    let studio = Studio::new();
    studio.write(
        "where.wgsl",
        "fn effect(p: Pixel) -> Pixel {
            var o = p;
            let is_inside = all(abs(pixel_at(p.uv).position) < vec3f(0.3));
            o.color = vec3f(f32(is_inside));
            return o;
        }",
    );
    let camera = "camera = { position = [0, 0, 2], fov = 53.13, shift = [0.25, 0.25] }\n";
    let placed = studio.draw(
        &format!("{PLAIN}{camera}post = 'where.wgsl'\n{SQUARE}"),
        0.0,
    );
    assert_bounds(&placed, [0.125, 0.625, 0.375, 0.875]);
    let motes = "[[particles]]\ncount = 5000\nmaterial = 'unlit'\nmodules = 'emit_point'";
    let splatted = studio.draw(&format!("{PLAIN}{camera}{motes}"), 1.0);
    assert_bounds(&splatted, [0.234, 0.734, 0.266, 0.766]);
}

#[test]
fn a_flight_draws_one_set_once() {
    let studio = Studio::new();
    let cameras = "[cameras.close]\northo = 1\n";
    studio.write("set.toml", format!("{PLAIN}{FRONT}{cameras}{SQUARE}"));
    studio.write(
        "count.wgsl",
        "fn transition(uv: vec2f, progress: f32) -> vec3f {
            return flight_color(uv) * f32(all(from_color(uv) == to_color(uv)));
        }",
    );
    let show = cue(
        "set",
        0.0,
        "transition = { use = 'count.wgsl', duration = 2 }",
    ) + &cue("set", 1.0, "camera = 'close'\ncontinue = true");
    let half = 0.125 * 2.0_f64.sqrt();
    assert_bounds(
        &studio.draw(&show, 1.0),
        [0.5 - half, 0.5 - half, 0.5 + half, 0.5 + half],
    );
}

#[test]
fn a_film_follows_next_or_a_route_with_the_links_transitions() {
    let studio = Studio::new();
    let link = "link = [{ key = 'g', to = 'green', transition = { use = 'mix', duration = 2 } }]";
    let show = [
        cue("red", 1.0, &format!("next = 'blue'\n{link}")),
        cue("green", 1.0, ""),
        cue("blue", 1.0, ""),
    ];
    studio.write("show.toml", show.concat());
    let color = |options: &str| {
        pixel(
            &studio.render("show.toml", &format!("--size 8x8 {options}")),
            0.5,
            0.5,
        )
    };
    assert_eq!([color("--at 1.5"), color("--at 2.5")], [BLUE, RED]);
    let route = "--route red,green,blue,green";
    assert!(near(color(&format!("{route} --at 2")), [128, 128, 0]));
    assert_eq!(color(&format!("{route} --at 4")), BLUE);
    assert!(near(color(&format!("{route} --at 5.3")), [0, 128, 128]));

    let film = "render show.toml --size 8x8 --fps 10 --route red,green -o f/%d.png";
    studio.succeed(&film.split(' ').collect::<Vec<_>>());
    assert_eq!(studio.count("f"), 40);
    let mistyped = ["render", "show.toml", "--route", "red,gren", "-o", "a.png"];
    assert!(Studio::refusal(&mut studio.command(&mistyped)).contains("did you mean `green`"));
}

#[test]
fn a_sheet_shows_a_cue_that_nothing_leads_to_and_that_is_warned_of() {
    let studio = Studio::new();
    studio.write(
        "show.toml",
        cue("red", 1.0, "next = 'red'") + &cue("green", 1.0, ""),
    );
    let (sheet, said) = studio.render_saying("show.toml", "--sheet --size 64x64");
    assert_pixel(&sheet, 0.75, 0.4, GREEN);
    assert!(said.contains("nothing leads to the cue `green`") && said.contains("show.toml:6"));
}

#[test]
fn a_shot_that_a_click_would_pass_over_and_a_cue_that_names_a_show_are_pointed_out() {
    let studio = Studio::new();
    let shots = cue("red", 1.0, "advance = 'click'") + &cue("red", 1.0, "continue = true");
    let (_, said) = studio.render_saying(studio.write("show.toml", shots), "--size 8x8");
    assert!(
        said.contains("passes over") && said.contains("show.toml:4"),
        "{said}"
    );

    studio.write("variant.toml", "include = 'show.toml'");
    let outer = studio.write("outer.toml", cue("variant", 1.0, ""));
    let said = Studio::refusal(&mut studio.command(&["check", outer]));
    assert!(
        said.contains("is a show") && said.contains("outer.toml:2"),
        "{said}"
    );
}

#[test]
fn a_cues_overlay_has_its_clock_goes_through_its_transition_and_lies_under_the_shows() {
    let studio = Studio::new();
    let overlay = "overlay = { use = 'fade', color = '#0f0', \
        amount = { keys = [[-1, 1, 'hold'], [1, 0]] } }";
    for hold in [1.0, 4.0] {
        let show = cue("red", hold, "transition = { use = 'mix', duration = 2 }")
            + &cue("blue", 2.0, overlay);
        assert_pixel(&studio.draw(&show, hold + 1.0), 0.5, 0.5, [128, 128, 0]);
        assert_pixel(&studio.draw(&show, hold + 2.9), 0.5, 0.5, GREEN);
        assert_pixel(&studio.draw(&show, hold + 3.1), 0.5, 0.5, BLUE);
        let covered = show + "[[overlay]]\nuse = 'fade'\namount = 1";
        assert_pixel(&studio.draw(&covered, hold + 2.9), 0.5, 0.5, BLACK);
    }
}

#[test]
fn a_show_that_includes_another_replaces_its_lists_and_merges_its_tables() {
    let studio = Studio::new();
    studio.write(
        "base/show.toml",
        "colors = { ink = '#f00', paper = '#fff' }\n\
         framing = { aspect = 2, fit = 'cover' }\n\
         cue = [{ scene = '../blue.toml' }]\n\
         overlay = [{ use = 'fade', color = 'ink', amount = 1 }]",
    );
    let include = "include = 'base/show.toml'\n";
    let changed = studio.draw(
        &format!("{include}colors.ink = '#0f0'\nframing.fit = 'contain'"),
        0.0,
    );
    assert_bounds(&changed, [0.0, 0.25, 1.0, 0.75]);
    assert_pixel(
        &studio.draw(&format!("{include}overlay = []"), 0.0),
        0.5,
        0.5,
        BLUE,
    );
    let own_cues = format!("{include}overlay = []\ncue = [{{ scene = 'red.toml' }}]");
    assert_pixel(&studio.draw(&own_cues, 6.0), 0.5, 0.5, RED);
}

#[test]
fn ten_thousand_cues_with_links_load_and_draw() {
    let studio = Studio::new();
    let linked = |number: usize| {
        let to = (number * 7 + 1) % 10_000;
        let link = format!("link = [{{ key = 'a', to = 'c{to}', transition = 'mix' }}]");
        cue(
            ["red", "blue"][number % 2],
            1.0,
            &format!("name = 'c{number}'\n{link}"),
        )
    };
    let show: String = (0..10_000).map(linked).collect();
    assert_pixel(&studio.draw(&show, 9999.5), 0.5, 0.5, BLUE);
}
