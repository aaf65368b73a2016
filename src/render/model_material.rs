//! Binds the material that a part has from its model's file.

use glam::{Affine2, Mat3, Mat4, Vec4Swizzles};

use super::uniforms::{MapRows, MaterialUniform, ObjectUniform};
use crate::asset::model::{AlphaMode, Map, MapKind, Material, Pose, Property};
use crate::diagnostic::Result;
use crate::gpu::{Reading, Recorder, Scope};
use crate::module::Input;
use crate::show::Draw;

/// `object` has the part's place.
pub fn bind(
    recorder: &mut Recorder,
    draw: &Draw,
    pose: &Pose,
    object: &ObjectUniform,
    scope: &mut Scope<'_>,
) -> Result<()> {
    let Some(material) = draw.material() else {
        return Ok(());
    };
    let mut uniform = factors(material, pose, object);
    let has_coverage = draw.discards
        || material.alpha_mode != AlphaMode::Opaque
        || !matches!(draw.alpha_mode, AlphaMode::Opaque | AlphaMode::Glass);
    for map in &material.maps {
        uniform.maps[map.kind as usize] = rows(map, pose);
        let reading = reading(map.kind, has_coverage);
        let (texture, sampler) = inputs(map.kind);
        scope.set(
            texture,
            &recorder.gpu.uploads.picture(&map.picture, reading)?,
        );
        scope.set(sampler, recorder.gpu.fixtures.sampler(map.sampling));
    }
    scope.set(Input::Material, recorder.uniform(&uniform));
    Ok(())
}

fn factors(material: &Material, pose: &Pose, object: &ObjectUniform) -> MaterialUniform {
    let number = |property: Property| pose.number(property);
    let color = |property: Property| pose.read(property).xyz();
    // A thickness is in the mesh's units, and a distance in the model's.
    let scale_of = |matrix: Mat4| matrix.determinant().abs().cbrt();
    let model_scale = scale_of(object.outer * object.inner);
    MaterialUniform {
        color: pose.read(material.color),
        emissive: color(material.emissive) * number(material.emissive_strength),
        metallic: number(material.metallic),
        roughness: number(material.roughness),
        normal_scale: number(material.normal_scale),
        occlusion_strength: number(material.occlusion_strength),
        ior: number(material.ior),
        specular_color: color(material.specular_color),
        specular: number(material.specular),
        attenuation_color: color(material.attenuation_color),
        attenuation_distance: number(material.attenuation_distance) * model_scale,
        sheen_color: color(material.sheen_color),
        sheen_roughness: number(material.sheen_roughness),
        transmission: number(material.transmission),
        thickness: number(material.thickness) * model_scale * scale_of(object.part),
        dispersion: number(material.dispersion),
        clearcoat: number(material.clearcoat),
        clearcoat_roughness: number(material.clearcoat_roughness),
        clearcoat_normal_scale: number(material.clearcoat_normal_scale),
        iridescence: number(material.iridescence),
        iridescence_ior: number(material.iridescence_ior),
        thinnest_film: number(material.thinnest_film),
        thickest_film: number(material.thickest_film),
        anisotropy: number(material.anisotropy),
        anisotropy_rotation: number(material.anisotropy_rotation),
        maps: Default::default(),
    }
}

fn rows(map: &Map, pose: &Pose) -> MapRows {
    let matrix = Mat3::from(Affine2::from_scale_angle_translation(
        pose.read(map.scale).xy(),
        -pose.number(map.rotation),
        pose.read(map.offset).xy(),
    ));
    MapRows {
        u: matrix.row(0).extend(f32::from(map.uv_set > 0)),
        v: matrix.row(1).extend(0.0),
    }
}

/// `has_coverage` says whether the base colour's alpha counts.
fn reading(kind: MapKind, has_coverage: bool) -> Reading {
    match kind {
        MapKind::Color if has_coverage => Reading::Color,
        MapKind::Color | MapKind::Emissive | MapKind::Gloss => Reading::SolidColor,
        MapKind::SheenColor | MapKind::SpecularColor => Reading::SolidColor,
        _ => Reading::Data,
    }
}

/// A map's texture and its sampler.
fn inputs(kind: MapKind) -> (Input, Input) {
    match kind {
        MapKind::Color => (Input::ColorMap, Input::ColorMapSampler),
        MapKind::Metal => (Input::MetalMap, Input::MetalMapSampler),
        MapKind::Normal => (Input::NormalMap, Input::NormalMapSampler),
        MapKind::Occlusion => (Input::OcclusionMap, Input::OcclusionMapSampler),
        MapKind::Emissive => (Input::EmissiveMap, Input::EmissiveMapSampler),
        MapKind::Gloss => (Input::GlossMap, Input::GlossMapSampler),
        MapKind::Transmission => (Input::TransmissionMap, Input::TransmissionMapSampler),
        MapKind::Thickness => (Input::ThicknessMap, Input::ThicknessMapSampler),
        MapKind::Clearcoat => (Input::ClearcoatMap, Input::ClearcoatMapSampler),
        MapKind::SheenColor => (Input::SheenColorMap, Input::SheenColorMapSampler),
        MapKind::Iridescence => (Input::IridescenceMap, Input::IridescenceMapSampler),
        MapKind::Anisotropy => (Input::AnisotropyMap, Input::AnisotropyMapSampler),
        MapKind::Specular => (Input::SpecularMap, Input::SpecularMapSampler),
        MapKind::SpecularColor => (Input::SpecularColorMap, Input::SpecularColorMapSampler),
        MapKind::ClearcoatRoughness => (
            Input::ClearcoatRoughnessMap,
            Input::ClearcoatRoughnessMapSampler,
        ),
        MapKind::ClearcoatNormal => (Input::ClearcoatNormalMap, Input::ClearcoatNormalMapSampler),
        MapKind::SheenRoughness => (Input::SheenRoughnessMap, Input::SheenRoughnessMapSampler),
        MapKind::IridescenceThickness => (
            Input::IridescenceThicknessMap,
            Input::IridescenceThicknessMapSampler,
        ),
    }
}
