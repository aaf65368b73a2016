//! The scene's lights as the renderer hands them over, the shadow atlas and the environment's maps.

struct Lamp {
    /// The way the light travels.
    direction: vec3f,
    /// 0 for a sun.
    range: f32,
    color: vec3f,
    shadow_map: i32,
    position: vec3f,
    shadow_offset: f32,
    /// Scale and offset that turn the cosine from a spot's axis into its strength.
    cone: vec2f,
}

struct ShadowMap {
    /// To x and y from -1 to 1, and reversed depth.
    clip_from_world: mat4x4f,
    /// Between taps, as a share of the map's side.
    spread: f32,
}

struct Lights {
    ambient_above: vec3f,
    environment_intensity: f32,
    ambient_below: vec3f,
    environment_exposure: f32,
    /// The last level of `environment_map`, which is for roughness 1.
    environment_levels: f32,
    environment_turns: f32,
    /// The maps lie side by side in the atlas.
    shadow_count: f32,
    shadow_maps: array<ShadowMap, 4>,
    lamps: array<Lamp, 33>,
}

var<uniform> lights: Lights;
var shadow_atlas: texture_depth_2d;
var shadow_sampler: sampler_comparison;
var environment_map: texture_2d<f32>;
var environment_diffuse_map: texture_2d<f32>;
var panorama_map: texture_2d<f32>;
var panorama_sampler: sampler;

/// Equirectangular, with -Z in the middle.
fn direction_uv(direction: vec3f) -> vec2f {
    let u = 0.5 + atan2(direction.x, 1e-20 - direction.z) / TAU;
    let v = atan2(length(direction.xz), direction.y) / PI;
    return vec2f(u, v);
}

fn panorama_uv(direction: vec3f) -> vec2f {
    return direction_uv(direction) + vec2f(lights.environment_turns, 0.0);
}

/// Nine filtered comparisons, weighted as a tent. Shadows fade out towards the map's border.
fn shadow_lookup(index: i32, position: vec3f) -> f32 {
    let map = lights.shadow_maps[index];
    let clip = (map.clip_from_world * vec4f(position, 1.0)).xyz;
    let fit = vec2f(1.0 / lights.shadow_count, 1.0);
    let inside = clamp(clip.xy, vec2f(-0.98), vec2f(0.98));
    let uv = (vec2f(0.5, -0.5) * inside + vec2f(0.5 + f32(index), 0.5)) * fit;
    var share = 0.0;
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let weight = f32((2 - abs(x)) * (2 - abs(y))) / 16.0;
            let tap = uv + vec2f(f32(x), f32(y)) * map.spread * fit;
            let depth = max(clip.z, 0.0);
            share += weight * textureSampleCompareLevel(shadow_atlas, shadow_sampler, tap, depth);
        }
    }
    return mix(share, 1.0, smoothstep(0.9, 0.98, max(abs(clip.x), abs(clip.y))));
}
