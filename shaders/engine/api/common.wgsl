//! What every kind of module sees with no import. A screen uv runs from (0, 0) at the picture's top
//! left to (1, 1) at its bottom right. World space is right-handed with Y up, in scene units. In a
//! particle module, the camera and the pointers' rays are in the system's own space instead.

/// Half a turn, in radians.
const PI: f32 = 3.14159265;
/// A whole turn, in radians.
const TAU: f32 = 6.28318531;
/// The length of `frame.pointers`: the most fingers that count at once.
const MOST_POINTERS: u32 = 10u;

/// A view of the scene, such as `frame.camera`. A depth is a distance along its `forward`.
struct Camera {
    /// Where the camera stands, in world space.
    position: vec3f,
    /// The distance from `position` to the camera's target, in scene units.
    focus: f32,
    /// The view axis: a unit vector in world space.
    forward: vec3f,
    /// The least depth that is drawn, in scene units.
    near: f32,
    /// Towards the picture's right: a unit vector in world space.
    right: vec3f,
    /// The greatest depth that is drawn, and the depth of the sky, in scene units.
    far: f32,
    /// Towards the picture's top: a unit vector in world space.
    up: vec3f,
    /// 1 for an orthographic camera, 0 for a perspective one.
    orthographic: f32,
    /// Half the picture's width and height in scene units: at depth 1, or at any depth if the
    /// camera is orthographic.
    half_size: vec2f,
    /// How far the picture's middle lies right of and above the view axis, in scene units: at depth
    /// 1, or at any depth if the camera is orthographic.
    shift: vec2f,
    /// The lens's diameter, in scene units. It is 0 for a pinhole, and in overlays.
    aperture: f32,
    /// The depth that is in focus, in scene units.
    sharp_depth: f32,
    /// Takes world space to clip space, where z / w is reversed: 1 at `near`, 0 at `far`.
    clip_from_world: mat4x4f,
    /// The inverse of `clip_from_world`. Divide its result by w.
    world_from_clip: mat4x4f,
}

/// The mouse, a finger, or the scene's scripted `[pointer]`.
struct Pointer {
    /// Where it is, as a screen uv (0 to 1 from the top left).
    uv: vec2f,
    /// Its screen uv one simulation step (1/60 s) ago.
    previous_uv: vec2f,
    /// Whether its button is held, or the finger touches.
    down: bool,
    /// Where its line of sight starts, in world space; in a particle module, in the system's space.
    ray_origin: vec3f,
    /// Its line of sight: a unit vector in world space; in a particle module, in the system's
    /// space.
    ray_direction: vec3f,
}

/// The type of the global `frame`: the time, the picture, the camera and the pointers.
struct Frame {
    /// Seconds on the scene's clock; in a simulation, at that step. An overlay has the clock of its
    /// keys, and a transition the outgoing scene's.
    time: f32,
    /// The seconds of a simulation's step (1/60) or substep; with feedback, the age of
    /// `previous_color` in seconds.
    step: f32,
    /// The whole picture's width and height, in pixels. A screen uv spans it.
    size: vec2f,
    /// The camera that the picture is seen through; in a particle module, in the system's space.
    camera: Camera,
    /// The mouse or the first finger, or else the scene's scripted pointer.
    pointer: Pointer,
    /// `pointer`, and then each further finger on the screen: `pointer_count` in all.
    pointers: array<Pointer, MOST_POINTERS>,
    /// How many of `pointers` are in use, from 1 to `MOST_POINTERS`.
    pointer_count: u32,
    /// The top left corner of the frame that the show is composed for, in pixels from the picture's
    /// top left. With no `framing` it is (0, 0).
    framed_corner: vec2f,
    /// The width and height of the frame that the show is composed for, in pixels. With no
    /// `framing` it is `size`.
    framed_size: vec2f,
}

/// The time, the picture, the camera and the pointers, as they are when a hook runs.
var<private> frame: Frame;

