//! Things that are narrower than a pixel stay whole and steady.

use image::RgbImage;

use crate::studio::*;

/// The picture is 64 pixels across, and `FRONT` shows 2 units.
const PIXEL: f64 = 2.0 / 64.0;

fn draw(scene: &str) -> RgbImage {
    let studio = Studio::new();
    studio.render(studio.write("scene.toml", scene), "--size 64x64 --at 0.5")
}

fn light_of(value: u8) -> f64 {
    let encoded = f64::from(value) / 255.0;
    if encoded <= 0.04045 {
        encoded / 12.92
    } else {
        ((encoded + 0.055) / 1.055).powf(2.4)
    }
}

/// In white pixels.
fn total_light(picture: &RgbImage) -> f64 {
    picture.pixels().map(|pixel| light_of(pixel[0])).sum()
}

fn lit_rows(picture: &RgbImage) -> usize {
    let rows = picture.rows();
    rows.filter(|row| row.clone().any(|pixel| pixel[0] > 128))
        .count()
}

#[test]
fn a_thin_mesh_has_no_gaps_however_it_is_bent_or_seen() {
    for camera in [FRONT, "camera = { position = [0, 0, 5], fov = 23 }\n"] {
        let reed = |thin: bool| {
            draw(&format!(
                "{PLAIN}{camera}[[object]]
                mesh = {{ shape = 'cylinder', radius = 0.003, height = 3, segments = [3, 12] }}
                rotation = [0, 0, 20]
                material = ['unlit', {{ use = 'wind', strength = 0.1 }}]
                thin = {thin}"
            ))
        };
        assert!(lit_rows(&reed(false)) < 32);
        assert_eq!(lit_rows(&reed(true)), 64);
    }
}

#[test]
fn a_thin_mesh_is_hidden_as_any_other_and_keeps_the_shading_of_its_wide_parts() {
    let scene = |thin: bool| {
        draw(&format!(
            "{PLAIN}{FRONT}light = [{{ direction = [1, -1, -1], intensity = 3 }}]
            [[object]]
            mesh = {{ shape = 'sphere', radius = 1.6 }}
            material = {{ use = 'hatch', spacing = 0.4, width = 40 }}
            thin = {thin}
            [[object]]
            mesh = {{ shape = 'cylinder', radius = 0.003 }}
            position = [0, 0, -2]
            material = 'unlit'
            thin = {thin}"
        ))
    };
    assert!(scene(true) == scene(false));
}

/// `count` motes in one place, which are drawn as quads if they are few and are otherwise splatted.
fn motes(count: u32, side: f64, x: f64, rest: &str) -> RgbImage {
    draw(&format!(
        "{PLAIN}{FRONT}[[particles]]
        count = {count}
        rate = 0
        bursts = [[0, {count}]]
        size = {}
        thin = true
        modules = {{ use = 'emit_point', position = [{}, 0, 0] }}
        material = 'unlit'
        {rest}",
        side * PIXEL,
        x * PIXEL,
    ))
}

#[test]
fn a_mote_gives_the_light_of_its_area_wherever_it_lies_among_the_pixels() {
    for x in [0.0, 0.2, 0.5] {
        let square = total_light(&motes(1, 0.5, x, ""));
        assert!((square - 0.25).abs() < 0.01, "{square} at {x}");
        let disc = total_light(&motes(1, 6.0, x, "shape = 'disc'"));
        assert!(
            (disc - 9.0 * std::f64::consts::PI).abs() < 0.6,
            "{disc} at {x}"
        );
    }
}

#[test]
fn splatted_motes_add_up_what_they_cover_and_are_hidden_by_what_is_in_front() {
    // 2,048 squares of 1/32 pixel cover two pixels, which lie evenly on four.
    let side = 1.0 / 32.0;
    assert_pixel(&motes(2048, side, 0.0, ""), 0.5, 0.5, [188; 3]);
    let crowd = motes(2048, side, 0.5, "alpha_mode = 'add'");
    assert!((total_light(&crowd) - 2.0).abs() < 0.03);

    let wall = "[[object]]\nmesh = { shape = 'quad' }\nposition = [0, 0, 1]";
    assert_eq!(total_light(&motes(2048, side, 0.0, wall)), 0.0);
}

#[test]
fn a_crowded_wireframe_is_the_even_tone_of_its_lines() {
    let picture = draw(&format!(
        "{PLAIN}{ABOVE}[[object]]
        mesh = {{ shape = 'grid', size = 2, vertices = 31 }}
        material = ['unlit', {{ use = 'color', color = '#000' }}, {{ use = 'wireframe', color = '#fff', width = 4 }}]"
    ));
    // The circle within half a square has (1 - 1 / √2) of its side as its radius.
    let radius = 64.0 / 30.0 * (1.0 - 0.5_f64.sqrt());
    let half_width = 2.0 * 64.0 / 1080.0;
    let tone = 1.0 - (1.0 - half_width / radius).powi(2);
    for pixel in picture.pixels() {
        assert!((light_of(pixel[0]) - tone).abs() < 0.01, "{pixel:?}");
    }
}
