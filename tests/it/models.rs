//! glTF as exporters write it.

use image::RgbImage;
use serde_json::{Value, json};

use crate::gltf::Gltf;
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
    model["extensionsUsed"] = json!(["KHR_materials_diffuse_transmission"]);
    model["materials"][0]["extensions"] = json!({ "KHR_materials_diffuse_transmission": {} });
    assert_pixel(&draw(&studio, &model, ""), 0.5, 0.5, WHITE);
    let said = String::from_utf8(studio.succeed(&["check", "scene.toml"]).stderr).unwrap();
    assert_eq!(
        said.matches("KHR_materials_diffuse_transmission").count(),
        1,
        "{said}"
    );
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

/// The colour at the middle of a square that is far smaller than its texture.
fn shrunk(studio: &Studio, texel: fn(u32, u32) -> [u8; 4], sampler: Value) -> [u8; 3] {
    let mut gltf = Gltf::with_square(json!([{ "mesh": 0 }]));
    let picture = image::RgbaImage::from_fn(256, 256, |x, y| texel(x, y).into());
    gltf.add_texture(studio, &picture, sampler);
    gltf.material()["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": 0 });
    gltf.save(studio);
    let scene = format!("{PLAIN}{FRONT}lighting = 'unlit'\nobject = [{{ mesh = 'm.gltf' }}]");
    pixel(&studio.draw(&scene, 0.0), 0.5, 0.5)
}

#[test]
fn a_shrunk_texture_heeds_its_filter_and_no_alpha_that_does_not_count() {
    let studio = Studio::new();
    let stripes = |x: u32, _| {
        if x.is_multiple_of(2) {
            [255; 4]
        } else {
            [0; 4]
        }
    };
    assert!(near(shrunk(&studio, stripes, json!({})), [188; 3]));
    let unfiltered = shrunk(&studio, stripes, json!({ "minFilter": 9728 }));
    assert!([BLACK, WHITE].contains(&unfiltered), "{unfiltered:?}");
}

#[test]
fn a_texture_lies_on_whichever_uvs_it_names() {
    let studio = Studio::new();
    let mut gltf = Gltf::with_square(json!([{ "mesh": 0 }]));
    let halves = |x: u32, _| [255 * (1 - x as u8), 255 * x as u8, 0, 255].into();
    gltf.add_texture(&studio, &image::RgbaImage::from_fn(2, 1, halves), json!({}));
    for (name, u) in [("TEXCOORD_1", 0.25), ("TEXCOORD_3", 0.75)] {
        gltf.primitive()["attributes"][name] = gltf.add(&[[u, 0.5]; 4]).into();
    }
    let texture = json!({ "index": 0, "texCoord": 3 });
    gltf.material()["pbrMetallicRoughness"]["baseColorTexture"] = texture;
    gltf.save(&studio);
    let scene = format!("{PLAIN}{FRONT}lighting = 'unlit'\nobject = [{{ mesh = 'm.gltf' }}]");
    assert_pixel(&studio.draw(&scene, 0.0), 0.5, 0.5, GREEN);
}

#[test]
fn tangents_morph_and_count_only_beside_normals() {
    let studio = Studio::new();
    let mut gltf = Gltf::with_square(json!([{ "mesh": 0 }]));
    let leaning_right = image::RgbaImage::from_pixel(1, 1, [218, 128, 218, 255].into());
    gltf.add_texture(&studio, &leaning_right, json!({}));
    gltf.material()["normalTexture"] = json!({ "index": 0 });
    gltf.primitive()["attributes"]["TANGENT"] = gltf.add(&[[0.0, 1.0, 0.0, 1.0]; 4]).into();
    let to_the_left = gltf.add(&[[-1.0, -1.0, 0.0]; 4]);
    gltf.primitive()["targets"] = json!([{ "TANGENT": to_the_left }]);
    let normal = |gltf: &mut Gltf| {
        gltf.save(&studio);
        studio.write(
            "scene.toml",
            format!("{FRONT}object = [{{ mesh = 'm.gltf' }}]"),
        );
        studio.render("scene.toml", "--size 64x64 --pass normal")
    };
    assert_pixel(&normal(&mut gltf), 0.5, 0.5, [128, 218, 218]);
    gltf.json["meshes"][0]["weights"] = json!([1]);
    assert_pixel(&normal(&mut gltf), 0.5, 0.5, [37, 128, 218]);
    gltf.primitive()["attributes"]
        .as_object_mut()
        .unwrap()
        .remove("NORMAL");
    assert_pixel(&normal(&mut gltf), 0.5, 0.5, [218, 128, 218]);
}