/// A point of a mesh, which a material's `vertex` hook edits.
struct Vertex {
    /// In object space, after any morph targets and skin.
    position: vec3f,
    /// A unit vector in object space. If a hook moves `position` and leaves this, it is worked out.
    normal: vec3f,
    /// The mesh's texture uv, in which an image spans 0 to 1 from its top left.
    uv: vec2f,
    /// Linear RGB and alpha, 0 to 1, which the surface starts from: a model's vertex colour, a
    /// particle's or a letter's, or else white.
    color: vec4f,
    /// The instance's or particle's id, or the letter's number, from 0. To read only.
    instance: u32,
    /// Takes object space to world space, for this instance or particle. To read only.
    world_from_object: mat4x4f,
}

/// A point being drawn, which a material's `surface` hook edits and a lighting's `shade` lights.
/// From `ior` on, its members are glTF's material layers.
struct Surface {
    /// The albedo: linear RGB, clamped to 0 to 1. Brighter light goes in `emissive`.
    color: vec3f,
    /// The opacity, 0 to 1. It counts only with an `alpha_mode` other than `opaque`.
    alpha: f32,
    /// The linear light that it gives off, which may be above 1; default 0.
    emissive: vec3f,
    /// From 0, a mirror, to 1, matte; default 1.
    roughness: f32,
    /// From 0, not a metal, to 1, a metal; default 0.
    metallic: f32,
    /// If true, it shows `color + emissive` whatever the lights.
    unlit: bool,
    /// In world space. To read only.
    position: vec3f,
    /// A unit vector in world space.
    normal: vec3f,
    /// The position in object space, after the `vertex` hooks.
    local: vec3f,
    /// The texture uv as earlier modules left it. An image spans 0 to 1 from its top left.
    uv: vec2f,
    /// The texture uv before any `surface` hook changed it. To read only.
    mesh_uv: vec2f,
    /// Where it is in the picture, as a screen uv (0 to 1 from the top left). To read only.
    screen: vec2f,
    /// The distance to the triangle's nearest edge, in pixels. To read only.
    edge: f32,
    /// The ink of the `outline` effect: linear RGB and alpha, 0 to 1. Alpha 0, the default, draws
    /// no line.
    outline: vec4f,
    /// A value from 0 to 1 that effects and transitions read as `Pixel.mask`; default 1.
    mask: f32,
    /// The instance's or particle's id, or the letter's number, from 0. To read only.
    instance: u32,
    /// A particle's age over its lifetime, 0 to 1; on anything else, 0. To read only.
    life: f32,
    /// The share of ambient and environment light that arrives, 0 to 1; default 1.
    occlusion: f32,

    // The rest are the layers of the Khronos materials, and mean what they do in glTF.
    /// The index of refraction; default 1.5. With 0, `specular_color` alone is the reflectance.
    ior: f32,
    /// Scales the reflection of what is not metal, 0 to 1; default 1.
    specular: f32,
    /// Tints the reflection of what is not metal: linear RGB; default white.
    specular_color: vec3f,
    /// The share of light that passes through, 0 to 1. A part whose stack sets it is drawn as
    /// glass.
    transmission: f32,
    /// How far light travels within glass, in scene units; 0 for a thin wall, which bends none.
    thickness: f32,
    /// What white light turns to over `attenuation_distance` of glass: linear RGB, 0 to 1.
    attenuation_color: vec3f,
    /// The scene units of glass that turn white to `attenuation_color`. 0 absorbs nothing.
    attenuation_distance: f32,
    /// How far glass splits colours, as 20 over the Abbe number; 0, the default, for not at all.
    dispersion: f32,
    /// The strength of a colourless varnish, 0 to 1; default 0.
    clearcoat: f32,
    /// The varnish's roughness, from 0, a mirror and the default, to 1.
    clearcoat_roughness: f32,
    /// The varnish's normal: a unit vector in world space, which starts as the mesh's own.
    clearcoat_normal: vec3f,
    /// The fuzz of cloth: linear RGB, 0 to 1. Black, the default, is none.
    sheen_color: vec3f,
    /// The fuzz's roughness, from 0, a thin rim and the default, to 1.
    sheen_roughness: f32,
    /// The strength of a thin film's colours, 0 to 1; default 0.
    iridescence: f32,
    /// The film's index of refraction, 1 or more; default 1.3.
    iridescence_ior: f32,
    /// The film's thickness, in nanometres; default 400.
    iridescence_thickness: f32,
    /// How far highlights stretch along `anisotropy_direction`, 0 to 1; default 0.
    anisotropy: f32,
    /// The way that highlights stretch: in world space, of any length. It starts as the way in
    /// which uv.x grows.
    anisotropy_direction: vec3f,
}

