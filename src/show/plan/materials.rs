//! What a part's material and its stack ask of its program.

use crate::asset::Topology;
use crate::asset::model::{MapKind, Material, Part};
use crate::module::{Flag, Flags, Member, Usage};

/// Glass that is smoother than this blurs by less than a pixel.
const CLEAR_ROUGHNESS: f32 = 0.04;

/// Those that make a surface more than a G-buffer can hold.
const LAYERS: [Flag; 5] = [
    Flag::Specular,
    Flag::Clearcoat,
    Flag::Sheen,
    Flag::Iridescence,
    Flag::Anisotropy,
];

/// The layers that a model's material or a stack gives a surface.
pub fn layer_flags(material: Option<&Material>, stack: &Usage) -> Flags {
    let reflectances = [
        Member::SurfaceIor,
        Member::SurfaceSpecular,
        Member::SurfaceSpecularColor,
    ];
    let mut flags = Flags::default()
        .with_if(
            Flag::Specular,
            reflectances.iter().any(|it| stack.sets(*it)),
        )
        .with_if(Flag::Clearcoat, stack.sets(Member::SurfaceClearcoat))
        .with_if(Flag::Sheen, stack.sets(Member::SurfaceSheenColor))
        .with_if(Flag::Iridescence, stack.sets(Member::SurfaceIridescence))
        .with_if(Flag::Anisotropy, stack.sets(Member::SurfaceAnisotropy));
    if let Some(material) = material {
        let has_own_reflectance = material.ior.may_differ_from(Material::USUAL_IOR)
            || material.specular.may_differ_from(1.0)
            || material.specular_color.may_differ_from(1.0)
            || material.has(MapKind::Specular)
            || material.has(MapKind::SpecularColor);
        flags = flags
            .with_if(Flag::Specular, has_own_reflectance)
            .with_if(Flag::Clearcoat, material.clearcoat.may_exceed(0.0))
            .with_if(Flag::Sheen, material.sheen_color.may_exceed(0.0))
            .with_if(Flag::Iridescence, material.iridescence.may_exceed(0.0))
            .with_if(Flag::Anisotropy, material.anisotropy.may_exceed(0.0));
    }
    flags
}

pub fn has_layers(flags: Flags) -> bool {
    LAYERS.iter().any(|layer| flags.has(*layer))
}

pub fn transmits(material: Option<&Material>, stack: &Usage) -> bool {
    stack.sets(Member::SurfaceTransmission)
        || material.is_some_and(|it| !it.unlit && it.transmission.may_exceed(0.0))
}

/// For a part that is glass.
pub fn glass_flags(material: Option<&Material>, stack: &Usage) -> Flags {
    let is_rough = |it: &Material| it.is_glossy || it.roughness.may_exceed(CLEAR_ROUGHNESS);
    let is_frosted = stack.writes(Member::SurfaceRoughness) || material.is_none_or(is_rough);
    let disperses = stack.sets(Member::SurfaceDispersion)
        || material.is_some_and(|it| it.dispersion.may_exceed(0.0));
    Flags::default()
        .with(Flag::Glass)
        .with_if(Flag::Frosted, is_frosted)
        .with_if(Flag::Dispersion, disperses)
}

/// For a part of a model.
pub fn model_flags(part: &Part, material: &Material) -> Flags {
    let mesh = &part.mesh;
    let has_faces = mesh.topology == Topology::Triangles;
    let is_skinned = part.skin.is_some();
    let has_direction = material.has(MapKind::Normal)
        || material.has(MapKind::ClearcoatNormal)
        || material.anisotropy.may_exceed(0.0);
    let flags = Flags::default()
        .with(Flag::Model)
        .with_if(Flag::Faceted, mesh.faceted && has_faces)
        .with_if(Flag::Unlit, material.unlit || (mesh.faceted && !has_faces))
        .with_if(Flag::Glossy, material.is_glossy)
        .with_if(Flag::Emits, material.emissive.may_exceed(0.0))
        .with_if(Flag::Tangents, has_direction)
        .with_if(Flag::Skinned, is_skinned)
        .with_if(Flag::MoreWeights, is_skinned && mesh.more_weight_count > 0)
        .with_if(Flag::Copied, !part.copies.is_empty())
        .with_if(Flag::Morphed, mesh.morph_count > 0);
    let maps = material.maps.iter();
    maps.fold(flags, |flags, map| flags.with(flag_of(map.kind)))
}

fn flag_of(kind: MapKind) -> Flag {
    match kind {
        MapKind::Color => Flag::ColorMap,
        MapKind::Metal => Flag::MetalMap,
        MapKind::Normal => Flag::NormalMap,
        MapKind::Occlusion => Flag::OcclusionMap,
        MapKind::Emissive => Flag::EmissiveMap,
        MapKind::Gloss => Flag::GlossMap,
        MapKind::Transmission => Flag::TransmissionMap,
        MapKind::Thickness => Flag::ThicknessMap,
        MapKind::Clearcoat => Flag::ClearcoatMap,
        MapKind::SheenColor => Flag::SheenColorMap,
        MapKind::Iridescence => Flag::IridescenceMap,
        MapKind::Anisotropy => Flag::AnisotropyMap,
        MapKind::Specular => Flag::SpecularMap,
        MapKind::SpecularColor => Flag::SpecularColorMap,
        MapKind::ClearcoatRoughness => Flag::ClearcoatRoughnessMap,
        MapKind::ClearcoatNormal => Flag::ClearcoatNormalMap,
        MapKind::SheenRoughness => Flag::SheenRoughnessMap,
        MapKind::IridescenceThickness => Flag::IridescenceThicknessMap,
    }
}
