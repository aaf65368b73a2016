//! Particles and fields: exact at any frame rate, and right at any count.

use crate::studio::*;

fn system(settings: &str, modules: &str) -> String {
    format!("{PLAIN}{FRONT}[[particles]]\n{settings}\nmodules = [{modules}]\nmaterial = 'unlit'\n")
}

fn pool(modules: &str) -> String {
    let height = "{ use = 'height.wgsl', map = { field = 'water' } }";
    format!(
        "{PLAIN}{ABOVE}pointer = {{ position = {{ keys = [[0, [0.2, 0.5]], [0.3, [0.3, \
         0.5]]] }} }}\n\
         field = [{{ name = 'water', over = 'pool', resolution = 64, obstacles = \
         ['wall'], modules = [{modules}] }}]\n\
         object = [{{ name = 'pool', mesh = {{ shape = 'grid' }}, material = ['unlit', \
         {height}] }}, {{ name = 'wall', mesh = {{ shape = 'box', size = [0.1, 1, 3] }} \
         }}]\n"
    )
}

fn studio() -> Studio {
    let studio = Studio::new();
    let body = "var o = s; o.color = vec3f(0.214 + 40.0 * textureSample(map, linear_clamp, \
         map_uv(s.position)).x); return o;";
    studio.write(
        "height.wgsl",
        format!(
            "var map: texture_2d<f32>; // = \"black\" data\n\
         fn surface(s: Surface) -> Surface {{ {body} }}"
        ),
    );
    studio
}

#[test]
fn seeking_equals_playing_at_any_frame_rate() {
    let studio = studio();
    let swarm = system(
        "count = 5000\nlifetime = [0.3, 0.6]\nsize = 0.04\nbursts = [[0.9, 900]]",
        "{ use = 'emit_sphere', radius = 0.5 }, 'noise', 'color_over_life'",
    );
    for scene in [swarm, pool("'wave_equation', 'pointer_drops'")] {
        let sought = studio.draw(&scene, 1.125);
        assert!(
            difference(&sought, &studio.draw(&scene, 1.13)).0 > 0,
            "it does not move between steps"
        );
        for fps in [8, 80] {
            studio.succeed(&[
                "render",
                "subject.toml",
                "--size",
                "64x64",
                "--fps",
                &fps.to_string(),
                "--to",
                "1.13",
                "-o",
                "%d.png",
            ]);
            assert_eq!(studio.open(&format!("{}.png", fps * 9 / 8)), sought);
        }
    }
}

#[test]
fn ripples_stop_at_an_obstacle_and_any_speed_is_stable() {
    let studio = studio();
    let spread = |picture: &image::RgbImage, columns: std::ops::Range<u32>| {
        picture
            .enumerate_pixels()
            .filter(|(x, ..)| columns.contains(x))
            .map(|(.., pixel)| pixel[0].abs_diff(128))
            .max()
            .unwrap()
    };
    let picture = studio.draw(&pool("'wave_equation', 'pointer_drops'"), 1.5);
    assert!(spread(&picture, 0..28) > 5 && spread(&picture, 36..64) <= 1);
    assert!(
        spread(
            &studio.draw(
                &pool("{ use = 'wave_equation', speed = 1e6, damping = 3 }, 'pointer_drops'"),
                3.0
            ),
            0..28
        ) <= 2
    );
}

#[test]
fn the_last_of_any_count_is_drawn() {
    let studio = Studio::new();
    for count in [0, 1, 65, 4_194_241] {
        studio.write(
            "last.wgsl",
            format!(
                "fn spawn(p: Particle) -> Particle {{ var o = p; o.position.x = select(9.0, \
                 0.0, p.id + 1u == {count}u); return o; }}"
            ),
        );
        let picture = studio.draw(
            &system(
                &format!("count = {count}\nrate = 0\nbursts = [[0, {count}]]\nsize = 0.125"),
                "'last.wgsl'",
            ),
            0.0,
        );
        assert_eq!(
            bright(&picture).len(),
            if count > 0 { 16 } else { 0 },
            "{count}"
        );
    }
}

#[test]
fn splats_look_the_same_as_quads() {
    let studio = Studio::new();
    for shape in ["square", "disc"] {
        let settings =
            format!("count = 3000\nprewarm = true\nsize = [0.004, 0.1]\nshape = '{shape}'");
        let scene = system(
            &settings,
            "{ use = 'emit_sphere', radius = 1.5 }, 'spin', 'color_over_life'",
        )
        .replace(FRONT, "light = [{ shadows = true }]\n");
        let [splats, quads] = ["", "alpha_mode = 'mask'"].map(|mode| {
            studio.render(
                studio.write("scene.toml", format!("{scene}{mode}")),
                "--size 256x256 --at 0.31",
            )
        });
        assert!(
            difference(&splats, &image::RgbImage::new(256, 256)).1 > 10.0
                && difference(&splats, &quads).1 < 1.0,
            "{shape}: {:?}",
            difference(&splats, &quads)
        );
    }
}

