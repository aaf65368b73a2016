//! A glTF material, which a model's stack starts from. Each texture's channels are those that its
//! extension names.

import package::engine::tangents::{mapped_normal, tangent_frame};

struct MapRows {
    /// Two rows of the uv transform. The first one's w picks the uv set.
    u: vec4f,
    v: vec4f,
}

struct Material {
    unread: vec4u,
    color: vec4f,
    emissive: vec3f,
    metallic: f32,
    roughness: f32,
    normal_scale: f32,
    occlusion_strength: f32,
    ior: f32,
    specular_color: vec3f,
    specular: f32,
    attenuation_color: vec3f,
    attenuation_distance: f32,
    sheen_color: vec3f,
    sheen_roughness: f32,
    transmission: f32,
    thickness: f32,
    dispersion: f32,
    clearcoat: f32,
    clearcoat_roughness: f32,
    clearcoat_normal_scale: f32,
    iridescence: f32,
    iridescence_ior: f32,
    thinnest_film: f32,
    thickest_film: f32,
    anisotropy: f32,
    anisotropy_rotation: f32,
    maps: array<MapRows, 18>,
}

// Each texture's place in `maps`.
const COLOR = 0u;
const METAL = 1u;
const NORMAL = 2u;
const OCCLUSION = 3u;
const EMISSIVE = 4u;
const GLOSS = 5u;
const TRANSMISSION = 6u;
const THICKNESS = 7u;
const CLEARCOAT = 8u;
const SHEEN_COLOR = 9u;
const IRIDESCENCE = 10u;
const ANISOTROPY = 11u;
const SPECULAR = 12u;
const SPECULAR_COLOR = 13u;
const CLEARCOAT_ROUGHNESS = 14u;
const CLEARCOAT_NORMAL = 15u;
const SHEEN_ROUGHNESS = 16u;
const IRIDESCENCE_THICKNESS = 17u;

var<uniform> material: Material;
var color_map: texture_2d<f32>;
var color_map_sampler: sampler;
var metal_map: texture_2d<f32>;
var metal_map_sampler: sampler;
var normal_map: texture_2d<f32>;
var normal_map_sampler: sampler;
var occlusion_map: texture_2d<f32>;
var occlusion_map_sampler: sampler;
var emissive_map: texture_2d<f32>;
var emissive_map_sampler: sampler;
var gloss_map: texture_2d<f32>;
var gloss_map_sampler: sampler;
var transmission_map: texture_2d<f32>;
var transmission_map_sampler: sampler;
var thickness_map: texture_2d<f32>;
var thickness_map_sampler: sampler;
var clearcoat_map: texture_2d<f32>;
var clearcoat_map_sampler: sampler;
var sheen_color_map: texture_2d<f32>;
var sheen_color_map_sampler: sampler;
var iridescence_map: texture_2d<f32>;
var iridescence_map_sampler: sampler;
var anisotropy_map: texture_2d<f32>;
var anisotropy_map_sampler: sampler;
var specular_map: texture_2d<f32>;
var specular_map_sampler: sampler;
var specular_color_map: texture_2d<f32>;
var specular_color_map_sampler: sampler;
var clearcoat_roughness_map: texture_2d<f32>;
var clearcoat_roughness_map_sampler: sampler;
var clearcoat_normal_map: texture_2d<f32>;
var clearcoat_normal_map_sampler: sampler;
var sheen_roughness_map: texture_2d<f32>;
var sheen_roughness_map_sampler: sampler;
var iridescence_thickness_map: texture_2d<f32>;
var iridescence_thickness_map_sampler: sampler;

/// `uvs` has the mesh's first in xy, and its second in zw.
fn uv_of(map: u32, uvs: vec4f) -> vec2f {
    let rows = material.maps[map];
    let uv = vec3f(mix(uvs.xy, uvs.zw, rows.u.w), 1.0);
    return vec2f(dot(rows.u.xyz, uv), dot(rows.v.xyz, uv));
}

