//! Reads glTF's materials, and decodes their images.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use glam::{Affine2, Vec3};
use serde_json::Value;

use super::document::Document;
use super::material::{AlphaMode, Map, Material, Sampling, Wrap};
use super::schema::{Fault, index_in, pick};
use crate::asset::picture::Picture;
use crate::files::Files;

const UNLIT: &str = "KHR_materials_unlit";
const EMISSIVE_STRENGTH: &str = "KHR_materials_emissive_strength";

// glTF's codes for samplers.
const NEAREST: u64 = 9728;
const CLAMP_TO_EDGE: u64 = 33071;
const MIRRORED_REPEAT: u64 = 33648;

pub struct Materials<'a> {
    document: &'a Document,
    files: &'a mut Files,
    /// By their URI or buffer view.
    pictures: HashMap<(Option<&'a str>, Option<usize>), Arc<Picture>>,
    /// The material extensions met that Segue does not shade.
    pub unshaded: BTreeSet<String>,
}

impl<'a> Materials<'a> {
    pub fn new(document: &'a Document, files: &'a mut Files) -> Self {
        Self {
            document,
            files,
            pictures: HashMap::new(),
            unshaded: BTreeSet::new(),
        }
    }

    /// `json` is null for a primitive with no material.
    pub fn read(&mut self, json: &Value) -> Fault<Material> {
        let pbr = &json["pbrMetallicRoughness"];
        let normal = &json["normalTexture"];
        let occlusion = &json["occlusionTexture"];
        let extensions = &json["extensions"];
        for (name, _) in extensions.as_object().into_iter().flatten() {
            if name != UNLIT && name != EMISSIVE_STRENGTH {
                self.unshaded.insert(name.clone());
            }
        }
        let strength = number(&extensions[EMISSIVE_STRENGTH]["emissiveStrength"], 1.0);
        // glTF's default is a rough metal, which hides vertex colours. A mesh with no material is
        // matte, as a shape is.
        let usual_metallic = if json.is_null() { 0.0 } else { 1.0 };
        Ok(Material {
            name: json["name"].as_str().unwrap_or("").into(),
            color: numbers(&pbr["baseColorFactor"], [1.0; 4]).into(),
            emissive: Vec3::from(numbers(&json["emissiveFactor"], [0.0; 3])) * strength,
            metallic: number(&pbr["metallicFactor"], usual_metallic),
            roughness: number(&pbr["roughnessFactor"], 1.0),
            normal_scale: number(&normal["scale"], 1.0),
            occlusion_strength: number(&occlusion["strength"], 1.0),
            alpha_mode: match json["alphaMode"].as_str() {
                Some("MASK") => AlphaMode::Mask,
                Some("BLEND") => AlphaMode::Blend,
                _ => AlphaMode::Opaque,
            },
            alpha_cutoff: number(&json["alphaCutoff"], 0.5),
            two_sided: json["doubleSided"] == true,
            unlit: !extensions[UNLIT].is_null(),
            color_map: self.map(&pbr["baseColorTexture"])?,
            metal_map: self.map(&pbr["metallicRoughnessTexture"])?,
            normal_map: self.map(normal)?,
            occlusion_map: self.map(occlusion)?,
            emissive_map: self.map(&json["emissiveTexture"])?,
        })
    }

    fn map(&mut self, info: &Value) -> Fault<Option<Map>> {
        let json = &self.document.json;
        let Some(index) = index_in(&info["index"]) else {
            return Ok(None);
        };
        let texture = pick(&json.textures, index, "texture")?;
        let holders = [
            texture,
            &texture["extensions"]["EXT_texture_webp"],
            &texture["extensions"]["KHR_texture_basisu"],
        ];
        let Some(image) = holders
            .iter()
            .find_map(|holder| index_in(&holder["source"]))
        else {
            return Ok(None);
        };
        let sampler = match index_in(&texture["sampler"]) {
            Some(index) => pick(&json.samplers, index, "sampler")?,
            None => &Value::Null,
        };
        let transform = &info["extensions"]["KHR_texture_transform"];
        let uv_set = index_in(&transform["texCoord"]).or(index_in(&info["texCoord"]));
        Ok(Some(Map {
            picture: self.picture(image)?,
            sampling: sampling(sampler),
            uses_uv1: uv_set.is_some_and(|set| set > 0),
            transform: Affine2::from_scale_angle_translation(
                numbers(&transform["scale"], [1.0; 2]).into(),
                -number(&transform["rotation"], 0.0),
                numbers(&transform["offset"], [0.0; 2]).into(),
            ),
        }))
    }

    fn picture(&mut self, index: usize) -> Fault<Arc<Picture>> {
        let document = self.document;
        let image = pick(&document.json.images, index, "image")?;
        let origin = (image.uri.as_deref(), image.buffer_view);
        if let Some(picture) = self.pictures.get(&origin) {
            return Ok(picture.clone());
        }
        let bytes = match origin {
            (Some(uri), _) => document.fetch(self.files, uri)?,
            (None, Some(view)) => document.view(view)?.to_vec(),
            (None, None) => return Err("an image has no data".into()),
        };
        let name = match &image.uri {
            Some(uri) if !uri.starts_with("data:") => uri.clone(),
            _ => format!("image {index}"),
        };
        let full_name = format!("{name} of {}", document.path.display());
        let decoded = Picture::decode(self.files, full_name, &bytes);
        let picture = Arc::new(decoded.map_err(|cause| format!("{name}: {cause}"))?);
        self.pictures.insert(origin, picture.clone());
        Ok(picture)
    }
}

fn sampling(sampler: &Value) -> Sampling {
    let wrap = ["wrapS", "wrapT"].map(|axis| match sampler[axis].as_u64() {
        Some(CLAMP_TO_EDGE) => Wrap::Clamp,
        Some(MIRRORED_REPEAT) => Wrap::Mirror,
        _ => Wrap::Repeat,
    });
    Sampling {
        wrap,
        nearest: sampler["magFilter"] == NEAREST,
    }
}

fn number(value: &Value, default: f32) -> f32 {
    value.as_f64().map_or(default, |number| number as f32)
}

fn numbers<const N: usize>(value: &Value, default: [f32; N]) -> [f32; N] {
    std::array::from_fn(|index| number(&value[index], default[index]))
}
