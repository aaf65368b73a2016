//! Shadows of lamps, cascades, penumbras and ambient occlusion.

use image::RgbImage;

use crate::studio::*;

const FLOOR: &str = "[[object]]\nmesh = { shape = 'grid', size = 400 }\n";

/// A plate that covers all X below 0.
fn roof(height: f32) -> String {
    format!("[[object]]\nmesh = {{ shape = 'grid', size = 8 }}\nposition = [-4, {height}, 0]\n")
}

/// From under any roof.
fn floor_view(height: f32) -> String {
    format!("{PLAIN}camera = {{ position = [0, 0.2, 0], ortho = {height}, near = 0.01 }}\n")
}

/// The share of a picture's width that is neither dark nor fully lit.
fn penumbra(picture: &RgbImage) -> f64 {
    let brightest = picture.pixels().map(|pixel| pixel[1]).max().unwrap();
    assert!(brightest > 150);
    let is_between = |pixel: &&image::Rgb<u8>| (60..brightest - 20).contains(&pixel[1]);
    picture.pixels().filter(is_between).count() as f64 / picture.pixels().len() as f64
}

#[test]
fn a_point_casts_its_shadow_every_way() {
    let studio = Studio::new();
    for axis in 0..3 {
        for sign in [1.0, -1.0] {
            let along = |distance: f32| {
                let mut vector = [0.0; 3];
                vector[axis] = sign * distance;
                vector
            };
            // The camera stands between the plate and the wall, and off to one side.
            let mut plate = along(1.0);
            plate[(axis + 1) % 3] = 0.25;
            let mut size = [0.5; 3];
            size[axis] = 0.01;
            let mut up = [0.0; 3];
            up[(axis + 1) % 3] = 1.0;
            let scene = format!(
                "{PLAIN}camera = {{ position = {:?}, target = {:?}, up = {up:?}, ortho = 4 }}\n\
                 light = [{{ type = 'point', intensity = 25, shadows = true }}]\n\
                 [[object]]\nmesh = {{ shape = 'box', size = 8 }}\nposition = {:?}\n\
                 [[object]]\nmesh = {{ shape = 'box', size = {size:?} }}\nposition = {plate:?}",
                along(1.5),
                along(2.0),
                along(6.0),
            );
            let picture = studio.draw(&scene, 0.0);
            for (u, v, is_lit) in [
                (0.5, 0.38, false),
                (0.5, 0.55, true),
                (0.5, 0.2, true),
                (0.3, 0.38, true),
            ] {
                assert_eq!(
                    pixel(&picture, u, v)[1] > 100,
                    is_lit,
                    "{axis} {sign} at {u}, {v}"
                );
            }
        }
    }
}

#[test]
fn a_moving_shadow_follows_while_the_still_ones_are_kept() {
    let studio = Studio::new();
    let lamp = |x: f32| {
        format!(
            "{{ type = 'spot', position = [{x}, 2, 0], angle = 20, intensity = 9, shadows = true }}"
        )
    };
    let plate = |position: &str| {
        format!("[[object]]\nmesh = {{ shape = 'grid', size = 0.2 }}\nposition = {position}\n")
    };
    let moving = plate("{ keys = [[0, [0.6, 1, -0.2]], [1, [0.6, 1, 0.2]]] }");
    let scene = format!(
        "{}light = [{}, {}]\n{FLOOR}{}{moving}",
        floor_view(3.0),
        lamp(-0.6),
        lamp(0.6),
        plate("[-0.6, 1, 0]")
    );
    studio.write("scene.toml", &scene);
    studio.succeed(&[
        "render",
        "scene.toml",
        "--size",
        "64x64",
        "--fps",
        "1",
        "--to",
        "2",
        "-o",
        "%d.png",
    ]);
    assert_ne!(studio.open("0.png"), studio.open("1.png"));
    assert_eq!(studio.open("1.png"), studio.draw(&scene, 1.0));
}

