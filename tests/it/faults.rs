//! What must not lose work, end the program, or go wrong in silence.

use crate::studio::*;

fn quad_with(module: &str) -> String {
    format!(
        "{PLAIN}{FRONT}object = [{{ mesh = {{ shape = 'quad' }}, material = ['unlit', \
         '{module}'] }}]"
    )
}

fn material(before: &str, body: &str) -> String {
    format!("{before}\nfn surface(s: Surface) -> Surface {{ var o = s; {body} return o; }}")
}

/// Makes every write past a few kilobytes fail, as on a full disk.
#[cfg(unix)]
const LITTLE_ROOM: &str = "trap '' XFSZ; ulimit -f 16";

#[cfg(unix)]
#[test]
fn a_full_disk_spares_the_old_film_whatever_ffmpeg_says() {
    let studio = Studio::new();
    let path = std::env::var("PATH").unwrap();
    studio.write(
        "noise.toml",
        "background = '#888'\npost = [{ use = 'grain', amount = 1 }]",
    );
    // The second also hides ffmpeg's messages and its status.
    for run in ["exec ffmpeg \"$@\"", "ffmpeg \"$@\" 2>/dev/null; exit 0"] {
        studio.write_script(
            "bin/ffmpeg",
            &format!("{LITTLE_ROOM}; PATH='{path}'; {run}"),
        );
        for extension in ["mp4", "webm", "mov", "gif"] {
            let film = format!("{extension}/film.{extension}");
            studio.write(&film, "precious");
            let mut export = studio.command(&[
                "render",
                "noise.toml",
                "--size",
                "128x72",
                "--to",
                "1",
                "-o",
                &film,
            ]);
            let said = Studio::refusal(export.env("PATH", studio.path("bin")));
            assert!(said.contains("ffmpeg"), "{said}");
            assert_eq!(read(studio.path(&film)), "precious");
            assert_eq!(studio.count(extension), 1);
        }
    }
}

#[cfg(unix)]
#[test]
fn new_on_a_full_disk_leaves_nothing_and_can_be_tried_again() {
    let studio = Studio::new();
    let mut cramped = std::process::Command::new("sh");
    cramped.args([
        "-c",
        &format!("{LITTLE_ROOM}; exec \"$0\" new shows/fresh"),
        env!("CARGO_BIN_EXE_segue"),
    ]);
    assert!(Studio::refusal(cramped.current_dir(studio.path(""))).contains("cannot write"));
    assert!(!studio.path("shows").exists());
    studio.succeed(&["new", "shows/fresh"]);
}

#[test]
fn an_export_does_not_replace_a_read_only_file() {
    let studio = Studio::new();
    let path = studio.path(studio.write("kept.png", "precious"));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let mut export = studio.command(&["render", "red.toml", "--size", "8x8", "-o", "kept.png"]);
    assert!(Studio::refusal(&mut export).contains("read-only"));
    assert_eq!(read(path), "precious");
}

#[test]
fn a_closed_stderr_changes_no_status() {
    let studio = Studio::new();
    studio.write(
        "warned.toml",
        "post = [{ use = 'image', map = { text = '日本' } }]",
    );
    let commands = [
        ("check warned.toml", 0),
        ("render warned.toml --size 8x8 --to 0.1 -o %d.png", 0),
        ("new fresh", 0),
        ("check missing.toml", 1),
        ("render warned.toml -o a.jpg", 2),
    ];
    for (words, status) in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = studio.command(&words.split(' ').collect::<Vec<_>>());
        assert_eq!(
            command.stderr(writer).status().unwrap().code(),
            Some(status),
            "{words}"
        );
    }
}

#[cfg(unix)]
#[test]
fn terminating_is_heeded_during_a_replay_of_an_hour() {
    let studio = Studio::new();
    studio.write(
        "long.toml",
        "particles = [{ count = 1e6, lifetime = 3600, prewarm = true, modules = 'noise' }]",
    );
    studio.write("out/film.mp4", "precious");
    let mut export = studio
        .command(&[
            "render",
            "long.toml",
            "--size",
            "64x36",
            "-o",
            "out/film.mp4",
        ])
        .spawn()
        .unwrap();
    eventually(|| studio.count("out") == 2);
    signal(&export, "-TERM");
    assert_eq!(exit_code(&mut export), Some(1));
    assert_eq!(studio.count("out"), 1);
    assert_eq!(read(studio.path("out/film.mp4")), "precious");
}

#[test]
fn what_passes_check_draws() {
    let studio = Studio::new();
    let green = "o.color = vec3f(0.0, 1.0, 0.0);";
    let branch = |n: usize| format!("if s.instance == {n}u {{ o.color = vec3f({n}.0); }} else ");
    let branches: String = (1..2000).map(branch).collect();
    let modules = [
        material(
            "override level: f32 = 1.0;",
            "o.color = vec3f(0.0, level, 0.0);",
        ),
        material("var<workgroup> unused: f32;", green),
        material("", &format!("{branches} {{ {green} }}")),
        material(
            "import package::engine::inputs::draft_picture;",
            &format!("{green} o.color += textureLoad(draft_picture, vec2i(), 0).rgb;"),
        ),
    ];
    for module in modules {
        let scene = quad_with(studio.write("module.wgsl", module));
        assert_pixel(&studio.draw(&scene, 0.0), 0.5, 0.5, GREEN);
    }
}

