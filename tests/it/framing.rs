//! A frame of 2:1 on pictures of other shapes.

use image::RgbImage;

use crate::studio::*;

/// The frame shows X from -2 to 2. A green square stands in its right end, on blue.
const SCENE: &str = "background = '#00f'\n\
    [[object]]\nname = 'square'\nmesh = { shape = 'quad', size = 0.5 }\nposition = [1.75, 0, 0]\n\
    material = ['unlit', { use = 'color', color = '#0f0' }]\n";

/// `framing` has further keys of that table, and `cue` of the one cue.
fn draw(studio: &Studio, framing: &str, scene: &str, cue: &str, size: &str) -> RgbImage {
    studio.write("scene.toml", format!("{PLAIN}{FRONT}{scene}"));
    let show =
        format!("framing = {{ aspect = 2, {framing} }}\n[[cue]]\nscene = 'scene.toml'\n{cue}");
    studio.render(studio.write("show.toml", show), &format!("--size {size}"))
}

#[test]
fn each_fit_shows_what_it_says() {
    let studio = Studio::new();
    let framed = |framing: &str, cue: &str, size: &str| draw(&studio, framing, SCENE, cue, size);
    for (fit, round_it) in [("fit = 'expand'", BLUE), ("fit = 'contain'", BLACK)] {
        let tall = framed(fit, "", "64x128");
        assert_bounds(&tall, [0.875, 0.469, 1.0, 0.531]);
        assert_pixel(&tall, 0.5, 0.37, round_it);
        assert_pixel(&tall, 0.5, 0.38, BLUE);
        let wide = framed(fit, "", "256x64");
        assert_bounds(&wide, [0.6875, 0.375, 0.75, 0.625]);
        assert_pixel(&wide, 0.24, 0.5, round_it);
    }
    assert!(bright(&framed("fit = 'cover'", "", "64x64")).is_empty());
    let of_show = framed("fit = 'cover', focus = [1, 0]", "", "64x64");
    assert_bounds(&of_show, [0.75, 0.375, 1.0, 0.625]);
    assert_eq!(
        framed("fit = 'cover'", "focus = [0.8, 0.5]", "64x64"),
        of_show
    );
}

#[test]
fn a_scenes_framing_counts_only_when_it_is_played_alone() {
    let studio = Studio::new();
    studio.write(
        "scene.toml",
        format!("framing.aspect = 2\n{PLAIN}{FRONT}{SCENE}"),
    );
    assert_bounds(
        &studio.render("scene.toml", "--size 64x64"),
        [0.875, 0.4375, 1.0, 0.5625],
    );
    assert!(bright(&studio.draw("cue = [{ scene = 'scene.toml' }]", 0.0)).is_empty());
}

#[test]
fn places_on_screen_refer_to_the_frame_or_follow_an_object() {
    let studio = Studio::new();
    let image = |position: &str| {
        format!(
            "overlay = {{ use = 'image', map = 'white', size = 0.25, fit = 'contain', \
             position = {position} }}"
        )
    };
    let dark = SCENE.replace("#0f0", "#000");
    let placed = |position: &str| {
        draw(
            &studio,
            "fit = 'expand'",
            &dark,
            &image(position),
            "128x128",
        )
    };
    assert_bounds(&placed("[0.25, 0]"), [0.1875, 0.1875, 0.3125, 0.3125]);
    assert_bounds(
        &placed("{ object = 'square' }"),
        [0.875, 0.4375, 1.0, 0.5625],
    );
    let offset = placed("{ object = 'square', offset = [-0.5, 0.5] }");
    assert_bounds(&offset, [0.375, 0.6875, 0.5, 0.8125]);
}

#[test]
fn the_scripted_pointer_is_in_the_frame() {
    let studio = Studio::new();
    studio.write(
        "dot.wgsl",
        "fn cell(c: Cell) -> Cell {
            var o = c;
            o.value = vec4f(f32(c.pointer_distance < 0.125));
            return o;
        }
        fn seed(c: Cell) -> Cell { return cell(c); }",
    );
    studio.write(
        "paint.wgsl",
        "var map: texture_2d<f32>; // = \"black\" data
        fn effect(p: Pixel) -> Pixel {
            var o = p;
            o.color = textureSampleLevel(map, nearest_clamp, p.uv, 0.0).rgb;
            return o;
        }",
    );
    let scene = "pointer.position = [0.25, 0]\nfield = [{ name = 'f', modules = 'dot.wgsl' }]\n\
        post = { use = 'paint.wgsl', map = { field = 'f' } }";
    let picture = draw(&studio, "fit = 'expand'", scene, "", "128x128");
    assert_bounds(&picture, [0.1875, 0.1875, 0.3125, 0.3125]);
}

#[test]
fn the_showcase_has_its_wide_picture_in_the_middle_of_a_tall_one() {
    let studio = Studio::new();
    let show = root().join("scenes/show.toml");
    let title =
        |size: &str| studio.render(show.to_str().unwrap(), &format!("--at 169 --size {size}"));
    let middle = image::imageops::crop_imm(&title("320x568"), 0, 194, 320, 180).to_image();
    assert!(share_changed(&middle, &title("320x180")) < 0.03);
}