fn with_core(given: Surface, uvs: vec4f, tangent: vec4f) -> Surface {
    var surface = given;
    var color = material.color;
    @if(emits) surface.emissive = material.emissive;
    surface.metallic = material.metallic;
    surface.roughness = material.roughness;
    @if(color_map) {
        let uv = uv_of(COLOR, uvs);
        let texel = textureSample(color_map, color_map_sampler, uv);
        color *= texel;
    }
    @if(metal_map) {
        let uv = uv_of(METAL, uvs);
        let texel = textureSample(metal_map, metal_map_sampler, uv);
        surface.roughness *= texel.g;
        surface.metallic *= texel.b;
    }
    @if(normal_map) {
        let uv = uv_of(NORMAL, uvs);
        let texel = textureSample(normal_map, normal_map_sampler, uv);
        let axes = tangent_frame(given, uv, tangent);
        surface.normal = mapped_normal(axes, texel.xyz, material.normal_scale);
    }
    @if(occlusion_map) {
        let uv = uv_of(OCCLUSION, uvs);
        let texel = textureSample(occlusion_map, occlusion_map_sampler, uv);
        surface.occlusion = mix(1.0, texel.r, material.occlusion_strength);
    }
    @if(emissive_map) {
        let uv = uv_of(EMISSIVE, uvs);
        let texel = textureSample(emissive_map, emissive_map_sampler, uv);
        surface.emissive *= texel.rgb;
    }
    @if(unlit) surface.unlit = true;
    surface.color *= color.rgb;
    surface.alpha *= color.a;
    return surface;
}

fn with_specular(given: Surface, uvs: vec4f) -> Surface {
    var surface = given;
    surface.ior = material.ior;
    surface.specular = material.specular;
    surface.specular_color = material.specular_color;
    @if(specular_map) {
        let uv = uv_of(SPECULAR, uvs);
        let texel = textureSample(specular_map, specular_map_sampler, uv);
        surface.specular *= texel.a;
    }
    @if(specular_color_map) {
        let uv = uv_of(SPECULAR_COLOR, uvs);
        let texel = textureSample(specular_color_map, specular_color_map_sampler, uv);
        surface.specular_color *= texel.rgb;
    }
    @if(gloss_map) {
        let uv = uv_of(GLOSS, uvs);
        let texel = textureSample(gloss_map, gloss_map_sampler, uv);
        surface.specular_color *= texel.rgb;
        surface.roughness *= texel.a;
    }
    // Until here, the roughness has been a glossiness.
    @if(glossy) surface.roughness = 1.0 - surface.roughness;
    return surface;
}

fn with_glass(given: Surface, uvs: vec4f) -> Surface {
    var surface = given;
    surface.transmission = material.transmission;
    surface.thickness = material.thickness;
    surface.attenuation_color = material.attenuation_color;
    surface.attenuation_distance = material.attenuation_distance;
    surface.dispersion = material.dispersion;
    @if(transmission_map) {
        let uv = uv_of(TRANSMISSION, uvs);
        let texel = textureSample(transmission_map, transmission_map_sampler, uv);
        surface.transmission *= texel.r;
    }
    @if(thickness_map) {
        let uv = uv_of(THICKNESS, uvs);
        let texel = textureSample(thickness_map, thickness_map_sampler, uv);
        surface.thickness *= texel.g;
    }
    return surface;
}

