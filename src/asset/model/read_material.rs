//! Reads glTF's materials, and decodes their images.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde_json::Value;

use super::document::Document;
use super::material::{AlphaMode, Filter, Map, MapKind, Material, Sampling, Wrap};
use super::property::{Holder, Properties, Property};
use super::schema::{Fault, index_in, pick};
use crate::asset::picture::{Meaning, Picture};
use crate::files::Files;
use crate::limits;

// glTF's codes for samplers.
const NEAREST: u64 = 9728;
const LINEAR: u64 = 9729;
const NEAREST_MIPMAP_NEAREST: u64 = 9984;
const LINEAR_MIPMAP_NEAREST: u64 = 9985;
const NEAREST_MIPMAP_LINEAR: u64 = 9986;
const LINEAR_MIPMAP_LINEAR: u64 = 9987;
const CLAMP_TO_EDGE: u64 = 33071;
const MIRRORED_REPEAT: u64 = 33648;

pub struct Materials<'a> {
    document: &'a Document,
    files: &'a mut Files,
    properties: &'a mut Properties,
    /// By their URI or buffer view.
    pictures: HashMap<(Option<&'a str>, Option<usize>), Arc<Picture>>,
    /// The material that is being read.
    material: Material,
    pub warnings: BTreeSet<String>,
}

impl<'a> Materials<'a> {
    pub fn new(
        document: &'a Document,
        files: &'a mut Files,
        properties: &'a mut Properties,
    ) -> Self {
        Self {
            document,
            files,
            properties,
            pictures: HashMap::new(),
            material: Material::default(),
            warnings: BTreeSet::new(),
        }
    }

    /// `holder` is absent for a primitive with no material.
    pub fn read(&mut self, holder: &Holder<'_>) -> Fault<Material> {
        self.core(holder)?;
        self.specular(holder)?;
        let glossy = holder.extension("KHR_materials_pbrSpecularGlossiness");
        if glossy.is_present() {
            self.specular_glossiness(&glossy)?;
        } else {
            self.metallic_roughness(holder)?;
        }
        self.glass(holder)?;
        self.clearcoat(&holder.extension("KHR_materials_clearcoat"))?;
        self.sheen(&holder.extension("KHR_materials_sheen"))?;
        self.iridescence(&holder.extension("KHR_materials_iridescence"))?;
        self.anisotropy(&holder.extension("KHR_materials_anisotropy"))?;
        self.drop_maps_past_the_limits();
        Ok(std::mem::take(&mut self.material))
    }

    fn factor(&mut self, holder: &Holder<'_>, name: &str, default: f32) -> Property {
        self.properties.read(holder, name, default)
    }

    fn core(&mut self, holder: &Holder<'_>) -> Fault<()> {
        let json = holder.json;
        let normal = holder.member("normalTexture");
        let occlusion = holder.member("occlusionTexture");
        let strength = holder.extension("KHR_materials_emissive_strength");
        self.material = Material {
            name: json["name"].as_str().unwrap_or("").into(),
            alpha_mode: match json["alphaMode"].as_str() {
                Some("MASK") => AlphaMode::Mask,
                Some("BLEND") => AlphaMode::Blend,
                _ => AlphaMode::Opaque,
            },
            two_sided: json["doubleSided"] == true,
            unlit: holder.extension("KHR_materials_unlit").is_present(),
            alpha_cutoff: self.factor(holder, "alphaCutoff", 0.5),
            emissive: self.factor(holder, "emissiveFactor", 0.0),
            emissive_strength: self.factor(&strength, "emissiveStrength", 1.0),
            normal_scale: self.factor(&normal, "scale", 1.0),
            occlusion_strength: self.factor(&occlusion, "strength", 1.0),
            ..Material::default()
        };
        self.map(MapKind::Normal, holder, "normalTexture")?;
        self.map(MapKind::Occlusion, holder, "occlusionTexture")?;
        self.map(MapKind::Emissive, holder, "emissiveTexture")
    }

