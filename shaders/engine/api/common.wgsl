//! What every module sees with no import.

const PI: f32 = 3.14159265;
const TAU: f32 = 6.28318531;
const MOST_POINTERS: u32 = 10u;

struct Camera {
    position: vec3f,
    /// Distance from `position` to the camera's target.
    focus: f32,
    forward: vec3f,
    near: f32,
    right: vec3f,
    far: f32,
    up: vec3f,
    /// 1 for an orthographic camera, 0 for a perspective one.
    orthographic: f32,
    /// Half the view's width and height: at depth 1, or at any depth if orthographic.
    half_size: vec2f,
    /// How far the picture's middle lies right of and above the view axis, in the same units.
    shift: vec2f,
    /// The lens's diameter, scene units; 0 for a pinhole.
    aperture: f32,
    /// The depth that is in focus.
    sharp_depth: f32,
    /// Depth is reversed: 1 at `near`, 0 at `far`.
    clip_from_world: mat4x4f,
    world_from_clip: mat4x4f,
}

struct Pointer {
    uv: vec2f,
    /// Where it was one simulation step ago.
    previous_uv: vec2f,
    down: bool,
    ray_origin: vec3f,
    ray_direction: vec3f,
}

struct Frame {
    /// The scene's clock in seconds; in a simulation, the step's own time.
    time: f32,
    /// Length of a simulation step or substep, seconds; with feedback, the age of `previous_color`.
    step: f32,
    /// Of the picture, pixels.
    size: vec2f,
    camera: Camera,
    /// The mouse or the first finger, or else the script's.
    pointer: Pointer,
    /// That one, and then each further finger on the screen.
    pointers: array<Pointer, MOST_POINTERS>,
    pointer_count: u32,
    /// The top left corner and the size of the frame that the show is composed for, in pixels of
    /// the picture. With no `framing`, it is the picture.
    framed_corner: vec2f,
    framed_size: vec2f,
}

var<private> frame: Frame;

struct Vertex {
    /// Object space, as is `normal`.
    position: vec3f,
    normal: vec3f,
    uv: vec2f,
    color: vec4f,
    instance: u32,
    world_from_object: mat4x4f,
}

struct Surface {
    /// Linear albedo, 0 to 1; brighter light goes in `emissive`.
    color: vec3f,
    alpha: f32,
    emissive: vec3f,
    roughness: f32,
    metallic: f32,
    /// Shows `color + emissive` whatever the lights.
    unlit: bool,
    /// World space, as is `normal`.
    position: vec3f,
    normal: vec3f,
    /// Object space, after deformation.
    local: vec3f,
    /// As earlier modules left it.
    uv: vec2f,
    /// As the mesh has it.
    mesh_uv: vec2f,
    screen: vec2f,
    /// Pixels to the triangle's nearest edge.
    edge: f32,
    /// Line colour; alpha 0, the default, draws none.
    outline: vec4f,
    /// For mask transitions; default 1.
    mask: f32,
    /// The instance's or particle's id, or the letter's number.
    instance: u32,
    /// A particle's age over its lifetime.
    life: f32,
    /// The share of ambient and environment light that arrives; default 1.
    occlusion: f32,

    // The rest are the layers of the Khronos materials, and mean what they do in glTF.
    /// The index of refraction; default 1.5. With 0, `specular_color` alone is the reflectance.
    ior: f32,
    /// They scale and tint the reflection of what is not metal; default 1.
    specular: f32,
    specular_color: vec3f,
    /// The share of light that passes through. A part whose stack sets it is drawn as glass.
    transmission: f32,
    /// How far that light travels within, scene units; 0 for a thin wall, which bends none.
    thickness: f32,
    /// What white light turns to over `attenuation_distance`. A distance of 0 absorbs nothing.
    attenuation_color: vec3f,
    attenuation_distance: f32,
    /// 20 over the Abbe number.
    dispersion: f32,
    /// A varnish, whose normal starts as the mesh's own.
    clearcoat: f32,
    clearcoat_roughness: f32,
    clearcoat_normal: vec3f,
    /// The fuzz of cloth; black for none.
    sheen_color: vec3f,
    sheen_roughness: f32,
    /// A thin film, whose thickness is in nanometres.
    iridescence: f32,
    iridescence_ior: f32,
    iridescence_thickness: f32,
    /// How far highlights stretch along a direction of the world, which starts as that of uv.x.
    anisotropy: f32,
    anisotropy_direction: vec3f,
}

struct Particle {
    /// In the system's own space, which is the world unless the system has a transform.
    position: vec3f,
    velocity: vec3f,
    /// Where the spawn hooks left it.
    origin: vec3f,
    /// A quaternion. A camera-facing particle rolls so that its top follows the turned Y axis.
    rotation: vec4f,
    size: f32,
    color: vec4f,
    /// Seconds, as is `lifetime`.
    age: f32,
    lifetime: f32,
    /// Its birth number.
    id: u32,
    /// Free for a module's own state.
    custom: vec4f,
    /// Length along its own Y axis, as a multiple of `size`; default 1.
    stretch: f32,
    /// The size and colour that the spawn hooks left it with.
    spawn_size: f32,
    spawn_color: vec4f,
}

