//! Builds small glTF files.

use serde_json::{Value, json};

use crate::studio::Studio;

pub struct Gltf {
    pub json: Value,
    floats: Vec<f32>,
}

impl Gltf {
    /// Mesh 0 is a square from -0.25 to 0.25 in XY, in material 0, which is matte and white.
    pub fn with_square(nodes: Value) -> Self {
        let mut gltf = Self {
            json: json!({
                "asset": { "version": "2.0" },
                "nodes": nodes,
                "materials": [{ "pbrMetallicRoughness": { "metallicFactor": 0 } }],
                "accessors": [],
                "animations": [],
            }),
            floats: Vec::new(),
        };
        let corners = [
            [-0.25, -0.25, 0.0],
            [0.25, -0.25, 0.0],
            [0.25, 0.25, 0.0],
            [-0.25, 0.25, 0.0],
        ];
        let attributes = json!({
            "POSITION": gltf.add(&corners),
            "NORMAL": gltf.add(&[[0.0, 0.0, 1.0]; 4]),
            "TEXCOORD_0": gltf.add(&[[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]]),
        });
        let primitive = json!({ "mode": 6, "material": 0, "attributes": attributes });
        gltf.json["meshes"] = json!([{ "primitives": [primitive] }]);
        gltf
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn material(&mut self) -> &mut Value {
        &mut self.json["materials"][0]
    }

    /// Returns the accessor's index.
    pub fn add<const N: usize>(&mut self, elements: &[[f32; N]]) -> usize {
        let accessors = self.json["accessors"].as_array_mut().unwrap();
        accessors.push(json!({
            "bufferView": 0,
            "byteOffset": 4 * self.floats.len(),
            "componentType": 5126,
            "count": elements.len(),
            "type": if N == 1 { "SCALAR".into() } else { format!("VEC{N}") },
        }));
        self.floats.extend(elements.iter().flatten());
        accessors.len() - 1
    }

    /// A clip of one second, which takes what a pointer leads to from one value to another.
    pub fn add_clip<const N: usize>(&mut self, name: &str, pointer: &str, ends: [[f32; N]; 2]) {
        let sampler = json!({ "input": self.add(&[[0.0], [1.0]]), "output": self.add(&ends) });
        let target = json!({
            "path": "pointer",
            "extensions": { "KHR_animation_pointer": { "pointer": pointer } },
        });
        self.json["animations"].as_array_mut().unwrap().push(json!({
            "name": name,
            "samplers": [sampler],
            "channels": [{ "sampler": 0, "target": target }],
        }));
    }

    /// Texture 0, from a picture that is saved beside the model.
    pub fn add_texture(&mut self, studio: &Studio, picture: &image::RgbaImage, sampler: Value) {
        picture.save(studio.path("map.png")).unwrap();
        self.json["images"] = json!([{ "uri": "map.png" }]);
        self.json["samplers"] = json!([sampler]);
        self.json["textures"] = json!([{ "source": 0, "sampler": 0 }]);
    }

    /// As `m.gltf`.
    pub fn save(&mut self, studio: &Studio) {
        let length = 4 * self.floats.len();
        self.json["bufferViews"] = json!([{ "buffer": 0, "byteLength": length }]);
        self.json["buffers"] = json!([{ "uri": "m.bin", "byteLength": length }]);
        studio.write("m.bin", bytemuck::cast_slice(&self.floats));
        studio.write("m.gltf", self.json.to_string());
    }
}