    fn metallic_roughness(&mut self, material: &Holder<'_>) -> Fault<()> {
        // glTF's default is a rough metal, which hides vertex colours. A mesh with no material is
        // matte, as a shape is.
        let usual_metallic = f32::from(material.is_present());
        let holder = &material.member("pbrMetallicRoughness");
        self.material.color = self.factor(holder, "baseColorFactor", 1.0);
        self.material.metallic = self.factor(holder, "metallicFactor", usual_metallic);
        self.material.roughness = self.factor(holder, "roughnessFactor", 1.0);
        self.map(MapKind::Color, holder, "baseColorTexture")?;
        self.map(MapKind::Metal, holder, "metallicRoughnessTexture")
    }

    /// As `KHR_materials_specular` advises: an index of 0 leaves the reflectance to the colour.
    fn specular_glossiness(&mut self, holder: &Holder<'_>) -> Fault<()> {
        self.material.is_glossy = true;
        self.material.ior = Property::fixed(0.0);
        self.material.color = self.factor(holder, "diffuseFactor", 1.0);
        self.material.specular_color = self.factor(holder, "specularFactor", 1.0);
        self.material.roughness = self.factor(holder, "glossinessFactor", 1.0);
        self.map(MapKind::Color, holder, "diffuseTexture")?;
        self.map(MapKind::Gloss, holder, "specularGlossinessTexture")
    }

    fn specular(&mut self, material: &Holder<'_>) -> Fault<()> {
        let index = &material.extension("KHR_materials_ior");
        let holder = &material.extension("KHR_materials_specular");
        self.material.ior = self.factor(index, "ior", Material::USUAL_IOR);
        self.material.specular = self.factor(holder, "specularFactor", 1.0);
        self.material.specular_color = self.factor(holder, "specularColorFactor", 1.0);
        self.map(MapKind::Specular, holder, "specularTexture")?;
        self.map(MapKind::SpecularColor, holder, "specularColorTexture")
    }

    fn glass(&mut self, material: &Holder<'_>) -> Fault<()> {
        let surface = &material.extension("KHR_materials_transmission");
        let volume = &material.extension("KHR_materials_volume");
        let prism = &material.extension("KHR_materials_dispersion");
        self.material.transmission = self.factor(surface, "transmissionFactor", 0.0);
        self.material.thickness = self.factor(volume, "thicknessFactor", 0.0);
        self.material.attenuation_color = self.factor(volume, "attenuationColor", 1.0);
        self.material.attenuation_distance = self.factor(volume, "attenuationDistance", 0.0);
        self.material.dispersion = self.factor(prism, "dispersion", 0.0);
        self.map(MapKind::Transmission, surface, "transmissionTexture")?;
        self.map(MapKind::Thickness, volume, "thicknessTexture")
    }

    fn clearcoat(&mut self, holder: &Holder<'_>) -> Fault<()> {
        let normal = &holder.member("clearcoatNormalTexture");
        self.material.clearcoat = self.factor(holder, "clearcoatFactor", 0.0);
        self.material.clearcoat_roughness = self.factor(holder, "clearcoatRoughnessFactor", 0.0);
        self.material.clearcoat_normal_scale = self.factor(normal, "scale", 1.0);
        self.map(MapKind::Clearcoat, holder, "clearcoatTexture")?;
        self.map(
            MapKind::ClearcoatRoughness,
            holder,
            "clearcoatRoughnessTexture",
        )?;
        self.map(MapKind::ClearcoatNormal, holder, "clearcoatNormalTexture")
    }

    fn sheen(&mut self, holder: &Holder<'_>) -> Fault<()> {
        self.material.sheen_color = self.factor(holder, "sheenColorFactor", 0.0);
        self.material.sheen_roughness = self.factor(holder, "sheenRoughnessFactor", 0.0);
        self.map(MapKind::SheenColor, holder, "sheenColorTexture")?;
        self.map(MapKind::SheenRoughness, holder, "sheenRoughnessTexture")
    }