/// A pass that lacked an input would be an error, so this reaches each input from each pass that
/// may be asked for it.
#[test]
fn every_service_can_be_called_from_every_pass() {
    let studio = Studio::new();
    let up = "vec3f(0.0, 1.0, 0.0)";
    let light = format!(
        "ambient({up}) + environment({up}, 0.5) + environment_diffuse({up}) + \
         panorama({up}) + shadow(light_at(0u, {up}), {up})"
    );
    let vertex = format!(
        "fn vertex(v: Vertex) -> Vertex {{ var o = v; o.position += 1e-9 * ({light}); \
         return o; }}"
    );
    let surface =
        format!("o.alpha += 1e-9 * ({light} + scene_color(s.screen) + scene_depth(s.screen)).x;");
    studio.write("material.wgsl", material(&vertex, &surface));
    let reads = "input_color(p.uv) + input_blurred(p.uv, 1.0) + pixel_at(p.uv).mask";
    studio.write(
        "effect.wgsl",
        format!(
            "fn effect(p: Pixel) -> Pixel {{ var o = p; o.color += 1e-9 * ({light} + \
         {reads}); return o; }}"
        ),
    );
    let sides =
        "from_pixel(uv).mask + to_pixel(uv).mask + from_blurred(uv, 1.0) + to_blurred(uv, 1.0)";
    let hooks = ["draft", "transition"].map(|hook| {
        format!(
            "fn {hook}(uv: vec2f, p: f32) -> vec3f {{ return from_color(uv) + 1e-9 * \
         ({sides} + draft_color(uv)); }}"
        )
    });
    studio.write("transition.wgsl", hooks.join("\n"));
    studio.write(
        "particle.wgsl",
        "fn spawn(p: Particle) -> Particle { var o = p; o.position = \
         sample_surface(Shape(), p.id).position; return o; }",
    );

    let mut scene = format!(
        "{PLAIN}{FRONT}background = 'effect.wgsl'\n\
         post = 'effect.wgsl'\n\
         light = [{{ shadows = true }}]\n\
         environment = {{ map = 'white' }}\n\
         lighting = 'unlit'\n"
    );
    scene += "particles = [{ count = 3000, modules = 'particle.wgsl', position = [9, 0, 0] }]\n";
    for mode in ["opaque", "mask", "transmit", "blend"] {
        scene += &format!(
            "[[object]]\n\
             mesh = {{ shape = 'quad' }}\n\
             alpha_mode = '{mode}'\n\
             material = 'material.wgsl'\n"
        );
    }
    studio.write("scene.toml", scene);
    let show = "overlay = 'effect.wgsl'\n\
         cue = [{ scene = 'scene.toml', hold = 1, transition = 'transition.wgsl' }]";
    assert_pixel(&studio.draw(show, 1.5), 0.5, 0.5, WHITE);
}

#[test]
fn each_folder_has_its_own_library() {
    let studio = Studio::new();
    let add = "import package::lib::ink::INK;\n\
         fn effect(p: Pixel) -> Pixel { var o = p; o.color += INK; return o; }";
    for (folder, ink) in [("a", "1, 0, 0"), ("b", "0, 1, 0")] {
        studio.write(
            &format!("{folder}/shaders/lib/ink.wgsl"),
            format!("const INK = vec3f({ink});"),
        );
        studio.write(&format!("{folder}/add.wgsl"), add);
    }
    studio.write("b/part.toml", "post = ['add.wgsl']");
    studio.write(
        "a/scene.toml",
        format!("{PLAIN}include = '../b/part.toml'\npost = ['add.wgsl']"),
    );
    assert_pixel(
        &studio.render("a/scene.toml", "--size 8x8"),
        0.5,
        0.5,
        [255, 255, 0],
    );
}

#[test]
fn a_sprite_sheet_shows_one_cell_on_each_frame_in_a_later_cue() {
    let studio = Studio::new();
    let color_of = |column: u32, row: u32| [25 * column as u8, 25 * row as u8, 0];
    let cells = image::RgbImage::from_fn(80, 80, |x, y| color_of(x / 8, y / 8).into());
    cells.save(studio.path("cells.png")).unwrap();
    let sheet = "{ use = 'sprite_sheet', map = 'cells.png', cells = [10, 10], shuffle = false, \
         speed = 0.25 }";
    let scene = format!(
        "{PLAIN}{FRONT}object = [{{ mesh = {{ shape = 'quad', size = 2 }}, material = \
         ['unlit', {sheet}] }}]"
    );
    studio.write("sprite.toml", scene);
    studio.write(
        "show.toml",
        "cue = [{ scene = 'red.toml', hold = 1.6 }, { scene = 'sprite.toml', hold = 4 }]",
    );
    studio.succeed(&["render", "--size", "16x16", "--fps", "25", "-o", "%d.png"]);
    for cell in 0..100 {
        let frame = studio.open(&format!("{}.png", 40 + cell));
        assert_pixel(&frame, 0.5, 0.5, color_of(cell % 10, cell / 10));
    }
}
