//! What shows through glass, and the shadow that it casts.

use serde_json::json;

use crate::gltf::Gltf;
use crate::studio::*;

/// With an index of 1, glass neither bends nor reflects.
fn glass(mesh: &str, z: f32, keys: &str) -> String {
    format!(
        "[[object]]\nmesh = {mesh}\nposition = [0, 0, {z}]\nmaterial = {{ use = 'glass', ior = 1, {keys} }}\n"
    )
}

fn flat(color: &str, size: f32, position: [f32; 3]) -> String {
    format!(
        "[[object]]\nmesh = {{ shape = 'quad', size = {size} }}\nposition = {position:?}\n\
         material = ['unlit', {{ use = 'color', color = {color} }}]\n"
    )
}

fn on_white(rest: &[&str]) -> String {
    format!("{PLAIN}{FRONT}background = '#fff'\n{}", rest.concat())
}

#[test]
fn a_liquid_shows_inside_its_bottle_in_either_order_and_under_any_lighting() {
    let studio = Studio::new();
    let bottle = glass(
        "{ shape = 'sphere', radius = 0.9 }",
        0.0,
        "color = [1, 1, 0]",
    );
    let liquid = glass(
        "{ shape = 'sphere', radius = 0.4 }",
        0.0,
        "color = [0, 1, 1]",
    );
    for parts in [
        ["", &bottle, &liquid],
        ["", &liquid, &bottle],
        ["lighting = 'toon'\n", &liquid, &bottle],
        [
            "post = 'outline'\n",
            &liquid,
            &(bottle.clone() + "two_sided = true"),
        ],
    ] {
        let picture = studio.draw(&on_white(&parts), 0.0);
        assert_pixel(&picture, 0.5, 0.5, GREEN);
        assert_pixel(&picture, 0.5, 0.27, [255, 255, 0]);
    }
}

#[test]
fn blended_things_show_once_behind_glass_beside_it_and_before_it() {
    let studio = Studio::new();
    let pane = glass("{ shape = 'quad', size = 1 }", 0.0, "color = [1, 1, 0]");
    let veil = |z: f32| flat("[0, 0, 1, 0.5]", 2.0, [0.0, 0.0, z]) + "alpha_mode = 'blend'\n";
    for (z, over_glass) in [(-1.0, [188, 188, 0]), (1.0, [188, 188, 188])] {
        let picture = studio.draw(&on_white(&[&pane, &veil(z)]), 0.0);
        assert_pixel(&picture, 0.5, 0.5, over_glass);
        assert_pixel(&picture, 0.1, 0.1, [188, 188, 255]);
    }
}

#[test]
fn a_volume_absorbs_by_beers_law_and_is_glass_only_in_its_own_part() {
    let studio = Studio::new();
    let mut gltf = Gltf::with_square(json!([
        { "mesh": 0, "translation": [-0.5, 0, 0], "scale": [2, 2, 2] },
        { "mesh": 1, "translation": [0.5, 0, 0] },
    ]));
    let mut solid = gltf.json["meshes"][0].clone();
    solid["primitives"][0]
        .as_object_mut()
        .unwrap()
        .remove("material");
    gltf.json["meshes"].as_array_mut().unwrap().push(solid);
    gltf.material()["extensions"] = json!({
        "KHR_materials_ior": { "ior": 1 },
        "KHR_materials_transmission": { "transmissionFactor": 1 },
        "KHR_materials_volume": { "thicknessFactor": 1, "attenuationDistance": 1, "attenuationColor": [1, 0.5, 0] },
    });
    gltf.material()["pbrMetallicRoughness"]["roughnessFactor"] = 0.into();
    gltf.save(&studio);
    for scale in [1.0, 0.8] {
        let picture = studio.draw(
            &on_white(&[&format!(
                "object = [{{ mesh = 'm.gltf', scale = {scale} }}]"
            )]),
            0.0,
        );
        // Two lengths leave a quarter of the green.
        assert_pixel(&picture, 0.27, 0.5, [255, 137, 0]);
        assert_pixel(&picture, 0.72, 0.5, BLACK);
    }
}

#[test]
fn glass_bends_by_snells_law_and_never_shows_what_stands_before_it() {
    let studio = Studio::new();
    // At 45° into an index of 1.5, the line of sight turns by 16.87°, and 0.29 aside in a unit.
    let slab = "[[object]]\nmesh = { shape = 'quad', size = 3 }\nrotation = [0, 45, 0]\n\
                material = { use = 'glass', thickness = 1 }\n";
    let draw = |z: f32| {
        studio.draw(
            &format!(
                "{PLAIN}{FRONT}{slab}{}",
                flat("'#fff'", 0.25, [0.0, 0.0, z])
            ),
            0.0,
        )
    };
    assert_bounds(&draw(-2.0), [0.5826, 0.4375, 0.7076, 0.5625]);
    assert_bounds(&draw(2.0), [0.4375, 0.4375, 0.5625, 0.5625]);
}

#[test]
fn glass_tints_the_light_behind_it_and_not_before_it() {
    let studio = Studio::new();
    let scene = |height: f32| {
        format!(
            "{PLAIN}{ABOVE}light = [{{ direction = [1, -1, 0], intensity = 4, shadows = true }}]\n\
             [[object]]\nmesh = {{ shape = 'grid', size = 4 }}\n\
             [[object]]\nmesh = {{ shape = 'grid', size = 0.5 }}\nposition = [{}, {height}, 0]\n\
             material = {{ use = 'glass', color = [1, 0, 0] }}\n",
            0.5 - height
        )
    };
    let [red, green, blue] = pixel(&studio.draw(&scene(1.0), 0.0), 0.75, 0.5);
    assert!(red > 200 && green < 8 && blue < 8, "{red} {green} {blue}");
    assert!(pixel(&studio.draw(&scene(-1.0), 0.0), 0.75, 0.5)[1] > 200);
}

#[test]
fn mirrored_glass_looks_and_tints_as_it_did() {
    let studio = Studio::new();
    for two_sided in [false, true] {
        let draw = |scale: f32| {
            let scene = format!(
                "{PLAIN}{ABOVE}light = [{{ direction = [1, -1, 0], intensity = 4, shadows = true }}]\n\
                 [[object]]\nmesh = {{ shape = 'grid', size = 4 }}\n\
                 [[object]]\nmesh = {{ shape = 'box', size = 0.5 }}\nposition = [-0.5, 1, 0]\n\
                 scale = [{scale}, 1, 1]\ntwo_sided = {two_sided}\n\
                 material = {{ use = 'glass', color = [1, 0.5, 0.5] }}\n"
            );
            studio.draw(&scene, 0.0)
        };
        let (plain, mirrored) = (draw(1.0), draw(-1.0));
        for x in [0.25, 0.75] {
            let [wanted, found] = [&plain, &mirrored].map(|it| pixel(it, x, 0.5)[1]);
            assert!(wanted.abs_diff(found) < 4, "{two_sided} {x}: {found}");
        }
    }
}