#[test]
fn penumbras_widen_with_distance_as_the_lights_size_says() {
    let studio = Studio::new();
    let width = |light: &str, height: f32, options: &str| {
        let scene = format!(
            "{}light = [{{ shadows = true, {light} }}]\n{FLOOR}{}",
            floor_view(1.0),
            roof(height)
        );
        penumbra(&studio.render(
            studio.write("scene.toml", scene),
            &format!("--size 128x128 {options}"),
        ))
    };
    let sun = "intensity = 3, shadow_radius = 3, cascades = 1, size = 11.42";
    let spot = "type = 'spot', position = [0, 6, 0], intensity = 108, size = 0.8";
    // Of a whole penumbra, about three fifths lie between those levels.
    for (light, height, whole) in [(sun, 1.0, 0.2), (sun, 2.0, 0.4), (spot, 2.0, 0.4)] {
        for options in ["", "--samples 16"] {
            let share = width(light, height, options) / whole;
            assert!(
                (0.5..0.8).contains(&share),
                "{light} at {height} {options}: {share}"
            );
        }
    }
}

#[test]
fn a_large_lamp_makes_a_wide_highlight() {
    let studio = Studio::new();
    let width = |size: f32| {
        let scene = format!(
            "{PLAIN}camera = {{ position = [0, 0, 3] }}\n\
             light = [{{ type = 'point', position = [0, 0, 3], intensity = 2, shadows = true, size = {size} }}]\n\
             [[object]]\nmesh = {{ shape = 'quad', size = 9 }}\n\
             material = {{ use = 'pbr', metallic = 1, roughness = 0.1 }}"
        );
        let [left, _, right, _] = bounds(&studio.draw(&scene, 0.0));
        right - left
    };
    assert!(width(1.5) > 1.5 * width(0.0));
}

#[test]
fn a_wide_blur_shows_no_copies_of_a_thin_thing() {
    let scene = format!(
        "{}light = [{{ intensity = 3, shadows = true, shadow_softness = 16, shadow_radius = 8, cascades = 1 }}]\n{FLOOR}\
         [[object]]\nmesh = {{ shape = 'grid', size = [0.06, 9] }}\nposition = [0, 1, 0]",
        floor_view(1.0)
    );
    let picture = Studio::new().draw(&scene, 0.0);
    let column = |x: u32| (0..64).map(|y| f64::from(picture[(x, y)][1])).sum::<f64>() / 64.0;
    assert!(column(32) < column(0) - 10.0);
    assert!((0..31).all(|x| column(x + 1) < column(x) + 2.0));
}

#[test]
fn cascades_keep_a_close_shadow_sharp_under_a_wide_radius() {
    let studio = Studio::new();
    let width = |keys: &str| {
        let light =
            format!("light = [{{ intensity = 3, shadows = true, shadow_radius = 100, {keys} }}]\n");
        penumbra(&studio.draw(
            &format!("{}{light}{FLOOR}{}", floor_view(1.0), roof(1.0)),
            0.0,
        ))
    };
    assert!(width("cascades = 1") > 0.15);
    assert!(width("name = 'automatic'") < 0.04);
}

#[test]
fn ambient_occlusion_darkens_only_ambient_light_and_only_in_corners() {
    let studio = Studio::new();
    let draw = |head: &str, light: &str| {
        let scene = format!(
            "{PLAIN}{head}\ncamera.position = [2, 2, 0]\nlight = [{{ type = '{light}', intensity = 2 }}]\n{FLOOR}\
             [[object]]\nmesh = {{ shape = 'box', size = 9 }}\nposition = [-4.5, 0, 0]"
        );
        studio.render(studio.write("scene.toml", scene), "--size 128x128")
    };
    let open = draw("", "ambient");
    for head in [
        "ambient_occlusion = true",
        "ambient_occlusion.radius = 0.3\npost = 'outline'",
    ] {
        let occluded = draw(head, "ambient");
        assert!(pixel(&occluded, 0.5, 0.51)[1] + 20 < pixel(&open, 0.5, 0.51)[1]);
        assert_pixel(&occluded, 0.5, 0.9, pixel(&open, 0.5, 0.9));
    }
    assert!(difference(&draw("ambient_occlusion = 2", "sun"), &draw("", "sun")).0 <= 1);
}
