//! What one draw is told of its object, and of the eye that it is drawn for.

struct Object {
    unread: vec4u,
    /// An instance or particle stands at `outer × its own matrix × inner`; anything else at
    /// `outer`.
    outer: mat4x4f,
    inner: mat4x4f,
    /// Places a model's part within the object.
    part: mat4x4f,
    probe: f32,
    cutoff: f32,
    softness: f32,
    id: u32,
    /// Where this draw's matrices and morph weights begin in `poses`.
    first_matrix: u32,
    first_weight: u32,
    morph_count: u32,
    /// A vertex's sets of four joints, after its first.
    more_weight_count: u32,
    /// Its instances or particles, times the letters of its mesh.
    instance_count: u32,
}

/// The camera, or a light. Hooks see the camera either way, so shadows follow what is drawn.
struct Eye {
    unread: vec4u,
    camera: Camera,
    size: vec2f,
    /// Of the viewport within the target, in pixels.
    origin: vec2f,
    /// 1 for a light.
    casting: f32,
    /// 1 once the glass has been drawn.
    is_after_glass: u32,
}

var<uniform> object: Object;
var<uniform> eye: Eye;
/// The middle of the letter that a vertex belongs to.
var<private> letter_center: vec3f;
/// Of the largest circle within the triangle that a fragment belongs to, in pixels.
var<private> inner_radius: f32 = 1e6;

/// Turns normals as `m` turns surfaces, up to length. Mirroring and uneven scale are allowed for.
fn normal_matrix(m: mat4x4f) -> mat3x3f {
    let across = cross(m[1].xyz, m[2].xyz);
    return mat3x3f(across, cross(m[2].xyz, m[0].xyz), cross(m[0].xyz, m[1].xyz)) * handedness(m);
}

fn handedness(m: mat4x4f) -> f32 {
    return select(1.0, -1.0, dot(m[0].xyz, cross(m[1].xyz, m[2].xyz)) < 0.0);
}
