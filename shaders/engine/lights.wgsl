//! The scene's lights as the renderer hands them over, and the environment's maps.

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

/// How to find a point in a light's maps.
struct ShadowMap {
    /// To the light's own right, up and forward; for a point light, to the world's axes.
    light_from_world: mat4x4f,
    /// From the widest: the middle in xy, and half the side in z, which for a lamp is at depth 1.
    /// A light with fewer has zeros.
    cascades: array<vec4f, 4>,
    face_count: u32,
    first_tile: u32,
    /// 0 for a sun, and 1 for a point or a spot.
    perspective: f32,
    /// A sun's map holds 1 less this times the depth, and a lamp's this over the depth.
    depth_scale: f32,
    /// The least blur, in texels.
    softness: f32,
    /// A lamp's radius, or the tangent of half a sun's angle.
    light_radius: f32,
    /// About how far from its shadow glass stands.
    glass_distance: f32,
}

struct Lights {
    unread: vec4u,
    ambient_above: vec3f,
    environment_intensity: f32,
    ambient_below: vec3f,
    environment_exposure: f32,
    /// The last level of `environment_map`, which is for roughness 1.
    environment_levels: f32,
    environment_turns: f32,
    /// Patterns of taps turn by this share of a circle, which differs in each sample of a frame.
    pattern_turn: f32,
    shadow_maps: array<ShadowMap, 32>,
    lamps: array<Lamp, 33>,
}

var<uniform> lights: Lights;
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
