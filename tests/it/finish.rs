//! Samples, the shutter, alpha, deep pictures and exact rates.

use std::process::Command;

use image::{DynamicImage, RgbImage};

use crate::studio::*;

fn square(color: &str, keys: &str) -> String {
    format!(
        "[[object]]\nmesh = {{ shape = 'quad', size = 1 }}\n\
         material = ['unlit', {{ use = 'color', color = '{color}' }}]\n{keys}\n"
    )
}

#[track_caller]
fn export(studio: &Studio, show: &str, name: &str, options: &str) {
    let mut arguments = vec!["render", show, "-o", name, "--size", "64x64"];
    arguments.extend(options.split_whitespace());
    studio.succeed(&arguments);
}

#[track_caller]
fn picture(studio: &Studio, text: &str, name: &str, options: &str) -> DynamicImage {
    export(studio, studio.write("subject.toml", text), name, options);
    image::open(studio.path(name)).unwrap()
}

#[track_caller]
fn assert_rgba(picture: &DynamicImage, x: u32, wanted: [u8; 4]) {
    let found = picture.to_rgba8()[(x, 32)].0;
    // The colour of what cannot be seen does not count.
    let skipped = if wanted[3] == 0 { 3 } else { 0 };
    let mut pairs = found.iter().zip(wanted).skip(skipped);
    assert!(
        pairs.all(|(a, b)| a.abs_diff(b) <= 4),
        "{found:?} at {x} is not {wanted:?}"
    );
}

