//! Builds the structs that have gained members from those that they had before. A module's call
//! of `Camera` with 11 arguments, say, goes to `Camera_of_11`.

import package::engine::api::particle::SurfacePoint;
import package::engine::gbuffer::plain_surface;

fn Camera_of_11(
    position: vec3f,
    focus: f32,
    forward: vec3f,
    near: f32,
    right: vec3f,
    far: f32,
    up: vec3f,
    orthographic: f32,
    half_size: vec2f,
    clip_from_world: mat4x4f,
    world_from_clip: mat4x4f,
) -> Camera {
    return Camera_of_12(
        position,
        focus,
        forward,
        near,
        right,
        far,
        up,
        orthographic,
        half_size,
        vec2f(0.0), // shift
        clip_from_world,
        world_from_clip,
    );
}

fn Camera_of_12(
    position: vec3f,
    focus: f32,
    forward: vec3f,
    near: f32,
    right: vec3f,
    far: f32,
    up: vec3f,
    orthographic: f32,
    half_size: vec2f,
    shift: vec2f,
    clip_from_world: mat4x4f,
    world_from_clip: mat4x4f,
) -> Camera {
    return Camera(
        position,
        focus,
        forward,
        near,
        right,
        far,
        up,
        orthographic,
        half_size,
        shift,
        0.0, // aperture
        focus, // sharp_depth
        clip_from_world,
        world_from_clip,
    );
}

fn Frame_of_5(time: f32, step: f32, size: vec2f, camera: Camera, pointer: Pointer) -> Frame {
    var pointers: array<Pointer, MOST_POINTERS>;
    pointers[0] = pointer;
    return Frame(time, step, size, camera, pointer, pointers, 1u, vec2f(0.0), size);
}

fn Pixel_of_8(
    color: vec3f,
    uv: vec2f,
    depth: f32,
    position: vec3f,
    normal: vec3f,
    outline: vec4f,
    mask: f32,
    sky: bool,
) -> Pixel {
    return Pixel(color, uv, depth, position, normal, outline, mask, sky, 1.0);
}

fn Surface_of_18(
    color: vec3f,
    alpha: f32,
    emissive: vec3f,
    roughness: f32,
    metallic: f32,
    unlit: bool,
    position: vec3f,
    normal: vec3f,
    local: vec3f,
    uv: vec2f,
    mesh_uv: vec2f,
    screen: vec2f,
    edge: f32,
    outline: vec4f,
    mask: f32,
    instance: u32,
    life: f32,
    occlusion: f32,
) -> Surface {
    var surface = plain_surface(position, normal, screen);
    surface.color = color;
    surface.alpha = alpha;
    surface.emissive = emissive;
    surface.roughness = roughness;
    surface.metallic = metallic;
    surface.unlit = unlit;
    surface.local = local;
    surface.uv = uv;
    surface.mesh_uv = mesh_uv;
    surface.edge = edge;
    surface.outline = outline;
    surface.mask = mask;
    surface.instance = instance;
    surface.life = life;
    surface.occlusion = occlusion;
    return surface;
}

fn SurfacePoint_of_2(position: vec3f, normal: vec3f) -> SurfacePoint {
    return SurfacePoint(position, normal, vec4f(1.0, 1.0, 1.0, 0.0));
}