/// What the hooks `spawn`, `update` and `constrain` edit. Its space is the system's own, which is
/// the world unless the system has a transform.
struct Particle {
    /// In the system's space, in scene units.
    position: vec3f,
    /// In the system's space, in scene units a second.
    velocity: vec3f,
    /// The `position` that the `spawn` hooks left it at, in the system's space.
    origin: vec3f,
    /// A unit quaternion in the system's space, with the real part in w. A camera-facing particle
    /// rolls so that its top follows the turned Y axis.
    rotation: vec4f,
    /// The side of its square in scene units, or the scale of its mesh. At 0 it is not drawn.
    size: f32,
    /// Linear RGB and alpha, which its material starts from; default white.
    color: vec4f,
    /// Seconds since its birth.
    age: f32,
    /// The `age` at which it dies, in seconds.
    lifetime: f32,
    /// Its birth number, from 0. To read only.
    id: u32,
    /// Free for a module's own state. It starts at 0, and the system's modules share it.
    custom: vec4f,
    /// Its length along its own Y axis, as a multiple of `size`; default 1.
    stretch: f32,
    /// The `size` that the `spawn` hooks left it with: a side in scene units, or a mesh's scale.
    spawn_size: f32,
    /// The `color` that the `spawn` hooks left it with: linear RGB and alpha.
    spawn_color: vec4f,
}

/// One cell of a field, which the hooks `cell` and `seed` edit. Only a change to `value` is kept.
struct Cell {
    /// Four numbers that start at 0 and mean what the modules like. Water keeps its height, its
    /// rate of change, and the slopes along X and Z.
    value: vec4f,
    /// Its centre, 0 to 1 across the field: along the object's X and Z, or on a screen field the
    /// screen uv.
    uv: vec2f,
    /// Its centre in world space. A screen field lies at the depth of the camera's target.
    position: vec3f,
    /// Its sides along u and v, in scene units; on a screen field, in heights of the frame.
    size: vec2f,
    /// Whether it lies in one of the field's `obstacles`, or past the border.
    solid: bool,
    /// To the nearest pointer's path in this substep, in scene units; on a screen field, in heights
    /// of the frame. It is huge if no pointer meets the field's plane.
    pointer_distance: f32,
    /// The nearest pointer's move in this substep, along u and v, in scene units; on a screen
    /// field, in heights of the frame. A step's substeps add up to the whole move.
    pointer_motion: vec2f,
}

/// A pixel of the picture, which a post module's `effect` edits. `color` and `alpha` are to change,
/// and the rest to read.
struct Pixel {
    /// Linear light, which may be above 1. In overlays, `antialias` and transitions it is
    /// sRGB-encoded, 0 to 1.
    color: vec3f,
    /// Where it is, as a screen uv (0 to 1 from the top left).
    uv: vec2f,
    /// Along the view axis, in scene units; in the sky, the camera's `far`.
    depth: f32,
    /// The point that it shows, in world space; in the sky, a point at the camera's `far`.
    position: vec3f,
    /// A unit vector in world space; in the sky, the opposite of the camera's `forward`.
    normal: vec3f,
    /// The ink that the material chose for lines: linear RGB and alpha, 0 to 1. Alpha 0 is none.
    outline: vec4f,
    /// The material's `Surface.mask`, 0 to 1; in the sky, 1.
    mask: f32,
    /// True where nothing was drawn but the background, or `blend` and `add` things.
    sky: bool,
    /// How much of the pixel is covered, 0 to 1. It is always 1 unless an export has `--alpha`.
    alpha: f32,
}

/// A line of sight, as `camera_ray` gives it.
struct Ray {
    /// Where it starts, in world space.
    origin: vec3f,
    /// A unit vector in world space.
    direction: vec3f,
}

/// A sampler that blends texels and mip levels, and repeats a texture outside uv 0 to 1.
var linear_repeat: sampler;
/// A sampler that blends texels and mip levels, and holds the edge texels outside uv 0 to 1.
var linear_clamp: sampler;
/// A sampler that takes the nearest texel, and holds the edge texels outside uv 0 to 1.
var nearest_clamp: sampler;