struct Cell {
    /// Water: height, its rate of change, and the slope in x and z.
    value: vec4f,
    uv: vec2f,
    /// World space.
    position: vec3f,
    /// Of a cell, in scene units (screen fields: heights of the frame).
    size: vec2f,
    solid: bool,
    /// To the nearest pointer's path in this substep, in the units of `size`.
    pointer_distance: f32,
    /// That path, from start to end. Over a step's substeps these add up to the whole move.
    pointer_motion: vec2f,
}

struct Pixel {
    color: vec3f,
    uv: vec2f,
    /// Along the view axis, scene units; the camera's `far` in the sky.
    depth: f32,
    position: vec3f,
    normal: vec3f,
    outline: vec4f,
    mask: f32,
    /// Nothing was drawn here.
    sky: bool,
    /// How much of the pixel is covered; always 1 unless an export has `--alpha`.
    alpha: f32,
}

struct Ray {
    origin: vec3f,
    direction: vec3f,
}

var linear_repeat: sampler;
var linear_clamp: sampler;
var nearest_clamp: sampler;

/// A number in [0, 1) that depends only on its arguments.
fn random(id: u32, salt: u32) -> f32 {
    // Two multiply-xorshift rounds, with the constants of Chris Wellons's "lowbias32".
    var h = id * 0x9e3779b1u + salt * 0x85ebca6bu + 0x2545f491u;
    h = (h ^ (h >> 16u)) * 0x7feb352du;
    h = (h ^ (h >> 15u)) * 0x846ca68bu;
    return f32(i32((h ^ (h >> 16u)) >> 8u)) / 16777216.0;
}

/// Screen uv (xy) and depth along the view axis (z) of a world point.
fn project(camera: Camera, position: vec3f) -> vec3f {
    let offset = position - camera.position;
    let depth = dot(offset, camera.forward);
    let spread = mix(depth, 1.0, camera.orthographic);
    let across = vec2f(dot(offset, camera.right), dot(offset, camera.up)) - camera.shift * spread;
    return vec3f(0.5 + vec2f(0.5, -0.5) * across / (camera.half_size * spread), depth);
}

/// How far right of and below the view axis a screen uv lies, in the units of `half_size`.
fn off_axis(camera: Camera, uv: vec2f) -> vec2f {
    return (2.0 * uv - 1.0) * camera.half_size + camera.shift * vec2f(1.0, -1.0);
}

/// The world point at a screen uv and a depth along the view axis.
fn unproject(camera: Camera, uv: vec2f, depth: f32) -> vec3f {
    let across = off_axis(camera, uv) * mix(depth, 1.0, camera.orthographic);
    let on_axis = camera.position + camera.forward * depth;
    return on_axis + camera.right * across.x - camera.up * across.y;
}

/// The line of sight through a screen uv.
fn camera_ray(camera: Camera, uv: vec2f) -> Ray {
    let across = off_axis(camera, uv);
    let offset = camera.right * across.x - camera.up * across.y;
    let origin = camera.position + offset * camera.orthographic;
    let direction = normalize(camera.forward + offset * (1.0 - camera.orthographic));
    return Ray(origin, direction);
}

/// The unit vector from a world point towards the viewer.
fn view_direction(position: vec3f) -> vec3f {
    let camera = frame.camera;
    let to_eye = select(camera.position - position, -camera.forward, camera.orthographic > 0.0);
    return to_eye * inverseSqrt(dot(to_eye, to_eye));
}

/// Where a screen uv falls in a texture of `size` texels that covers the picture undistorted.
fn cover_uv(uv: vec2f, size: vec2u) -> vec2f {
    let fit = frame.size / vec2f(size);
    return 0.5 + (uv - 0.5) * fit / max(fit.x, fit.y);
}

/// Where a screen uv falls in the frame that the show is composed for.
fn framed_uv(uv: vec2f) -> vec2f {
    return (uv * frame.size - frame.framed_corner) / frame.framed_size;
}

/// Encodes linear light with the sRGB curve.
fn to_srgb(color: vec3f) -> vec3f {
    let curved = 1.055 * pow(max(color, vec3f(1e-6)), vec3f(1.0 / 2.4)) - 0.055;
    return select(curved, 12.92 * color, color <= vec3f(0.0031308));
}

/// Decodes the sRGB curve to linear light.
fn to_linear(color: vec3f) -> vec3f {
    let curved = pow(max((color + 0.055) / 1.055, vec3f(1e-6)), vec3f(2.4));
    return select(curved, color / 12.92, color <= vec3f(0.04045));
}