fn ffmpeg(studio: &Studio, program: &str, arguments: &str) -> Vec<u8> {
    let mut command = Command::new(program);
    command
        .args(["-v", "error"])
        .args(arguments.split_whitespace());
    let output = command.current_dir(studio.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

fn total_light(picture: &RgbImage) -> f64 {
    let linear = |level: u8| (f64::from(level) / 255.0).powf(2.2);
    picture.pixels().map(|pixel| linear(pixel[1])).sum()
}

#[test]
fn samples_cover_a_pixel_by_area_in_linear_light() {
    // The square's left edge leaves a quarter of column 16.
    let scene = format!(
        "{PLAIN}{FRONT}{}",
        square("#fff", "position = [0.0234375, 0, 0]")
    );
    let found = picture(&Studio::new(), &scene, "a.png", "--samples 64");
    assert_rgba(&found, 16, [137, 137, 137, 255]);
    assert_rgba(&found, 17, [255; 4]);
}

#[test]
fn the_lens_spreads_a_highlight_before_it_is_clipped_and_spares_what_is_in_focus() {
    let studio = Studio::new();
    let draw = |focus: &str, options: &str| {
        let scene = format!(
            "{PLAIN}camera = {{ position = [0, 0, 4], fov = 28.07, aperture = 0.25, focus = {focus} }}\n\
             [[object]]\nname = 'dot'\nmesh = {{ shape = 'sphere', radius = 0.03 }}\n\
             material = ['unlit', {{ use = 'emissive', intensity = 9 }}]"
        );
        studio.render(
            studio.write("scene.toml", scene),
            &format!("--size 256x256 {options}"),
        )
    };
    for options in ["", "--samples 32"] {
        let [left, _, right, _] = bounds(&draw("'dot'", options));
        assert!(right - left < 0.045, "{options}");
        // Focused halfway there, a point spreads over the aperture: an eighth of the view.
        let blurred = draw("2", options);
        let [left, top, right, bottom] = bounds(&blurred);
        for width in [right - left, bottom - top] {
            assert!((0.1..0.15).contains(&width), "{options}: {width}");
        }
        let whole = 10.0 * std::f64::consts::PI * (0.03_f64 * 128.0).powi(2);
        assert!(
            (0.75..1.25).contains(&(total_light(&blurred) / whole)),
            "{options}"
        );
    }
}

#[test]
fn a_shows_own_lens_module_takes_the_place_of_the_built_in_one() {
    let studio = Studio::new();
    studio.write(
        "shaders/post/depth_of_field.wgsl",
        "struct Params {\n    blur: f32, // = 8\n}\n\
         fn effect(pixel: Pixel, params: Params) -> Pixel {\n\
         var out = pixel; out.color = vec3f(1.0); return out; }",
    );
    let scene = studio.write(
        "scene.toml",
        format!("{PLAIN}camera = {{ aperture = 0.1 }}"),
    );
    assert!(total_light(&studio.render(scene, "--size 8x8")) > 63.0);

    let off = "post = { use = 'depth_of_field', enabled = false }";
    studio.write(scene, format!("{PLAIN}camera.aperture = 0.1\n{off}"));
    assert_eq!(total_light(&studio.render(scene, "--size 8x8")), 0.0);
}

#[test]
fn a_channel_in_an_exr_has_no_curve() {
    let scene = format!("{PLAIN}{FRONT}{}", square("#fff", ""));
    let normals = picture(&Studio::new(), &scene, "a.exr", "--pass normal").to_rgb32f();
    let found = normals[(32, 32)].0;
    let mut pairs = found.iter().zip([0.5, 0.5, 1.0]);
    assert!(pairs.all(|(a, b)| (a - b).abs() < 0.01), "{found:?}");
}

#[test]
fn an_overlay_is_not_blurred_by_the_scenes_lens() {
    let studio = Studio::new();
    studio.write(
        "scene.toml",
        format!(
            "{PLAIN}camera = {{ position = [0, 0, 4], aperture = 0.5 }}\n{}",
            square("#fff", "")
        ),
    );
    let draw = |overlay: &str| {
        let show = format!("[[cue]]\nscene = 'scene.toml'\nhold = 1\n{overlay}");
        studio.render(studio.write("show.toml", show), "--size 128x128")
    };
    let under_overlay = draw("overlay = [{ use = 'depth_of_field', blur = 0 }]");
    assert_eq!(bounds(&under_overlay), bounds(&draw("")));
}

#[test]
fn the_shutter_blurs_scenes_and_transitions_but_never_a_cut() {
    let studio = Studio::new();
    let sliding = square(
        "#fff",
        "position = { keys = [[0, [-1, 0, 0]], [2, [1, 0, 0]]] }",
    );
    let blurred = picture(
        &studio,
        &format!("{PLAIN}{FRONT}{sliding}"),
        "a.png",
        "--at 1 --fps 1 --shutter 180 --samples 64",
    );
    // The edge sweeps from column 8 to column 24.
    for (x, level) in [(6, 0), (16, 192), (26, 255)] {
        assert_rgba(&blurred, x, [level, level, level, 255]);
    }
    let wipe = "fn transition(uv: vec2f, progress: f32) -> vec3f { return select(from_color(uv), to_color(uv), uv.x < progress); }";
    studio.write("edge.wgsl", wipe);
    let wiping = red_to_blue("use = 'edge.wgsl', duration = 2, ease = 'linear'");
    let wiped = picture(
        &studio,
        &wiping,
        "a.png",
        "--at 3 --fps 1 --shutter 360 --samples 64",
    );
    assert_rgba(&wiped, 32, [190, 0, 185, 255]);
    let cut = "cue = [{ scene = 'red.toml', hold = 2 }, { scene = 'blue.toml' }]";
    for (time, wanted) in [(1.99, [255, 0, 0, 255]), (2.0, [0, 0, 255, 255])] {
        assert_rgba(
            &picture(&studio, cut, "a.png", &format!("--at {time} --shutter 360")),
            9,
            wanted,
        );
    }
}

#[test]
fn a_blurred_frame_of_particles_is_the_same_alone_as_in_a_film() {
    let studio = Studio::new();
    let particles =
        "particles = [{ lifetime = 1, modules = ['emit_sphere', { use = 'accelerate' }] }]";
    studio.write(
        "scene.toml",
        format!("{PLAIN}{FRONT}lighting = 'unlit'\n{particles}"),
    );
    let options = "--fps 4 --shutter 360 --samples 4";
    export(
        &studio,
        "scene.toml",
        "%d.png",
        &format!("{options} --to 1"),
    );
    export(
        &studio,
        "scene.toml",
        "alone.png",
        &format!("{options} --at 0.75"),
    );
    assert!(total_light(&studio.open("3.png")) > 10.0);
    assert_eq!(studio.open("3.png"), studio.open("alone.png"));
}

#[test]
fn alpha_passes_through_tone_maps_antialiasing_and_glow() {
    let studio = Studio::new();
    let dark = format!(
        "{FRONT}background = 'sky'\npost = ['vignette', 'grain']\n{}",
        square("#000", "rotation = [0, 0, 10]")
    );
    let found = picture(&studio, &dark, "a.png", "--alpha");
    assert_rgba(&found, 2, [0; 4]);
    assert_eq!(found.to_rgba8()[(32, 32)][3], 255);
    assert!(
        found
            .to_rgba8()
            .pixels()
            .any(|pixel| (64..192).contains(&pixel[3]))
    );

    // Over black, a glow is what it is with no alpha.
    let glowing = format!(
        "{PLAIN}{FRONT}post = {{ use = 'bloom', radius = 256, threshold = 0 }}\n{}",
        square("#f84", "")
    );
    let opaque = picture(&studio, &glowing, "a.png", "").into_rgb8()[(13, 32)].0;
    let [red, green, blue, alpha] =
        picture(&studio, &glowing, "a.png", "--alpha").into_rgba8()[(13, 32)].0;
    let over_black =
        [red, green, blue].map(|level| (u32::from(level) * u32::from(alpha) / 255) as u8);
    assert!(
        opaque[0] > 20 && alpha < 200 && near(over_black, opaque),
        "{opaque:?} {over_black:?}"
    );
}

#[test]
fn alpha_passes_through_transitions_overlays_and_glass() {
    let studio = Studio::new();
    studio.write("red.toml", format!("{PLAIN}{FRONT}{}", square("#f00", "")));
    studio.write(
        "band.wgsl",
        "fn effect(p: Pixel) -> Pixel { var o = p; o.color *= f32(p.uv.x > 0.1); return o; }",
    );
    let show = format!(
        "overlay = 'band.wgsl'\n{}",
        red_to_blue("use = 'mix', duration = 2, ease = 'linear'")
    );
    let found = picture(&studio, &show, "a.png", "--alpha --at 3");
    assert_rgba(&found, 2, [0, 0, 0, 255]);
    assert_rgba(&found, 10, [0; 4]);
    assert_rgba(&found, 32, [255, 0, 0, 128]);

    let smoked = "object = [{ mesh = { shape = 'quad' }, material = { use = 'glass', ior = 1, color = [0.75, 0.75, 0.75] } }]";
    assert_rgba(
        &picture(
            &studio,
            &format!("{PLAIN}{FRONT}{smoked}"),
            "a.png",
            "--alpha",
        ),
        32,
        [0, 0, 0, 64],
    );
}

#[test]
fn films_carry_alpha_or_are_refused_with_those_that_do() {
    let studio = Studio::new();
    studio.write(
        "scene.toml",
        format!(
            "{PLAIN}{FRONT}{}",
            square("#00ff0080", "alpha_mode = 'blend'")
        ),
    );
    for (name, decoder) in [("a.mov", "prores"), ("a.webm", "libvpx-vp9")] {
        export(&studio, "scene.toml", name, "--alpha --to 0.1");
        ffmpeg(
            &studio,
            "ffmpeg",
            &format!("-y -c:v {decoder} -i {name} -frames:v 1 -pix_fmt rgba a.png"),
        );
        let found = image::open(studio.path("a.png")).unwrap();
        assert_rgba(&found, 32, [0, 255, 0, 128]);
        assert_rgba(&found, 2, [0; 4]);
    }
    for name in ["a.mp4", "a.gif"] {
        let output = studio
            .command(&["render", "scene.toml", "--alpha", "-o", name])
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2));
        assert!(said.contains(".webm") && said.contains(".mov"), "{said}");
    }
}

