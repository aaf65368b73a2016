//! A model's clips, nodes, cameras, lights and variants.

use image::RgbImage;
use serde_json::json;

use crate::gltf::Gltf;
use crate::studio::*;

const OBJECT: &str = "[[object]]\nname = 'm'\nmesh = 'm.gltf'\n";
const MARKER: &str = "[[object]]\nmesh = { shape = 'quad', size = 0.125 }\n";

/// `Right` and `Up` each take the node `Tile` half a unit from the origin in a second.
fn sliding_tile(studio: &Studio) -> Gltf {
    let mut gltf = Gltf::with_square(json!([{ "name": "Tile", "mesh": 0 }]));
    gltf.add_clip("Right", "/nodes/0/translation", [[0.0; 3], [0.5, 0.0, 0.0]]);
    gltf.add_clip("Up", "/nodes/0/translation", [[0.0; 3], [0.0, 0.5, 0.0]]);
    gltf.save(studio);
    gltf
}

fn unlit(rest: &str) -> String {
    format!("{PLAIN}{FRONT}lighting = 'unlit'\n{rest}")
}

/// Of what is bright, in the scene's X and Y.
#[track_caller]
fn assert_middle(picture: &RgbImage, [x, y]: [f64; 2]) {
    let [left, top, right, bottom] = bounds(picture);
    let found = [left + right - 1.0, 1.0 - top - bottom];
    assert!(
        (found[0] - x).abs().max((found[1] - y).abs()) < 0.04,
        "{found:?} is not ({x}, {y})"
    );
}

#[test]
fn clips_keep_their_own_times_and_blend_by_weight() {
    let studio = Studio::new();
    sliding_tile(&studio);
    let held = "loop = false";
    for (animation, time, wanted) in [
        ("'Right'".to_owned(), 2.5, [0.25, 0.0]),
        ("'*'".into(), 0.8, [0.2, 0.2]),
        (
            format!("{{ clip = 'Right', start = 2, speed = 0.5, {held} }}"),
            3.0,
            [0.25, 0.0],
        ),
        (
            format!("{{ clip = 'Right', speed = -1, {held} }}"),
            0.25,
            [0.375, 0.0],
        ),
        (
            "{ clip = 'Right', speed = -1, start = 2 }".into(),
            2.0,
            [0.5, 0.0],
        ),
        (
            format!("{{ clip = 'Right', weight = 0.5, {held} }}"),
            9.0,
            [0.25, 0.0],
        ),
        (
            format!("[{{ clip = 'Right', weight = 3, {held} }}, {{ clip = '1', {held} }}]"),
            9.0,
            [0.375, 0.125],
        ),
        // A clip that has not begun gives way.
        (
            format!("[{{ clip = 'Right', {held} }}, {{ clip = 'Up', start = 5 }}]"),
            2.0,
            [0.5, 0.0],
        ),
    ] {
        let scene = unlit(&format!("{OBJECT}animation = {animation}"));
        assert_middle(&studio.draw(&scene, time), wanted);
    }
}

#[test]
fn a_scene_moves_and_hides_nodes_on_top_of_the_file() {
    let studio = Studio::new();
    let mut gltf = sliding_tile(&studio);
    let edited = "animation = 'Right'\nnodes.Tile = { position = [0, 0.5, 0], scale = 0.5 }";
    let picture = studio.draw(&unlit(&format!("{OBJECT}{edited}")), 0.5);
    assert_bounds(&picture, [0.5625, 0.1875, 0.6875, 0.3125]);

    gltf.json["nodes"][0]["extensions"] = json!({ "KHR_node_visibility": { "visible": false } });
    gltf.save(&studio);
    let with_child = format!("{OBJECT}{MARKER}parent = 'm/Tile'");
    assert!(bright(&studio.draw(&unlit(&with_child), 0.0)).is_empty());
    let shown = format!("{OBJECT}nodes.Tile.visible = true");
    assert_middle(&studio.draw(&unlit(&shown), 0.0), [0.0, 0.0]);
}

