//! A glTF material, which a model's stack starts from.

struct MapRows {
    /// Two rows of the uv transform. The first one's w picks the uv set.
    u: vec4f,
    v: vec4f,
}

struct Material {
    color: vec4f,
    emissive: vec3f,
    metallic: f32,
    roughness: f32,
    normal_scale: f32,
    occlusion_strength: f32,
    maps: array<MapRows, 5>,
}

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

fn uv_of_map(index: u32, uv0: vec2f, uv1: vec2f) -> vec2f {
    let rows = material.maps[index];
    let uv = vec3f(mix(uv0, uv1, rows.u.w), 1.0);
    return vec2f(dot(rows.u.xyz, uv), dot(rows.v.xyz, uv));
}

fn unit_or_zero(v: vec3f) -> vec3f {
    return v * inverseSqrt(max(dot(v, v), 1e-36));
}

/// Tilts the front's normal by the map. With no tangent in the file, the frame follows the uv's
/// slopes on screen.
fn mapped_normal(surface: Surface, uv: vec2f, tangent: vec4f) -> vec3f {
    let n = surface.normal;
    let stored = 2.0 * textureSample(normal_map, normal_map_sampler, uv).xyz - 1.0;
    let lean = stored * vec3f(material.normal_scale, material.normal_scale, 1.0);
    let by_x = cross(dpdy(surface.position), n);
    let by_y = cross(n, dpdx(surface.position));
    let side = sign(dot(by_x, dpdx(surface.position)));
    var right = unit_or_zero(by_x * dpdx(uv.x) + by_y * dpdy(uv.x)) * side;
    var up = unit_or_zero(by_x * dpdx(uv.y) + by_y * dpdy(uv.y)) * -side;
    if tangent.w != 0.0 {
        right = unit_or_zero(tangent.xyz - n * dot(n, tangent.xyz));
        up = cross(n, right) * sign(tangent.w);
    }
    return normalize(right * lean.x + up * lean.y + n * max(lean.z, 1e-3));
}

fn apply_model_material(plain: Surface, uv1: vec2f, tangent: vec4f) -> Surface {
    var surface = plain;
    var color = material.color;
    surface.emissive = material.emissive;
    surface.metallic = material.metallic;
    surface.roughness = material.roughness;
    @if(color_map) {
        color *= textureSample(color_map, color_map_sampler, uv_of_map(0u, plain.uv, uv1));
    }
    @if(metal_map) {
        let texel = textureSample(metal_map, metal_map_sampler, uv_of_map(1u, plain.uv, uv1));
        surface.roughness *= texel.g;
        surface.metallic *= texel.b;
    }
    @if(normal_map) {
        surface.normal = mapped_normal(plain, uv_of_map(2u, plain.uv, uv1), tangent);
    }
    @if(occlusion_map) {
        let uv = uv_of_map(3u, plain.uv, uv1);
        let texel = textureSample(occlusion_map, occlusion_map_sampler, uv);
        surface.occlusion = mix(1.0, texel.r, material.occlusion_strength);
    }
    @if(emissive_map) {
        let texel = textureSample(emissive_map, emissive_map_sampler, uv_of_map(4u, plain.uv, uv1));
        surface.emissive *= texel.rgb;
    }
    @if(unlit) {
        surface.unlit = true;
    }
    surface.color *= color.rgb;
    surface.alpha *= color.a;
    return surface;
}