#[test]
fn deep_pictures_keep_steps_that_bytes_lose() {
    let studio = Studio::new();
    // From level 128 to level 132 of 255.
    let ramp = "fn effect(p: Pixel) -> Pixel { var o = p; o.color = to_linear(vec3f(128.0 + 4.0 * p.uv.x) / 255.0); return o; }";
    studio.write("ramp.wgsl", ramp);
    let scene = format!("{PLAIN}background = 'ramp.wgsl'");
    let deep = picture(&studio, &scene, "a.png", "--bits 16").into_rgb16();
    for x in 0..64 {
        let wanted = 128.0 + (f64::from(x) + 0.5) / 16.0;
        assert!((f64::from(deep[(x, 9)][1]) / 257.0 - wanted).abs() < 0.15);
    }
    export(&studio, "subject.toml", "a.mov", "--to 0.03");
    let planes = ffmpeg(
        &studio,
        "ffmpeg",
        "-i a.mov -f rawvideo -pix_fmt yuv422p10le -",
    );
    let first_row: Vec<u16> = bytemuck::pod_collect_to_vec(&planes[..128]);
    assert!(
        first_row.is_sorted() && first_row.chunk_by(PartialEq::eq).count() >= 12,
        "{first_row:?}"
    );
}

#[test]
fn exr_holds_the_light_from_before_the_tone_map() {
    let studio = Studio::new();
    studio.write("red.toml", "background = [40, 0.5, 0.125]");
    for options in ["", "--samples 2 --supersample 2"] {
        let show = red_to_blue("use = 'wipe', duration = 2");
        let light = picture(&studio, &show, "a.exr", &format!("--at 2.01 {options}")).into_rgb32f();
        let mut pairs = light[(32, 32)].0.into_iter().zip([40.0, 0.5, 0.125]);
        assert!(
            pairs.all(|(a, b)| (a / b - 1.0).abs() < 0.01),
            "{:?}",
            light[(32, 32)]
        );
    }
    let veil = format!("{FRONT}{}", square("#ffffff80", "alpha_mode = 'blend'"));
    let premultiplied = picture(&studio, &veil, "a.exr", "--alpha").into_rgba32f()[(32, 32)].0;
    assert!(
        premultiplied.iter().all(|share| (share - 0.5).abs() < 0.01),
        "{premultiplied:?}"
    );
}

#[test]
fn a_rate_is_exact_and_a_gif_no_faster_than_browsers_play() {
    let studio = Studio::new();
    let probe = |name: &str| {
        let arguments = format!(
            "-count_frames -show_entries stream=avg_frame_rate,nb_read_frames -of csv=p=0 {name}"
        );
        String::from_utf8(ffmpeg(&studio, "ffprobe", &arguments)).unwrap()
    };
    export(&studio, "red.toml", "a.mp4", "--fps 24000/1001 --to 1.001");
    assert!(
        probe("a.mp4").starts_with("24000/1001,24"),
        "{}",
        probe("a.mp4")
    );
    export(&studio, "red.toml", "a.gif", "--fps 60 --to 1");
    assert!(probe("a.gif").starts_with("50/1,50"), "{}", probe("a.gif"));
    for rate in ["30/0", "0/1", "1/2/3", "nan"] {
        let output = studio
            .command(&["render", "red.toml", "--fps", rate, "-o", "a.mp4"])
            .output();
        assert_eq!(output.unwrap().status.code(), Some(2));
    }
}
