//! glTF's metallic-roughness materials, and their textures.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Affine2, Vec3, Vec4};
use serde_json::Value;

use super::Fault;
use super::document::Document;
use super::schema::{index_in, pick};
use crate::asset::Picture;
use crate::files::Files;

const SHADED: [&str; 2] = ["KHR_materials_unlit", "KHR_materials_emissive_strength"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AlphaMode {
    #[default]
    Opaque,
    Mask,
    Transmit,
    Blend,
    Add,
}

impl AlphaMode {
    pub const ALL: [Self; 5] = [
        Self::Opaque,
        Self::Mask,
        Self::Transmit,
        Self::Blend,
        Self::Add,
    ];

    /// Whether it is drawn before the lighting.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Opaque | Self::Mask)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    Repeat,
    Mirror,
    Clamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub wrap: [Wrap; 2],
    pub nearest: bool,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub picture: Arc<Picture>,
    pub sampling: Sampling,
    pub uv_set: u32,
    pub transform: Affine2,
}

#[derive(Debug)]
pub struct Material {
    pub name: String,
    pub color: Vec4,
    pub emissive: Vec3,
    pub metallic: f32,
    pub roughness: f32,
    pub normal_scale: f32,
    pub occlusion_strength: f32,
    pub alpha_mode: AlphaMode,
    pub alpha_cutoff: f32,
    pub two_sided: bool,
    pub unlit: bool,
    /// In the order of `SLOTS`.
    pub slots: [Option<Slot>; 5],
}

impl Material {
    /// Each texture slot's name in `engine/model.wgsl`, and whether it holds sRGB colour.
    pub const SLOTS: [(&str, bool); 5] = [
        ("color_map", true),
        ("metal_map", false),
        ("normal_map", false),
        ("occlusion_map", false),
        ("emissive_map", true),
    ];
}

fn number(value: &Value, default: f32) -> f32 {
    value.as_f64().map_or(default, |number| number as f32)
}

fn numbers<const N: usize>(value: &Value, default: [f32; N]) -> [f32; N] {
    std::array::from_fn(|index| number(&value[index], default[index]))
}

pub struct Reader<'a> {
    pub document: &'a Document,
    pub files: &'a mut Files,
    pub pictures: BTreeMap<usize, Arc<Picture>>,
    /// The material extensions met that Segue does not shade.
    pub unshaded: BTreeSet<String>,
}

impl Reader<'_> {
    /// `json` is null for a primitive with no material.
    pub fn material(&mut self, json: &Value) -> Fault<Material> {
        let (pbr, extensions) = (&json["pbrMetallicRoughness"], &json["extensions"]);
        self.unshaded.extend(
            extensions
                .as_object()
                .into_iter()
                .flat_map(|all| all.keys())
                .filter(|name| !SHADED.contains(&name.as_str()))
                .cloned(),
        );
        let (normal, occlusion) = (&json["normalTexture"], &json["occlusionTexture"]);
        Ok(Material {
            name: json["name"].as_str().unwrap_or("").into(),
            color: numbers(&pbr["baseColorFactor"], [1.0; 4]).into(),
            emissive: Vec3::from(numbers(&json["emissiveFactor"], [0.0; 3]))
                * number(&extensions[SHADED[1]]["emissiveStrength"], 1.0),
            // glTF's default is a rough metal, which hides vertex colours; a mesh with no material is matte, as a shape is.
            metallic: number(
                &pbr["metallicFactor"],
                if json.is_null() { 0.0 } else { 1.0 },
            ),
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
            unlit: !extensions[SHADED[0]].is_null(),
            slots: [
                self.slot(&pbr["baseColorTexture"])?,
                self.slot(&pbr["metallicRoughnessTexture"])?,
                self.slot(normal)?,
                self.slot(occlusion)?,
                self.slot(&json["emissiveTexture"])?,
            ],
        })
    }

    fn slot(&mut self, info: &Value) -> Fault<Option<Slot>> {
        let json = &self.document.json;
        let Some(index) = index_in(&info["index"]) else {
            return Ok(None);
        };
        let texture = pick(&json.textures, index, "texture")?;
        let sources = [
            texture,
            &texture["extensions"]["EXT_texture_webp"],
            &texture["extensions"]["KHR_texture_basisu"],
        ];
        let Some(image) = sources
            .iter()
            .find_map(|holder| index_in(&holder["source"]))
        else {
            return Ok(None);
        };
        let sampler = index_in(&texture["sampler"]).map_or(Ok(&Value::Null), |index| {
            pick(&json.samplers, index, "sampler")
        })?;
        let wrap = ["wrapS", "wrapT"].map(|axis| match sampler[axis].as_u64() {
            Some(33071) => Wrap::Clamp,
            Some(33648) => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        let moved = &info["extensions"]["KHR_texture_transform"];
        Ok(Some(Slot {
            picture: self.picture(image)?,
            sampling: Sampling {
                wrap,
                nearest: sampler["magFilter"] == 9728,
            },
            uv_set: u32::from(
                index_in(&moved["texCoord"])
                    .or(index_in(&info["texCoord"]))
                    .is_some_and(|set| set > 0),
            ),
            transform: Affine2::from_scale_angle_translation(
                numbers(&moved["scale"], [1.0; 2]).into(),
                -number(&moved["rotation"], 0.0),
                numbers(&moved["offset"], [0.0; 2]).into(),
            ),
        }))
    }

    fn picture(&mut self, index: usize) -> Fault<Arc<Picture>> {
        if let Some(picture) = self.pictures.get(&index) {
            return Ok(picture.clone());
        }
        let image = pick(&self.document.json.images, index, "image")?;
        let bytes = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => self.document.fetch(self.files, uri)?,
            (None, view) => self
                .document
                .view(view.ok_or("an image has no data")?)?
                .to_vec(),
        };
        let name = image
            .uri
            .clone()
            .filter(|uri| !uri.starts_with("data:"))
            .unwrap_or_else(|| format!("image {index}"));
        let picture = Arc::new(
            Picture::decode(
                format!("{name} of {}", self.document.path.display()),
                &bytes,
            )
            .map_err(|cause| format!("{name}: {cause}"))?,
        );
        self.pictures.insert(index, picture.clone());
        Ok(picture)
    }
}