#[test]
fn opaque_particles_cast_shadows_and_soft_ones_fade_into_geometry() {
    let studio = Studio::new();
    let ground = "[[object]]\nmesh = { shape = 'quad', size = 4 }\n";
    let cloud = system(
        "count = 9000\nprewarm = true\nsize = 0.03\nposition = [-0.5, 0, 1]",
        "{ use = 'emit_sphere', radius = 0.3 }",
    );
    let picture = studio.draw(
        &format!(
            "light = [{{ direction = [1, 0, -1], intensity = 3, shadows = true }}]\n\
             {cloud}{ground}"
        ),
        0.0,
    );
    assert!(pixel(&picture, 0.75, 0.5)[0] < 20 && pixel(&picture, 0.75, 0.1)[0] > 150);
    let glow = system(
        "count = 1\n\
         prewarm = true\n\
         size = 1\n\
         alpha_mode = 'add'\n\
         softness = 0.4\n\
         position = [0, 0, 0.1]",
        "",
    );
    assert_pixel(
        &studio.draw(&format!("{glow}{ground}"), 0.5),
        0.5,
        0.5,
        [137; 3],
    );
}

#[test]
fn a_seek_past_a_fields_memory_has_no_seam_or_says_that_the_memory_is_too_short() {
    let studio = studio();
    let sought_and_played = |damping: f64| {
        let modules = format!("{{ use = 'wave_equation', damping = {damping} }}, 'pointer_drops'");
        let scene = pool(&modules)
            .replace("resolution", "memory = 2, resolution")
            .replace("]]] }", "]]], loop = true }");
        studio.write("pool.toml", scene);
        let (sought, said) = studio.render_saying("pool.toml", "--size 64x64 --at 5");
        let played = studio.succeed(&[
            "render",
            "pool.toml",
            "--size",
            "64x64",
            "--fps",
            "1",
            "--to",
            "6",
            "-o",
            "%d.png",
        ]);
        assert_eq!(played.stderr, b"");
        assert!(
            sought.pixels().any(|pixel| pixel[0].abs_diff(128) > 5),
            "the water is still"
        );
        (difference(&sought, &studio.open("5.png")).0, said)
    };
    let (seam, said) = sought_and_played(12.0);
    assert!(seam <= 2 && said.is_empty(), "{seam} {said}");
    let (seam, said) = sought_and_played(0.0);
    assert!(
        seam > 2 && said.contains("pool.toml:5:") && said.contains("too short"),
        "{seam} {said}"
    );
}

#[test]
fn a_field_that_reads_a_later_one_is_the_same_at_any_frame_rate() {
    let studio = studio();
    let body = "var o = c; o.value = textureSampleLevel(map, linear_clamp, c.uv, 0.0) + 0.9 * \
         c.value; return o;";
    studio.write(
        "echo.wgsl",
        format!(
            "var map: texture_2d<f32>; // = \"black\" data\nfn cell(c: Cell) -> Cell {{ {body} }}"
        ),
    );
    let echo = "{ name = 'echo', over = 'pool', resolution = 64, modules = { use = \
         'echo.wgsl', map = { field = 'water' } } }";
    let scene = pool("'wave_equation', 'pointer_drops'")
        .replace("field = 'water'", "field = 'echo'")
        .replace("field = [", &format!("field = [{echo}, "));
    let sought = studio.draw(&scene, 1.0);
    studio.succeed(&[
        "render",
        "subject.toml",
        "--size",
        "64x64",
        "--fps",
        "49",
        "--to",
        "1.01",
        "-o",
        "%d.png",
    ]);
    assert!(sought.pixels().any(|pixel| pixel[0].abs_diff(128) > 5));
    assert_eq!(difference(&studio.open("49.png"), &sought).0, 0);
}

/// A field of these modules and further keys, laid over the picture.
fn picture_of_field(studio: &Studio, module: &str, keys: &str, time: f64) -> [u8; 3] {
    studio.write("m.wgsl", module);
    let scene = format!(
        "{PLAIN}post = {{ use = 'image', map = {{ field = 'f' }} }}\n\
         [[field]]\nname = 'f'\nresolution = 8\nmodules = 'm.wgsl'\n{keys}"
    );
    pixel(&studio.draw(&scene, time), 0.5, 0.5)
}

#[test]
fn seed_runs_before_any_replay_unless_it_is_the_modules_own_function() {
    let studio = Studio::new();
    let seed = "fn seed(c: Cell) -> Cell { var o = c; o.value = vec4f(0, 1, 0, 1); return o; }";
    for time in [0.0, 0.5, 50.0] {
        assert_eq!(picture_of_field(&studio, seed, "memory = 1", time), GREEN);
    }
    let called = "fn cell(c: Cell) -> Cell { if frame.time > 9.0 { return seed(c); } return c; }";
    assert_eq!(
        picture_of_field(&studio, &format!("{seed}{called}"), "", 1.0),
        BLACK
    );
    let other = "fn seed(x: f32) -> f32 { return x; } fn cell(c: Cell) -> Cell { return c; }";
    assert_eq!(picture_of_field(&studio, other, "", 1.0), BLACK);
}

#[test]
fn substeps_run_the_modules_that_often_in_the_same_time() {
    let count = "fn cell(c: Cell) -> Cell {
        var o = c;
        o.value = vec4f(c.value.xy + vec2f(1.0 / 480.0, frame.step), 0, 1);
        return o;
    }";
    let studio = Studio::new();
    assert!(near(
        picture_of_field(&studio, count, "substeps = 8", 0.5),
        [188, 188, 0]
    ));
}
