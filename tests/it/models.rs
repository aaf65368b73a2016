//! glTF as exporters write it.

use image::RgbImage;
use serde_json::{Value, json};

use crate::studio::*;

const CORNERS: [f32; 12] = [
    -0.5, -0.5, 0.0, 0.5, -0.5, 0.0, 0.5, 0.5, 0.0, -0.5, 0.5, 0.0,
];
const UVS: [f32; 8] = [0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0];

/// A square from -0.5 to 0.5, as a fan with no indices and no normals.
/// Accessors 2 to 4 are spare: triangles, a strip, and sparse corners.
fn square(studio: &Studio) -> Value {
    let indices: [u8; 10] = [0, 1, 2, 0, 2, 3, 0, 1, 3, 2];
    studio.write(
        "a square.bin",
        [
            bytemuck::cast_slice(&CORNERS),
            bytemuck::cast_slice(&UVS),
            &indices[..],
            &[0, 1, 2, 3],
        ]
        .concat(),
    );
    let views = [(0, 48), (48, 32), (80, 6), (86, 4), (90, 4)]
        .map(|(at, length)| json!({ "buffer": 0, "byteOffset": at, "byteLength": length }));
    let sparse = json!({
        "count": 4,
        "indices": { "bufferView": 4, "componentType": 5121 },
        "values": { "bufferView": 0 },
    });
    let attributes = json!({ "POSITION": 0, "TEXCOORD_0": 1 });
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "mode": 6, "material": 0, "attributes": attributes }] }],
        "materials": [{ "pbrMetallicRoughness": { "metallicFactor": 0 } }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
            { "bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2" },
            { "bufferView": 2, "componentType": 5121, "count": 6, "type": "SCALAR" },
            { "bufferView": 3, "componentType": 5121, "count": 4, "type": "SCALAR" },
            { "componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse },
        ],
        "bufferViews": views,
        "buffers": [{ "byteLength": 94, "uri": "a%20square.bin" }],
        "images": [{ "uri": "map.png" }],
        "samplers": [{ "magFilter": 9728 }],
        "textures": [{ "source": 0, "sampler": 0 }],
    })
}

fn draw(studio: &Studio, model: &Value, options: &str) -> RgbImage {
    studio.write("model.gltf", model.to_string());
    studio.write(
        "scene.toml",
        format!("{PLAIN}{FRONT}lighting = 'unlit'\nobject = [{{ mesh = 'model.gltf' }}]"),
    );
    studio.render("scene.toml", &format!("--size 64x64 {options}"))
}

#[test]
fn every_way_to_write_a_square_gives_the_same_square() {
    let studio = Studio::new();
    let fan = draw(&studio, &square(&studio), "--pass normal");
    assert_pixel(&fan, 0.5, 0.5, [128, 128, 255]);
    assert_eq!(
        fan.pixels().filter(|pixel| pixel[2] == 255).count(),
        32 * 32
    );
    for (pointer, value) in [
        (
            "/meshes/0/primitives/0",
            json!({ "indices": 2, "attributes": { "POSITION": 0 } }),
        ),
        (
            "/meshes/0/primitives/0",
            json!({ "mode": 5, "indices": 3, "attributes": { "POSITION": 0 } }),
        ),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(4)),
        ("/nodes/0", json!({ "mesh": 0, "scale": [-1, 1, 1] })),
    ] {
        let mut model = square(&studio);
        *model.pointer_mut(pointer).unwrap() = value.clone();
        assert!(
            difference(&draw(&studio, &model, "--pass normal"), &fan).0 <= 1,
            "{value}"
        );
    }
}

#[test]
fn each_texture_slot_has_its_own_transform() {
    let studio = Studio::new();
    RgbImage::from_fn(2, 1, |x, _| [RED, BLUE][x as usize].into())
        .save(studio.path("map.png"))
        .unwrap();
    let mut model = square(&studio);
    let shifted =
        json!({ "index": 0, "extensions": { "KHR_texture_transform": { "offset": [0.5, 0] } } });
    model["materials"][0] = json!({
        "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } },
        "emissiveTexture": shifted,
        "emissiveFactor": [1, 1, 1],
    });
    assert_pixel(&draw(&studio, &model, "--pass albedo"), 0.35, 0.5, RED);
    assert_pixel(&draw(&studio, &model, ""), 0.35, 0.5, [255, 0, 255]);
}

#[test]
fn a_normal_map_is_not_read_as_srgb() {
    let studio = Studio::new();
    // (0.6, 0, 0.8), in a frame that is the world's.
    RgbImage::from_pixel(1, 1, [204, 128, 230].into())
        .save(studio.path("map.png"))
        .unwrap();
    let mut model = square(&studio);
    model["materials"][0]["normalTexture"] = json!({ "index": 0 });
    assert_pixel(
        &draw(&studio, &model, "--pass normal"),
        0.5,
        0.5,
        [204, 128, 230],
    );
}

#[test]
fn an_extension_that_is_not_shaded_gives_one_warning_and_the_base_material() {
    let studio = Studio::new();
    let mut model = square(&studio);
    model["extensionsUsed"] = json!(["KHR_materials_sheen"]);
    model["materials"][0]["extensions"] = json!({ "KHR_materials_sheen": {} });
    assert_pixel(&draw(&studio, &model, ""), 0.5, 0.5, WHITE);
    let said = String::from_utf8(studio.succeed(&["check", "scene.toml"]).stderr).unwrap();
    assert_eq!(said.matches("KHR_materials_sheen").count(), 1, "{said}");
}

#[test]
fn a_model_is_skinned_and_morphed_on_the_scenes_clock() {
    let studio = Studio::new();
    studio.write("a model.gltf", read("tests/seeds/model.gltf"));
    let scene =
        format!("{PLAIN}{FRONT}object = [{{ mesh = 'a model.gltf', animation = 'Slide' }}]");
    let [start, later] = [0.0, 1.0].map(|time| studio.draw(&scene, time));
    assert_pixel(&start, 0.5, 0.5, GREEN);
    assert_pixel(&later, 0.75, 0.25, GREEN);
    assert_eq!([bright(&start).len(), bright(&later).len()], [256; 2]);
    assert!(!bright(&studio.render("a model.gltf", "--size 64x64")).is_empty());

    studio.write(
        "cycle.gltf",
        read("tests/seeds/model.gltf").replace("\"Joint\"", "\"Joint\", \"children\": [0]"),
    );
    studio.write(
        "cut.glb",
        &std::fs::read(root().join("assets/rocks.glb")).unwrap()[..2000],
    );
    assert!(
        ["cycle.gltf", "cut.glb"]
            .into_iter()
            .all(|name| Studio::refusal(&mut studio.command(&["check", name])).contains(name))
    );
}
