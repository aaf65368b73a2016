//! The engine's own work, against values that follow from the scene.

use crate::studio::*;

fn quad(rest: &str) -> String {
    format!("[[object]]\nmesh = {{ shape = 'quad' }}\n{rest}\n")
}

#[test]
fn a_users_deformation_gets_true_normals_mirrored_or_not() {
    let studio = Studio::new();
    studio.write(
        "tilt.wgsl",
        "fn vertex(v: Vertex) -> Vertex { var o = v; o.position.y += v.uv.x * 2.0; return o; }",
    );
    // y = x + 1 has the normal (-1, 1, 0) / √2; mirrored and halved in x, it has (2, 1, 0) / √5.
    for (scale, normal) in [("1", [37, 218, 128]), ("[-0.5, 1, 1]", [242, 185, 128])] {
        studio.write(
            "scene.toml",
            format!(
                "{ABOVE}object = [{{ mesh = {{ shape = 'grid', vertices = 9 }}, scale = \
                 {scale}, material = 'tilt.wgsl' }}]"
            ),
        );
        assert_pixel(
            &studio.render("scene.toml", "--size 32x32 --pass normal"),
            0.5,
            0.5,
            normal,
        );
    }
}

#[test]
fn shading_straight_into_the_picture_equals_shading_the_gbuffer() {
    let studio = Studio::new();
    let scene = "light = [{ direction = [-1, -1, -1], intensity = 3 }, { type = 'point', \
         position = [-2, 0, 2], intensity = 4 }]\n\
         object = [{ mesh = { shape = 'sphere' }, material = ['color', { use = 'pbr', \
         roughness = 0.6 }, { use = 'emissive', color = '#200' }] }]\n";
    let forward = studio.draw(scene, 0.0);
    let deferred = studio.draw(&format!("{scene}post = ['outline']"), 0.0);
    assert!(pixel(&forward, 0.5, 0.5)[1] > 100 && difference(&forward, &deferred).0 <= 3);
}

#[test]
fn shadows_follow_a_deformation_and_flat_ground_has_no_acne_or_lines() {
    let studio = Studio::new();
    studio.write(
        "shift.wgsl",
        "fn vertex(v: Vertex) -> Vertex { var o = v; o.position.z += frame.time; return o; }",
    );
    let ground = "[[object]]\n\
         mesh = { shape = 'grid', size = 900 }\n\
         material = [{ use = 'outline', color = '#f00' }]\n";
    let sun = "light = [{ direction = [-8, -1, 0], intensity = 12, shadows = true }]\n\
         post = ['outline']\n";
    let scene = format!(
        "{PLAIN}{ABOVE}{sun}{ground}[[object]]\n\
         mesh = {{ shape = 'box', size = 0.4 }}\n\
         position = [0.8, 0.2, 0]\n\
         material = 'shift.wgsl'"
    );
    let picture = studio.draw(&scene, 0.5);
    let lit = pixel(
        &studio.draw(
            &format!("{PLAIN}{ABOVE}{}{ground}", sun.replace("true", "false")),
            0.0,
        ),
        0.5,
        0.5,
    );
    assert_pixel(&picture, 0.5, 0.75, BLACK);
    assert!(
        lit[1] > 100
            && picture
                .enumerate_pixels()
                .all(|(_, y, pixel)| y > 36 || near(pixel.0, lit))
    );
    for camera in ["position = [0, 0.2, 9]", "position = [0, 2, 40], ortho = 2"] {
        let grazing = studio.draw(
            &format!("{PLAIN}camera = {{ {camera} }}\n{sun}{ground}"),
            0.0,
        );
        assert!(pixel(&grazing, 0.5, 0.9)[1] > 100, "{camera}");
        assert!(
            grazing
                .enumerate_pixels()
                .all(|(_, y, pixel)| y < 34 || pixel[0].abs_diff(pixel[1]) <= 2),
            "{camera}"
        );
    }
}

#[test]
fn alpha_modes_cover_as_they_say() {
    let studio = Studio::new();
    studio.write(
        "behind.wgsl",
        "fn surface(s: Surface) -> Surface { var o = s; o.color = \
         scene_color(s.screen).brg; return o; }",
    );
    let half_green = "{ use = 'color', color = [0, 1, 0, 0.4] }";
    for (mode, material, wanted) in [
        ("opaque", half_green, GREEN),
        ("mask", half_green, RED),
        ("blend", half_green, [203, 170, 0]),
        ("add", half_green, [255, 170, 0]),
        ("transmit", "'behind.wgsl'", GREEN),
    ] {
        let object = quad(&format!(
            "alpha_mode = '{mode}'\nmaterial = ['unlit', {material}]"
        ));
        assert_pixel(
            &studio.draw(&format!("{PLAIN}{FRONT}background = '#f00'\n{object}"), 0.0),
            0.5,
            0.5,
            wanted,
        );
    }
}