#[test]
fn each_layer_of_a_file_is_what_its_module_sets_with_or_without_a_gbuffer() {
    let studio = Studio::new();
    let grey = image::RgbaImage::from_pixel(1, 1, [128, 128, 128, 128].into());
    let half = 128.0 / 255.0;
    let map = json!({ "index": 0 });
    for (name, extension, members) in [
        ("ior", json!({ "ior": 2.4 }), "it.ior = 2.4;".to_owned()),
        (
            "specular",
            json!({ "specularTexture": map, "specularColorFactor": [9, 1, 1] }),
            format!("it.specular = {half}; it.specular_color.r = 9.0;"),
        ),
        (
            "clearcoat",
            json!({ "clearcoatFactor": 1, "clearcoatTexture": map, "clearcoatRoughnessFactor": 0.3 }),
            format!("it.clearcoat = {half}; it.clearcoat_roughness = 0.3;"),
        ),
        (
            "sheen",
            json!({ "sheenColorFactor": [1, 0, 0], "sheenRoughnessFactor": 1, "sheenRoughnessTexture": map }),
            format!("it.sheen_color.r = 1.0; it.sheen_roughness = {half};"),
        ),
        (
            "iridescence",
            json!({ "iridescenceFactor": 1, "iridescenceIor": 2, "iridescenceThicknessTexture": map }),
            format!(
                "it.iridescence = 1.0; it.iridescence_ior = 2.0; it.iridescence_thickness = 100.0 + 300.0 * {half};"
            ),
        ),
        (
            "anisotropy",
            json!({ "anisotropyStrength": 0.9 }),
            "it.anisotropy = 0.9;".into(),
        ),
        (
            "pbrSpecularGlossiness",
            json!({ "diffuseFactor": [0, 0, 0, 1], "specularFactor": [0.5, 0.2, 0.1], "glossinessFactor": 0.6 }),
            "it.ior = 0.0; it.specular_color = vec3f(0.5, 0.2, 0.1);".into(),
        ),
    ] {
        let mut gltf = Gltf::with_square(json!([{ "mesh": 0, "scale": [4, 4, 4] }]));
        gltf.add_texture(&studio, &grey, json!({}));
        gltf.material()["pbrMetallicRoughness"] =
            json!({ "metallicFactor": 0, "roughnessFactor": 0.4, "baseColorFactor": [0, 0, 0, 1] });
        let draw = |gltf: &mut Gltf, head: &str, stack: &str| {
            gltf.save(&studio);
            let light = "light = [{ type = 'point', position = [0, 0, 0.3], intensity = 1 }]\n";
            studio.draw(&format!("{PLAIN}{FRONT}{light}{head}\nobject = [{{ mesh = 'm.gltf', material = [{stack}] }}]"), 0.0)
        };
        studio.write(
            "set.wgsl",
            format!(
                "fn surface(given: Surface) -> Surface {{ var it = given; {members} return it; }}"
            ),
        );
        let plain = draw(&mut gltf, "", "");
        let by_module = draw(&mut gltf, "", "'set.wgsl'");
        assert!(difference(&plain, &by_module).0 > 8, "{name}");
        gltf.material()["extensions"] = json!({ format!("KHR_materials_{name}"): extension });
        for head in ["", "post = 'outline'"] {
            assert!(
                difference(&draw(&mut gltf, head, ""), &by_module).0 <= 2,
                "{name} {head}"
            );
        }
    }
}

#[test]
fn the_quick_look_shows_all_of_any_model_on_a_shadow() {
    let studio = Studio::new();
    for size in [0.001, 5000.0] {
        let node =
            json!({ "mesh": 0, "scale": [size, size, size], "translation": [9.0 * size, 0, 0] });
        Gltf::with_square(json!([node])).save(&studio);
        for shape in ["120x40", "40x120"] {
            let [left, top, right, bottom] =
                bounds(&studio.render("m.gltf", &format!("--size {shape} --pass albedo")));
            assert!(left > 0.0 && top > 0.0 && right < 1.0 && bottom < 1.0);
            assert!((right - left).max(bottom - top) > 0.55);
        }
    }
    studio.succeed(&[
        "render", "m.gltf", "--size", "64x64", "--alpha", "-o", "a.png",
    ]);
    let picture = image::open(studio.path("a.png")).unwrap().into_rgba8();
    let is_shadow = |pixel: &&image::Rgba<u8>| (8..200).contains(&pixel[3]) && pixel[1] < 64;
    assert!(picture.pixels().filter(is_shadow).count() > 40);
}