    fn iridescence(&mut self, holder: &Holder<'_>) -> Fault<()> {
        self.material.iridescence = self.factor(holder, "iridescenceFactor", 0.0);
        self.material.iridescence_ior = self.factor(holder, "iridescenceIor", 1.3);
        self.material.thinnest_film = self.factor(holder, "iridescenceThicknessMinimum", 100.0);
        self.material.thickest_film = self.factor(holder, "iridescenceThicknessMaximum", 400.0);
        self.map(MapKind::Iridescence, holder, "iridescenceTexture")?;
        self.map(
            MapKind::IridescenceThickness,
            holder,
            "iridescenceThicknessTexture",
        )
    }

    fn anisotropy(&mut self, holder: &Holder<'_>) -> Fault<()> {
        self.material.anisotropy = self.factor(holder, "anisotropyStrength", 0.0);
        self.material.anisotropy_rotation = self.factor(holder, "anisotropyRotation", 0.0);
        self.map(MapKind::Anisotropy, holder, "anisotropyTexture")
    }

    fn drop_maps_past_the_limits(&mut self) {
        let material = &mut self.material;
        material.maps.sort_by_key(|map| map.kind);
        let second_set = material.second_uv_set().unwrap_or(1);
        let mut kept = Vec::new();
        for map in std::mem::take(&mut material.maps) {
            let cause = if ![0, second_set].contains(&map.uv_set) {
                format!("it uses uvs other than numbers 0 and {second_set}")
            } else if kept.len() == limits::MATERIAL_MAPS {
                format!("it is past the limit of {}", limits::MATERIAL_MAPS)
            } else {
                kept.push(map);
                continue;
            };
            self.warnings.insert(format!(
                "the {} texture of the material `{}` is left out: {cause}",
                map.kind, material.name
            ));
        }
        material.maps = kept;
    }

    /// Adds the texture that `holder` has under `name`, if any.
    fn map(&mut self, kind: MapKind, holder: &Holder<'_>, name: &str) -> Fault<()> {
        let json = &self.document.json;
        let info = holder.member(name);
        let Some(index) = index_in(&info.json["index"]) else {
            return Ok(());
        };
        let texture = pick(&json.textures, index, "texture")?;
        let sources = [
            texture,
            &texture["extensions"]["EXT_texture_webp"],
            &texture["extensions"]["KHR_texture_basisu"],
        ];
        let Some(image) = sources.iter().find_map(|it| index_in(&it["source"])) else {
            let warning = format!("texture {index} has no image that Segue can read");
            self.warnings.insert(warning);
            return Ok(());
        };
        let sampler = match index_in(&texture["sampler"]) {
            Some(index) => pick(&json.samplers, index, "sampler")?,
            None => &Value::Null,
        };
        let transform = &info.extension("KHR_texture_transform");
        let uv_set = index_in(&transform.json["texCoord"]).or(index_in(&info.json["texCoord"]));
        let map = Map {
            kind,
            picture: self.picture(image)?,
            sampling: sampling(sampler),
            uv_set: uv_set.unwrap_or(0),
            offset: self.factor(transform, "offset", 0.0),
            rotation: self.factor(transform, "rotation", 0.0),
            scale: self.factor(transform, "scale", 1.0),
        };
        self.material.maps.push(map);
        Ok(())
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
        // glTF's images are sRGB or data, whatever profile they carry.
        let decoded = Picture::of_file(self.files, full_name, bytes, Meaning::Data);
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
    let enlarged = match sampler["magFilter"].as_u64() {
        Some(NEAREST) => Filter::Nearest,
        _ => Filter::Linear,
    };
    let (shrunk, levels) = match sampler["minFilter"].as_u64() {
        Some(NEAREST) => (Filter::Nearest, None),
        Some(LINEAR) => (Filter::Linear, None),
        Some(NEAREST_MIPMAP_NEAREST) => (Filter::Nearest, Some(Filter::Nearest)),
        Some(LINEAR_MIPMAP_NEAREST) => (Filter::Linear, Some(Filter::Nearest)),
        Some(NEAREST_MIPMAP_LINEAR) => (Filter::Nearest, Some(Filter::Linear)),
        Some(LINEAR_MIPMAP_LINEAR) => (Filter::Linear, Some(Filter::Linear)),
        _ => (enlarged, Some(enlarged)),
    };
    Sampling {
        wrap,
        enlarged,
        shrunk,
        levels,
    }
}