#[test]
fn a_node_is_a_parent_a_target_a_shape_and_a_ground() {
    let studio = Studio::new();
    sliding_tile(&studio);
    let black = "animation = { clip = 'Right', loop = false }\nmaterial = { use = 'color', color = '#000' }\n";
    for follower in [
        format!("{MARKER}parent = 'm/Tile'\nposition = [0, 0, 1]"),
        format!("{MARKER}position = {{ object = 'm/Tile', offset = [0, 0, 1] }}"),
        format!("{MARKER}instances = {{ scatter = 'm/Tile', turn = 0 }}\nposition = [0, 0, 1]"),
        "[[particles]]\ncount = 500\nlifetime = 0.1\nmodules = { use = 'emit_shape', shape = 'm/Tile' }".into(),
    ] {
        let scene = unlit(&format!("{OBJECT}{black}{follower}"));
        assert_middle(&studio.draw(&scene, 2.0), [0.5, 0.0]);
    }
}

#[test]
fn the_pointer_hovers_over_one_node_of_a_model() {
    let studio = Studio::new();
    let tile = |name: &str, x: f32| json!({ "name": name, "mesh": 0, "translation": [x, 0, 0] });
    Gltf::with_square(json!([tile("Left", -0.5), tile("Right", 0.5)])).save(&studio);
    for (u, wanted) in [(0.25, BLACK), (0.75, BLUE)] {
        let head = format!(
            "pointer.position = [{u}, 0.5]\nframing.aspect = 1\nsignals.near.hover = 'm/Right'\n\
             background = {{ signal = 'near', range = ['#000', '#00f'] }}\n"
        );
        assert_pixel(
            &studio.draw(&unlit(&format!("{head}{OBJECT}")), 1.0),
            0.5,
            0.1,
            wanted,
        );
    }
}

#[test]
fn the_files_camera_and_lamp_are_those_that_a_scene_would_write() {
    let studio = Studio::new();
    let lamp = json!({ "KHR_lights_punctual": { "light": 0 } });
    let mut gltf = Gltf::with_square(json!([
        { "mesh": 0 },
        { "name": "Rig", "translation": [0.1, 0, 2], "children": [2] },
        { "camera": 0 },
        { "translation": [0, 0.1, 1], "extensions": lamp },
    ]));
    gltf.json["cameras"] =
        json!([{ "type": "perspective", "perspective": { "yfov": 1, "znear": 0.1 } }]);
    let spot = json!({ "type": "spot", "color": [1, 0.5, 0], "spot": { "innerConeAngle": 0.1, "outerConeAngle": 0.2 } });
    gltf.json["extensions"] = json!({ "KHR_lights_punctual": { "lights": [spot] } });
    gltf.add_clip("Zoom", "/cameras/0/perspective/yfov", [[0.2], [0.6]]);
    gltf.add_clip(
        "Dim",
        "/extensions/KHR_lights_punctual/lights/0/intensity",
        [[8.0], [0.0]],
    );
    gltf.save(&studio);
    let written = format!(
        "{PLAIN}camera = {{ position = [0.1, 0, 2], target = [0.1, 0, 0], fov = 22.918 }}\n\
         [[light]]\ntype = 'spot'\nposition = [0, 0.1, 1]\ndirection = [0, 0, -1]\nangle = 11.459\n\
         softness = 0.5\nintensity = 2\ncolor = [1, 0.5, 0]\n{OBJECT}lights = false"
    );
    let wanted = studio.draw(&written, 0.5);
    assert!(!bright(&wanted).is_empty());
    let of_file = format!("{PLAIN}camera.node = 'm/Rig'\n{OBJECT}animation = '*'\nlights = 0.5");
    assert!(difference(&studio.draw(&of_file, 0.5), &wanted).0 <= 2);

    let (_, said) = studio.render_saying(studio.write("bare.toml", OBJECT), "--size 8x8");
    assert!(
        said.contains("lights are not used") && said.contains("camera is not used"),
        "{said}"
    );
}