#[test]
fn a_back_face_is_culled_or_lit_from_its_own_side() {
    let studio = Studio::new();
    let shade = |rest: &str| {
        pixel(
            &studio.draw(
                &format!(
                    "{PLAIN}{FRONT}light = [{{ direction = [0, 0, -1], intensity = 2 }}]\n{}",
                    quad(rest)
                ),
                0.0,
            ),
            0.5,
            0.5,
        )
    };
    assert!(shade("")[0] > 150 && shade("rotation = [0, 180, 0]") == BLACK);
    assert!(
        near(shade("rotation = [0, 180, 0]\ntwo_sided = true"), shade(""))
            && near(shade("scale = [-1, 1, 1]"), shade(""))
    );
}

#[test]
fn instances_and_children_stand_where_they_are_put() {
    let parent = "[[object]]\nname = 'arm'\nrotation = [0, 0, 90]\nscale = 0.25\n";
    let child = quad(
        "parent = 'arm'\n\
         position = [0, 2, 0]\n\
         instances = { lattice = [2, 1, 1], spacing = 4 }\n\
         material = 'unlit'",
    );
    let picture = Studio::new().draw(&format!("{PLAIN}{FRONT}{parent}{child}"), 0.0);
    [0.25, 0.75]
        .into_iter()
        .for_each(|v| assert_pixel(&picture, 0.25, v, WHITE));
    assert_eq!(bright(&picture).len(), 2 * 8 * 8);
}

#[test]
fn a_nan_spoils_only_its_own_pixels() {
    let studio = Studio::new();
    studio.write(
        "nan.wgsl",
        "fn surface(s: Surface) -> Surface { var o = s; o.emissive = vec3f(sqrt(s.uv.x \
         - 9.0)); return o; }",
    );
    let picture = studio.draw(
        &format!(
            "{PLAIN}{FRONT}background = '#f00'\n\
             post = [{{ use = 'bloom', radius = 999, threshold = 2 }}]\n\
             {}",
            quad("material = 'nan.wgsl'")
        ),
        0.0,
    );
    assert_pixel(&picture, 0.2, 0.5, RED);
}

#[test]
fn a_sun_brighter_than_a_half_float_lights_without_nan() {
    let studio = Studio::new();
    let sky = image::Rgb32FImage::from_fn(64, 32, |x, y| {
        image::Rgb([if (x, y) == (0, 8) { 1e7 } else { 0.2 }; 3])
    });
    sky.save(studio.path("sun.hdr")).unwrap();
    let picture = studio.draw(
        &format!(
            "{FRONT}environment = {{ map = 'sun.hdr' }}\n\
             post = ['bloom']\n\
             object = [{{ mesh = {{ shape = 'sphere', radius = 2 }} }}]"
        ),
        0.0,
    );
    assert!(picture.pixels().all(|pixel| pixel[0] > 60));
}

#[test]
fn a_texture_past_the_devices_limit_is_scaled_down_with_a_warning() {
    let studio = Studio::new();
    image::RgbImage::from_pixel(32_768, 1, GREEN.into())
        .save(studio.path("wide.png"))
        .unwrap();
    studio.write(
        "scene.toml",
        format!(
            "{PLAIN}{FRONT}{}",
            quad("material = ['unlit', { use = 'map', map = 'wide.png' }]")
        ),
    );
    let (picture, said) = studio.render_saying("scene.toml", "--size 8x8");
    assert_pixel(&picture, 0.5, 0.5, GREEN);
    assert_eq!(said.matches("warning").count(), 1, "{said}");
    assert!(
        said.contains("wide.png is wider or taller than this device's limit"),
        "{said}"
    );
}

#[test]
fn overlays_have_exact_colours_and_text_stays_text() {
    let studio = Studio::new();
    let overlay = "[[overlay]]\n\
         use = 'image'\n\
         map = { text = \"É{\\n}%s\", size = 0.4 }\n\
         tint = '#40c080'\n\
         opacity = { keys = [[0, 0], [1, 1]] }\n";
    let [before, shown] = [0, 1].map(|time| {
        studio.render(
            studio.write("show.toml", red_to_blue("use = 'mix'") + overlay),
            &format!("--size 640x360 --at {time}"),
        )
    });
    assert!(
        before.pixels().all(|pixel| pixel.0 == RED)
            && shown
                .pixels()
                .filter(|pixel| pixel.0 == [0x40, 0xc0, 0x80])
                .count()
                > 1000
    );
}

#[test]
fn a_gl_transition_plays_as_it_is() {
    let studio = Studio::new();
    studio.write("slide.glsl", read("tests/seeds/transition.glsl"));
    let picture = studio.draw(
        &red_to_blue("use = 'slide.glsl', way = [0, 1], gain = 0.5"),
        2.5,
    );
    assert_pixel(&picture, 0.5, 0.9, [0, 0, 128]);
    assert_pixel(&picture, 0.5, 0.1, RED);
}

#[test]
fn built_in_motion_is_as_smooth_on_day_30() {
    let studio = Studio::new();
    let scene = format!(
        "{ABOVE}light = [{{ direction = [1, -1, 0], intensity = 3 }}]\n\
         object = [{{ mesh = {{ shape = 'grid', vertices = 64 }}, material = {{ use = \
         'wave', speed = 6.283185307179586 }} }}]"
    );
    let [first, late, next] =
        [0.01, 2_592_000.01, 2_592_000.05].map(|time| studio.draw(&scene, time));
    assert!(difference(&first, &late).0 <= 1 && difference(&late, &next).0 > 5);
}