/// An evenly spread number from 0 to just under 1, which depends only on its arguments. `id` says
/// whose it is, such as a particle's, and each `salt` gives that id another.
fn random(id: u32, salt: u32) -> f32 {
    // Two multiply-xorshift rounds, with the constants of Chris Wellons's "lowbias32".
    var h = id * 0x9e3779b1u + salt * 0x85ebca6bu + 0x2545f491u;
    h = (h ^ (h >> 16u)) * 0x7feb352du;
    h = (h ^ (h >> 15u)) * 0x846ca68bu;
    return f32(i32((h ^ (h >> 16u)) >> 8u)) / 16777216.0;
}

/// The screen uv (xy; 0 to 1 from the top left) of a `position` in world space, and its depth along
/// the camera's view axis in scene units (z).
fn project(camera: Camera, position: vec3f) -> vec3f {
    let offset = position - camera.position;
    let depth = dot(offset, camera.forward);
    let spread = mix(depth, 1.0, camera.orthographic);
    let across = vec2f(dot(offset, camera.right), dot(offset, camera.up)) - camera.shift * spread;
    return vec3f(0.5 + vec2f(0.5, -0.5) * across / (camera.half_size * spread), depth);
}

/// How far right of and below the view axis a screen `uv` (0 to 1 from the top left) lies, in scene
/// units: at depth 1, or at any depth if the camera is orthographic.
fn off_axis(camera: Camera, uv: vec2f) -> vec2f {
    return (2.0 * uv - 1.0) * camera.half_size + camera.shift * vec2f(1.0, -1.0);
}

/// The point in world space that lies at a screen `uv` (0 to 1 from the top left), and at a `depth`
/// along the camera's view axis in scene units.
fn unproject(camera: Camera, uv: vec2f, depth: f32) -> vec3f {
    let across = off_axis(camera, uv) * mix(depth, 1.0, camera.orthographic);
    let on_axis = camera.position + camera.forward * depth;
    return on_axis + camera.right * across.x - camera.up * across.y;
}

/// The camera's line of sight through a screen `uv` (0 to 1 from the top left), in world space.
fn camera_ray(camera: Camera, uv: vec2f) -> Ray {
    let across = off_axis(camera, uv);
    let offset = camera.right * across.x - camera.up * across.y;
    let origin = camera.position + offset * camera.orthographic;
    let direction = normalize(camera.forward + offset * (1.0 - camera.orthographic));
    return Ray(origin, direction);
}

/// The unit vector from a `position` towards the viewer, both in world space.
fn view_direction(position: vec3f) -> vec3f {
    let camera = frame.camera;
    let to_eye = select(camera.position - position, -camera.forward, camera.orthographic > 0.0);
    return to_eye * inverseSqrt(dot(to_eye, to_eye));
}

/// The texture uv at a screen `uv`, both 0 to 1 from the top left, for a texture of `size` texels
/// that is centred and cropped to cover the picture undistorted.
fn cover_uv(uv: vec2f, size: vec2u) -> vec2f {
    let fit = frame.size / vec2f(size);
    return 0.5 + (uv - 0.5) * fit / max(fit.x, fit.y);
}

/// Where a screen `uv` falls in the frame that the show is composed for: 0 to 1 from the frame's
/// top left, and beyond that range outside the frame.
fn framed_uv(uv: vec2f) -> vec2f {
    return (uv * frame.size - frame.framed_corner) / frame.framed_size;
}

/// Encodes a `color` of linear light with the sRGB curve. 0 and 1 stay, and nothing is clamped.
fn to_srgb(color: vec3f) -> vec3f {
    let curved = 1.055 * pow(max(color, vec3f(1e-6)), vec3f(1.0 / 2.4)) - 0.055;
    return select(curved, 12.92 * color, color <= vec3f(0.0031308));
}

/// Decodes an sRGB-encoded `color` to linear light. 0 and 1 stay, and nothing is clamped.
fn to_linear(color: vec3f) -> vec3f {
    let curved = pow(max((color + 0.055) / 1.055, vec3f(1e-6)), vec3f(2.4));
    return select(curved, color / 12.92, color <= vec3f(0.04045));
}