#[test]
fn clips_move_materials_and_variants_swap_them() {
    let studio = Studio::new();
    let mut gltf = Gltf::with_square(json!([{ "mesh": 0 }]));
    let color = "/materials/0/pbrMetallicRoughness/baseColorFactor";
    gltf.add_clip("Blush", color, [[1.0; 4], [1.0, 0.0, 0.0, 1.0]]);
    let navy = json!({ "pbrMetallicRoughness": { "baseColorFactor": [0, 0, 1, 1] } });
    gltf.json["materials"].as_array_mut().unwrap().push(navy);
    gltf.json["extensions"] =
        json!({ "KHR_materials_variants": { "variants": [{ "name": "navy" }] } });
    let mappings = json!({ "mappings": [{ "material": 1, "variants": [0] }] });
    gltf.primitive()["extensions"] = json!({ "KHR_materials_variants": mappings });
    gltf.save(&studio);
    let draw = |keys: &str| studio.draw(&unlit(&format!("{OBJECT}{keys}")), 0.5);
    assert_pixel(&draw("animation = 'Blush'"), 0.5, 0.5, [255, 188, 188]);
    assert_pixel(&draw("variant = 'navy'"), 0.5, 0.5, BLUE);
}

#[test]
fn a_vertex_follows_any_number_of_joints() {
    let studio = Studio::new();
    let mut nodes = vec![
        json!({ "mesh": 0, "skin": 0 }),
        json!({}),
        json!({ "translation": [2, 0, 0] }),
    ];
    nodes.push(json!({ "translation": [0, 1, 0] }));
    let mut gltf = Gltf::with_square(nodes.into());
    gltf.json["skins"] = json!([{ "joints": [1, 2, 3] }]);
    for (set, (joint, weight)) in [(0.0, 0.25), (1.0, 0.25), (2.0, 0.5)]
        .into_iter()
        .enumerate()
    {
        let joints = gltf.add(&[[joint; 4]; 4]);
        let weights = gltf.add(&[[weight / 4.0; 4]; 4]);
        gltf.primitive()["attributes"][format!("JOINTS_{set}")] = joints.into();
        gltf.primitive()["attributes"][format!("WEIGHTS_{set}")] = weights.into();
    }
    gltf.save(&studio);
    assert_middle(&studio.draw(&unlit(OBJECT), 0.0), [0.5, 0.5]);
}

#[test]
fn what_is_ignored_is_named() {
    let studio = Studio::new();
    let mut gltf = Gltf::with_square(json!([{ "mesh": 0 }]));
    gltf.json["extensionsUsed"] = json!(["EXT_lights_image_based"]);
    gltf.material()["extensions"] = json!({ "KHR_materials_diffuse_transmission": {} });
    gltf.add_clip("Odd", "/materials/0/extras/glitter", [[0.0], [1.0]]);
    gltf.primitive()["targets"] = json!([{ "COLOR_0": 0 }]);
    gltf.add_texture(&studio, &image::RgbaImage::new(1, 1), json!({}));
    gltf.material()["normalTexture"] = json!({ "index": 0, "texCoord": 1 });
    gltf.material()["emissiveTexture"] = json!({ "index": 0, "texCoord": 2 });
    gltf.save(&studio);
    let said = String::from_utf8(studio.succeed(&["check", "m.gltf"]).stderr).unwrap();
    for words in [
        "EXT_lights_image_based",
        "diffuse_transmission",
        "extras/glitter",
        "COLOR_0",
        "emissive texture",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn a_mistyped_node_clip_or_variant_gets_a_hint() {
    let studio = Studio::new();
    sliding_tile(&studio);
    for (keys, words) in [
        (
            "nodes.Tiel.visible = false".to_owned(),
            "did you mean `Tile`",
        ),
        (format!("{MARKER}parent = 'm/Tiel'"), "did you mean `Tile`"),
        (
            "animation = [{ clip = 'Rihgt' }]".into(),
            "did you mean `Right`",
        ),
        (
            "nodes.Tile.scale = 0\n[[field]]\nname = 'f'\nover = 'm/Tile'".into(),
            "a scale of 0",
        ),
        ("variant = 'navy'".into(), "no variant `navy`"),
        ("[camera]\nnode = 'm/Tile'".into(), "no camera at this node"),
        ("parent = 'm/Tile'".into(), "cycle"),
    ] {
        studio.write("scene.toml", format!("{OBJECT}{keys}"));
        let said = Studio::refusal(&mut studio.command(&["check", "scene.toml"]));
        assert!(
            said.contains(words) && said.contains("scene.toml:"),
            "{said}"
        );
    }
}