fn with_clearcoat(given: Surface, uvs: vec4f, tangent: vec4f) -> Surface {
    var surface = given;
    surface.clearcoat = material.clearcoat;
    surface.clearcoat_roughness = material.clearcoat_roughness;
    @if(clearcoat_map) {
        let uv = uv_of(CLEARCOAT, uvs);
        let texel = textureSample(clearcoat_map, clearcoat_map_sampler, uv);
        surface.clearcoat *= texel.r;
    }
    @if(clearcoat_roughness_map) {
        let uv = uv_of(CLEARCOAT_ROUGHNESS, uvs);
        let texel = textureSample(clearcoat_roughness_map, clearcoat_roughness_map_sampler, uv);
        surface.clearcoat_roughness *= texel.g;
    }
    @if(clearcoat_normal_map) {
        let uv = uv_of(CLEARCOAT_NORMAL, uvs);
        let texel = textureSample(clearcoat_normal_map, clearcoat_normal_map_sampler, uv);
        let axes = tangent_frame(given, uv, tangent);
        surface.clearcoat_normal = mapped_normal(axes, texel.xyz, material.clearcoat_normal_scale);
    }
    return surface;
}

fn with_sheen(given: Surface, uvs: vec4f) -> Surface {
    var surface = given;
    surface.sheen_color = material.sheen_color;
    surface.sheen_roughness = material.sheen_roughness;
    @if(sheen_color_map) {
        let uv = uv_of(SHEEN_COLOR, uvs);
        let texel = textureSample(sheen_color_map, sheen_color_map_sampler, uv);
        surface.sheen_color *= texel.rgb;
    }
    @if(sheen_roughness_map) {
        let uv = uv_of(SHEEN_ROUGHNESS, uvs);
        let texel = textureSample(sheen_roughness_map, sheen_roughness_map_sampler, uv);
        surface.sheen_roughness *= texel.a;
    }
    return surface;
}

fn with_iridescence(given: Surface, uvs: vec4f) -> Surface {
    var surface = given;
    var film = 1.0;
    surface.iridescence = material.iridescence;
    surface.iridescence_ior = material.iridescence_ior;
    @if(iridescence_map) {
        let uv = uv_of(IRIDESCENCE, uvs);
        let texel = textureSample(iridescence_map, iridescence_map_sampler, uv);
        surface.iridescence *= texel.r;
    }
    @if(iridescence_thickness_map) {
        let uv = uv_of(IRIDESCENCE_THICKNESS, uvs);
        let texel = textureSample(iridescence_thickness_map, iridescence_thickness_map_sampler, uv);
        film = texel.g;
    }
    surface.iridescence_thickness = mix(material.thinnest_film, material.thickest_film, film);
    return surface;
}

fn with_anisotropy(given: Surface, uvs: vec4f, tangent: vec4f) -> Surface {
    var surface = given;
    var along = vec2f(1.0, 0.0);
    surface.anisotropy = material.anisotropy;
    @if(anisotropy_map) {
        let uv = uv_of(ANISOTROPY, uvs);
        let texel = textureSample(anisotropy_map, anisotropy_map_sampler, uv);
        along = 2.0 * texel.rg - 1.0;
        surface.anisotropy *= texel.b;
    }
    var frame_uv = uvs.xy;
    @if(normal_map) frame_uv = uv_of(NORMAL, uvs);
    let turn = vec2f(cos(material.anisotropy_rotation), sin(material.anisotropy_rotation));
    let turned = turn * along.x + vec2f(-turn.y, turn.x) * along.y;
    surface.anisotropy_direction = tangent_frame(given, frame_uv, tangent) * vec3f(turned, 0.0);
    return surface;
}

fn apply_model_material(plain: Surface, uv1: vec2f, tangent: vec4f) -> Surface {
    let uvs = vec4f(plain.uv, uv1);
    var surface = plain;
    // These two need the mesh's own normal, so they come before its map.
    @if(clearcoat) surface = with_clearcoat(surface, uvs, tangent);
    @if(anisotropy) surface = with_anisotropy(surface, uvs, tangent);
    surface = with_core(surface, uvs, tangent);
    @if(specular) surface = with_specular(surface, uvs);
    @if(glass) surface = with_glass(surface, uvs);
    @if(sheen) surface = with_sheen(surface, uvs);
    @if(iridescence) surface = with_iridescence(surface, uvs);
    return surface;
}
